"""Looking ahead from the board: the call, and its result as a table."""

from collections.abc import Callable
from functools import partial

import pandas as pd

from wordtools.lexicon import Lexicon
from wordtools.scrabble.analysis.position_report import Question
from wordtools.scrabble.board.moves import Move
from wordtools.scrabble.board.slurs import has_slur
from wordtools.scrabble.coach.judgement import Judgement, judge
from wordtools.scrabble.game.settings import with_leaves
from wordtools.scrabble.lookahead.prospects import Prospect
from wordtools.scrabble.rules.tiles import bracketed

COLUMNS = {
    "play": str,
    "score": int,
    "leave": str,
    "equity": float,
    "win_chance": float,
    "spread": float,
    "reply": str,
    "proven": bool,
    "offensive": bool,
}
ROWS = 10


def judging(
    question: Question, own: Move | None, count: int, seconds: float | None = None
) -> Callable[..., Judgement]:
    """The work for a job. It names nothing here, so a worker has no need to import pandas."""
    lexicon, rules, position, *_ = question
    return partial(
        judge,
        lexicon,
        rules,
        position,
        include=[own] if own else [],
        count=count,
        hide_slurs=question.hides_slurs,
        seconds=seconds,
    )


def look_ahead(question: Question, seconds: float, seed: int) -> pd.DataFrame:
    from wordtools.scrabble.lookahead.analysis import analyse  # loads numba

    lexicon, rules, position, *_ = question
    found = analyse(lexicon, with_leaves(rules, lexicon), position, time_limit=seconds, seed=seed)
    return prospects_table([_row(prospect, lexicon) for prospect in found.prospects])


def prospects_table(rows: list[tuple[object, ...]]) -> pd.DataFrame:
    return pd.DataFrame(rows, columns=list(COLUMNS)).astype(COLUMNS)


def _row(found: Prospect, lexicon: Lexicon) -> tuple[object, ...]:
    play = found.move.text, found.move.score, bracketed(found.leave), found.equity
    reply = found.reply.text if found.reply else ""
    is_offensive = any(has_slur(move, lexicon) for move in (found.move, found.reply) if move)
    return *play, found.win_chance, found.spread, reply, found.proven, is_offensive
