import time

import pytest


@pytest.fixture
def clock(monkeypatch):
    """Call it with some seconds to move time on."""
    now = [1_800_000_000.0]
    monkeypatch.setattr(time, "time", lambda: now[0])

    def advance(seconds):
        now[0] += seconds

    return advance
