import pytest

from wordtools import Lexicon
from wordtools.solver.hints import clue, given
from wordtools.solver.models.listing import Hint
from wordtools.solver.patterns import parse


@pytest.mark.parametrize(
    "slot, asked, expected",
    [
        ("", 0, "_____"),
        ("", 2, "lu___"),
        ("l?n??", 1, "lun__"),
        ("[!x]@?[ab]r", 0, "____r"),
        ("l*n*r", 0, "l___r"),
        ("*ar", 9, "lunar"),
    ],
)
def test_letters_come_one_at_a_time_after_those_that_the_slot_gives(slot, asked, expected):
    letters = Hint("lunar", None, given("lunar", parse(slot, "en"))).letters(asked)
    assert "".join(letter or "_" for letter in letters) == expected


def test_no_clue_holds_its_word():
    lexicon = Lexicon.default()
    clues = {word: clue(lexicon, word) for word in list(lexicon.words)[:20_000:20] if len(word) > 3}
    assert sum(map(bool, clues.values())) > 800
    assert [word for word, text in clues.items() if word in (text or "").lower()] == []


def test_a_clue_hides_the_stem_too(tmp_path):
    (tmp_path / "list.tsv").write_text("baker\tOne who bakes bread\ncat\ta small feline\n")
    assert clue(Lexicon.load(tmp_path / "list.tsv"), "baker") == "One who ___ bread"


def test_a_word_with_no_meaning_has_no_clue():
    assert clue(Lexicon.from_words(["zqx"]), "zqx") is None
