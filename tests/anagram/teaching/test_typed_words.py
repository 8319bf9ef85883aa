import pytest

from wordtools import Lexicon
from wordtools.anagram.puzzles.short_list import own_meanings
from wordtools.anagram.teaching.typed_words import read_typed
from wordtools.errors import Mistake


@pytest.mark.parametrize(
    "text",
    [
        "cat\r\ndog\r\n\r\nBird\r\ncat",
        "cat, dog; bird.",
        "cat dog bird",
        "cat, dog\nbird",
        "cat\tdog\tbird",
        "1. cat\n2) dog\n(3) bird",
        "1\tcat\n2\tdog\n3 bird",
        "1. cat 2. dog 3. bird",
        "1. cat 2. dog\n3. bird",
        "a) cat\nb) dog\nc. bird",
        "Words: cat, dog, bird",
        "Week 3: cat, dog, bird.",
        "Monday: cat, dog\nTuesday: bird, cat",
        "cat dog bird\nbird dog cat",
        "\ufeff• cat\n- dog \n\uf0b7\t**bird**",
    ],
)
def test_bare_words_are_read_however_they_are_laid_out(text):
    lexicon, left_out = read_typed(text)
    assert (own_meanings(lexicon), left_out) == (dict.fromkeys(["bird", "cat", "dog"], ""), [])


@pytest.mark.parametrize(
    "line", ["{}: {}", "{} - {}", "{}–{}", "{}\t{}", "{} = {}", "{} ({})", "{}, {}"]
)
@pytest.mark.parametrize("hint", ["a well-fed pet", "it purrs - and hunts: mice"])
def test_each_line_may_give_its_hint_in_its_own_way(line, hint):
    lexicon, _ = read_typed(f"1. dog: it barks\n2. {line.format('Cat', hint)}\n3. bird")
    assert own_meanings(lexicon) == {"bird": "", "cat": hint, "dog": "it barks"}


@pytest.mark.parametrize(
    "text",
    [
        "Word\tDefinition\nisland\tland in the sea\nbig\tlarge",
        "Word,Meaning\nisland,land in the sea\nbig,large",
        "island,land in the sea\nbig,large",
        "island\tnoun\tland in the sea\nbig\tadj\tlarge",
        "island (n.): land in the sea\nbig (adj) - large",
    ],
)
def test_a_table_gives_no_heading_or_hint_as_a_word(text):
    assert own_meanings(read_typed(text).lexicon) == {"big": "large", "island": "land in the sea"}


def test_synonyms_and_a_weekdays_hint_stay_hints():
    lexicon, _ = read_typed("big: large, huge\nMonday: after Sunday, before Tuesday")
    assert own_meanings(lexicon) == {"big": "large, huge", "monday": "after Sunday, before Tuesday"}


def test_what_is_not_one_word_is_named():
    text = "Week 3 spellings\ncat\nice cream: cold\nwell-known\ndon't"
    lexicon, left_out = read_typed(text)
    assert (list(lexicon), left_out) == (
        ["cat"],
        ["Week 3 spellings", "ice cream", "well-known", "don't"],
    )


def test_the_language_is_told_from_the_words():
    lexicon, _ = read_typed("mañana: tomorrow\nperro: dog\nventana: window")
    assert (lexicon.language, "mañana" in list(lexicon)) == ("es", True)


def test_no_words_and_too_many_are_refused():
    with pytest.raises(Mistake, match="No word was found"):
        read_typed("12\n???")
    with pytest.raises(Mistake, match="in “island land in the sea”"):
        read_typed("island land in the sea\nfriend a person you like")
    with pytest.raises(Mistake, match="500 words, and these are 501"):
        read_typed("\n".join(list(Lexicon.default())[:501]))
