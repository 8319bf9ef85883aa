"""What the releases stored, and their addresses, open as the games that they were."""

import datetime as dt
import json
from urllib.parse import parse_qsl

import pytest

from tests.release.saved import FIRST, SECOND, saved
from wordtools import AnagramGame, Lexicon
from wordtools.migrations.upgrade import upgrade_address, upgrade_storage
from wordtools.ui.anagram.game import AnagramGameView
from wordtools.ui.kit.page import Page

CASES = saved("anagram_games", SECOND)
LINKS = [
    pytest.param(case, id=f"{release}-{name}")
    for release in (FIRST, SECOND)
    for name, case in saved("addresses", release).items()
    if "tiles" in case and "stored" not in case and "anagram=" in case["address"]
]


def opened(address, items=(), lexicon=None, day=None):
    query, _, words = address.removeprefix("?").partition("#words=")
    page = Page(lexicon or Lexicon.default(), upgrade_address(dict(parse_qsl(query))), stores=True)
    view = AnagramGameView.on_page(page.model(AnagramGame, date=day), page)
    upgrade_storage(dict(items), page.store)
    page.store.become_ready()
    view._board._handle_msg({"action": "words", "value": words})
    assert page.frame.notices == []
    return view.model


@pytest.mark.parametrize("areas", [["localStorage"], ["localStorage", "sessionStorage"]])
@pytest.mark.parametrize("name", CASES)
def test_a_stored_game_goes_on(name, areas):
    case, facts = CASES[name], CASES[name]["facts"]
    items = {key: text for area in areas for key, text in case[area].items()}
    game = opened(case["address"], items, day=dt.date.fromisoformat(case["saved_on"]))
    assert sorted(game.scramble) == sorted(facts["tiles"])
    assert [game.score, game.streak] == facts["score_and_streak"]
    assert (game.round_number, game.found) == (facts["round"], facts["found"])
    assert game.attempts_left in (facts.get("attempts_left", 5), None)
    tallies = json.loads(items.get("wordtools.anagram.progress", '{"tallies": {}}'))["tallies"]
    assert game.progress.played.sum() == sum(played for played, *_ in tallies.values())
    game.give_up()
    assert facts["answers"][0] in game.answers


def test_the_first_releases_round_goes_on_and_its_ended_one_counts_once():
    case = saved("stored_round")
    game = opened(case["address"], case["localStorage"] | case["sessionStorage"])
    assert (game.scramble, game.attempts_left, game.score, game.streak) == ("jterce", 4, 30, 1)
    game.param.update(mode="drill", drill_length=7)
    assert (game.status, game.round_number, game.progress.played.sum()) == ("lost", 1, 3)


def test_a_timed_round_of_the_first_release_keeps_its_deadline():
    ((key, text),) = CASES["timed find-all"]["localStorage"].items()
    deadline = f'"deadline":{int(dt.datetime.now().timestamp()) + 100}'
    items = {key: text.replace('"seconds_left":299', deadline)}
    assert 0 < opened(CASES["timed find-all"]["address"], items).details.round.seconds <= 100


@pytest.mark.parametrize("case", LINKS)
def test_a_link_deals_what_it_dealt(case):
    lexicon = None
    if "&list=" in case["address"]:
        upload = next(r for r in saved("kept_uploads")["records"] if r["key"] in case["address"])
        files = [(file["name"], file["text"].encode()) for file in upload["files"]]
        lexicon = Lexicon.from_uploads(files, "en")
    assert sorted(opened(case["address"], lexicon=lexicon).scramble) == sorted(case["tiles"])


@pytest.mark.parametrize(
    ("query", "added"),
    [
        ("anagram=find_all&game_max=6&difficulty=hard", "find_tiles=6&find_difficulty=hard"),
        ("anagram=find_all&game_min=7&game_max=9", "find_tiles=7"),
        ("anagram=find_all&game_min=8&game_max=9", ""),
        ("anagram=drill&game_max=5", "drill=5"),
        ("anagram=drill&game_max=5&anagram_id=abc", ""),
    ],
)
def test_an_old_address_spells_out_what_followed_classic(query, added):
    assert upgrade_address(dict(parse_qsl(query))) == dict(parse_qsl(f"{query}&{added}"))
