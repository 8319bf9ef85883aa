"""How each level picks its move. None of them plays an offensive word."""

import random
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from wordtools.lexicon import Lexicon
from wordtools.progress import Progress, unwatched
from wordtools.scrabble.board import moves
from wordtools.scrabble.board.moves import Move
from wordtools.scrabble.board.position import Position
from wordtools.scrabble.equity.ranking import Ranking
from wordtools.scrabble.equity.values import equity
from wordtools.scrabble.lookahead.analysis import analyse, phase_of
from wordtools.scrabble.lookahead.chances import outlook, win_chance
from wordtools.scrabble.lookahead.prospects import ENDGAME, PRE_ENDGAME, SIMULATION
from wordtools.scrabble.movegen.graph import move_graph
from wordtools.scrabble.movegen.placements import new_tiles, placements, whole_words
from wordtools.scrabble.rules.rule_sets import MIN_WORD_LENGTH, RACK_SIZE, Rules, in_order

Flags = NDArray[np.bool_]

# The master's seconds for a move in a level game near its end, at a `thought` of 1.
SECONDS = {SIMULATION: 0.07, PRE_ENDGAME: 0.55, ENDGAME: 0.15}
THOUGHT = 3.0
LEAST_SHARE = 0.05  # of those seconds, when the game is as good as over
SHORTEST_SIMULATION = 0.035  # in less time there are too few trials to overrule equity
# A list in which fewer words than this are known to be common says nothing of commonness.
RANKED_SHARE = 0.005


class Amateur(NamedTuple):
    """A player who knows only some of the words, and plays for score alone."""

    level: int
    """The rarest words known, as one of the lexicon's levels."""
    length: int
    """The longest words known, in a list that does not say which are common."""
    knows_two_letter_words: bool
    choices: int
    """The play is any of the best so many."""

    def vocabulary(self, lexicon: Lexicon) -> Flags:
        lengths, known = lexicon.letters.lengths, lexicon.traits.level <= self.level
        if known.mean() < RANKED_SHARE:
            known = lengths <= self.length
        if self.knows_two_letter_words:
            known |= lengths == MIN_WORD_LENGTH
        return known & ~lexicon.traits.offensive

    def choose(self, lexicon: Lexicon, rules: Rules, position: Position, seed: int) -> Move:
        plays = _plays_by_score(self.vocabulary(lexicon), lexicon, rules, position)
        if best := list(islice(plays, self.choices)):
            return random.Random(f"{seed} {position.rack}").choice(best)
        return moves.exchange(position.rack[: position.most_exchanged(rules)])


BEGINNER = Amateur(level=20, length=4, knows_two_letter_words=False, choices=4)
CLUB = Amateur(level=50, length=6, knows_two_letter_words=True, choices=1)


def expert(lexicon: Lexicon, rules: Rules, position: Position) -> Move:
    """The play with the most equity."""
    ranking = Ranking(lexicon, rules, position)
    plays = map(ranking.move, ranking.rows("equity"))
    return next(move for move in plays if _is_decent(move, lexicon, rules))


def master(
    lexicon: Lexicon,
    rules: Rules,
    position: Position,
    seed: int,
    thought: float = THOUGHT,
    progress: Progress = unwatched,
) -> Move:
    """The play most likely to win. It thinks longest where a point most changes the chance."""
    obvious = expert(lexicon, rules, position)
    if rules.counts_unknown:
        return obvious
    lead = position.scores[0] - position.scores[1] + equity(obvious, rules, position)
    # With few in the bag, a game that looks settled can still turn on one bingo.
    bag_size = max(position.bag_size(rules), RACK_SIZE)
    chance = win_chance(rules, -lead, bag_size)
    lateness = outlook(rules, RACK_SIZE).scale / outlook(rules, bag_size).scale
    at_stake = max(4 * chance * (1 - chance) * lateness, LEAST_SHARE)
    phase = phase_of(rules, position)
    seconds = thought * SECONDS[phase] * at_stake
    if phase == SIMULATION and seconds < SHORTEST_SIMULATION:
        return obvious
    analysis = analyse(
        lexicon,
        rules,
        position,
        time_limit=seconds,
        seed=seed,
        count=1,
        repeatable=True,
        hide_slurs=True,
        progress=progress,
    )
    move = analysis.prospects[0].move
    return move if _is_decent(move, lexicon, rules) else obvious


def _plays_by_score(
    known: Flags, lexicon: Lexicon, rules: Rules, position: Position
) -> Iterator[Move]:
    """The placements whose words are all `known`, highest score first."""
    graph, alphabet, board = (
        move_graph(lexicon, rules),
        rules.alphabet,
        position.board.fitted(rules),
    )
    codes = board.codes(rules)
    found = placements(graph, rules, codes, alphabet.encode(in_order(position.rack)))
    found = found[known[graph.word_ids(whole_words(codes, found))]]
    for row in np.argsort(-found["score"], kind="stable"):
        move = moves.place(new_tiles(found[row], board, rules), board, rules)
        if known[_word_ids(move, lexicon, rules)].all():
            yield move


def _is_decent(move: Move, lexicon: Lexicon, rules: Rules) -> bool:
    return not lexicon.traits.offensive[_word_ids(move, lexicon, rules)].any()


def _word_ids(move: Move, lexicon: Lexicon, rules: Rules) -> list[int]:
    graph, encode = move_graph(lexicon, rules), rules.alphabet.encode
    return [int(graph.word_ids(encode(word.text)[None])[0]) for word in move.words]
