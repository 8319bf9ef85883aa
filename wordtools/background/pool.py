"""Bounded pools of threads and of worker processes, shared by all visitors.

The standard pools can neither report progress nor stop work that has begun, and they make an
interrupted server wait for that work to end.
"""

import os
import pickle
import subprocess
import sys
import threading
import time
import weakref
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress
from typing import Any

from wordtools import settings
from wordtools.background.worker import Reply, send
from wordtools.errors import Mistake
from wordtools.files import PACKAGE
from wordtools.progress import Stopped, throttled, unwatched

IDLE_SECONDS, LONGEST_IDLE_SECONDS = 1, 300
GRACE_SECONDS = 1.0
KILLED = -9
NO_MEMORY = "This server has too little memory for that."
WAITING = "Waiting for other jobs to finish"


def python_command(code: str) -> list[str]:
    """A command that runs `code` with this very package, installed or not."""
    find_package = f"import sys; sys.path.append({str(PACKAGE.parent)!r})"
    return [sys.executable, "-P", "-c", f"{find_package}; {code}"]


class Run:
    """One call of `work(progress=...)`, and its future result."""

    def __init__(
        self,
        work: Callable[..., Any],
        report: Callable[..., object] = unwatched,
        owner: Any = None,
        unasked: bool = False,
    ) -> None:
        self.work, self.report, self.owner, self.unasked = work, report, owner or self, unasked
        self.gives_way = False
        """Set to end the work at its next report, and to do it again later."""
        self.future: Future[Any] = Future()
        self.stop_reason = ""
        self.kill: Callable[[], None] | None = None

    @property
    def may_go_on(self) -> bool:
        return not (self.stop_reason or self.gives_way)

    def stop(self, reason: str = "The job was cancelled.") -> None:
        """Ask the work to stop at its next report. A process that makes none is killed."""
        self.stop_reason = reason
        if not self.future.cancel() and self.kill:
            later(GRACE_SECONDS, lambda: (kill := self.kill) and kill())


class InThread:
    """Does runs in the pool's own thread."""

    def call(self, run: Run) -> Any:
        report = throttled(run.report)

        def progress(share: float, stage: str, draft: Any = None) -> None:
            if not run.may_go_on:
                raise Stopped
            report(share, stage, draft)

        with suppress(Stopped):
            return run.work(progress=progress)

    def close(self) -> None:
        pass


class InProcess:
    """Does runs in a worker process, where Python code cannot hold up the server's."""

    def __init__(self) -> None:
        self._process: subprocess.Popen[bytes] | None = None

    def call(self, run: Run) -> Any:
        if self._process is None or self._process.poll() is not None:
            self.close()
            self._process = subprocess.Popen(
                python_command("from wordtools.background.worker import main; main()"),
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                env={**os.environ, "OPENBLAS_NUM_THREADS": "1"},
            )
        jobs, replies, run.kill = self._process.stdin, self._process.stdout, self._process.kill
        assert jobs and replies
        try:
            send(jobs, run.work)
            while (reply := pickle.load(replies))[0] is Reply.PROGRESS:
                run.report(*reply[1])
                send(jobs, run.may_go_on)
        except (EOFError, BrokenPipeError):
            if self._process.wait() == KILLED:  # by the system, or else `stop_reason` says why
                raise Mistake(NO_MEMORY) from None
            raise
        except Exception:
            self.close()
            raise
        finally:
            run.kill = None
        if reply[0] is Reply.FAILURE:
            raise reply[1]
        return reply[1]

    def close(self) -> None:
        if self._process:
            with suppress(OSError), self._process:
                self._process.kill()


