import pickle
from unittest.mock import patch

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from wordtools import InputError, Lexicon, ScrabbleBoard, ScrabbleRack, WordSolver
from wordtools.lexicon.indexed import TAKING_TURNS
from wordtools.lexicon.subwords import SubwordIndex, subwords

KNOWN = ["at", "the", "tea", "eat", "hate", "metre", "tae", "thee", "zax", "shit"]
word_sets = st.sets(st.sampled_from(KNOWN) | st.text("aeth", min_size=1, max_size=4), max_size=12)


def columns(lexicon):
    letters = lexicon.letters
    return {
        "ranked": lexicon.words.take(np.arange(len(lexicon))),
        "text": lexicon.words.text,
        "alphabetical": list(lexicon),
        "traits": {name: column.tolist() for name, column in vars(lexicon.traits).items()},
        "letters": (letters.alphabet, letters.lengths.tolist()),
        "blocks": [(n, ids.tolist(), codes.tolist()) for n, (ids, codes) in letters.blocks.items()],
    }


@given(word_sets, st.lists(st.tuples(word_sets, word_sets), max_size=3))
def test_changes_give_the_list_that_the_same_words_would(words, changes):
    base = lexicon = Lexicon.from_words(words)
    for add, remove in changes:
        lexicon, words = lexicon.changed(add, remove), (words | add) - remove
    fresh = Lexicon.from_words(words)
    assert columns(lexicon) == columns(fresh)
    assert lexicon.base is base
    assert lexicon.added == tuple(sorted(words - set(base)))
    assert lexicon.removed == tuple(sorted(set(base) - words))
    for letters in ("heat", "te?", "??"):
        assert subwords(lexicon, letters, 2).tolist() == subwords(fresh, letters, 2).tolist()


def as_engines_see(lexicon):
    words, letters = lexicon.words, lexicon.letters
    spelled = np.array(list(letters.alphabet))
    return (
        (len(lexicon), list(lexicon), [word in lexicon for word in KNOWN]),
        [(words.take(ids), spelled[codes].tolist()) for ids, codes in letters.blocks.values()],
        [words.take(subwords(lexicon, rack, 2)) for rack in ("heat", "te?", "??")],
        lexicon.traits.level[lexicon.alphabetical].tolist(),
    )


@given(word_sets, word_sets)
def test_masking_words_is_as_good_as_leaving_them_out(words, struck):
    with patch("wordtools.lexicon.lexicon.LONGEST_COPIED", 0):
        masked = Lexicon.from_words(words).changed(remove=struck)
    assert as_engines_see(masked) == as_engines_see(Lexicon.from_words(words - struck))


def use(lexicon):
    """The words that the tools find in RETINAS."""
    sorts = WordSolver.param.sort.objects
    tools = [WordSolver(lexicon=lexicon, letters="retinas", sort=sort) for sort in sorts]
    tools += [WordSolver(lexicon=lexicon, pattern="ret*s")]
    tools += [ScrabbleRack(lexicon=lexicon, letters="retinas")]
    found = {word.lower() for tool in tools for word in tool.results["word"]}
    position = "/".join(["15"] * 15) + " RETINAS/ 0/0 0"
    plays = ScrabbleBoard(lexicon=lexicon, position=position).plays["play"]
    return found | {play.split()[-1].lower() for play in plays}


def test_a_struck_word_leaves_every_tool_and_its_list_holds_nothing_for_long():
    base, words = Lexicon.default(), ["retinas", "retains", "nastier"]
    lists = [base.changed(remove=[word]) for word in words]
    assert [set(words) - use(lexicon) for lexicon in lists] == [{word} for word in words]
    assert all(lexicon.words is base.words and lexicon.nbytes < 100 for lexicon in lists)
    for lexicon in lists:
        lexicon.index(len)
    assert sum(bool(lexicon._indexes) for lexicon in lists) == TAKING_TURNS


def test_a_lists_own_meanings_and_counts_are_kept(read):
    lexicon = read("word,meaning,count\nzebra,striped,90\nthe,an article,5\ncat,my own,7\n")
    changed = lexicon.changed(add=["Dog"], remove=[" CAT "])
    assert list(changed.words) == ["zebra", "the", "dog"]
    assert [changed.define(word) for word in ("zebra", "cat")] == ["striped", None]
    assert changed.define("dog") == Lexicon.default().define("dog")
    assert changed.changed(add=["cat"]).define("cat") == "my own"
    assert "cat" in lexicon


def test_undoing_every_change_gives_the_list_itself():
    lexicon = Lexicon.from_words(["cat", "hat"])
    assert lexicon.changed(["bat"], ["cat"]).changed(["cat"], ["bat"]) is lexicon
    assert lexicon.changed(["hat"], ["absent"]) is lexicon


def test_a_changed_list_maps_its_bases_ids_and_uses_its_index():
    base = Lexicon.from_words(["the", "cat", "zax"])
    changed = base.changed(add=["of", "act"], remove=["cat"])
    assert changed.from_base.tolist() == [0, -1, 3]
    assert changed.words.take(subwords(changed, "tac")) == ["act"]
    assert (list(changed._indexes), list(base._indexes)) == ([], [SubwordIndex])


def test_a_changed_embedded_list_travels_as_its_changes():
    american = Lexicon.default("north-american")
    packed = pickle.dumps(american.changed(add=["zo"], remove=["qi"]))
    copy = pickle.loads(packed)
    assert len(packed) < 300
    assert (copy.base, copy.region, copy.is_embedded) == (american, "north-american", True)
    assert ("zo" in copy, "qi" in copy, len(copy)) == (True, False, len(american))
    assert not copy.traits.international_only.any()


@pytest.mark.parametrize("entry", ["ice cream", "b4", "", "a" * 65])
def test_only_words_can_be_added(entry):
    with pytest.raises(InputError, match=f"“{entry}” is not a word"):
        Lexicon.from_words(["cat"]).changed(add=[entry])


def test_one_string_is_not_taken_for_its_letters():
    with pytest.raises(TypeError, match="collections of words"):
        Lexicon.from_words(["cat"]).changed(remove="cat")
