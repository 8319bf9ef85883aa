import random
from itertools import permutations

import pytest

from wordtools import WordSolver
from wordtools.solver.slots import fits, seat


def missing(solver):
    return sorted(solver.results.word[~solver.results.bonus])


@pytest.mark.parametrize("seed", range(20))
def test_the_earliest_words_that_can_all_have_a_slot_are_seated(seed):
    rng, expected = random.Random(seed), []
    slots = ["".join(rng.choices("ab??", k=3)) for _ in range(5)]
    words = list(dict.fromkeys("".join(rng.choices("ab", k=3)) for _ in range(9)))
    for word in words:
        chosen = [*expected, word]
        if any(all(map(fits, chosen, order)) for order in permutations(slots, len(chosen))):
            expected = chosen
    seated = seat(words, slots)
    assert set(seated) == set(expected)
    assert all(fits(*pair) for pair in seated.items())
    assert all(list(seated.values()).count(slot) <= slots.count(slot) for slot in slots)


def test_only_the_missing_words_are_not_bonus_words():
    solver = WordSolver("uosbel", slots=[3, 4, 4, 6], filled=["BLOUSE", "s..l", "?u?"])
    assert missing(solver) == ["blue", "bus", "soul"]
    assert "blouse" not in set(solver.results.word)
    assert solver.results.bonus.tolist() == sorted(solver.results.bonus)
    solver.tick("blue")
    assert missing(solver) == ["bus", "soul"]
    solver.tick("bus", is_bonus=True)
    assert missing(solver) == ["soul", "sub"]


def test_the_next_picture_says_which_slots_are_filled_and_the_next_level_starts_clean():
    solver = WordSolver("uosbel", slots=[3, 6], exclude=["bus"])
    solver.start_puzzle(letters="blouse", slots=[3, 6], filled=["blouse"])
    assert (solver.exclude, [len(word) for word in missing(solver)]) == (["bus"], [3])
    solver.retype("langaur")
    assert (solver.slots, solver.filled, "bonus" in solver.results) == ([], [], False)


@pytest.mark.parametrize(
    "inputs, cause",
    [({"slots": [0]}, "not 0"), ({"slots": [3] * 101}, "101 slots"), ({"filled": ["a1"]}, "“1”")],
)
def test_mistakes(inputs, cause):
    assert cause in WordSolver("uosbel", **inputs).error
