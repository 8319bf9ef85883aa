"""The anagram game's progress, kept in the browser."""

import json
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.anagram_player import Player
from tests.browser.harness import MARKUP

PROGRESS, SITTING = "wordtools.anagram.progress", "wordtools.anagram.sitting"
GAMES = "wordtools.anagram.games"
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
    first.page.wait_for_function(f"localStorage.getItem('{GAMES}')")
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


def test_a_write_that_a_tab_has_not_heard_of_is_merged_and_not_overwritten(visit):
    player = Player(visit())
    elsewhere = {
        **{"format": "wordtools-anagram-progress", "version": 1, "best_streak": 9},
        **{"tallies": {"2026-01-02 x": [10, 9, 200]}, "cards": [], "drills": {}, "dailies": {}},
    }
    # A page gets no event for its own write, which is how a race between two tabs looks.
    player.page.evaluate(f"text => localStorage.setItem('{PROGRESS}', text)", json.dumps(elsewhere))
    player.win()
    player.page.wait_for_function(
        f"Object.keys(JSON.parse(localStorage.getItem('{PROGRESS}')).tallies).length === 2"
    )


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
        (MARKUP, exported[:-5], f"{MARKUP} cannot be imported: it is not valid JSON"),
        ("again.json", exported, "Nothing new"),
    ]:
        upload = {"name": name, "mimeType": "application/json", "buffer": content}
        school.page.get_by_label("Import progress").set_input_files(upload)
        expect(school.page.get_by_text(reply)).to_be_visible()
        expect_rounds(school, 2)
    expect(school.page.get_by_role("button", name="Study 1")).to_be_visible()
    assert school.page.evaluate("window.hacked") is None


@pytest.mark.parametrize(("area", "key"), [("localStorage", PROGRESS), ("sessionStorage", SITTING)])
def test_damaged_data_is_set_aside_with_a_message(visit, area, key):
    page = Player(visit()).page
    damaged = '{"format":"wordtools-anagram-progress","tall' + MARKUP
    page.evaluate(f"text => {area}.setItem('{key}', text)", damaged)
    page.reload()
    expect(page.get_by_text("could not be read: it is not valid JSON")).to_be_visible()
    Player(page).win()
    page.wait_for_function(f"localStorage.getItem('{PROGRESS}')?.includes('tallies')")
    kept = page.evaluate(f"({{...{area}}})")
    assert [text for name, text in kept.items() if name.startswith(f"{key}.damaged")] == [damaged]
    with page.expect_download() as download:
        page.get_by_role("button", name="Download it").click()
    assert Path(download.value.path()).read_text() == damaged


def test_a_browser_that_will_not_store_still_plays_and_says_so(visit):
    page = Player(visit()).page
    page.add_init_script("Storage.prototype.setItem = () => { throw new Error('full') }")
    page.reload()
    Player(page).win()
    expect(page.get_by_text("will not save your progress")).to_be_visible()
