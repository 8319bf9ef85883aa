import pickle

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from wordtools import Lexicon
from wordtools.lexicon.commonness import levels_from_counts
from wordtools.lexicon.traits import UNKNOWN_LEVEL


def test_it_behaves_as_a_set_of_folded_words():
    lexicon = Lexicon.from_words(["Hat", " cat ", "CAFÉ", "cat"])
    assert (list(lexicon), len(lexicon)) == (["cafe", "cat", "hat"], 3)
    assert "Café" in lexicon
    assert not any(other in lexicon for other in ["ca", "zebra", "", None])
    assert not lexicon.is_embedded


def test_an_empty_lexicon():
    lexicon = Lexicon.from_words([])
    assert (list(lexicon), "cat" in lexicon, lexicon.define("cat")) == ([], False, None)


def test_one_string_is_not_taken_for_its_letters():
    with pytest.raises(TypeError, match="collection of words"):
        Lexicon.from_words("cat hat")


@pytest.mark.parametrize("padding", [0, 1_500])
def test_embedded_commonness_ranks_an_english_list(padding):
    unknown = [
        "zzq" + str(n).translate(str.maketrans("0123456789", "abcdefghij")) for n in range(padding)
    ]
    lexicon = Lexicon.from_words(["zzb", "zax", "the", "zza", "zebra", *unknown])
    assert list(lexicon.words)[:5] == ["the", "zebra", "zax", "zza", "zzb"]
    assert lexicon.traits.level[3] == UNKNOWN_LEVEL


def test_word_frequencies_rank_other_languages():
    assert next(iter(Lexicon.from_words(["abaca", "été"], "fr").words)) == "ete"
    assert next(iter(Lexicon.from_words(["αβάκιο", "ένας"], "el").words)) == "ένας"
    assert list(Lexicon.from_words(["ŝi", "al"], "eo").words) == ["al", "ŝi"]


def test_a_score_shared_by_most_words_is_not_the_commonest_level():
    levels = levels_from_counts(np.array([60.0, *[50.0] * 98, -np.inf]))
    assert levels[[0, 1, 99]].tolist() == [10, 80, UNKNOWN_LEVEL]


def test_embedded_meanings_fill_the_gaps_in_english_only(read):
    text = "word,meaning\ncat,my own\npain,\n"
    assert read(text).define("cat") == "my own"
    assert read(text).define("pain") == Lexicon.default().define("pain") is not None
    assert read(text, language="fr").define("pain") is None


@given(st.sets(st.text("abñя𐐨", min_size=1, max_size=5)))
def test_letter_codes_spell_the_words(words):
    lexicon = Lexicon.from_words(words, "xx")
    letters = lexicon.letters
    spelled = {
        int(word_id): "".join(letters.alphabet[code] for code in codes)
        for length in range(1, 7)
        for word_id, codes in zip(*letters.of_length(length), strict=True)
    }
    assert spelled == {lexicon.id_of(word): word for word in words}


def test_an_index_is_built_once_and_stays_behind_when_pickled(read):
    lexicon = read("cat,a pet\nx-ray,a picture\n")
    assert lexicon.index(list) is lexicon.index(list)
    copy = pickle.loads(pickle.dumps(lexicon))
    assert copy._indexes == {}
    assert (copy.define("cat"), copy.skipped.text.tolist()) == ("a pet", ["x-ray"])
    assert pickle.loads(pickle.dumps(Lexicon.default())) is Lexicon.default()


def test_nbytes_counts_meanings_and_skipped_text(read):
    bare = read("cat\nhat\n").nbytes
    assert read(f"cat\t{'a pet ' * 1000}\nhat\ta cap\n").nbytes > bare + 5_000
    assert read("cat\nhat\n" + "x-ray\n" * 1000).nbytes > bare + 5_000
