"""A bounded pool of worker processes, shared by all visitors.

Threads would not do: Python code in one holds the interpreter's lock and slows every keystroke.
The standard process pool can neither report progress nor stop a job that has begun.
"""

import os
import pickle
import queue
import subprocess
import sys
import threading
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress
from typing import Any

from wordtools import settings
from wordtools.background.worker import Reply, send
from wordtools.errors import Mistake
from wordtools.files import PACKAGE
from wordtools.progress import Progress, unwatched

MAX_WAITING = 40
IDLE_SECONDS = 60
GRACE_SECONDS = 1.0


def python_command(code: str) -> list[str]:
    """A command that runs `code` with this very package, installed or not."""
    find_package = f"import sys; sys.path.append({str(PACKAGE.parent)!r})"
    return [sys.executable, "-P", "-c", f"{find_package}; {code}"]


class Job:
    """A call of `work(progress=...)` in a worker, and its future result."""

    def __init__(self, work: Callable[..., Any], progress: Progress = unwatched) -> None:
        self.work = work
        self.progress = progress
        self.future: Future[Any] = Future()
        self.stop_reason = ""
        self.process: subprocess.Popen[bytes] | None = None
        self.lock = threading.Lock()

    def stop(self, reason: str = "The job was cancelled.") -> None:
        """Ask the job to stop at its next progress report, and kill it if none comes."""
        self.stop_reason = reason
        if not self.future.cancel() and not self.future.done():
            _later(GRACE_SECONDS, self._kill)

    def _kill(self) -> None:
        with self.lock:
            if self.process:
                self.process.kill()

    def run_in(self, process: subprocess.Popen[bytes]) -> tuple[Reply, Any]:
        assert process.stdin and process.stdout
        self.process = process
        try:
            send(process.stdin, self.work)
            while (reply := pickle.load(process.stdout))[0] is Reply.PROGRESS:
                self.progress(*reply[1])
                send(process.stdin, not self.stop_reason)
            return reply
        finally:
            with self.lock:
                self.process = None


class Pool:
    def __init__(self, size: int, time_limit: float) -> None:
        self.time_limit = time_limit
        self._size = size
        self._jobs: queue.SimpleQueue[Job] = queue.SimpleQueue()
        self._unfinished: set[Job] = set()
        self._lock = threading.Lock()
        self._threads = 0

    def submit(self, job: Job) -> None:
        if job.future.cancelled():
            return
        with self._lock:
            ahead = len(self._unfinished)
            if ahead >= self._size + MAX_WAITING:
                job.future.set_exception(Mistake("The server is busy. Try again in a minute."))
                return
            self._unfinished.add(job)
            job.future.add_done_callback(lambda _: self._unfinished.discard(job))
            self._jobs.put(job)
            if self._threads < min(ahead + 1, self._size):
                self._threads += 1
                threading.Thread(target=self._serve, daemon=True).start()
        if ahead >= self._size:
            job.progress(0.0, "Waiting for other jobs to finish")

    def _serve(self) -> None:
        """Feed one process with jobs, and end it when idle to give its memory back."""
        process = None
        while job := self._next_job():
            if job.future.set_running_or_notify_cancel():
                if process is None or process.poll() is not None:
                    _end(process)
                    process = _start()
                self._run(job, process)
            del job  # it may hold an upload
        _end(process)

    def _next_job(self) -> Job | None:
        while True:
            with suppress(queue.Empty):
                return self._jobs.get(timeout=IDLE_SECONDS)
            with self._lock:
                if self._jobs.empty():
                    self._threads -= 1
                    return None

    def _run(self, job: Job, process: subprocess.Popen[bytes]) -> None:
        overdue = f"Stopped at this server's limit of {self.time_limit:g} seconds for one job."
        deadline = _later(self.time_limit, lambda: job.stop(overdue))
        try:
            kind, outcome = job.run_in(process)
        except Exception as error:
            _end(process)
            kind, outcome = Reply.FAILURE, error
        deadline.cancel()
        if job.stop_reason:
            job.future.set_exception(Mistake(job.stop_reason))
        elif kind is Reply.FAILURE:
            job.future.set_exception(outcome)
        else:
            job.future.set_result(outcome)


def _start() -> subprocess.Popen[bytes]:
    return subprocess.Popen(
        python_command("from wordtools.background.worker import main; main()"),
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        env={**os.environ, "OPENBLAS_NUM_THREADS": "1"},
    )


def _end(process: subprocess.Popen[bytes] | None) -> None:
    if process:
        with suppress(OSError), process:
            process.kill()


def _later(seconds: float, action: Callable[[], None]) -> threading.Timer:
    timer = threading.Timer(seconds, action)
    timer.daemon = True
    timer.start()
    return timer


POOL = Pool(settings.WORKERS, settings.JOB_SECONDS)
