"""The Solver tab, with its state in the address."""

from functools import partial

from wordtools.solver.models.bee import SpellingBee
from wordtools.solver.models.boxed import LetterBoxed
from wordtools.solver.models.grid import LetterGrid
from wordtools.solver.models.phrases import PhraseAnagrams
from wordtools.solver.models.words import WordSolver
from wordtools.ui.kit.layout import Part, Switcher
from wordtools.ui.kit.page import Page
from wordtools.ui.solver.bee import SpellingBeeView
from wordtools.ui.solver.boxed import LetterBoxedView
from wordtools.ui.solver.grid import LetterGridView
from wordtools.ui.solver.phrases import PhraseAnagramsView
from wordtools.ui.solver.words import WordSolverView


def tab(page: Page) -> Part:
    switcher = Switcher(
        "What to solve",
        {
            "words": ("Words", partial(_words, page)),
            "bee": ("Bee", partial(_bee, page)),
            "phrases": ("Phrases", partial(_phrases, page)),
            "grid": ("Grid", partial(_grid, page)),
            "boxed": ("Boxed", partial(_boxed, page)),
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
        means="means",
        names="names",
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
    page.address.bind(model, letters="bee", center="center", found="bee_found")
    view = SpellingBeeView(model, page)
    page.address.bind(view, no_spoilers="bee_nudge")
    return view


def _phrases(page: Page) -> Part:
    model = page.model(PhraseAnagrams)
    page.address.bind(
        model, phrase="phrase", max_words="phrase_words", include="include", exclude="exclude"
    )
    view = PhraseAnagramsView(model, page)
    page.address.bind(view, lengths="lengths", no_spoilers="phrase_nudge")
    return view


def _grid(page: Page) -> Part:
    model = page.model(LetterGrid)
    page.address.bind(model, letters="tiles", scoring="scoring")
    view = LetterGridView(model, page)
    page.address.bind(view, no_spoilers="tiles_nudge")
    return view


def _boxed(page: Page) -> Part:
    model = page.model(LetterBoxed)
    page.address.bind(model, sides="sides", played="sides_played")
    view = LetterBoxedView(model, page)
    page.address.bind(view, no_spoilers="sides_nudge")
    return view
