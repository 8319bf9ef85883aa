import shutil
from contextlib import ExitStack

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.harness import Server, Visitor
from tests.reference import unavailable

# The headless build opens a page with a third less CPU.
CHROMIUMS = ("chromium-headless-shell", "chromium", "chromium-browser")

expect.set_options(timeout=30_000)


@pytest.fixture(scope="module")  # Playwright keeps an event loop running, which other tests mind
def browser():
    chromium = next(filter(None, map(shutil.which, CHROMIUMS)), None)
    if not chromium:
        unavailable("there is no chromium on PATH")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium)


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("server") / "log") as running:
        yield running


@pytest.fixture
def serve(tmp_path):
    """Starts a server of the test's own, in `tmp_path`. It takes the arguments of `Server`."""
    log = tmp_path / "log"
    log.touch()
    with ExitStack() as servers:
        yield lambda *arguments, **options: servers.enter_context(
            Server(log, *arguments, **options)
        )
    assert "Traceback" not in log.read_text()


@pytest.fixture
def visit(browser, server, serve):  # a page that outlived its server would log errors
    """Opens `visit("?tab=solver")` as a new visitor, and returns the Playwright page.

    The test fails on a console error, an outside request or a traceback in the server's log.
    """
    visitors = []
    log_before = server.log()

    def open_page(query="", *, url=None, **options):
        visitors.append(Visitor(browser, **options))
        return visitors[-1].open((url or server.url) + query)

    yield open_page
    for visitor in visitors:
        visitor.context.close()
    assert [fault for visitor in visitors for fault in visitor.faults] == []
    assert "Traceback" not in server.log().removeprefix(log_before)
