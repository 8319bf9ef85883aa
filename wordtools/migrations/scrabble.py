"""Earlier releases' storage and addresses: Scrabble's boards and matches."""

import zlib
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from typing import Literal

import msgspec
from msgspec import Struct

from wordtools.errors import Mistake
from wordtools.migrations.migration import Dated, Migration
from wordtools.scrabble.game import events
from wordtools.scrabble.game.board_game import BoardGame
from wordtools.scrabble.game.events import Event, Played, named
from wordtools.scrabble.game.match import MatchGame, MatchSettings, Resumed
from wordtools.scrabble.game.scoresheet import differences
from wordtools.scrabble.game.settings import RuleChoice, Settings
from wordtools.scrabble.records import cgp, gcg
from wordtools.scrabble.records.replay import Replay, replay
from wordtools.scrabble.rules.rule_sets import FROM_LIST, RULES, Rules
from wordtools.state.document import LONGEST_NAME
from wordtools.state.records import decode

PREFIX = "wordtools.scrabble.game."


class OldGame(Struct):
    version: Literal[1]
    kind: Literal["board", "match"]
    state: msgspec.Raw
    name: str = ""
    saved: float = 0
    """In milliseconds."""


class OldBoard(Struct):
    rules: str
    position: str
    """CGP, as the player to move saw it, with any tiles that were not scored yet."""
    turns: str = ""
    """GCG."""
    mine: Literal[0, 1] | None = None
    """Which of its players was at the screen."""
    names: tuple[str, str] | None = None


class OldMatch(Struct):
    rules: str
    level: str
    turns: str
    racks: tuple[str, str]


def _game(key: str, old: Mapping[str, str]) -> Dated:
    """Neither kind recorded its word list, so each gets the usual one when it is first opened."""
    stored, game_id = decode(old[key], OldGame), key.removeprefix(PREFIX)
    game: BoardGame | MatchGame
    if stored.kind == "board":
        game = _board(decode(stored.state, OldBoard))
    else:
        game = _match(decode(stored.state, OldMatch), zlib.crc32(game_id.encode()))
    if RULES[game.rule_choice.name].is_official:
        game.state  # noqa: B018 - it raises if the game cannot be played through
    name = stored.name[:LONGEST_NAME]
    yield msgspec.structs.replace(game, id=game_id, name=name), stored.saved / 1000


def _match(old: OldMatch, seed: int) -> MatchGame:
    """It had no seed, so the tiles that were out of sight are dealt once more, for good."""
    turns = _turns(replay(gcg.read(old.turns), _rules(old.rules, old.turns)), 0)
    settings = MatchSettings(rules=RuleChoice(old.rules), level=old.level, seed=seed)
    return MatchGame(settings=settings, events=(Resumed(tuple(turns), old.racks),))


def _board(old: OldBoard) -> BoardGame:
    named_rules = cgp.rules_of(old.position)
    rules = _rules(named_rules.name if named_rules else old.rules, old.position + old.turns)
    position, mine = cgp.read(old.position, rules), int(old.mine or 0)
    names = old.names and (old.names[mine], old.names[1 - mine])
    settings = Settings(rules=RuleChoice(rules.name))
    if not old.turns:
        start = events.SetUp(cgp.write(position), 0, mine, names)
        return BoardGame(settings=settings, events=(start,))
    game = replay(gcg.read(old.turns), rules)
    movers = [turn.seat for turn in _turns(game, 0)]
    mover = 1 - movers[-1] if movers else mine
    if old.mine is None:  # then the player is the one whose tiles are known
        mine = mover ^ bool(position.other_rack and not position.rack)
    first_mover = movers[0] ^ mine if movers else 0
    happened: list[Event] = [
        events.SetUp(cgp.write(game.start.seen_by(mine).position), first_mover, mine, names),
        *_turns(game, mine),
        events.GaveRack(mover ^ mine, position.rack),
        events.GaveRack((1 - mover) ^ mine, position.other_rack),
    ]
    if typed := differences(game.end.position.board, position.board):
        happened.append(events.Typed(named(typed)))
    return BoardGame(settings=settings, events=tuple(happened))


def _turns(game: Replay, mine: int) -> list[Played]:
    return [
        Played(
            step.game.mover ^ mine,
            step.move.text if step.move else step.event.action,
            step.score,
            step.before.rack,
        )
        for step in game.steps
        if step.event.is_turn
    ]


def _rules(name: str, text: str) -> Rules:
    """Tiles that came from a list were not stored. Any set with the game's letters can read it."""
    if name not in RULES:
        raise Mistake(f"There is no rule set called “{name[:20]}”.")
    if name != FROM_LIST.name:
        return RULES[name]
    letters = {*RULES[name].capitals("".join(filter(str.isalpha, text))), "?"}
    kept = frozenset(letter for letter in text.lower() if not letter.isascii())
    return replace(
        FROM_LIST, counts=dict.fromkeys(letters, 9), values=dict.fromkeys(letters, 0), kept=kept
    )


STORED = {PREFIX: Migration("Scrabble game", _game)}


def address(query: dict[str, str]) -> dict[str, str]:
    """A board's turns were in `game` and `seat`. If they cannot be read, `cgp` still opens."""
    rest = {key: text for key, text in query.items() if key not in ("game", "seat")}
    if not (query.get("cgp") and query.get("game", "").startswith("#")):  # else it is Wordle's
        return query
    seat = {"1": 0, "2": 1}.get(query.get("seat", ""))
    with suppress(Mistake):
        game = _board(OldBoard("scrabble", query["cgp"], query["game"], seat))  # type: ignore[arg-type]
        return rest | {"board_link": game.to_link()}
    return rest
