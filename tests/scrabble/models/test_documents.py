"""Boards, matches and records in the browser's store."""

import json
from contextlib import suppress
from urllib.parse import parse_qsl

import pytest

from tests.release.saved import SECOND, saved
from tests.scrabble.board_player import act_on_board
from tests.scrabble.positions import cgp
from tests.state.browser import Browser
from tests.state.stateful import play_at_random
from wordtools import Lexicon, ScrabbleBoard, ScrabbleMatch, ScrabbleReview
from wordtools.errors import Mistake
from wordtools.migrations.upgrade import upgrade_address, upgrade_storage
from wordtools.scrabble.game.board_game import BoardGame
from wordtools.scrabble.game.match import MatchGame
from wordtools.scrabble.records import gcg

OLD_GAMES = saved("scrabble_games", SECOND)


@pytest.mark.parametrize("seed", range(3))
def test_no_board_is_lost_or_mixed_up(seed):
    def act(board, rng):
        with suppress(Mistake):
            act_on_board(board, rng)

    def shown(board):
        return board.position, board.rules, board.state.grid, board.state.lines, board.state.rack

    play_at_random(ScrabbleBoard, act, shown, seed=seed, undo=ScrabbleBoard.undo)


@pytest.mark.parametrize("seed", range(2))
def test_no_match_is_lost_or_mixed_up(seed):
    def act(match, rng):
        match rng.randrange(8):
            case 0:
                match.rules = rng.choice(["scrabble", "wwf"])
            case 1:
                match.level = rng.choice(["beginner", "expert"])
            case 2:
                match.swap(match.state.rack[:2])
            case _:
                match.ask_hint()
                match.play(match.hint.text if match.hint else "-")

    def shown(match):
        return match.position, match.rules, match.level, match.to_gcg()

    play_at_random(ScrabbleMatch, act, shown, seed=seed, steps=45)


def test_no_record_is_lost_or_mixed_up(few_words):
    def act(review, rng):
        if review.judged and rng.random() < 0.5:
            review.choose_rules(rng.choice(["scrabble", "wwf"]))
        else:
            review.open_file("game", f">p{rng.random()}: ACT 8G CAT +10 10".encode())

    def shown(review):
        return review.gcg, review.final_scores, review.turns["remark"].tolist()

    play_at_random(lambda: ScrabbleReview(lexicon=few_words, look_ahead=False), act, shown, seed=0)


def test_a_match_is_reopened_and_reviewed_on_its_own_list():
    match, again, review = (
        ScrabbleMatch(lexicon=Lexicon.default("north-american")),
        ScrabbleMatch(),
        ScrabbleReview(look_ahead=False),
    )
    match.play("-")
    again.open(match.document)
    review.open(again.for_review())
    assert again.lexicon.region == review.lexicon.region == "north-american"


def test_named_and_played_games_stay_and_empty_ones_are_not_listed(few_words):
    keeper = Browser().open_tab().keep(board := ScrabbleBoard(lexicon=few_words))
    for name in ("Ann", "Bo", "", "", "Cy"):
        board.new_game()
        board.rename(name)
    board.paste(cgp("8H CAT", rest="12/10 0"))
    assert [game.name for game in keeper.games] == ["Cy", "Bo", "Ann"]
    assert keeper.games[0].summary == ("CAT", "Scrabble · You 12, Opponent 10 · your turn")

    keeper = Browser().open_tab().keep(match := ScrabbleMatch(seed=1))
    match.play("-")
    match.rules = "wwf"
    assert [len(game.events) for game in keeper.games] == [0, 2]


def test_undo_back_into_a_deleted_game_keeps_it_again(few_words):
    keeper = Browser().open_tab().keep(board := ScrabbleBoard(cgp("8H CAT"), lexicon=few_words))
    first = board.document
    board.paste(cgp("8H HAT"))
    keeper.delete(first.id)
    board.undo()
    assert keeper.games[0] == first


def upgraded(old):
    tab = Browser().open_tab()
    assert upgrade_storage(old, tab.store) == list(old)
    return tab


@pytest.mark.parametrize("name", OLD_GAMES)
def test_a_game_that_the_last_release_stored_opens_whole(name):
    case, facts = OLD_GAMES[name], OLD_GAMES[name]["facts"]
    tab = upgraded(case["localStorage"])
    model = ScrabbleBoard() if facts["kind"] == "board" else ScrabbleMatch()
    tab.keep(model)
    game, state = model.document, model.document.state
    board = state.board if facts["kind"] == "board" else state.sheet.board
    assert (game.id, game.name, model.rules) == (facts["key"], facts["name"], facts["rules"])
    assert {str(square): board[square] for square in board.squares()} == facts["squares"]
    assert dict(zip(model.state.names, state.game.final_scores, strict=True)) == facts["scores"]
    assert (model.state.rack, tab.notices) == (facts["rack"], [])
    lines = gcg.write(state.sheet.record(state.game.racks)).splitlines()
    assert [line for line in lines if line.startswith(">")] == facts["turns"]
    if facts["kind"] == "match":
        assert model.level == facts["level"]
        return
    query = upgrade_address(dict(parse_qsl(case["address"][1:])))
    linked = ScrabbleBoard(query["cgp"])
    if "board_link" in query:
        linked.open_link(query["board_link"])
        assert (linked.state.lines, linked.position) == (model.state.lines, model.position)
        assert tab.keep(linked, linked=True).game_id == game.id


def test_a_game_that_was_stored_with_a_lists_own_tiles_opens_on_that_list():
    words = Lexicon.from_words(["кіт", "кити", "абвгдежзлмнопрсуф"], language="uk")
    turns = "#player1 Player_1\n#player2 Player_2\n>Player_1: ІКТ 8H КІт +4 4\n"
    state = {"rules": "list", "position": cgp("8H КІт", rest="0/4 0"), "turns": turns, "mine": 0}
    stored = json.dumps({"version": 1, "kind": "board", "state": state})
    upgraded({"wordtools.scrabble.game.a": stored}).keep(board := ScrabbleBoard(lexicon=words))
    assert board.turns.to_numpy().tolist() == [["you", "8H КІт", 4, 4]]


@pytest.mark.parametrize("name", ["match", "named board"])
def test_a_stored_game_that_is_cut_short_is_set_aside(name):
    ((key, text),) = OLD_GAMES[name]["localStorage"].items()
    tab = upgraded({key: text[:-40]})
    assert "cut short" in tab.notices[0] and not tab.store.all(BoardGame) + tab.store.all(MatchGame)
