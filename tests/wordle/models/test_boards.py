import pytest

from tests.wordle import oracle
from wordtools import Lexicon, WordleBoards

ATCH = ["batch", "catch", "hatch", "latch", "match", "patch", "watch"]
WORDS = [*ATCH, "blimp", "crane", "moist", "chawl"]


def rows(guesses, answers):
    return [
        (guess, [None if a in guesses[:turn] else oracle.colour(guess, a) for a in answers])
        for turn, guess in enumerate(guesses)
    ]


def test_each_board_has_the_words_that_fit_it():
    answers, five = ["pound", "shore"], [word for word in Lexicon.default() if len(word) == 5]
    model = WordleBoards(rows(["slate", "corny"], answers), boards=2)
    for board, table in model.candidates.groupby("board"):
        shown = [oracle.colour(guess, answers[board - 1]) for guess in ("slate", "corny")]
        fitting = {w for w in five if [oracle.colour(g, w) for g in ("slate", "corny")] == shown}
        assert set(table["word"]) == fitting
        assert table["probability"].sum() == pytest.approx(1)
    assert model.suggestions["probability"].any()


def test_a_known_word_is_played_first_and_a_probe_then_beats_a_gamble():
    model = WordleBoards(
        rows(["catch"], ["moist", "watch"]), boards=2, lexicon=WORDS, answers=WORDS[:10]
    )
    assert model.suggestions.iloc[0].tolist() == ["moist", 1, False]
    model.history = rows(["crane", "catch"], ["crane", "watch"])
    assert model.suggestions["word"][0] == "blimp"
    model.history = rows(["crane", *["catch"] * 5], ["crane", "watch"])
    assert model.suggestions["word"][0] in ATCH  # the last guess must be able to win


def test_a_finished_game_has_no_advice():
    model = WordleBoards(rows(["crane", "moist"], ["crane", "moist"]), boards=2, lexicon=WORDS)
    assert (model.error, len(model.suggestions)) == ("", 0)
    assert model.candidates["word"].tolist() == ["crane", "moist"]
    model.history = rows(["catch"] * 7, ["watch", "match"])
    assert (model.error, len(model.suggestions)) == ("", 0)


def test_a_wrong_tap_is_found_on_its_board():
    model = WordleBoards([("catch", ["BGGGG", "BGGGY"])], boards=2, lexicon=WORDS)
    assert model.error == (
        "Board 2: No word fits these colours. "
        "Making the H of CATCH green, in row 1, would fix that."
    )


@pytest.mark.parametrize(
    ("history", "cause"),
    [
        ([("crane", "BBBBB")], "Row 1: Give a guess and the colours on each board"),
        ([("crane", [None, None])], "Row 1: Give a guess"),
        ([("crane", ["BBBBB"])], "Give colours for 2 boards, not 1"),
        ([("crane", ["BBBBB", "BBXBB"])], "B for grey"),
        ([("cran", ["BBBB", "BBBB"])], "4 letters"),
        ([("crane", ["BBBBB", None])], "Board 2: Row 1: Give its colours"),
        ([("crane", ["GGGGG", "BBBBB"])] * 2, "Board 1: Row 2: The game was already won"),
        ([("crane", ["BBBBB", "BBBBB"])] * 8, "at most 7"),
    ],
)
def test_mistakes_are_named(history, cause):
    model = WordleBoards(history, boards=2, lexicon=WORDS)
    assert cause in model.error
    assert (list(model.candidates), len(model.candidates)) == (["board", "word", "probability"], 0)
    assert model.suggestions.empty
