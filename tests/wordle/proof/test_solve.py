import json
import math
import pickle
from unittest import mock

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.reference import reference
from tests.wordle import oracle
from tests.wordle.oracle import words_of
from wordtools import Lexicon, WordleAssistant
from wordtools.progress import unwatched
from wordtools.wordle.proof import prover as proof
from wordtools.wordle.proof.verdict import Proof, prove_best, prove_each
from wordtools.wordle.search import problem as board

IGHT = ["eight", "fight", "light", "might", "night", "right", "sight", "tight", "wight"]


def assistant(**inputs):
    """Without its advice, which `solve` does not need."""
    with mock.patch("wordtools.wordle.models.assistant.advise", return_value=()):
        return WordleAssistant(**inputs)


def replayed_total(model, strategy):
    total = losses = 0
    for answer in model.candidates["word"]:
        history = list(model.history)
        for guess in strategy.play(answer):
            assert not model.hard_mode or oracle.legal(guess, history)
            history.append((guess, oracle.colour(guess, answer)))
            total += 1
        assert history[-1][0] == answer
        losses += len(history) > 6
    assert losses == strategy.losses
    assert not (losses and strategy.proven)
    return total


@settings(max_examples=375)
@given(
    answers=st.sets(
        st.one_of(words_of(4), words_of(1, "abcdefg").map("{}aab".format)), min_size=3, max_size=12
    ),
    probes=st.sets(words_of(4, "abcdefgz"), max_size=6),
    played=st.lists(st.sampled_from(["zzzz", "zzzz", "zzza"]), max_size=5).map(sorted),
    hard=st.booleans(),
    first=st.none() | words_of(4),
    time_limit=st.sampled_from([None, 60, 0]),
)
def test_solve_equals_brute_force(answers, probes, played, hard, first, time_limit):
    history = [(guess, oracle.colour(guess, min(answers))) for guess in reversed(played)]
    left = [a for a in answers if all(oracle.colour(g, a) == shown for g, shown in history)]
    guesses = [g for g in answers | probes if not hard or oracle.legal(g, history)]
    if first and hard and not oracle.legal(first, history):
        first = None
    model = assistant(
        lexicon=Lexicon.from_words(probes | answers),
        answers=Lexicon.from_words(answers),
        length=4,
        history=history,
        hard_mode=hard,
    )
    expected = oracle.least_total(left, guesses, 6 - len(history), hard, first)
    strategy = model.solve(first, time_limit)
    assert model.error == ""
    if time_limit == 0 and strategy and not strategy.proven:
        assert strategy.total_guesses == replayed_total(model, strategy)
        assert strategy.losses or strategy.total_guesses >= expected
    elif expected == math.inf:
        assert strategy is None
    else:
        assert (strategy.total_guesses, strategy.proven) == (expected, True)
        assert replayed_total(model, strategy) == expected


@pytest.mark.parametrize(("hard", "total"), [(False, 7920), (True, 8122)])
def test_salet(lists, hard, total):
    model = assistant(**lists, hard_mode=hard)
    strategy = model.solve("SALET")
    assert (strategy.total_guesses, strategy.proven, strategy.first_guess) == (total, True, "salet")
    assert replayed_total(model, strategy) == total


def test_the_later_lists():
    model = assistant(
        lexicon=Lexicon.load(reference("wordle/guesses-14855.txt")),
        answers=Lexicon.load(reference("wordle/answers-2309.txt")),
    )
    strategy = model.solve("tarse")
    assert strategy.total_guesses == replayed_total(model, strategy) == 7883
    model.hard_mode = True
    assert (model.solve("slate"), model.error) == (None, "")


def test_published_positions(lists):
    positions = list(map(json.loads, reference("wordle/positions.jsonl").read_text().splitlines()))
    assert len(positions) == 31
    for position in positions:
        model = assistant(**lists, history=position["history"])
        strategy = model.solve()
        assert len(model.candidates) == position["candidates"]
        assert strategy.proven
        assert (
            strategy.total_guesses == replayed_total(model, strategy) == position["optimal_total"]
        )


def test_a_time_limit_gives_the_best_so_far(lists):
    model = assistant(**lists)
    strategy = model.solve(time_limit=0)
    assert (strategy.proven, strategy.losses) == (False, 0)
    assert 7920 <= strategy.total_guesses == replayed_total(model, strategy) < 8100


