"""A mend for Panel, which can leave a page's last update unsent.

While a socket is busy, Panel queues updates. One that is queued during the writing of earlier ones
is overlooked when that writing ends, and waits until some later update takes it along.
"""

from bokeh.document import Document
from panel.io import document as panel_io

_send_queued = panel_io._dispatch_msgs


async def _send_all_queued(document: Document) -> None:
    await _send_queued(document)
    while document in panel_io._WRITE_MSGS and document not in panel_io._WRITE_BLOCK:
        panel_io._WRITE_BLOCK[document] = True
        await _send_queued(document)


def send_stranded_updates() -> None:
    panel_io._dispatch_msgs = _send_all_queued
