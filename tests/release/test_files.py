"""Files that users saved with a release open whole."""

from datetime import date

import pytest

import wordtools as wt
from tests.release.saved import FIRST, RELEASES, SECOND, folder, saved

PLAYED = {
    FIRST: {"day": date(2026, 12, 25), "totals": [3, 2, 50], "daily": ["hack"]},
    SECOND: {"day": date(2026, 12, 31), "totals": [2, 1, 20], "daily": ["west"]},
}
GAMES = {folder(FIRST) / "game.gcg": saved("game")} | {
    folder(SECOND) / name: game for name, game in saved("exported_games", SECOND).items()
}


@pytest.fixture(params=RELEASES)
def release(request):
    return request.param


@pytest.fixture(params=["as saved", "exported again"])
def progress_file(request, release, tmp_path):
    if request.param == "as saved":
        return folder(release) / "progress.json"
    game = wt.AnagramGame()
    game.import_progress(folder(release) / "progress.json")
    game.export_progress(tmp_path / "again.json")
    return tmp_path / "again.json"


def resumed(path, **settings):
    game = wt.AnagramGame(**settings)
    game.import_progress(path)
    return game


def test_progress_keeps_its_totals(release, progress_file):
    days = resumed(progress_file).progress[["date", "played", "won", "points"]]
    assert days.to_numpy().tolist() == [[PLAYED[release]["day"], *PLAYED[release]["totals"]]]


def test_progress_keeps_the_daily_puzzle_half_played(release, progress_file):
    game = resumed(progress_file, mode="daily", date=PLAYED[release]["day"])
    assert (game.round_number, game.found, game.score) == (1, PLAYED[release]["daily"], 20)


def test_progress_keeps_the_place_in_the_drill(progress_file):
    assert sorted(resumed(progress_file, mode="drill", drill_length=7).scramble) == list("aeeiort")


def test_progress_keeps_the_word_to_study(progress_file):
    assert sorted(resumed(progress_file, mode="study").scramble) == list("aeinort")


@pytest.mark.parametrize("name", ["club-cleaned.csv", "club-by-length.zip"])
def test_a_cleaned_list_keeps_its_words_meanings_and_counts(release, name):
    lexicon = wt.Lexicon.load(folder(release) / name)
    by_count = "cafe harbour orchard lantern meadow pebble thimble zatx"
    assert sorted(lexicon) == sorted(by_count.split())
    assert lexicon.define("orchard") == "where apples, pears and plums grow"
    assert lexicon.define("meadow") == 'a "field" of grass'
    solver = wt.WordSolver(lexicon=lexicon, pattern="???????", sort="length")
    assert list(solver.results["word"]) == [word for word in by_count.split() if len(word) == 7]


@pytest.mark.parametrize("path", GAMES, ids=lambda path: path.name)
def test_an_exported_game_keeps_every_turn(path):
    game, review = GAMES[path], wt.ScrabbleReview.load(path, look_ahead=False)
    assert review.final_scores == game["final_scores"]
    assert review.turns[list(game["turns"][0])].to_dict("records") == game["turns"]
