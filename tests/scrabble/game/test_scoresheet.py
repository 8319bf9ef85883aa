import random
from dataclasses import replace

import pytest

from tests.scrabble.positions import cgp as position_with
from tests.scrabble.positions import with_tiles_left
from wordtools import ScrabbleBoard, ScrabbleReview
from wordtools.errors import Mistake
from wordtools.lexicon import Lexicon
from wordtools.scrabble.board.grid import read_coordinate
from wordtools.scrabble.equity.ranking import Ranking
from wordtools.scrabble.game.editor import Editor
from wordtools.scrabble.game.saved import SavedGame, restored, saved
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


def type_on_board(game, *plays):
    game.set_tiles("".join(cgp.read(position_with(*plays), SCRABBLE).board.rows))


def type_word(game, play):
    """A tile at a time, as the grid sends them. A dot clears its square."""
    where, word = play.split()
    start, down = read_coordinate(where)
    for offset, tile in enumerate(word):
        game.set_tiles("".join(game.entry.board.with_tiles({start.step(down, offset): tile}).rows))


def entered(*plays, rack=""):
    game = Editor(Lexicon.default())
    game.set_rack(rack)
    for play in plays:
        type_word(game, play)
        game.end_turn()
    return game


def scores(game):
    entry = game.entry
    return {entry.name_of(seat): score for seat, score in enumerate(entry.game.final_scores)}


def turns(game):
    return [line for line in gcg.write(game.record()).splitlines() if line.startswith(">")]


def test_the_stored_format(few_words):
    start = position_with("8H CAT", rack="HS?", rest="20/6 0")
    board = ScrabbleBoard(lexicon=few_words, rules="wwf", position=start)
    board.play("I7 HAT")
    board.play("-Q")
    assert board.to_gcg() == STORED
    review = ScrabbleReview(lexicon=few_words, gcg=STORED)
    assert review.final_scores == {"Player_1": 24, "Player_2": 6}
    loaded = review.details.game.end.position  # for other programs' sake it has the mover's rack
    assert loaded == replace(board.editor.position, other_rack=loaded.other_rack)


@pytest.mark.parametrize(
    "rules", [name for name, rules in RULES.items() if rules.size == 15 and not rules.digraphs]
)
def test_a_game_exports_and_loads_the_same(rules, tmp_path):
    board, rng, made = ScrabbleBoard(rules=rules), random.Random(rules), []
    for turn in range(14):
        with board.editing() as game:
            if turn % 2:
                game.show_other_rack()
            game.draw(rng)
        made.append(board.plays.iloc[turn % 2 * 3])
        board.play(made[-1].play)
    (tmp_path / "game.gcg").write_text(board.to_gcg(), "utf-8")
    review = ScrabbleReview.load(tmp_path / "game.gcg")
    assert review.turns["play"].tolist() == [play.play for play in made]
    assert review.turns["score"].tolist() == [play.score for play in made]
    assert review.turns["equity_lost"][::2].tolist() == [0] * 7
    loaded = review.details.game.end.position  # for other programs' sake it has the mover's rack
    assert loaded == replace(board.editor.position, other_rack=loaded.other_rack)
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
    game.play("8H CATS")
    assert turns(game) == [">Player_1: S 8H ...S +6 6"]
    assert game.record().start.startswith("15/15/15/15/15/15/8H6/7CAT5/8T6/")


def test_a_game_copied_in_midway_can_end_a_turn():
    game = entered(rack="EEHORSS")
    for play in ("I7 HAT", "8H CAT", "J8 TOE"):
        type_word(game, play)
    game.end_turn()
    game.set_score(1, 120)
    assert turns(game) == [">Player_1: EEHORSS J8 .OE +7 7"]
    assert (scores(game), game.entry.rack) == ({"You": 7, "Opponent": 120}, "EHRSS")


def test_my_rack_is_not_spent_on_their_word_or_their_pass():
    game = entered("8H CAT", rack="CATSHOE")
    game.set_rack("SHOEDIG")
    type_word(game, "K8 SHOE")
    assert (game.position.rack, game.position.scores) == ("SHOEDIG", (10, 20))
    game.end_turn()
    for play in ("-", "-3", "-", "-"):
        game.play(play)
    assert sorted(game.entry.rack) == sorted("SHOEDIG")
    assert turns(game)[1::2] == [
        ">Player_2: EHOS K8 SHOE +20 20",
        ">Player_2: -3 +0 20",
        ">Player_2: - +0 20",
    ]


def test_a_first_word_that_my_rack_could_make_can_be_given_to_the_opponent():
    game = entered(rack="CATSHOE")
    type_word(game, "8H CAT")
    game.end_turn(out_of_turn=True)
    assert (scores(game), game.position.rack) == ({"Opponent": 10, "You": 0}, "CATSHOE")


