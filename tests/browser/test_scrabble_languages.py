import pytest
from playwright.sync_api import expect

from tests.browser.harness import PHONE, overflows, serious_faults
from tests.browser.scrabble_player import address, button, holds, saved, shows, square, upload

LISTS = {
    "uk": "картина кіт їжак ґанок абвгґдеєжзиіїй клмнопрстуфхцч шщьюя",
    "es": "año ano niño abcdefghijklm nopqrstuvwxyz",
    "de": "bär bar öl",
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
    page.wait_for_url(lambda url: "game=" in url)
    page.reload()
    holds(page, H8="К", J8="blank Т")
    page.get_by_label("Your rack").fill("їжа")
    shows(page, "ЇЖАК")
    page.get_by_text("Copy, paste and export").click()
    game = saved(page, "Download game (GCG)")
    assert "8H КІт" in game
    page = visit(address("review"), url=serving)
    upload(page, "game.gcg", game)
    shows(page, "Turn 1 of 1")
    shows(page, "These tiles are not official")


@pytest.mark.parametrize("serving", ["es"], indirect=True)
def test_typing_keeps_the_letters_of_the_language(visit, serving):
    page = visit(address("board"), url=serving)
    square(page, "H8").click()
    press(page, "á", "ñ", "o")
    holds(page, H8="A", I8="Ñ", J8="O")
    page.get_by_text("Word judge").click()
    page.get_by_label("Words to judge").fill("niño")
    shows(page, "NIÑO is valid")


@pytest.mark.parametrize("serving", ["de"], indirect=True)
def test_the_rules_are_the_lists_until_others_are_chosen(visit, serving):
    page = visit(address("board"), url=serving)
    expect(page.get_by_label("Rule set")).to_have_value("German Scrabble")
    page.get_by_label("Rule set").select_option("Scrabble")
    shows(page, "Scrabble has no tile for Ä Ö")
    page.wait_for_url(lambda url: "english" in url)
    page.reload()
    expect(page.get_by_label("Rule set")).to_have_value("Scrabble")
    square(page, "H8").click()
    press(page, "ö")
    shows(page, "“Ö” is not a tile on this board")
    holds(page, H8="")
    expect(button(page, "Undo")).to_be_disabled()
