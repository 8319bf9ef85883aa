import random
from itertools import pairwise

import pytest

from benchmarks.solver_puzzles import boxed_accuracy, read
from tests.reference import reference
from wordtools import LetterBoxed

SIDES = "abc def ghi jkl"
LETTERS = SIDES.replace(" ", "")


def is_legal(word):
    return len(word) > 2 and all(
        LETTERS.index(a) // 3 != LETTERS.index(b) // 3 for a, b in pairwise(word)
    )


def shortest_solutions(words, played, most=4):
    """By trying every chain."""
    legal, chains = list(filter(is_legal, words)), [played]
    for _ in range(most):
        chains = [[*c, w] for c in chains for w in legal if not c or c[-1][-1] == w[0]]
        if done := {" ".join(c[len(played) :]) for c in chains if len(set("".join(c))) == 12}:
            return done
    return set()


@pytest.mark.parametrize("seed", range(30))
def test_the_first_solutions_are_the_shortest_that_exist(seed):
    rng = random.Random(seed)
    longest = rng.choice([5, 7, 10])
    words = ["".join(rng.sample(LETTERS, rng.randint(2, longest))) for _ in range(130)]
    played = [next(filter(is_legal, words))] if seed % 2 else []
    expected = shortest_solutions(words, played)
    offered = LetterBoxed(SIDES, played=played, lexicon=words).results.words.tolist()
    sizes = [len(text.split()) for text in offered]
    assert sizes == sorted(sizes)
    if not expected:
        assert min(sizes, default=5) > 4
        return
    shortest = {text for text, size in zip(offered, sizes, strict=True) if size == sizes[0]}
    assert shortest == expected if sizes[0] <= 2 else set() < shortest <= expected


def test_familiar_words_come_first_and_a_longer_way_follows_obscure_ones():
    results = LetterBoxed("lua sgc yhk zop").results
    assert "psychology yakuza" in results.words.tolist()
    assert not results.obscure.all()


def test_a_finished_box_and_a_word_that_the_list_lacks():
    model = LetterBoxed(SIDES, played=["ADGJBEH"], lexicon=["hkcfil"])
    assert model.results.words.tolist() == ["hkcfil"]
    model.played = ["adgjbeh", "hkcfil"]
    assert model.results.empty and not model.error


@pytest.mark.parametrize(
    "typed", ["ABCDEFGHIJKL", "abc/def/ghi/jkl", "abc-def–ghi, jkl", " ".join(LETTERS)]
)
def test_sides_as_people_type_them(typed):
    assert len(LetterBoxed(typed, lexicon=["adgjbehkcfil"]).results) == 1


@pytest.mark.parametrize(
    "sides, played, cause",
    [
        ("abc de fghi jkl", [], "Side 2 has 2 letters"),
        ("abc def", [], "this has 6"),
        ("abc def ghi jka", [], "A is there more than once"),
        ("abc def ghi jkl mno", [], "15 letters"),
        ("ab7", [], "“7” is not a letter"),
        (SIDES, ["adz"], "Z is not on the box"),
        (SIDES, ["bad"], "B and A are on the same side"),
        (SIDES, ["ad"], "three letters or more"),
        (SIDES, ["age", "leg"], "must start with E"),
    ],
)
def test_a_mistake_names_its_cause(sides, played, cause):
    model = LetterBoxed(sides, played=played)
    assert cause in model.error
    assert model.results.empty


def test_the_first_solution_of_real_puzzles_is_accepted():
    assert boxed_accuracy(read(reference("puzzles/letter-boxed.jsonl"))) >= 96


@pytest.mark.parametrize("sides", ["lua sgc yhk zop", "rme wcl tgk api", "qzj xvk wfy bua"])
def test_the_size_of_a_batch_changes_no_solution(sides, monkeypatch):
    expected = LetterBoxed(sides).results
    monkeypatch.setattr("wordtools.solver.grids.box.STEP", 3000)
    assert LetterBoxed(sides).results.equals(expected)
