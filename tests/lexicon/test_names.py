import subprocess
import sys

import pytest

from wordtools import Lexicon
from wordtools.lexicon.names import names_and_phrases


@pytest.mark.parametrize(
    ("letters", "written", "meaning"),
    [
        ("icecream", "ice cream", "frozen dessert"),
        ("newyork", "New York", "largest city"),
        ("paris", "Paris", "France"),
        ("china", "China", "Asia"),
    ],
)
def test_an_entry_is_found_by_its_letters(letters, written, meaning):
    names = names_and_phrases()
    assert names.written[names.lexicon.id_of(letters)] == written
    assert meaning in names.lexicon.define(letters)


def test_known_entries_come_before_obscure_ones():
    ranks = map(names_and_phrases().lexicon.id_of, ["london", "icecream", "fairyring", "sophonias"])
    assert (ranks := list(ranks)) == sorted(ranks)


def test_plain_words_taxa_and_obscenities_are_left_out():
    lexicon = names_and_phrases().lexicon
    assert not any(entry in lexicon for entry in ["lantern", "genusfelis", "feliscatus", "fuckup"])


def test_no_game_has_them_and_a_search_does_not_load_them():
    assert "newyork" not in Lexicon.default()
    code = (
        "import wordtools as wt; from wordtools.lexicon.names import names_and_phrases as load;"
        "wt.WordSolver(letters='tea').results; print(load.cache_info().misses)"
    )
    assert subprocess.check_output([sys.executable, "-c", code]).strip() == b"0"
