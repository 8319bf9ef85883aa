"""What the browser keeps: its backup, a full disk, damage, and a later release's records."""

import json
import re

from playwright.sync_api import expect

from tests.browser.harness import wait_until_saved
from tests.browser.test_lists import CLUB, chooser, download, line, result, upload

PLAY = "?tab=wordle&wordle=play&game=7"
FULL_DISK = """() => {
  IDBObjectStore.prototype.put = () => { throw new DOMException("Full", "QuotaExceededError") }
}"""
REWRITE = """([key, text]) => new Promise((done) => {
  indexedDB.open("wordtools").onsuccess = ({ target }) => {
    const records = target.result.transaction("records", "readwrite").objectStore("records")
    records.put({ key, stamp: "other", text }).onsuccess = () => done(target.result.close())
  }
})"""


def guesses(page):
    return page.locator(".wordle-game-board [role=img]")


def guess(page, word):
    expect(page.get_by_label("Your guess")).to_be_focused()
    page.keyboard.type(f"{word}\n")
    expect(guesses(page).last).to_have_accessible_name(re.compile(f"^{word}: "))
    wait_until_saved(page)


def restore(page, content):
    chooser(page)
    with page.expect_file_chooser() as picker:
        page.get_by_role("button", name="Restore one").click()
    picker.value.set_files({"name": "old.json", "mimeType": "application/json", "buffer": content})


def stored(page):
    return dict(page.evaluate("wordtools.store.everything()"))


def test_one_file_carries_games_and_lists_to_another_browser(visit):
    page = visit(PLAY)
    guess(page, "crwth")
    game = page.url.partition("?")[2]
    upload(page, {"club.csv": CLUB})
    expect(line(page)).to_contain_text("club")
    wait_until_saved(page)
    chooser(page)
    backup = download(page, "Download a backup").path().read_bytes()

    other = visit("?tab=solver&letters=tacxz")
    restore(other, backup[:-9])
    expect(other.locator(".notices")).to_contain_text("old.json cannot be restored")
    restore(other, backup)
    other.locator(".list-option", has_text="club").click()
    expect(line(other)).to_contain_text("club")
    expect(result(other, "cat")).to_be_visible()
    wait_until_saved(other)
    other.goto(f"{other.url.partition('?')[0]}?{game}")
    expect(guesses(other)).to_have_accessible_name(re.compile("^crwth: "))


def test_a_full_disk_is_named_and_the_game_is_still_in_a_backup_and_after_a_reload(visit):
    page = visit(PLAY)
    page.evaluate(FULL_DISK)
    guess(page, "crwth")
    expect(page.locator(".notices")).to_contain_text("will not save your games")
    assert "crwth" in download(page, "Download").path().read_text()
    page.reload()
    expect(guesses(page)).to_have_count(1)


def test_a_later_releases_game_is_left_alone_and_a_damaged_one_is_set_aside(visit):
    page = visit(PLAY)
    guess(page, "crwth")
    ((key, text),) = (pair for pair in stored(page).items() if "crwth" in pair[1])
    newer = json.dumps(json.loads(text) | {"version": 99})
    page.evaluate(REWRITE, [key, newer])
    page.reload()
    expect(page.locator(".notices")).to_contain_text("A later wordtools saved")
    guess(page, "fuzzy")
    assert stored(page)[key] == newer

    page.evaluate(REWRITE, [key, text[:-20]])
    page.reload()
    expect(page.locator(".notices")).to_contain_text("has been set aside")
    guess(page, "xylyl")
    assert text[:-20] in stored(page).values()
    page.reload()
    expect(guesses(page)).to_have_accessible_name(re.compile("^xylyl: "))
