import re

import pytest
from playwright.sync_api import expect

from tests.browser.harness import PHONE, overflows, serious_faults, wait_until_saved
from tests.browser.scrabble_player import address, button, holds, saved, shows, square, upload

LISTS = {
    "uk": "картина кіт їжак ґанок абвгґдеєжзиіїй клмнопрстуфхцч шщьюя",
    "es": "año coche llave valle abcdefghijklm nopqrstuvwxyz",
}


@pytest.fixture
def serving(request, serve, tmp_path):
    """The address of a server with the list of this language."""
    (words := tmp_path / "words.txt").write_text(LISTS[request.param].replace(" ", "\n"), "utf-8")
    return serve("--words", str(words), "--language", request.param).url


def press(page, *keys):
    """Playwright's keyboard has only the keys of an American one."""
    for key in keys:
        page.get_by_role("grid").dispatch_event("keydown", {"key": key})


@pytest.mark.parametrize("serving", ["uk"], indirect=True)
def test_a_cyrillic_game_on_a_phone(visit, serving):
    page = visit(address("rack", rack="КАРТИНА"), url=serving, **PHONE)
    shows(page, "bingo bonus")
    shows(page, "These tiles are not official")
    page = visit(address("board"), url=serving, **PHONE)
    square(page, "H8").tap()
    keypad = page.locator(".scrabble-keypad")
    for key in ("К", "І", "Blank", "Т"):
        keypad.get_by_role("button", name=key, exact=True).tap()
    holds(page, H8="К", I8="І", J8="blank Т")
    expect(keypad.get_by_role("button")).to_have_count(33 + 5)
    assert (overflows(page), serious_faults(page)) == (False, [])
    keypad.get_by_role("button", name="End turn").tap()
    expect(button(page, "Only a correction")).to_be_hidden()
    wait_until_saved(page)
    page.reload()
    holds(page, H8="К", J8="blank Т")
    page.get_by_label("Your rack").fill("їжа")
    shows(page, "ЇЖАК")
    page.get_by_text("Board and files").click()
    game = saved(page, "Download game (GCG)")
    assert "8H КІт" in game
    page = visit(address("review"), url=serving)
    upload(page, "game.gcg", game)
    shows(page, "Turn 1 of 1")
    shows(page, "These tiles are not official")


@pytest.mark.parametrize("serving", ["es"], indirect=True)
def test_spanish_tiles_on_a_board_of_the_players_own(visit, serving):
    page = visit(address("board"), url=serving)
    menu = page.get_by_label("Rule set")
    expect(menu).to_have_value("Spanish Scrabble")
    menu.select_option("Spanish Wordfeud")
    button(page, "Mark its premium squares").click()
    button(page, "Quadruple word").click()
    square(page, "H8").click()
    expect(square(page, "H8")).to_have_attribute("aria-label", "H8, quadruple word")
    button(page, "Done").click()
    square(page, "H8").click()
    press(page, *"cóche", "Enter")
    holds(page, H8="C", I8="O", J8="CH", K8="E")
    shows(page, "Opponent 40")
    press(page, "k")
    shows(page, "“K” is not a tile on this board")
    page.get_by_label("Your rack").fill("l, ll, a-v")
    shows(page, re.compile(r"^(LLAVE|VALLE) for"))
    wait_until_saved(page)
    page.reload()
    shows(page, "Opponent 40")
