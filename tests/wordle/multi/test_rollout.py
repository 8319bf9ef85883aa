import math
from collections import Counter
from itertools import product

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.wordle import oracle
from tests.wordle.oracle import words_of
from wordtools.wordle.multi.rollout import LOSS, SURE, Boards, mean_length
from wordtools.wordle.rules.patterns import spell
from wordtools.wordle.search.entropy import measure_splits
from wordtools.wordle.search.problem import table_for

SETS = st.lists(words_of(4, "abc"), min_size=1, max_size=4, unique=True)
WEIGHTS = [23.0, 7.1, 2.3, 1.13]  # no two sums alike, so that guesses tie only when they are twins


def plain_length(boards, answers, guess, probes, left):
    """`boards` are dicts from each word that fits to its weight, the likeliest first."""
    playing = list(zip(boards, answers, strict=True))
    for used in range(1, left + 1):
        playing = [
            (
                {
                    w: x
                    for w, x in words.items()
                    if oracle.colour(guess, w) == oracle.colour(guess, a)
                },
                a,
            )
            for words, a in playing
            if a != guess
        ]
        spare, sets = left - used - len(playing), [words for words, _ in playing]
        if not playing or spare < 0:
            break

        def gain(word, spare=spare, sets=sets):
            total = 0
            for words in sets:
                likeliest = {oracle.colour(word, w): x for w, x in reversed(words.items())}
                known = sum(likeliest.values()) * (1 if spare else 0.3)
                total += (known + words.get(word, 0)) / sum(words.values())
            return round(total, 9)

        sure = [next(iter(s)) for s in sets if max(s.values()) >= SURE * sum(s.values())]
        choices = [word for words in sets for word in words] + (probes if spare else [])
        guess = sure[0] if sure else max(choices, key=gain)
    return left + LOSS if playing else used


@given(st.lists(SETS, min_size=1, max_size=3), SETS, st.integers(1, 6))
def test_the_kernel_plays_as_plain_python_does(sets, probes, left):
    boards = [dict(zip(words, WEIGHTS, strict=False)) for words in sets]
    words = [word for board in boards for word in board]
    guesses = sorted({*words, *probes})
    starts = np.cumsum([0, *map(len, boards)])
    laid_out = Boards(
        np.ascontiguousarray(table_for(spell(words, 4), spell(guesses, 4)).T),
        np.array([weight for board in boards for weight in board.values()]),
        starts,
        np.searchsorted(guesses, words),
        np.searchsorted(guesses, probes),
        left,
    )
    games = np.array(list(product(*map(range, starts[:-1], starts[1:]))))
    lengths = [plain_length(boards, answers, probes[0], probes, left) for answers in product(*sets)]
    assert mean_length(laid_out, guesses.index(probes[0]), games) == pytest.approx(np.mean(lengths))


@given(st.lists(words_of(4), min_size=1, max_size=12, unique=True), words_of(4))
def test_entropy_and_the_chance_of_knowing(answers, guess):
    sizes = Counter(oracle.colour(guess, answer) for answer in answers).values()
    bits = -sum(size / len(answers) * math.log2(size / len(answers)) for size in sizes)
    table = table_for(spell(answers, 4), spell([guess], 4))
    measures = measure_splits(table, np.full(len(answers), 1 / len(answers)))
    assert measures[:, 0].tolist() == pytest.approx([bits, len(sizes) / len(answers)])
