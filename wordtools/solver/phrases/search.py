"""Count a phrase's anagrams and keep the most natural, within a time limit."""

import time
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field

import numpy as np
from numpy.typing import NDArray

from wordtools.progress import Progress, unwatched
from wordtools.solver.phrases.order import arranged
from wordtools.solver.phrases.request import Request
from wordtools.solver.phrases.sums import Packing, Rows, Sums
from wordtools.solver.phrases.vocabulary import COST_UNIT, Tier, Vocabulary

MAX_KEPT = 50_000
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
    start, draft_is_due = time.monotonic(), progress is not unwatched

    def report(draft: Found | None = None) -> None:
        share = min((time.monotonic() - start) / request.seconds, 1)
        progress(share, f"{best.count:,} phrases so far", draft)

    def ranked(complete: bool) -> Found:
        return _ranked(vocabulary, request, best, complete, report)

    def pulse() -> None:
        nonlocal draft_is_due
        spent, draft = time.monotonic() - start, None
        if spent > request.seconds:
            raise OutOfTime
        if draft_is_due and best.count and spent > SECONDS_TO_A_DRAFT:
            draft, draft_is_due = ranked(complete=False), False
        report(draft)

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
    if not vocabulary.words:
        return
    packing = Packing(request.letters, vocabulary.words)
    sums = {tier: Sums(packing, vocabulary.tiers <= tier, pulse) for tier in Tier}
    wanted = sorted(request.lengths_left.elements())
    counts = [len(wanted)] if wanted else range(1, request.most_words + 1)
    stages = [(count, tier) for count in counts for tier in Tier]
    for count, tier in sorted(stages, key=lambda stage: max(stage[1], Tier.FAMILIAR)):
        of_tier = vocabulary.tiers == tier
        if of_tier.any():
            for rows in sums[tier].of(count):
                new = of_tier[rows.T].any(axis=0)
                if wanted:
                    new &= (np.sort(packing.lengths[rows], axis=1) == wanted).all(axis=1)
                yield rows[new]


def _ranked(
    vocabulary: Vocabulary, request: Request, best: Best, complete: bool, pulse: Callable[[], None]
) -> Found:
    """Add the included words to the best sets, put each in reading order, and rank them."""
    rows, costs = best.cheapest()
    obscure = _has_any(rows, vocabulary.tiers > Tier.FAMILIAR)
    offensive = _has_any(rows, vocabulary.offensive)

    size, grammar = len(vocabulary.words), vocabulary.grammar
    included = np.tile(np.arange(size, grammar.no_word, dtype=np.int32), (len(rows), 1))
    rows = np.hstack([included, np.where(rows == size, grammar.no_word, rows)])
    rows, order_costs = arranged(rows, grammar, request.lengths, pulse)
    order = (costs + np.rint(order_costs * COST_UNIT).astype(np.int64)).argsort(kind="stable")

    every_word = [*vocabulary.words, *request.include, ""]
    used = np.flatnonzero(np.bincount(rows.ravel()))
    compact = used.searchsorted(rows[order]).astype(np.min_scalar_type(len(used)))
    words = [every_word[place] for place in used.tolist()]
    return Found(words, compact, obscure[order], offensive[order], best.count, complete)


def _has_any(rows: Rows, marked: NDArray[np.bool_]) -> NDArray[np.bool_]:
    return np.logical_or.reduce(np.append(marked, False)[rows], axis=1)
