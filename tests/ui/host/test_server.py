import asyncio
from contextlib import closing

import pytest
from tornado.websocket import WebSocketClosedError

from wordtools.ui.host.server import _log_unless_visitor_left


@pytest.mark.parametrize(("error", "logged"), [(WebSocketClosedError(), False), (KeyError(), True)])
def test_a_visitor_leaving_in_mid_message_is_no_error(error, logged, caplog):
    with closing(asyncio.new_event_loop()) as loop:
        _log_unless_visitor_left(loop, {"message": "never retrieved", "exception": error})
    assert ("never retrieved" in caplog.text) == logged
