"""Files that users saved with the release open whole."""

from datetime import date

import pytest

import wordtools as wt
from tests.release.saved import SAVED, saved

PLAYED_ON = date(2026, 12, 25)


@pytest.fixture(params=["as saved", "exported again"])
def progress_file(request, tmp_path):
    if request.param == "as saved":
        return SAVED / "progress.json"
    game = wt.AnagramGame()
    game.import_progress(SAVED / "progress.json")
    game.export_progress(tmp_path / "again.json")
    return tmp_path / "again.json"


def resumed(path, **settings):
    game = wt.AnagramGame(**settings)
    game.import_progress(path)
    return game


def test_progress_keeps_its_totals(progress_file):
    days = resumed(progress_file).progress[["date", "played", "won", "points"]]
    assert days.to_numpy().tolist() == [[PLAYED_ON, 3, 2, 50]]


def test_progress_keeps_the_daily_puzzle_half_played(progress_file):
    game = resumed(progress_file, mode="daily", date=PLAYED_ON)
    assert (game.round_number, game.found, game.score) == (1, ["hack"], 20)


def test_progress_keeps_the_place_in_the_drill(progress_file):
    assert sorted(resumed(progress_file, mode="drill", drill_length=7).scramble) == list("aeeiort")


def test_progress_keeps_the_word_to_study(progress_file):
    assert sorted(resumed(progress_file, mode="study").scramble) == list("aeinort")


@pytest.mark.parametrize("name", ["club-cleaned.csv", "club-by-length.zip"])
def test_a_cleaned_list_keeps_its_words_meanings_and_counts(name):
    lexicon = wt.Lexicon.load(SAVED / name)
    by_count = "cafe harbour orchard lantern meadow pebble thimble zatx"
    assert sorted(lexicon) == sorted(by_count.split())
    assert lexicon.define("orchard") == "where apples, pears and plums grow"
    assert lexicon.define("meadow") == 'a "field" of grass'
    solver = wt.WordSolver(lexicon=lexicon, pattern="???????", sort="length")
    assert list(solver.results["word"]) == [word for word in by_count.split() if len(word) == 7]


def test_an_exported_game_keeps_every_turn():
    game, review = saved("game"), wt.ScrabbleReview.load(SAVED / "game.gcg")
    assert review.final_scores == game["final_scores"]
    assert review.turns[list(game["turns"][0])].to_dict("records") == game["turns"]
