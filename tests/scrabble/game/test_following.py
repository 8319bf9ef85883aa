"""Following a game by later pictures and positions."""

import json
import random

import pytest

from tests.reference import reference
from tests.scrabble.pictured_games import interleaved, on_sheet, pictured_game, placed
from tests.scrabble.positions import cgp
from tests.state.browser import Browser
from wordtools import InputError, Lexicon, ScrabbleBoard, ScrabbleReview
from wordtools.scrabble.board.grid import Board, Square
from wordtools.scrabble.game.board_game import BoardGame
from wordtools.scrabble.game.following import Sighting
from wordtools.scrabble.records import cgp as positions
from wordtools.scrabble.rules.rule_sets import SCRABBLE
from wordtools.state import records

START = ("8B STRANGER", "E5 PLEAD", "I8 ROUND")
LATER = (*START, "12H ODE", "B8 SHOW")


def at(*plays, rack, scores):
    return cgp(*plays, rack=rack, rest=f"{scores} 0")


def sighting(*plays, rack, scores=(None, None), **more):
    board = positions.read(cgp(*plays), SCRABBLE).board
    return Sighting(board, rack, "scrabble", scores=scores, **more)


@pytest.fixture
def board():
    return ScrabbleBoard(at(*START, rack="OEATKIL", scores="80/30"))


def sheet(board):
    return board.turns.to_numpy().tolist()


BOTH_TURNS = [["you", "12H ODE", 5, 85], ["opponent", "B8 SHOW", 12, 42]]


@pytest.mark.parametrize("advice", [None, "12H ODE", "B8 SKATE", "12H OD", "-KL"])
def test_the_turns_are_what_was_played_whatever_was_entered(board, advice):
    if advice:
        board.make(advice)
    news = board.follow(at(*LATER, rack="ATKILUU", scores="85/42"))
    assert sheet(board) == BOTH_TURNS and news.endswith("hey played SHOW for 12")
    assert ">Player_1: AEIKLOT 12H O.E +5 85" in board.to_gcg()
    assert board.position == at(*LATER, rack="ATKILUU", scores="85/42")


def test_the_same_picture_or_an_older_one_changes_nothing(board):
    first, later = board.position, at(*LATER, rack="ATKILUU", scores="85/42")
    board.follow(later)
    board.make("-U")
    game = board.document
    assert [board.follow(later), board.follow(first)] == ["Nothing new"] * 2
    assert board.document == game


@pytest.mark.parametrize(
    "other", [("8B STRANDED",), ("8H CAT",), (*START[:2], "I8 RIVET", "B8 SO")]
)
def test_another_game_is_refused(board, other):
    game = board.document
    with pytest.raises(InputError, match="another game"):
        board.follow(at(*other, rack="ABC", scores="90/50"))
    assert board.document == game


def test_a_followed_position_names_its_rules_and_other_rules_are_another_game():
    board = ScrabbleBoard()
    board.follow(at(*START, rack="OEATKIL", scores="80/30") + " bdn Crossplay;")
    assert ScrabbleBoard(board.position).rules == "crossplay"
    with pytest.raises(InputError, match="another game: it is Wordfeud"):
        board.follow(at(*LATER, rack="ATKILUU", scores="85/42") + " ld wordfeud;")


def test_passes_and_exchanges_are_worked_out(board):
    news = board.follow(at(*START, "B8 SHOW", rack="OEATSSR", scores="80/42"))
    assert news == "You swapped IKL and they played SHOW for 12"
    board.follow(at(*LATER, rack="ATSSRUU", scores="85/42"))
    assert not board.plays.empty, "they may have passed, so there is advice"
    board.follow(at(*LATER, "12H ODES", rack="ATSRUUV", scores="90/42"))
    assert board.turns["play"].tolist() == ["-IKL", "B8 SHOW", "12H ODE", "-", "12H ODES"]


def test_a_first_picture_after_my_own_play_leaves_the_next_turn_theirs():
    board = ScrabbleBoard()
    board.follow(at("8D STRANGE", rack="HOWXXII", scores="68/0"))
    board.follow(at("8D STRANGE", "D8 SHOW", "J8 EEL", rack="XXIIAAA", scores="78/5"))
    assert board.turns["play"].tolist() == ["J8 EEL", "D8 SHOW"]


