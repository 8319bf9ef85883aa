import hashlib
import pickle

import pytest

from wordtools import Lexicon
from wordtools.errors import Mistake
from wordtools.lexicon import embedded
from wordtools.lexicon.embedded import EDITION


def digest(lexicon):
    """Of all that a deal depends on: the words in the order of their ids, and their traits."""
    names = ["level", "form", "offensive", "never_set", "british", "international_only"]
    columns = b"".join(getattr(lexicon.traits, name).tobytes() for name in names)
    return short_hash(lexicon.words.text.encode() + columns)


def short_hash(data):
    return hashlib.sha256(data).hexdigest()[:16]


# Edition 1's digests were taken with release 69ab51c's own code. If one of a released edition
# changes, raise EDITION instead, and build again from that edition's data.
@pytest.mark.parametrize(
    ("edition", "identity", "expected"),
    [
        (1, "international", "83642534477b07b6"),
        (1, "north-american", "8d5ed8fa9090027b"),
        (2, "international", "245ebb2693728f68"),
        (2, "north-american", "81bd9d4291ea5ef0"),
        (2, "fr", "2d53d5b70fe107db"),
        (2, "es", "a73ce847617b1150"),
        (2, "nl", "90f8f789cf554981"),
    ],
)
def test_an_edition_keeps_its_words_ids_and_ratings(edition, identity, expected):
    lexicon = Lexicon.embedded(identity).as_of(edition)
    assert (digest(lexicon), lexicon.edition, lexicon.identity) == (expected, edition, identity)
    assert pickle.loads(pickle.dumps(lexicon)) is lexicon


def test_edition_1_keeps_its_glosses_and_its_ratings_of_unlisted_words():
    glosses = embedded.text_of(embedded.MEANINGS_FILE, 1)
    ratings = embedded.text_of(embedded.RATINGS_FILE, 1).replace("\t", " ")
    assert short_hash(glosses.encode()) == "388fd400e89c909f"
    assert short_hash(ratings.encode()) == "5558a981cce98f26"
    assert embedded.glosses("hoar") and not embedded.glosses("hoar", 1)


@pytest.mark.parametrize(
    ("language", "words", "expected"),
    [
        ("en", "ass cat hoar lez metre ofay rectal tested vacay zzq", "29665d61f8493ef7"),
        ("fr", "folle mer merde youpin", "6b1875be1b19e4c9"),
    ],
)
def test_a_users_list_has_the_traits_of_edition_1(language, words, expected):
    own = Lexicon.from_words(words.split(), language)
    assert digest(own.as_of(1)) == expected != digest(own)
    assert own.as_of(1) is own.as_of(1)


def test_a_users_list_keeps_its_counts_and_meanings_in_any_edition(read):
    then = read("word,meaning,count\nzebra,striped,90\nthe,an article,5\ncat,,7\n").as_of(1)
    assert (list(then.words), then.define("zebra")) == (["zebra", "cat", "the"], "striped")


def test_a_changed_list_keeps_its_changes_and_its_edition():
    american = Lexicon.default("north-american")
    then = american.changed(["zo"], ["cat"]).as_of(1)
    assert (then.base, then.added, then.removed) == (american.as_of(1), ("zo",), ("cat",))
    assert (then.edition, "ahi" in then) == (1, False)
    assert then.all_regions is Lexicon.default().as_of(1)


def test_todays_slurs_are_known_in_an_earlier_edition():
    then = Lexicon.default().as_of(1)
    assert then.traits.slur[then.id_of("ofay")] and not then.traits.offensive[then.id_of("ofay")]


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
