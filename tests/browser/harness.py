"""A real `wordtools` server, and a visitor who notes everything that goes wrong."""

import os
import re
import shutil
import socket
import subprocess
import sys
import time
import urllib.request
from contextlib import contextmanager
from functools import partial
from urllib.parse import urljoin, urlsplit

from axe_playwright_python.base import AXE_SCRIPT

from tests.reference import unavailable

PHONE = {"viewport": {"width": 390, "height": 800}, "has_touch": True, "is_mobile": True}
DESKTOP = {"viewport": {"width": 1280, "height": 900}}
MARKUP = "<img src=x onerror=window.hacked=1><script>window.hacked=1</script>"

# The headless build opens a page with a third less CPU.
CHROMIUMS = ("chromium-headless-shell", "chromium", "chromium-browser")
# An emulated GPU and the optimising compilers cost a short-lived page more than they save.
FRUGAL = ["--disable-gpu", "--disable-software-rasterizer", "--js-flags=--no-maglev --no-turbofan"]
EMPTY_PAGE = "liveness"
# Playwright's methods whose effect would outlast a test, such as `add_init_script` and `route`.
LASTING_CHANGE = re.compile(
    r"(add|clear|emulate|expose|grant|new|set)_|route|on$|once$"
    r"|install|pause_at|fast_forward|run_for"  # the clock's
)

IS_ANSWERED = """() => {
  const {state, asked, answered} = window.wordtoolsLine ?? {}
  return state !== "up" || answered === asked
}"""
# A page that hears of the network tries its server at once, where it might wait for seconds.
HAS_RELOADED = """() => {
  if (window.isOld && !window.wasTold) window.wasTold = dispatchEvent(new Event("online"))
  return !window.isOld
}"""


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

    def restart(self, *pages):
        """Stop and start, and wait until each of `pages` has loaded itself again."""
        for page in pages:
            wait_until_saved(page)
            page.evaluate("window.isOld = true")
        self.stop()
        self.start()
        for page in pages:
            page.wait_for_function(HAS_RELOADED, polling=50, timeout=120_000)

    def log(self):
        return self.log_path.read_text()

    __enter__ = start

    def __exit__(self, *_):
        self.stop()


class Visitor:
    def __init__(self, browser, *, expect_errors=False, **options):
        """`expect_errors` is for tests that stop the server. Other options are Playwright's."""
        self.context = browser.new_context(**{**DESKTOP, "service_workers": "block", **options})
        self.context.set_default_timeout(60_000)
        self.faults = []
        self.context.on("request", self._note_request)
        if not expect_errors:
            self.context.on("console", self._note_message)
            self.context.on("weberror", lambda error: self.faults.append(str(error.error)))
        self.page = self.context.new_page()
        self._devtools = self.context.new_cdp_session(self.page)
        self._altered = False
        self.page.reload = partial(self._reload, self.page.reload)
        for owner in self.context, self.page, self.page.clock:
            for name in filter(LASTING_CHANGE.match, dir(owner)):
                setattr(owner, name, partial(self._alter, getattr(owner, name)))

    def _reload(self, reload, **options):
        """As a hand does: on its way to the button, the page is answered and writes its address."""
        self.page.wait_for_function(IS_ANSWERED, polling=20)
        self.page.evaluate("dispatchEvent(new Event('blur'))")
        return reload(**options)

    def _alter(self, method, *arguments, **options):
        self._altered = True
        return method(*arguments, **options)

    def _note_request(self, request):
        address = urlsplit(request.url)
        if address.scheme.startswith("http") and address.hostname not in ("127.0.0.1", "localhost"):
            self.faults.append(f"outside request: {request.url}")

    def _note_message(self, message):
        # The empty page has no icon, so a full Chromium looks for one.
        if message.type == "error" and not message.location["url"].endswith("/favicon.ico"):
            self.faults.append(message.text)

    def open(self, url, before=None):
        """`before(page)` runs first, on an empty page of the same site, to fill its storage."""
        if before:
            self.page.goto(urljoin(url, EMPTY_PAGE))
            before(self.page)
        self.page.goto(url)
        self.page.locator(".frame").first.wait_for()
        return self.page

    @property
    def is_reusable(self):
        return not self._altered and self.context.pages == [self.page]

    def forget(self, site):
        """Leave the site and drop all that it stored. Only its compiled scripts remain."""
        self.page.goto(urljoin(site, EMPTY_PAGE))
        self.page.evaluate("sessionStorage.clear()")
        everything = {"origin": site.rstrip("/"), "storageTypes": "all"}
        self._devtools.send("Storage.clearDataForOrigin", everything)
        self._devtools.send("Page.resetNavigationHistory")
        self.page.mouse.move(0, 0)


class Visitors:
    """Lends visitors of one site, and takes them back with their storage emptied.

    Chromium keeps compiled scripts only within a tab, and compiling Bokeh's and Panel's is half
    the cost of opening the page.
    """

    MOST_IDLE = 5

    def __init__(self, browser, site):
        self._browser, self._site = browser, site
        self._idle = []

    @contextmanager
    def lend(self, url, **options):
        kind = {**DESKTOP, **options} if url.startswith(self._site) else None
        visitor = self._take_idle(kind) or Visitor(self._browser, **options)
        try:
            yield visitor
        finally:
            self._take_back(kind, visitor)

    def _take_back(self, kind, visitor):
        faults = visitor.faults.copy()
        if kind and visitor.is_reusable and not faults:
            visitor.forget(self._site)
            visitor.faults.clear()
            self._idle.append((kind, visitor))
            if len(self._idle) > self.MOST_IDLE:
                self._idle.pop(0)[1].context.close()
        else:
            visitor.context.close()
        assert faults == [], faults

    def _take_idle(self, kind):
        for entry in reversed(self._idle):
            if entry[0] == kind:
                self._idle.remove(entry)
                return entry[1]
        return None


def launch(playwright):
    chromium = next(filter(None, map(shutil.which, CHROMIUMS)), None)
    if not chromium:
        unavailable("there is no chromium on PATH")
    return playwright.chromium.launch(executable_path=chromium, args=FRUGAL)


# Each rule has one impact, so the milder ones need not run. Only short lines leave the page,
# because Playwright is slow to copy axe's whole report.
SERIOUS_FAULTS = """async () => {
  const mild = axe._audit.rules.filter(({impact}) => ["minor", "moderate"].includes(impact))
  const rules = Object.fromEntries(mild.map(({id}) => [id, {enabled: false}]))
  const {violations} = await axe.run({rules, resultTypes: ["violations"], selectors: false})
  return violations.flatMap(({id, nodes}) => nodes.map(({html}) => `${id}: ${html.slice(0, 160)}`))
}"""


def serious_faults(page):
    """What axe-core finds serious or critical, as readable lines."""
    if not page.evaluate("'axe' in window"):
        page.evaluate(f"() => {{ {AXE_SCRIPT} }}")
    return page.evaluate(SERIOUS_FAULTS)


def overflows(page):
    return page.evaluate(
        "document.documentElement.scrollWidth > document.documentElement.clientWidth"
    )


def wait_until_saved(page):
    """Until the server has answered, and the browser's store has finished every write."""
    page.wait_for_function(IS_ANSWERED, polling=20)
    page.evaluate("wordtools.store.everything()")
