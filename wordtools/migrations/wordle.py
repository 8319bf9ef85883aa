"""Earlier releases' storage and addresses: wordle."""

import datetime
from collections.abc import Mapping

from msgspec import Struct

from wordtools.lexicon import Lexicon
from wordtools.migrations.migration import Dated, Migration
from wordtools.state.document import ListName
from wordtools.state.records import Damaged, decode
from wordtools.wordle.game.played import (
    Boards,
    Guessed,
    Length,
    PlayedWordle,
    Puzzle,
    Rules,
    outline,
)

EDITION = 1
GRID_KEYS = {"grid", "places", "has", "lacks"}


class OldPuzzle(Struct):
    list: str
    """Empty for either embedded list; else its name, a space and its number of words."""
    length: Length
    boards: Boards
    seed: int | None
    date: datetime.date | None


class OldGame(Struct):
    puzzle: OldPuzzle
    hard: bool
    guesses: list[str]


def _games(key: str, old: Mapping[str, str]) -> Dated:
    """They have no times, but the newest comes first."""
    games = decode(old[key], list[OldGame])
    return [(_game(game), len(games) - age) for age, game in enumerate(games)]


def _game(old: OldGame) -> PlayedWordle:
    was, (title, _, size) = old.puzzle, old.puzzle.list.rpartition(" ")
    if was.list and not size.isdecimal():
        raise Damaged("its word list has no size")
    words = outline(title, int(size)) if was.list else ListName.of(Lexicon.default())
    puzzle = Puzzle(was.length, was.boards, was.seed, was.date, EDITION, Rules(words, old.hard))
    game = PlayedWordle(id=puzzle.id, settings=puzzle)
    game = game if was.list else game.dealt(Lexicon.default())
    for word in old.guesses:
        game = game.apply(Guessed(word))
    return game


STORED = {"wordtools.wordle.games.v1": Migration("Wordle games", _games)}


def address(query: dict[str, str]) -> dict[str, str]:
    if query.keys() & {"game", "day"} and "game_edition" not in query:
        implied = {} if "list" in query else {"game_list": "default"}
        query = implied | query | {"game_edition": str(EDITION)}
    if "hard" in query and (query.get("wordle") == "review" or "guesses" in query):
        # One key served the Assistant and Review.
        query = {"review_hard": query["hard"]} | query
        if query.get("wordle") == "review" and not query.keys() & GRID_KEYS:
            del query["hard"]
    return query
