from itertools import product

import numpy as np
import pytest

from wordtools import Lexicon, SpellingBee
from wordtools.solver.bee.accepted import UNLISTED, _given_count

FEW = Lexicon.from_words(["allowance", "allele", "lace", "lance", "clan", "ale", "lace", "laces"])


def test_agrees_with_a_plain_search(enable):
    found = SpellingBee(lexicon=enable, letters="ACLNOWE", center=" E").results.word
    expected = [w for w in enable if len(w) >= 4 and "e" in w and set(w) <= set("aclnowe")]
    assert sorted(found) == expected
    assert len(found) == 84


def test_points_and_pangrams():
    results = SpellingBee(lexicon=FEW, letters="aclnowe", center="e").results.set_index("word")
    assert results.points.to_dict() == {"lace": 1, "lance": 5, "allele": 6, "allowance": 16}
    assert results.index[results.pangram].tolist() == ["allowance"]


def test_the_grid_counts_words_by_first_letter_and_length():
    grid = SpellingBee(lexicon=FEW, letters="aclnowe", center="l").grid
    assert grid.columns.tolist() == [4, 5, 6, 9]
    assert grid.T.to_dict("list") == {"a": [0, 0, 1, 1], "c": [1, 0, 0, 0], "l": [1, 1, 0, 0]}


@pytest.mark.parametrize(
    "letters, center, cause",
    [
        ("aclnow", "a", "this has 6"),
        ("aclnowex", "a", "the most is 7"),
        ("aclnowa", "a", "A is there more than once"),
        ("aclnow?", "a", "“?” is not a letter"),
        ("aclnowe", "", "Choose one"),
        ("aclnowe", "ac", "Choose one"),
        ("aclnowe", "z", "Z, is not one of the seven"),
    ],
)
def test_mistakes(letters, center, cause):
    bee = SpellingBee(lexicon=FEW, letters=letters, center=center)
    assert cause in bee.error
    assert bee.results.empty and bee.grid.empty


def test_no_letters_is_no_mistake():
    bee = SpellingBee(lexicon=FEW)
    assert (bee.error, len(bee.results)) == ("", 0)


HINTS = """Center letter is in bold. E A C L N O W
WORDS: 18, POINTS: 62, PANGRAMS: 1 (1 Perfect), BINGO
\t4\t5\t6\t9\tΣ
A:\t3\t1\t-\t1\t5
C:\t3\t4\t1\t-\t8
L:\t4\t1\t-\t-\t5
Σ:\t10\t6\t1\t1\t18
Two letter list:
AC-1 AL-3 AN-1
CA-3 CE-2 CL-2 CO-1
LA-3 LE-1 LO-1"""
ANSWERS = (
    "acne allowance aloe alone anew cancel cane canoe cell cello clean clone cone "
    "lace lance lane lean lone"
)


def hive(**inputs):
    return SpellingBee("eaclnow", center="e", **inputs)


@pytest.mark.parametrize("pasted", [HINTS, " ".join(HINTS.split()), HINTS.replace("Σ", "TOT")])
def test_the_official_hints_leave_only_words_that_fit(pasted):
    bee = hive(hints=pasted)
    assert " ".join(sorted(bee.results.word[~bee.results.obscure])) == ANSWERS
    assert not {"ocean", "allele"} & set(bee.results.word)
    assert (bee.estimated, bee.genius_score) == (False, 43)


def test_a_few_counts_say_nothing_of_other_words():
    likely = hive(hints="co-1, WE 0", found=["cole"]).results.query("not obscure").word
    assert [word for word in likely if word[:2] in ("co", "we")] == ["cole"]
    assert "ocean" in set(likely)


@pytest.mark.parametrize(
    "part", ["AC-2 AL-5 AN-3 CA-5 CE-2 CL-2 CO-6", "4 5 6 Σ A: 3 2 4 9 C: 6 6 3 15 PANGRAMS: 1"]
)
def test_the_first_lines_of_the_hints_are_not_taken_for_all(part):
    bee = hive(hints=part)
    assert {"lean", "ocean", "well"} <= set(bee.results.word[~bee.results.obscure])
    assert bee.estimated


@pytest.mark.parametrize("seed", range(5))
def test_a_count_gives_each_word_its_exact_chance(seed):
    odds, count = 10 ** np.random.default_rng(seed).uniform(-1, 2, 6), 3
    sets = np.array([ins for ins in product([0, 1], repeat=6) if sum(ins) <= count])
    weights = (odds**sets).prod(axis=1) * UNLISTED ** (count - sets.sum(axis=1))
    posterior = odds * _given_count(odds, count)
    assert posterior / (1 + posterior) == pytest.approx(weights @ sets / weights.sum())


def test_ranks_are_an_estimate_until_the_real_total_is_given():
    bee = hive(found=["You have found 3 words", "AllowanceClean\nNeocon, wacle, dog"])
    assert (bee.score, bee.estimated) == (16 + 5 + 6 + 5, True)
    assert bee.details.totals.words == pytest.approx(43, rel=0.25)  # as the real puzzle had
    bee.total = 64
    assert (bee.rank, bee.genius_score, bee.to_genius, bee.estimated) == ("Amazing", 45, 13, False)
    bee.param.update(total=None, genius=32)
    assert (bee.rank, bee.to_genius) == ("Genius", 0)
    bee.retype("taciner")
    assert (bee.genius, bee.score, bee.rank) == (None, 0, "Beginner")


@pytest.mark.parametrize(
    "inputs, cause",
    [
        ({"hints": "TA-3 AC-1"}, "another Bee: this one has no T"),
        ({"hints": "AC-1 " * 401}, "more than 2,000 characters"),
        ({"hints": "hello"}, "no hint in that text"),
        ({"hints": "A: 3 1 4"}, "row of lengths is missing"),
        ({"hints": "4 5 6 Σ A: 3 1 - 5"}, "Row A of the grid does not add up"),
        ({"total": 100, "genius": 50}, "not 50 of 100"),
    ],
)
def test_hints_that_make_no_sense_are_refused(inputs, cause):
    assert cause in hive(lexicon=FEW, **inputs).error
