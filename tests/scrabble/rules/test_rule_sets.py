import pytest

from wordtools.scrabble.rules.codes import LETTERS, MAX_LETTERS
from wordtools.scrabble.rules.rule_sets import RULES, rules_named


@pytest.mark.parametrize(
    ("name", "tiles", "points", "blanks", "bingo", "centre", "premiums"),
    [
        ("scrabble", 100, 187, 2, 50, "D", (8, 17, 12, 24)),
        ("wwf", 104, 220, 2, 35, ".", (8, 12, 16, 24)),
        ("crossplay", 100, 210, 3, 40, ".", (8, 8, 20, 20)),
        ("french", 102, 197, 2, 50, "D", (8, 17, 12, 24)),
        ("german", 102, 202, 2, 50, "D", (8, 17, 12, 24)),
    ],
)
def test_rule_sets(name, tiles, points, blanks, bingo, centre, premiums):
    rules = RULES[name]
    assert (len(rules.bag), rules.points(rules.bag), rules.counts["?"]) == (tiles, points, blanks)
    assert (rules.bingo, rules.premiums[7][7]) == (bingo, centre)
    assert tuple(map("".join(rules.premiums).count, "TDtd")) == premiums
    assert rules.premiums == rules.premiums[::-1] == tuple(row[::-1] for row in rules.premiums)
    assert rules_named(rules.ld.upper(), rules.bdn) is rules


def test_the_letters_of_the_official_sets_fit_the_move_graph():
    assert len(LETTERS) < MAX_LETTERS
