"""Looking ahead from the board: the call, and its result as a table."""

import pandas as pd

from wordtools.lexicon import Lexicon
from wordtools.progress import Progress, unwatched
from wordtools.scrabble.board.position import Position
from wordtools.scrabble.lookahead.prospects import Analysis, Prospect
from wordtools.scrabble.rules.rule_sets import Rules

COLUMNS = {
    "play": str,
    "score": int,
    "leave": str,
    "equity": float,
    "win_chance": float,
    "spread": float,
    "reply": str,
    "proven": bool,
}


def look_ahead(
    lexicon: Lexicon,
    rules: Rules,
    position: Position,
    seconds: float,
    seed: int = 0,
    progress: Progress = unwatched,
) -> Analysis:
    from wordtools.scrabble.lookahead.analysis import analyse  # loads numba

    return analyse(lexicon, rules, position, time_limit=seconds, seed=seed, progress=progress)


def prospects_table(prospects: list[Prospect]) -> pd.DataFrame:
    return pd.DataFrame(map(_row, prospects), columns=list(COLUMNS)).astype(COLUMNS)


def _row(found: Prospect) -> tuple[object, ...]:
    play = found.move.text, found.move.score, found.leave, found.equity
    reply = found.reply.text if found.reply else ""
    return *play, found.win_chance, found.spread, reply, found.proven
