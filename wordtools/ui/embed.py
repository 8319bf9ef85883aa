"""Views for a notebook, or for somebody else's Panel app."""

import sys
from collections.abc import Callable
from typing import Any

import panel as pn
from panel.viewable import Viewable

import wordtools as wt
from wordtools.lexicon import Lexicon
from wordtools.model.word_list import as_lexicon
from wordtools.ui.anagram.game import AnagramGameView
from wordtools.ui.dashboard import Dashboard
from wordtools.ui.kit.page import Page, View
from wordtools.ui.scrabble.board import ScrabbleBoardView
from wordtools.ui.scrabble.match import ScrabbleMatchView
from wordtools.ui.scrabble.rack import ScrabbleRackView
from wordtools.ui.scrabble.review import ScrabbleReviewView
from wordtools.ui.solver.bee import SpellingBeeView
from wordtools.ui.solver.boxed import LetterBoxedView
from wordtools.ui.solver.grid import LetterGridView
from wordtools.ui.solver.phrases import PhraseAnagramsView
from wordtools.ui.solver.words import WordSolverView
from wordtools.ui.wordle.assistant import WordleAssistantView
from wordtools.ui.wordle.boards import WordleBoardsView
from wordtools.ui.wordle.comparison import WordleComparisonView
from wordtools.ui.wordle.frequency import WordleFrequencyView
from wordtools.ui.wordle.play import WordleGameView

VIEWS: dict[type, Callable[[Any, Page], View]] = {
    wt.AnagramGame: AnagramGameView,
    wt.WordSolver: WordSolverView,
    wt.SpellingBee: SpellingBeeView,
    wt.PhraseAnagrams: PhraseAnagramsView,
    wt.LetterGrid: LetterGridView,
    wt.LetterBoxed: LetterBoxedView,
    wt.ScrabbleRack: ScrabbleRackView,
    wt.ScrabbleBoard: ScrabbleBoardView,
    wt.ScrabbleMatch: ScrabbleMatchView,
    wt.ScrabbleReview: ScrabbleReviewView,
    wt.WordleFrequency: WordleFrequencyView,
    wt.WordleAssistant: WordleAssistantView,
    wt.WordleBoards: WordleBoardsView,
    wt.WordleGame: WordleGameView,
    wt.WordleComparison: WordleComparisonView,
}


def view(model: Any) -> Viewable:
    make = next((view for kind, view in VIEWS.items() if isinstance(model, kind)), None)
    if make is None:
        raise TypeError(f"view takes a model, such as wordtools.WordSolver(), not {model!r}")
    page = _page(model.lexicon)
    model.param.watch(lambda event: page.words.adopt(event.new), "lexicon")
    page.frame.content = make(model, page)
    return page.frame


def dashboard(lexicon: Lexicon | None) -> Viewable:
    page = _page(Lexicon.default() if lexicon is None else as_lexicon(lexicon))
    page.frame.content = Dashboard(page)
    return page.frame


def _page(lexicon: Lexicon) -> Page:
    ipython = sys.modules.get("IPython")
    in_notebook = ipython and hasattr(ipython.get_ipython(), "kernel")
    if in_notebook and not pn.extension._loaded:  # noqa: SLF001
        pn.extension(inline=True)  # inline, or the notebook would fetch Panel's scripts
    return Page(lexicon)
