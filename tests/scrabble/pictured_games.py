"""Self-played games as one player's phone shows them, and how well their turns are recovered."""

import random
from typing import NamedTuple

from wordtools.scrabble.board import moves
from wordtools.scrabble.board.game import Game
from wordtools.scrabble.equity.ranking import Ranking
from wordtools.scrabble.game.following import Sighting
from wordtools.scrabble.game.scoresheet import Turn
from wordtools.scrabble.rules.languages import board_rules

SCORELESS = 0.03
"""The share of an erratic player's turns."""
STEPS = {1: 2, 2: 6, 3: 1, 4: 1}
"""How often so many turns lie between two pictures."""


class Picture(NamedTuple):
    seed: int
    game: Game
    turns: tuple[Turn, ...]
    """All so far. Seat 0 holds the phone."""

    @property
    def sighting(self):
        game = self.game
        return Sighting(
            game.position.board, game.racks[0], game.rules.name, None, game.final_scores
        )


def pictured_game(seed, rules, lexicon, *, erratic=False):
    """The last picture is of the finished game. An `erratic` player makes any of the best five
    plays, and now and then passes or exchanges for no reason."""
    rng, turns, pictures = random.Random(seed), (), []
    game = Game.dealt(board_rules(rules, lexicon), rng).seen_by(rng.randrange(2))
    due = rng.randrange(3)
    while not game.is_over:
        if len(turns) == due:
            pictures.append(Picture(seed, game, turns))
            due += rng.choices(list(STEPS), list(STEPS.values()))[0]
        position = game.position
        if erratic and rng.random() < SCORELESS:
            move = moves.exchange(
                position.rack[: min(rng.choice([0, 3, 5]), position.most_exchanged(game.rules))]
            )
        else:
            ranking = Ranking(lexicon, game.rules, position)
            move = ranking.move(rng.choice(ranking.rows("equity")[: 5 if erratic else 1]))
        game, turns = game.after(move, rng), (*turns, Turn(game.mover, position.rack, move))
    return [*pictures, Picture(seed, game, turns)]


def interleaved(games, rng):
    """Each game's pictures stay in order."""
    queues = [iter(pictures) for pictures in games]
    order = [index for index, pictures in enumerate(games) for _ in pictures]
    rng.shuffle(order)
    return [next(queues[index]) for index in order]


def placed(lines, tiles=0):
    """Each turn, as far as pictures can show it, with the number of tiles that lay before it.

    Nothing on the screen tells the opponent's pass from their exchange.
    """
    for line in lines:
        if isinstance(line, Turn):
            is_seen = line.tiles or not line.seat
            yield tiles, line.seat, line.move.text if is_seen else "-", line.move.score
        tiles += len(line.tiles)


def on_sheet(document):
    sheet = document.state.sheet
    return list(placed(sheet.lines, len(sheet.start.position.board.tiles)))
