"""Several tabs of one browser, and a player who does anything in any order."""

import datetime as dt
import random

import pytest

from tests.anagram.playing import dealt, in_tab, outputs, win, words_in, wrong_guesses
from tests.state.browser import Browser
from tests.state.stateful import play_at_random
from wordtools import AnagramGame, Lexicon
from wordtools.anagram.play.rules import MODES
from wordtools.state import records

WORDS = "planet garden window danger plan plane net ten ant den red rag wind own now cart"
LEXICON = Lexicon.from_words(WORDS.split())


def shown(game):
    return outputs(game) | {"message": "", "error": ""}


def any_move(game, chance):
    if game.status != "playing":
        return game.new_round()
    moves = [
        lambda: game.guess(chance.choice(words_in(game, 3))),
        lambda: game.guess(chance.choice(words_in(game))),
        lambda: game.guess(next(wrong_guesses(game))),
        lambda: game.guess(chance.choice(["", "x", "7"])),
        game.buy_letter,
        game.shuffle,
        game.give_up,
    ]
    return chance.choice(moves)()


@pytest.mark.parametrize("seed", range(6))
def test_no_tab_loses_a_move_or_shows_another_game(seed, clock):
    def act(game, chance):
        if chance.random() < 0.2:
            game.switch_to(chance.choice(MODES))
        else:
            any_move(game, chance)

    def seen(game):
        return game.scramble, game.hint, game.found, game.revealed, game.score, game.summary

    def new_game():
        return AnagramGame(lexicon=LEXICON, seed=seed if seed % 2 else None)

    play_at_random(new_game, act, seen, seed=seed, deletes=False)


@pytest.mark.parametrize("seed", range(6))
def test_random_play_counts_each_round_once_and_a_reload_changes_nothing(seed, clock):
    chance, browser, ended = random.Random(seed), Browser(), 0
    settings = {"lexicon": LEXICON, "time_limit": 30, "seed": seed if seed % 2 else None}
    games = [in_tab(browser, **settings) for _ in range(2)]
    for _ in range(120):
        game, roll = games[place := chance.randrange(2)], chance.random()
        was_playing = game.status == "playing"
        if roll < 0.1:
            game.switch_to(chance.choice(MODES))
        elif roll < 0.13:
            game.restart()
        elif roll < 0.2:
            games[place] = in_tab(browser, game.document.id, **settings)
            assert shown(games[place]) == shown(game)
        else:
            game.check_clock(0) if roll < 0.25 else any_move(game, chance)
            ended += was_playing and game.status != "playing"
        browser.settle()
        assert [game.journal.totals().played for game in games] == [ended] * 2


@pytest.mark.parametrize("settings", [{}, {"mode": "daily"}, {"seed": 7, "rounds": 3}])
@pytest.mark.parametrize("goes_on", [False, True])
def test_a_round_given_up_in_one_tab_does_not_score_in_another(settings, goes_on):
    browser = Browser()
    first, second = (in_tab(browser, lexicon=LEXICON, **settings) for _ in range(2))
    first.give_up()
    win(second)  # before it has heard
    if goes_on:
        second.new_round()
    browser.settle()
    assert [(game.status, game.score) for game in (first, second)] == [("lost", 0)] * 2


def test_two_tabs_that_move_at_once_keep_both_moves_and_pay_for_a_letter_once():
    browser = Browser()
    first, second = (in_tab(browser, lexicon=LEXICON) for _ in range(2))
    for game, guess in zip((first, second), wrong_guesses(first), strict=False):
        game.guess(guess)
        game.buy_letter()
    browser.settle()
    assert shown(first) == shown(second)
    assert (first.attempts_left, len(first.revealed[0])) == (3, 1)


def test_a_past_daily_puzzle_stays_on_its_day():
    browser, day = Browser(), dt.date(2026, 3, 4)
    game = in_tab(browser, mode="daily", date=day)
    game.buy_letter()
    browser.settle()
    again = in_tab(browser, game.document.id, mode="daily")
    assert (again.date, again.revealed, again.details.is_past) == (day, game.revealed, True)


def test_a_game_keeps_its_list():
    browser, american = Browser(), Lexicon.default("north-american")
    game = in_tab(browser, lexicon=american)
    assert in_tab(browser, game.document.id).lexicon is american


def test_an_endless_game_stays_small():
    game = AnagramGame(lexicon=LEXICON, mode="find_all")
    dealt(game, 120)
    assert game.round_number == 121
    assert len(records.write(game.document, 0)) < 3000


def test_an_unknown_edition_deals_nothing_and_says_so():
    game = AnagramGame(seed=1, edition=99)
    assert (game.scramble, "no edition 99" in game.error) == ("", True)
