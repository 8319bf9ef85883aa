"""A job's progress as one line of a terminal, which is wiped at the end."""

import sys
import time
from concurrent.futures import wait
from typing import Any

from wordtools.background.task import COMPILING, Job
from wordtools.progress import throttled, unwatched

QUIET_SECONDS = 0.4
BAR = 20


def shown_job(job: Job) -> Any:
    if not sys.stderr.isatty():
        return job.work(progress=unwatched)
    start, shown = time.monotonic(), ""

    def draw(line: str) -> None:
        nonlocal shown
        print(f"\r{line.ljust(len(shown))}\r", end="", file=sys.stderr, flush=True)
        shown = line

    def report(share: float, stage: str, draft: object = None) -> None:
        if time.monotonic() - start > QUIET_SECONDS:
            draw(f"[{'#' * round(share * BAR):<{BAR}}] {stage or job.stage}"[:79])

    try:
        if job.needs:
            from wordtools.background import warming  # most commands need no kernel

            while (share := warming.share_compiled(job.needs)) is not None:
                report(share, COMPILING)
                if wait([warming.ready(job.needs)], timeout=0.5).done:
                    break
        return job.work(progress=throttled(report))
    finally:
        if shown:
            draw("")
