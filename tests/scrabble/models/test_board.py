import json
import random

import pytest

from tests.reference import reference
from tests.scrabble.positions import cgp, with_tiles_left
from wordtools import Lexicon, ScrabbleBoard, ScrabbleRack, ScrabbleReview
from wordtools.errors import Mistake
from wordtools.scrabble.models.tiled import rule_menu
from wordtools.scrabble.rules.rule_sets import RULES, SCRABBLE
from wordtools.state import records


@pytest.fixture
def board(few_words):
    return ScrabbleBoard(lexicon=few_words, position=cgp("8H CAT", rack="HATSS?X"))


def row(board, play):
    return board.plays.set_index("play").loc[play]


def test_plays_are_ranked_by_equity_or_by_score(board):
    assert list(board.plays)[:5] == ["kind", "play", "score", "leave", "equity"]
    by_equity = board.plays
    board.order = "score"
    for plays, column in ((by_equity, "equity"), (board.plays, "score")):
        assert plays[column].is_monotonic_decreasing
        assert plays["rank"].tolist() == plays[column].rank(method="min", ascending=False).tolist()
    assert sorted(by_equity["play"]) == sorted(board.plays["play"])


def test_equal_plays_go_by_commonness():
    board = ScrabbleBoard(position=cgp(rack="OPST"), order="score")
    words = list(dict.fromkeys(play.split()[1].lower() for play in board.plays["play"][:48]))
    assert len(words) == 6
    assert words == sorted(words, key=board.lexicon.id_of)


def test_each_distinct_exchange_and_one_pass(board):
    assert board.plays["kind"].value_counts()[["exchange", "pass"]].tolist() == [2**5 * 3 - 1, 1]
    assert row(board, "-SX?")[["score", "leave"]].tolist() == [0, "AHST"]
    assert row(board, "-")["leave"] == "AHSSTX?"
    assert row(board, "-AHSSTX?")["equity"] == 0


@pytest.mark.parametrize(("unseen", "exchanges"), [(14, 127), (13, 0)])
def test_an_exchange_needs_seven_tiles_in_the_bag(few_words, unseen, exchanges):
    position = with_tiles_left(unseen, "RETAINS", SCRABBLE)
    board = ScrabbleBoard(lexicon=few_words, position=position)
    assert (board.plays["kind"] == "exchange").sum() == exchanges
    board.position += " etl 1;"
    assert (board.plays["kind"] == "exchange").sum() == (127 if exchanges else 126)


def test_with_the_bag_empty_equity_counts_the_tiles_left_over(few_words):
    board = ScrabbleBoard(lexicon=few_words, position=with_tiles_left(3, "HS", SCRABBLE, "12H AT"))
    assert board.unseen[board.unseen > 0].to_dict() == {"A": 3}
    for play, change in (("12G HATS", 2 * 3), ("12G HAT", -2 * 1), ("12G SAT", -2 * 4), ("-", -10)):
        assert row(board, play)["equity"] == row(board, play)["score"] + change


@pytest.mark.parametrize("rack", ["???AEIT", "???QVWU", "???GLNR", "???IIUV"])
def test_three_blanks_are_not_hoarded(rack):
    board = ScrabbleBoard(rules="crossplay", position=cgp("8F RETAIL", rack=rack))
    assert board.plays["kind"][0] == "place" and board.plays["leave"][0].count("?") < 3
    swaps = board.plays[board.plays["kind"] == "exchange"].set_index("leave")["equity"]
    assert swaps["???"] > swaps["??"] > swaps["?"] > 15


def test_filters(board):
    everything = board.plays.set_index("play")
    board.word = " ha"
    words = {play.split()[1].upper() for play in board.plays["play"]}
    assert words == {"HA", "HAT", "HATS", "THAT", "AHA"}
    board.length = 4
    assert {play.split()[1].upper() for play in board.plays["play"]} == {"HATS", "THAT"}
    board.square = "i10"
    assert {play.upper() for play in board.plays["play"]} == {"I7 HATS"}
    assert board.plays["rank"].tolist() == everything["rank"][board.plays["play"]].tolist()
    board.square = "Z9"
    assert "“Z9” is not a square" in board.error and board.plays.empty


@pytest.mark.parametrize(
    ("text", "verdict"),
    [
        ("8H CATS", "8H CATS scores 6"),
        ("8h cats", "8H CATS scores 6"),
        ("8H ...s", "8H CATS scores 6"),
        ("8H CATs", "8H CATs scores 5"),
        ("8H (CAT)S", "8H CATS scores 6"),
        ("K8 S", "8H CATS scores 6"),
        ("I8 ACT", "I8 AcT scores 2"),
        ("-x", "-X scores 0"),
        ("pass", "- scores 0"),
        ("8H CATX", "CATX is not in the word list"),
        ("9H HAT", "CH and AA and TT are not in the word list"),
        ("1A HAT", "must touch a tile"),
        ("8H HATS", "needs H on H8, which holds C"),
        ("8H CAT", "no new tile"),
        ("8N HATS", "runs off the board"),
        ("J6 RETAIN", "lacks"),
        ("-QQ", "lacks Q Q"),
        ("7H .AT", "H7, which is empty"),
        ("16A HAT", "not a square"),
        ("8H CAT5", "“5” is not a tile"),
        ("8H CATS please", "Write a play as"),
        ("hats", "scores"),
        ("retains", "RETAINS has no legal place"),
    ],
)
def test_own_play(board, text, verdict):
    board.my_play = text
    assert verdict in board.verdict
    assert board.error == "" and not board.plays.empty


