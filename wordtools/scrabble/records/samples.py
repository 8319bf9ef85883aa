"""A game to try things on. Two of this program's strategies played it."""

from wordtools.files import DATA
from wordtools.scrabble.board.position import Position
from wordtools.scrabble.records import gcg
from wordtools.scrabble.records.replay import replay
from wordtools.scrabble.rules.rule_sets import SCRABBLE

SAMPLE_TURN = 12


def sample_game() -> bytes:
    return (DATA / "scrabble" / "sample.gcg").read_bytes()


def sample_position() -> Position:
    game = replay(gcg.read(gcg.decode(sample_game())), SCRABBLE)
    return game.steps[SAMPLE_TURN].before
