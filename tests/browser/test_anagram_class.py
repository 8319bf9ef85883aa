"""A teacher and her class."""

import csv
import json
import re
from pathlib import Path

import segno
from playwright.sync_api import expect

from tests.browser.anagram_player import Player
from tests.browser.harness import MARKUP, PHONE, overflows, serious_faults
from tests.browser.test_lists import upload

CLIPBOARD = {"permissions": ["clipboard-read", "clipboard-write"]}
WEEK = {"angel": "It has wings. It lives in heaven", "zorblet": MARKUP, "island": "land in the sea"}


def test_typed_words_go_out_by_link_code_and_paper_and_come_back_as_a_table(visit, server):
    teacher = Player(visit(**CLIPBOARD))
    desk = teacher.page
    teacher.press("Play with a class")
    typed = "\n".join(f"{word} - {hint}" for word, hint in WEEK.items())
    desk.get_by_label("This week’s words").fill(f"{typed}\nice cream")
    teacher.press("Use these words")
    expect(desk.get_by_text("are played: “ice cream”")).to_be_visible()
    expect(desk.get_by_text("This link points at 127.0.0.1")).to_be_visible()
    link = teacher.copy("Copy the link")
    assert not any(word in link for word in WEEK)

    teacher.press("Show a QR code")
    code = desk.get_by_role("dialog", name="QR code").locator("svg")
    assert code.bounding_box()["height"] > 0.9 * desk.viewport_size["height"]
    drawn = code.locator("path").last.get_attribute("d")
    assert f'd="{drawn}"' in segno.make_qr(link, error="L").svg_inline()
    desk.keyboard.press("Escape")
    teacher.press("Print a worksheet")
    expect(desk.locator(".worksheet .key li")).to_have_count(3)
    desk.emulate_media(media="print")
    expect(desk.get_by_text("Answer key")).to_be_visible()
    expect(teacher.rack).to_be_hidden()
    desk.emulate_media(media="screen")

    pupil, words = Player(visit(url=link, **PHONE, **CLIPBOARD)), []
    expect(pupil.page.get_by_role("button", name=re.compile("Options|a class"))).to_have_count(0)
    assert pupil.tiles() == teacher.tiles()
    for number in (1, 2, 3):
        expect(pupil.title).to_contain_text(f"Round {number} of 3")
        words.append(word := next(w for w in WEEK if sorted(w) == sorted(pupil.tiles())))
        expect(pupil.page.locator(".anagram-hint").first).to_have_text(WEEK[word])
        if word == "angel":
            pupil.guess("angle", "ANGLE is a word")
        pupil.guess(word, "Yes!")
        if number == 1:
            pupil.press("Drill")
            expect(pupil.page).to_have_url(re.compile("anagram=drill.*#words="))
            pupil.page.reload()
            pupil.press("Classic")
            expect(pupil.message).to_have_text("Solved.")
        if number < 3:
            pupil.press("Next word")
    pupil.press("Copy results")
    expect(pupil.page.get_by_label("Your name")).to_be_focused()
    pupil.page.keyboard.type("<b>Zoë")
    pupil.page.get_by_role("button", name="Copy results").press("Enter")
    expect(pupil.page.get_by_text("Copied.")).to_be_visible()
    results = pupil.page.evaluate("navigator.clipboard.readText()")
    assert results.splitlines()[1:4] == ["Name: <b>Zoë", "3/3 solved · 90 pts", "1. ✅"]
    assert (serious_faults(pupil.page), overflows(pupil.page)) == ([], False)
    pupil.press("Leave this shared game")
    expect(pupil.page).to_have_url(re.compile("^[^#]*$"))
    expect(pupil.page.get_by_role("button", name="Options")).to_be_visible()

    desk.goto(server.url)  # another day
    teacher.press("Play with a class")
    teacher.press("The class’s results")
    desk.get_by_label("Results", exact=True).fill(f"[09:15, 12/03/2026] Mum: {results}")
    expect(desk.locator("thead th")).to_have_text(["Name", "Solved", "Points", *words])
    with desk.expect_download() as download:
        teacher.press("Download as CSV")
    rows = list(csv.reader(Path(download.value.path()).read_text("utf-8-sig").splitlines()))
    assert rows[1:] == [["<b>Zoë", "1", "3", "3", "90", *["solved"] * 3]]
    desk.get_by_label("Games you handed out").select_option(index=1)
    expect(desk.locator("[data-copy-link]")).to_have_attribute("data-copy-link", link.split("?")[1])
    assert serious_faults(desk) == []
    assert [page.evaluate("window.hacked") for page in (desk, pupil.page)] == [None, None]
    assert link[-20:] not in server.log()


def test_a_files_words_travel_as_the_board_has_them(visit):
    meanings = {"spade": "a tool for digging", "garden": "it has flowers", "bitch": "a she-dog"}
    teacher = Player(visit(**CLIPBOARD))
    upload(teacher.page, {"week.json": json.dumps(meanings).encode()})
    expect(teacher.page.get_by_text("Held back: 1 word")).to_be_visible()
    teacher.press("Play with a class")
    teacher.press("Use these words")
    teacher.press("Allow bitch")
    teacher.page.get_by_label("Rounds").select_option("3")
    expect(teacher.page.get_by_text("the same 3 rounds")).to_be_visible()
    link, tiles = teacher.copy("Copy the link"), teacher.tiles()
    teacher.press("Give up")
    teacher.wait_until_saved()
    teacher.page.goto(link)
    expect(teacher.message).to_contain_text("The word was")
    assert sorted(teacher.page.locator(".anagram-line").text_content().lower()) == sorted(tiles)
    teacher.page.goto(link[:-9])
    expect(teacher.page.get_by_text("cut short or damaged")).to_be_visible()