class Pool:
    """Runs start in their order of arrival, but no owner has more than half of the places.

    Unasked runs go last, and one that is under way gives up its place to a run that needs it.
    """

    def __init__(
        self, place: type[InThread | InProcess], size: int, max_waiting: int, time_limit: float
    ) -> None:
        self._place, self._size, self._max_waiting = place, size, max_waiting
        self._time_limit = time_limit
        self._waiting: list[Run] = []
        self._running: list[Run] = []
        self._changed = threading.Condition()
        self._threads = 0

    def submit(self, run: Run) -> None:
        with self._changed:
            self._waiting = [other for other in self._waiting if not other.future.cancelled()]
            ahead = self._running + self._waiting
            must_wait = len(ahead) >= self._size or not self._has_room_for(run, ahead)
            counted = sum(run.unasked or not other.unasked for other in ahead)
            if admitted := counted < self._size + self._max_waiting:
                self._waiting.append(run)
                self._make_way()
                if must_wait:
                    run.report(None, WAITING)
                if self._threads < min(len(ahead) + 1, self._size):
                    self._threads += 1
                    threading.Thread(target=self._serve, daemon=True).start()
                self._changed.notify_all()
        if not admitted and run.future.set_running_or_notify_cancel():
            run.future.set_exception(Mistake("The server is busy. Try again in a minute."))

    def _make_way(self) -> None:
        self._waiting.sort(key=lambda run: run.unasked)
        staying = [run for run in self._running if not run.gives_way]
        for run in (run for run in self._waiting if not run.unasked):
            unasked = [other for other in staying if other.unasked]
            if not self._has_room_for(run, staying):
                unasked = [other for other in unasked if other.owner is run.owner]
            elif len(staying) < self._size:
                unasked = []
            for other in unasked[-1:]:
                other.gives_way = True
                staying.remove(other)
            staying += [run] if self._has_room_for(run, staying) else []

    def _has_room_for(self, run: Run, others: list[Run]) -> bool:
        return sum(other.owner is run.owner for other in others) < max(self._size // 2, 1)

    def _serve(self) -> None:
        """A worker is slow to start, so it waits for as long as its last visitor stays."""
        place = self._place()
        last_owner: Callable[[], object] = weakref.ref(self)
        while run := self._next_run(last_owner):
            last_owner = weakref.ref(run.owner)
            if run.future.running() or run.future.set_running_or_notify_cancel():
                self._do(run, place)
            else:
                self._release(run)
            del run  # it may hold an upload
        place.close()

    def _next_run(self, last_owner: Callable[[], object]) -> Run | None:
        def first_allowed() -> Run | None:
            return next((r for r in self._waiting if self._has_room_for(r, self._running)), None)

        end = time.monotonic() + LONGEST_IDLE_SECONDS
        with self._changed:
            while not (run := self._changed.wait_for(first_allowed, IDLE_SECONDS)):
                if _has_left(last_owner()) or time.monotonic() > end:
                    self._threads -= 1
                    return None
            self._waiting.remove(run)
            self._running.append(run)
            return run

    def _release(self, run: Run, *, again: bool = False) -> None:
        with self._changed:
            self._running.remove(run)
            if again:
                run.gives_way = False
                self._waiting.append(run)
            self._changed.notify_all()

    def _do(self, run: Run, place: InThread | InProcess) -> None:
        overdue = f"Stopped at this server's limit of {self._time_limit:g} seconds for one job."
        deadline = later(self._time_limit, lambda: run.stop(overdue))
        try:
            result, failure = None if run.stop_reason else place.call(run), None
        except Exception as error:
            result, failure = None, error
        deadline.cancel()
        if run.gives_way and result is None and not (run.stop_reason or failure):
            run.report(None, WAITING)
            self._release(run, again=True)
            return
        self._release(run)
        if run.stop_reason or failure:
            run.future.set_exception(Mistake(run.stop_reason) if run.stop_reason else failure)
        else:
            run.future.set_result(result)


def _has_left(owner: object) -> bool:
    return owner is None or getattr(owner, "has_left", False)


def later(seconds: float, action: Callable[[], object]) -> threading.Timer:
    timer = threading.Timer(seconds, action)
    timer.daemon = True
    timer.start()
    return timer


THREADS = Pool(InThread, size=4, max_waiting=1000, time_limit=settings.JOB_SECONDS)
PROCESSES = Pool(InProcess, settings.WORKERS, max_waiting=40, time_limit=settings.JOB_SECONDS)
