"""Building pages in turn, so that a class which arrives together does not freeze everyone else."""

import asyncio
import time
from typing import Any

from bokeh.application.handlers import Handler

PAUSE_SECONDS = 0.004
MOST_PAUSES = 10


class TakeTurns(Handler):
    """Bokeh awaits this just before it builds a page. It lets other visitors' keys go first."""

    def __init__(self) -> None:
        super().__init__()
        self._turn = asyncio.Lock()

    def modify_document(self, document: Any) -> None:
        pass

    async def on_session_created(self, session_context: Any) -> None:
        async with self._turn:
            for _ in range(MOST_PAUSES):
                before = time.thread_time()
                await asyncio.sleep(PAUSE_SECONDS)
                if time.thread_time() - before < PAUSE_SECONDS / 4:  # the loop had nothing to do
                    break
