"""A phone that switches apps, a server that restarts, and the page as an installed app."""

import base64
import re

import pytest
from playwright.sync_api import expect

from tests.browser.harness import PHONE, Visitor
from tests.screenshots import drawing

# `network(false)` cuts the page's socket as a phone does, and lets no new one through.
UNSTEADY_NETWORK = """
const Real = WebSocket
let [socket, isUp] = [null, true]
globalThis.WebSocket = class extends Real {
  constructor(...given) {
    super(...given)
    socket = this
    if (!isUp) setTimeout(() => this.close())
  }
}
globalThis.network = (up) => {
  isUp = up
  if (up) dispatchEvent(new Event("online"))
  else socket.close(3000)
}
"""
SHARE = """async (content) => {
  const files = new DataTransfer()
  files.items.add(new File([Uint8Array.from(atob(content), (c) => c.charCodeAt(0))], "a.png", { type: "image/png" }))
  const form = Object.assign(document.createElement("form"), { action: "share", method: "POST", enctype: "multipart/form-data" })
  form.append(Object.assign(document.createElement("input"), { type: "file", name: "picture", files: files.files }))
  document.body.appendChild(form).submit()
}"""  # noqa: E501
AS_AN_IPHONE = "navigator.standalone = false"


@pytest.fixture(scope="module")
def wheel():
    shot = drawing.wheel(5)
    file = {"name": "game.png", "mimeType": "image/png", "buffer": drawing.saved(shot.image)}
    return file, re.compile(f"letters={shot.text.lower()}")


@pytest.fixture
def own_visitor(browser):
    visitors = []

    def new(**options):
        visitors.append(Visitor(browser, expect_errors=True, **options))
        return visitors[-1]

    yield new
    for visitor in visitors:
        visitor.context.close()


def cut(page):
    page.evaluate("network(false)")
    page.wait_for_function("wordtoolsLine.state === 'down'")


def open_picker(page):
    with page.expect_file_chooser() as picker:
        page.get_by_label("Read a screenshot").click()
    return picker.value


def test_nothing_is_lost_or_reloaded_when_the_socket_drops(own_visitor, server, wheel):
    visitor = own_visitor(**PHONE)
    visitor.context.add_init_script(UNSTEADY_NETWORK)
    page = visitor.open(f"{server.url}?tab=scrabble")
    page.evaluate("window.isFirstLoad = true")
    rack = page.locator(".field input:visible").first
    rack.press_sequentially("pyt")
    cut(page)
    rack.press_sequentially("hon")
    expect(page.locator(".notices")).to_contain_text("cannot reach its server")
    page.evaluate("network(true)")
    expect(page.locator("[data-word=python]").first).to_be_visible()
    expect(page.locator(".notices")).to_be_empty()

    page.get_by_role("button", name="Play", exact=True).click()
    page.get_by_role("button", name="Hint").click()
    play = page.locator(".scrabble-controls").get_by_role("button", name="Play")
    expect(page.locator(".scrabble-news")).to_contain_text(re.compile(r"for \d+"), timeout=120_000)
    play.click()
    cut(page)  # the computer answers into the void
    page.evaluate("network(true)")
    expect(page.locator(".scrabble-news")).to_contain_text(re.compile("The computer (pl|sw|pa)"))

    file, address = wheel
    picker = open_picker(page)
    cut(page)
    picker.set_files(file)
    page.evaluate("network(true)")
    expect(page).to_have_url(address, timeout=120_000)
    assert page.evaluate("window.isFirstLoad")


def test_typing_and_files_wait_for_a_server_that_restarts(own_visitor, serve, wheel):
    server, (file, address) = serve(), wheel
    typist = own_visitor(**PHONE).open(f"{server.url}?tab=solver&letters=lang")
    typist.get_by_role("button", name="Options").click()
    expect(typist.get_by_label("Longest", exact=True)).to_be_visible()
    picker = open_picker(chooser := own_visitor().open(server.url))
    server.stop()
    typist.get_by_label("Your letters").fill("langaur")
    typist.evaluate("scrollTo(0, 40)")
    with typist.expect_event("load"):
        server.start()
    expect(typist.locator("[data-word=angular]").first).to_be_visible()
    expect(typist.get_by_label("Longest", exact=True)).to_be_visible()
    expect(typist.locator(".still")).to_have_count(0)
    assert typist.evaluate("scrollY") == 40

    chooser.wait_for_function("wordtoolsLine.state === 'ended'")
    picker.set_files(file)
    expect(chooser).to_have_url(address, timeout=120_000)


def test_the_installed_app_takes_a_shared_picture_and_opens_without_its_server(
    own_visitor, serve, wheel
):
    server, (file, address) = serve(), wheel
    page = own_visitor(service_workers="allow", **PHONE).open(server.url)
    page.wait_for_function("navigator.serviceWorker.controller")
    page.evaluate("caches.open('wordtools-earlier')")
    page.evaluate(SHARE, base64.b64encode(file["buffer"]).decode())
    expect(page).to_have_url(address, timeout=120_000)
    expect(page.locator("[data-word]").first).to_be_visible()

    server.stop()
    page.goto(f"{server.url}shell")
    expect(page.get_by_text("cannot reach its server")).to_be_visible()
    assert page.locator(".still").bounding_box()["height"] > 300
    server.start()
    expect(page).to_have_url(address)
    expect(page.locator("[data-word]").first).to_be_visible()

    page.evaluate("navigator.serviceWorker.register('worker.js?next-release')")
    page.wait_for_function("navigator.serviceWorker.controller.scriptURL.endsWith('release')")
    page.wait_for_function("navigator.serviceWorker.controller.state === 'activated'")
    assert not page.evaluate("caches.has('wordtools-earlier')")


def test_an_iphone_offers_paste_on_coming_back_and_plain_http_copies_whole(
    own_visitor, server, wheel
):
    file, address = wheel
    visitor = own_visitor(permissions=["clipboard-read", "clipboard-write"], **PHONE)
    visitor.context.add_init_script(AS_AN_IPHONE)
    page = visitor.open(f"{server.url}?tab=solver")
    page.evaluate(
        """(content) => fetch(`data:image/png;base64,${content}`).then((got) => got.blob())
        .then((blob) => navigator.clipboard.write([new ClipboardItem({ "image/png": blob })]))""",
        base64.b64encode(file["buffer"]).decode(),
    )
    page.evaluate("dispatchEvent(new Event('visibilitychange'))")
    page.get_by_role("button", name="Paste a screenshot").tap()
    expect(page).to_have_url(address, timeout=120_000)

    text = "two\nlines " * 1000
    page.evaluate("""window.clipboard = navigator.clipboard
        Object.defineProperty(navigator, "clipboard", { value: undefined })""")
    page.evaluate("(text) => wordtools.copy(document.body, text)", text)
    assert page.evaluate("clipboard.readText()") == text
