"""Waiting for what another thread, process or browser does in its own time."""

import time


def eventually(attempt, what, seconds):
    """The first true result of `attempt`. A connection that is not yet open counts as false."""
    deadline, failure = time.monotonic() + seconds, None
    while time.monotonic() < deadline:
        try:
            if result := attempt():
                return result
        except OSError as error:
            failure = error
        time.sleep(0.25)
    raise AssertionError(f"never found {what}") from failure
