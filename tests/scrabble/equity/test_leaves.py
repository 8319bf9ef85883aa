import numpy as np
import pytest

from scripts import train_leaves
from wordtools import Lexicon
from wordtools.scrabble.board.position import Position
from wordtools.scrabble.equity import leaves
from wordtools.scrabble.equity.leaves import Leaves, leaves_of
from wordtools.scrabble.equity.ranking import Ranking
from wordtools.scrabble.movegen.graph import move_graph
from wordtools.scrabble.players.selfplay import play_game, top_equity, top_score
from wordtools.scrabble.rules.languages import board_rules
from wordtools.scrabble.rules.rule_sets import LEAVES, RULES, SCRABBLE, in_order


def value(leave, rules=SCRABBLE, table=None):
    rack = rules.alphabet.encode(in_order(rules.read(leave)))
    return (table or leaves_of(rules)).values(rack)[(1 << len(rack)) - 1]


def test_a_leave_is_the_sum_of_its_terms(tmp_path):
    path, rules = tmp_path / "leaves.tsv", RULES["spanish"]
    rows = ["tiles\tE\t1.00", "tiles\tEE\t-10.00", "tiles\tLL\t7.00", "tiles\tE[LL]?\t100.00"]
    rows.append("shape\tvvc?\t0.50")
    path.write_text("\n".join(["# a table", *rows]))
    weights = leaves.read_table(path, rules)
    table = Leaves.weighing(weights, rules)
    assert value("EE[LL]?", rules, table) == 2 * 1 - 10 + 2 * 100 + 0.5
    assert (value("EEE", rules, table), value("L[L]", rules, table)) == (3 * 1 - 3 * 10, 7)
    assert [leaves.table_row(t, weights[t], rules) for t in np.flatnonzero(weights)] == rows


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


def test_the_tables_are_small_and_each_is_of_a_rule_set():
    assert all(path.stat().st_size < 120_000 and path.stem in RULES for path in LEAVES.iterdir())


def test_a_third_blank_has_worth_where_the_set_has_three():
    assert value("???") == value("??")
    assert value("???", RULES["crossplay"]) > value("??", RULES["crossplay"]) + 3


def test_with_no_table_a_leave_is_valued_by_the_words_of_the_list():
    english = list(Lexicon.default().words)[:30_000]
    swapped = [word.translate(str.maketrans("sv", "vs")) for word in english]
    usual, odd = (board_rules("italian", Lexicon.from_words(w, "und")) for w in (english, swapped))
    assert value("?", usual) > value("S", usual) > value("S", odd)
    assert value("V", odd) > value("V", usual)
    assert value("AERT", usual) > value("AAAO", usual)


@pytest.mark.parametrize("words", [[], ["a"], ["кот", "ток"]])
def test_a_list_of_almost_no_words_gives_modest_values(words):
    rules = board_rules("polish", Lexicon.from_words(words, "und"))
    assert -40 < value("AĄŹ", rules) < value("?", rules) < 40


def test_equity_outscores_the_top_score_and_games_repeat():
    graph, careful = move_graph(Lexicon.default(), SCRABBLE), top_equity(leaves_of(SCRABBLE))
    games = [play_game(graph, SCRABBLE, [top_score, careful], seed) for seed in range(300)]
    greedy_mean, careful_mean = np.mean(games, axis=0)
    assert careful_mean > greedy_mean > 350
    assert games[0] == play_game(graph, SCRABBLE, [top_score, careful], 0)


def test_self_play_opens_as_the_board_advises():
    graph, careful = move_graph(Lexicon.default(), SCRABBLE), top_equity(leaves_of(SCRABBLE))
    turns = []
    for seed in range(10):
        play_game(graph, SCRABBLE, [lambda t: turns.append(t) or careful(t), top_score], seed)
        turn, choice = turns[0], careful(turns[0])
        turns.clear()
        position = Position(rack=SCRABBLE.alphabet.decode(turn.rack))
        score = 0 if choice.placement is None else choice.placement["score"]
        kept = leaves_of(SCRABBLE).values(turn.rack)[choice.kept]
        best = Ranking(Lexicon.default(), SCRABBLE, position).equity.max()
        assert score + kept == pytest.approx(best)


def test_training_recovers_a_planted_value():
    rng, encode, table = np.random.default_rng(0), SCRABBLE.alphabet.encode, leaves_of(SCRABBLE)
    racks = np.sort(rng.choice(encode("AEST"), (2000, 7)), axis=1)
    worth = 10.0 * (racks == encode("S")).sum(axis=1)
    terms = train_leaves.terms_of(racks, table.shape_of)
    weights = train_leaves.fit(terms, worth, 0 * table.weights, ridges=(1, 1, 100))
    assert np.abs(table._replace(weights=weights).sums(racks)[:, -1] - worth).mean() < 0.1
