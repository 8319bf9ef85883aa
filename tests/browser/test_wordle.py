import re
from datetime import datetime
from urllib.parse import quote
from zoneinfo import ZoneInfo

from playwright.sync_api import expect

from tests.browser.harness import MARKUP, PHONE, overflows, serious_faults, wait_until_saved
from tests.reference import reference
from wordtools import Lexicon
from wordtools.wordle.words.secrets import draw

IGHT = "eight\nfight\nlight\nmight\nnight\nright\nsight\ntight\nwight\n"


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def tile(page, row, place):
    return page.get_by_label(f"Row {row}, letter {place}:")


def link(page):
    return button(page, "Copy link")


def expect_grid(page, text):
    """As the server has it, which makes the link."""
    expect(link(page)).to_have_attribute("data-copy-link", re.compile(f"grid={re.escape(text)}&"))


def open_grid(visit, query="", **options):
    page = visit(f"?tab=wordle{query}", **options)
    expect(page.get_by_label("Wordle grid")).to_be_focused()
    return page


def load_answers(page, name, content):
    button(page, "Answer list and proof").click()
    file = {"name": name, "mimeType": "text/plain", "buffer": content.encode()}
    page.get_by_label("Choose an answer list").set_input_files(file)


def test_a_game_by_keyboard_then_its_review_and_link(visit):
    page = open_grid(visit, permissions=["clipboard-read", "clipboard-write"])
    expect(button(page, "Play it")).to_be_visible(timeout=120_000)  # kernels may be compiling
    page.keyboard.type("crane\n255")
    expect_grid(page, "crane.BYBBG")
    expect(page.get_by_role("button", name=re.compile(r"^horse \d"))).to_be_visible()
    expect(button(page, "E, placed")).to_be_visible()
    expect(button(page, "C, not in the word")).to_be_visible()

    page.get_by_label("High contrast").check()  # typing goes on after any control
    page.keyboard.type("x")
    page.get_by_label("High contrast").uncheck()
    page.keyboard.press("Backspace")
    page.keyboard.type("shore")  # R and E take the colours that the first row gave them
    expect_grid(page, "crane.BYBBG,shore.BBBYG")
    page.keyboard.type("1122334")
    expect(page.get_by_role("heading", name="Solved in 2")).to_be_visible()

    button(page, "Review this game").click()
    expect(page.get_by_label("crane: grey, yellow, grey, grey, green")).to_be_visible()
    expect(page.get_by_text(re.compile(r"^Skill \d+/100$"))).to_have_count(3)
    button(page, "Copy link").click()
    expect(page.get_by_text("Copied.")).to_be_visible()
    copied = page.evaluate("navigator.clipboard.readText()")
    assert "?tab=wordle&wordle=review&guesses=crane,shore&answer=shore&region=" in copied
    expect(visit(url=copied).get_by_text(re.compile(r"\d+ → 1 word$"))).to_be_visible()


def test_rows_are_edited_removed_and_undone(visit):
    page = open_grid(visit, "&grid=crane.BYBBG,south.GYBBY")
    button(page, "Edit row 1").click()
    page.keyboard.type("br")
    expect_grid(page, "brane.BYBBG,south.GYBBY")
    page.keyboard.press("ArrowDown")
    page.keyboard.press("Space")
    expect_grid(page, "brane.BYBBG,south.GYYBY")
    button(page, "Remove row 1").click()
    expect_grid(page, "south.GYYBY")
    page.keyboard.press("Backspace")
    expect(link(page)).to_have_count(0)
    for _ in range(5):
        page.keyboard.press("Control+z")
    expect_grid(page, "crane.BYBBG,south.GYBBY")

    expect(page.get_by_role("button", name=re.compile(r"^shore \d"))).to_be_visible()
    expect(button(page, "Take the suggested word")).to_be_visible()
    page.keyboard.press("Enter")
    expect(tile(page, 3, 5)).to_be_visible()
    button(page, "New game").click()
    expect(tile(page, 1, 1)).to_have_count(0)

    page.keyboard.type("slate134\nangst44")  # the S was grey in both
    expect(page.get_by_role("button", name="Make ").first).to_have_text("Make the S of SLATE grey")
    button(page, "It looks like this").click()
    expect(tile(page, 1, 1)).to_have_class(re.compile("wordle-suspect"))
    button(page, "Make the S of SLATE grey").click()
    expect_grid(page, "slate.BBYYB,angst.YBBBY")


