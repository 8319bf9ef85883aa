"""Looking ahead from the board: the call, and its result as a table."""

from collections.abc import Sequence

import pandas as pd

from wordtools.progress import Progress, unwatched
from wordtools.scrabble.analysis.position_report import Question
from wordtools.scrabble.board.moves import Move
from wordtools.scrabble.game.settings import with_leaves
from wordtools.scrabble.lookahead.prospects import Analysis, Prospect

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
    question: Question,
    seconds: float,
    seed: int = 0,
    include: Sequence[Move] = (),
    progress: Progress = unwatched,
) -> Analysis:
    from wordtools.scrabble.lookahead.analysis import analyse  # loads numba

    lexicon, rules, position, *_ = question
    rules = with_leaves(rules, lexicon)
    return analyse(
        lexicon, rules, position, time_limit=seconds, seed=seed, include=include, progress=progress
    )


def prospects_table(prospects: list[Prospect]) -> pd.DataFrame:
    return pd.DataFrame(map(_row, prospects), columns=list(COLUMNS)).astype(COLUMNS)


def _row(found: Prospect) -> tuple[object, ...]:
    play = found.move.text, found.move.score, found.leave, found.equity
    reply = found.reply.text if found.reply else ""
    return *play, found.win_chance, found.spread, reply, found.proven
