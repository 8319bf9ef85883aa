import asyncio
import socket
from contextlib import closing
from types import SimpleNamespace

import psutil
import pytest
from tornado.websocket import WebSocketClosedError

from wordtools.ui.host.server import _log_unless_visitor_left, _network_addresses


@pytest.mark.parametrize(("error", "logged"), [(WebSocketClosedError(), False), (KeyError(), True)])
def test_a_visitor_leaving_in_mid_message_is_no_error(error, logged, caplog):
    with closing(asyncio.new_event_loop()) as loop:
        _log_unless_visitor_left(loop, {"message": "never retrieved", "exception": error})
    assert ("never retrieved" in caplog.text) == logged


def test_a_phone_is_given_only_addresses_that_it_can_reach(monkeypatch):
    def card(address, family=socket.AF_INET):
        return SimpleNamespace(address=address, family=family)

    cards = {
        "lo": [card("127.0.0.1")],
        "docker0": [card("172.17.0.1")],
        "wlan0": [card("fe80::1", socket.AF_INET6), card("192.168.1.20")],
    }
    monkeypatch.setattr(psutil, "net_if_addrs", lambda: cards)
    assert _network_addresses() == ["192.168.1.20"]
