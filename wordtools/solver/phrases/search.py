"""Count a phrase's anagrams and keep the most natural, within a time limit."""

import time
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import partial

import numpy as np
from numpy.typing import NDArray

from wordtools.progress import Progress, unwatched
from wordtools.solver.phrases.grammar import Grammar
from wordtools.solver.phrases.request import Request
from wordtools.solver.phrases.sums import Packing, Rows, Sums
from wordtools.solver.phrases.vocabulary import COST_UNIT, Tier, Vocabulary

MAX_KEPT = 50_000
FAULT_COST = 2 * COST_UNIT
SECONDS_TO_A_DRAFT = 0.4


@dataclass(frozen=True)
class Found:
    """Phrases, most natural first, as rows of indexes into `words`. Empty words pad short rows."""

    words: Sequence[str] = ("",)
    rows: NDArray[np.integer] = field(default_factory=lambda: np.empty((0, 1), np.uint8))
    obscure: NDArray[np.bool_] = field(default_factory=lambda: np.empty(0, bool))
    offensive: NDArray[np.bool_] = field(default_factory=lambda: np.empty(0, bool))
    count: int = 0
    complete: bool = True

    def phrases(self, chosen: NDArray[np.integer] | slice = slice(None)) -> list[str]:
        rows = np.array(self.words, object)[self.rows[chosen]].tolist()
        return [" ".join(row).rstrip() for row in rows]


def search(vocabulary: Vocabulary, request: Request, progress: Progress = unwatched) -> Found:
    best = Best(vocabulary.costs)
    ranked = partial(_ranked, vocabulary, request.include, best)
    start, draft_is_due = time.monotonic(), progress is not unwatched

    def pulse() -> None:
        nonlocal draft_is_due
        spent, draft = time.monotonic() - start, None
        if spent > request.seconds:
            raise OutOfTime
        if draft_is_due and best.count and spent > SECONDS_TO_A_DRAFT:
            draft, draft_is_due = ranked(complete=False), False
        progress(spent / request.seconds, f"{best.count:,} phrases so far", draft)

    try:
        for rows in _sets(vocabulary, request, pulse):
            best.offer(rows)
    except OutOfTime:
        return ranked(complete=False)
    return ranked(complete=True)


class Best:
    """Counts the sets of words offered to it, and holds on to the `MAX_KEPT` cheapest."""

    def __init__(self, costs: NDArray[np.int32]) -> None:
        self.count = 0
        self._costs = np.append(costs, 0)  # one past the last word pads short rows
        self._batches: list[Rows] = []
        self._held = 0
        self._ceiling = np.inf

    def offer(self, rows: Rows) -> None:
        self.count += len(rows)
        cheap = rows[self._total(rows) <= self._ceiling]
        if len(cheap):
            self._batches.append(np.sort(cheap, axis=1))
            self._held += len(cheap)
        if self._held > 2 * MAX_KEPT:
            kept, costs = self.cheapest()
            self._batches, self._held, self._ceiling = [kept], len(kept), costs[-1]

    def cheapest(self) -> tuple[Rows, NDArray[np.integer]]:
        """Rows and their costs, cheapest first and then by their commonest words."""
        width = max((batch.shape[1] for batch in self._batches), default=1)
        rows = np.full((self._held, width), len(self._costs) - 1, np.int32)
        at = 0
        for batch in self._batches:
            rows[at : at + len(batch), : batch.shape[1]] = batch
            at += len(batch)
        costs = self._total(rows)
        narrow = rows.T.astype(np.min_scalar_type(len(self._costs)))  # these sort much faster
        order = np.lexsort([*narrow[::-1], costs])[:MAX_KEPT]
        return rows[order], costs[order]

    def _total(self, rows: Rows) -> NDArray[np.integer]:
        return sum((self._costs[column] for column in rows.T), np.zeros(len(rows), np.int64))


class OutOfTime(Exception):
    pass


def _sets(vocabulary: Vocabulary, request: Request, pulse: Callable[[], None]) -> Iterator[Rows]:
    """Every set once. Few and familiar words come first, in case time runs out."""
    if not request.letters:
        yield np.empty((1, 0), np.int32)
        return
    packing = Packing(request.letters, vocabulary.words)
    sums = {tier: Sums(packing, vocabulary.tiers <= tier, pulse) for tier in Tier}
    stages = [(count, tier) for count in range(1, request.most_words + 1) for tier in Tier]
    for count, tier in sorted(stages, key=lambda stage: max(stage[1], Tier.FAMILIAR)):
        of_tier = vocabulary.tiers == tier
        if of_tier.any():
            for rows in sums[tier].of(count):
                yield rows[of_tier[rows.T].any(axis=0)]


def _ranked(vocabulary: Vocabulary, include: Sequence[str], best: Best, complete: bool) -> Found:
    """Add the included words to the best sets, put each in reading order, and rank them."""
    rows, costs = best.cheapest()
    padding = len(vocabulary.words)
    obscure = _has_any(rows, vocabulary.tiers > Tier.FAMILIAR)
    offensive = _has_any(rows, vocabulary.offensive)

    used = np.flatnonzero(np.bincount(rows.ravel(), minlength=padding)[:padding])
    words = [*include, *(vocabulary.words[place] for place in used.tolist())]
    places = np.full(padding + 1, len(words), np.int32)
    places[used] = np.arange(len(include), len(words))
    included = np.tile(np.arange(len(include), dtype=np.int32), (len(rows), 1))
    roles = np.append(vocabulary.included_roles, vocabulary.roles[used])

    grammar = Grammar(words, roles, vocabulary.english)
    rows = grammar.arranged(np.hstack([included, places[rows]]))
    order = (costs + FAULT_COST * grammar.faults(rows)).argsort(kind="stable")
    compact = rows[order].astype(np.min_scalar_type(len(words)))
    return Found([*words, ""], compact, obscure[order], offensive[order], best.count, complete)


def _has_any(rows: Rows, marked: NDArray[np.bool_]) -> NDArray[np.bool_]:
    return np.logical_or.reduce(np.append(marked, False)[rows], axis=1)
