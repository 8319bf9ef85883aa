import asyncio
from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace

import pytest
from bokeh.document import Document
from panel.io import document as panel_io

from wordtools.ui.host import panel_patches


class Connection:
    """Records what is sent. Each write lasts until the test ends it."""

    def __init__(self):
        self._socket, self.sent, self.writes = self, [], []
        self.protocol = SimpleNamespace(create=lambda _, events: events[0])

    def write(self, msg):
        self.sent.append(msg)
        self.writes.append(asyncio.get_running_loop().create_future())
        return self.writes[-1:]


async def queue_an_update_as_a_write_ends():
    document, connection = Document(), Connection()
    panel_io.schedule_write_events(document, [connection], ["first"])
    await asyncio.sleep(0)
    connection.writes[0].set_result(None)
    panel_io.schedule_write_events(document, [connection], ["last"])
    for _ in range(10):
        await asyncio.sleep(0)
    return connection.sent


@pytest.fixture(autouse=True)
def unmended_panel(monkeypatch):
    monkeypatch.setattr(panel_io, "_dispatch_msgs", panel_patches._send_queued)
    monkeypatch.setitem(panel_io.extra_socket_handlers, Connection, Connection.write)


def sent_updates():
    # Playwright keeps an event loop running in the main thread.
    with ThreadPoolExecutor(1) as thread:
        return thread.submit(asyncio.run, queue_an_update_as_a_write_ends()).result()


def test_the_last_update_reaches_the_page(monkeypatch):
    monkeypatch.setattr(panel_io, "_dispatch_msgs", panel_patches._send_all_queued)
    assert sent_updates() == ["first", "last"]


def test_panel_still_needs_the_mend():
    assert sent_updates() == ["first"]
