import subprocess
import sys
from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from wordtools import Lexicon, ScrabbleRack
from wordtools.scrabble.analysis import rack_words
from wordtools.scrabble.rules.rule_sets import SCRABBLE


def rows(letters, words, language="en", **params):
    lexicon = Lexicon.from_words(words.split(), language)
    results = ScrabbleRack(letters=letters, lexicon=lexicon, **params).results
    return list(results.drop(columns="offensive").itertuples(index=False, name=None))


def test_python_scores_14():
    assert ScrabbleRack(letters=" Python ").results.iloc[0].tolist() == ["PYTHON", 14, 0, "", False]
    assert ScrabbleRack("squaw").results["offensive"][0]


def test_equal_scores_go_by_commonness():
    found = rows("STARS", "cat hat rat bat at star tars")
    assert found[:2] == [("STAR", 4, 0, "S"), ("TARS", 4, 0, "S")]
    assert found[2:] == [("RAT", 3, 0, "SS"), ("AT", 2, 0, "RSS")]


def test_a_blank_scores_nothing_and_replaces_no_tile_in_hand():
    assert rows("jaz??", "jazz") == [("JAZz", 19, 0, "?")]


def test_the_bonus_needs_seven_tiles_and_counts_in_the_order():
    found = rows("retain?z", "retains zaire", rules="wwf")
    assert found == [("RETAINs", 7, 35, "Z"), ("ZAIRE", 14, 0, "NT?")]


def test_tiles_follow_the_rule_set():
    assert rows("bär", "bär bar", "de", rules="german") == [("BÄR", 10, 0, "")]
    assert rows("été", "été", "fr", rules="french") == [("ETE", 3, 0, "")]
    assert rows("b?r", "bär bar", "de", rules="scrabble") == [("BaR", 4, 0, "")]


@given(
    st.sets(st.text("abqz", min_size=1, max_size=8)), st.text("ABQZ", max_size=7), st.integers(0, 2)
)
def test_a_plain_search_agrees(words, letters, blanks):
    expected = set()
    for word in map(str.upper, words):
        real = Counter(word) & Counter(letters)
        if len(word) > 1 and (used := len(word) - real.total()) <= blanks:
            leave = "".join(sorted((Counter(letters) - real).elements())) + "?" * (blanks - used)
            expected.add((word, SCRABBLE.points(real.elements()), 50 * (len(word) == 7), leave))
    found = rows(letters + "?" * blanks, " ".join(words), "und")
    assert {(word.upper(), *rest) for word, *rest in found} == expected
    totals = [score + bonus for _, score, bonus, _ in found]
    assert totals == sorted(totals, reverse=True)


@pytest.mark.parametrize(
    ("letters", "cause"),
    [
        ("ab1", "“1” is not a letter"),
        ("кот", "“К” is not a tile"),
        ("a" * 16, "most is 15"),
        ("?" * 5, "5 blanks"),
    ],
)
def test_mistakes_are_named(letters, cause):
    rack = ScrabbleRack(letters=letters)
    assert cause in rack.error
    assert rack.results.empty and list(rack.results)[:4] == ["word", "score", "bonus", "leave"]
    rack.letters = "qi"
    assert (rack.error, rack.results["word"].tolist()) == ("", ["QI"])


def test_draws_come_from_the_real_bag(few_words):
    rack, drawn = ScrabbleRack(lexicon=few_words), Counter()
    for _ in range(200):
        rack.draw()
        assert len(rack.letters) == 7 and Counter(rack.letters) <= Counter(SCRABBLE.counts)
        drawn.update(rack.letters)
    assert drawn["E"] > 2 * drawn["?"] > 0


def test_the_rack_finder_and_an_empty_board_do_without_numba():
    code = "import sys, wordtools as wt; wt.ScrabbleRack(letters='at'); wt.ScrabbleBoard(); "
    subprocess.run([sys.executable, "-c", code + "sys.exit('numba' in sys.modules)"], check=True)


def test_words_found_in_batches_are_the_same(monkeypatch):
    whole = ScrabbleRack(letters="retina?").results
    monkeypatch.setattr(rack_words, "BATCH", 100)
    assert len(whole) > 500 and ScrabbleRack(letters="retina?").results.equals(whole)


def test_the_best_word_is_never_folded_away():
    answer = ScrabbleRack("zebrule").answer
    assert answer.words([0])[0].text == "ZEBRULE" and not answer.obscure[0] and answer.obscure.any()
