import random
import re
from collections import Counter
from dataclasses import replace
from functools import cache

import numpy as np
import pytest

from tests.scrabble.positions import cgp as position_with
from tests.scrabble.small_games import minimax_spreads, small_games, small_list
from wordtools import Lexicon
from wordtools.scrabble.board import moves, typed_play
from wordtools.scrabble.board.game import Game
from wordtools.scrabble.board.slurs import has_slur
from wordtools.scrabble.coach import verdict as kinds
from wordtools.scrabble.coach.judgement import judge
from wordtools.scrabble.coach.reasons import Pair
from wordtools.scrabble.coach.verdict import names
from wordtools.scrabble.equity.ranking import Ranking
from wordtools.scrabble.lookahead.analysis import analyse
from wordtools.scrabble.players.levels import choose
from wordtools.scrabble.records import cgp
from wordtools.scrabble.rules.rule_sets import SCRABBLE


@cache
def positions():
    game, found = Game.dealt(SCRABBLE, rng := random.Random(1)), []
    while not game.is_over:
        found.append(replace(game.position, other_rack=""))
        game = game.after(choose("expert", Lexicon.default(), SCRABBLE, game.position), rng)
    return found


def every_move(position):
    ranking = Ranking(Lexicon.default(), SCRABBLE, position)
    return ranking, ranking.rows("equity")


def can_be_played(move, position):
    """By the move generator, which the coach does not ask."""
    ranking, rows = every_move(replace(position, rack=move.used))
    return move.text in set(ranking.table(rows, "equity")["play"])


def test_the_parts_add_up_and_each_square_named_is_opened_or_blocked():
    seen = set()
    for position in positions()[1::4]:
        judged = judge(Lexicon.default(), SCRABBLE, position, count=3)
        for verdict in judged.verdicts:
            best, other = judged.analysis.prospects[0], judged.analysis.of(verdict.other)
            parts = {reason.kind: reason.points for reason in verdict.reasons}
            assert parts[kinds.POINTS] == best.move.score - other.move.score
            spread = sum(parts.values()) - parts.get(kinds.RISK, 0)
            assert spread == pytest.approx(best.spread - other.spread, abs=0.51)
            if shown := re.search(r"(\d+) points? better", verdict.headline):
                assert int(shown[1]) == sum(parts.values())
            untold = abs(verdict.points - sum(reason.points for reason in verdict.told))
            assert untold <= kinds.NEAR or f" with about {untold} points, " in verdict.why
            for reason in verdict.reasons:
                text = re.sub(r"(from|blank on) \w+( and [A-O]\d+)?", "", reason.text)
                spot = reason.spot
                assert re.findall(r"\b[A-O]\d+\b", text) == ([str(spot.square)] if spot else [])
                if spot:
                    after = replace(position, board=position.board.with_tiles(spot.move.tiles))
                    is_possible = [can_be_played(spot.example, p) for p in (position, after)]
                    assert is_possible == [spot.kind == kinds.BLOCKS, spot.kind == kinds.OPENS]
                    assert spot.square in spot.example.tiles
                    seen.add((reason.kind, spot.kind))
    assert {kind for _, kind in seen} == {kinds.OPENS, kinds.BLOCKS}


