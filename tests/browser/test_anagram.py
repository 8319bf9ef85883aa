"""Playing the anagram game in a browser."""

import re
from datetime import date, datetime
from zoneinfo import ZoneInfo

import pytest
from playwright.sync_api import expect

from tests.browser.anagram_player import Player
from tests.browser.harness import MARKUP, PHONE, Visitor, overflows, serious_faults
from wordtools import AnagramGame

ABOVE_KEYBOARD = 270
"""About what a phone's keyboard and our navigation leave of 664 pixels."""


def test_a_round_is_played_by_keyboard_alone(visit):
    player = Player(visit("?game_min=6"))
    page, tiles = player.page, player.tiles()
    expect(page.get_by_label("Your guess")).to_be_focused()
    player.guess("", "Type a word")
    player.guess(tiles[:2], "Use all")
    player.guess(tiles.upper(), "not in the word list")
    player.guess(tiles, "already tried")
    expect(page.get_by_text("4 attempts left")).to_be_visible()
    page.keyboard.press("Space")
    expect(player.rack).not_to_have_text(tiles.upper())
    assert sorted(player.tiles()) == sorted(tiles)
    player.guess(player.words()[0], "Yes!")
    player.expect_figures(score=4 * len(tiles), streak=1)
    player.next_round(2)
    expect(page.get_by_text("5 attempts left")).to_be_visible()
    player.lose()
    expect(player.message).to_contain_text("The word was")
    player.expect_figures(score=4 * len(tiles), streak=0)


def test_typing_reaches_the_guess_after_any_button_a_menu_and_a_reload(visit):
    player = Player(visit())
    page, line = player.page, player.page.locator(".anagram-line")

    def type_a_tile():
        page.keyboard.type(letter := player.tiles()[0])
        expect(line).to_have_text(letter.upper())
        page.keyboard.press("Escape")

    for name in ("Shuffle", "Progress", "Options", "Classic"):
        player.press(name)
        type_a_tile()
    menu = page.get_by_label("Shortest word")
    menu.dispatch_event("pointerdown")
    menu.focus()
    menu.select_option("8")
    expect(player.rack.locator(".tile")).to_have_count(8)
    type_a_tile()
    expect(page).to_have_url(re.compile("game_min=8"))
    page.reload()
    expect(player.rack).to_be_visible()
    type_a_tile()


def test_tiles_need_no_server_and_the_answer_stays_there_until_the_round_ends(browser, server):
    twin = AnagramGame(mode="find_all", seed=11, difficulty="hard", min_length=7, edition=1)
    twin.give_up()
    answer = re.compile(max(twin.answers, key=len), re.IGNORECASE)
    context, frames, held = Visitor(browser).context, [], []

    def relay(socket):
        upstream = socket.connect_to_server()
        socket.on_message(lambda message: held or upstream.send(message))
        upstream.on_message(lambda message: (frames.append(str(message)), socket.send(message)))

    context.route_web_socket(re.compile("/ws"), relay)
    page = context.new_page()
    query = "?anagram=find_all&seed=11&difficulty=hard&game_min=7"
    frames.append(page.goto(server.url + query).text())
    player = Player(page)
    assert player.tiles() == twin.scramble
    player.guess(twin.scramble, "not in the word list")
    player.press("Shuffle")
    expect(player.rack).not_to_have_text(twin.scramble.upper())
    assert not answer.search(" ".join([*frames, page.url, player.storage()]))
    player.press("Give up")
    expect(page.locator(".anagram-line")).to_have_text(answer)
    assert answer.search(" ".join(frames))
    player.next_round(2)
    held.append(True)
    page.keyboard.type(player.tiles()[:3])
    expect(page.locator(".anagram-rack [aria-pressed=true]")).to_have_count(3)
    context.close()


def test_find_all_fills_slots_and_ends_with_what_was_missed(visit):
    player = Player(visit("?anagram=find_all&seed=1&difficulty=medium"))
    page, (common, *_, rare) = player.page, player.words(3)
    player.guess(common, "Found!")
    player.guess(rare, "Bonus!")
    player.guess(common, "already found")
    expect(page.locator(".anagram-slots").get_by_role("button")).to_have_text([common.upper()])
    player.expect_figures(score=len(common + rare), streak=0)
    slots = page.locator(".anagram-slots > *").count()
    player.press("Give up")
    expect(page.locator(".anagram-missed li")).to_have_count(slots - 1)
    expect(page.locator(".anagram-missed li").last).to_contain_text(re.compile(r"\w+ \w+ \w+"))


