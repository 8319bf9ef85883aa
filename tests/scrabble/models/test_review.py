import math

import pytest

from tests.reference import reference
from wordtools import InputError, ScrabbleBoard, ScrabbleReview
from wordtools.scrabble.board import moves
from wordtools.scrabble.records import gcg
from wordtools.scrabble.records.export import exported, why_ours_alone

GAME = """\
#player1 zoë Zoë A
#player2 bo Bo B
>zoë: AEINRST 8G SAT +6 6
#note Too quick,
and she knew it.
>bo: ACHQUVW I6 HA. +7 7
>zoë: AAHHTXZ 9I XZ +48 54
>zoë: AAHHTXZ -- -48 6
>bo: CQUUVWW -QUVW +0 7
>zoë: AAHHTXZ -3 +0 6
>bo: C 6I .C +13 20
>bo: (challenge) +5 25
>zoë: - +0 6
>zoë: (time) +-10 -4
"""
FINAL_SCORES = {
    "doug_v_emely": {"doug": 451, "emely": 345},
    "josh2": {"jvc": 397, "Paula": 291},
    "some_isc_game": {"arcadio": 364, "úrsula": 409},
    "utf8_dos": {"angwantibo": 375, "Michal_Josko": 488},
    "incomplete_elise": {"Player_1": 336, "Player_2": 298},
    "name_iso8859-1": {"césar": 32, "hércules": 16},
    "issue_476": {"whatnoloan": 422, "BestBot": 443},
    "capp": {"Brian": 481, "Pakorn": 393},
    "fivepoint": {"Ganesh": 452, "Paul": 360},
}


@pytest.fixture
def load(tmp_path, few_words):
    def load(content, **options):
        path = tmp_path / "game.gcg"
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return ScrabbleReview.load(path, lexicon=few_words, look_ahead=False, **options)

    return load


def test_each_turn_stands_beside_the_best_play(load):
    review = load(GAME)
    turns = review.turns
    assert review.final_scores == {"zoë": -4, "bo": 25}
    assert turns["play"][:5].tolist() == ["8G SAT", "I6 HAT", "9I XZ", "--", "-QUVW"]
    assert turns["score"].tolist() == [6, 7, 48, -48, 0, 0, 13, 5, 0, -10]
    assert turns.loc[0, ["best", "missed_bingo"]].tolist() == ["8H RETAINS"] * 2
    assert 40 < turns["equity_lost"][0] < 66
    assert turns["note"][0] == "Too quick,\nand she knew it."
    assert [remark for remark in turns["remark"] if "The record gives" in remark] == []


def test_a_withdrawn_play_leaves_the_board_and_counts_as_a_pass(load, few_words):
    turns = load(GAME).turns
    assert "XZ" in turns["position"][3] and "XZ" not in turns["position"][4].split()[0]
    assert "challenged off" in turns["remark"][2]
    plays = ScrabbleBoard(lexicon=few_words, position=turns["position"][2]).plays
    equity = plays.set_index("play")["equity"]
    assert turns["equity_lost"][2] == pytest.approx(equity.max() - equity["-"]) != 0


def test_without_the_rack_nothing_is_judged(load):
    turns = load(GAME).turns
    for place, reason in ((5, "which tiles"), (6, "lacks part of the rack"), (8, "lacks the rack")):
        assert reason in turns["remark"][place]
        assert turns["best"][place] == "" and math.isnan(turns["equity_lost"][place])


def test_a_wrong_score_is_kept_and_remarked_on(load):
    review = load(">a: ACT 8G CAT +11 12")
    assert review.final_scores == {"a": 12}
    assert "gives 11, but this play scores 10" in review.turns["remark"][0]
    assert "total is 12, but the sum is 11" in review.turns["remark"][0]


