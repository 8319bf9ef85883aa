import pickle

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from wordtools import InputError, Lexicon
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
