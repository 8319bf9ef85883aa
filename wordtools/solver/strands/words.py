"""The words that a Strands grid can spell, with every path and a cost for each.

A cost is -log10 of the chance that a setter picks the word, so the costs of a solution add up.
"""

import math
import re
from collections import defaultdict
from collections.abc import Collection
from functools import lru_cache
from itertools import islice, pairwise
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from wordtools.lexicon import Lexicon, commonness, embedded
from wordtools.lexicon.prebuilt import prebuilt
from wordtools.lexicon.traits import Form
from wordtools.progress import Progress
from wordtools.solver.grids.paths import AROUND_CELL, Tracer, as_path, traceable
from wordtools.solver.grids.tiles import MOST_IN_A_ROW, Grid
from wordtools.solver.strands.cover import CROSSING, Paths

SHORTEST = 4
MOST_PATHS_OF_A_WORD, MOST_PATHS = 24, 5000

# A theme word is one of some ten thousand, and being common helps only up to a point.
EVERYDAY_WORD, EVERYDAY_ZIPF, PER_TENFOLD_RARER = 4.0, 3.5, 0.5
DESK_LEVEL, LEVELS_PER_POINT = 40, 20
GRAMMAR_ZIPF, PER_TENFOLD_COMMONER = 5.0, 1.5
ENDINGS = {Form.PLAIN: 0, Form.S: 0.4, Form.ED: 1.2, Form.ING: 0.5}
TOUCHY = 1.0
# Names and phrases: what wordfreq has often met, and what WordNet lists.
NAME, LEAST_NAME_ZIPF, PHRASE_ZIPF = 1.8, 2.3, 3.0
# Short words serve only in a spangram, and only the common ones.
LEAST_ZIPF_BY_LENGTH = {1: 7.0, 2: 5.3, 3: 3.3}
ONLY_IN_PHRASES = {"a": 7.4, "i": 7.1} | dict.fromkeys(
    ("im", "ive", "its", "thats", "whats", "lets", "youre", "dont", "cant", "isnt", "heres"), 6.0
)
UNTHINKABLE = 9.0


class Priced(NamedTuple):
    cost: float
    zipf: float


class Words(NamedTuple):
    """Parallel, with an entry for each path of each word."""

    texts: list[str]
    cells: list[tuple[int, ...]]
    paths: Paths
    zipfs: NDArray[np.float64]


def _corner(one: int, other: int) -> int:
    (row, column), (other_row, other_column) = as_path((one, other))
    is_diagonal = abs(row - other_row) == abs(column - other_column) == 1
    return is_diagonal << min(row, other_row) * MOST_IN_A_ROW + min(column, other_column)


CORNERS = [[_corner(one, other) for other in range(64)] for one in range(64)]
"""For a step between two cells, the set of the corner that it passes; empty unless diagonal."""


def words_on(lexicon: Lexicon, grid: Grid, found: Collection[str], progress: Progress) -> Words:
    """No offensive ones. Those `found` cost nothing, and keep all others off their cells."""
    tracer, taken = Tracer(grid, progress), set[int]()
    priced = _listed(lexicon, grid, progress)
    if lexicon.is_embedded and lexicon.language == "en":
        priced |= {text: Priced(UNTHINKABLE, zipf) for text, zipf in ONLY_IN_PHRASES.items()}
        for text, zipf in _names_on(tracer).items():
            name = Priced(float(_cost(np.array(zipf))) + NAME, zipf - NAME)
            if text not in lexicon.removed and text not in ONLY_IN_PHRASES:
                priced[text] = min(name, priced.get(text, name))
    for text in found:
        priced[text] = Priced(0, 0)
        ways = list(map(set, islice(tracer.paths(text), MOST_PATHS_OF_A_WORD + 1)))
        taken |= set.intersection(*ways) if len(ways) <= MOST_PATHS_OF_A_WORD else set()
    texts, paths, facts = list[str](), list[tuple[int, ...]](), []
    for text, (cost, zipf) in sorted(priced.items(), key=lambda item: item[1].cost):
        if len(paths) < MOST_PATHS:
            every = list(islice(tracer.paths(text), MOST_PATHS_OF_A_WORD))
            free = [path for path in every if text in found or taken.isdisjoint(path)]
            texts += [text] * len(free)
            paths += free
            facts += [(cost + math.log10(len(every)), zipf) for _ in free]
    passed = [[CORNERS[a][b] for a, b in pairwise(path) if CORNERS[a][b]] for path in paths]
    cells = np.array([sum(1 << cell for cell in path) for path in paths], np.uint64)
    corners = np.array([sum(set(each)) for each in passed], np.uint64)
    crossings = np.array(list(map(len, passed))) - np.bitwise_count(corners)
    costs, zipfs = np.array(facts, float).reshape(-1, 2).T
    return Words(texts, paths, Paths(cells, corners, costs + CROSSING * crossings), zipfs)


def _listed(lexicon: Lexicon, grid: Grid, progress: Progress) -> dict[str, Priced]:
    ids = traceable(lexicon, grid, 1, progress)
    ids = ids[~lexicon.traits.offensive[ids]]
    traits = lexicon.traits.take(ids)
    costs = (
        _cost(traits.zipf)
        + np.maximum(traits.level.astype(float) - DESK_LEVEL, 0) / LEVELS_PER_POINT
        + np.take(list(ENDINGS.values()), traits.form)
        + TOUCHY * traits.never_set
    )
    rows = zip(lexicon.words.take(ids), costs.tolist(), traits.zipf.tolist(), strict=True)
    return {
        text: Priced(cost, zipf)
        for text, cost, zipf in rows
        if not lexicon.is_embedded or zipf >= LEAST_ZIPF_BY_LENGTH.get(len(text), 0)
    }


def _cost(zipf: NDArray[np.floating]) -> NDArray[np.float64]:
    rarer, commoner = np.maximum(EVERYDAY_ZIPF - zipf, 0), np.maximum(zipf - GRAMMAR_ZIPF, 0)
    return np.asarray(EVERYDAY_WORD + PER_TENFOLD_RARER * rarer + PER_TENFOLD_COMMONER * commoner)


def _names_on(tracer: Tracer) -> dict[str, float]:
    """Those in which each letter has the next one beside it somewhere, with their frequencies."""
    beside: dict[str, int] = defaultdict(int)
    for letter, cells in tracer.cells_of.items():
        for cell in range(64):
            beside[letter] |= AROUND_CELL[cell] * (cells >> cell & 1)
    steps = (
        f"{letter}(?=[ {''.join(b for b, cells in tracer.cells_of.items() if cells & near)}])"
        for letter, near in beside.items()
    )
    lines = re.findall(rf"\n((?:{'|'.join(steps)}){{{SHORTEST},}}) (.*)", _names())
    return {text: float(zipf) for text, zipf in lines}


@lru_cache(maxsize=1)
def _names() -> str:
    return prebuilt("strands-names", _read_names, Path(__file__).parent)


def _read_names() -> str:
    """A line for each: its letters, a space and its Zipf frequency. None is touchy."""
    entries = re.findall(r"^[^\t]*[ -][^\t]*", embedded.unpacked(embedded.NAMES_FILE), re.MULTILINE)
    phrases = re.sub("[^a-z\n]", "", "\n".join(entries).lower()).split()
    bands = [band for band in commonness.frequency_bands("en") if band[0] >= LEAST_NAME_ZIPF]
    rated = embedded.ratings("en")
    return "".join(
        f"\n{text} {zipf}"
        for zipf, band in [*bands, (PHRASE_ZIPF, phrases)]
        for text in band
        if text not in rated and text.rstrip("sz") not in rated
    )
