"""Class links, daily puzzles, drills and Wordles deal the words that they dealt in each release."""

from datetime import date

import pytest

import wordtools as wt
from tests.release.saved import RELEASES, folder, saved


def deals(game):
    return [
        pytest.param(release, deal, id=title(release, deal))
        for release in RELEASES
        for deal in saved("deals", release)
        if deal.get("game", "anagram") == game
    ]


def title(release, deal):
    words = deal.get("list") or deal.get("region", "default")
    return "-".join(map(str, [release, words, *deal["settings"].values()]))


def settings_of(release, deal):
    settings = dict(deal["settings"])
    if "date" in settings:
        settings["date"] = date.fromisoformat(settings["date"])
    if "list" in deal:
        settings["lexicon"] = wt.Lexicon.load(folder(release) / deal["list"])
    if "region" in deal:
        settings["lexicon"] = wt.Lexicon.default(deal["region"])
    return settings


@pytest.mark.parametrize(("release", "deal"), deals("anagram"))
def test_the_same_tiles_and_answers(release, deal):
    game = wt.AnagramGame(**settings_of(release, deal), edition=1)
    for tiles, answers in deal["rounds"]:
        assert sorted(game.scramble) == sorted(tiles), f"the release dealt {answers}"
        game.give_up()
        assert set(answers.split()) <= set(game.answers)
        game.new_round()


@pytest.mark.parametrize(("release", "deal"), deals("wordle"))
def test_the_same_wordle_answers(release, deal):
    game = wt.WordleGame(**settings_of(release, deal) | {"edition": 1})
    for answer in deal["answers"]:
        game.guess(answer)
    assert (game.status, game.answers) == ("won", deal["answers"])