def test_the_clock_outlives_a_reload_and_a_late_enter_wipes_nothing(visit):
    player = Player(visit("?anagram=find_all&seconds=600"))
    page, timer = player.page, player.page.get_by_role("timer")
    expect(timer).to_have_text(re.compile(r"9:(5[0-7]|[0-4])"))
    page.reload()
    expect(timer).to_be_visible()
    expect(timer).to_have_text(re.compile(r"^(9:(5[0-7]|[0-4])|8)"), timeout=2500)

    page.goto(page.url.split("?")[0] + "?anagram=find_all&seconds=3")
    expect(page.get_by_label("Your guess")).to_be_focused()
    page.keyboard.type("ab")
    expect(player.message).to_contain_text("You missed")
    expect(timer).to_be_hidden()
    page.keyboard.type("\ncd\n")
    player.press("Progress")
    expect(page.get_by_text("Best streak")).to_be_visible()  # so any Enter has been answered
    expect(player.title).to_contain_text("Round 1")
    expect(page.locator(".anagram-missed")).to_be_visible()


def test_on_a_phone_tiles_are_tapped_all_fits_above_the_keyboard_and_no_button_moves(visit):
    player = Player(visit("?game_min=4&game_max=11&difficulty=hard&seed=8", **PHONE))
    primary = player.page.locator(".anagram-actions:visible .primary")
    place, top = primary.bounding_box(), player.page.locator(".anagram-board").bounding_box()["y"]
    for number in range(2, 6):
        player.guess(player.tiles(), "not in the word list")
        message = player.message.bounding_box()
        assert message["y"] + message["height"] - top <= ABOVE_KEYBOARD
        assert primary.bounding_box() == place
        player.press("Give up")
        expect(primary).to_have_text("Next word")
        assert primary.bounding_box() == place
        player.page.get_by_label("Your guess").focus()
        player.next_round(number)
    page, word = player.page, player.words()[0]
    player.rack.locator(".tile").first.tap()
    page.get_by_label("Take back a letter").tap()
    for letter in word:
        player.rack.get_by_role("button", name=letter, pressed=False).first.tap()
    expect(page.locator(".anagram-line")).to_have_text(word.upper())
    page.get_by_role("button", name="Guess").tap()
    expect(player.message).to_contain_text("Yes!")
    page.locator(".anagram-notes .word").first.tap()
    expect(page.locator(".meaning li").first).to_be_visible()


def test_the_daily_puzzle_follows_the_visitors_own_date(visit):
    def today(zone):
        return datetime.now(ZoneInfo(zone)).date()

    zones = "Pacific/Kiritimati", "Pacific/Pago_Pago"  # one is never on the server's date
    zone = next(zone for zone in zones if today(zone) != date.today())
    player = Player(visit("?anagram=daily", timezone_id=zone))
    expect(player.title).to_contain_text(f"Round 1 of 5 · {today(zone).day} {today(zone):%B}")
    player.guess(player.tiles(), "not in the word list")
    player.wait_until_saved()
    player.page.reload()
    expect(player.page.get_by_text("4 attempts left")).to_be_visible()


def test_a_missed_drill_rack_comes_back_in_study(visit):
    player = Player(visit("?anagram=study"), dealt=False)
    page = player.page
    expect(page.get_by_text("Nothing to study yet")).to_be_visible()
    player.press("Drill")
    expect(player.rack).to_have_text("AEINORT")
    player.press("Give up")
    player.press("Study 1")
    expect(player.title).to_contain_text("Round 1")
    words = player.words()
    assert sorted(player.tiles()) == list("aeinort")
    assert not any(word in player.storage() for word in words)
    for word in words:
        player.guess(word, f"{word.upper()} scores")
    page.keyboard.press("Enter")
    expect(page.get_by_text("comes back in 1 day")).to_be_visible()


def test_markup_and_garbage_stay_text(visit):
    keys = ["anagram", "difficulty", "game_min", "game_max", "seconds", "drill", "seed", "rounds"]
    player = Player(visit("?" + "&".join(f"{key}={MARKUP}" for key in [*keys, "seed_list"])))
    expect(player.page.get_by_text("It was ignored").first).to_be_visible()
    player.guess(MARKUP[:40], "“<” is not a letter")
    assert player.page.evaluate("window.hacked") is None


@pytest.mark.parametrize("options", [{"color_scheme": "light"}, {**PHONE, "color_scheme": "dark"}])
def test_the_tab_fits_and_is_accessible(visit, options):
    player = Player(visit("?game_min=14&game_max=14", reduced_motion="reduce", **options))
    page, tiles = player.page, player.tiles()
    player.guess(tiles, "not in the word list")
    page.keyboard.type(tiles[:2] + "9")
    for fold in ("Options", "Play with a class", "Progress"):
        player.press(fold)
    expect(page.get_by_text("Best streak")).to_be_visible()
    assert (serious_faults(page), overflows(page)) == ([], False)
    player.press("Find all")
    expect(page.locator(".anagram-slots")).to_be_visible()
    player.guess(player.words(3)[0], "scores")
    player.press("Give up")
    expect(page.locator(".anagram-missed")).to_be_visible()
    expect(page.locator("canvas").first).to_be_visible()
    assert (serious_faults(page), overflows(page)) == ([], False)
