"""Several tabs of one browser, and a player who does anything in any order."""

import random

import pytest

from tests.anagram.playing import outputs, win, words_in, wrong_guesses
from wordtools import AnagramGame, Lexicon
from wordtools.anagram.play import saved_runs
from wordtools.anagram.play.rules import MODES
from wordtools.anagram.progress.journal import Journal

WORDS = "planet garden window danger plan plane net ten ant den red rag wind own now cart"
LEXICON = Lexicon.from_words(WORDS.split())


def shared_runs(game):
    return saved_runs.loads(text) if (text := game.details.dumps_shared()) else {}


def another_tab(game, *, reloaded=False):
    settings = ("lexicon", "mode", "seed", "rounds", "time_limit", "min_length", "max_length")
    tab = AnagramGame(**{name: getattr(game, name) for name in settings})
    own = saved_runs.loads(game.details.dumps()) if reloaded else {}
    tab.details.merge_progress(Journal.loads(game.details.journal.dumps()))
    tab.act(lambda: tab.details.resume(own, shared_runs(game)))
    return tab


@pytest.mark.parametrize("settings", [{"mode": "daily"}, {"seed": 7, "rounds": 3}])
def test_a_daily_or_a_class_game_is_one_game_in_all_tabs(settings):
    first = AnagramGame(lexicon=LEXICON, **settings)
    win(first)
    first.new_round()
    first.guess(first.scramble)
    second = another_tab(first)
    assert (second.attempts_left, second.score, second.summary) == (4, first.score, first.summary)
    second.buy_letter()
    first.act(lambda: first.details.merge_shared(shared_runs(second)))
    assert first.revealed == second.revealed != [""]
    assert first.details.dumps_shared() == second.details.dumps_shared()


def test_a_new_tab_takes_up_any_other_game_at_its_next_round_and_goes_its_own_way():
    first = AnagramGame(lexicon=LEXICON)
    win(first)
    second = another_tab(first)
    assert (second.status, second.round_number, second.score) == ("playing", 2, first.score)
    second.give_up()
    first.act(lambda: first.details.merge_shared(shared_runs(second)))
    assert (first.status, first.round_number) == ("won", 1)


def test_a_timed_round_of_version_1_keeps_its_deadline(clock):
    game = AnagramGame(lexicon=LEXICON, mode="find_all", time_limit=60, seed=1)
    text = game.details.dumps().replace('"seconds_left":60', '"deadline":1800000025')
    game.details.resume(saved_runs.loads(text.replace('"version":2', '"version":1')))
    assert game.details.run.round.clock.seconds_left == 25


@pytest.mark.parametrize("seed", range(8))
def test_random_play_counts_each_round_once_and_a_reload_changes_nothing(seed, clock):
    chance = random.Random(seed)
    game = AnagramGame(lexicon=LEXICON, time_limit=30, seed=seed if seed % 2 else None)
    ended = 0
    actions = [
        lambda: game.guess(chance.choice(words_in(game, 3))),
        lambda: game.guess(chance.choice(words_in(game))),
        lambda: game.guess(next(wrong_guesses(game))),
        lambda: game.guess(chance.choice(["", "x", "7"])),
        lambda: game.buy_letter(),
        lambda: game.shuffle(),
        lambda: game.give_up(),
        lambda: (clock(20), game.act(game.details.check_clock)),
    ]
    for _ in range(120):
        roll, was_playing = chance.random(), game.status == "playing"
        if roll < 0.1:
            game.mode = chance.choice(MODES)
        elif roll < 0.13:
            game.restart()
        elif roll < 0.25:
            before, game = outputs(game), another_tab(game, reloaded=True)
            # A study card that was just answered is no longer there to be shown again.
            if game.mode != "study" or was_playing:
                said = {"message": "", "error": ""}
                assert outputs(game) | said == before | said
        elif not was_playing:
            game.new_round()
        else:
            chance.choice(actions)()
            ended += game.status != "playing"
        assert game.details.journal.totals().played == ended
        assert bool(game.answers) == (game.status != "playing" and game.scramble != "")
        assert game.score >= 0
