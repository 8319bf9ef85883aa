import json
from dataclasses import replace
from itertools import islice

import pytest

from tests.reference import reference
from tests.scrabble.small_games import (
    OFFICIAL,
    every_move,
    lead,
    minimax_spreads,
    small_games,
    small_list,
)
from wordtools.scrabble.board import moves
from wordtools.scrabble.lookahead.analysis import analyse
from wordtools.scrabble.records import cgp
from wordtools.scrabble.rules.rule_sets import SCRABBLE

NO_LIMIT = 600


def is_small_endgame(game):
    most = 14 if game.rules.ending.last_turns else 6
    return not game.bag and sum(game.rack_sizes) <= most and len(every_move(game)) > 2


def solve(game, **options):
    return analyse(small_list(), game.rules, game.position, time_limit=NO_LIMIT, **options)


@pytest.mark.parametrize("name", OFFICIAL)
def test_every_plays_spread_agrees_with_a_plain_minimax(name):
    games = list(islice(small_games(name, is_small_endgame), 5))
    assert len(games) == 5
    for game in games:
        expected, found = minimax_spreads(game), solve(game, count=1000).prospects
        assert {each.move.text: each.spread for each in found} == expected
        assert all(each.proven for each in found)
        leaders = [each.spread for each in solve(game, count=2).prospects]
        assert leaders == sorted(expected.values(), reverse=True)[:2]


@pytest.mark.parametrize("name", OFFICIAL)
def test_a_pass_that_ends_the_game_is_known_to(name):
    for game in islice(small_games(name, is_small_endgame), 2):
        ending = game.rules.ending
        last = replace(game.position, scoreless_turns=(ending.passes or ending.scoreless_turns) - 1)
        game = replace(game, position=last)
        found = solve(game, count=1000).prospects
        assert {each.move.text: each.spread for each in found} == minimax_spreads(game)


def test_crossplays_very_last_turn_is_the_highest_score():
    game = next(small_games("crossplay", is_small_endgame))
    game = replace(game, position=game.position.with_setting("lt", "1"))
    best = solve(game).prospects[0]
    assert best.spread == best.move.score == max(move.score for move in every_move(game))
    assert best.reply is None


@pytest.mark.parametrize("name", OFFICIAL)
def test_the_line_is_legal_and_ends_at_the_spread_and_the_result(name):
    for start in islice(small_games(name, lambda game: not game.bag), 3):
        for prospect in solve(start, count=3).prospects:
            game = start
            for move in prospect.line:
                assert move.text in [legal.text for legal in every_move(game)]
                game = game.after(move)
            while not game.is_over:  # two passes stand for the rest
                assert not prospect.line[-1].tiles
                game = game.after(moves.exchange(""))
            final = lead(game, start.mover)
            assert final - lead(start, start.mover) == prospect.spread
            assert prospect.win_chance == (final > 0) + (final == 0) / 2


def test_the_opponents_rack_is_the_unseen_tiles():
    game = next(small_games("scrabble", is_small_endgame))
    assert solve(game.with_rack(1 - game.mover, "")) == solve(game)


def test_a_poor_play_and_a_phony_get_rows_if_they_are_asked_for():
    def has_phony(game):
        return is_small_endgame(game) and "Q" in game.position.rack

    game = next(small_games("scrabble", has_phony))
    spreads, board = minimax_spreads(game), game.position.board
    worst = min(every_move(game), key=lambda move: spreads[move.text])
    after_word = board.run_through(next(board.runs())[0], down=False)[-1].step(down=False)
    phony = moves.place({after_word: "Q"}, board, game.rules)
    analysis = solve(game, count=1, include=[worst, phony])
    assert analysis.of(worst).spread == spreads[worst.text]
    replies = minimax_spreads(game.after(phony))
    assert analysis.of(phony).spread == phony.score - max(replies.values())
    assert analysis.of(worst).proven and analysis.of(phony).proven


def test_known_values_are_proven(enable):
    known = map(json.loads, reference("scrabble/endgames.jsonl").read_text().splitlines())
    for each in known:
        if each["magpie_seconds"]:
            position = cgp.read(each["cgp"], SCRABBLE)
            (best,) = analyse(enable, SCRABBLE, position, time_limit=NO_LIMIT, count=1).prospects
            assert (best.spread, best.proven) == (each["spread"], True), each["cgp"]
