"""The documents of word lists, and what earlier releases kept in their place."""

import json

import pytest

from tests.release.saved import SECOND, saved
from tests.state.browser import Browser
from wordtools.migrations.lists import address
from wordtools.migrations.upgrade import upgrade_storage
from wordtools.state.lists import MOST_EDITIONS, KeptUpload, Reading, WordChanges

CASE = saved("lists", SECOND)["upload with a reading"]


def old_uploads(database):
    return {
        f"wordtools.uploads.{record['key']}": json.dumps(
            record | {"files": [file["name"] for file in record["files"]]}
        )
        for record in database["records"]
    }


def migrated(old):
    tab = Browser().open_tab()
    assert sorted(upgrade_storage(old, tab.store)) == sorted(old)
    return tab


def test_old_changes_uploads_and_readings_are_kept():
    store = migrated(CASE["localStorage"] | old_uploads(CASE["indexedDB"])).store
    assert store.get(WordChanges, "own:club.csv").words == {"zatx": "removed", "catz": "added"}
    assert [(kept.id, kept.files, kept.readings) for kept in store.all(KeptUpload)] == [
        ("b5925ed63088", ("pairs.csv",), (Reading("fr", "French"),)),
        ("b335365df470", ("club.csv",), (Reading(),)),
    ]
    assert len(migrated(old_uploads(saved("kept_uploads"))).store.all(KeptUpload)) == 3


@pytest.mark.parametrize("text", ['{"changes":{"embe', "[]", '{"version":1,"changes":7}'])
def test_damaged_old_changes_are_set_aside_and_cost_no_upload(text):
    tab = migrated({"wordtools.lists": text} | old_uploads(CASE["indexedDB"]))
    assert "word changes could not be read" in tab.notices[0]
    assert len(tab.store.all(KeptUpload)) == 2


def test_unsound_old_changes_cost_no_others():
    words = {"za": "removed", "x-ray": "added", "qi": ["added"], "ew": "added"}
    tab = migrated({"wordtools.lists": json.dumps({"version": 1, "changes": {"embedded": words}})})
    assert tab.store.get(WordChanges, "embedded").words == {"za": "removed", "ew": "added"}


def test_two_tabs_changes_are_both_kept_and_an_undo_stays_undone():
    browser = Browser()
    one, other = browser.open_tab(), browser.open_tab()
    one.store.put(both := WordChanges(id="embedded", words={"za": "removed", "qi": "removed"}))
    browser.settle()
    one.store.put(both.edited({"za": None, "ew": "added"}))
    other.store.put(both.edited({"qi": None, "ok": "added"}))
    browser.settle()
    for tab in one, other:
        assert tab.store.get(WordChanges, "embedded").words == {"ew": "added", "ok": "added"}


def test_editions_of_one_file_push_out_no_other_list():
    store = Browser().open_tab().store
    store.put(KeptUpload(id="other", files=("other.txt",)))
    for number in range(MOST_EDITIONS + 2):
        store.put(KeptUpload(id=str(number), files=("club.txt",)))
    assert [kept.id for kept in store.all(KeptUpload)] == [*"65432", "other"]


@pytest.mark.parametrize(
    ("query", "region"),
    [
        ({"rules": "wwf"}, "international"),
        ({"scrabble": "board", "cgp": "15/15 A/ 0/0 0 bdn Crossplay;"}, "international"),
        ({"rules": "wwf", "region": "by-game"}, "north-american"),
        ({"rules": "wwf", "region": "north-american"}, "north-american"),
        ({"rules": "wwf", "tab": "solver", "region": "by-game"}, None),
        ({"rules": "wwf", "scrabble": "board"}, None),
        ({"rack": "JUMBLE"}, None),
    ],
)
def test_a_saved_address_keeps_its_answers(query, region):
    assert address({"tab": "scrabble"} | query).get("region") == region
