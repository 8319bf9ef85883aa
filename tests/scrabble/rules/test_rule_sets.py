import random

import pytest

from wordtools import Lexicon
from wordtools.errors import Mistake
from wordtools.scrabble.board import moves, typed_play
from wordtools.scrabble.board.game import Game
from wordtools.scrabble.board.position import Position
from wordtools.scrabble.equity.ranking import Ranking
from wordtools.scrabble.rules import layouts
from wordtools.scrabble.rules.codes import MAX_LETTERS
from wordtools.scrabble.rules.languages import usual_rules
from wordtools.scrabble.rules.rule_sets import GAMES, RULES, SCRABBLE, rules_named
from wordtools.scrabble.rules.tiles import spelled

SPANISH, CATALAN = RULES["spanish"], RULES["catalan"]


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


def test_every_set_has_its_published_number_of_tiles_and_fits_the_move_graph():
    sizes = {100: "spanish catalan polish swedish", 102: "dutch wordfeud-german", 120: "italian"}
    sizes |= {104: "wordfeud wordfeud-dutch wordfeud-swedish wordfeud-spanish wordfeud-french"}
    for size, names in (sizes | {200: "super", 0: "wwf-fast"}).items():
        assert {len(RULES[name].bag) for name in names.split()} == {size}
    for rules in RULES.values():
        assert len(rules.letters) <= MAX_LETTERS and rules_named(rules.ld, rules.bdn) is rules
        assert rules.board == rules.board[::-1] == tuple(row[::-1] for row in rules.board)


@pytest.mark.parametrize(
    ("game", "language", "name"),
    [
        ("scrabble", "nl", "dutch"),
        ("wordfeud", "nl", "wordfeud-dutch"),
        ("wordfeud", "en", "wordfeud"),
        ("wordfeud", "pl", "wordfeud"),
        ("super", "fr", "super"),
    ],
)
def test_the_game_is_chosen_and_the_list_chooses_the_tiles(game, language, name):
    assert usual_rules(Lexicon.from_words(["zaak"], language), game) == name
    assert RULES[name].game == game and game in GAMES


@pytest.mark.parametrize(
    ("rules", "typed", "tiles"),
    [
        (SPANISH, "coche", "C O CH E"),
        (SPANISH, "c h[ll]l", "C H LL L"),
        (SPANISH, "al[l]á?", "A L L A ?"),
        (CATALAN, "col·lega", "C O L·L E G A"),
        (CATALAN, "anyquŀl", "A NY QU L·L"),
        (SCRABBLE, "chill", "C H I L L"),
    ],
)
def test_typed_letters_become_tiles_and_are_written_back(rules, typed, tiles):
    found = rules.typed_letters(typed, blanks=True)
    assert [*map(spelled, found)] == tiles.split()
    assert rules.typed(rules.written(found)) == found


def test_a_digraph_is_one_tile_in_a_play():
    lexicon, position = Lexicon.from_words(["coche"], "es"), Position(rack=SPANISH.read("CEO?[CH]"))
    assert typed_play.read("8h coche", position, SPANISH).text == "8H CO[CH]E"
    blank = typed_play.read("8H COchE", position, SPANISH)
    assert (blank.text, blank.score, blank.used) == ("8H CO[ch]E", 10, "CEO?")
    typed_play.check_words(blank, lexicon, SPANISH)
    with pytest.raises(Mistake, match="COCHE needs the CH tile"):
        typed_play.check_words(typed_play.read("8H COC[H]E", position, SPANISH), lexicon, SPANISH)


@pytest.mark.parametrize(("rack", "text"), [("AL[L]", "-LL"), ("A[LL]", "-[LL]"), ("", "-LL")])
def test_an_exchange_of_ll_is_of_what_the_rack_holds(rack, text):
    assert typed_play.read("-ll", Position(rack=SPANISH.read(rack)), SPANISH).text == text


def after(rules, *plays):
    game = Game.at(Position(scores=(1, 1)), rules)
    for play in plays:
        assert not game.is_over
        game = game.after(typed_play.read(play, game.position, rules))
    return game


@pytest.mark.parametrize(
    ("name", "plays"),
    [
        ("wordfeud", "- - -A - - -"),
        ("spanish", "- - - -A - - - -"),
        ("spanish", "-A - - " * 4),
        ("polish", "- - - -A - - - -"),
    ],
)
def test_the_last_of_these_turns_ends_the_game(name, plays):
    assert after(RULES[name], *plays.split()).is_over


def test_a_polish_player_exchanges_three_times_at_most():
    rules = RULES["polish"]
    game = after(rules, *["-A", "-"] * 3)
    with pytest.raises(Mistake, match="only 3 times"):
        typed_play.read("-A", game.position, rules)
    position = game.with_rack(0, "AB").position
    assert len(Ranking(Lexicon.from_words([]), rules, position)) == 1
    assert game.after(moves.exchange("")).position.most_exchanged(rules)


def test_with_unknown_counts_plays_have_scores_and_nothing_more():
    rules, position = RULES["wwf-fast"], Position(rack="QQZZ")
    ranking = Ranking(Lexicon.from_words(["qz"], "und"), rules, position)
    assert ranking.score.max() == 20 and (ranking.equity == ranking.score).all()
    assert not position.surplus(rules) and not position.unseen(rules)
    with pytest.raises(Mistake, match="not known"):
        Game.dealt(rules, random.Random(0))


def test_a_shuffled_layout_has_the_same_squares_and_the_usual_one_is_none():
    rules = RULES["wordfeud"]
    mixed = rules.with_layout(layouts.shuffled(rules.board, random.Random(0)))
    assert sorted("".join(mixed.layout)) == sorted("".join(rules.board)) and mixed != rules
    assert mixed.with_layout("\r\n".join(rules.board)) == mixed.with_layout(None) == rules


@pytest.mark.parametrize(
    ("layout", "cause"),
    [
        ("", "has 0"),
        (["." * 22] * 22, "3 to 21 rows"),
        (".../.x./...", "Row 2 of the layout has “x”"),
        (".../../...", "Row 2 of the layout has 2 squares"),
        (["Q" * 7] * 7, "more than 4,096"),
    ],
)
def test_a_broken_layout_names_the_cause(layout, cause):
    with pytest.raises(Mistake, match=cause):
        SCRABBLE.with_layout(layout)
