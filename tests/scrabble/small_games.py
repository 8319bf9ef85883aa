"""Games under each rule set with few tiles and few words, small enough for a plain minimax."""

import random
from collections import Counter
from dataclasses import replace
from functools import cache

from wordtools import Lexicon
from wordtools.scrabble.board.game import Game
from wordtools.scrabble.equity.ranking import Ranking
from wordtools.scrabble.rules.rule_sets import RULES

# One of each kind of ending, size of board and kind of tile.
OFFICIAL = ["scrabble", "wwf", "crossplay", "german", "wordfeud", "spanish", "super"]
TILES = Counter("AAAAAEEEHHSSTTTTCXQ?")


@cache
def small_list():
    words = "at ah ha he ax ex eat tea sea set hat cat the tax hex qat cats hate east taste chaste"
    return Lexicon.from_words([*words.split(), "cha"], language="und")


def every_move(game, lexicon=None):
    ranking = Ranking(lexicon or small_list(), game.rules, game.position)
    return [ranking.move(row) for row in ranking.rows("equity")]


def small_rules(name):
    digraphs = RULES[name].digraphs[:1]
    return replace(RULES[name], counts=TILES + Counter(digraphs), digraphs=digraphs)


def small_games(name, wanted):
    """From each of a series of random games, the first moment that is `wanted`."""
    rules = small_rules(name)
    for seed in range(1000):
        rng = random.Random(f"{name} {seed}")
        game = Game.dealt(rules, rng)
        while not game.is_over and not wanted(game):
            moves = every_move(game)
            game = game.after(rng.choice([move for move in moves if move.tiles] or moves), rng)
        if not game.is_over:
            yield game


def lead(game, seat):
    return game.final_scores[seat] - game.final_scores[1 - seat]


def minimax_spreads(game):
    """What each move gains with best play. Every move is tried, up to the game's own end."""
    values, moves = {}, {}

    def gain(game, move):
        after = game.after(move)
        gained = lead(after, game.mover) - lead(game, game.mover)
        return gained if after.is_over else gained - value(after)

    def value(game):
        position = replace(game.position, scores=(1, 1))
        if position not in values:
            turn = position.board, position.rack
            moves[turn] = moves.get(turn) or every_move(game)
            values[position] = max(gain(game, move) for move in moves[turn])
        return values[position]

    return {move.text: gain(game, move) for move in every_move(game)}