def test_hidden_scores_follow_from_the_turns_or_are_asked_for(board):
    board.see([sighting(*LATER, rack="ATKILUU")])
    assert board.state.scores == [85, 42]
    more = "11B WAX", "5E PIANO", "I3 ZOO", "F8 NIB", "J12 EEL"
    news = board.see([sighting(*LATER, *more, rack="AAAAEEE")])
    assert news == "The turns could not be told apart" and sheet(board) == BOTH_TURNS
    assert board.state.scores == [None, None] and not board.advice.knows_scores
    board.give_score(0, 150)
    board.give_score(1, 99)
    assert board.turns["total"].tolist() == [85, 42, 150, 99] and board.advice.knows_scores
    board.make("3I ZA")
    review = ScrabbleReview(board.to_gcg(), look_ahead=False)
    assert review.turns["total"].tolist() == [85, 42, board.state.scores[0]]
    assert review.turns["best"][0] and "record" not in review.turns["remark"][2]


def test_scores_that_no_turns_explain_are_kept_and_nothing_is_invented(board):
    board.follow(at(*LATER, rack="ATKILUU", scores="99/77"))
    assert board.turns.empty and board.position == at(*LATER, rack="ATKILUU", scores="99/77")


@pytest.mark.parametrize("first", [(80, 30), (30, 80)])
def test_the_turns_tell_whose_score_is_whose(first):
    board = ScrabbleBoard()
    assert "Check" in board.see(
        [sighting(*START, rack="OEATKIL", scores=first, owner_is_sure=False)]
    )
    board.see([sighting(*LATER, rack="ATKILUU", scores=(42, 85), owner_is_sure=False)])
    assert sheet(board) == BOTH_TURNS


@pytest.mark.parametrize("wrong", ["earlier", "later"])
def test_a_misread_tile_does_not_part_a_game(wrong):
    board, slip = ScrabbleBoard(), {"earlier": (), "later": ()} | {wrong: ("8H F",)}
    board.see([sighting(*START, *slip["earlier"], rack="OEATKIL", scores=(80, 30))])
    board.see([sighting(*LATER, *slip["later"], rack="ATKILUU", scores=(85, 42))])
    assert sheet(board) == BOTH_TURNS and board.document.state.board[Square(7, 7)] == "E"


def typing(board, *plays):
    board.type_tiles("".join(positions.read(cgp(*plays), SCRABBLE).board.rows))


def test_a_word_whose_score_was_corrected_is_still_taken_back(board):
    board.make("12H ODA")
    board.give_score(0, 99)
    board.follow(at(*LATER, rack="ATKILUU", scores="85/42"))
    assert sheet(board) == BOTH_TURNS and board.state.scores == [85, 42]


def test_a_deleted_word_takes_its_corrected_score_along(board):
    board.make("12H ODE")
    board.give_score(0, 83)
    board.give_score(1, 31)
    typing(board, *START)
    assert board.state.scores == [80, 31]


def test_a_total_that_is_given_after_my_typed_word_includes_it(board):
    board.make("-K")
    board.give_rack("OEATILU")
    typing(board, *START, "B8 SHOW")
    board.end_turn()
    typing(board, *LATER)
    board.give_score(0, 85)
    assert board.state.scores == [85, 42] and sheet(board)[-1] == BOTH_TURNS[0]


def test_a_stray_tile_goes_with_the_next_picture(board):
    typing(board, *START, "1A Q")
    board.follow(at(*LATER, rack="ATKILUU", scores="85/42"))
    assert board.position == at(*LATER, rack="ATKILUU", scores="85/42")


def test_the_other_players_picture_is_no_exchange():
    board = ScrabbleBoard()
    board.see([sighting(*START, rack="OEATKIL", scores=(80, 30), owner_is_sure=False)])
    board.see([sighting(*START, rack="HOWUUVV", scores=(30, 80), owner_is_sure=False)])
    assert board.turns.empty and board.document.state.racks == ("OEATKIL", "HOWUUVV")


