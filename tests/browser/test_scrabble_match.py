"""A game against the computer, with tiles laid by tap, drag and key."""

import json
import re
from functools import partial

from playwright.sync_api import expect

from tests.browser.harness import PHONE, overflows, serious_faults, wait_until_saved
from tests.browser.scrabble_player import button, holds, square
from wordtools import Lexicon, ScrabbleMatch

SMALL_PHONE = {**PHONE, "viewport": {"width": 390, "height": 664}}
START = {
    "rules": "scrabble",
    "level": "expert",
    "turns": "#player1 Player_1 Player 1\n#player2 Player_2 Player 2\n",
    "racks": ["ACERST?", ""],
}


def store_a_deal(page, state=START):
    game = {"version": 1, "kind": "match", "name": "", "saved": 1, "state": state}
    page.evaluate("game => localStorage['wordtools.scrabble.game.a'] = game", json.dumps(game))


def test_tiles_are_laid_by_tap_drag_and_key_and_the_game_survives_a_reload(visit):
    page = visit("?tab=scrabble&scrabble=play", before=store_a_deal, **SMALL_PHONE)
    news, rack = page.locator(".scrabble-news"), page.get_by_role("group", name="Your tiles")
    expect(page.get_by_label("Level")).to_have_value("Expert")
    resting = button(page, "Hint").bounding_box()
    assert resting["y"] + resting["height"] <= 664
    button(rack, "C").tap()
    square(page, "H8").tap()
    button(rack, "A").drag_to(square(page, "I8"))
    expect(square(page, "I8")).to_have_attribute("aria-label", "I8 A")
    square(page, "J8").tap()
    button(rack, "Blank").tap()
    button(page.get_by_role("dialog"), "Q").click()
    expect(news).to_contain_text("CAQ is not in the word list")
    page.get_by_role("grid").focus()
    page.keyboard.press("Backspace")
    page.keyboard.type("rt")
    page.keyboard.press("Escape")
    page.keyboard.type("rt")
    holds(page, I8="", J8="R", K8="T")
    button(page, "Recall").click()
    page.keyboard.type("carts")
    expect(news).to_have_text("CARTS for 16")
    assert button(page, "Hint").bounding_box() == resting
    page.locator(".scrabble-controls .primary").dblclick()
    expect(news).to_contain_text("The computer", timeout=120_000)
    expect(button(page, "Hint")).to_be_enabled(timeout=120_000)
    expect(page.locator(".scrabble-list tbody tr")).to_have_count(2)
    assert not overflows(page) and serious_faults(page) == []

    before = news.text_content(), sorted(rack.text_content())
    wait_until_saved(page)
    page.reload()
    expect(news).to_have_text(before[0])
    assert sorted(rack.text_content()) == before[1]
    button(page, "Swap").click()
    rack.get_by_role("button").first.click()
    button(page, "Swap 1").click()
    expect(page.locator(".scrabble-list tbody tr")).to_have_count(4)


def near_its_end():
    match = ScrabbleMatch("expert", rules="wwf", seed=1, lexicon=Lexicon.default("north-american"))
    while match.state.bag:
        match.ask_hint()
        match.play(match.hint.text)
    return START | {"rules": "wwf", "turns": match.to_gcg(), "racks": [match.state.rack, ""]}


def test_a_game_is_found_from_the_home_address_ends_and_opens_in_review(visit):
    page = visit("?tab=scrabble&scrabble=play", before=partial(store_a_deal, state=near_its_end()))
    news, turns = page.locator(".scrabble-news"), page.locator(".scrabble-list tbody tr")
    expect(news).to_contain_text(re.compile(r"The computer has \d tiles? left"))
    while not button(news, "Review").count():
        played = turns.count()
        button(page, "Hint").click()
        expect(news).to_contain_text(re.compile(r"^\w+ for \d+|Hint:"), timeout=120_000)
        if "Hint:" in news.text_content():
            button(page, "Pass").click()
        page.locator(".scrabble-controls .primary").click()
        expect(turns).not_to_have_count(played)
        expect(news).to_contain_text(re.compile("The computer [ps]|Play again"))
    expect(news).to_contain_text(re.compile("You (won|lost) by|A draw"))
    button(news, "Review").click()
    expect(page).to_have_url(re.compile("scrabble=review"))
    expect(page.get_by_role("button", name="North American")).to_be_visible()
    expect(button(page, "You")).to_have_attribute("aria-pressed", "true")
