"""The best guesses for several boards: a shortlist by one step's gain, then games played out."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from wordtools.lexicon.packed import Ids
from wordtools.progress import Progress
from wordtools.wordle.game.position import Position
from wordtools.wordle.multi.rollout import Boards, mean_length
from wordtools.wordle.search.problem import splits, table_for

SUGGESTIONS = 10
MOST_RATED, MOST_PROBES = 2400, 6000  # of a board's likeliest words, and of the familiar ones
NEGLIGIBLE = 0.003  # the unlikeliest words are left out, as long as they sum to no more than this
MOST_PLAYED_OUT = 2500  # words on all boards; with more, as at the opening, the shortlist stands
SHORTLIST, LATER_PROBES = 40, 40
# Of the leading guesses, how many (None for all) play how many sampled games.
HEATS = ((None, 200), (SUGGESTIONS, 1000))
BIT = 0.05  # what a bit of entropy is worth, in boards known
TRUST = 0.1  # the gain's weight beside the games', whose mean is noisy
LIKELY, KNOWN = 0.1, 0.95  # a rare word is suggested from the one, and goes first from the other


def best_guesses(
    boards: Sequence[Position], guesses_left: int, progress: Progress
) -> list[tuple[str, float]]:
    """Words, best first, with their chances of solving a board. One of them always could."""
    vocabulary = boards[0].vocabulary
    missing = np.ones(len(vocabulary.weights))
    for board in boards:
        missing[board.candidates] *= 1 - board.probabilities
    chances = 1 - missing
    boards = [_likely_words(board) for board in boards]

    likely = np.unique(np.concatenate([board.candidates for board in boards]))
    least = np.where(vocabulary.offensive[likely], 0.5, LIKELY * ~vocabulary.familiar[likely])
    winners = likely[chances[likely] >= least]
    guesses = winners = winners if len(winners) else likely
    if guesses_left > len(boards):
        guesses = np.union1d(winners, np.flatnonzero(vocabulary.familiar)[:MOST_PROBES])

    gains, informative = chances[guesses].copy(), chances[guesses] > 0
    alike = {board.candidates.tobytes(): board for board in boards}  # at the opening, all are
    measured = {key: splits(board, guesses, progress) for key, board in alike.items()}
    for board in boards:
        bits, known = measured[board.candidates.tobytes()]
        gains += BIT * bits + known
        informative |= bits > 1e-9
    order = np.argsort(-gains, kind="stable")
    ranked, gains = guesses[order[informative[order]]], gains[order[informative[order]]]

    could_win = np.flatnonzero(chances[ranked] > NEGLIGIBLE)[: SHORTLIST // 3]
    likeliest = np.argsort(-chances[ranked], kind="stable")[: len(boards)]
    picked = np.union1d(np.arange(min(SHORTLIST * 2 // 3, len(ranked))), [*could_win, *likeliest])
    best, costs = ranked[picked], -TRUST * gains[picked]
    if sum(len(board.candidates) for board in boards) <= MOST_PLAYED_OUT:
        for count, games in HEATS:
            firsts, probes = best[:count], ranked[:LATER_PROBES]
            lengths = _played_out(boards, firsts, probes, guesses_left, games, progress)
            order = np.lexsort((costs[:count] + lengths, chances[firsts] < KNOWN))
            best[:count], costs[:count] = firsts[order], costs[order]
    else:
        best = best[np.argsort(chances[best] < KNOWN, kind="stable")]
    if not chances[best[:SUGGESTIONS]].any():
        best = np.append(best[: SUGGESTIONS - 1], best[chances[best] > 0])
    return [(vocabulary.words[word], float(chances[word])) for word in best[:SUGGESTIONS]]


def _likely_words(board: Position) -> Position:
    count = int(np.searchsorted(np.cumsum(board.probabilities), 1 - NEGLIGIBLE)) + 1
    return board.likeliest(min(count, MOST_RATED))


def _played_out(
    boards: Sequence[Position],
    firsts: Ids,
    probes: Ids,
    guesses_left: int,
    count: int,
    progress: Progress,
) -> NDArray[np.float64]:
    """Every first guess plays the same games, so that their luck cancels out."""
    spellings = boards[0].vocabulary.spellings
    words = np.concatenate([board.candidates for board in boards])
    guesses = np.unique(np.concatenate([words, firsts, probes]))
    starts = np.cumsum([0] + [len(board.candidates) for board in boards])
    laid_out = Boards(
        np.ascontiguousarray(table_for(spellings[words], spellings[guesses]).T),
        np.concatenate([board.probabilities for board in boards]),
        starts,
        np.searchsorted(guesses, words),
        np.searchsorted(guesses, probes),
        guesses_left,
    )
    # Each board's answers come in exact proportion to their chances; only the pairing is random.
    random, steps = np.random.default_rng(0), (np.arange(count) + 0.5) / count
    answers = [np.searchsorted(np.cumsum(board.probabilities), steps) for board in boards]
    games = np.stack([random.permutation(column) for column in answers], axis=1) + starts[:-1]
    lengths = np.empty(len(firsts))
    for index, first in enumerate(np.searchsorted(guesses, firsts).tolist()):
        progress(index / len(firsts), "Working out the best guesses")
        lengths[index] = mean_length(laid_out, first, games)
    return lengths