@pytest.mark.parametrize("at_once", [False, True])
def test_scores_that_come_a_picture_late_still_give_the_turns(board, at_once):
    plays = *LATER, "11B WAX"
    pictures = [sighting(*plays, rack="TKILUUV", scores=s) for s in ((None, None), (98, 42))]
    for chosen in [pictures] if at_once else zip(pictures):
        board.see(chosen)
    assert board.turns["play"].tolist() == ["12H ODE", "B8 SHOW", "11B WAX"]


@pytest.mark.parametrize(("rack", "is_same"), [("DELPAUU", True), ("DELTAUU", False)])
def test_a_game_that_began_empty_is_known_by_its_first_word(rack, is_same):
    board = ScrabbleBoard()
    board.rename("Club night")
    board.see([sighting(rack=rack)])
    plays = "8E PLEAD", "E8 PIANO", "I8 DOZE", "12D ZOO", "11I EEL"
    board.see([sighting(*plays, rack="AAAAEEE", scores=(90, 70))])
    assert (board.document.name == "Club night") == is_same


def test_pictures_of_several_games_name_each(board):
    later = sighting(*LATER, rack="ATKILUU", scores=(85, 42))
    news = board.see([later, sighting("8H CAT", rack="ABCDEFG", scores=(0, 10)), later])
    assert news == "CAT: a new game. ODE: you played ODE for 5 and they played SHOW for 12"


def test_a_picture_joins_its_own_game_whichever_is_open():
    keeper = Browser().open_tab().keep(board := ScrabbleBoard())
    board.rename("Club night")
    board.see([sighting(*START, rack="OEATKIL", scores=(80, 30))], keeper.games)
    board.see([sighting("8H CAT", rack="ABCDEFG", scores=(0, 10))], keeper.games)
    news = board.see([sighting(*START, "B8 SHOW", rack="OEATKIL", scores=(80, 42))], keeper.games)
    assert news == "Club night: they played SHOW for 12"
    assert [game.name for game in keeper.games] == ["Club night", ""]
    board.undo()
    assert (board.document.name, board.state.scores) == ("Club night", [80, 30])


def test_whole_games_that_are_mixed_together_end_in_review(few_words):
    lexicon, board, kept = Lexicon.default(), ScrabbleBoard(), {}
    games = [
        pictured_game(seed, rules, lexicon)
        for seed, rules in enumerate(("scrabble", "wwf", "crossplay"))
    ]
    for picture in interleaved(games, random.Random(0)):
        board.see([picture.sighting], kept.values())
        assert kept.setdefault(picture.seed, board.document).id == board.document.id
        kept[picture.seed] = board.document
        assert tuple(board.state.final_scores) == picture.game.final_scores
    for pictures in games:
        game = records.read(records.write(kept[pictures[0].seed], 0), BoardGame)[0]
        real, entered = set(placed(pictures[-1].turns)), set(on_sheet(game))
        assert game.state.is_over and len(entered & real) > 0.7 * len(real)
        board.open(game)
        review = ScrabbleReview(board.to_gcg(), lexicon=few_words, look_ahead=False)
        assert sorted(review.final_scores.values()) == sorted(pictures[-1].game.final_scores)


def test_each_real_sequence_ends_in_one_game_with_the_scores_shown():
    files = (reference(f"{folder}/expected.jsonl") for folder in ("screenshots", "screenshots-2"))
    rows = [json.loads(line) for file in files for line in file.read_text("utf-8").splitlines()]
    rows = [row for row in rows if row.get("sequence") and row.get("language") != "no"]
    board, kept = ScrabbleBoard(), {}
    for row in sorted(rows, key=lambda row: len(Board(tuple(row["board"])).tiles)):
        scores = tuple(row["scores"] or (None, None))
        board.see(
            [Sighting(Board(tuple(row["board"])), row["rack"], row["rules"], None, scores)],
            kept.values(),
        )
        assert kept.setdefault(row["sequence"], board.document).id == board.document.id
        kept[row["sequence"]] = board.document
        assert not row["scores"] or board.document.state.position.scores == scores
    assert len({game.id for game in kept.values()}) == len(kept)
