import base64
import re

from playwright.sync_api import expect

from tests.browser.harness import PHONE, overflows, serious_faults, wait_until_saved
from tests.screenshots import drawing
from tests.screenshots.drawing import saved

HAND_OVER = """([type, content]) => {
  const files = new DataTransfer()
  const bytes = Uint8Array.from(atob(content), (character) => character.charCodeAt(0))
  files.items.add(new File([bytes], "image.png", { type: "image/png" }))
  const options = { bubbles: true, cancelable: true, clipboardData: files, dataTransfer: files }
  document.body.dispatchEvent(new (type === "paste" ? ClipboardEvent : DragEvent)(type, options))
}"""


def choose(page, *contents):
    files = [
        {"name": f"game{number}.png", "mimeType": "image/png", "buffer": content}
        for number, content in enumerate(contents, 1)
    ]
    page.get_by_label("Read a screenshot").set_input_files(files)


def hand_over(page, how, shot):
    page.evaluate(HAND_OVER, [how, base64.b64encode(saved(shot.image)).decode()])


def strip(page):
    return page.locator(".screenshot-strip")


def test_from_a_screenshot_to_the_best_play_on_a_phone(visit):
    # No set has a second Z, so both are in doubt.
    jazz = {6 + index + 7j: letter for index, letter in enumerate("JAZZ")}
    page = visit("?tab=solver&letters=langaur", **PHONE)
    choose(page, saved(drawing.board(1, tiles=jazz, rack="RETAINS").image))
    last_z = page.locator("[data-square=J8]:visible")
    expect(last_z).to_have_attribute("aria-label", "J8 Z doubtful marked", timeout=120_000)
    expect(page.locator(".square.ghost").first).to_be_in_viewport(timeout=120_000)
    expect(page.locator(".scrabble-headline")).to_contain_text(re.compile(r"JAZZ\w+ for \d+"))
    expect(page.locator(".field input:focus")).to_have_count(0)  # a keyboard would hide the board

    strip(page).get_by_role("button", name="Picture").tap()
    picture = page.get_by_alt_text("Your screenshot")
    expect(picture).to_have_js_property("naturalWidth", 640)
    assert not overflows(page)
    assert serious_faults(page) == []

    page.get_by_role("group", name="J8").get_by_role("button", name="blank Z").tap()
    expect(last_z).to_have_attribute("aria-label", "J8 blank Z")
    page.get_by_role("group", name="I8").get_by_role("button", name="Z", exact=True).tap()
    expect(page.locator(".square.doubtful")).to_have_count(0)

    page.get_by_role("button", name="Undo the screenshot").tap()
    expect(page).to_have_url(re.compile(r"\?(?!.*cgp=).*tab=solver"))
    expect(page).to_have_url(re.compile("letters=langaur"))
    expect(strip(page)).to_have_count(0)
    expect(picture).to_have_count(0)


def test_several_pictures_of_a_game_and_then_a_photo(visit):
    boat = {6 + index + 7j: letter for index, letter in enumerate("BOAT")}
    later = boat | {7 + 8j: "A", 7 + 9j: "K"}
    first = drawing.board(1, rules="scrabble", tiles={}, rack="BOATSIN", scores=(0, 0))
    second = drawing.board(1, rules="scrabble", tiles=later, rack="SINGERS", scores=(12, 7))
    page = visit("?tab=solver")
    choose(page, saved(second.image), b"no picture", saved(first.image))
    expect(strip(page)).to_contain_text("they played OAK for 7", timeout=60_000)
    expect(strip(page)).to_contain_text("game2.png: This file is not a PNG")
    page.get_by_role("button", name="Your games (1)").click()
    page.get_by_role("button", name="New game").click()
    expect(strip(page)).to_have_count(0)
    page.go_back()
    expect(strip(page)).to_contain_text("they played OAK for 7")

    photo = drawing.photo(0)
    choose(page, saved(photo.image, "HEIF", quality=60, enc_params={"preset": "ultrafast"}))
    page.get_by_role("button", name="Corners").click(timeout=60_000)
    expect(page.get_by_alt_text("Your photo")).to_have_js_property("naturalWidth", 900)
    ring = page.get_by_role("button", name="Corner 1")
    ring.hover()
    box = ring.bounding_box()
    page.mouse.down()
    page.mouse.move(box["x"] + 30, box["y"] + 28)
    page.mouse.up()
    ring.press("ArrowLeft")
    assert 3 < ring.bounding_box()["x"] - box["x"] < 8
    assert serious_faults(page) == []
    page.get_by_role("button", name="Read the board").click()
    expect(ring).to_have_count(0)
    page.get_by_role("button", name="Undo the screenshot").click(timeout=60_000)
    expect(page.locator("[data-square=H10]:visible")).to_have_attribute(
        "aria-label", re.compile("H10 K")
    )


def test_a_pasted_wordle_replaces_the_grid_until_the_undo(visit):
    page = visit("?tab=wordle&grid=slate.BBBBB")
    choose(page, b"crane\nmoist")
    expect(strip(page)).to_contain_text("not a PNG, JPEG, HEIC or WebP")
    hand_over(page, "paste", drawing.wordle(3, guesses=["STRAIN"], answer="TRAVEL"))
    expect(page.get_by_label("Row 1, letter 6: N, grey")).to_be_visible()
    page.get_by_role("button", name="Undo the screenshot").click()
    expect(page.get_by_label("Row 1, letter 2: L, grey")).to_be_visible()


def test_dropped_letters_open_their_solver(visit):
    page = visit("?tab=solver")
    keys = {
        drawing.wheel: "letters",
        drawing.hive: "bee",
        drawing.box: "sides",
        drawing.grid: "tiles",
    }
    for draw, key in keys.items():
        hand_over(page, "drop", shot := draw(5))
        typed = re.escape(shot.text.lower().replace(" ", "+"))
        expect(page).to_have_url(re.compile(f"{key}={typed}"))
    undo = page.get_by_role("button", name="Undo the screenshot")
    expect(undo).to_be_visible()
    page.locator(".field input:visible").first.press_sequentially("s")
    expect(undo).to_have_count(0)  # it would wipe newer work


def test_the_first_daily_puzzle_asks_for_hints_or_answers_and_remembers(visit):
    page = visit("?tab=solver", **PHONE)
    choose(page, saved(drawing.hive(1).image))
    expect(page.get_by_text("Hints or answers?")).to_be_visible(timeout=120_000)
    expect(page).to_have_url(re.compile("nudge=ask"))
    page.reload()
    expect(page.get_by_text("Hints or answers?")).to_be_visible()
    expect(page.locator("[data-word]:visible")).to_have_count(0)
    page.get_by_role("button", name="Hints first").tap()
    wait_until_saved(page)
    page.reload()
    expect(page.get_by_role("checkbox", name="No spoilers")).to_be_checked()
    choose(page, saved(drawing.wordle(1).image))
    expect(page.get_by_label("Wordle grid")).to_be_visible()
    expect(page.locator("[data-action=hint]:visible")).to_be_visible()
    expect(page.get_by_text("Hints or answers?")).to_have_count(0)
