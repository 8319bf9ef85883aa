"""The anagram game's progress, kept in the browser."""

import re
from pathlib import Path

from playwright.sync_api import expect

from tests.browser.anagram_player import Player
from tests.browser.harness import MARKUP

FIVE_LETTERS = "?game_min=5&game_max=5"


def expect_rounds(player, count):
    expect(player.page.locator("dt:text-is('Rounds') + dd")).to_have_text(str(count))


def second_tab(player, query):
    page = player.page.context.new_page()
    page.goto(player.page.url.split("?")[0] + query)
    return Player(page)


def test_two_tabs_keep_their_games_through_a_restart_and_share_the_daily_puzzle(visit, serve):
    server = serve()
    first = Player(visit(FIVE_LETTERS, url=server.url, expect_errors=True))
    page, second = first.page, second_tab(first, "?anagram=daily")
    first.win()
    first.next_round(2)
    for player in (first, second):
        player.guess(player.tiles(), "not in the word list")
    tiles, word = [first.tiles(), second.tiles()], first.words()[0]
    page.keyboard.type(word[:2])
    server.restart(page, second.page)
    for player in (first, second):
        expect(player.page.locator(".still")).to_have_count(0)
        expect(player.page.get_by_text("4 attempts left")).to_be_visible()
    assert [first.tiles(), second.tiles()] == tiles
    expect(page.locator(".anagram-line")).to_have_text(word[:2].upper())
    first.guess(word[2:], "Yes!")
    first.expect_figures(score=45, streak=2)

    first.press("Daily")
    first.press("Buy a letter (4 points)")
    expect(second.page.locator(".anagram-line")).to_have_text(re.compile(r"^\w$"))
    second.press("Give up")
    expect(first.message).to_contain_text("The word was")
    first.press("Progress")
    expect_rounds(first, 3)


def test_back_returns_to_the_game_before_with_its_own_options(visit):
    player = Player(visit(FIVE_LETTERS))
    page, tiles = player.page, player.tiles()
    player.guess(tiles, "not in the word list")
    player.press("Find all")
    player.press("Options")
    page.get_by_label("Game length").select_option("3 rounds")
    expect(player.title).to_contain_text("Round 1 of 3")
    page.go_back()
    expect(player.title).to_have_text("Round 1", use_inner_text=True)
    page.go_back()
    expect(page.get_by_text("4 attempts left")).to_be_visible()
    assert player.tiles() == tiles


def test_progress_moves_to_another_browser_as_a_file(visit, tmp_path):
    home = Player(visit())
    reminder = home.page.get_by_text("Your words to study are kept only")
    home.page.evaluate("() => { navigator.storage.persist = async () => (window.asked = true) }")
    expect(reminder).to_be_hidden()
    home.press("Give up")
    with home.page.expect_download() as download:
        home.press("Export them")
    assert home.page.evaluate("window.asked")
    expect(reminder).to_be_hidden()
    exported = Path(download.value.path()).read_bytes()
    school = Player(visit())
    school.win()
    school.press("Progress")
    for name, content, reply in [
        ("progress.json", exported, "Imported 1 round and 1 word"),
        (MARKUP, exported[:-5], f"{MARKUP} cannot be imported: it is cut short"),
        ("again.json", exported, "Nothing new"),
    ]:
        upload = {"name": name, "mimeType": "application/json", "buffer": content}
        school.page.get_by_label("Import progress").set_input_files(upload)
        expect(school.page.get_by_text(reply)).to_be_visible()
        expect_rounds(school, 2)
    expect(school.page.get_by_role("button", name="Study 1")).to_be_visible()
    assert school.page.evaluate("window.hacked") is None
    with school.page.expect_download():
        school.press("Export progress")
