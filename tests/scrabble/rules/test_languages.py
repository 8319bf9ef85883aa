import pytest

from tests.scrabble.positions import cgp
from wordtools import Lexicon, ScrabbleBoard, ScrabbleRack, ScrabbleReview
from wordtools.scrabble.analysis.word_check import judge
from wordtools.scrabble.rules.languages import rules_for
from wordtools.scrabble.rules.rule_sets import SCRABBLE

UNOFFICIAL = "These tiles are not official. Counts and points follow the letters of this list."


def listed(words, language):
    return Lexicon.from_words(words.split(), language)


def found(letters, lexicon, **params):
    return ScrabbleRack(lexicon=lexicon, letters=letters, **params).results["word"].tolist()


@pytest.mark.parametrize(
    ("words", "language", "rules"),
    [
        ("cat", "en", "scrabble"),
        ("kat", "nl", "dutch"),
        ("kat", "af", "scrabble"),
        ("été", "fr", "french"),
        ("bar", "de", "german"),
        ("año", "es", "spanish"),
        ("кіт", "uk", "list"),
        ("кот", "en", "list"),
    ],
)
def test_the_rules_follow_the_list(words, language, rules):
    for tool in (ScrabbleRack, ScrabbleBoard):
        assert tool(lexicon=listed(words, language)).rules == rules
        model, chosen = tool(), tool(rules="wwf")
        model.lexicon = chosen.lexicon = listed(words, language)
        assert (model.rules, model.error, chosen.rules) == (rules, "", "wwf")
        model.lexicon = Lexicon.default()
        assert (model.rules, model.error) == ("scrabble", "")


@pytest.mark.parametrize(
    ("words", "language", "typed", "word"),
    [
        ("año ano", "es", "áño", "AÑO"),
        ("öl ol", "de", "öl", "ÖL"),
        ("мой мои", "ru", "мой", "МОЙ"),
        ("łza lza", "pl", "łza", "ŁZA"),
        ("kir kır", "tr", "kir", "KİR"),
        ("kir kır", "tr", "KIR", "KIR"),
        ("σας σασας", "el", "σας", "ΣΑΣ"),
        ("maß mass", "und", "maß", "MAẞ"),
        ("שלום", "he", "שלום", "שלום"),
    ],
)
def test_no_letter_becomes_another(words, language, typed, word):
    lexicon = listed(words, language)
    assert found(typed, lexicon) == [word]
    board = ScrabbleBoard(lexicon=lexicon, position=cgp(rack=word), my_play=typed)
    assert {play.split()[1] for play in board.plays["play"] if " " in play} == {word}
    assert f" {word} scores" in board.verdict
    assert judge(typed, lexicon, rules_for(board.rules, lexicon))[0][:2] == (word, True)


def test_a_blank_is_written_as_its_own_small_letter():
    turkish = listed("kir kır", "tr")
    assert sorted(found("k?r", turkish)) == ["KiR", "KıR"]
    board = ScrabbleBoard(lexicon=turkish, position=cgp("8H KıR", "10H KiR"))
    assert (board.error, board.warnings) == ("", [UNOFFICIAL])


@pytest.mark.parametrize(("word", "language", "tile"), [("año", "es", "Ñ"), ("öl", "de", "Ö")])
def test_a_chosen_set_names_the_letter_that_it_lacks(word, language, tile):
    lexicon = listed(word, language)
    rack = ScrabbleRack(lexicon=lexicon, letters=word, rules="scrabble")
    assert rack.error == f"“{tile}” is not a tile in Scrabble."
    assert f"no tile for {tile}" in ScrabbleBoard(lexicon=lexicon, rules="wwf").warnings[0]


def test_tiles_made_from_english_are_like_the_real_ones():
    made = rules_for("list", Lexicon.default())
    assert 95 <= len(made.bag) <= 108 and made.letters == SCRABBLE.letters
    assert [made.values[tile] for tile in "EAS?"] == [1, 1, 1, 0]
    assert min(made.values[tile] for tile in "JQXZ") > made.values["K"] > made.values["D"]


def test_the_board_names_the_letters_that_it_leaves_out():
    common = "abcdefghijklmnopqrstuvwxyzáčďéěíňóřš"
    lexicon = Lexicon.from_words([*(letter * 3 for letter in common), "až"], "cs")
    assert found("ža", lexicon) == ["AŽ"]
    board = ScrabbleBoard(lexicon=lexicon, position=cgp(rack="A?"))
    assert board.warnings == [
        UNOFFICIAL,
        "The board leaves out Ž. The rack finder has every letter.",
    ]
    board.position = cgp(rack="Ž")
    assert "“Ž” is left out of the board" in board.error


def test_the_rack_finder_takes_an_alphabet_of_any_size():
    words = [chr(0x4E00 + n) + chr(0x5E00 + n) for n in range(300)]
    lexicon = Lexicon.from_words(words, "und")
    assert found(words[-1][0] + "?", lexicon) == [words[-1]]
    assert "no blanks" in ScrabbleBoard(lexicon=lexicon).warnings[-1]


def test_a_game_with_the_lists_own_tiles_is_exported_and_reviewed():
    lexicon = listed("кіт кіті їжак", "uk")
    board = ScrabbleBoard(lexicon=lexicon, position=cgp(rack="КІТЇЖА?"))
    board.play("8H КІт")
    assert board.state.cgp.endswith("7КІт5/15/15/15/15/15/15/15 /ЇАЖТ 0/4 0 " + NAMES)
    assert board.to_gcg() == GAME
    turns = ScrabbleReview(lexicon=lexicon, gcg=GAME).turns
    assert (turns["play"][0], turns["remark"][0]) == ("8H КІт", "")
    assert "ЇЖАК" in turns["best"][0].upper()


NAMES = "ld wordlist; bdn CrosswordGame;"
GAME = """#character-encoding UTF-8
#player1 Player_1 Player 1
#player2 Player_2 Player 2
#tile-distribution wordlist
>Player_1: ІЇАЖКТ? 8H КІт +4 4
#rack1 ЇАЖТ
"""


def test_english_rules_are_named_where_they_are_not_the_usual_ones():
    lexicon = listed("bär bar", "de")
    board = ScrabbleBoard(lexicon=lexicon, rules="scrabble", position=cgp(rack="BAR"))
    board.play("8H BAR")
    assert ScrabbleBoard(lexicon=lexicon, position=board.state.cgp).rules == "scrabble"
    review = ScrabbleReview(lexicon=lexicon, gcg=board.to_gcg())
    assert review.judged.rules == "scrabble"
    assert ScrabbleReview(lexicon=lexicon, gcg=">a: BÄR 8H BÄR +20 20").error == ""
