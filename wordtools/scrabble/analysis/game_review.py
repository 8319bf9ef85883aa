"""From a game record to its table of judged turns."""

from typing import Any, NamedTuple

import pandas as pd

from wordtools.errors import InputError, Mistake
from wordtools.lexicon import Lexicon
from wordtools.scrabble.analysis.tables import typed_table
from wordtools.scrabble.records import cgp, gcg
from wordtools.scrabble.records.replay import Replay, Step, replay
from wordtools.scrabble.rules.languages import board_rules, usual_rules

COLUMNS = {
    "player": str,
    "play": str,
    "score": int,
    "best": str,
    "equity_lost": float,
    "missed_bingo": str,
    "remark": str,
    "kind": str,
    "rack": str,
    "total": int,
    "note": str,
    "position": str,
}


class Reviewed(NamedTuple):
    """A game with its table, and the inputs that they come from."""

    inputs: tuple[str, str | None, Lexicon]
    game: Replay
    turns: pd.DataFrame


def review_file(name: str, data: bytes, rules: str | None, lexicon: Lexicon) -> Reviewed:
    try:
        return review_text(gcg.decode(data), rules, lexicon)
    except Mistake as mistake:
        cause = str(mistake)
        joined = f", l{cause[1:]}" if cause.startswith("Line ") else f": {cause}"
        raise InputError(name + joined) from None


def review_text(text: str, rules: str | None, lexicon: Lexicon) -> Reviewed:
    """Safe to call from any thread. Raises a `Mistake` that names the line."""
    record = gcg.read(text)
    name = rules or (record.rules.name if record.rules else usual_rules(lexicon))
    game = replay(record, board_rules(name, lexicon))
    rows = [_row(step, game, lexicon) for step in game.steps]
    return Reviewed((text, rules, lexicon), game, turns_table(rows))


def turns_table(rows: list[dict[str, Any]]) -> pd.DataFrame:
    return typed_table(COLUMNS, rows)


def _row(step: Step, game: Replay, lexicon: Lexicon) -> dict[str, Any]:
    from wordtools.scrabble.analysis.turn_review import critique  # loads numba

    event = step.event
    return {
        "player": event.player,
        "play": step.move.text if step.move else event.action,
        "score": step.score,
        **critique(step, lexicon, game.rules)._asdict(),
        "kind": event.kind,
        "rack": step.before.rack,
        "total": event.total,
        "note": event.note,
        "position": cgp.write(cgp.naming(step.before, game.rules)),
    }
