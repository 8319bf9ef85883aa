import random

import pytest

from tests.scrabble.positions import cgp as position_with
from wordtools import ScrabbleBoard, ScrabbleReview
from wordtools.errors import Mistake
from wordtools.lexicon import Lexicon
from wordtools.scrabble.game.editor import Editor
from wordtools.scrabble.records import cgp
from wordtools.scrabble.rules.rule_sets import RULES, SCRABBLE

STORED = """\
#character-encoding UTF-8
#player1 Player_1 Player 1
#player2 Player_2 Player 2
#tile-distribution wwf
#board-layout WordsWithFriends
#wordtools-start 1 15/15/15/15/15/15/15/7CAT5/15/15/15/15/15/15/15 HS?/ 20/6 0
>Player_1: HS? I7 H.t +4 24
>Player_2: Q -Q +0 6
#rack1 S
"""


def type_on_board(game, *plays):
    game.set_tiles("".join(cgp.read(position_with(*plays), SCRABBLE).board.rows))


def turns(game):
    return [line for line in game.to_gcg().splitlines() if line.startswith(">")]


def test_the_stored_format(few_words):
    start = position_with("8H CAT", rack="HS?", rest="20/6 0")
    board = ScrabbleBoard(lexicon=few_words, rules="wwf", position=start)
    board.play("I7 HAT")
    board.play("-Q")
    assert board.to_gcg() == STORED
    review = ScrabbleReview(lexicon=few_words, gcg=STORED)
    assert review.final_scores == {"Player_1": 24, "Player_2": 6}
    assert review.details.game.end.position == board.editor.position


@pytest.mark.parametrize("rules", RULES)
def test_a_game_exports_and_loads_the_same(rules, tmp_path):
    board, rng, made = ScrabbleBoard(rules=rules), random.Random(rules), []
    for turn in range(14):
        with board.editing() as game:
            game.draw(rng)
        made.append(board.plays.iloc[turn % 2 * 3])
        board.play(made[-1].play)
    (tmp_path / "game.gcg").write_text(board.to_gcg(), "utf-8")
    review = ScrabbleReview.load(tmp_path / "game.gcg")
    assert review.turns["play"].tolist() == [play.play for play in made]
    assert review.turns["score"].tolist() == [play.score for play in made]
    assert review.turns["equity_lost"][::2].tolist() == [0] * 7
    assert review.details.game.end.position == board.editor.position
    assert "wordtools-start" not in board.to_gcg()


def test_typed_tiles_become_a_turn():
    game = Editor(Lexicon.default())
    game.set_rack("cat?")
    type_on_board(game, "8H CaT")
    game.end_turn()
    assert turns(game) == [">Player_1: ACT? 8H CaT +8 8"]
    assert (game.position.other_rack, game.position.scores) == ("A", (0, 8))


@pytest.mark.parametrize("ends_turn", [True, False])
def test_the_opponents_word_does_not_cost_the_player_their_rack(ends_turn):
    game = Editor(Lexicon.default())
    type_on_board(game, "8H CAT")
    game.set_rack("SEEHORN")
    if ends_turn:
        game.end_turn()
    game.play("8H CATS")
    assert turns(game) == [">Player_1: ACT 8H CAT +10 10", ">Player_2: EEHNORS 8H ...S +6 6"]


def test_a_position_that_is_copied_in_starts_a_new_record():
    game = Editor(Lexicon.default())
    type_on_board(game, "8H CAT", "I7 HAT")
    with pytest.raises(Mistake, match="one line"):
        game.end_turn()
    game.play("8H CATS")
    assert turns(game) == [">Player_1: S 8H ...S +6 6"]
    assert "#wordtools-start 1 15/15/15/15/15/15/8H6/7CAT5/8T6/" in game.to_gcg()


def test_a_game_is_taken_up_again_from_its_record():
    game, again = Editor(Lexicon.default()), Editor(Lexicon.default())
    game.play("8H CAT")
    again.paste(game.to_cgp())
    again.resume(game.sheet.to_gcg())
    for each in (game, again):
        each.play("8H CATS")
    assert again.to_gcg() == game.to_gcg()
    with pytest.raises(Mistake, match="does not lead to this position"):
        Editor(Lexicon.default()).resume(game.to_gcg())
