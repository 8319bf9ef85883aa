"""How long an analysis may go on, and its reports while it does."""

import time
from collections.abc import Callable

from wordtools.progress import Progress

SECONDS_BETWEEN_DRAFTS = 0.5
Clock = Callable[[], float]


class TimeUp(Exception):
    """Caught where the best so far can be returned."""


class Budget:
    def __init__(self, seconds: float, clock: Clock, progress: Progress) -> None:
        self.seconds, self._clock, self._progress = seconds, clock, progress
        self._start, self._last_draft = clock(), time.monotonic()
        self.stage = ""
        self.draft: Callable[[], object] | None = None
        """Makes the answer so far. Until there is one, time cannot run out."""

    def renew(self, seconds: float) -> None:
        """Start again, with so much time."""
        self.seconds, self._start = seconds, self._clock()

    @property
    def share(self) -> float:
        """How much is spent, from 0 to 1."""
        spent = self._clock() - self._start
        return spent / self.seconds if spent < self.seconds else 1.0

    def check(self) -> None:
        """Report, which may raise `Stopped`, and raise `TimeUp` if it is."""
        share, draft = self.share, None
        if self.draft and share >= 1:
            raise TimeUp
        if self.draft and time.monotonic() - self._last_draft >= SECONDS_BETWEEN_DRAFTS:
            draft, self._last_draft = self.draft(), time.monotonic()
        self._progress(share, self.stage, draft)
