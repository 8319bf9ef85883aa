"""Looking ahead from any position. Importing this loads numba."""

import time
from collections.abc import Sequence
from contextlib import suppress

from wordtools.errors import Mistake
from wordtools.lexicon import Lexicon
from wordtools.progress import Progress, unwatched
from wordtools.scrabble.board.game import Game
from wordtools.scrabble.board.moves import EXCHANGE, Move, check_rack
from wordtools.scrabble.board.position import Position
from wordtools.scrabble.lookahead.budget import Budget, TimeUp
from wordtools.scrabble.lookahead.endgame import Endgame
from wordtools.scrabble.lookahead.prospects import ENDGAME, PRE_ENDGAME, SIMULATION, Analysis
from wordtools.scrabble.lookahead.search_board import SearchBoard
from wordtools.scrabble.lookahead.simulation import FEW_IN_BAG, PreEndgame, Simulation
from wordtools.scrabble.rules.rule_sets import RACK_SIZE, Rules


def analyse(
    lexicon: Lexicon,
    rules: Rules,
    position: Position,
    *,
    time_limit: float = 5,
    seed: int = 0,
    count: int = 10,
    include: Sequence[Move] = (),
    repeatable: bool = False,
    hide_slurs: bool = False,
    progress: Progress = unwatched,
) -> Analysis:
    """The best `count` plays, and those in `include`, as far as they are known in time.

    If `repeatable`, the limit is on work that takes about so many seconds, so that the answer
    does not depend on the machine or its load. Raises `Mistake` if there is no turn to analyse.
    """
    board = search_board(lexicon, rules, position, include)
    budget = Budget(time_limit, board.seconds_of_work if repeatable else time.monotonic, progress)
    search = search_for(board, budget, count, include, seed, hide_slurs)
    run(search, budget)
    return search.analysis()


def search_board(
    lexicon: Lexicon, rules: Rules, position: Position, moves: Sequence[Move]
) -> SearchBoard:
    """Raises `Mistake` if there is no turn to analyse, or if one of the moves cannot be made."""
    game = Game.at(position, rules)
    board = SearchBoard(lexicon, game, _unseen(game))
    for move in moves:
        _check(move, game)
    return board


def search_for(
    board: SearchBoard,
    budget: Budget,
    count: int,
    include: Sequence[Move],
    seed: int,
    hide_slurs: bool,
) -> Endgame | Simulation:
    if (phase := phase_of(board.game.rules, board.game.position)) == ENDGAME:
        return Endgame(board, budget, count, include, hide_slurs)
    kind = PreEndgame if phase == PRE_ENDGAME else Simulation
    return kind(board, budget, count, include, seed, hide_slurs)


def run(search: Endgame | Simulation, budget: Budget) -> None:
    """Until the search ends, or the time does."""
    try:
        with suppress(TimeUp):
            search.run()
    finally:
        budget.draft = None  # it refers to the search, whose arrays would wait for the collector


def phase_of(rules: Rules, position: Position) -> str:
    if not position.bag_size(rules):
        return ENDGAME
    # Not the bag's size: what is missing from a partial rack has to be drawn too.
    to_draw = position.unseen(rules).total() - RACK_SIZE
    return PRE_ENDGAME if to_draw <= FEW_IN_BAG else SIMULATION


def _unseen(game: Game) -> str:
    """The tiles that the mover cannot see. With the bag empty, they are the opponent's rack."""
    rules, position = game.rules, game.position
    if rules.counts_unknown:
        raise Mistake(f"Looking ahead needs the number of each tile, unknown for {rules.title}.")
    if position.is_stalled(rules):
        raise Mistake("The game is over: too many turns in a row were scoreless.")
    if not position.rack:
        raise Mistake("Type the rack to look ahead.")
    if position.bag_size(rules):
        return "".join(position.unseen(rules).elements())
    if rules.ending.last_turns and not position.last_turns_left(rules):
        raise Mistake("The game is over: both players have had their last turn.")
    if missing := game.rack_sizes[0] - len(position.rack):
        raise Mistake(f"The bag is empty, so the rack or the board lacks {missing} of its tiles.")
    theirs = game.whole_rack(1)
    if theirs is None:
        raise Mistake("The tiles do not add up to a set, so the opponent's rack is not known.")
    if not theirs and not rules.ending.last_turns:
        raise Mistake("The game is over: the opponent has played out.")
    return theirs


def _check(move: Move, game: Game) -> None:
    check_rack(move, game.position.rack)
    bag_size = game.position.bag_size(game.rules)
    if move.kind == EXCHANGE and len(move.used) > game.position.most_exchanged(game.rules):
        raise Mistake(f"{move.text} cannot be exchanged with {bag_size} tiles in the bag.")