def test_a_correction_scores_the_turns_again():
    game = entered("8H CAT", "K8 SHOE", rack="CATXXXX")
    type_word(game, "8H .")
    assert "Turn 1, 8H CAT, no longer fits" in game.entry.tiles.problem
    assert len(turns(game)) == 2
    type_word(game, "8H H")
    assert turns(game) == [">Player_1: AHTXXXX 8H HAT +12 12", ">Player_2: EHOS K8 SHOE +21 21"]
    assert game.position.scores == (12, 21)


def test_a_forgotten_tile_joins_its_turn():
    game = entered("8H CAT", "H8 COW")
    type_word(game, "K8 S")
    game.add_to_earlier_turn()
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
    assert scores(board.editor) == {"You": 6, "Opponent": 0} and board.position.endswith(" 0/6 0")
    assert ">Player_1: ACT 8H CAT +6 6" in board.to_gcg()


def test_the_second_players_turn_is_taken_up_in_their_seat():
    record = gcg.read(">ann: ACT 8H CAT +10 10\n>bo: S 8H ...S +6 6")
    game = entered()
    game.take_up(replay(record, SCRABBLE).game_at(1), ("ann", "bo"))
    game.play("8H CATS")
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
    assert [line.rsplit(" ", 1)[0] for line in turns(board.editor)[1:]] == ending
    review = ScrabbleReview(lexicon=few_words, gcg=board.to_gcg())
    assert tuple(review.final_scores.values()) == board.editor.position.scores[::-1]
    board.play("-")
    assert "game is over" in board.verdict


def test_a_game_is_taken_up_again_only_from_its_own_record():
    game = saved(entered("8H CAT").entry)
    with pytest.raises(Mistake, match="does not lead to this position"):
        restored(SavedGame("scrabble", position_with("8H CAT"), game.turns), Lexicon.default())


def test_a_saved_game_of_version_1_opens():
    position = position_with("8H CAT", rest="0/10 0").replace(" / ", " /EHOS ")
    record = (
        "#player1 Player_1 Player 1\n#player2 Player_2 Player 2\n>Player_1: ACEHOST 8H CAT +10 10"
    )
    for mine in (0, None):
        entry = restored(SavedGame("scrabble", position, record, mine), Lexicon.default())
        assert (entry.rack, entry.game.scores, entry.game.mover) == ("EHOS", (10, 0), 1)


@pytest.mark.parametrize("seed", range(8))
def test_random_actions_keep_the_sheet_whole(seed):
    rng, game = random.Random(seed), entered()

    def good_move():
        position = game.position
        unseen = sorted(position.unseen(game.rules).elements())
        rack = position.rack or "".join(rng.sample(unseen, min(7, len(unseen))))
        ranking = Ranking(game.lexicon, game.rules, type(position)(position.board, rack))
        return ranking.move(ranking.rows("score")[0])

    def type_a_word():
        if (move := good_move()).tiles:
            type_word(game, move.text)

    def mistype():
        square = rng.choice(game.entry.board.squares() or [read_coordinate("H8")[0]])
        type_word(game, f"{square} {rng.choice('AEe.')}")

    actions = {
        lambda: game.play(good_move().text): 8,
        type_a_word: 5,
        lambda: game.end_turn(rng.choice([None, None, True])): 6,
        lambda: game.draw(rng): 6,
        lambda: game.play(rng.choice(["-", "-2"])): 2,
        lambda: game.change_rules(rng.choice(["scrabble", "wwf", "crossplay"])): 1,
        lambda: game.set_score(rng.randrange(2), rng.randrange(300)): 0.5,
        mistype: 1.5,
        game.undo: 2,
        game.show_other_rack: 1,
        game.add_to_earlier_turn: 0.5,
        game.score_from_here: 0.2,
    }
    longest = 0
    for action in rng.choices(list(actions), list(actions.values()), k=90):
        before = game.entry
        try:
            action()
        except Mistake:
            assert game.entry is before
        entry, sheet = game.entry, game.entry.tiles.sheet
        played = replay(gcg.read(gcg.write(sheet.record(entry.racks))), game.rule_set)
        assert played.end.scores == entry.game.final_scores
        assert played.end.position.board == entry.game.position.board
        assert all(step.move.score == step.score for step in played.steps if step.move)
        again = restored(saved(entry), game.lexicon)
        assert (again.board, again.racks, again.mine) == (entry.board, entry.racks, entry.mine)
        assert again.sheet.end.scores == entry.sheet.end.scores
        assert again.sheet.end.mover == entry.sheet.end.mover
        longest = max(longest, len(sheet.turns))
    assert longest >= 3


def test_a_word_is_not_called_wrong_while_it_could_still_grow(few_words):
    board = ScrabbleBoard(lexicon=few_words)
    for play, is_wrong in (("8H CA", False), ("J8 X", True), ("J8 .", False)):
        with board.editing() as game:
            type_word(game, play)
        assert bool(board.warnings) == is_wrong
    with board.editing() as game:
        game.end_turn()
    assert board.warnings == ["Not in the word list: CA."]
