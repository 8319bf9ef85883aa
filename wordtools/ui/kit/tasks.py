"""Bringing the outcome of background work back to the visitor's page."""

import asyncio
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from functools import partial
from typing import Any

import panel as pn
from panel.io.state import set_curdoc

Callback = Callable[[], None]

page_is_acting: ContextVar[bool] = ContextVar("page_is_acting", default=False)


@contextmanager
def acting() -> Iterator[None]:
    """Marks changes as the page's own, and sends the updates that they cause as one.

    A model that a program lent to `wordtools.view` answers only these in the background.
    """
    token = page_is_acting.set(True)
    try:
        with pn.io.hold():
            yield
    finally:
        page_is_acting.reset(token)


def scheduler() -> Callable[[Callback], object]:
    """A function that any thread can give a callback, to have it run on this page's event loop."""
    document = pn.state.curdoc
    if document is not None and document.session_context:
        # By way of the loop: a callback added from a thread during a hold can be lost.
        loop = document.session_context.server_context.application_context.io_loop
        return partial(loop.add_callback, _on_next_tick, document)
    with suppress(RuntimeError):
        call_soon = asyncio.get_running_loop().call_soon_threadsafe  # a notebook
        return lambda callback: call_soon(_act, callback)
    return _act


def _act(callback: Callback) -> None:
    with acting():
        callback()


def _on_next_tick(document: Any, callback: Callback) -> None:
    def in_document() -> None:
        with set_curdoc(document):
            pn.state.onload(partial(_act, callback))  # in another app, earlier updates are lost

    if document.session_context:  # else the visitor has left
        document.add_next_tick_callback(in_document)
