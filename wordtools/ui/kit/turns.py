"""Building pages and charts in turn, so that a class which acts together freezes nobody."""

import asyncio
import time
from collections.abc import Callable
from functools import cache
from typing import Any

import panel as pn
from bokeh.application.handlers import Handler

from wordtools.ui.kit.tasks import scheduler

PAUSE_SECONDS = 0.004
MOST_PAUSES = 10


@cache
def _queue(loop: asyncio.AbstractEventLoop) -> asyncio.Lock:
    return asyncio.Lock()


async def _wait_for_a_turn() -> None:
    """It lets those who came earlier go first, and then other visitors' keys."""
    async with _queue(asyncio.get_running_loop()):
        for _ in range(MOST_PAUSES):
            before = time.thread_time()
            await asyncio.sleep(PAUSE_SECONDS)
            if time.thread_time() - before < PAUSE_SECONDS / 4:  # the loop had nothing to do
                break


def in_turn(build: Callable[[], None]) -> None:
    """Have a served page call `build` when its turn comes. Its keys are answered meanwhile."""
    on_page = scheduler()

    async def wait() -> None:
        await _wait_for_a_turn()
        on_page(build)

    pn.state.curdoc.session_context.server_context.application_context.io_loop.add_callback(wait)


class TakeTurns(Handler):
    """Bokeh awaits this just before it builds a page."""

    def modify_document(self, document: Any) -> None:
        pass

    async def on_session_created(self, session_context: Any) -> None:
        await _wait_for_a_turn()