@pytest.mark.parametrize("turn", [5, -4, -2])
def test_the_best_play_is_the_same_whatever_else_is_asked(turn):
    position = positions()[turn]
    ranking, rows = every_move(position)
    poor = ranking.move(rows[len(rows) // 2])
    alone = judge(Lexicon.default(), SCRABBLE, position)
    judged = judge(Lexicon.default(), SCRABBLE, position, include=[poor], count=4)
    assert judged.best == alone.best and judged.verdict_on(poor).lost
    assert judged == judge(Lexicon.default(), SCRABBLE, position, include=[poor], count=4)


def test_an_endgames_parts_add_up_to_what_a_plain_minimax_finds():
    game = next(small_games("wwf", lambda game: not game.bag and 4 < len("".join(game.racks)) < 8))
    spreads = minimax_spreads(game)
    judged = judge(small_list(), game.rules, game.position, count=4, seconds=60)
    for verdict in judged.verdicts:
        assert verdict.judged_by == kinds.PROOF
        assert verdict.lost == max(spreads.values()) - spreads[verdict.other.text]
    assert any(verdict.lost for verdict in judged.verdicts)


def test_a_play_and_its_mirror_image_are_equally_good_and_told_apart():
    position = cgp.read(position_with(rack="ADEGORZ"), SCRABBLE)
    mirrors = [typed_play.read(f"{at} GAZED", position, SCRABBLE) for at in ("8D", "H4")]
    judged = judge(Lexicon.default(), SCRABBLE, position, include=mirrors)
    assert len({judged.verdict_on(move).lost > 0 for move in mirrors}) == 1
    assert names(*mirrors) == ("GAZED across from D8", "GAZED down from H4")
    blanks = [typed_play.read(f"8H {word}", position, SCRABBLE) for word in ("aDD", "ADd")]
    assert names(*blanks) == ("ADD with a blank on H8", "ADD with a blank on J8")
    assert names(moves.exchange("Z"), moves.exchange("")) == ("swapping Z", "passing")


def test_the_heat_is_where_the_replies_fall():
    position = positions()[6]
    judged = judge(Lexicon.default(), SCRABBLE, position, count=2)
    heat = np.frombuffer(judged.heat[judged.best.text], np.uint8).reshape(15, 15)
    taken = position.board.with_tiles(judged.best.tiles).squares()
    assert not any(heat[square] for square in taken) and 200 < heat.sum() < 700
    assert all(heat[square] for square in judged.analysis.prospects[0].reply.tiles)


@pytest.mark.parametrize(("plays", "rack"), [(["8H QUAD"], "ASQUW"), (["8H ABY", "H7 W"], "OGPS?")])
def test_the_ranking_knows_each_play_that_makes_a_slur(plays, rack):
    plays = [*plays, "3A SQUA", "A12 WO"]
    ranking, rows = every_move(cgp.read(position_with(*plays, rack=rack), SCRABBLE))
    made = [ranking.move(row) for row in range(len(rows))]
    slurs = [has_slur(move, Lexicon.default()) for move in made]
    assert ranking.slurs().tolist() == slurs
    as_main_word = {
        has_slur(replace(m, words=m.words[:1]), Lexicon.default())
        for m in made
        if has_slur(m, Lexicon.default())
    }
    assert as_main_word == {True, False}


@pytest.mark.parametrize("is_endgame", [False, True])
def test_a_slur_is_never_the_best_play_unless_asked_for(is_endgame):
    position = cgp.read(position_with("8H SQUAT", "H8 SQUA", rack="W"), SCRABBLE)
    counts = position.seen() + Counter("V")
    rules = replace(SCRABBLE, counts=counts) if is_endgame else SCRABBLE
    lexicon = Lexicon.from_words(["squat", "squaw", "squad"])
    judged = judge(lexicon, rules, position, count=5)
    assert not any(has_slur(each.move, lexicon) for each in judged.analysis.prospects)
    assert judged.analysis.hides_better
    assert analyse(lexicon, rules, position, time_limit=0.01).prospects[0].move.text == "H8 SQUAW"


def test_a_play_that_wins_less_often_is_not_said_to_have_the_extra_chance():
    game = Game.dealt(SCRABBLE, random.Random(1))
    ranking = Ranking(Lexicon.default(), SCRABBLE, game.position)
    pair = Pair(Lexicon.default(), game, *map(ranking.move, ranking.rows("equity")[:2]))
    both = [
        np.array([(10, chance), (spread, chance)], [("spread", float), ("chance", float)])
        for spread, chance in ((12, 0.72), (40, 0.82))
    ]
    assert "lead is marked down" in pair._risk(3, 0, both).text
    assert "as good as scoring" in pair._risk(-3, 0, both).text
