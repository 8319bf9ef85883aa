"""One piece of slow work at a time, with its outcome brought back to whoever asked."""

import logging
import threading
import weakref
from collections.abc import Callable
from concurrent.futures import Future
from functools import partial
from typing import Any, NamedTuple

from wordtools.background import warming
from wordtools.background.pool import PROCESSES, THREADS, Run, later
from wordtools.errors import InputError, Mistake
from wordtools.progress import unwatched

COMPILING = "Preparing the search. This happens once, and takes up to a minute"
SECONDS_BETWEEN_REPORTS = 1

log = logging.getLogger(__name__)


class Job(NamedTuple):
    """Slow work, called as `work(progress=...)`. It must call that often, so that it can stop."""

    work: Callable[..., Any]
    stage: str = ""
    """What a visitor is told until the work reports its own progress."""
    heavy: bool = False
    """Run it in a worker process, so `work` must be picklable. Threads are only for work that is
    over in about a second and releases the interpreter's lock, as NumPy and kernels do."""
    needs: warming.WarmUp | None = None
    """The function that compiles the kernels that the work calls."""
    draft: Callable[[Any], dict[str, Any]] | None = None
    """Makes a model's outputs from a draft that the work passes to `progress`."""
    unasked: bool = False
    """Whether the page began it by itself. It then gives way to work that a person waits for."""


class Task:
    """A slot for one job. Starting another stops the last, whose outcome is dropped.

    `schedule` is given each callback, from any thread, and calls it where the asker lives.
    `wanted` tells a model whether the change in hand is one to answer in the background.
    Tasks of one `owner` share a visitor's part of the pools.
    """

    def __init__(
        self,
        schedule: Callable[[Callable[[], None]], object],
        failed: Callable[[Mistake], object],
        wanted: Callable[[], bool] = lambda: True,
        owner: object = None,
    ) -> None:
        self._owner = owner
        self._schedule, self._failed, self.wanted = schedule, failed, wanted
        self._lock = threading.RLock()
        self._run: Run | None = None
        self._waiting: Job | None = None
        self._in_thread = False

    @property
    def running(self) -> bool:
        return self._run is not None

    def cancel(self) -> None:
        with self._lock:
            run, self._run, self._waiting = self._run, None, None
        if run:
            run.stop()

    def start(
        self,
        job: Job,
        done: Callable[[Any], object],
        *,
        failed: Callable[[Mistake], object] | None = None,
        progress: Callable[..., object] = unwatched,
    ) -> None:
        def deliver(callback: Callable[..., object], *arguments: Any) -> None:
            def call() -> None:
                if self._run is run:
                    callback(*arguments)

            if self._run is run:
                self._schedule(call)

        self.cancel()
        run = Run(job.work, partial(deliver, progress), self._owner, job.unasked)
        run.future.add_done_callback(partial(deliver, self._finish, done, failed or self._failed))
        with self._lock:
            self._run, self._waiting = run, job
        if job.needs and not (kernels := warming.ready(job.needs)).done():
            kernels.add_done_callback(self._submit)
            later(SECONDS_BETWEEN_REPORTS, partial(self._report_compiling, weakref.ref(run)))
        else:
            self._submit()

    def _report_compiling(self, awaited: weakref.ref[Run]) -> None:
        run, job = self._run, self._waiting
        if run and run is awaited() and job and job.needs:
            if (share := warming.share_compiled(job.needs)) is not None:
                run.report(share, COMPILING)
            later(SECONDS_BETWEEN_REPORTS, partial(self._report_compiling, awaited))

    def _submit(self, *_: object) -> None:
        """A task takes one thread at most, so that a fast typist cannot fill them all."""
        with self._lock:
            run, job = self._run, self._waiting
            if not (run and job) or self._in_thread:
                return
            if job.needs and not warming.ready(job.needs).done():
                return
            self._waiting = None
            if not job.heavy:
                self._in_thread = True
                run.future.add_done_callback(self._leave_thread)
        (PROCESSES if job.heavy else THREADS).submit(run)

    def _leave_thread(self, _: Future[Any]) -> None:
        self._in_thread = False
        self._submit()

    def _finish(
        self, done: Callable[[Any], object], failed: Callable[[Mistake], object], future: Future
    ) -> None:
        self._run = None
        error = future.exception()
        if error is None:
            done(future.result())
        elif isinstance(error, InputError | Mistake):
            failed(error if isinstance(error, Mistake) else Mistake(str(error)))
        else:
            log.error("Background work failed", exc_info=error)
            failed(Mistake("Something went wrong on our side. The server's log says what."))
