"""Putting advice to the proof: jobs for a worker process, with results small enough to send."""

from collections.abc import Sequence
from typing import NamedTuple

from wordtools.messages import counted
from wordtools.progress import Progress
from wordtools.settings import JOB_SECONDS
from wordtools.wordle.game.position import Position

SECONDS = 0.9 * JOB_SECONDS  # a search that stops itself keeps its best so far


class Proof(NamedTuple):
    totals: dict[str, int]
    """The proven least total of each guess that can always win."""
    best: str | None = None
    finished: bool = False
    remark: str = "Only the guesses shown were put to the proof."


def prove_each(position: Position, words: Sequence[str], progress: Progress) -> Proof:
    from wordtools.wordle.proof.prover import solve  # numba is slow to import

    def report(*_: object) -> None:
        progress(words.index(word) / len(words), "Proving the suggestions")

    totals = {}
    for word in words:
        if (strategy := solve(position, word, SECONDS / len(words), report)) and strategy.proven:
            totals[word] = strategy.total_guesses
    return Proof(totals)


def prove_best(position: Position, proof: Proof, progress: Progress) -> Proof:
    """Of equally good guesses, one already suggested is named."""
    from wordtools.wordle.proof.prover import solve

    if (strategy := solve(position, None, SECONDS, progress)) is None:
        return proof._replace(finished=True, remark="Proven: no strategy always wins from here.")
    if not strategy.proven:
        return proof._replace(remark="Time ran out, so another guess may be better.")
    totals = proof.totals | {str(strategy.first_guess): strategy.total_guesses}
    best, answers = min(totals, key=totals.__getitem__), len(position.candidates)
    claim = f"Proven: no guess beats {position.named(best)}, and it always wins in time. "
    figure = f"Total guesses over {counted(answers, 'answer')}: {totals[best]:,}."
    return Proof(totals, best, True, claim + figure)
