from wordtools.lexicon.synonyms import synsets


def test_a_sense_has_its_synonyms_and_its_kind_but_no_slurs():
    found = list(synsets())
    assert any({"caper", "prank"} <= set(synset.words) for synset in found)
    assert any("poodle" in words and "dog" in broader for words, broader in found)
    assert any("paris" in words and "national capital" in broader for words, broader in found)
    assert not any({"dago", "genus felis"} & {*words, *broader} for words, broader in found)
