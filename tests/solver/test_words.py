import pandas as pd
import pytest

from wordtools import Lexicon, WordSolver

FEW = Lexicon.from_words(["at", "cat", "act", "tack", "cast", "cats", "stack", "tact", "scat"])


def words(**inputs):
    return WordSolver(**{"lexicon": FEW, **inputs}).results.word.tolist()


@pytest.mark.parametrize("letters", ["langaur", " LANGAUR ", "lan gaur"])
def test_langaur_makes_63_words(enable, letters):
    assert len(words(lexicon=enable, letters=letters)) == 63


def test_a_word_finds_itself(enable):
    assert "notebook" in words(lexicon=enable, letters="notebook")


def test_the_word_that_uses_every_letter_is_likely():
    assert words(lexicon=None, letters="langaur")[0] == "angular"


def test_a_letter_is_used_no_more_often_than_given():
    assert set(words(letters="tac")) == {"cat", "act"}
    assert set(words(letters="tac?")) == {"cat", "act", "tack", "cast", "cats", "tact", "scat"}


@pytest.mark.parametrize(
    "inputs, expected",
    [
        ({"min_length": 2, "max_length": 2}, {"at"}),
        ({"use_all_letters": True}, {"stack"}),
        ({"pattern": "?a??"}, {"tack", "cast", "cats"}),
        ({"pattern": "?a??", "exclude": [" CAST", "tack", "nonesuch"]}, {"cats"}),
        ({"starts_with": "ca", "ends_with": "t"}, {"cat", "cast"}),
        ({"starts_with": "cat", "ends_with": "at"}, {"cat"}),
        ({"contains": "ac"}, {"act", "tack", "stack"}),
    ],
)
def test_filters(inputs, expected):
    assert set(words(letters="stack", **inputs)) == expected


def test_without_letters_a_pattern_searches_the_whole_list():
    assert set(words(pattern="tac?")) == {"tack", "tact"}
    assert words() == []


def test_sorts():
    assert words(letters="tack", sort="alphabet") == ["act", "cat", "tack"]
    assert words(letters="stack", sort="length")[0] == "stack"
    assert words(letters="stack", sort="score")[:2] == ["stack", "tack"]


def test_ties_go_to_the_commoner_word():
    assert words(letters="cat", sort="score") == ["act", "cat"]
    assert words(lexicon=Lexicon.from_words(["zqx", "qxz", "xzq"]), letters="xqz") == [
        "qxz",
        "xzq",
        "zqx",
    ]


def test_blanks_score_nothing():
    scores = WordSolver(lexicon=FEW, letters="tac?").results.set_index("word").score
    assert scores[["cat", "tack", "tact"]].tolist() == [5, 5, 5]
    assert WordSolver(lexicon=FEW, pattern="tack").results.score.tolist() == [10]


def test_scores_follow_the_language():
    french = Lexicon.from_words(["wok"], "fr")
    assert WordSolver(lexicon=french, letters="wok").results.score.tolist() == [21]


def test_plurals_and_obscure_words_come_late():
    found = words(lexicon=None, letters="stack")
    assert found.index("cast") < found.index("cats") < found.index("kats")


def test_obscure_and_offensive_words_are_kept_and_marked():
    results = WordSolver(letters="shiter").results.set_index("word")
    assert results.offensive["shit"] and not results.offensive["this"]
    assert results.obscure["hest"] and not results.obscure["shirt"]


def test_no_word_is_obscure_in_a_list_of_which_nothing_is_known():
    lexicon = Lexicon.from_words(["qapla", "paq"], language="tlh")
    assert WordSolver(lexicon=lexicon, letters="qapla").results.obscure.tolist() == [False, False]


def test_a_lists_own_counts_decide_the_order(tmp_path):
    (tmp_path / "counts.tsv").write_text("cast\t10\ncat\t500\ntas\t9000\n")
    lexicon = Lexicon.load(tmp_path / "counts.tsv")
    assert words(lexicon=lexicon, letters="cast") == ["tas", "cat", "cast"]


@pytest.mark.parametrize(
    "inputs, cause",
    [
        ({"letters": "ca7"}, "“7” is not a letter"),
        ({"letters": "a" * 31}, "the most is 30"),
        ({"letters": "cat", "min_length": 5, "max_length": 4}, "more than the longest"),
    ],
)
def test_mistakes_empty_the_results_until_mended(inputs, cause):
    solver = WordSolver(lexicon=FEW, **inputs)
    assert cause in solver.error
    assert solver.results.empty
    assert list(solver.results) == ["word", "length", "score", "obscure", "offensive"]
    solver.param.update(letters="cat", min_length=3)
    assert (solver.error, len(solver.results)) == ("", 2)


def test_a_watcher_gets_tables_once_per_change():
    solver, events = WordSolver(lexicon=FEW, letters="cat"), []
    solver.param.watch(events.append, "results")
    solver.letters = "tack"
    [event] = events
    assert isinstance(event.old, pd.DataFrame)
    assert (len(event.old), len(event.new)) == (2, 3)
    assert event.new is solver.results


def test_results_cannot_be_set():
    with pytest.raises(TypeError):
        WordSolver(lexicon=FEW).results = pd.DataFrame()
