"""Putting advice to the proof: jobs for a worker process, with results small enough to send."""

from collections.abc import Sequence
from typing import NamedTuple

from wordtools.progress import Progress, unwatched
from wordtools.wordle.game.position import Position


class Verdict(NamedTuple):
    word: str | None
    total: int | None
    """The least total guesses found; None if no strategy that always wins was."""
    proven: bool


def best_play(
    position: Position,
    seconds: float,
    progress: Progress = unwatched,
    first_guess: str | None = None,
) -> Verdict:
    from wordtools.wordle.proof.prover import solve  # numba is slow to import

    strategy = solve(position, first_guess, seconds, progress)
    if strategy is None or strategy.losses:
        return Verdict(first_guess, None, proven=strategy is None)
    return Verdict(strategy.first_guess, strategy.total_guesses, strategy.proven)


def each_guess(
    position: Position, words: Sequence[str], seconds: float, progress: Progress = unwatched
) -> list[Verdict]:
    verdicts: list[Verdict] = []

    def report(*_: object) -> None:
        progress(len(verdicts) / len(words), "Proving the suggestions")

    for word in words:
        verdicts.append(best_play(position, seconds / len(words), report, first_guess=word))
    return verdicts
