"""The clock of a timed round."""

import time


class Clock:
    """Counts down, but only while it runs: nobody should lose a round that they cannot see."""

    def __init__(self, seconds: float) -> None:
        self._seconds = seconds
        self._since: float | None = time.time()

    @property
    def seconds_left(self) -> float:
        spent = 0 if self._since is None else time.time() - self._since
        return max(self._seconds - spent, 0)

    def set_running(self, running: bool) -> None:
        self._seconds = self.seconds_left
        self._since = time.time() if running else None
