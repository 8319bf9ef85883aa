import re

import pytest
from playwright.sync_api import expect

from tests.browser.harness import MARKUP, PHONE, overflows, serious_faults
from tests.browser.scrabble_player import address, button, holds, saved, shows, square
from tests.scrabble.positions import cgp, with_tiles_left
from wordtools.scrabble.rules.rule_sets import SCRABBLE

CAT = cgp("8H CAT", rack="HATSERX", rest="0/10 0")


def test_the_rack_finder(visit):
    page = visit("?tab=scrabble")
    rack = page.get_by_label("Your rack")
    expect(rack).to_be_focused()
    page.keyboard.type("python")
    shows(page, "14 points")
    assert saved(page, "Download CSV").splitlines()[:2] == [
        "word,score,bonus,leave,offensive",
        "PYTHON,14,0,,False",
    ]
    page.get_by_label("Rule set").select_option("Words With Friends")
    rack.fill("jump")
    shows(page, "20 points")
    page.wait_for_url(re.compile("rules=wwf"))
    for typed, message in (("vv", "No word can be made from VV"), ("a1", "“1” is not a letter")):
        rack.fill(typed)
        shows(page, message)
    rack.fill("fuck")
    shows(page, "1 offensive word hidden")
    expect(button(page, "FUCK")).to_have_count(0)
    button(page, "Show").click()
    expect(button(page, "FUCK").first).to_be_visible()
    button(page, "Draw a rack").click()
    expect(rack).to_have_value(re.compile(r"^[A-Z?]{7}$"))


def test_typing_on_the_board_by_keyboard_alone(visit):
    page = visit(address("board"))
    expect(page.get_by_label("Your rack")).to_be_focused()
    page.get_by_role("grid").focus()
    page.keyboard.press("ArrowLeft")
    page.keyboard.type("c?at")
    holds(page, G8="C", H8="blank A", I8="T")
    page.keyboard.press("Enter")
    shows(page, "Opponent 8")
    for key in ("ArrowLeft", "ArrowUp", " "):
        page.keyboard.press(key)
    page.keyboard.type("ztz")
    holds(page, I7="Z marked", I8="T marked", I9="Z marked")
    shows(page, "Not in the word list: ZTZ.")
    shows(page, "Too many Z: 2 in play")
    for _ in range(3):
        page.keyboard.press("Backspace")
    holds(page, I7="", I8="T", I9="")
    square(page, "H8").click()
    page.keyboard.type("a")
    holds(page, H8="A")
    shows(page, "Opponent 10")
    page.keyboard.press("Control+z")
    holds(page, H8="blank A")


def test_fast_typing_loses_no_tile(visit):
    page = visit(address("board", cgp=cgp(rack="AEINR?")))
    for row in range(1, 5):
        square(page, f"A{row}").click()
        page.keyboard.type("abcdefghijklmno", delay=row * 5)
    button(page, "Board and files").click()
    shows(page, re.compile(r"^(ABCDEFGHIJKLMNO\/){4}15"))
    holds(page, A1="A marked", O4="O marked")


def test_plays_are_previewed_filtered_ranked_and_made(visit):
    page = visit(address("board", cgp=CAT))
    button(page, "Filter the plays").click()
    page.get_by_label("Word contains").fill("cats")
    page.get_by_label("Word length").select_option("4")
    page.get_by_label("Covers the square").fill("k8")
    expect(page.locator(".pick")).to_have_text(["8H CATS"])
    page.locator(".pick").hover()
    holds(page, K8="S")
    shows(page, "3 + 1 + 1 + 1 = 6")
    assert saved(page, "Download CSV").splitlines()[1].startswith("place,8H CATS,6,AEHRTX,")

    button(page, "Rank your own play").click()
    holds(page, K8="")
    page.get_by_label("Your play").fill("8h catx")
    shows(page, "CATX is not in the word list.")
    page.get_by_label("Your play").fill("8h cats")
    shows(page, re.compile(r"8H CATS scores 6, .* It ranks [\d,]+ of [\d,]+ by equity"))
    button(page, "Top score").click()
    shows(page, "by score,")

    page.locator(".pick").click()
    shows(page, "You 6")
    expect(page.get_by_label("Your rack")).to_have_value("AEHRTX")
    button(page, "Undo").click()
    expect(page.get_by_label("Your rack")).to_have_value("HATSERX")
    holds(page, K8="")


