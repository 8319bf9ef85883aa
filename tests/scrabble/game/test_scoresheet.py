import random
from dataclasses import replace

import pytest

from tests.scrabble.board_player import act_on_board, type_word
from tests.scrabble.positions import cgp as position_with
from tests.scrabble.positions import with_tiles_left
from wordtools import Lexicon, ScrabbleBoard, ScrabbleReview
from wordtools.errors import Mistake
from wordtools.scrabble.game.board_game import BoardGame
from wordtools.scrabble.records import cgp, gcg
from wordtools.scrabble.records.replay import replay
from wordtools.scrabble.rules.rule_sets import RULES, SCRABBLE

STORED = """\
#character-encoding UTF-8
#player1 Player_1 Player 1
#player2 Player_2 Player 2
#lexicon NWL23
#tile-distribution wwf
#board-layout WordsWithFriends
#wordtools-start 1 15/15/15/15/15/15/15/7CAT5/15/15/15/15/15/15/15 HS?/ 20/6 0
>Player_1: HS? I7 H.t +4 24
>Player_2: Q -Q +0 6
#rack1 S
"""


@pytest.fixture(scope="module")
def short_words():
    """Each set of tiles needs a move graph of its own, and this list's is quickly made."""
    lexicon = Lexicon.default()
    return Lexicon.from_words(
        word for n in (2, 3) for word in lexicon.words.take(lexicon.letters.of_length(n).ids)
    )


def type_on_board(game, *plays):
    game.type_tiles("".join(cgp.read(position_with(*plays), SCRABBLE).board.rows))


def entered(*plays, rack=""):
    game = ScrabbleBoard()
    game.give_rack(rack)
    for play in plays:
        type_word(game, play)
        game.end_turn()
    return game


def scores(game):
    entry = game.document.state
    return {entry.names[seat]: score for seat, score in enumerate(entry.game.final_scores)}


def turns(game):
    return [
        line
        for line in gcg.write(game.document.state.record()).splitlines()
        if line.startswith(">")
    ]


def test_the_stored_format(few_words):
    start = position_with("8H CAT", rack="HS?", rest="20/6 0")
    board = ScrabbleBoard(lexicon=few_words, rules="wwf", position=start)
    board.play("I7 HAT")
    board.play("-Q")
    assert board.to_gcg() == STORED
    review = ScrabbleReview(lexicon=few_words, gcg=STORED, look_ahead=False)
    assert review.final_scores == {"Player_1": 24, "Player_2": 6}
    loaded = review.document.state.end.position  # for other programs' sake it has the mover's rack
    assert loaded == replace(board.document.state.position, other_rack=loaded.other_rack)


@pytest.mark.parametrize("rules", ["scrabble", "crossplay", "catalan", "super", "list"])
def test_a_game_exports_and_loads_the_same(rules, tmp_path, short_words):
    board, rng, made = ScrabbleBoard(rules=rules, lexicon=short_words), random.Random(rules), []
    for turn in range(8):
        if turn % 2:
            board.show_other_rack()
        board.draw(rng)
        made.append(board.plays.iloc[turn % 2 * 3])
        board.play(made[-1].play)
    (tmp_path / "game.gcg").write_text(board.to_gcg(), "utf-8")
    review = ScrabbleReview.load(tmp_path / "game.gcg", lexicon=short_words, look_ahead=False)
    assert review.turns["play"].tolist() == [play.play for play in made]
    assert review.turns["score"].tolist() == [play.score for play in made]
    assert review.turns["equity_lost"][::2].tolist() == [0] * 4
    loaded = review.document.state.end.position  # for other programs' sake it has the mover's rack
    assert loaded == replace(board.document.state.position, other_rack=loaded.other_rack)
    assert "wordtools-start" not in board.to_gcg()


def test_typed_tiles_become_a_turn():
    game = ScrabbleBoard()
    game.give_rack("cat?")
    type_on_board(game, "8H CaT")
    game.end_turn()
    assert turns(game) == [">Player_1: ACT? 8H CaT +8 8"]
    assert (game.document.state.position.other_rack, game.document.state.position.scores) == (
        "A",
        (0, 8),
    )


