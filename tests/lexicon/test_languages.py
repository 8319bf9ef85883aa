import pytest

from wordtools import Lexicon
from wordtools.lexicon.traits import Form


def trait(language, name, word):
    lexicon = Lexicon.default(language=language)
    return getattr(lexicon.traits, name)[lexicon.id_of(lexicon.fold(word))]


@pytest.mark.parametrize(
    ("language", "words", "others"),
    [
        ("fr", "chevaux mangeâmes cœur ÉTÉ irions", "marseille km xxv yottawatt lhomme janv"),
        ("es", "árboles niños tuviéramos casas fue", "barcelona km avda dámelo nino"),
        ("nl", "prĳs prijzen gewerkt huisje reünie", "amsterdam btw vwo autos"),
    ],
)
def test_a_list_has_inflected_forms_but_no_names_or_abbreviations(language, words, others):
    lexicon = Lexicon.default(language=language)
    assert [word for word in words.split() if word not in lexicon] == []
    assert [word for word in others.split() if word in lexicon] == []
    assert (lexicon.is_embedded, lexicon.region, lexicon.all_regions) == (True, None, lexicon)


@pytest.mark.parametrize(
    ("language", "headword", "plural", "conjugated"),
    [
        ("fr", "cheval", "chevaux", "mangeons"),
        ("es", "árbol", "árboles", "tuviéramos"),
        ("nl", "tafel", "tafels", "gewerkt"),
    ],
)
def test_forms_are_told_from_headwords(language, headword, plural, conjugated):
    forms = [trait(language, "form", word) for word in (headword, plural, conjugated)]
    assert forms == [Form.PLAIN, Form.S, Form.ED]


@pytest.mark.parametrize(
    ("language", "everyday", "name", "english"),
    [("fr", "maison", "jacques", "people"), ("es", "casa", "juan", "home")],
)
def test_a_name_or_an_english_word_is_not_taken_for_everyday(language, everyday, name, english):
    levels = [trait(language, "level", word) for word in (everyday, name, english)]
    assert levels == [10, 55, 55]


@pytest.mark.parametrize(
    ("language", "slur", "obscene", "touchy", "innocent"),
    [
        ("fr", "youpins", "emmerdait", "suicide", "folle"),
        ("es", "maricones", "jodieron", "asesinato", "anillos"),
        ("nl", "negers", "klootzakken", "zelfmoord", "kleren"),
    ],
)
def test_words_are_rated_with_their_forms(language, slur, obscene, touchy, innocent):
    names = ["slur", "offensive", "never_set"]
    marks = [sum(trait(language, n, w) for n in names) for w in (slur, obscene, touchy, innocent)]
    assert marks == [3, 2, 1, 0]


def test_a_language_is_named_as_in_loading_and_others_are_refused():
    assert Lexicon.default(language="nl-BE") is Lexicon.embedded("nl")
    with pytest.raises(ValueError, match="en, fr, es, nl, not 'de'"):
        Lexicon.default(language="de")
    with pytest.raises(ValueError, match="Only English"):
        Lexicon.default("north-american", language="fr")
