"""A real `wordtools` server, and a visitor who notes everything that goes wrong."""

import os
import socket
import subprocess
import sys
import time
import urllib.request
from urllib.parse import urlsplit

from axe_playwright_python.sync_playwright import Axe

PHONE = {"viewport": {"width": 390, "height": 800}, "has_touch": True, "is_mobile": True}
DESKTOP = {"viewport": {"width": 1280, "height": 900}}
MARKUP = "<img src=x onerror=window.hacked=1><script>window.hacked=1</script>"


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


def wait_for(url, process, seconds=120):
    deadline = time.monotonic() + seconds
    while process.poll() is None and time.monotonic() < deadline:
        try:
            return urllib.request.urlopen(url, timeout=5).close()
        except OSError:
            time.sleep(0.1)
    raise AssertionError(f"nothing answered at {url}")


class Server:
    def __init__(self, log_path, *arguments, port=None, command=None, env=None, prefix=""):
        self.port = port or free_port()
        self.url = f"http://127.0.0.1:{self.port}{prefix}/"
        self.log_path = log_path
        self.command = [
            *(command or [sys.executable, "-m", "wordtools", "--no-browser"]),
            *("--port", str(self.port), *arguments),
        ]
        self.env = {**os.environ, **(env or {})}

    def start(self):
        with self.log_path.open("a") as log:
            self.process = subprocess.Popen(
                self.command, stdout=log, stderr=log, env=self.env, cwd=self.log_path.parent
            )
        wait_for(f"{self.url}liveness", self.process)
        return self

    def stop(self):
        self.process.terminate()
        return self.process.wait(30)

    def log(self):
        return self.log_path.read_text()

    __enter__ = start

    def __exit__(self, *_):
        self.stop()


class Visitor:
    def __init__(self, browser, *, expect_errors=False, **options):
        """`expect_errors` is for tests that stop the server. Other options are Playwright's."""
        self.context = browser.new_context(**{**DESKTOP, **options})
        self.context.set_default_timeout(60_000)
        self.faults = []
        self.context.on("request", self._note_request)
        if not expect_errors:
            self.context.on("console", lambda m: m.type == "error" and self.faults.append(m.text))
            self.context.on("weberror", lambda error: self.faults.append(str(error.error)))

    def _note_request(self, request):
        address = urlsplit(request.url)
        if address.scheme.startswith("http") and address.hostname not in ("127.0.0.1", "localhost"):
            self.faults.append(f"outside request: {request.url}")

    def open(self, url):
        page = self.context.new_page()
        page.goto(url)
        page.locator(".frame").first.wait_for()
        return page


def serious_faults(page):
    """What axe-core finds serious or critical, as readable lines."""
    violations = Axe().run(page).response["violations"]
    return [
        f"{violation['id']}: {node['html'][:160]}"
        for violation in violations
        if violation["impact"] in ("serious", "critical")
        for node in violation["nodes"]
    ]


def overflows(page):
    return page.evaluate(
        "document.documentElement.scrollWidth > document.documentElement.clientWidth"
    )
