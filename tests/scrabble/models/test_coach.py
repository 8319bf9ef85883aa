"""The coach in the models: one best play everywhere, explanations, habits and practice."""

from functools import cache

import pytest

from benchmarks.scrabble_coach import PLANTED, record_of, write_games
from tests.reference import reference
from tests.scrabble.positions import cgp
from wordtools import (
    InputError,
    Lexicon,
    ScrabbleBoard,
    ScrabbleHistory,
    ScrabbleMatch,
    ScrabbleReview,
)
from wordtools.scrabble.game.practice import Practice
from wordtools.scrabble.models.practice import ScrabblePractice
from wordtools.state.store import Store

GAME = """\
#player1 zo Zoë Adams
#player2 bo Bo
>zo: AEINRST 8G SAT +6 6
>bo: AAHHTXZ 9I XZ +37 37
>bo: AAHHTXZ -- -37 0
>zo: ACHQUVW I6 HA. +7 13
>zo: (time) -10 3
"""


@cache
def careless_game():
    return record_of(Lexicon.default(), PLANTED["poor leaves"], seed=3)


def test_review_and_the_board_name_the_same_best_play_and_the_same_loss():
    turns = ScrabbleReview(gcg=careless_game()).turns
    judged = turns[turns["best"] != ""]
    assert set(judged["judged_by"]) == {"analysis", "proof"}
    for turn in judged.nlargest(1, "equity_lost").itertuples():
        board = ScrabbleBoard(turn.position, my_play=turn.play)
        assert board.advice[0].play.text == turn.best
        assert board.verdict.partition(". It ranks")[2].partition(". ")[2] in turn.why
        parts = board.explain(turn.play)
        assert parts["points"].sum() == -turn.equity_lost < 0
        assert turn.why.startswith(board.verdict) and parts["text"].str.endswith(".").all()
        assert board.explain(turn.best)["points"].sum() > -10


def test_in_a_lost_game_a_play_that_is_proven_to_lose_keeps_its_place():
    review = ScrabbleReview.load(reference("scrabble/games/capp.gcg"), look_ahead=False)
    board = ScrabbleBoard(review.turns["position"][23])
    found = board.analyse(time_limit=2)
    assert found["spread"].is_monotonic_decreasing and "PIROGI" in " ".join(found["play"][:3])


def test_a_list_whose_tiles_we_lack_gets_a_warning_and_an_accent_folds(few_words):
    board = ScrabbleBoard(cgp(rack="AT", rest="0/0 0 lex NSF23;"), lexicon=few_words)
    assert "no rule set for “NSF23”" in board.warnings[0]
    board.position = cgp("8H CITTÀ", rack="È", rest="0/0 0 ld italian;")
    assert board.error == "" and board.state.rack == "E" and "CITTA" in board.state.grid.tiles


def test_explain_says_why_it_cannot(few_words):
    board = ScrabbleBoard(cgp("8H CAT", rack="S"), lexicon=few_words)
    assert board.explain("8H CATZ").empty and "lacks Z" in board.verdict
    assert board.explain("").empty and "Name a play" in board.verdict
    quick = ScrabbleBoard(cgp(rack="CATS"), lexicon=few_words, rules="wwf-fast")
    assert quick.explain("6F AT")["points"].sum() == 2 - quick.plays["score"][0]


def test_the_hint_is_the_boards_best_play_and_the_coach_agrees():
    match = ScrabbleMatch(seed=2, level="beginner", coach=True)
    match.ask_hint()
    best = match.hint
    assert ScrabbleBoard(match.position, my_play="-").advice[0].play == best
    match.play(best.text)
    assert match.comment == f"{best.word.upper()} is the best play."
    match.play("-")
    assert "points better than passing." in match.comment
    match.coach = False
    assert match.comment == "" and len(match.state.lines) == 4


@pytest.mark.parametrize("habit", PLANTED)
def test_a_planted_habit_is_the_one_that_is_found(habit, tmp_path):
    write_games(tmp_path, Lexicon.default(), PLANTED[habit], range(200, 203))
    history = ScrabbleHistory(tmp_path, "ann", time_limit=1)
    assert history.habits["habit"][0] == habit
    assert history.habits["points"].sum() == history.games["points_lost"].sum()


