import pytest

from tests.reference import reference
from tests.scrabble.positions import cgp as position_with
from wordtools.errors import Mistake
from wordtools.scrabble.board import typed_play
from wordtools.scrabble.board.grid import Square
from wordtools.scrabble.records import cgp
from wordtools.scrabble.rules.rule_sets import RULES, SCRABBLE
from wordtools.scrabble.rules.tiles import spelled

STORED = "15/15/15/15/15/15/15/7CaT5/15/15/15/15/15/15/15 AEI?/ZZ 12/-3 2 lex NWL20; bb 35;"


def test_a_stored_position_reads_and_writes_the_same():
    position = cgp.read(STORED, SCRABBLE)
    assert [position.board[Square(7, column)] for column in range(6, 11)] == ["", "C", "a", "T", ""]
    assert (position.rack, position.other_rack) == ("AEI?", "ZZ")
    assert (position.scores, position.scoreless_turns) == ((12, -3), 2)
    assert position.house_rules(SCRABBLE).bingo == 35
    assert cgp.write(position) == STORED


@pytest.mark.parametrize(
    "text",
    [
        STORED.rstrip(";"),
        f"\ufeff  {STORED}\r\n",
        STORED.replace(" ", " \t\xa0"),
        f"cgp {STORED}",
        f'"{STORED}"',
        STORED.replace("AEI?", "aei?"),
        STORED.replace("lex NWL20; bb 35;", "-lex NWL20 -bb 35"),
    ],
)
def test_other_spellings_of_the_same_position(text):
    assert cgp.write(cgp.read(text, SCRABBLE)) == STORED


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("hello", "has 15 rows joined by “/”, and this has 1"),
        (STORED.replace("7CaT5", "7CaT4"), "Row 8 has 14 squares"),
        (STORED.replace("7CaT5", "9" * 99), "Row 8 has"),
        (STORED.replace("CaT", "CĆT"), "Row 8: “Ć” is not a tile in Scrabble"),
        (STORED.replace("CaT", "[CH]AT"), "Row 8: “[CH]” is not a tile"),
        (STORED.replace("CaT", "C?T"), "Row 8: “?” is not a tile"),
        (STORED.replace("AEI?", "AEIOUAEI"), "A rack holds 7 tiles"),
        (STORED.replace("ZZ", "Z1"), "“1” is not a tile"),
        (STORED.replace("12/-3", "12"), "scores should look like"),
        (STORED.replace(" 2 ", " x "), "scoreless turns"),
        (STORED.replace("bb 35", "bb lots"), "bingo bonus, should be a number"),
        (f"{STORED}\n{STORED}", "Line 2"),
        ("1" * 3000, "at most 2,000"),
    ],
)
def test_a_broken_position_names_the_place_and_the_cause(text, cause):
    with pytest.raises(Mistake) as raised:
        cgp.read(text, SCRABBLE)
    assert cause in str(raised.value)


@pytest.mark.parametrize("name", list(RULES)[1:])
def test_a_position_can_name_its_rule_set(name):
    position = cgp.naming(cgp.read(position_with(), SCRABBLE), RULES[name])
    assert cgp.rules_of(cgp.write(position)) is RULES[name]


@pytest.mark.parametrize(
    ("settings", "current", "name", "region"),
    [
        ("lex FRA24;", None, "french", ""),
        ("-lex rd29 -bdn standard15", None, "german", ""),
        ("lex OTCWL2016;", "french", "scrabble", "north-american"),
        ("lex TWL06;", "wwf", "wwf", "north-american"),
        ("lex DSW25;", "wordfeud", "wordfeud-dutch", ""),
        ("lex CSW21; bdn standard21;", None, "super", "international"),
        ("lex FRA24; ld english;", None, "scrabble", ""),
        ("lex mine;", "wwf", None, ""),
        ("lex NSF25;", None, None, ""),
    ],
)
def test_a_word_list_names_the_tiles_and_the_region(settings, current, name, region):
    text = f"{position_with()} {settings}"
    assert cgp.rules_of(text, RULES.get(current)) is RULES.get(name)
    assert cgp.region_of(cgp.read(text, SCRABBLE)) == region


def test_scrabble_is_named_beside_a_french_list():
    position = cgp.read(f"{position_with()} lex FRA24;", SCRABBLE)
    assert cgp.rules_of(cgp.write(cgp.naming(position, SCRABBLE))) is SCRABBLE


@pytest.mark.parametrize(
    ("file", "chosen", "name", "play", "score"),
    [
        ("lexicon_names_tiles", "scrabble", "french", "8H KIWI", 44),
        ("wordfeud_opening", "wordfeud", "wordfeud", "8G HOP", 9),
        ("wwf_fast", "scrabble", "wwf-fast", "6E LAMPS", 12),
    ],
)
def test_other_peoples_positions(file, chosen, name, play, score):
    text = reference(f"misread-2/{file}.cgp").read_text()
    rules = cgp.rules_of(text, RULES[chosen]) or RULES[chosen]
    assert (rules.name, typed_play.read(play, cgp.read(text, rules), rules).score) == (name, score)


@pytest.mark.parametrize(
    ("name", "row", "rack", "tiles", "written"),
    [
        ("spanish", "7[CH]E[ll]5", "LL[RR]", "CH E ll L L RR", "7[CH]E[ll]5 LL[RR]"),
        ("spanish", "7CHE6", "AACHEIOS", "CH E A A CH E I O S", "7[CH]E6 AA[CH]EIOS"),
        ("spanish", "7CHE5", "ch", "C H E C H", "7CHE5 CH"),
        ("catalan", "7Al·lA5", "NYQU", "A l·l A NY QU", "7A[l·l]A5 [NY][QU]"),
    ],
)
def test_digraphs_are_read_bare_or_in_brackets(name, row, rack, tiles, written):
    position = cgp.read(f"{'15/' * 14}{row} {rack}/", RULES[name])
    assert [*map(spelled, position.board.tiles + position.rack)] == tiles.split()
    assert cgp.write(position) == f"{'15/' * 14}{written}/ 0/0 0"


def test_a_position_carries_its_layout_its_passes_and_its_exchanges():
    rules = RULES["wordfeud"].with_layout("Q../.q./..T")
    text = cgp.write(cgp.naming(cgp.read("3/AT1/3 S/ 1/2 3 ps 2; xc 1/0;", rules), rules))
    assert text == "3/AT1/3 S/ 1/2 3 ld wordfeud; bdn Wordfeud; layout Q../.q./..T; ps 2; xc 1/0;"
    position = cgp.read(text, cgp.rules_of(text))
    assert (position.house_rules(RULES["wordfeud"]), cgp.write(position)) == (rules, text)
