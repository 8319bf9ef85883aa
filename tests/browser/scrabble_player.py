"""What the Scrabble tab's tests do on the page, and look for."""

import re
from urllib.parse import urlencode

from playwright.sync_api import expect


def address(tool, **keys):
    return "?" + urlencode({"tab": "scrabble", "scrabble": tool, **keys})


def square(page, name):
    return page.locator(f"[data-square={name}]:visible")


def holds(page, **tiles):
    """Each square's tile as a screen reader says it; "" for none."""
    for name, tile in tiles.items():
        label = f"{name} {tile}" if tile else re.compile(f"^{name}(,|$)")
        expect(square(page, name)).to_have_attribute("aria-label", label)


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def shows(page, text):
    expect(page.get_by_text(text).locator("visible=true").first).to_be_visible()


def saved(page, name):
    with page.expect_download() as download:
        button(page, name).click()
    return download.value.path().read_text("utf-8-sig")


def upload(page, name, text):
    file = {"name": name, "mimeType": "text/plain", "buffer": text.encode()}
    page.get_by_label("Choose game records").set_input_files(file)