def test_games_in_two_tabs_outlive_slips_a_restart_and_a_deletion(visit, serve):
    server = serve()
    page = visit(address("board"), url=server.url, expect_errors=True)
    rack = page.get_by_label("Your rack")
    rack.fill("WIND?EE")
    square(page, "D8").click()
    page.keyboard.type("wind?y\n")
    shows(page, "Type Opponent’s word")
    for _ in range(2):
        square(page, "H8").click()
    page.keyboard.type("?yeast\n")
    shows(page, "Opponent 5")
    expect(rack).to_have_value("EE")
    square(page, "D8").click()
    page.keyboard.type("k")
    shows(page, "You 28")
    button(page, "Score sheet").click()
    button(page, "Pass").dblclick()
    button(page, "They exchanged").click()
    button(page, "Exchanged 3").click()
    shows(page, "Exchange 3 tiles")

    other = page.context.new_page()
    other.goto(server.url + address("board"))
    holds(other, D8="K")
    button(other, "Your games (1)").click()
    other.get_by_label("Name of this game").fill(name := MARKUP[:30])
    shows(page, f"Your games (1): {name}")
    button(other, "New game").click()
    square(other, "H8").click()
    other.keyboard.type("cats\n")
    shows(other, "Scrabble · You 0, Opponent 12 · your turn")

    server.restart(page, other)
    for tab, tiles in ((page, {"D8": "K", "H12": "T"}), (other, {"D8": "", "K8": "S"})):
        holds(tab, **tiles)
    expect(rack).to_have_value("EE")
    page.get_by_role("button", name="Your games (2)").click()
    with page.expect_download() as backup:
        button(page, "Download a backup").click()
    button(page, "Delete CATS").click()
    shows(other, "This game was deleted in another tab.")
    with page.expect_file_chooser() as chooser:
        button(page, "Restore one").click()
    chooser.value.set_files(backup.value.path())
    shows(other, "Your games (2)")


def test_the_best_play_is_drawn_struck_out_and_refined(visit):
    endgame = with_tiles_left(3, "HS", SCRABBLE, "12H AT")
    page = visit(address("board", cgp=cgp("8F FEZ", rack="O", rest="0/30 0")), **PHONE)
    expect(page.locator(".ghost")).to_have_count(1)
    shows(page, "ZO is international only")
    page.get_by_label("My game refused ZO").first.tap()
    expect(page.locator(".pick", has_text="ZO")).to_have_count(0)

    page.goto(page.url.split("?")[0] + address("board", cgp=endgame))
    headline = page.locator(".scrabble-headline")
    expect(headline).to_contain_text("Proven best.", timeout=240_000)
    for name, score in (("You", "300"), ("Opponent", "200")):
        page.get_by_label(f"Score: {name}").fill(score)
        page.keyboard.press("Enter")
    expect(headline).to_contain_text("Proven: wins by 1", timeout=120_000)


def test_a_game_gets_the_list_that_suits_it_until_one_is_chosen(visit):
    page = visit(address("board", cgp=cgp("8F FEZ", rack="O")), locale="en-GB")
    expect(page.locator(".pick", has_text="ZO").first).to_be_visible()
    page.get_by_label("Rule set").select_option("Words With Friends")
    expect(page.locator(".pick", has_text="ZO")).to_have_count(0)
    holds(page, H8="Z")


