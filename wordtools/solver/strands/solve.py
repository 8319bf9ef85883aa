"""From a typed Strands puzzle to its likeliest solutions."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import chain
from typing import NamedTuple

import numpy as np

from wordtools.errors import Mistake
from wordtools.lexicon import Lexicon
from wordtools.lexicon.spelling import MAX_WORD_LENGTH, typed_letters, upper
from wordtools.messages import counted
from wordtools.progress import Progress
from wordtools.separators import pieces, tiles_joined
from wordtools.solver.grids.paths import Path, Tracer, as_path
from wordtools.solver.grids.tiles import MOST_IN_A_ROW, STRANDS_WIDTH, Grid
from wordtools.solver.strands.cover import cheapest_covers
from wordtools.solver.strands.spangrams import spangrams_of
from wordtools.solver.strands.themes import Themes
from wordtools.solver.strands.words import SHORTEST, words_on

MOST_SOLUTIONS = 200


class Puzzle(NamedTuple):
    grid: Grid
    size: int | None = None
    """The number of theme words, the spangram included."""
    found: tuple[str, ...] = ()
    exclude: tuple[str, ...] = ()


class Strand(NamedTuple):
    pieces: tuple[str, ...]
    """One word, or a spangram's several."""
    path: Path

    @property
    def text(self) -> str:
        return "".join(self.pieces)


class Solution(NamedTuple):
    spangram: Strand
    words: tuple[Strand, ...]
    cost: float

    @property
    def strands(self) -> tuple[Strand, ...]:
        return *self.words, self.spangram


def read_rows(typed: str, language: str) -> Grid:
    """Letters with no breaks, or with one after each, make rows of six. Raises `Mistake`."""
    texts = pieces(tiles_joined(typed))
    rows = [typed_letters(text, language, limit=MOST_IN_A_ROW**2) for text in texts]
    if len(rows) == 1 or all(len(row) == 1 for row in rows):
        letters = "".join(rows)
        rows = [
            letters[start : start + STRANDS_WIDTH]
            for start in range(0, len(letters), STRANDS_WIDTH)
        ]
    if len(rows) > MOST_IN_A_ROW:
        raise Mistake(f"That is {len(rows):,} rows; the most is {MOST_IN_A_ROW}.")
    if (width := max(map(len, rows), default=0)) > MOST_IN_A_ROW:
        raise Mistake(f"A row has {width} letters; Strands has {STRANDS_WIDTH} in each.")
    return Grid(tuple(map(tuple, rows)))


def check_rows(grid: Grid) -> None:
    usual = max(sizes := [len(row) for row in grid.rows], key=sizes.count)
    for number, size in enumerate(sizes, 1):
        if size != usual:
            raise Mistake(f"Row {number} has {counted(size, 'letter')}, where others have {usual}.")


def read_words(typed: Iterable[str], language: str) -> tuple[str, ...]:
    texts = pieces(" ".join(typed))
    return tuple(dict.fromkeys(typed_letters(t, language, limit=MAX_WORD_LENGTH) for t in texts))


def solutions(lexicon: Lexicon, puzzle: Puzzle, progress: Progress) -> list[Solution]:
    """Those of the likeliest words first. Raises `Mistake` if a found word is not on the grid."""
    for text in puzzle.found:
        if Tracer(puzzle.grid, progress).path(text) is None:
            raise Mistake(f"{upper(text)} cannot be traced on this grid.")
    distinct: dict[object, Solution] = {}
    for solution in _covers(lexicon, puzzle, progress):
        texts = [strand.text for strand in solution.strands]
        if len(set(texts)) == len(texts) and {*texts, *solution.spangram.pieces} >= {*puzzle.found}:
            distinct.setdefault((texts[-1], frozenset(texts)), solution)
        if len(distinct) == MOST_SOLUTIONS:
            break
    return list(distinct.values())


def by_theme(
    lexicon: Lexicon, found: Sequence[Solution], theme: Sequence[str], progress: Progress
) -> list[Solution]:
    """The solutions in order again, with credit for words that go together and with the theme."""
    texts = (piece for one in found for strand in one.strands for piece in strand.pieces)
    themes = Themes(lexicon, dict.fromkeys(chain(theme, texts)), progress)
    rated = []
    for one in found:
        credit = themes.credit([word.text for word in one.words], one.spangram.pieces, theme)
        rated.append(one._replace(cost=one.cost - credit))
    return sorted(rated, key=lambda solution: solution.cost)


def _covers(lexicon: Lexicon, puzzle: Puzzle, progress: Progress) -> Iterator[Solution]:
    words = words_on(lexicon, puzzle.grid, puzzle.found, progress)
    runs = spangrams_of(words, puzzle.grid, lexicon.language == "en", progress)

    def strand(places: Iterable[int]) -> Strand:
        places = [place for place in places if place >= 0]
        path = as_path(cell for place in places for cell in words.cells[place])
        return Strand(tuple(words.texts[place] for place in places), path)

    if puzzle.exclude:
        texts = np.array([*words.texts, ""], object)[runs.pieces].sum(axis=1)
        runs = runs.take(np.array([text not in puzzle.exclude for text in texts], bool))
    usable = np.flatnonzero([len(t) >= SHORTEST and t not in puzzle.exclude for t in words.texts])
    board = sum(Tracer(puzzle.grid).cells_of.values())
    covers = cheapest_covers(board, runs.paths, words.paths.take(usable), puzzle.size, progress)
    for (first, *others), cost in zip(covers.members.tolist(), covers.cost.tolist(), strict=True):
        strands = (strand([usable[number]]) for number in others if number >= 0)
        yield Solution(strand(runs.pieces[first]), tuple(sorted(strands)), cost)
