import pytest

from wordtools import Lexicon, WordleAssistant

ATCH = ["batch", "catch", "hatch", "latch", "match", "patch", "watch"]


@pytest.fixture
def model():
    answers = Lexicon.from_words(ATCH)
    return WordleAssistant(lexicon=Lexicon.from_words([*ATCH, "blimp"]), answers=answers)


def test_a_small_game_worked_by_hand(model):
    # BLIMP singles out four words and leaves three: (4 * 2 + 2 + 3 + 4) / 7 guesses.
    turns = model.review(["blimp", "zzzzz", "watch"])
    assert list(turns["colours"]) == ["BBBBB", "BBBBB", "GGGGG"]
    assert list(turns["words_before"]) == [7, 3, 3]
    assert list(turns["words_after"]) == [3, 3, 1]
    assert list(turns["expected_guesses"]) == pytest.approx([17 / 7, 3, 2])
    assert [bool(word) for word in turns["better"]] == [False, True, False]
    assert list(turns["skill"]) == pytest.approx([0, -1, 0])
    assert list(turns["luck"]) == pytest.approx([17 / 7 - 3, 0, 1])
    assert list(turns["skill_score"]) == [100, 0, 100]
    # Three of seven answers are as unlucky; ZZZZZ has no luck; two of three are worse than a win.
    assert list(turns["luck_score"]) == [round(100 * 1.5 / 7), 50, round(100 * 2.5 / 3)]


@pytest.mark.parametrize(
    ("guesses", "answer", "length"),
    [
        ("adieu story mound pound", "", 4),
        ("CRANE, qrqqe", "qrqqe", 2),
        ("fight light might night right sight", "tight", 7),
    ],
)
def test_skill_and_luck_account_for_the_whole_game(guesses, answer, length):
    model = WordleAssistant()
    turns = model.review(guesses, answer)
    assert (turns["skill"] <= 0).all()
    par = model.suggestions["expected_guesses"][0]
    assert par - turns["skill"].sum() - turns["luck"].sum() == pytest.approx(length)


def test_an_answer_outside_the_answer_list(model):
    assert list(model.review("batch blimp")["words_after"]) == [1, 1]
    assert len(model.candidates) == 7


@pytest.mark.parametrize(
    ("guesses", "answer", "cause"),
    [
        ("", "", "1 to 6 guesses"),
        ("batch " * 7, "", "1 to 6 guesses"),
        ("cat", "", "4 to 8 letters"),
        ("batch catch", "cat", "3 letters"),
        ("batch catch", "batch", "ended at guess 1"),
        ("batch blimp watch", "", "In hard mode BLIMP must keep A in second place"),
    ],
)
def test_mistakes_are_named(model, guesses, answer, cause):
    model.hard_mode = True
    assert model.review(guesses, answer).empty
    assert cause in model.error
    assert len(model.review("watch")) == 1
    assert model.error == ""