def test_a_new_row_is_not_called_wrong_and_one_tap_can_end_the_game(visit):
    page = open_grid(visit, "&grid=slate.BBYBB,basin.BGBGB,copra.BBGBY&lacks=z")
    button(page, "Play it").dblclick()
    for _ in "before a reload", "and after":
        expect(page.get_by_role("heading", name="Colour VAPID")).to_be_visible()
        expect(page.get_by_text("No word fits")).to_have_count(0)
        wait_until_saved(page)
        page.reload()
    button(page, "It was the answer").click()
    expect(page.get_by_role("heading", name="Solved in 4")).to_be_visible()
    button(page, "New game").click()
    expect(page.get_by_label("Lacks")).to_have_value("")
    button(page, "Undo").click()
    expect(page.get_by_label("Lacks")).to_have_value("z")


def test_several_boards(visit):
    page = open_grid(visit, "&wordle=boards&boards=2", **PHONE)
    page.keyboard.type("crane255]")
    page.get_by_label("Board 2 is solved").tap()
    expect_grid(page, "crane.BYBBG.GGGGG")
    page.keyboard.type("[shore")
    expect_grid(page, "crane.BYBBG.GGGGG,shore.BBBYG.-")
    page.keyboard.type("1122335")  # the E is now grey
    button(page, "It looks like this").tap()
    expect(page.get_by_text("Board 1: No word fits these colours.")).to_be_visible()
    assert serious_faults(page) == []
    page.keyboard.type("554")
    expect(page.get_by_role("heading", name="All solved in 2")).to_be_visible()
    assert not overflows(page)


def test_our_own_game_outlasts_a_reload_and_keeps_its_answer_to_the_end(visit):
    answer, frames = draw(Lexicon.default().as_of(1), 5, 1, 7)[0], []
    page = visit(
        "?tab=wordle&wordle=play&game=7", permissions=["clipboard-read", "clipboard-write"]
    )
    page.on(
        "websocket",
        lambda socket: socket.on("framereceived", lambda data: frames.append(str(data))),
    )
    expect(page.get_by_label("Your guess")).to_be_focused()
    page.keyboard.type("xylyl\nqqqqq\n")
    expect(page.get_by_text("QQQQQ is not in the word list.")).to_be_visible()
    page.reload()
    expect(page.get_by_role("img", name="xylyl: ")).to_be_visible()
    assert "xylyl" in "".join(frames)
    assert f'"{answer}"' not in "".join(frames).lower()
    button(page, "Nudge").click()
    expect(page.get_by_text("common words left")).to_be_visible()
    expect(page.get_by_label("Your guess")).to_be_focused()
    assert serious_faults(page) == []
    page.keyboard.type(f"{answer}\n\n")
    button(page, "Copy result").click()
    assert page.evaluate("navigator.clipboard.readText()").startswith("wordtools Wordle #7 2/6")
    button(page, "Review").last.click()
    expect(page.get_by_text("Better:").first).to_be_visible()


def test_two_tabs_keep_their_own_games_through_a_restart(visit, serve):
    def guessed(page):
        return page.locator(".wordle-game-board [role=img]")

    server = serve()
    daily = visit("?tab=wordle&wordle=play", url=server.url, expect_errors=True)
    expect(daily.get_by_label("Your guess")).to_be_focused()
    bare = daily.url
    daily.keyboard.type("xylyl\n")
    expect(daily).to_have_url(re.compile("day=20"))
    wait_until_saved(daily)
    other = daily.context.new_page()
    other.goto(bare)
    expect(guessed(other)).to_have_count(1)  # a second tab gives no guess back
    other.keyboard.type("fuzzy\n")
    expect(guessed(daily)).to_have_count(2)
    button(other, "Random").click()
    expect(guessed(other)).to_have_count(0)
    other.keyboard.type("crwth\n")
    expect(guessed(other)).to_have_count(1)

    server.restart(daily, other)
    for page, word, count in (daily, "fuzzy", 2), (other, "crwth", 1):
        expect(guessed(page).last).to_have_accessible_name(re.compile(f"^{word}: "))
        expect(guessed(page)).to_have_count(count)


