import random
from datetime import date, timedelta

import pytest

from tests.wordle import oracle
from wordtools import Lexicon, WordleBoards, WordleGame, wordle_colours
from wordtools.wordle.words.secrets import draw, secret_words

DAY = date(2027, 3, 1)
WORDS = [
    "batch",
    "catch",
    "hatch",
    "latch",
    "match",
    "patch",
    "watch",
    "blimp",
    "crane",
    "moist",
    "pound",
    "shore",
    "fudge",
    "glyph",
]
SMALL = Lexicon.from_words(WORDS)


def secrets(game):
    return draw(game.lexicon, game.length, game.boards, game.date or game.seed)


def test_colours():
    assert wordle_colours(" Added", "DREAD") == "YYBYG"
    with pytest.raises(ValueError, match="not of one length"):
        wordle_colours("crane", "cat")


def test_a_win_gives_the_answer_and_a_result_without_it():
    game = WordleGame(seed=1)
    (answer,) = secrets(game)
    game.guess("XYLYL")
    assert (game.status, game.answers, game.result) == ("playing", [], "")
    assert answer not in f"{game!r} {game.param.values()}"
    game.guess(answer)
    assert game.history == [("xylyl", oracle.colour("xylyl", answer)), (answer, "GGGGG")]
    assert (game.status, game.answers) == ("won", [answer])
    assert game.result.startswith("wordtools Wordle #1 2/6\n")
    assert game.result.endswith("🟩" * 5)
    assert answer not in game.result.lower()


def test_links_and_days_keep_their_words():
    assert draw(Lexicon.default().as_of(1), 5, 2, 1) == ["wiser", "hiker"]
    assert draw(Lexicon.default().as_of(1), 5, 1, DAY) == ["gripe"]
    american = Lexicon.default("north-american").changed(remove=["crane"])
    assert draw(american, 5, 4, DAY) == draw(Lexicon.default(), 5, 4, DAY)


def test_the_daily_sets_every_word_before_any_comes_again():
    days = [DAY + timedelta(days) for days in range(len(WORDS))]
    assert sorted(draw(SMALL, 5, 1, day)[0] for day in days) == sorted(WORDS)


def test_only_everyday_words_are_set():
    words = set(secret_words(Lexicon.default(), 5))
    assert {"shore", "crane", "tried"} < words
    assert not words & {"metre", "banks", "baked", "bumph", "bitch", "slave"}


@pytest.mark.parametrize(
    ("word", "cause"),
    [
        ("qqqqq", "not in the word list"),
        ("cat", "3 letters"),
        ("cr4ne", "not a letter"),
        ("xylyl", "already"),
    ],
)
def test_a_refused_word_costs_nothing(word, cause):
    game = WordleGame(seed=1)
    game.guess("xylyl")
    game.guess(word)
    assert cause in game.error
    assert len(game.history) == 1


def test_striking_out_the_secret_loses_nothing():
    game = WordleGame(seed=1)
    (answer,) = secrets(game)
    game.guess("xylyl")
    game.lexicon = game.lexicon.changed(remove=[answer, "crane"])
    game.guess("crane")
    assert game.error == "CRANE is not in the word list."
    game.guess(answer)
    assert (game.status, len(game.history)) == ("won", 2)


def test_a_list_that_is_too_small():
    game = WordleGame(lexicon=["crane", "moist"], boards=4)
    game.guess("crane")
    assert (game.error, game.history) == ("The word list has only 2 words of 5 letters.", [])


@pytest.mark.parametrize("boards", [1, 2, 4, 8])
def test_random_actions_keep_the_rules(boards):
    rng, game = random.Random(boards), WordleGame(lexicon=SMALL, boards=boards, seed=0)
    guesses, endings = [], set()
    for _ in range(250):
        action, answers = rng.random(), secrets(game)
        unsolved = [answer for answer in answers if answer not in guesses]
        over = not unsolved or len(guesses) == boards + 5
        if action < (0.5 if over else 0.02):
            game.seed, guesses = game.seed + 1, []
            continue
        if action > 0.9:
            game.hard_mode = not game.hard_mode
        else:
            word = rng.choice([*WORDS, "zzzzz", ""])
            rows = ([(g, oracle.colour(g, answer)) for g in guesses] for answer in unsolved)
            allowed = word in WORDS and word not in guesses and not over
            allowed = allowed and (not game.hard_mode or any(oracle.legal(word, r) for r in rows))
            game.guess(word)
            assert bool(game.error) != allowed
            guesses += [word] * allowed
        won, spent = set(answers) <= set(guesses), len(guesses) == boards + 5
        assert game.status == ("won" if won else "lost" if spent else "playing")
        assert game.answers == (answers if won or spent else [])
        assert [word for word, _ in game.history] == guesses
        for turn, (word, shown) in enumerate(game.history):
            expected = [None if a in guesses[:turn] else oracle.colour(word, a) for a in answers]
            assert shown == (expected if boards > 1 else expected[0])
        endings.add(game.status)
    assert "won" in endings


def test_the_advice_for_several_boards_wins_our_own_game():
    game, helper = WordleGame(boards=4, seed=2), WordleBoards()
    while game.status == "playing":
        helper.history = game.history
        game.guess(helper.suggestions["word"][0])
    assert game.status == "won"