def test_the_word_judge_and_a_preview_that_marks_each_blank(visit):
    page = visit(address("board", cgp=cgp(rack="Q??")))
    button(page, "Rank your own play").click()
    page.get_by_label("Your play").fill("8H Qis")
    working = page.locator(".scrabble-working")
    expect(working.locator("strong")).to_have_text("8H Qis: 20 points")
    expect(working.locator("strong .scrabble-blank")).to_have_text(["i", "s"])
    button(page, "Word judge").click()
    page.get_by_label("Words to judge").fill("qi qz")
    shows(page, "QI is valid")
    shows(page, "QZ is not valid")
    expect(button(page, "QIS")).to_be_visible()


def test_positions_are_pasted_copied_and_sent_as_a_link(visit):
    page = visit(address("board"), permissions=["clipboard-read", "clipboard-write"])
    button(page, "Board and files").click()
    field = page.get_by_label("Paste a position")
    field.fill(german := cgp("8H ÖL", rack="AB", rest="1/2 0 ld german; bdn CrosswordGame;"))
    holds(page, H8="Ö marked")
    field.fill(CAT.replace("7CAT5", "7CAT9"))
    shows(page, "Row 8 has 19 squares")
    page.get_by_label("Rule set").select_option("Crossplay")
    shows(page, "“Ö” is not a tile in Crossplay")
    expect(page.get_by_label("Rule set")).to_have_value("German Scrabble")
    button(page, "Copy position").click()
    assert page.evaluate("navigator.clipboard.readText()") == german
    button(page, "Copy link").click()
    page = visit(url=page.evaluate("navigator.clipboard.readText()"))
    holds(page, H8="Ö marked")
    expect(page.get_by_label("Your rack")).to_have_value("AB")


def test_a_phone_types_with_the_keypad_and_previews_before_it_plays(visit):
    page = visit(address("board"), **PHONE, color_scheme="dark")
    square(page, "H8").tap()
    square(page, "H8").tap()
    for key in ("Q", "Blank", "I", "X", "Backspace", "End turn", "Done"):
        page.locator(".scrabble-keypad").get_by_role("button", name=key, exact=True).tap()
    holds(page, H8="Q", H9="blank I", H10="")
    page.get_by_label("Your rack").fill("s")
    page.locator(".pick", has_text="H8 QiS").tap()
    holds(page, H10="S")
    shows(page, "You 0")
    assert (overflows(page), serious_faults(page)) == (False, [])
    page.locator(".scrabble-working").get_by_role("button", name="Play it").tap()
    shows(page, "You 11")


@pytest.mark.parametrize(
    "options", [{}, {**PHONE, "color_scheme": "dark"}], ids=["desktop", "phone"]
)
def test_every_tool_fits_and_passes_axe(visit, options):
    page = visit("?tab=scrabble", **options)
    for tool, example, ready in (
        ("Board", "Try a mid-game position", "Equity is the score"),
        ("Review", "Try a sample game", "Turn 1 of"),
        ("Rack", "Try QUICKLY", "Best word"),
    ):
        button(page, tool).click()
        button(page, example).click()
        shows(page, ready)
        assert (overflows(page), serious_faults(page)) == (False, [])


def test_markup_and_garbage_stay_text(visit):
    keys = dict.fromkeys(["rack", "rules", "cgp", "board_link", "order", "gcg", "turn"], MARKUP)
    page = visit(address("board", **keys))
    shows(page, "The address has cgp=<img")
    for fold in ("Filter the plays", "Rank your own play", "Word judge", "Board and files"):
        button(page, fold).click()
    page.get_by_label("Paste a position").fill(f"{CAT} ld {MARKUP};")
    shows(page, "no rule set for “<img")
    for label in (
        "Your play",
        "Word contains",
        "Covers the square",
        "Words to judge",
        "Your rack",
    ):
        page.get_by_label(label).fill(MARKUP)
    shows(page, "“<” is not a tile")
    button(page, "Review").click()
    shows(page, "The game in the address, line 1")
    button(page, "Rack").click()
    shows(page, "the most is 15")
    assert page.evaluate("window.hacked") is None