def test_the_screen_shows_the_game_in_play_even_a_day_away_from_the_server(visit):
    now = datetime.now().astimezone()
    zone = next(
        zone
        for zone in ("Pacific/Kiritimati", "Etc/GMT+12")
        if now.astimezone(ZoneInfo(zone)).date() != now.date()
    )
    page = visit("?tab=wordle&wordle=play", timezone_id=zone)
    rows, letters = page.locator(".wordle-game-board [role=img]"), page.get_by_label("Letters")
    letters.select_option("6")
    expect(page.locator(".wordle-game-board .tile")).to_have_count(36)
    letters.select_option("5")
    expect(page.locator(".wordle-game-board .tile")).to_have_count(30)
    page.keyboard.type("xylyl\nfuzzy\n")
    expect(rows).to_have_count(2)
    expect(page).to_have_url(re.compile(f"day={now.astimezone(ZoneInfo(zone)).date()}"))
    button(page, "Random").click()
    expect(rows).to_have_count(0)
    button(page, "Daily").click()
    expect(rows).to_have_count(2)
    page.get_by_label("Hard mode").check()
    expect(page.get_by_text("Hard 2/6")).to_be_visible()
    wait_until_saved(page)
    page.goto(page.url.partition("?")[0])
    expect(page.get_by_text("Hard 2/6")).to_be_visible()
    expect(rows).to_have_count(2)


def test_options_and_filters_survive_a_reload(visit):
    page = open_grid(visit, "&grid=night.BGGGG")
    page.get_by_label("Hard mode").check()
    expect(page.get_by_text("can't be promised")).to_be_visible()
    page.get_by_label("High contrast").check()
    button(page, "Filter by hand").click()
    page.get_by_label("Lacks").fill("lmrs")
    page.get_by_label("Untried letters only").check()
    expect(page.get_by_text("No useful guess is made of untried letters")).to_be_visible()
    wait_until_saved(page)

    page.reload()
    expect(page.get_by_label("Hard mode")).to_be_checked()
    expect(page.get_by_label("Lacks")).to_have_value("lmrs")
    expect(tile(page, 1, 2)).to_have_css("background-color", "rgb(245, 121, 58)")
    expect(page.get_by_role("button", name=re.compile(r"^fight \d"))).to_be_visible()
    expect(page.get_by_role("button", name=re.compile(r"^light \d"))).to_have_count(0)

    page.get_by_role("combobox", name="Letters").select_option("4")
    expect(page.locator(".wordle-board .tile")).to_have_count(24)
    page.get_by_role("combobox", name="Letters").select_option("5")
    expect(tile(page, 1, 1)).to_have_accessible_name("Row 1, letter 1: N, grey")


def test_an_answer_list_brings_proof(visit):
    page = open_grid(visit, "&grid=night.BGGGG")
    expect(button(page, "Play it")).to_be_visible()
    load_answers(page, f"{MARKUP}.txt".replace("/", ""), IGHT)
    expect(page.get_by_text("Total guesses over 8 answers: 19.")).to_be_visible()
    expect(page.get_by_text("proven best")).to_be_visible()
    with page.expect_download() as download:
        button(page, "Download CSV").last.click()
    assert ",2.375,0.0,0.0,False,True" in download.value.path().read_text().splitlines()[1]
    page.get_by_label("Hard mode").check()
    expect(page.get_by_text("Proven: no strategy always wins")).to_be_visible()
    assert page.evaluate("window.hacked") is None
    page.wait_for_url(re.compile("answer_list="))
    wait_until_saved(page)
    page.reload()
    expect(page.get_by_text("Proven: no strategy always wins")).to_be_visible()
    expect(visit(url=page.url).get_by_text("Load it again to use it")).to_be_visible()
    review = page.url + "&wordle=review&guesses=night,light"
    page.goto(review)
    expect(page.get_by_text("9 → 8 words")).to_be_visible()
    button(page, "Remove").click()
    page.wait_for_url(re.compile("^(?!.*answer_list)"))


