from contextlib import ExitStack

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.harness import Server, Visitors, launch

expect.set_options(timeout=30_000)


@pytest.fixture(scope="package")  # Playwright keeps an event loop running, which other tests mind
def browser():
    with sync_playwright() as playwright:
        yield launch(playwright)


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


@pytest.fixture(scope="package")
def visitors(browser, server):
    return Visitors(browser, server.url)


@pytest.fixture
def visit(visitors, server, serve):  # a page that outlived its server would log errors
    """Opens `visit("?tab=solver")` as a new visitor, and returns the Playwright page.

    The test fails on a console error, an outside request or a traceback in the server's log.
    """
    log_before = server.log()
    with ExitStack() as visits:

        def open_page(query="", *, url=None, before=None, **options):
            address = (url or server.url) + query
            return visits.enter_context(visitors.lend(address, **options)).open(address, before)

        yield open_page
    assert "Traceback" not in server.log().removeprefix(log_before)