def test_the_rule_set_comes_from_the_caller_or_the_record(load):
    game = ">a: ACT 8G CAT +6 6"
    assert "gives" not in load(game, rules="wwf").turns["remark"][0]
    assert "gives" not in load(f"#board-layout WordsWithFriends\n{game}").turns["remark"][0]


@pytest.mark.parametrize(
    "content",
    [
        GAME.encode("latin-1"),
        GAME.encode("utf-16"),
        GAME.encode("utf-8-sig"),
        f"#character-encoding UTF-8\n{GAME}",
        f"#character-encoding ISO-8859-1\n{GAME}".encode("latin-1"),
        GAME.replace("\n", "\r\n"),
        GAME.replace("\n", "\r"),
        GAME.replace(" +", " \t +"),
        GAME.replace("ë", "e\u0308"),
        GAME.replace("I6 HA.", "i6 HAt"),
        GAME.replace("-- -48 6", "-- +0 6"),
        GAME.replace("+7 7", "+7 7 AH, 2 ways +1 1"),
        GAME.replace("#player2 bo Bo B", "#player2 bo\n\n#unknown thing"),
        GAME.replace("#note Too quick,", "#note Too\x85quick,"),
        f"#character-encoding UTF-8\n{GAME}".encode("latin-1"),
    ],
)
def test_other_spellings_of_the_same_game(load, content):
    assert load(content).turns.equals(load(GAME).turns)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("I6 HA.", "I6 HAS", "line 6: HAS needs S on I8, which holds T"),
        ("I6 HA.", "A1 HA", "line 6: A play must touch"),
        ("I6 HA.", "I16 HA", "line 6: “I16” is not a square"),
        ("I6 HA. +7 7", "I6 HA.", "line 6: “>bo: ACHQUVW I6 HA.” is not a turn"),
        ("ACHQUVW", "ĆHA", "line 6: “Ć” is not a tile in Scrabble"),
        (">bo: ACHQUVW", ">cy: ACHQUVW", "line 6: “cy” is not one of the players"),
        (">bo: ACHQUVW", "bo: ACHQUVW", "line 6: “bo: ACHQUVW I6 HA. +7 7” starts with neither"),
        (">zoë: AAHHTXZ --", ">bo: --", "line 8: bo has no play to withdraw"),
        ("#player2 bo", "#player2 zoë", "line 2: #player2 needs a nickname of its own"),
        ("#player1 zoë Zoë A", "#wordtools-start 2 x", "line 1: This starting position was"),
        ("#player1 zoë Zoë A", "#wordtools-start 1 15/15", "line 1: A position has 15 rows"),
        (GAME, "", "line 1: This is not a game record"),
        (GAME, "cat\ndog\n", "line 1: “cat” starts with neither"),
        (GAME, ">a: - +0 0\n" * 201, "line 201: A game has at most 200"),
    ],
    ids=lambda text: text[:20],
)
def test_a_broken_file_names_the_line_and_the_cause(load, old, new, message):
    with pytest.raises(InputError) as raised:
        load(GAME.replace(old, new))
    assert f"game.gcg, {message}" in str(raised.value)


def test_files_that_cannot_be_read(load, tmp_path):
    with pytest.raises(InputError, match="line 4 is damaged UTF-8"):
        load(GAME.encode().replace(b"quick", b"qu\xefck"))
    with pytest.raises(InputError, match="at most 1,000,000 bytes"):
        load(b" " * 1_000_001)
    with pytest.raises(InputError, match=r"absent\.gcg: No such file"):
        ScrabbleReview.load(tmp_path / "absent.gcg")


def test_broken_text_is_an_error_and_no_exception(few_words):
    review = ScrabbleReview(lexicon=few_words, gcg=GAME)
    review.gcg = "nonsense"
    assert review.error.startswith("Line 1") and review.turns.empty and review.final_scores == {}


