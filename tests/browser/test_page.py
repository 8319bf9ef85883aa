"""The page around the tabs."""

import re

from playwright.sync_api import expect

from tests.browser.harness import MARKUP, PHONE, overflows, serious_faults, wait_until_saved

HOLD_BACK_READY = """
const send = WebSocket.prototype.send
WebSocket.prototype.send = function (text) {
  send.call(this, text.includes?.("document_ready") ? '{"events": []}' : text)
}
"""


def test_answers_do_not_wait_for_the_browser_to_finish_drawing(visit):
    page = visit("?tab=solver")
    page.add_init_script(HOLD_BACK_READY)
    page.reload()
    page.get_by_label("Your letters").fill("langaur")
    expect(page.locator("[data-word=angular]").first).to_be_visible()


def test_tabs_work_by_keyboard_and_open_with_their_input_focused(visit):
    page = visit()
    page.get_by_role("tab", name="Anagram").focus()
    page.keyboard.press("ArrowRight")
    page.keyboard.press("Enter")
    expect(page.get_by_label("Your letters")).to_be_focused()
    expect(page).to_have_url(re.compile("tab=solver"))


def test_typed_tiles_need_no_server(visit):
    page = visit("?tab=solver")
    expect(page.get_by_label("Your letters")).to_be_focused()
    page.evaluate("WebSocket.prototype.send = () => {}")
    page.keyboard.type("quiz")
    expect(page.locator(".tray .tile:visible")).to_have_text(list("QUIZ"))


def test_the_theme_follows_the_system_until_one_is_chosen(visit):
    page = visit(color_scheme="dark")
    expect(page.locator(".frame")).to_have_css("color-scheme", "dark")
    page.get_by_label("Switch between light and dark").click()
    page.reload()
    expect(page.locator(".frame")).to_have_css("color-scheme", "light")


def test_about_credits_the_sources(visit):
    page = visit(**PHONE)
    page.get_by_role("button", name="About").click()
    expect(page.get_by_role("dialog")).to_contain_text("Kevin Atkinson")
    expect(page.get_by_role("dialog")).to_contain_text("Princeton University")
    assert serious_faults(page) == []
    assert not overflows(page)


def test_garbage_in_the_address_gets_a_message(visit):
    page = visit(f"?tab={MARKUP}&theme=%ff%00&%ff=%&letters=%ff")
    expect(page.locator(".notices")).to_contain_text("tab=<img src=x")
    expect(page.get_by_role("tab", name="Anagram")).to_have_attribute("aria-selected", "true")
    assert page.evaluate("window.hacked") is None


def test_motion_respects_the_reduced_motion_setting(visit):
    for setting, animation in [("no-preference", "blink"), ("reduce", "none")]:
        page = visit("?tab=solver", reduced_motion=setting)
        expect(page.locator(".caret").first).to_have_css("animation-name", animation)


def test_one_visitors_typing_sends_nothing_to_another(visit):
    idle, typist = visit("?tab=solver"), visit("?tab=solver")
    frames = []
    idle.on("websocket", lambda socket: socket.on("framereceived", lambda f: frames.append(f)))
    idle.reload()
    idle.get_by_label("Your letters").fill("painter")
    expect(idle.locator("[data-word=paint]").first).to_be_visible()
    expect(idle.locator("canvas").first).to_be_visible()  # the chart comes last
    frames.clear()
    typist.get_by_label("Your letters").press_sequentially("langaur")
    expect(typist.locator("[data-word=angular]").first).to_be_visible()
    idle.evaluate("0")
    assert [frame for frame in frames if "PATCH-DOC" in frame] == []


def drag_to(page, target, paths):
    """As from the desktop: Playwright's own helpers go through the file chooser instead."""
    box = target.bounding_box()
    data = {"items": [], "files": [str(path) for path in paths], "dragOperationsMask": 1}
    browser = page.context.new_cdp_session(page)
    for step in ("dragEnter", "dragOver", "drop"):
        event = {"type": step, "x": box["x"] + 20, "y": box["y"] + 10, "data": data}
        browser.send("Input.dispatchDragEvent", event)


def test_files_and_folders_are_dropped_and_a_stray_one_does_not_leave_the_page(visit, tmp_path):
    (tmp_path / "pets").mkdir()
    (tmp_path / "pets/cats.txt").write_text("tabby\nmanx\n")
    (tmp_path / "dogs.txt").write_text("collie\n")
    paths = [tmp_path / "pets", tmp_path / "dogs.txt"]
    page = visit("?tab=solver")
    drag_to(page, page.get_by_role("tablist"), paths[1:])
    expect(page.locator(".notices")).to_contain_text("That is not a picture")
    page.get_by_role("button", name="Word list: ").click()
    expect(page.locator(".drop")).to_be_visible()
    drag_to(page, page.locator(".drop"), paths)
    expect(page.locator(".list-line")).to_contain_text("3 words")

    page.wait_for_url(re.compile("list="))
    wait_until_saved(page)
    paths[1].unlink()
    page.reload()
    expect(page.locator(".list-line")).to_contain_text("pets and dogs.txt 3 words")


def test_the_bare_address_reopens_the_last_tool_but_not_what_was_in_it(visit):
    page = visit("?tab=solver&solver=bee&bee=abc")
    expect(page.get_by_label("The seven letters")).to_have_value("abc")
    page.goto(page.url.split("?")[0])
    expect(page.get_by_label("The seven letters")).to_have_value("")
    expect(page).to_have_url(re.compile("tab=solver&solver=bee"))


def test_a_double_tap_is_one_action(visit):
    page = visit("?tab=solver&letters=langaur", **PHONE)
    found = page.get_by_role("button", name="Found it")
    box = found.bounding_box()
    for count in (1, 2):  # the second lands on the next word's button
        page.mouse.move(box["x"] + 10, box["y"] + 10)
        page.mouse.down(click_count=count)
        page.mouse.up(click_count=count)
        expect(page.get_by_role("button", name="Put back angular")).to_be_visible()
    page.get_by_label("Tick off").check()  # its answer comes after any to the second tap
    expect(page.locator(".solver-tick").first).to_be_visible()
    expect(page.get_by_role("button", name="Put back")).to_have_count(1)


def test_back_and_forward_move_between_tools_and_keep_what_was_typed(visit):
    page = visit("?tab=solver")
    page.get_by_label("Your letters").fill("langaur")
    page.get_by_role("button", name="Bee", exact=True).click()
    page.get_by_label("The seven letters").fill("eaclnow")
    page.get_by_role("tab", name="Scrabble").click()
    expect(page).to_have_url(re.compile("tab=scrabble"))
    page.reload()
    expect(page.get_by_role("tab", name="Scrabble")).to_have_attribute("aria-selected", "true")
    page.go_back()
    expect(page.get_by_label("The seven letters")).to_have_value("eaclnow")
    page.go_back()
    expect(page.get_by_label("Your letters")).to_be_visible()
    expect(page).to_have_url(re.compile("^(?!.*solver=bee).*bee=eaclnow"))
    page.go_forward()
    expect(page.get_by_label("The seven letters")).to_be_visible()
