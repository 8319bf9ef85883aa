"""What the board has to say about a position: its plays, a verdict on one, and any warnings."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, NamedTuple

import pandas as pd

from wordtools.errors import Mistake
from wordtools.lexicon import Lexicon
from wordtools.lexicon.spelling import BLANK
from wordtools.progress import Progress, unwatched
from wordtools.scrabble.board import typed_play
from wordtools.scrabble.board.grid import Square
from wordtools.scrabble.board.moves import EXCHANGE, Move, check_rack
from wordtools.scrabble.board.position import Position
from wordtools.scrabble.equity.filters import Filter
from wordtools.scrabble.equity.leaves import LEARNED_FOR
from wordtools.scrabble.equity.values import equity
from wordtools.scrabble.lookahead.prospects import Analysis
from wordtools.scrabble.rules.languages import set_notes
from wordtools.scrabble.rules.rule_sets import SIZE, Rules, rules_named

if TYPE_CHECKING:
    from wordtools.scrabble.equity.ranking import Ranking

COLUMNS = {"kind": str, "play": str, "score": int, "leave": str, "equity": float, "rank": int}
NO_PLAYS = pd.DataFrame(columns=list(COLUMNS)).astype(COLUMNS)
LEADING_PLAYS = 120


class Question(NamedTuple):
    lexicon: Lexicon
    rules: Rules
    position: Position
    order: str
    wanted: Filter
    own_play: str


class Report(NamedTuple):
    plays: pd.DataFrame = NO_PLAYS
    total: int = 0
    """How many plays fit the filters. `plays` may hold only the leading ones."""
    moves: Sequence[Callable[[], Move]] = ()
    """Each makes the move of one of the leading plays."""
    verdict: str = ""
    own_move: Move | None = None
    """The player's own play, if it is legal."""
    position: Position | None = None
    top_score: int = 0
    analysis: Analysis | None = None
    """What looking ahead has found so far."""
    outlook_problem: str = ""
    """Why there is no looking ahead."""


def report(question: Question, every_play: bool, progress: Progress = unwatched) -> Report:
    """Safe to call from any thread."""
    from wordtools.scrabble.equity.ranking import Ranking  # loads numba

    ranking = Ranking(question.lexicon, question.rules, question.position)
    progress(0.5, "")
    rows = ranking.rows(question.order, question.wanted)
    plays = ranking.table(rows if every_play else rows[:LEADING_PLAYS], question.order)
    found = Report(plays, len(rows), [*map(ranking.move_later, rows[:LEADING_PLAYS].tolist())])
    found = found._replace(position=question.position, top_score=int(ranking.score.max()))
    if not question.own_play.strip():
        return found
    try:
        move = _legal_move(question, ranking)
    except Mistake as mistake:
        return found._replace(verdict=str(mistake))
    return found._replace(verdict=_standing(move, question, ranking), own_move=move)


def _legal_move(question: Question, ranking: "Ranking") -> Move:
    """A word with no square means its best place."""
    lexicon, rules, position, order, _, text = question
    if text.strip().isalpha() and text.strip().lower() != "pass":
        word = rules.typed(text)
        if not len(rows := ranking.rows(order, Filter(word[: SIZE + 1], len(word)))):
            raise Mistake(
                f"{word[:20]} has no legal place. Add a square, as in 8D WORD, to see why."
            )
        return ranking.move(rows[0])
    move = typed_play.read(text, position, rules)
    if move.kind == EXCHANGE and not move.used:
        raise Mistake("Name the tiles to exchange, as in -ABC.")
    check_rack(move, position.rack)
    typed_play.check_words(move, lexicon, rules)
    return move


def _standing(move: Move, question: Question, ranking: "Ranking") -> str:
    order, worth = question.order, equity(move, question.rules, question.position)
    own, measures = worth if order == "equity" else move.score, ranking.measure(order)
    rank, behind = 1 + int((measures > own).sum()), measures.max() - own
    gap = f"{round(behind, 1):g} behind the best" if rank > 1 else "and none is better"
    return (
        f"{move.text} scores {move.score}, with equity {worth:.1f}. "
        f"It ranks {rank:,} of {len(ranking):,} by {order}, {gap}."
    )


def wrong_runs(position: Position, lexicon: Lexicon, typing: Square | None) -> list[list[Square]]:
    """The unlisted words. CA is not wrong yet if its A was the last tile typed: CAT may follow."""

    def may_grow(run: list[Square]) -> bool:
        start, ids = position.board.spell(run).lower(), lexicon.alphabetical
        index = bisect_left(ids, start, key=lexicon.words.__getitem__)
        return index < len(ids) and lexicon.words[ids[index]].startswith(start)

    runs = position.unlisted_runs(lexicon)
    return [run for run in runs if not (typing in run and may_grow(run))]


def warnings(
    position: Position, rules: Rules, lexicon: Lexicon, typing: Square | None = None
) -> list[str]:
    """What is odd about a position. None of it stops the search."""
    found = []
    words = Counter(
        rules.capitals(position.board.spell(run)) for run in wrong_runs(position, lexicon, typing)
    )
    if words:
        found.append(f"Not in the word list: {', '.join(words)}.")
    for tile, extra in position.surplus(rules).items():
        name, count = "blanks" if tile == BLANK else tile, rules.counts[tile]
        found.append(f"Too many {name}: {count + extra} in play, and the set has {count}.")
    names = position.setting("ld"), position.setting("bdn")
    if not rules_named(*names):
        unknown = " and ".join(f"“{name[:30]}”" for name in names if name)
        found.append(f"There is no rule set for {unknown}, so this is scored as {rules.title}.")
    return found + set_notes(rules, lexicon)


def leave_note(rules: Rules) -> str:
    if rules.name == LEARNED_FOR.name:
        return ""
    return f"Leave values were learned for English Scrabble, so in {rules.title} equity is a guide."
