"""The Solver tab, with its state in the address."""

from functools import partial

from wordtools.solver.models.bee import SpellingBee
from wordtools.solver.models.phrases import PhraseAnagrams
from wordtools.solver.models.words import WordSolver
from wordtools.ui.kit.layout import Part, Switcher
from wordtools.ui.kit.page import Page
from wordtools.ui.solver.bee import SpellingBeeView
from wordtools.ui.solver.phrases import PhraseAnagramsView
from wordtools.ui.solver.words import WordSolverView


def tab(page: Page) -> Part:
    switcher = Switcher(
        "What to solve",
        {
            "words": ("Words", partial(_words, page)),
            "bee": ("Spelling Bee", partial(_bee, page)),
            "phrases": ("Phrases", partial(_phrases, page)),
        },
    )
    page.address.bind(switcher.choice, value="solver")
    return switcher


def _words(page: Page) -> Part:
    model = page.model(WordSolver)
    page.address.bind(
        model,
        letters="letters",
        pattern="pattern",
        starts_with="starts",
        ends_with="ends",
        contains="contains",
        use_all_letters="all_letters",
        min_length="shortest",
        max_length="longest",
        exclude="found",
        sort="sort",
    )
    view = WordSolverView(model, page)
    page.address.bind(view, no_spoilers="nudge")
    return view


def _bee(page: Page) -> Part:
    model = page.model(SpellingBee)
    page.address.bind(model, letters="bee", center="center")
    view = SpellingBeeView(model, page)
    page.address.bind(view, no_spoilers="bee_nudge")
    return view


def _phrases(page: Page) -> Part:
    model = page.model(PhraseAnagrams)
    page.address.bind(
        model, phrase="phrase", max_words="phrase_words", include="include", exclude="exclude"
    )
    return PhraseAnagramsView(model, page)
