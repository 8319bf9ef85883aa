"""How long work says where it is, and how it is stopped."""

import time
from collections.abc import Callable
from typing import Any, Protocol

SECONDS_BETWEEN_REPORTS = 0.1


class Progress(Protocol):
    def __call__(self, share: float, stage: str, draft: Any = None, /) -> None:
        """Call often, with the share done (0 to 1), a few words, and perhaps the best so far.

        It raises `Stopped` once the work is no longer wanted.
        """


class Stopped(BaseException):
    """Not an `Exception`, so that a job's own handlers let it through."""


def unwatched(share: float, stage: str, draft: Any = None) -> None:
    """The `Progress` of work that nobody is watching."""


def throttled(report: Callable[[float, str, Any], object]) -> Progress:
    """Pass on ten reports a second at most, but every one that has a draft."""
    last_report = 0.0

    def progress(share: float, stage: str, draft: Any = None) -> None:
        nonlocal last_report
        if draft is not None or time.monotonic() - last_report >= SECONDS_BETWEEN_REPORTS:
            report(share, stage, draft)
            last_report = time.monotonic()

    return progress
