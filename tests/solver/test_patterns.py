import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from wordtools import Lexicon, WordSolver

AS_REGEX = {
    **{letter: letter for letter in "abey"},
    **dict.fromkeys("?._", "."),
    "*": ".*",
    "@": "[ae]",
    "#": "[bcy]",
    "[ab]": "[ab]",
    "[!ab]": "[^ab]",
    "[^e]": "[^e]",
    "[a-c]": "[a-c]",
    "[@y]": "[aey]",
    "[!#]": "[ae]",
}
WORDS = st.sets(st.text("abcey", min_size=1, max_size=6), min_size=20, max_size=60)
PATTERNS = st.lists(st.sampled_from([*AS_REGEX, "*", "*"]), min_size=1, max_size=5)
AROUND = {"pattern": "{}", "starts_with": "{}.*", "ends_with": ".*{}", "contains": ".*{}.*"}


def matches(words, language="en", **inputs):
    solver = WordSolver(lexicon=Lexicon.from_words(words, language), min_length=1, **inputs)
    assert solver.error == ""
    return set(solver.results.word)


@pytest.mark.parametrize("field", AROUND)
@given(words=WORDS, parts=PATTERNS)
def test_agrees_with_regular_expressions(field, words, parts):
    regex = AROUND[field].format("".join(AS_REGEX[part] for part in parts))
    expected = {word for word in words if re.fullmatch(regex, word)}
    assert matches(words, **{field: "".join(parts)}) == expected


@pytest.mark.parametrize("size", [7, 8, 9, 16, 17, 32, 33, 63, 64])
def test_patterns_of_every_width(size):
    words = ["a" * (size - 1) + "b", "a" * size, "b" * (size - 1)]
    assert matches(words, pattern="?" * (size - 1) + "b") == {words[0]}
    assert matches(words, pattern="*a" * size + "*") == {words[1]}


def test_a_pattern_that_makes_backtracking_hang():
    assert matches(["a" * 64, "a" * 63 + "b"], pattern="*a" * 30 + "*b") == {"a" * 63 + "b"}


def test_case_spaces_and_accents_are_folded():
    assert matches(["cafe", "cake"], pattern=" C _ F É ") == {"cafe"}
    assert matches(["cafe", "cat"], pattern="c…") == {"cafe"}


def test_vowels_of_other_alphabets():
    assert matches(["bär", "brr"], "de", pattern="#@#") == {"bär"}
    assert matches(["мой", "моя", "кот"], "ru", pattern="#@#") == {"мой", "кот"}


@pytest.mark.parametrize(
    "pattern, marked, cause",
    [
        ("ca[rt", "3 (ca▸[rt)", "never closed"),
        ("ca]t", "3 (ca▸]t)", "no “[”"),
        ("c[]t", "2 (c▸[]t)", "no letter"),
        ("c[!]t", "2 (c▸[!]t)", "no letter"),
        ("c[a*]", "4 (c[a▸*])", "inside brackets"),
        ("[z-a]", "3 ([z▸-a])", "range"),
        ("[a-", "3 ([a▸-)", "range"),
        ("c 4t", "3 (c ▸4t)", "“4” means nothing"),
    ],
)
def test_a_malformed_pattern_points_at_the_mistake(pattern, marked, cause):
    solver = WordSolver(letters="cart", pattern=pattern)
    assert f"character {marked}" in solver.error
    assert cause in solver.error
    assert solver.results.empty


def test_a_mistake_names_its_input():
    assert WordSolver(ends_with="[").error.startswith("“Ends with”")


@pytest.mark.parametrize("pattern, limit", [("?" * 65, "64"), ("*" * 201, "200")])
def test_overlong_patterns_are_refused(pattern, limit):
    assert f"the most is {limit}" in WordSolver(pattern=pattern).error


@given(st.text("ab[]!^-*?@#\\( é\0", max_size=8))
def test_any_text_gives_results_or_an_error_but_not_both(pattern):
    solver = WordSolver(lexicon=Lexicon.from_words(["aba", "bab"]), pattern=pattern)
    assert solver.results.empty or not solver.error
