"""Addresses and browser storage from each release open as they did. See ../release/README.md."""

import re
import time
from contextlib import suppress
from datetime import date

import pytest
from playwright.sync_api import TimeoutError as PageTimeout
from playwright.sync_api import expect

from tests.browser.scrabble_player import square
from tests.release.saved import SECOND, saved
from wordtools import AnagramGame

ADDRESSES, ROUND, UPLOADS = saved("addresses"), saved("stored_round"), saved("kept_uploads")
# Opening a page is slow, so these are only the kinds of address that the first release lacked.
NEW_ADDRESSES = [
    "North American find-all class link",
    "teacher's own address with a region",
    "class link that carries its words",
    "class link with word changes",
    "clue with names",
    "letter grid",
    "letter boxed",
    "board with the list that suits its game",
    "Words With Friends match",
    "wordle boards",
    "wordle day",
    "wordle seed with options",
]

PUT_STORAGE = """saved => {
  Object.assign(localStorage, saved.localStorage)
  Object.assign(sessionStorage, saved.sessionStorage)
  for (const [name, value] of Object.entries(saved.cookies ?? {})) {
    document.cookie = `${name}=${value}; path=/`
  }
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
TEXTS_CHANGED = f"texts => ({VISIBLE_TEXTS})() !== texts"


def expect_on_page(page, *, shows=(), hides=(), tiles=""):
    """Wait until the words in `shows`, and `tiles` in any order, are seen with none of `hides`."""
    deadline = time.monotonic() + 120  # kernels may be compiling
    while True:
        texts = page.evaluate(VISIBLE_TEXTS)
        seen = set(re.findall(r"\w+", texts.lower()))
        wrong = [f"no {word}" for word in shows if word not in seen]
        wrong += [f"{word} is shown" for word in hides if word in seen]
        if tiles and sorted(tiles) not in map(sorted, seen):
            wrong.append(f"no tiles {tiles}")
        if not wrong:
            return
        assert time.monotonic() < deadline, f"{wrong} among {sorted(seen)}"
        with suppress(PageTimeout):
            page.wait_for_function(TEXTS_CHANGED, arg=texts, polling=250)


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


def reopen(visit, case, **changes):
    """Open a case's address in a browser that holds what the release left there."""
    case = case | changes

    def fill_storage(page):
        page.evaluate(PUT_STORAGE, case)
        if case["indexedDB"]:
            page.evaluate(PUT_UPLOADS, case["indexedDB"])

    return visit(case["address"], before=fill_storage)


@pytest.mark.parametrize("name", NEW_ADDRESSES)
def test_a_newer_address_shows_what_it_showed(visit, name):
    expected = saved("addresses", SECOND)[name]
    page = visit(expected.pop("address"))
    for answer in expected.pop("types", ()):
        expect(page.get_by_label("Your guess")).to_be_focused()
        page.keyboard.type(f"{answer}\n")
    expect_on_page(page, **expected)


@pytest.mark.parametrize("name", ["named board", "match"])
def test_a_saved_scrabble_game_keeps_its_name_tiles_and_scores(visit, name):
    case = saved("scrabble_games", SECOND)[name]
    page = reopen(visit, case)
    expect_on_page(page, **case["page"])
    for at, tile in case["facts"]["squares"].items():
        said = tile if tile.isupper() else f"blank {tile.upper()}"
        expect(square(page, at)).to_have_attribute("aria-label", re.compile(rf"^{at} {said}\b"))


@pytest.mark.parametrize(
    ("file", "name", "changes"),
    [
        ("wordle_games", "uploaded list", {}),
        ("anagram_games", "classic", {}),
        ("anagram_games", "class game", {"sessionStorage": {}}),  # as in a new tab
    ],
    ids=["wordle", "sitting", "shared game"],
)
def test_a_stored_game_goes_on_to_its_answer(visit, file, name, changes):
    case = saved(file, SECOND)[name]
    page, answer = reopen(visit, case, **changes), case["facts"]["answers"][0]
    expect_on_page(page, **case["page"])
    page.get_by_label("Your guess").focus()
    page.keyboard.type(f"{answer}\n")
    expect_on_page(page, shows=[answer, "solved" if file == "wordle_games" else "yes"])


@pytest.mark.parametrize(
    ("name", "letters"),
    [
        ("embedded list with changes", "tacxz"),
        ("upload with changes", "tacxz"),
        ("upload with a reading", "chatnoi"),
    ],
)
def test_the_home_address_opens_the_last_tool_on_the_chosen_list(visit, name, letters):
    case = saved("lists", SECOND)[name]
    page = reopen(visit, case, address="")
    expect_on_page(page, shows=case["page"]["shows"][-1:])  # the list's name
    page.get_by_label("Your letters").first.fill(letters)
    expect_on_page(page, **case["page"])
