"""The games that a browser keeps, as `ScrabbleHistory` takes them."""

from collections.abc import Callable
from itertools import pairwise

from wordtools.errors import Mistake
from wordtools.lexicon import Lexicon
from wordtools.scrabble.analysis.history import Source
from wordtools.scrabble.game.board_game import BoardGame
from wordtools.scrabble.game.match import MatchGame
from wordtools.scrabble.game.recorded import RecordedGame
from wordtools.scrabble.game.settings import TileGame
from wordtools.scrabble.records import gcg
from wordtools.state.document import ListName
from wordtools.state.store import Store

KINDS = (RecordedGame, MatchGame, BoardGame)


def kept_games(
    store: Store, list_named: Callable[[ListName | None], Lexicon]
) -> tuple[list[Source], int]:
    """Oldest first, and how many cannot be opened. Of a game that is kept twice, the copy that
    knows most of its racks counts, or else the latest."""
    found: dict[tuple[str, ...], Source] = {}
    tiles_known: dict[tuple[str, ...], int] = {}
    games: list[TileGame] = [game for kind in KINDS for game in store.all(kind)]
    unopened = 0
    for game in sorted(games, key=store.saved_at):
        try:
            record, text = _record(game)
            if turns := tuple(event.action for event in record.events if event.is_turn):
                name = game.name or record.title[:60] or " v ".join(record.players.values())
                lexicon = list_named(game.settings.words)
                known = sum(len(event.rack) for event in record.events if event.is_turn)
                if known >= tiles_known.get(turns, 0):
                    found[turns] = Source(name, text, lexicon, game.rule_choice)
                    tiles_known[turns] = known
        except Mistake:
            unopened += 1
    for turns, later in pairwise(sorted(found)):
        if later[: len(turns)] == turns:  # it was sent to Review before it ended
            del found[turns]
    return list(found.values()), unopened


def as_record(source: Source) -> RecordedGame:
    assert source.rules
    return RecordedGame.of(source.text, source.rules, ListName.of(source.lexicon))


def _record(game: TileGame) -> tuple[gcg.Record, str]:
    if isinstance(game, RecordedGame):
        return game.record, game.settings.gcg
    record = game.state.record(named=True) if isinstance(game, BoardGame) else game.state.record()
    return record, gcg.write(record)
