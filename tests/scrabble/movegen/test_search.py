import json
import random
import string

import pytest

from tests.reference import reference
from tests.scrabble.brute_force import every_play
from tests.scrabble.positions import cgp, cgp_of
from wordtools import Lexicon, ScrabbleBoard
from wordtools.scrabble.board import typed_play
from wordtools.scrabble.movegen import graph
from wordtools.scrabble.movegen import placements as movegen
from wordtools.scrabble.rules.rule_sets import RULES


def placements(board):
    plays = board.plays[board.plays["kind"] == "place"]
    return sorted(zip(plays["play"], plays["score"], plays["leave"], strict=True))


def random_game(rng, alphabet, other="Ä"):
    """Few letters, so that words cross and hook often. Not every word laid is in the list."""
    letters = [*rng.sample(alphabet, 3), other]
    sizes = [1, *[2] * 10, *[3] * 18, *[4, 5, 6, 7, 8] * 4, 9, 15, 16]
    words = {"".join(rng.choices(letters, k=size)) for size in sizes}
    usable = [letter for letter in letters if letter in alphabet]
    board = {}
    for _ in range(rng.choice([0, 2, 6, 14])):
        row, column, down = rng.randrange(15), rng.randrange(15), rng.randrange(2)
        for n, letter in enumerate(rng.choice(sorted(words))[: rng.randint(1, 12)]):
            square = (row + n * down, column + n * (1 - down))
            if max(square) < 15 and letter in usable:
                board[square] = letter.lower() if rng.random() < 0.1 else letter
    rack = "?" * rng.choice([0, 0, 1, 2, 3]) + "".join(rng.choices(usable, k=7))
    return words, board, rack[: rng.choice([1, 4, 7, 7, 7])]


@pytest.mark.parametrize("name", [name for name in RULES if RULES[name].is_official])
def test_brute_force_agrees_on_random_boards(name):
    rules, total = RULES[name], 0
    for seed in range(8):
        words, tiles, rack = random_game(random.Random(f"{name}{seed}"), rules.letters)
        lexicon = Lexicon.from_words(words, language="und")
        board = ScrabbleBoard(lexicon=lexicon, rules=name, position=cgp_of(tiles, rack))
        found = placements(board)
        assert found == every_play(tiles, rack, words, rules), board.position
        for play, score, _ in found[::7]:
            if play.split()[1].islower():  # typed so, it means plain tiles
                continue
            move = typed_play.read(play, board.editor.position, rules)
            assert (move.text, move.score) == (play, score)
        total += len(found)
    assert total > 500


@pytest.mark.parametrize(
    "alphabet",
    ["АБВГҐДЕЄЖЗИІЇЙКЛМНОПРСТУФХЦЧШЩЬЮЯ", string.ascii_uppercase + "ĄĆĘŁŃÓŚŹŻŽ"],
    ids=["33 Cyrillic letters", "all 36 codes"],
)
def test_brute_force_agrees_on_tiles_made_from_the_list(alphabet):
    total = 0
    for seed in range(8):
        words, tiles, rack = random_game(random.Random(seed), alphabet[:-1], alphabet[-1])
        rack = rack[:-1] + alphabet[-1]  # the highest code
        words |= set(alphabet)
        lexicon = Lexicon.from_words(words, language="und")
        board = ScrabbleBoard(lexicon=lexicon, position=cgp_of(tiles, rack))
        rules, found = board.editor.rules, placements(board)
        assert (board.rules, set(rules.letters)) == ("list", set(alphabet))
        assert found == every_play(tiles, rack, words - set(alphabet), rules), board.position
        total += len(found)
    assert total > 500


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
def test_a_changed_list_gives_the_plays_of_one_built_afresh(seed):
    rng = random.Random(seed)
    words = sorted({"".join(rng.choices("aest", k=rng.randint(2, 5))) for _ in range(150)})
    gone, new = rng.sample(words, 15), ["".join(rng.choices("aestx", k=k)) for k in range(2, 7)]
    changed = Lexicon.from_words(words, "und").changed(add=new, remove=gone)
    position = cgp("8F TEAS", "G6 STEA", rack="AESTX?")
    edited, built = (
        ScrabbleBoard(lexicon=lexicon, rules="scrabble", position=position).plays
        for lexicon in (changed, Lexicon.from_words(list(changed.words), "und"))
    )
    assert edited.equals(built) and len(built) > 100
