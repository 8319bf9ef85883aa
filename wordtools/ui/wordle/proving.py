"""Proving the advice in a worker process, whenever there is an answer list."""

from collections.abc import Callable
from functools import partial

from wordtools.lexicon.spelling import upper
from wordtools.messages import counted
from wordtools.settings import JOB_SECONDS
from wordtools.ui.kit.component import Html
from wordtools.ui.kit.markup import button, note, progress_bar, tag
from wordtools.ui.kit.page import Page
from wordtools.wordle.models.assistant import State
from wordtools.wordle.proof.verdict import Verdict, best_play, each_guess
from wordtools.wordle.warm import warm_up

SECONDS = 0.9 * JOB_SECONDS  # a search that stops itself keeps its best so far


class Prover:
    """First finds the exact worth of each suggestion, then searches all other guesses."""

    def __init__(self, page: Page, changed: Callable[[], object]) -> None:
        self.totals: dict[str, int | None] = {}
        """The proven least total of each guess; None for one that cannot always win."""
        self.best: str | None = None
        """The guess that is proven the best of all."""
        self.status = Html(cancel=self._cancel, prove=lambda _: self.start(self._state))
        self._task, self._changed, self._state = page.task(), changed, State()

    def start(self, state: State) -> None:
        self._task.cancel()
        self._state, self.totals, self.best = state, {}, None
        if state.position and state.position.vocabulary.listed and state.advice:
            words = [suggestion.word for suggestion in state.advice]
            self._run(partial(each_guess, state.position, words, SECONDS), self._have_each)
        else:
            self.status.show("")

    def _run(self, job: Callable[..., object], done: Callable[..., None]) -> None:
        self._progress(None, "Starting the proof")
        self._task.in_worker(job, done, progress=self._progress, failed=self._stop, needs=warm_up)

    def _progress(self, share: float | None, stage: str) -> None:
        parts = progress_bar(share, stage), button("Cancel", "cancel", kind="quiet")
        self.status.show(tag("div", parts, class_="row"))

    def _cancel(self, _: str) -> None:
        if self._task.running:
            self._task.cancel()
            self._stop("The proof was cancelled.")

    def _stop(self, reason: str) -> None:
        self.status.show(note(reason, " ", button("Prove again", "prove", kind="link")))

    def _have_each(self, verdicts: list[Verdict]) -> None:
        self.totals = {one.word: one.total for one in verdicts if one.proven and one.word}
        if self._state.avoid or not self._state.position:
            self.status.show(note("Only the guesses shown were put to the proof."))
        else:
            self._run(partial(best_play, self._state.position, SECONDS), self._have_best)
        self._changed()

    def _have_best(self, verdict: Verdict) -> None:
        if not verdict.proven:
            self._stop("Time ran out before every other guess was tried, so one may be better.")
        elif verdict.word is None:
            self.status.show(note("Proven: no strategy always wins from here.", kind="warning"))
        else:
            equals = (word for word, total in self.totals.items() if total == verdict.total)
            self.best = next(equals, verdict.word)
            self.totals[self.best] = verdict.total
            self.status.show(note(self._claim(self.best, verdict), kind="success"))
        self._changed()

    def _claim(self, word: str, verdict: Verdict) -> str:
        answers = len(self._state.position.candidates) if self._state.position else 0
        return (
            f"Proven: no guess beats {upper(word)}, and it always wins in time. "
            f"Total guesses over {counted(answers, 'answer')}: {verdict.total:,}."
        )
