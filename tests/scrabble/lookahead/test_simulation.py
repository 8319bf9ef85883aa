import random
from dataclasses import replace
from itertools import combinations, islice

import numpy as np
import pytest

from tests.scrabble.small_games import OFFICIAL, every_move, small_games, small_list
from wordtools import Lexicon
from wordtools.progress import unwatched
from wordtools.scrabble.board import moves
from wordtools.scrabble.board.game import Game
from wordtools.scrabble.board.position import Position, without
from wordtools.scrabble.equity.ranking import Ranking
from wordtools.scrabble.equity.values import equity
from wordtools.scrabble.lookahead.analysis import analyse
from wordtools.scrabble.lookahead.budget import Budget
from wordtools.scrabble.lookahead.chances import outlook, win_chance
from wordtools.scrabble.lookahead.race import Race
from wordtools.scrabble.lookahead.search_board import SearchBoard, decode
from wordtools.scrabble.lookahead.trials import Trials
from wordtools.scrabble.players.levels import choose
from wordtools.scrabble.rules.languages import board_rules
from wordtools.scrabble.rules.rule_sets import GAMES, RULES, SCRABBLE, in_order


def after_turns(rules, turns, seed):
    game = Game.dealt(rules, rng := random.Random(seed))
    for _ in range(turns):
        game = game.after(choose("expert", Lexicon.default(), rules, game.position), rng)
    return game


def trial(board, move, order):
    trials = Trials(board, Budget(1, board.seconds_of_work, unwatched))
    orders = board.alphabet.encode(order)[None]
    return trials.run(board.encode(move), orders, np.zeros((1, 2), np.intp), plies=2)[0]


def top_equity(game):
    return Ranking(Lexicon.default(), game.rules, game.position).equity.max()


@pytest.mark.parametrize("turns", [0, 9])
@pytest.mark.parametrize("name", OFFICIAL)
def test_a_roll_out_plays_what_the_ranking_puts_first(name, turns):
    game = after_turns(rules := board_rules(name, Lexicon.default()), turns, seed=turns)
    unseen, rng = [*game.position.unseen(rules).elements()], random.Random(0)
    board = SearchBoard(Lexicon.default(), game, "".join(unseen))
    ranking = Ranking(Lexicon.default(), rules, game.position)
    for _ in range(8):
        rng.shuffle(unseen)
        bag, theirs = "".join(unseen[:-7]), in_order(unseen[-7:])
        for move in [*map(ranking.move, ranking.rows("equity")[:2]), moves.exchange("")]:
            after = game.after(move).with_rack(1 - game.mover, theirs)
            result = trial(board, move, bag + theirs)
            reply = decode(result["turns"]["play"][0], after)
            if not reply.tiles or move.kind == moves.EXCHANGE:
                continue
            assert equity(reply, rules, after.position) == pytest.approx(
                top_equity(after), abs=0.11
            )
            mine = in_order(without(game.position.rack, move.used) + bag[: len(move.tiles)])
            last = after.after(reply).with_rack(game.mover, mine)
            gain = move.score - top_equity(after) + top_equity(last)
            in_bag = last.position.bag_size(rules)
            tempos = [outlook(rules, in_bag - played).gain for played in range(8)]
            assert min(abs(gain - tempo - result["spread"]) for tempo in tempos) < 0.2


@pytest.mark.parametrize(("name", "in_bag"), [("scrabble", 1), ("wwf", 1), ("crossplay", 2)])
def test_a_proven_pre_endgame_is_the_mean_of_its_endgames(name, in_bag):
    def is_wanted(game):
        most = max(len(move.tiles) for move in every_move(game))
        return len(game.bag) == in_bag <= most and "?" not in game.bag + "".join(game.racks)

    game = next(small_games(name, is_wanted))
    analysis = analyse(small_list(), game.rules, game.position, time_limit=600, count=3)
    assert analysis.phase == "pre-endgame"
    assert [each.proven for each in analysis.prospects] == [
        len(each.move.tiles) >= in_bag for each in analysis.prospects
    ]
    prospect = next(each for each in analysis.prospects if each.proven)
    unseen, endgames = game.bag + game.position.other_rack, {}
    draws = [in_order(bag) for bag in combinations(unseen, in_bag)]
    for bag in set(draws):
        dealt = replace(game, bag=bag).with_rack(1 - game.mover, without(unseen, bag))
        position = dealt.after(prospect.move).position
        endgames[bag] = analyse(small_list(), game.rules, position, count=1).prospects[0]
    chance, spread = np.mean([(endgames[b].win_chance, endgames[b].spread) for b in draws], axis=0)
    assert prospect.win_chance == pytest.approx(1 - chance)
    assert prospect.spread == pytest.approx(prospect.move.score - spread)


