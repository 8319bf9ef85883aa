"""One pass through every tab in WebKit and in Firefox."""

import re

import pytest

from tests.browser.other_browsers import ENTER, PATIENCE, Firefox, WebKit
from tests.waiting import eventually
from wordtools import WordSolver
from wordtools.files import ASSETS

NOTE_ERRORS = """(window.errors = [], ["error", "unhandledrejection"].forEach((type) =>
  addEventListener(type, (event) => errors.push(String(event.message ?? event.reason)))))"""
# No Safari 16 is to hand, so we look for what came after it and is tempting.
AFTER_SAFARI_16 = re.compile(
    r"light-dark\(\S|checkVisibility|[pP]opover|color-mix|@starting-style|@scope"
    r"|@media[^{]*[<>]|^\s*&|\.groupBy\(|withResolvers|requestIdleCallback|\(\?<[=!]"
    r"|CompressionStream|DecompressionStream|Array\.fromAsync|\.(union|intersection|difference)\("
    r"|(fromBase64|toBase64)\(",
    re.MULTILINE,
)


@pytest.mark.parametrize("kind", [WebKit, Firefox])
def test_every_tab_can_be_played(kind, server, tmp_path):
    with kind.start(tmp_path) as browser:
        browser.open(server.url + "?seed=7")
        browser.evaluate(NOTE_ERRORS)
        browser.see(".anagram-board:not(.waiting)")
        colour = browser.see(".anagram-rack .tile", read="getComputedStyle(it).backgroundColor")
        assert colour.startswith("rgb(")  # a transparent one is rgba
        tiles = browser.see(".anagram-rack", read="it.textContent")
        browser.type(WordSolver(tiles, use_all_letters=True).results.word[0] + ENTER)
        browser.see(".anagram-message", "Yes!")

        browser.click("[role=tab]", "Solver")
        browser.see(".tray input:focus")
        browser.type("langaur")
        browser.see("[data-word=angular]")
        browser.see("h3", "Words per length")  # the chart comes last, and may move the words

        def shows_meaning():
            if not (shown := browser.evaluate("find('.meaning', 'moon').length")):
                browser.click("[data-word=lunar]")
            return shown

        eventually(shows_meaning, "the meaning of LUNAR", PATIENCE)

        browser.click("[role=tab]", "Scrabble")
        browser.click(".segments button", "Board")
        browser.click("[data-square=H8]")
        browser.type("cat")
        browser.see("[data-square=J8][aria-label^='J8 T']")
        browser.click(".tray input")
        browser.type("quizers")
        browser.see(".scrabble-list .pick")

        browser.click("[role=tab]", "Wordle")
        browser.see("[aria-label^='Wordle grid']:focus")
        browser.type("crane" + ENTER + "255")
        browser.see("[aria-label^='E, placed']")
        browser.see("button", "Play it")
        assert [
            error for error in browser.evaluate("errors") if "ResizeObserver" not in error
        ] == []


def test_scripts_and_styles_use_nothing_that_safari_16_lacks():
    files = [path for kind in ("js", "css", "html") for path in ASSETS.rglob(f"*.{kind}")]
    found = {path.name: AFTER_SAFARI_16.search(path.read_text("utf-8")) for path in files}
    assert {name: match[0] for name, match in found.items() if match} == {}
    assert len(files) > 20
