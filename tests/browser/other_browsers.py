"""Debian's WebKit and Firefox, which Playwright cannot drive, through their own protocols."""

import json
import os
import shutil
import signal
import subprocess
from contextlib import contextmanager

import requests
import websocket

from tests.browser.harness import free_port
from tests.reference import unavailable
from tests.waiting import eventually

ENTER = "\ue007"
PATIENCE = 120
# The visible elements that match a selector and hold a text, inside all shadow roots.
FIND = """const within = (root) => [...root.querySelectorAll("*")].flatMap((node) =>
  node.shadowRoot ? [node, ...within(node.shadowRoot)] : [node])
const find = (selector, text) => within(document).filter((node) => node.matches(selector)
  && node.textContent.includes(text) && node.getClientRects().length
  && getComputedStyle(node).visibility === "visible");"""


@contextmanager
def running(program, *arguments, before=(), **env):
    for needed in program, *before[:1]:
        if not shutil.which(needed):
            unavailable(f"there is no {needed} on PATH")
    command = [*before, program, *arguments]
    process = subprocess.Popen(command, env=os.environ | env, start_new_session=True)
    try:
        yield
    finally:
        os.killpg(process.pid, signal.SIGTERM)
        process.wait()


class Browser:
    """A subclass gives `open`, `_evaluate` and `_perform`."""

    def evaluate(self, expression):
        wrapped = f"(() => {{ {FIND} return JSON.stringify(({expression}) ?? null) }})()"
        return json.loads(self._evaluate(wrapped))

    def see(self, selector, text="", read="true"):
        """Wait for an element, and return the expression `read` of it, where it is `it`."""
        found = f"find({json.dumps(selector)}, {json.dumps(text)})"
        expression = f"{found}.slice(0, 1).map((it) => {read})"
        return eventually(lambda: self.evaluate(expression), f"{selector} {text}", PATIENCE)[0]

    def click(self, selector, text=""):
        read = "(it.scrollIntoView({block: 'center'}), it.getBoundingClientRect())"
        box = self.see(selector, text, read)
        x, y = int(box["x"] + box["width"] / 2), int(box["y"] + box["height"] / 2)
        presses = [{"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp")]
        moves = [{"type": "pointerMove", "x": x, "y": y}, *presses]
        self._perform({"type": "pointer", "id": "mouse", "actions": moves})

    def type(self, text):
        keys = [{"type": kind, "value": key} for key in text for kind in ("keyDown", "keyUp")]
        self._perform({"type": "key", "id": "keys", "actions": keys})


class WebKit(Browser):
    """Classic WebDriver, on a virtual screen."""

    @classmethod
    @contextmanager
    def start(cls, home):
        port, screen = free_port(), ("xvfb-run", "-a", "-s", "-screen 0 1280x1024x24")
        env = {"HOME": str(home), "WEBKIT_DISABLE_COMPOSITING_MODE": "1", "NO_AT_BRIDGE": "1"}
        with running("WebKitWebDriver", f"--port={port}", before=screen, **env):
            yield cls(f"http://127.0.0.1:{port}")

    def __init__(self, url):
        eventually(lambda: requests.get(f"{url}/status", timeout=5).ok, "WebKit's driver", PATIENCE)
        self._url = f"{url}/session"
        self._url += "/" + self._call("", capabilities={})["sessionId"]

    def _call(self, path, **body):
        reply = requests.post(self._url + path, json=body, timeout=PATIENCE)
        assert reply.ok, reply.text
        return reply.json()["value"]

    def open(self, url):
        self._call("/url", url=url)

    def _evaluate(self, expression):
        return self._call("/execute/sync", script=f"return {expression}", args=[])

    def _perform(self, actions):
        self._call("/actions", actions=[actions])


class Firefox(Browser):
    """WebDriver BiDi, which Firefox speaks without a driver."""

    @classmethod
    @contextmanager
    def start(cls, home):
        port = free_port()
        options = "--headless", "--profile", str(home), f"--remote-debugging-port={port}"
        with running("firefox-esr", *options, HOME=str(home)):
            yield cls(f"ws://127.0.0.1:{port}/session")

    def __init__(self, url):
        self._socket = eventually(
            lambda: websocket.create_connection(url, PATIENCE, suppress_origin=True),
            "Firefox",
            PATIENCE,
        )
        self._call("session.new", capabilities={})
        self._tab = {"context": self._call("browsingContext.create", type="tab")["context"]}

    def _call(self, method, **params):
        self._socket.send(json.dumps({"id": 1, "method": method, "params": params}))
        reply = json.loads(self._socket.recv())
        assert reply["type"] == "success", reply
        return reply["result"]

    def open(self, url):
        self._call("browsingContext.navigate", url=url, wait="complete", **self._tab)

    def _evaluate(self, expression):
        options = {"expression": expression, "target": self._tab, "awaitPromise": False}
        return self._call("script.evaluate", **options)["result"]["value"]

    def _perform(self, actions):
        self._call("input.performActions", actions=[actions], **self._tab)