@pytest.mark.parametrize("table_bytes", [board.MAX_TABLE_BYTES, 0])
def test_running_out_of_time_is_not_taken_for_having_no_strategy(table_bytes, monkeypatch):
    monkeypatch.setattr(proof, "MOST_UNTIMED", 0)
    monkeypatch.setattr(board, "MAX_TABLE_BYTES", table_bytes)
    model = assistant(lexicon=Lexicon.from_words(IGHT))
    strategy = model.solve(time_limit=0)
    assert (strategy.proven, strategy.losses) == (False, 3)  # nine words, one at a time
    assert strategy.total_guesses == replayed_total(model, strategy) == 45
    monkeypatch.setattr("wordtools.wordle.proof.verdict.SECONDS", 0)
    assert prove_best(model._found.positions[0], Proof({}), unwatched).remark.startswith("Time ran")


def test_a_time_limit_gives_a_strategy_for_the_dictionarys_words_too():
    model = assistant(history=[("crane", "BBBBB")], hard_mode=True)
    strategy = model.solve(time_limit=0)
    assert not strategy.proven
    assert strategy.total_guesses == replayed_total(model, strategy)


@pytest.mark.parametrize("hard", [False, True])
def test_with_no_time_a_large_list_gets_a_whole_strategy_and_no_search(hard, monkeypatch):
    monkeypatch.setattr(board, "search", None)
    model = assistant(length=8, pattern="s", hard_mode=hard)
    strategy = model.solve(time_limit=0)
    assert len(model.candidates) > proof.MOST_UNTIMED
    assert not strategy.proven
    assert strategy.total_guesses == replayed_total(model, strategy)


def test_a_table_past_the_limit_is_never_built(lists, monkeypatch):
    monkeypatch.setattr(board, "MAX_TABLE_BYTES", 1_000_000)
    model = assistant(**lists, history=[("roate", "BBBBB")])
    with pytest.raises(ValueError, match="195 candidates are too many"):
        model.solve()
    strategy = model.solve(time_limit=60)
    assert (strategy.proven, strategy.losses) == (False, 0)
    assert 541 <= strategy.total_guesses == replayed_total(model, strategy)


def test_progress_can_stop_an_endless_search(lists):
    shares = []

    def progress(share, stage):
        shares.append(share)
        if len(shares) == 3:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        proof.solve(assistant(**lists)._found.positions[0], progress=progress)
    assert all(0 <= share < 1 for share in shares)


def test_without_an_answer_list_the_candidates_count_alike():
    words = [*IGHT, "flews", "morns"]
    model = assistant(lexicon=Lexicon.from_words(words), history=[("night", "BGGGG")])
    assert model.candidates["probability"].nunique() > 1
    left = model.candidates["word"]
    assert model.solve().total_guesses == oracle.least_total(left, words, 5, hard=False)


def test_the_ends_of_a_game():
    lexicon = Lexicon.from_words(IGHT)
    won = assistant(lexicon=lexicon, history=[("night", "GGGGG")]).solve()
    assert (won.total_guesses, won.play(" Night")) == (0, [])
    with pytest.raises(ValueError, match="LIGHT is not one of the candidates"):
        won.play("light")
    assert assistant(lexicon=lexicon, history=[("night", "BGGGG")] * 6).solve() is None


def test_a_mistyped_first_guess_is_named_and_then_forgotten():
    model = assistant(history=[("alley", "BYYBB")], hard_mode=True)
    assert model.solve("slows") is None
    assert model.error == "In hard mode SLOWS must use L twice."
    assert model.solve("ab") is None
    assert "2 letters" in model.error
    model.solve("skill")
    assert model.error == ""


def test_a_worker_gets_a_copy_of_the_position(lists):
    position = assistant(**lists, history=[("night", "BGGGG")])._found.positions[0]
    position = pickle.loads(pickle.dumps(position))
    each = prove_each(position, ["ferms", "qajaq"], unwatched)
    assert each.totals == {"ferms": 19, "qajaq": 27}
    assert prove_best(position, each, unwatched)[1:3] == ("ferms", True)