@pytest.mark.parametrize("order", ["equity", "score"])
def test_own_play_ranks_where_the_table_has_it(board, order):
    board.order = order
    for play in board.plays.iloc[::25].itertuples():
        board.my_play = play.play
        assert f"equity {play.equity:.1f}. It ranks {play.rank} of" in board.verdict


def test_the_first_play_covers_the_centre(few_words):
    board = ScrabbleBoard(lexicon=few_words, position=cgp(rack="CAT"), my_play="8A CAT")
    assert "must cover the centre" in board.verdict


def test_oddities_are_marked_and_never_refused(few_words):
    board = ScrabbleBoard(lexicon=few_words, position=cgp("8H ZZA", "1A at", rack="T?"))
    assert board.warnings == [
        "Not in the word list: ZZA.",
        "Too many blanks: 3 in play, and the set has 2.",
        "Too many Z: 2 in play, and the set has 1.",
    ]
    assert "J8 AT" in board.plays["play"].tolist()
    assert board.unseen[["Z", "?", "A", "T", "E"]].tolist() == [0, 0, 8, 5, 12]


def test_play_undo_and_clear(board):
    before = board.position
    board.word = "cats"
    board.play("8H CATS")
    assert board.position == cgp("8H CATS", rest="0/6 0").replace(" / ", " /AHSTX? ")
    assert board.word == ""
    board.clear()
    assert board.position == cgp()
    for _ in range(3):
        board.undo()
    assert board.position == before and not board.plays.empty


def test_a_play_that_does_not_fit_changes_nothing(board):
    before = board.position
    board.play("1A HAT")
    assert (board.position, board.error) == (before, "") and "must touch" in board.verdict


def test_a_broken_position_can_be_undone(board):
    before, board.position = board.position, "15/15"
    assert "15 rows" in board.error and board.plays.empty
    board.undo()
    assert (board.position, board.error) == (before, "")


def test_a_position_that_names_a_rule_set_changes_the_rules():
    lexicon = Lexicon.from_words(["bär"], language="de")
    german = cgp(rack="BÄR", rest="0/0 0 ld german;")
    assert ScrabbleBoard(lexicon=lexicon, position=german).plays["score"].max() == 20
    board = ScrabbleBoard(lexicon=lexicon)
    board.position = german
    assert (board.rules, board.warnings) == ("german", [])
    board.position = cgp(rest="0/0 0 ld klingon;")
    assert "no rule set for “klingon”" in board.warnings[0]
    board.rules = "french"
    assert "needs a word list in its language" in board.warnings[-1]


def test_rules_that_lack_a_tile_on_the_board_are_refused(few_words):
    board = ScrabbleBoard(lexicon=few_words, rules="german", position=cgp("8H ÖL"))
    with pytest.raises(Mistake, match="Ö"):
        board.choose_rules("scrabble")
    assert (board.rules, board.error) == ("german", "")


def test_drawing_takes_only_unseen_tiles(few_words):
    board = ScrabbleBoard(lexicon=few_words, position=with_tiles_left(3, "HS", SCRABBLE))
    board.draw(random.Random(0))
    assert " HSAAA/ " in board.position


def test_analyse_finds_the_exact_end(few_words):
    board = ScrabbleBoard(lexicon=few_words, position=with_tiles_left(3, "HS", SCRABBLE, "12H AT"))
    found = board.analyse(time_limit=20)
    columns = ["play", "score", "leave", "equity", "win_chance", "spread", "reply", "proven"]
    columns.append("offensive")
    best = found.iloc[0]
    assert list(found) == columns and (best.proven, best.win_chance) == (True, 1)
    assert best.spread >= row(board, "12G HATS")["score"] + 2 * 3
    board.position = cgp("8H CAT")
    assert list(board.analyse()) == columns and board.analyse().empty and "rack" in board.verdict


def test_in_crossplay_going_out_earns_nothing(few_words):
    position = with_tiles_left(3, "HS", RULES["crossplay"], "12H AT")
    plays = ScrabbleBoard(lexicon=few_words, rules="crossplay", position=position).plays
    assert plays["equity"].tolist() == plays["score"].tolist()


