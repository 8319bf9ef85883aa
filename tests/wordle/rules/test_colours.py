import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.reference import reference
from tests.wordle import oracle
from tests.wordle.oracle import words_of
from wordtools.wordle.rules.colours import Row, colours
from wordtools.wordle.rules.hard_mode import hard_mode_breach
from wordtools.wordle.rules.patterns import encode, patterns, spell
from wordtools.wordle.search.arena import UNBOUNDED
from wordtools.wordle.search.problem import table_for
from wordtools.wordle.search.table import rate


def test_repeated_letters_colour_as_in_the_real_game():
    lines = reference("wordle/feedback.tsv").read_text().splitlines()[1:]
    assert len(lines) == 10
    for guess, answer, shown in map(str.split, lines):
        assert colours(guess, answer) == oracle.colour(guess, answer) == shown


@given(st.integers(4, 8).flatmap(lambda n: st.lists(words_of(n, "abя字"), min_size=1, max_size=40)))
def test_every_way_of_colouring_agrees(words):
    spellings = spell(words, len(words[0]))
    table = table_for(spellings, spellings)
    for column, guess in enumerate(words):
        expected = [oracle.colour(guess, answer) for answer in words]
        assert [colours(guess, answer) for answer in words] == expected
        assert patterns(guess, spellings).tolist() == list(map(encode, expected))
        assert table[:, column].tolist() == list(map(encode, expected))


@pytest.mark.parametrize("answers", [1, 2, 7, 64, 65, 200])
def test_a_guess_is_rated_by_the_first_answer_of_each_part(answers):
    random = np.random.default_rng(answers)
    table = random.choice(np.array([0, 3, 65535, *range(90, 130)], np.uint16), (200, 2400))
    rows = np.sort(random.choice(200, answers, replace=False)).astype(np.int32)
    weights = random.integers(1, 1000, answers, np.int32)
    expected = [weights[np.unique(shown, return_index=True)[1]].sum() for shown in table[rows].T]
    assert rate(table, rows, weights, UNBOUNDED).tolist() == expected


@pytest.mark.parametrize(
    ("row", "guess", "breach"),
    [
        (("tarse", "BGBBY"), "pagle", None),
        (("tarse", "BGBBY"), "tarse", None),
        (("tarse", "BGBBY"), "plage", "PLAGE must keep A in second place"),
        (("alley", "BYYBB"), "slows", "SLOWS must use L twice"),
        (("alley", "BYBBB"), "slows", None),
    ],
)
def test_hard_mode_is_the_real_rule(row, guess, breach):
    assert hard_mode_breach(guess, (Row(*row),)) == breach
