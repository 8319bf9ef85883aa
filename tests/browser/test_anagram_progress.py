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


def test_the_round_score_and_progress_outlive_the_server(visit, serve):
    server = serve()
    player = Player(visit(FIVE_LETTERS, url=server.url, expect_errors=True))
    page = player.page
    player.win()
    player.next_round(2)
    tiles = player.tiles()
    player.guess(tiles, "not in the word list")
    with page.expect_navigation(timeout=120_000):
        server.stop()
        server.start()
    player = Player(page)
    expect(page.get_by_text("4 attempts left")).to_be_visible()
    assert player.tiles() == tiles
    player.expect_figures(score=25, streak=1)
    player.win()
    player.expect_figures(score=45, streak=2)
    page.reload()
    Player(page, dealt=False).press("Progress")
    expect_rounds(player, 2)


def test_two_tabs_add_up_and_share_the_daily_puzzle(visit):
    first = Player(visit(FIVE_LETTERS))
    second = second_tab(first, "?anagram=daily")
    first.win()
    second.win()
    first.next_round(2)
    first.press("Give up")
    for player in (first, second):
        player.press("Progress")
        expect_rounds(player, 3)
    first.press("Daily")
    expect(first.message).to_have_text("Solved.")
    first.expect_figures(score=20, streak=1)


def test_a_second_tab_gives_the_daily_no_attempts_back(visit):
    first = Player(visit("?anagram=daily"))
    first.guess(first.tiles(), "not in the word list")
    first.wait_until_saved()
    second = second_tab(first, "?anagram=daily")
    expect(second.page.get_by_text("4 attempts left")).to_be_visible()
    second.press("Buy a letter (4 points)")
    expect(first.page.locator(".anagram-line")).to_have_text(re.compile(r"^\w$"))


def test_a_player_with_words_to_study_is_asked_to_export_them(visit):
    player = Player(visit())
    page = player.page
    page.evaluate("() => { navigator.storage.persist = async () => (window.asked = true) }")
    expect(page.get_by_text("kept only in this browser")).to_be_hidden()
    player.press("Give up")
    with page.expect_download():
        player.press("Export them")
    assert page.evaluate("window.asked")
    expect(page.get_by_text("kept only in this browser")).to_be_hidden()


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
    home.press("Give up")
    home.press("Progress")
    expect_rounds(home, 1)
    with home.page.expect_download() as download:
        home.press("Export progress")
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
