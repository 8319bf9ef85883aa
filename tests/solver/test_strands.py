import random
from itertools import combinations

import pytest

from wordtools import Lexicon, Strands

FRUIT = "ricoth apmece nnolyr gamler ohppna fcapan uraeba itbowl"


def paths_of(word, rows):
    cells = {(r, c): letter for r, row in enumerate(rows) for c, letter in enumerate(row)}
    paths = [(cell,) for cell in cells if cells[cell] == word[0]]
    for letter in word[1:]:
        paths = [
            (*path, cell)
            for path in paths
            for cell in cells.keys() - set(path)
            if cells[cell] == letter
            and max(abs(a - b) for a, b in zip(cell, path[-1], strict=True)) == 1
        ]
    return paths


def spans(path, rows):
    down, across = map(set, zip(*path, strict=True))
    return {0, len(rows) - 1} <= down or {0, len(rows[0]) - 1} <= across


def plain_solutions(words, rows):
    """Those whose spangram is one word."""
    strands, size = [(w, p) for w in words for p in paths_of(w, rows)], len("".join(rows))
    return {
        (" ".join(sorted(w for w, _ in chosen if w != spangram)), spangram)
        for count in (1, 2, 3)
        for chosen in combinations(strands, count)
        if sum(len(p) for _, p in chosen) == size == len({cell for _, p in chosen for cell in p})
        and len(dict(chosen)) == count
        for spangram, path in chosen
        if spans(path, rows)
    }


@pytest.mark.parametrize("seed", range(6))
def test_agrees_with_a_plain_search(seed):
    rng = random.Random(seed)
    letters = "".join(rng.sample("abcdefghijkl", 11) + rng.sample("abc", 1))
    rows = [letters[:4], letters[4:8], letters[8:]]
    snake = rows[0] + rows[1][::-1] + rows[2]
    words = {
        *rows,
        snake[:5],
        snake[5:],
        snake[:8],
        *("".join(rng.sample(letters, 4)) for _ in range(40)),
    }
    results = Strands(" ".join(rows), lexicon=sorted(words)).results
    single = {tuple(row) for row in results.to_numpy() if row[1] in words}
    assert single - plain_solutions(words, rows) <= {(w, s) for w, s in single if len(s) > 7}
    assert plain_solutions(words, rows) <= single and single
    for others, spangram in results.to_numpy():
        assert sorted(others.replace(" ", "") + spangram) == sorted(letters)
        assert any(spans(path, rows) for path in paths_of(spangram, rows))


def test_a_word_that_is_confirmed_or_rejected_gives_the_next_best():
    strands = Strands(FRUIT.replace(" ", "").upper(), theme="Pick of the crop", count=8)
    first = "apple apricot banana cherry lemon mango peach", "fruitbowl"
    assert tuple(strands.results.iloc[0]) == first
    assert all(len(words.split()) == 7 for words in strands.results.words)
    strands.exclude = ["Lemon"]
    assert strands.results.words[0] == first[0].replace("lemon mango", "mango melon")
    strands.param.update(exclude=["fruitbowl"], found=["melon, peach"], count=None)
    assert len(strands.results) and "fruitbowl" not in set(strands.results.spangram)
    assert all("melon" in words + spangram for words, spangram in strands.results.to_numpy())


def test_a_found_word_need_not_be_in_the_list():
    strands = Strands("abcd efgh", lexicon=["abcd"])
    assert strands.results.empty and not strands.error
    strands.found = ["hgfe"]
    assert {"abcd", "hgfe"} == set(strands.results[strands.results.words != ""].iloc[0])


def test_no_offensive_word_is_used():
    assert Strands("slut", lexicon=["slut"]).results.empty


def test_a_grid_of_one_letter_is_answered():
    assert Strands(" ".join(["a" * 8] * 8), lexicon=["a", "aa", "aaaa", "aaaaa"]).error == ""


@pytest.mark.parametrize(
    "inputs, cause",
    [
        ({"letters": FRUIT.replace("gamler", "gamer")}, "Row 4 has 5 letters, where others have 6"),
        ({"letters": FRUIT + " abcdef"}, "9 rows"),
        ({"letters": "abc7"}, "“7” is not a letter"),
        ({"letters": FRUIT, "found": ["kiwi"]}, "KIWI cannot be traced"),
    ],
)
def test_mistakes(inputs, cause):
    strands = Strands(lexicon=Lexicon.from_words(["apple"]), **inputs)
    assert cause in strands.error and strands.results.empty


def test_a_spangram_may_have_a_contraction():
    assert "thatsodd" in set(Strands("that ddos").results.spangram)
