"""Reviewing a game: from the board, from a file, and the sample."""

import re

from playwright.sync_api import expect

from tests.browser.harness import MARKUP, PHONE, overflows, wait_until_saved
from tests.browser.scrabble_player import address, button, holds, saved, shows, square, upload
from tests.scrabble.positions import cgp


def test_a_game_survives_a_reload_and_goes_to_review(visit):
    page = visit(address("board", cgp=cgp(rack="RETAINS")))
    square(page, "H8").click()
    page.keyboard.type("at")
    button(page, "End turn: 8H AT for 4").click()
    shows(page, "You 4")
    wait_until_saved(page)
    page.reload()
    button(page, "Board and files").click()
    assert ">Player_1: AEINRST 8H AT +4 4\n" in saved(page, "Download game (GCG)")
    button(page, "Score sheet").click()
    button(page, "Review this game").click()
    shows(page, "points better than AT.")
    button(page, "Open on the board").click()
    expect(page.get_by_label("Your rack")).to_have_value("AEINRST")
    holds(page, H8="")
    shows(page, "Your games (1)")
    expect(page.get_by_role("button", name="Yours 8H AT for 4")).to_be_visible(timeout=120_000)
    button(page, "Likely replies").click()
    expect(page.locator(".hot:visible").first).to_be_visible()


def test_review(visit):
    page = visit(address("review"))
    shows(page, "Try a sample game")
    expect(page.get_by_role("grid")).to_be_hidden()
    game = f"#player1 {MARKUP.split()[0]}\n#title {MARKUP}\n>b: ACT 8G CAT +10 10\n#note {MARKUP}\n"
    upload(page, "game.gcg", f"{game}><img: AEINRST 8G ...S +6 6\n")
    shows(page, "The record lacks part of the rack, so this turn is not judged.")
    expect(page.locator(".scrabble-note")).to_have_text(MARKUP)
    button(page, "Next turn").click()
    shows(page, "points better than CATS.")
    page.get_by_role("button", name=re.compile("^Best")).hover()
    expect(page.locator(".ghost")).to_have_count(7)
    assert saved(page, "Download CSV").startswith("player,play,score,best,equity_lost")

    button(page, "Load a game").click()
    upload(page, "<img src=x onerror=window.hacked=1>.gcg", f"{game}>b: {MARKUP}")
    shows(page, "hacked=1>.gcg, line 5:")
    shows(page, "Turn 2 of 2")
    assert page.evaluate("window.hacked") is None
    page.wait_for_url(re.compile("turn=1"))
    page.reload()
    shows(page, "Turn 2 of 2")
    holds(page, G8="C", J8="S")


def test_a_review_leads_with_its_lessons_and_picking_one_shows_its_board(visit):
    page = visit(address("review"), **PHONE)
    button(page, "Try a sample game").click()
    lessons = page.locator(".scrabble-lessons button")
    expect(lessons).to_have_count(3, timeout=120_000)
    expect(lessons.first).to_be_in_viewport()
    lessons.first.click()
    expect(square(page, "H8")).to_be_in_viewport()
    expect(page.locator(".scrabble-coach strong")).to_be_in_viewport()


def test_many_games_show_a_habit_and_its_positions_come_back_until_they_are_right(visit):
    page = visit(address("review"), **PHONE)
    games = {
        "1.gcg": ">Ann: AEINRST 8H RAT +6 6",
        "2.gcg": ">Ann: AEINRST 8H AT +4 4",
        "3.gcg": "x",
    }
    files = [{"name": n, "mimeType": "text/plain", "buffer": t.encode()} for n, t in games.items()]
    page.get_by_label("Choose game records").set_input_files(files)
    shows(page, "3.gcg, line 1")
    expect(page.get_by_text("Costliest habit: missed bingos")).to_be_visible(timeout=120_000)
    button(page, "Study these words").click()
    shows(page, "added to Study")
    button(page, "Try it again").click()
    for word, result in (("rat", "This one will come back."), ("retains", "Right!")):
        shows(page, "Find the best play")
        holds(page, H8="")
        square(page, "H8").click()
        page.keyboard.type(word)
        page.keyboard.press("Enter")
        expect(page.get_by_text(result)).to_be_visible(timeout=120_000)
        assert not overflows(page) and square(page, "H8").bounding_box()["width"] > 20
        button(page, "Next").click()
    shows(page, "You have got every one of them right.")
    wait_until_saved(page)
    page.reload()
    expect(page.get_by_text("2 turns in 2 games")).to_be_visible(timeout=120_000)
    expect(button(page, "Try it again")).to_have_count(0)
