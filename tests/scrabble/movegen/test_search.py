import json
import random
import string

import pytest

from tests.reference import reference
from tests.scrabble.brute_force import every_play, text_of, tiles_of
from tests.scrabble.positions import cgp, cgp_of
from wordtools import Lexicon, ScrabbleBoard
from wordtools.scrabble.board import typed_play
from wordtools.scrabble.equity.ranking import Ranking
from wordtools.scrabble.movegen import graph
from wordtools.scrabble.movegen import placements as movegen
from wordtools.scrabble.records.cgp import read
from wordtools.scrabble.rules import layouts
from wordtools.scrabble.rules.languages import board_rules
from wordtools.scrabble.rules.rule_sets import RULES, SCRABBLE
from wordtools.scrabble.rules.tiles import spelled


def placements(board):
    plays = board.plays[board.plays["kind"] == "place"]
    return sorted(zip(plays["play"], plays["score"], plays["leave"], strict=True))


def ranked(lexicon, rules, text):
    ranking = Ranking(lexicon, rules, read(text, rules))
    return ranking.table(ranking.rows("equity"), "equity")


def random_game(rng, letters, usable, size):
    """Few letters, so that words cross and hook often. Not every word laid is in the list."""
    sizes = [1, *[2] * 10, *[3] * 18, *[4, 5, 6, 7, 8] * 4, 9, size, size + 1]
    words = {"".join(rng.choices(letters, k=length)) for length in sizes}
    board = {}
    for _ in range(rng.choice([0, 2, 6, 14])):
        row, column, down = rng.randrange(size), rng.randrange(size), rng.randrange(2)
        for n, letter in enumerate(
            tiles_of(rng.choice(sorted(words)), usable)[: rng.randint(1, 12)]
        ):
            square = (row + n * down, column + n * (1 - down))
            if max(square) < size and letter in usable:
                board[square] = letter.lower() if rng.random() < 0.1 else letter
    rack = ["?"] * rng.choice([0, 0, 0, 1, 1, 2]) + rng.choices(usable, k=7)
    return words, board, rack[: rng.choice([1, 4, 7, 7, 7])]