@pytest.mark.parametrize(("given_up", "ends"), [("", True), ("A", False)])
def test_in_spanish_a_fourth_pass_ends_a_roll_out_and_an_exchange_does_not(given_up, ends):
    position = Position(rack="AAAAAAA", scores=(200, 0), scoreless_turns=3, passes=3)
    game = Game.at(position, rules := RULES["spanish"])
    board = SearchBoard(small_list(), game, unseen := "".join(position.unseen(rules).elements()))
    move = moves.exchange(given_up)
    assert (trial(board, move, unseen)["proven"], game.after(move).is_over) == (ends, ends)


def look(position, seed=0, **options):
    options = {"time_limit": 0.05, "repeatable": True} | options
    return analyse(Lexicon.default(), SCRABBLE, position, seed=seed, **options)


def test_a_simulation_depends_on_its_seed_and_not_on_the_opponents_rack():
    position = after_turns(SCRABBLE, 6, seed=1).position
    analysis = look(position)
    assert analysis.phase == "simulation" and len(analysis.prospects) == 10
    assert analysis == look(replace(position, other_rack="")) != look(position, seed=1)
    chances = [each.win_chance for each in analysis.prospects]
    assert chances == sorted(chances, reverse=True) and chances[-1] > 0 and chances[0] < 1
    assert not any(each.proven for each in analysis.prospects)
    assert all(each.reply.score > 0 for each in analysis.prospects)


def test_the_chance_follows_the_score():
    position = after_turns(SCRABBLE, 10, seed=2).position
    chances = [
        look(replace(position, scores=(300 + lead, 300))).prospects[0].win_chance
        for lead in (-250, -30, 30, 250)
    ]
    assert chances == sorted(set(chances)) and chances[0] < 0.05 and chances[-1] > 0.95


def test_a_pass_and_an_exchange_can_be_set_beside_the_best_play():
    position = after_turns(SCRABBLE, 4, seed=3).position
    asked = [moves.exchange(""), moves.exchange(position.rack)]
    analysis = look(position, count=1, include=asked)
    assert len(analysis.prospects) == 3
    assert all(analysis.of(move).spread < analysis.prospects[0].spread for move in asked)


def test_a_partial_rack_is_drawn_up_to_seven():
    for game in islice(small_games("scrabble", lambda game: 0 < len(game.bag) < 5), 3):
        position = replace(game.position, rack=game.position.rack[:4], other_rack="")
        assert analyse(small_list(), game.rules, position, time_limit=0.02).prospects


def race_after(trials, advantage):
    """The second play is 5 points behind on equity, and `advantage` ahead in every trial."""
    race = Race(np.array([30.0, 25.0]), draws=1000, prior_trials=40, scale=50)
    spreads = np.random.default_rng(0).normal(0, 30, trials) + np.array([[0], [advantage]])
    race.results[:, :trials] = np.stack([0.5 + spreads / 200, spreads], axis=-1)
    race.counts[:] = trials
    return race.standings(exhaustive=False)


def test_trials_overrule_equity_only_once_there_are_enough():
    assert race_after(5, advantage=5).chance.argmax() == 0
    assert race_after(500, advantage=5).chance.argmax() == 1
    assert race_after(5, advantage=-5).behind[1] < race_after(500, advantage=-5).behind[1]


@pytest.mark.parametrize("name", GAMES)
def test_a_lead_counts_for_more_as_the_bag_empties(name):
    rules = RULES[name]
    assert 0.5 < win_chance(rules, 0, 86) < 0.6
    assert win_chance(rules, 60, 200) < win_chance(rules, 60, 40) < win_chance(rules, 60, 5) < 1
    assert win_chance(rules, -1e6, 0) == 0
