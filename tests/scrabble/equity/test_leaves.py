import numpy as np
import pytest

from scripts import train_leaves
from wordtools import Lexicon, ScrabbleBoard
from wordtools.scrabble.board.grid import Board
from wordtools.scrabble.board.position import Position
from wordtools.scrabble.equity import leaves
from wordtools.scrabble.movegen.graph import MoveGraph
from wordtools.scrabble.players.selfplay import play_game, top_equity, top_score
from wordtools.scrabble.records import cgp
from wordtools.scrabble.rules.codes import decode, encode
from wordtools.scrabble.rules.rule_sets import SCRABBLE, in_order


def value(leave, weights=None):
    weights = leaves.learned_weights() if weights is None else weights
    return leaves.leave_values(weights, encode(in_order(leave)))[(1 << len(leave)) - 1]


def test_a_leave_is_the_sum_of_its_terms(tmp_path):
    table = tmp_path / "leaves.tsv"
    rows = ["tiles\tE\t1.00", "tiles\tEE\t-10.00", "tiles\tER?\t100.00", "shape\tvvc?\t0.50"]
    table.write_text("\n".join(["# a table", *rows]))
    weights = leaves.read_table(table)
    assert value("EER?", weights) == 2 * 1 - 10 + 2 * 100 + 0.5
    assert value("EEE", weights) == 3 * 1 - 3 * 10
    assert [leaves.table_row(term, weights[term]) for term in np.flatnonzero(weights)] == rows


@pytest.mark.parametrize(
    ("better", "worse"),
    [
        ("?", "S"),
        ("S", "E"),
        ("", "Q"),
        ("QU", "Q"),
        ("I", "II"),
        ("ING", "IG"),
        ("AEINST", "AEIOU"),
        ("ERS", "RST"),
    ],
)
def test_the_table_knows_what_players_know(better, worse):
    assert value(better) > value(worse)


def test_the_table_is_small():
    assert leaves.TABLE.stat().st_size < 100_000


def test_equity_outscores_the_top_score_and_games_repeat():
    graph, careful = Lexicon.default().index(MoveGraph), top_equity(leaves.learned_weights())
    games = [play_game(graph, SCRABBLE, [top_score, careful], seed) for seed in range(300)]
    greedy_mean, careful_mean = np.mean(games, axis=0)
    assert careful_mean > greedy_mean > 350
    assert games[0] == play_game(graph, SCRABBLE, [top_score, careful], 0)


def test_self_play_opens_as_the_board_advises():
    graph, careful = Lexicon.default().index(MoveGraph), top_equity(leaves.learned_weights())
    turns = []
    for seed in range(10):
        play_game(graph, SCRABBLE, [lambda t: turns.append(t) or careful(t), top_score], seed)
        turn, choice = turns[0], careful(turns[0])
        turns.clear()
        board = ScrabbleBoard(position=cgp.write(Position(Board(), decode(turn.rack))))
        score = 0 if choice.placement is None else choice.placement["score"]
        kept = leaves.leave_values(leaves.learned_weights(), turn.rack)[choice.kept]
        assert score + kept == pytest.approx(board.plays["equity"][0])


def test_training_recovers_a_planted_value():
    rng = np.random.default_rng(0)
    racks = np.sort(rng.choice(encode("AEST"), (2000, 7)), axis=1)
    worth = 10.0 * (racks == encode("S")).sum(axis=1)
    weights = train_leaves.fit(racks, worth, ridge=100)
    fitted = leaves.subset_values(weights, racks)[:, -1]
    assert np.abs(fitted - worth).mean() < 0.1
