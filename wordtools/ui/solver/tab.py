"""The Solver tab, with its state in the address."""

from wordtools.solver.models.words import WordSolver
from wordtools.ui.kit.layout import Part
from wordtools.ui.kit.page import Page
from wordtools.ui.solver.words import WordSolverView


def tab(page: Page) -> Part:
    model = WordSolver(lexicon=page.lexicon)
    page.address.bind(model, letters="letters", min_length="min", sort="sort")
    return WordSolverView(model, page)
