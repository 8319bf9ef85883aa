"""Playing the anagram game in a browser."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser.anagram_player import Player
from tests.browser.harness import MARKUP, PHONE, Visitor, overflows, serious_faults
from tests.browser.test_lists import upload
from wordtools import AnagramGame

CLIPBOARD = {"permissions": ["clipboard-read", "clipboard-write"]}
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


def test_a_round_is_played_by_tapping_on_a_phone(visit):
    player = Player(visit(**PHONE))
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


def test_typed_tiles_need_no_server(browser, server):
    context = Visitor(browser).context
    connected = [True]

    def relay(socket):
        upstream = socket.connect_to_server()
        socket.on_message(lambda message: connected[0] and upstream.send(message))

    context.route_web_socket(re.compile("/ws"), relay)
    page = context.new_page()
    page.goto(server.url)
    tiles = Player(page).tiles()
    connected[0] = False
    page.keyboard.type(tiles[:3])
    expect(page.locator(".anagram-line")).to_have_text(tiles[:3].upper())
    expect(page.locator(".anagram-rack [aria-pressed=true]")).to_have_count(3)
    context.close()


@pytest.mark.parametrize("mode", ["classic", "find_all"])
def test_the_answer_reaches_the_browser_only_when_the_round_ends(browser, server, mode):
    twin = AnagramGame(mode=mode, seed=11, difficulty="hard", min_length=7, edition=1)
    twin.give_up()
    answer = re.compile(max(twin.answers, key=len), re.IGNORECASE)
    page = Visitor(browser).context.new_page()
    frames = []
    page.on("websocket", lambda socket: socket.on("framereceived", lambda f: frames.append(str(f))))
    query = f"?anagram={mode}&seed=11&difficulty=hard&game_min=7"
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
    page.context.close()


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


def test_the_clock_ends_a_timed_round_by_itself(visit):
    page = visit("?anagram=find_all&seconds=1")
    expect(page.locator(".anagram-message")).to_contain_text("You missed")
    expect(page.get_by_role("timer")).to_be_hidden()
    page.get_by_role("button", name="Options").click()
    page.get_by_label("Clock").select_option("2 minutes")
    expect(page.get_by_role("timer")).to_have_text(re.compile(r"1:5\d"))


def test_the_clock_outlives_a_reload_and_a_late_enter_wipes_nothing(visit):
    player = Player(visit("?anagram=find_all&seconds=600"))
    page, timer = player.page, player.page.get_by_role("timer")
    expect(timer).to_have_text(re.compile(r"9:(5[0-6]|[0-4])"))
    page.reload()
    expect(timer).to_be_visible()
    expect(timer).to_have_text(re.compile(r"^(9:(5[0-6]|[0-4])|8)"), timeout=2500)

    page.goto(page.url.split("?")[0] + "?anagram=find_all&seconds=3")
    expect(page.get_by_label("Your guess")).to_be_focused()
    page.keyboard.type("ab")
    expect(player.message).to_contain_text("You missed")
    page.keyboard.type("\ncd\n")
    player.press("Progress")
    expect(page.get_by_text("Best streak")).to_be_visible()  # so any Enter has been answered
    expect(player.title).to_contain_text("Round 1")
    expect(page.locator(".anagram-missed")).to_be_visible()


def test_on_a_phone_the_round_fits_above_the_keyboard_and_no_button_moves(visit):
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


def test_a_teachers_list_travels_in_the_link_and_outlives_a_reload_and_the_tab(visit, server):
    meanings = {"spade": "a tool for digging", "zorblet": "our class mascot", "bitch": "a she-dog"}
    teacher = Player(visit(**CLIPBOARD))
    upload(teacher.page, {"week.json": json.dumps(meanings).encode()})
    expect(teacher.page.get_by_text("Held back: 1 word")).to_be_visible()
    teacher.press("Play with a class")
    teacher.press("Allow bitch")
    teacher.page.get_by_label("Rounds").select_option("3")
    expect(teacher.page.get_by_text("the same 3 classic rounds")).to_be_visible()
    expect(teacher.page.get_by_text("is allowed")).to_be_visible()
    link = teacher.copy("Copy the link")
    fragment = link.partition("#")[2]
    assert not any(word in link for word in meanings)
    teacher.press("Try it")
    expect(teacher.title).to_contain_text("Round 1 of 3")

    pupil = Player(visit(url=link))
    assert pupil.tiles() == teacher.tiles()
    word_of = {"".join(sorted(word)): word for word in meanings}
    for number in (1, 2, 3):
        expect(pupil.title).to_contain_text(f"Round {number} of 3")
        word = word_of.pop("".join(sorted(pupil.tiles())))
        expect(pupil.page.locator(".anagram-hint").first).to_have_text(meanings[word])
        pupil.guess(word, "Yes!")
        if number == 1:
            pupil.press("Drill")
            expect(pupil.page).to_have_url(re.compile(f"anagram=drill.*#{fragment}"))
            pupil.page.reload()
            pupil.press("Classic")
            expect(pupil.message).to_have_text("Solved.")
        pupil.page.keyboard.press("Enter")
    pupil.wait_until_saved()
    later = pupil.page.context.new_page()
    later.goto(link)
    expect(later.get_by_text("3 of 3 solved")).to_be_visible()
    later.get_by_role("button", name="Leave this shared game").click()
    expect(later).to_have_url(re.compile("^[^#]*$"))
    assert fragment[-20:] not in server.log()


def test_a_class_link_gives_everyone_the_same_rounds_and_results_copy_unspoiled(visit):
    teacher = Player(visit(**CLIPBOARD))
    teacher.press("Options")
    teacher.page.get_by_label("Shortest word").select_option("8")
    expect(teacher.rack.locator(".tile")).to_have_count(8)
    teacher.press("Play with a class")
    teacher.page.get_by_label("Rounds").select_option("3")
    expect(teacher.page.get_by_text("the same 3 classic rounds")).to_be_visible()
    link = teacher.copy("Copy the link")
    teacher.press("Try it")
    pupil = Player(visit(url=link, **CLIPBOARD))
    for number in (1, 2, 3):
        for player in (teacher, pupil):
            expect(player.title).to_contain_text(f"Round {number} of 3")
        assert teacher.tiles() == pupil.tiles()
        for player in (teacher, pupil):
            player.guess(player.words()[0], "Yes!")
            player.page.keyboard.press("Enter")
    results = pupil.copy("Copy results").splitlines()
    assert results[1:] == ["3/3 solved · 120 pts", "1. ✅", "2. ✅", "3. ✅"]
    pupil.press("Leave this shared game")
    expect(pupil.title).to_have_text("Round 1", use_inner_text=True)


def test_a_link_made_with_another_list_says_so(visit):
    page = visit("?seed=5&rounds=3&seed_list=0badc0de")
    expect(page.get_by_text("made with another word list")).to_be_visible()


def test_the_daily_puzzle_follows_the_visitors_own_date(visit):
    titles = set()
    for zone in ("Pacific/Kiritimati", "Pacific/Pago_Pago"):
        page = visit("?anagram=daily", timezone_id=zone)
        today = page.evaluate("new Date().toLocaleString('en-GB', {day: 'numeric', month: 'long'})")
        expect(Player(page).title).to_contain_text(f"Round 1 of 5 · {today}")
        titles.add(today)
    assert len(titles) == 2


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
        player.guess(word, "scores")
    page.keyboard.press("Enter")
    expect(page.get_by_text("comes back in 1 day")).to_be_visible()


def test_markup_and_garbage_stay_text(visit):
    keys = ["anagram", "difficulty", "game_min", "game_max", "seconds", "drill", "seed", "rounds"]
    player = Player(visit("?" + "&".join(f"{key}={MARKUP}" for key in [*keys, "seed_list"])))
    expect(player.page.get_by_text("It was ignored").first).to_be_visible()
    player.guess(MARKUP[:40], "“<” is not a letter")
    assert player.page.evaluate("window.hacked") is None
    page = visit("?game_min=9&game_max=3")
    expect(page.get_by_text("The shortest length, 9, is more than the longest")).to_be_visible()


def test_a_lists_own_meanings_are_the_hints_and_stay_text(visit, serve, tmp_path):
    (tmp_path / "list.tsv").write_text(f"planet\tA planet {MARKUP}\nplan\t{MARKUP} [n -S]\n")
    server = serve("--words", str(tmp_path / "list.tsv"))
    player = Player(visit("?anagram=find_all", url=server.url))
    expect(player.page.locator(".anagram-hint").first).to_contain_text("A ___ <img src=x")
    player.press("Give up")
    expect(player.page.locator(".anagram-missed li").first).to_have_text(f"plan {MARKUP}")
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