def test_a_long_proof_shows_progress_and_is_cancelled(visit):
    page = open_grid(visit)
    load_answers(page, "cats.txt", "cat\nhat\n")
    expect(page.get_by_text("cats.txt has no words of 4 to 8 letters.")).to_be_visible()
    page.get_by_label("Choose an answer list").set_input_files(reference("wordle/answers-2315.txt"))
    expect(page.get_by_role("progressbar", name="Proving the suggestions")).to_be_visible()
    button(page, "Stop").click()
    expect(button(page, "Prove again")).to_be_visible()
    expect(page.get_by_text("proven best")).to_have_count(0)
    button(page, "Remove").click()
    expect(page.get_by_text("Likeliest first")).to_be_visible()


def test_the_frequency_ranking(visit):
    page = visit("?tab=wordle&wordle=frequency")
    expect(button(page, "arose")).to_be_visible()
    expect(page.locator(".wordle-tops tbody tr")).to_have_count(10)
    page.get_by_label("No repeated letter").check()
    expect(page.locator(".words .word").first).to_contain_text("arose")
    page.get_by_role("combobox", name="Letters").select_option("7")
    expect(button(page, "retains")).to_be_visible()
    expect(page).to_have_url(re.compile("unique=true&ranking_length=7"))
    button(page, "Compare these openers").click()
    shown = page.locator(".wordle-tops [data-word]").evaluate_all(
        "all => all.map(b => b.dataset.word)"
    )
    expect(page.get_by_label("Openers")).to_have_value(" ".join(dict.fromkeys(shown)))
    page.get_by_label("Openers").fill("retains")
    page.get_by_label("Our advice").uncheck()
    page.get_by_label("Entropy").uncheck()
    button(page, "Compare").click()
    expect(
        page.get_by_role("row", name=re.compile(r"[A-Z]{7} Letter frequency 3\.")).first
    ).to_be_visible(timeout=60_000)
    expect(page).to_have_url(re.compile("strategies=frequency&openers="))
    assert serious_faults(page) == []


def test_garbage_and_markup_in_the_address_stay_text(visit):
    keys = "grid wordle_length hard places has lacks untried guesses answer ranking_length unique"
    keys += " answer_list list list_language list_column boards boards_grid game day colouring"
    page = open_grid(visit, "".join(f"&{key}={quote(MARKUP)}" for key in keys.split()))
    expect(page.get_by_text("The address has grid=<img")).to_be_visible()
    refusal = page.get_by_text("“<” is not a letter").locator("visible=true")
    expect(refusal).to_be_visible()
    page.keyboard.insert_text(MARKUP)
    expect(tile(page, 1, 1)).to_have_accessible_name("Row 1, letter 1: I, grey")
    button(page, "Play").first.click()
    expect(page.get_by_text("The address has day=<img")).to_be_visible()
    button(page, "Review").click()
    expect(page.get_by_label("Your guesses, in order")).to_be_visible()
    expect(refusal).to_be_visible()
    button(page, "Frequency").click()
    expect(page.get_by_text("The address has unique=<img")).to_be_visible()
    assert page.evaluate("window.hacked") is None


def test_on_a_dark_phone(visit):
    page = open_grid(visit, "&wordle_length=8&hard=true", color_scheme="dark", **PHONE)
    for letter in "RELATION":
        button(page, letter).tap()
    for place in 2, 5, 6, 6, 8:
        tile(page, 1, place).tap()
    expect_grid(page, "relation.BYBBYGBY")
    expect(button(page, "Take the suggested word")).to_be_visible()
    assert not overflows(page)
    assert serious_faults(page) == []
    button(page, "Review").tap()
    button(page, "Review an example game").tap()
    expect(page.get_by_role("heading", name="Solved in 4")).to_be_visible()
    assert not overflows(page)
    assert serious_faults(page) == []