@pytest.mark.parametrize("ends_turn", [True, False])
def test_the_opponents_word_does_not_cost_the_player_their_rack(ends_turn):
    game = ScrabbleBoard()
    type_on_board(game, "8H CAT")
    game.give_rack("SEEHORN")
    if ends_turn:
        game.end_turn()
    game.make("8H CATS")
    assert turns(game) == [">Player_1: ACT 8H CAT +10 10", ">Player_2: EEHNORS 8H ...S +6 6"]


def test_a_position_that_is_copied_in_starts_a_new_record():
    game = ScrabbleBoard()
    type_on_board(game, "8H CAT", "I7 HAT")
    game.make("8H CATS")
    assert turns(game) == [">Player_1: S 8H ...S +6 6"]
    assert game.document.state.record().start.startswith("15/15/15/15/15/15/8H6/7CAT5/8T6/")


def test_a_game_copied_in_midway_can_end_a_turn():
    game = entered(rack="EEHORSS")
    for play in ("I7 HAT", "8H CAT", "J8 TOE"):
        type_word(game, play)
    game.end_turn(0)
    game.give_score(1, 120)
    assert turns(game) == [">Player_1: EEHORSS J8 .OE +7 7"]
    assert (scores(game), game.document.state.rack) == ({"You": 7, "Opponent": 120}, "EHRSS")


def test_my_rack_is_not_spent_on_their_word_or_their_pass():
    game = entered("8H CAT", rack="CATSHOE")
    game.give_rack("SHOEDIG")
    type_word(game, "K8 SHOE")
    assert (game.document.state.position.rack, game.document.state.position.scores) == (
        "SHOEDIG",
        (10, 20),
    )
    game.end_turn()
    for play in ("-", "-3", "-", "-"):
        game.make(play)
    assert sorted(game.document.state.rack) == sorted("SHOEDIG")
    assert turns(game)[1::2] == [
        ">Player_2: EHOS K8 SHOE +20 20",
        ">Player_2: -3 +0 20",
        ">Player_2: - +0 20",
    ]


def test_a_first_word_that_my_rack_could_make_can_be_given_to_the_opponent():
    game = entered(rack="CATSHOE")
    type_word(game, "8H CAT")
    game.end_turn(1)
    assert (scores(game), game.document.state.position.rack) == (
        {"Opponent": 10, "You": 0},
        "CATSHOE",
    )


def test_a_correction_scores_the_turns_again():
    game = entered("8H CAT", "K8 SHOE", rack="CATXXXX")
    type_word(game, "8H .")
    assert "Turn 1, 8H CAT, no longer fits" in game.document.state.tiles.problem
    assert len(turns(game)) == 2
    type_word(game, "8H H")
    assert turns(game) == [">Player_1: AHTXXXX 8H HAT +12 12", ">Player_2: EHOS K8 SHOE +21 21"]
    assert game.document.state.position.scores == (12, 21)


def test_a_forgotten_tile_joins_its_turn():
    game = entered("8H CAT", "H8 COW")
    type_word(game, "K8 S")
    game.correct(game.state.unscored.forgetful_turn)
    assert turns(game) == [">Player_1: ACST 8H CATS +12 12", ">Player_2: OW H8 .OW +8 8"]


def test_two_words_typed_in_a_row_are_two_turns():
    game = entered("8H CAT")
    type_word(game, "H8 COW")
    type_word(game, "J8 TOE")
    game.end_turn()
    assert [line.split()[0] for line in turns(game)] == [">Player_1:", ">Player_2:", ">Player_1:"]


def test_scores_stay_with_their_players_when_the_rules_change(few_words):
    board = ScrabbleBoard(lexicon=few_words, position=position_with(rack="CAT"))
    board.play("8H CAT")
    board.rules = "wwf"
    assert scores(board) == {"You": 6, "Opponent": 0} and board.position.endswith(" 0/6 0")
    assert ">Player_1: ACT 8H CAT +6 6" in board.to_gcg()


def test_the_second_players_turn_is_taken_up_in_their_seat():
    review = ScrabbleReview(">ann: ACT 8H CAT +10 10\n>bo: S 8H ...S +6 6", look_ahead=False)
    game = entered()
    game.open(review.for_board(1))
    game.make("8H CATS")
    assert scores(game) == {"ann": 10, "bo": 6} and turns(game) == [">Player_2: S 8H ...S +6 6"]


