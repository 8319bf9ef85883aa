"""Slow work, done off the event loop, with its outcome brought back to the visitor's page."""

import asyncio
import logging
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from typing import Any, TypeVar

import panel as pn
from panel.io.state import set_curdoc

from wordtools.background import kernels
from wordtools.background.pool import POOL, Job
from wordtools.errors import InputError, Mistake
from wordtools.progress import Progress, unwatched

Result = TypeVar("Result")
Failed = Callable[[str], object]
WarmUp = Callable[[], object]

THREADS = ThreadPoolExecutor(4, thread_name_prefix="wordtools")

log = logging.getLogger(__name__)


class Task:
    """A slot for one piece of work. Starting another cancels the last, whose outcome is dropped.

    Callbacks run on the event loop. `failed` gets a message fit to show; by default it is shown
    as a notice. `needs` is the `warm_up` of the numba kernels that the work calls.
    """

    def __init__(self, notify: Failed) -> None:
        self._notify = notify
        self._document = pn.state.curdoc
        self._turn: object | None = None
        self._job: Job | None = None

    @property
    def running(self) -> bool:
        return self._turn is not None

    def cancel(self) -> None:
        job, self._job, self._turn = self._job, None, None
        if job:
            job.stop()

    def in_thread(
        self,
        work: Callable[[], Result],
        done: Callable[[Result], object],
        *,
        failed: Failed | None = None,
        needs: WarmUp | None = None,
    ) -> None:
        """For short work that releases the interpreter's lock: NumPy, or numba with `nogil`."""
        turn, deliver = self._begin()

        def start() -> None:
            future = THREADS.submit(lambda: work() if self._turn is turn else None)
            future.add_done_callback(partial(deliver, self._finish, done, failed))

        _when_ready(needs, start)

    def in_worker(
        self,
        work: Callable[..., Result],
        done: Callable[[Result], object],
        *,
        progress: Progress = unwatched,
        failed: Failed | None = None,
        needs: WarmUp | None = None,
    ) -> None:
        """For heavy work. `work` must be picklable, and is called as `work(progress=...)`."""
        _, deliver = self._begin()
        job = self._job = Job(work, partial(deliver, progress))
        job.future.add_done_callback(partial(deliver, self._finish, done, failed))
        _when_ready(needs, partial(POOL.submit, job))

    def _begin(self) -> tuple[object, Callable[..., None]]:
        self.cancel()
        turn = self._turn = object()
        schedule = self._scheduler()

        def deliver(callback: Callable[..., object], *arguments: Any) -> None:
            def call() -> None:
                if self._turn is turn:
                    callback(*arguments)

            if self._turn is turn:
                schedule(call)

        return turn, deliver

    def _scheduler(self) -> Callable[[Callable[[], None]], object]:
        document = self._document
        if document is not None and document.session_context:

            def with_document(call: Callable[[], None]) -> None:
                with set_curdoc(document), pn.io.hold(document):
                    pn.state.onload(call)  # in somebody else's app, earlier updates would be lost

            # By way of the loop: a callback added from a thread during a hold can be lost.
            loop = document.session_context.server_context.application_context.io_loop
            return lambda call: loop.add_callback(
                _next_tick, document, partial(with_document, call)
            )
        with suppress(RuntimeError):
            return asyncio.get_running_loop().call_soon_threadsafe  # a notebook
        return lambda call: call()

    def _finish(
        self, done: Callable[[Any], object], failed: Failed | None, future: Future[Any]
    ) -> None:
        self._turn = self._job = None
        error = future.exception()
        if error is None:
            done(future.result())
        elif isinstance(error, InputError | Mistake):
            (failed or self._notify)(str(error))
        else:
            log.error("Background work failed", exc_info=error)
            (failed or self._notify)(
                "Something went wrong on our side. The server's log says what."
            )


def _next_tick(document: Any, callback: Callable[[], None]) -> None:
    if document.session_context:  # else the visitor has left
        document.add_next_tick_callback(callback)


def _when_ready(needs: WarmUp | None, start: Callable[[], object]) -> None:
    if needs:
        pending = [start]  # a future keeps its callbacks, and this one lives as long as the server
        kernels.ready(needs).add_done_callback(lambda _: pending.pop()())
    else:
        start()