def test_a_struck_word_leaves_the_plays_and_the_game_stays(board):
    board.play("8H CATS")
    board.play("-")
    game = board.to_gcg()
    assert "I7 HAT" in board.plays["play"].tolist()
    board.lexicon = board.lexicon.changed(remove=["hat"], add=["tax"])
    assert {"I7 HAT", "I7 TAX"} & set(board.plays["play"]) == {"I7 TAX"}
    assert board.to_gcg() == game


def test_a_slur_is_no_advice_as_a_word_or_as_a_cross_word():
    words = Lexicon.from_words(["squaw", "squat", "we", "saw"])
    for start, rack in (("8H SAW", "SQUAW"), ("8H SQUA", "WE")):
        board = ScrabbleBoard(cgp(start, rack=rack), lexicon=words)
        assert board.plays["offensive"][0] and board.advice.hides_better
        assert not any("SQUAW" in dict(ranked.play.sums) for ranked in board.advice)
        board.hides_slurs = False
        assert "SQUAW" in dict(board.advice[0].play.sums)
    assert board.judge("squa")[0].back_hooks == ["SQUAT"]


def test_a_proven_best_play_is_not_called_behind_the_best():
    line = reference("scrabble/endgames.jsonl").read_text().splitlines()[4]
    board = ScrabbleBoard(json.loads(line)["cgp"], my_play="N6 CHAUNT")
    assert "behind" not in board.verdict and "best" in board.verdict


def test_files_that_were_misread_give_their_values():
    def text(name):
        return reference(f"misread-2/{name}").read_text("utf-8")

    assert (
        "scores 9"
        in ScrabbleBoard(text("wordfeud_opening.cgp"), rules="wordfeud", my_play="8G HOP").verdict
    )
    assert "scores 44" in ScrabbleBoard(text("lexicon_names_tiles.cgp"), my_play="8H KIWI").verdict
    for options in ({}, {"rules": "wwf-fast"}):
        small = ScrabbleBoard(text("wwf_fast.cgp"), **options)
        assert (small.rules, small.error, small.plays.empty) == ("wwf-fast", "", False)
    review = ScrabbleReview.load(reference("misread-2/polish_tiles.gcg"), look_ahead=False)
    assert "record gives" not in " ".join(review.turns["remark"])
    dutch = Lexicon.load(reference("misread-2/dutch_values.txt"), language="nl")
    assert ScrabbleRack("zaak", lexicon=dutch).results["score"][0] == 9


def test_a_position_that_names_a_north_american_list_gets_it_unless_one_was_given():
    position = cgp(rack="ZO", rest="0/0 0 lex NWL23;")
    assert "8H ZO" not in ScrabbleBoard(position).plays["play"].tolist()
    assert "8H ZO" in ScrabbleBoard(position, lexicon=Lexicon.default()).plays["play"].tolist()


def test_a_layout_scores_the_turns_again_and_travels_with_the_game(few_words):
    board = ScrabbleBoard(lexicon=few_words, layout=["....."] * 5)
    board.undo()
    board.play("3B CAT")
    board.mark_square(11, "q")
    board.mark_square(12, "Q")
    assert (board.layout[2], board.turns["score"][0]) == (".qQ..", 56)
    assert ScrabbleBoard(board.position, lexicon=few_words).layout == board.layout
    assert (
        ScrabbleReview(board.to_gcg(), lexicon=few_words, look_ahead=False)
        .judged.grid(1)
        .premiums[11:13]
        == "qQ"
    )
    board.layout = ["..x.."] * 5
    assert "Row 1 of the layout has “x”" in board.error
    board.layout = None
    assert (board.error, board.state.size, board.turns.empty) == ("", 15, True)
    board.undo()
    assert board.turns["score"].tolist() == [56]


def test_digraphs_are_tiles_and_are_stored_as_letters():
    words = Lexicon.from_words(["calle", "coche", "ala"], language="es")
    found = ScrabbleRack("c, a-ll/e?o", lexicon=words).results.set_index("word")
    assert found["score"].to_dict() == {"CA[LL]E": 13, "CO[ch]E": 5}
    board = ScrabbleBoard(lexicon=words)
    board.give_rack("l l, ll, cae")
    assert len(board.state.rack) == 6 and board.state.rack_text() == "L L LL C A E"
    board.play("8H calle")
    assert board.turns.to_numpy().tolist() == [["you", "8H CA[LL]E", 26, 26]]
    assert board.state.rack_text() == "L L" and records.write(board.document, 0).isascii()


def test_the_menu_has_each_game_once_in_the_language_of_the_list():
    dutch = Lexicon.from_words(["zaak"], language="nl")
    assert {"dutch", "wordfeud-dutch"} <= rule_menu(dutch, "dutch").keys()
    assert len(rule_menu(Lexicon.default(), "scrabble")) == 6
    board = ScrabbleBoard(rules="wordfeud")
    board.lexicon = dutch
    assert board.rules == "wordfeud-dutch"