@pytest.mark.parametrize("name", FINAL_SCORES)
def test_reference_games(name, enable):
    review = ScrabbleReview.load(
        reference(f"scrabble/games/{name}.gcg"), lexicon=enable, look_ahead=False
    )
    assert review.final_scores == FINAL_SCORES[name]
    assert review.turns.groupby("player")["score"].sum().to_dict() == FINAL_SCORES[name]
    placed = [step for step in review.document.state.steps if step.event.kind == moves.PLACE]
    assert placed and [step.move.score for step in placed] == [step.event.score for step in placed]


def test_a_short_rack_at_the_end_is_whole(enable):
    turns = ScrabbleReview.load(
        reference("scrabble/games/capp.gcg"), lexicon=enable, look_ahead=False
    ).turns
    assert turns["equity_lost"][turns["kind"] == "place"].notna().all()


def test_the_polish_game_gets_its_tiles(few_words):
    review = ScrabbleReview.load(
        reference("scrabble/games/polish_endgame.gcg"), lexicon=few_words, look_ahead=False
    )
    assert review.judged.rules == "polish" and "record gives" not in " ".join(
        review.turns["remark"]
    )


@pytest.mark.parametrize(
    ("old", "new", "row", "remark"),
    [
        ("ACHQUVW I6", "BCDQUVW I6", 1, "The rack BCDQUVW lacks A H for I6 HAT"),
        ("ACHQUVW I6", "ACHQUVWX I6", 1, "The rack ACHQUVWX has 8 tiles"),
        ("-QUVW", "-QUVY", 4, "The rack CQUUVWW lacks Y"),
    ],
)
def test_one_wrong_rack_costs_only_its_own_turn(load, old, new, row, remark):
    turns, clean = load(GAME.replace(old, new)).turns, load(GAME).turns
    assert remark in turns["remark"][row] and math.isnan(turns["equity_lost"][row])
    assert turns.drop(row).equals(clean.drop(row))


def test_wrong_points_and_tiles_at_the_end_get_a_remark(load):
    remark = load(">a: ACT 8G CAT +10 10\n>a: (QZ) +4 14").turns["remark"][1]
    assert "gives 4, but QZ left over comes to 40" in remark and "bag still has 83" in remark
    remark = load(">a: ACT 8G CAT +10 10\n>a: QZ (QZ) -2 8").turns["remark"][1]
    assert remark == "The record gives -2, but QZ left over comes to -20."


def test_late_turns_are_judged_by_looking_ahead(enable):
    review = ScrabbleReview.load(reference("scrabble/games/fivepoint.gcg"), lexicon=enable)
    turns = review.turns
    assert "left over" not in " ".join(turns["remark"])
    proven = turns[turns["judged_by"] == "proof"]
    assert len(proven) and turns["judged_by"][0] == "analysis"
    last = proven.iloc[-1]
    best = ScrabbleBoard(lexicon=enable, position=last["position"]).analyse(time_limit=60).iloc[0]
    gained = turns[last.name :].groupby("player")["score"].sum()
    lead = 2 * gained[last["player"]] - gained.sum()
    assert last["equity_lost"] == max(best["spread"] - lead, 0)
    final = turns.iloc[-1]
    assert final["win_chance"] == (final["player"] == "Ganesh")


def test_an_export_has_one_last_rack_and_a_rack_for_each_pass():
    players = "#player1 a\n#player2 b\n"
    record = gcg.read(
        f"{players}>a: - +0 0\n>b: AT 8G AT +4 4\n>a: C 8F C.. +5 5\n#rack1 E\n#rack2 S"
    )
    lines = exported(record).splitlines()
    assert (lines[4], lines[-2:]) == (">a: C - +0 0", [">a: C 8F C.. +5 5", "#rack2 S"])
    assert why_ours_alone(record) == ""
    for text, cause in [
        (">a: - +0 0", "rack for every pass"),
        ("#board-layout WordsWithFriends", "Words With Friends"),
        ("#wordtools-start 1 x", "mid-game"),
    ]:
        assert cause in why_ours_alone(gcg.read(players + text))
