import pytest

from tests.scrabble.positions import cgp as position_with
from wordtools.errors import Mistake
from wordtools.scrabble.board.grid import Square
from wordtools.scrabble.records import cgp
from wordtools.scrabble.rules.rule_sets import RULES, SCRABBLE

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
