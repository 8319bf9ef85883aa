"""On a phone, every tool shows its input and its top answer without scrolling."""

from urllib.parse import quote

import pytest
from playwright.sync_api import expect

from tests.browser.harness import PHONE, overflows
from wordtools.registry import DECLARATIONS, TABS
from wordtools.scrabble.records import cgp
from wordtools.scrabble.records.samples import sample_position

SCREEN = {**PHONE, "viewport": {"width": 390, "height": 664}}
ABOVE_THE_KEYBOARD = {"width": 390, "height": 350}
FIELD, HERO = ".field input", ".solver-hero .tiles"
GAME = quote(">ann: AEINRST 8G SAT +6 6\n>bo: ACHQUVW I6 HA. +7 7")
# By tab and tool: an address that fills it in, its input, and its answers.
TOOLS = {
    "solver": {
        "words": ("letters=langaur&pattern=?ung", FIELD, HERO),
        "bee": ("bee=eaclnow&center=e", FIELD, HERO),
        "phrases": ("phrase=dormitory", FIELD, HERO),
        "grid": ("tiles=pers+latg+sine+ters", FIELD, HERO),
        "boxed": ("sides=rme+wcl+tgk+api", FIELD, HERO),
    },
    "scrabble": {
        "rack": ("rack=PYTHONS", FIELD, "[data-word=pythons], [data-word=typhons]"),
        "board": (
            f"cgp={quote(cgp.write(sample_position()))}",
            FIELD,
            ".scrabble-headline .primary",
        ),
        "play": ("", ".scrabble-controls", "[role=grid]"),
        "review": (f"gcg={GAME}", "[aria-expanded]", ".scrabble-lessons li"),
    },
    "wordle": {
        "assistant": ("grid=crane.BYBBG", ".wordle-grid", ".wordle-best", ".words > *"),
        "boards": ("", ".wordle-grid", ".wordle-best"),
        "play": ("", ".wordle-keys", ".wordle-grid"),
        "review": ("guesses=crane,moist", FIELD, ".wordle-answer"),
        "frequency": ("", "select", ".wordle-tops .tiles"),
    },
}


def expect_in_view(page, selectors):
    for selector in selectors:
        first = page.locator(selector).locator("visible=true").first
        expect(first).to_be_in_viewport(ratio=0.99, timeout=30_000)


def tools_of(tab):
    return {t.title.lower(): t.title for t in DECLARATIONS if t.tab == tab and t.title}


def test_no_tool_is_left_out():
    assert {"anagram", *TOOLS} == set(TABS)
    assert {tab: set(tools_of(tab)) for tab in TOOLS} == {tab: set(TOOLS[tab]) for tab in TOOLS}


def test_the_anagram_game(visit):
    expect_in_view(visit("?seed=1", **SCREEN), [".anagram-line", ".anagram-rack"])


@pytest.mark.parametrize("tab", TOOLS)
def test_input_and_answer_share_the_first_screen(visit, tab):
    query = "&".join(filter(None, (query for query, *_ in TOOLS[tab].values())))
    page = visit(f"?tab={tab}&{query}", **SCREEN)
    last_input = None
    for tool, title in tools_of(tab).items():
        page.set_viewport_size(SCREEN["viewport"])
        page.evaluate("scrollTo(0, 0)")
        if last_input:
            page.locator(".segments").first.get_by_role("button", name=title, exact=True).click()
            last_input.wait_for_element_state("hidden")  # tools share their selectors
        _, *parts = TOOLS[tab][tool]
        expect_in_view(page, parts)
        last_input = page.locator(parts[0]).locator("visible=true").first.element_handle()
        assert (tool, page.evaluate("scrollY"), overflows(page)) == (tool, 0, False)
        if parts[0] == FIELD:
            page.locator(FIELD).locator("visible=true").first.focus()
            page.set_viewport_size(ABOVE_THE_KEYBOARD)
            expect_in_view(page, parts)
