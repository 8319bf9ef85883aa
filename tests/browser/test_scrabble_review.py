"""Reviewing a game: from the board, from a file, and the sample."""

import re

from playwright.sync_api import expect

from tests.browser.harness import MARKUP, PHONE, wait_until_saved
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
    shows(page, "using all seven tiles. AT gave up about")
    button(page, "Open on the board").click()
    expect(page.get_by_label("Your rack")).to_have_value("AEINRST")
    holds(page, H8="")
    shows(page, "Your games (1)")


def test_review(visit):
    page = visit(address("review"))
    shows(page, "Try a sample game")
    expect(page.get_by_role("grid")).to_be_hidden()
    game = f"#player1 {MARKUP.split()[0]}\n#title {MARKUP}\n>b: ACT 8G CAT +10 10\n#note {MARKUP}\n"
    upload(page, "game.gcg", f"{game}><img: AEINRST 8G ...S +6 6\n")
    shows(page, "The record lacks part of the rack, so this turn is not judged.")
    expect(page.locator(".scrabble-note")).to_have_text(MARKUP)
    button(page, "Next turn").click()
    shows(page, "CATS gave up about")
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
    expect(lessons.last).to_be_in_viewport()
    page.locator(".scrabble-list .pick").last.click()
    expect(square(page, "H8")).to_be_in_viewport()