@pytest.mark.parametrize(
    ("rules", "ending"),
    [
        ("scrabble", [">Player_1: (AAA) +6"]),
        ("wwf", [">Player_1: (AAA) +3", ">Player_2: AAA (AAA) -3"]),
    ],
)
def test_a_game_ends(few_words, rules, ending):
    position = with_tiles_left(3, "HS", RULES[rules], "12H AT")
    board = ScrabbleBoard(lexicon=few_words, rules=rules, position=position)
    board.play("12G HATS")
    assert [line.rsplit(" ", 1)[0] for line in turns(board)[1:]] == ending
    review = ScrabbleReview(lexicon=few_words, gcg=board.to_gcg(), look_ahead=False)
    assert tuple(review.final_scores.values()) == board.document.state.position.scores[::-1]
    board.play("-")
    assert "game is over" in board.verdict


def test_a_tile_that_a_screenshot_missed_is_no_turn():
    game = ScrabbleBoard(position_with("8H CAT", rack="DOGLIKE", rest="30/40 0"))
    type_word(game, "K8 S")
    assert game.state.scores == [30, 40] and game.turns.empty
    game.make("K5 DOGS")
    type_word(game, "J8 TO")
    assert game.state.scores == [42, 42]
    game.correct()
    assert (game.state.scores, game.state.mover, len(game.turns)) == ([42, 40], 1, 1)


def test_a_corrected_score_stands_where_it_was_made():
    game = entered("8H CAT", "H8 COW", rack="CATSHOE")
    for score in (19, 20):
        game.give_score(1, score)
    game.make("8H CATS")
    assert game.turns.to_numpy().tolist() == [
        ["you", "8H CAT", 10, 10],
        ["opponent", "H8 COW", 8, 8],
        ["opponent", "(Correction)", 12, 20],
        ["you", "8H CATS", 6, 16],
    ]
    assert ScrabbleReview(game.to_gcg(), look_ahead=False).final_scores == {
        "Player_1": 16,
        "Player_2": 20,
    }


def test_deleting_my_last_word_gives_its_tiles_back():
    game = entered("8H CAT", rack="CATSHOE")
    type_word(game, "8H ...")
    assert (game.state.rack, game.state.stage, game.turns.empty) == ("ACEHOST", "to move", True)


def test_a_first_word_typed_without_enter_keeps_its_score():
    game = entered(rack="CATSHOE")
    type_word(game, "8H CAT")
    game.give_rack("SHOEDIG")
    type_word(game, "H8 COW")
    assert (game.state.scores, game.state.rack) == ([10, 8], "SHOEDIG")


def test_a_link_that_is_cut_short_is_refused():
    with pytest.raises(Mistake, match="cut short"):
        BoardGame.from_link(entered("8H CAT").link()[:-30])


@pytest.mark.parametrize("seed", range(2))
def test_random_actions_keep_the_sheet_whole(seed):
    rng, game = random.Random(seed), entered()
    longest = 0
    for _ in range(60):
        before = game.document
        try:
            act_on_board(game, rng)
        except Mistake:
            assert game.document is before
        entry = game.document.state
        played = replay(gcg.read(gcg.write(entry.sheet.record(entry.racks))), entry.rules)
        assert played.end.scores == entry.game.final_scores[:: -1 if entry.sheet.first else 1]
        assert played.end.position.board == entry.game.position.board
        assert all(step.move.score == step.score for step in played.steps if step.move)
        again = BoardGame.from_link(game.link()).state
        assert (again.board, again.racks, again.seat) == (entry.board, entry.racks, entry.seat)
        assert (again.game.scores, again.game.mover) == (entry.game.scores, entry.game.mover)
        longest = max(longest, len(entry.sheet.turns))
    assert longest >= 3


def test_a_word_is_not_called_wrong_while_it_could_still_grow(few_words):
    board = ScrabbleBoard(lexicon=few_words)
    for play, is_wrong in (("8H CA", False), ("J8 X", True), ("J8 .", False)):
        type_word(board, play)
        assert bool(board.warnings) == is_wrong
    board.end_turn()
    assert board.warnings == ["Not in the word list: CA."]
