import runpy
import sys
from collections import Counter
from pathlib import Path

import pytest

from tests.wordle import oracle
from wordtools import WordleComparison

IGHT = ["eight", "fight", "light", "might", "night", "right", "sight", "tight", "wight"]
WORDS = [*IGHT, "flews", "morns", "crane", "shore", "horse", "pound", "mound"]


def alphabetical(candidates):
    return min(candidates)


def test_a_function_is_played_as_a_plain_loop_would():
    lengths = Counter()
    for answer in WORDS:
        left, guesses = WORDS, ["pound"]
        while guesses[-1] != answer:
            shown = oracle.colour(guesses[-1], answer)
            left = [word for word in left if oracle.colour(guesses[-1], word) == shown]
            guesses.append(min(left))
        lengths[min(len(guesses), 7)] += 1
    model = WordleComparison(["POUND"], strategies=[alphabetical], lexicon=WORDS)
    mean = sum(length * count for length, count in lengths.items()) / len(WORDS)
    expected = ["pound", "alphabetical", mean, lengths[7], *(lengths[n] for n in range(1, 7))]
    assert lengths[7] > 0
    assert model.results.to_numpy().tolist() == [expected]
    assert list(model.results) == ["opener", "strategy", "mean", "losses", 1, 2, 3, 4, 5, 6]


def test_our_strategies_from_best_to_worst(tmp_path):
    (path := tmp_path / "answers.txt").write_text("\n".join(IGHT))
    model = WordleComparison(["night"], lexicon=WORDS, answers=path)
    results = model.results.set_index("strategy")
    assert results.index[-1] == "frequency"
    assert results["losses"].to_dict() == {"advice": 0, "entropy": 0, "frequency": 3}
    least = oracle.least_total(IGHT, WORDS, 6, hard=False, first="night")
    assert results["mean"]["advice"] == pytest.approx(least / len(IGHT))
    model.hard_mode = True
    assert set(model.results["losses"]) == {3}


def test_a_function_may_ask_for_the_history():
    def second_is_flews(candidates, history):
        return "flews" if len(history) == 1 else candidates[0]

    model = WordleComparison(["night"], strategies=[second_is_flews], answers=IGHT)
    assert model.results[2][0] == 0


@pytest.mark.parametrize(
    ("inputs", "cause"),
    [
        ({"openers": ["cat"]}, "3 letters"),
        ({"strategies": ["luck"]}, "“luck” is not a strategy"),
        ({"strategies": [len]}, "The strategy len: It returned int"),
        ({"strategies": [lambda _: "crane"], "hard_mode": True}, "In hard mode CRANE"),
        ({"length": 6, "openers": []}, "no words of 6 letters"),
    ],
)
def test_mistakes_are_named(inputs, cause):
    model = WordleComparison(**{"openers": ["night"], "lexicon": IGHT, **inputs})
    assert cause in model.error
    assert model.results.empty


def test_the_example(tmp_path, monkeypatch, capsys):
    (path := tmp_path / "words.txt").write_text(" ".join(WORDS))
    monkeypatch.setattr(sys, "argv", ["", str(path)])
    runpy.run_path(str(Path(__file__).parents[3] / "examples/letter_frequency.py"))
    assert "tight   entropy" in capsys.readouterr().out
