"""Class links, daily puzzles and drills deal the words that they dealt in the release."""

from datetime import date

import pytest

import wordtools as wt
from tests.release.saved import SAVED, saved


def title(deal):
    return "-".join(map(str, deal["settings"].values()))


@pytest.mark.parametrize("deal", saved("deals"), ids=title)
def test_the_same_tiles_and_answers(deal):
    settings = dict(deal["settings"])
    if "date" in settings:
        settings["date"] = date.fromisoformat(settings["date"])
    if "list" in deal:
        settings["lexicon"] = wt.Lexicon.load(SAVED / deal["list"])
    game = wt.AnagramGame(**settings)
    for tiles, answers in deal["rounds"]:
        assert sorted(game.scramble) == sorted(tiles), f"the release dealt {answers}"
        game.give_up()
        assert set(answers.split()) <= set(game.answers)
        game.new_round()
