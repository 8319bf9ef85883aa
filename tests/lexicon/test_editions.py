import pytest

from wordtools import Lexicon
from wordtools.errors import Mistake
from wordtools.lexicon.embedded import EDITION


@pytest.mark.parametrize("identity", ["international", "north-american"])
def test_an_embedded_list_is_found_by_its_identity(identity):
    lexicon = Lexicon.embedded(identity)
    assert lexicon is Lexicon.default(identity)
    assert lexicon.changed(["zzq"]).as_of(1).identity == identity


def test_a_users_list_is_named_by_its_language_and_words(read):
    own = Lexicon.from_words(["cat", "hat"])
    assert own.identity == "own:6ed1eba8e35e"
    assert own.identity == read("word,count\nHat,9\ncat,2\n").identity
    assert own.identity == own.changed(["bat"]).as_of(1).identity
    assert own.identity != Lexicon.from_words(["cat", "hat"], "fr").identity
    assert Lexicon.embedded(own.identity) is None


def test_the_current_edition_is_the_list_itself():
    assert Lexicon.default().as_of(EDITION) is Lexicon.default()


@pytest.mark.parametrize("edition", [0, EDITION + 1])
def test_an_unknown_edition_is_refused(edition):
    with pytest.raises(Mistake, match=f"no edition {edition}"):
        Lexicon.default().as_of(edition)
