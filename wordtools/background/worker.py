"""A worker process: it reads pickled jobs from its input and writes replies to its output.

Each progress report waits for the parent's word to go on. That is how a job is stopped, and how
a worker learns that its parent has gone.
"""

import os
import pickle
import signal
import sys
import traceback
from contextlib import suppress
from enum import Enum, auto
from pathlib import Path
from typing import IO, Any

from wordtools.errors import InputError, Mistake
from wordtools.progress import Stopped, throttled

LOWEST_PRIORITY = 19


class Reply(Enum):
    PROGRESS = auto()
    RESULT = auto()
    FAILURE = auto()


def send(pipe: IO[bytes], message: Any) -> None:
    pickle.dump(message, pipe, pickle.HIGHEST_PROTOCOL)
    pipe.flush()


def run_next_job(jobs: IO[bytes], replies: IO[bytes]) -> None:
    work = pickle.load(jobs)

    def report(*news: Any) -> None:
        send(replies, (Reply.PROGRESS, news))
        if not pickle.load(jobs):
            raise Stopped

    try:
        reply = Reply.RESULT, work(progress=throttled(report))
    except Stopped:
        reply = Reply.RESULT, None
    except (InputError, Mistake) as error:
        reply = Reply.FAILURE, error
    except Exception:
        reply = Reply.FAILURE, RuntimeError(traceback.format_exc())
    send(replies, reply)


def main() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is for the server, which then ends us
    if hasattr(os, "nice"):
        os.nice(LOWEST_PRIORITY)
    with suppress(OSError):  # when memory runs out, Linux is to end a worker and not the server
        Path("/proc/self/oom_score_adj").write_text("1000")
    replies = os.fdopen(os.dup(sys.stdout.fileno()), "wb")
    os.dup2(sys.stderr.fileno(), sys.stdout.fileno())  # a stray print must not reach the pipe
    try:
        while True:
            run_next_job(sys.stdin.buffer, replies)
    except (EOFError, OSError):
        os._exit(0)
