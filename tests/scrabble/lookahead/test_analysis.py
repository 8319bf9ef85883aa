import gc
import random
from dataclasses import replace
from functools import cache

import pytest

from tests.scrabble.small_games import small_games, small_list
from wordtools import Lexicon
from wordtools.errors import Mistake
from wordtools.progress import Stopped
from wordtools.scrabble.board import moves
from wordtools.scrabble.board.game import Game
from wordtools.scrabble.board.position import Position
from wordtools.scrabble.lookahead import budget
from wordtools.scrabble.lookahead.analysis import analyse, phase_of
from wordtools.scrabble.lookahead.search_board import SearchBoard
from wordtools.scrabble.players.levels import choose
from wordtools.scrabble.rules.rule_sets import RULES, SCRABBLE

PHASES = ["simulation", "pre-endgame", "endgame"]


@cache
def first_positions():
    game, positions = Game.dealt(SCRABBLE, rng := random.Random(1)), {}
    while not game.is_over:
        positions.setdefault(phase_of(SCRABBLE, game.position), game.position)
        game = game.after(choose("expert", Lexicon.default(), SCRABBLE, game.position), rng)
    return positions


@pytest.mark.parametrize("phase", PHASES)
def test_with_no_time_there_is_still_an_answer_and_the_best_is_not_proven(phase):
    analysis = analyse(Lexicon.default(), SCRABBLE, first_positions()[phase], time_limit=0)
    assert analysis.phase == phase and len(analysis.prospects) == 10
    assert not analysis.prospects[0].proven and 0 < analysis.prospects[0].win_chance < 1


@pytest.mark.parametrize("phase", PHASES)
def test_progress_gets_drafts_and_can_stop_the_work(phase, monkeypatch):
    monkeypatch.setattr(budget, "SECONDS_BETWEEN_DRAFTS", 0)
    drafts = []

    def progress(share, stage, draft=None):
        assert 0 <= share <= 1 and stage
        drafts.extend([draft] if draft else [])
        if len(drafts) == 3:
            raise Stopped

    with pytest.raises(Stopped):
        position = first_positions()[phase]
        analyse(Lexicon.default(), SCRABBLE, position, time_limit=600, progress=progress)
    assert [len(draft.prospects) for draft in drafts] == [10] * 3


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"rack": ""}, "Type the rack"),
        ({"scoreless_turns": 6}, "game is over"),
        ({"rack": "ZZ", "other_rack": ""}, "lacks"),
    ],
)
def test_a_position_with_no_turn_to_analyse_is_refused(change, message):
    position = replace(first_positions()["endgame"], **change)
    with pytest.raises(Mistake, match=message):
        analyse(Lexicon.default(), SCRABBLE, position)


@pytest.mark.parametrize("phase", PHASES)
def test_an_analysis_frees_its_memory_with_no_garbage_collection(phase):
    position = first_positions()[phase]
    gc.collect()
    gc.disable()
    try:
        analyse(Lexicon.default(), SCRABBLE, position, time_limit=0)
        assert not any(type(each) is SearchBoard for each in gc.get_objects())
    finally:
        gc.enable()


def test_a_game_whose_tile_counts_are_unknown_is_refused():
    with pytest.raises(Mistake, match="number of each tile"):
        analyse(small_list(), RULES["wwf-fast"], Position(rack="CAT"))


def test_crossplay_after_its_last_turns_is_refused():
    game = next(small_games("crossplay", lambda game: not game.bag))
    with pytest.raises(Mistake, match="last turn"):
        analyse(small_list(), game.rules, game.position.with_setting("lt", "0"))


def test_an_exchange_that_the_bag_does_not_allow_is_refused():
    position = first_positions()["pre-endgame"]
    with pytest.raises(Mistake, match="cannot be exchanged"):
        analyse(Lexicon.default(), SCRABBLE, position, include=[moves.exchange(position.rack[0])])