def plays_agreed(rules, words, tiles, rack, lexicon=None):
    """How many plays there are, once the search, the oracle and the scoring of one play agree."""
    listed = [word.replace("L·L", "ĿL") for word in words]
    lexicon = lexicon or Lexicon.from_words(listed, language="und")
    squares = {square: text_of([tile]) for square, tile in tiles.items()}
    text = cgp_of(squares, text_of(rack), size=rules.size)
    plays = ranked(lexicon, rules, text).query("kind == 'place'")
    found = sorted(zip(plays["play"], plays["score"], plays["leave"], strict=True))
    values = {spelled(tile): value for tile, value in rules.values.items()}
    assert found == every_play(tiles, rack, words, values, rules.premiums, rules.bingo), text
    position = read(text, rules)
    for play, score, _ in found[:: max(len(found) // 40, 7)]:
        if not play.split()[1].islower():  # typed so, it means plain tiles
            move = typed_play.read(play, position, rules)
            assert (move.text, move.score) == (play, score)
    return len(found)


@pytest.mark.parametrize("name", [name for name in RULES if RULES[name].is_official])
def test_brute_force_agrees_under_each_rule_set(name):
    rules, total = RULES[name], 0
    tiles = [spelled(tile) for tile in rules.letters if rules.values[tile]]
    for seed in range(4):
        rng = random.Random(f"{name}{seed}")
        letters = rng.sample(tiles, 3)
        total += plays_agreed(rules, *random_game(rng, [*letters, "Þ"], letters, rules.size))
    assert total > 50


@pytest.mark.parametrize("size", [3, 8, 11, 15, 16, 21])
def test_brute_force_agrees_on_random_layouts(size):
    total = 0
    for seed in range(4):
        rng = random.Random(f"{size} {seed}")
        marks = "." * 20 + layouts.MARKS + "dtq"
        rules = RULES["wordfeud"].with_layout(
            ["".join(rng.choices(marks, k=size)) for _ in range(size)]
        )
        total += plays_agreed(rules, *random_game(rng, [*"AQS"], [*"AQS"], size))
    assert total > size**2


@pytest.mark.parametrize(
    ("name", "letters", "held"),
    [
        ("spanish", "C H CH A", "C H CH A"),
        ("wordfeud-spanish", "L LL RR O", "L LL O"),
        ("catalan", "L·L L NY QU", "L·L L QU"),
        ("swedish", "W Å E", "Å E"),
    ],
)
def test_brute_force_agrees_on_digraphs_and_what_only_a_blank_can_be(name, letters, held):
    total = 0
    for seed in range(6):
        rng = random.Random(f"{name}{seed}")
        words, tiles, rack = random_game(rng, letters.split(), held.split(), 15)
        total += plays_agreed(RULES[name], words, tiles, ["?", *rack[1:]])
    assert total > 500


@pytest.mark.parametrize(
    "alphabet",
    ["АБВГҐДЕЄЖЗИІЇЙКЛМНОПРСТУФХЦЧШЩЬЮЯ", string.ascii_uppercase + "ĄĆĘŁŃÓŚŹŽŻ"],
    ids=["33 Cyrillic letters", "all 36 codes"],
)
def test_brute_force_agrees_on_tiles_made_from_the_list(alphabet):
    total = 0
    for seed in range(8):
        rng, last = random.Random(seed), max(alphabet)  # it has the highest code
        letters = [*rng.sample(alphabet, 3), last]
        words, tiles, rack = random_game(rng, letters, letters, 15)
        lexicon = Lexicon.from_words(words | set(alphabet), language="und")
        rules = board_rules("list", lexicon)
        assert set(rules.letters) == set(alphabet)
        total += plays_agreed(rules, words, tiles, [*rack[:-1], last], lexicon)
    assert total > 500


def test_a_word_can_fill_the_largest_board_for_any_score():
    word, rules = "QZQZQZQZQZQZQZQZQZQZQ", RULES["super"]
    rules = rules.with_layout(["QQQQQQq" + "." * 14] + ["." * 21] * 20)
    tiles = {(0, column): tile for column, tile in enumerate(word) if column > 6}
    text = cgp_of(tiles, word[:7], size=21)
    best = ranked(Lexicon.from_words([word, "qz"], "und"), rules, text).iloc[0]
    assert (best["play"], best["score"], best["rank"]) == (f"1A {word}", 240 * 4**6 + 50, 1)


def test_reference_positions(enable):
    board = ScrabbleBoard(lexicon=enable)
    lines = reference("scrabble/positions.jsonl").read_text().splitlines()
    assert len(lines) == 150
    for expected in map(json.loads, lines):
        board.position = expected["cgp"]
        plays = board.plays[board.plays["kind"] == "place"]
        best = plays["play"][plays["score"] == expected["best_score"]]
        assert (len(plays), plays["score"].sum()) == (expected["plays"], expected["score_sum"])
        assert sorted(best) == sorted(expected["best"])
        assert plays["score"].max() == expected["best_score"]


def test_one_tile_that_makes_two_words_counts_once_and_across(few_words):
    board = ScrabbleBoard(lexicon=few_words, position=cgp("8H A", "7I A", rack="S"))
    assert placements(board) == [("7I AS", 2, ""), ("8H AS", 4, ""), ("H8 AS", 2, "")]


def test_a_word_can_fill_a_line_and_take_three_triples():
    word = "ABCDEFGHIJKLMNO"
    position = cgp("1B BCDEFG", "1I IJ", rack="AHKLMNO")
    board = ScrabbleBoard(lexicon=Lexicon.from_words([word]), position=position)
    assert placements(board) == [(f"1A {word}", (40 + 1) * 27 + 50, "")]


@pytest.mark.parametrize("words", [[], ["a"], ["кот", "ток"]])
def test_a_list_with_nothing_to_play_leaves_the_exchanges_and_the_pass(words):
    lexicon = Lexicon.from_words(words, "und")
    board = ScrabbleBoard(lexicon=lexicon, rules="scrabble", position=cgp(rack="A?"))
    assert sorted(board.plays["play"]) == ["-", "-?", "-A", "-A?"]


def test_the_search_starts_again_with_more_room(few_words, monkeypatch):
    position = cgp("8H CAT", rack="RETAI??")
    expected = placements(ScrabbleBoard(lexicon=few_words, position=position))
    for room in (64, 140, 300):
        monkeypatch.setattr(movegen, "USUAL_PLAYS", room)
        assert placements(ScrabbleBoard(lexicon=few_words, position=position)) == expected
    assert len(expected) > 140


def test_too_many_plays_get_a_message():
    board = ScrabbleBoard(position=cgp("8A ENTERTAINERS", "H1 RESTATET", rack="AE?????"))
    assert "too many plays" in board.error
    assert board.plays.empty


def test_a_list_too_large_for_the_graph_gets_a_message(monkeypatch):
    monkeypatch.setattr(graph, "MAX_NODES", 500)
    rng = random.Random(0)
    words = ["".join(rng.choices(string.ascii_lowercase, k=9)) for _ in range(300)]
    board = ScrabbleBoard(lexicon=Lexicon.from_words(words, "und"), position=cgp(rack="A"))
    assert "too large for the board" in board.error
    monkeypatch.setattr(graph, "_build", None)  # the answer is remembered
    board.position = cgp(rack="AB")
    assert "too large for the board" in board.error


@pytest.mark.parametrize("seed", range(6))
@pytest.mark.parametrize("name", ["scrabble", "spanish"])
def test_a_changed_list_gives_the_plays_of_one_built_afresh(name, seed, monkeypatch):
    monkeypatch.setattr(graph, "SPARE_NODES", 400 * seed)  # so that some run out of room
    rng, position = random.Random(seed), cgp("8F TALS", "G6 STAL", rack="ALSTX?")
    words = sorted({"".join(rng.choices("alst", k=rng.randint(2, 5))) for _ in range(150)})
    base, lists = Lexicon.from_words(words, "und"), []
    for count in (15, 1, 4):
        new = ["".join(rng.choices("alstx", k=k)) for k in range(2, 7)]
        lists.append(base.changed(add=new, remove=rng.sample(words, count)))
        graph.move_graph(lists[-1], RULES[name])
    for lexicon in (*lists, base):
        built = ranked(Lexicon.from_words(list(lexicon), "und"), RULES[name], position)
        assert ranked(lexicon, RULES[name], position).equals(built) and len(built) > 100


def test_striking_out_a_word_copies_no_graph(few_words):
    changed = few_words.changed(remove=["cat"])
    assert graph.move_graph(changed, SCRABBLE).nodes is graph.move_graph(few_words, SCRABBLE).nodes
