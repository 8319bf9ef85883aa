"""Addresses and browser storage from the release open as they did. See ../release/README.md."""

import re
import time
from datetime import date

import pytest

from tests.release.saved import saved
from wordtools import AnagramGame

ADDRESSES, ROUND, UPLOADS = saved("addresses"), saved("stored_round"), saved("kept_uploads")

PUT_STORAGE = """saved => {
  Object.assign(localStorage, saved.localStorage)
  Object.assign(sessionStorage, saved.sessionStorage)
}"""
PUT_UPLOADS = """({database, version, store, keyPath, records}) => new Promise((resolve) => {
  const opening = indexedDB.open(database, version)
  opening.onupgradeneeded = () => {
    const uploads = opening.result.createObjectStore(store, {keyPath})
    for (const record of records) {
      uploads.put({...record, files: record.files.map(({name, text}) => new File([text], name))})
    }
  }
  opening.onsuccess = () => resolve(opening.result.close())
})"""
# A word may be plain text, a field's value or a row of tiles, so an element with a short text
# also gives its letters run together.
VISIBLE_TEXTS = r"""() => {
  const texts = []
  function read(parent) {
    for (const node of parent.childNodes) {
      if (node instanceof Text) texts.push(node.data)
      else if (node instanceof Element && node.checkVisibility({visibilityProperty: true})
               || node instanceof Element && getComputedStyle(node).display === "contents") {
        if (node.matches("input[type=text], input:not([type])")) texts.push(node.value)
        if (node.textContent.length < 80) texts.push(node.textContent.replace(/\P{L}/gu, ""))
        read(node.shadowRoot ?? node)
      }
    }
  }
  read(document.body)
  return texts.join(" ")
}"""


def expect_on_page(page, *, shows=(), hides=(), tiles=""):
    """Wait until the words in `shows`, and `tiles` in any order, are seen with none of `hides`."""
    deadline = time.monotonic() + 120  # kernels may be compiling
    while True:
        seen = set(re.findall(r"\w+", page.evaluate(VISIBLE_TEXTS).lower()))
        wrong = [f"no {word}" for word in shows if word not in seen]
        wrong += [f"{word} is shown" for word in hides if word in seen]
        if tiles and sorted(tiles) not in map(sorted, seen):
            wrong.append(f"no tiles {tiles}")
        if not wrong:
            return
        assert time.monotonic() < deadline, f"{wrong} among {sorted(seen)}"
        page.wait_for_timeout(250)


@pytest.mark.parametrize("name", ADDRESSES)
def test_an_address_shows_what_it_showed(visit, name):
    expected = dict(ADDRESSES[name])
    address, with_progress = expected.pop("address"), expected.pop("stored", False)
    if expected.pop("daily", False):  # test_deals.py holds the model to the release's days
        expected["tiles"] = AnagramGame(mode="daily", date=date.today()).scramble

    def fill_storage(page):
        page.evaluate(PUT_UPLOADS, UPLOADS)
        if with_progress:
            page.evaluate(PUT_STORAGE, ROUND)

    expect_on_page(visit(address, before=fill_storage), **expected)


def test_a_stored_round_goes_on_with_its_score_and_its_miss(visit):
    page = visit(ROUND["address"], before=lambda page: page.evaluate(PUT_STORAGE, ROUND))
    (answer,) = ROUND["answers"]
    expect_on_page(page, tiles=ROUND["tiles"], shows=ROUND["figures"], hides=[answer])
    page.keyboard.type(f"{answer}\n")
    expect_on_page(page, shows=[answer, "54"])  # 30 before, and 24 for six letters after one miss