@pytest.fixture
def history(tmp_path, few_words):
    (tmp_path / "old").mkdir()
    files = {"10.gcg": GAME, "old/9.GCG": f"#title Old\n{GAME}", "bad.gcg": "x", "x.txt": "x"}
    for name, text in files.items():
        (tmp_path / name).write_text(text, "utf-8")
    return ScrabbleHistory(tmp_path, lexicon=few_words)


def test_a_folder_gives_real_turns_by_the_players_names(history):
    assert history.games["game"].tolist() == ["10.gcg", "9.GCG"]
    assert history.games["turns"].tolist() == [2, 2]
    assert history.players == ["Zoë Adams", "Bo"]
    assert [text[:15] for text in history.warnings] == ["bad.gcg, line 1"]
    assert history.turns["habit"][:2].tolist() == ["missed bingos", "phonies"]
    history.player = "zoë adams"
    assert history.turns["play"].tolist() == ["8G SAT", "I6 HAT"] * 2
    assert history.games.loc[0, ["opponent", "score", "turns"]].tolist() == ["Bo", 3, 2]
    assert history.missed_words.loc[0, ["word", "kind", "times"]].tolist() == [
        "retains",
        "bingo",
        2,
    ]
    history.player = "Cy"
    assert "They have Zoë Adams, Bo" in history.error and history.games.empty
    with pytest.raises(InputError, match="No such file"):
        ScrabbleHistory(paths_or_folder=["absent.gcg"])


def test_a_copy_and_a_game_in_another_language_are_named_and_left_out(tmp_path, few_words):
    polish = "#tile-distribution polish\n>a: AEIKOTZ 8H KOT +12 12"
    for name, text in {"a.gcg": GAME, "b.gcg": GAME, "c.gcg": polish}.items():
        (tmp_path / name).write_text(text, "utf-8")
    history = ScrabbleHistory(tmp_path, lexicon=few_words, time_limit=0)
    assert history.games["game"].tolist() == ["a.gcg"]
    copy, language, unrefined = history.remarks()
    assert copy == "b.gcg is a copy of a.gcg."
    assert language.startswith("c.gcg") and "needs a word list in its language" in language
    assert "judged by a first look alone" in unrefined


def test_a_position_comes_back_until_it_is_got_right(history):
    history.player, practice = "zo", ScrabblePractice()
    turns = [turn for turn in history.findings.turns if turn.number == 0]
    for word, is_right in (("SAT", False), ("RETAINS", True)):
        practice.deal(turns)
        assert practice.puzzle.rack == "AEINRST"
        practice.lay(dict(enumerate(word, 7 * 15 + 7)))
        assert practice.outcome.is_right == is_right
    solved = practice.record
    practice.deal(turns)
    assert practice.puzzle is None
    missed_elsewhere = Practice().tried(solved.solved[0], is_right=False).tried("x", is_right=False)
    assert solved.merged(missed_elsewhere, None) == (
        Practice(misses={"x": 1}, solved=solved.solved),
    )


def test_a_browsers_games_count_once_each_and_in_order(few_words):
    store, review = Store(lambda _: None, print), ScrabbleReview(lexicon=few_words)
    match = ScrabbleMatch(lexicon=few_words, seed=1, level="expert")
    board = ScrabbleBoard(cgp(rack="CAT"), lexicon=few_words)
    match.play("-")
    store.put(match.for_review())
    match.play("-")
    board.play("8G CAT")
    for game in (
        board.document,
        match.document,
        *review.read_files([("a", GAME.encode())], print)[0],
    ):
        store.put(game)
    sources, unopened = review.kept_games(store)
    names = [source.name for source in sources]
    assert (names, unopened) == (["You v Opponent", "You v Computer", "Zoë Adams v Bo"], 0)

    for rack in "CAT", "CATERSX", "CATE":
        record = f">Cy: {rack} 8H CAT +10 10".encode()
        store.put(*review.read_files([("b", record)], print)[0])
    (kept,) = [each for each in review.kept_games(store)[0] if each.name == "Cy"]
    assert "CATERSX" in kept.text
