"""The ranked plays of a position, refined by looking ahead, for a view to draw."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property, partial
from typing import NamedTuple

from wordtools.scrabble.analysis.acceptance import by_doubt, international_words
from wordtools.scrabble.analysis.position_report import Question, Report
from wordtools.scrabble.board.moves import Move
from wordtools.scrabble.board.position import without
from wordtools.scrabble.board.slurs import has_slur
from wordtools.scrabble.coach.judgement import Judgement
from wordtools.scrabble.equity.leaves import leave_note
from wordtools.scrabble.lookahead.prospects import ENDGAME, Analysis, Prospect, is_same
from wordtools.scrabble.models.explained import Explanation
from wordtools.scrabble.models.shown import Play
from wordtools.scrabble.rules.rule_sets import word_id
from wordtools.scrabble.rules.tiles import spelled


class Outlook(NamedTuple):
    """What looking ahead found for a play. Unless both scores are known, it says nothing of
    who wins."""

    is_proven: bool
    win_chance: float | None
    margin: int | None
    """In an endgame, the mover's lead at the end."""
    line: list[Play]
    """In an endgame, the play and the best moves after it."""


class RankedPlay(NamedTuple):
    play: Play
    start: str
    """Such as `Across from D8`."""
    leave: str
    equity: float
    rank: int | None
    """Among all plays. It is given while a filter hides some."""
    listed_word: str
    international: list[str]
    """Its words that North American lists lack, cross-words included."""
    doubtful_word: str
    """Its word that another game is likeliest to refuse."""
    outlook: Outlook | None


class _Row(NamedTuple):
    make_move: Callable[[], Move]
    equity: float
    rank: int | None
    prospect: Prospect | None


@dataclass(frozen=True, eq=False)
class Advice:
    """A sequence of `RankedPlay`, each made when it is asked for."""

    question: Question
    found: Report
    knows_scores: bool
    analysis: Analysis | None = None
    is_final: bool = False
    """Looking ahead changes the order only once it ends, so that no row moves under a finger."""
    problem: str = ""
    """Why there is no looking ahead."""
    judged: Judgement | None = None

    def __len__(self) -> int:
        return len(self._rows)

    def __getitem__(self, index: int) -> RankedPlay:
        make_move, equity, rank, prospect = self._rows[index]
        move, (lexicon, rules, position, *_) = make_move(), self.question
        start, main = "", move.words and word_id(move.words[0].text, lexicon)
        if move.squares:
            first, second = move.squares[:2]
            start = f"{'Across' if first.row == second.row else 'Down'} from {first}"
        return RankedPlay(
            Play.of(move, rules),
            start,
            spelled(without(position.rack, move.used)),
            equity,
            rank,
            lexicon.words[main] if isinstance(main, int) else "",
            international_words(move, lexicon),
            "".join(by_doubt(move, lexicon)[:1]),
            prospect and self._outlook(prospect),
        )

    def is_looked_at(self, index: int) -> bool:
        return self._rows[index].prospect is not None

    @property
    def can_look_ahead(self) -> bool:
        return not self.question.rules.counts_unknown

    @property
    def is_endgame(self) -> bool:
        return not self.question.position.bag_size(self.question.rules)

    @property
    def is_filtered(self) -> bool:
        return any(self.question.wanted)

    @property
    def own_play(self) -> Play | None:
        move = self.found.own_move
        return Play.of(move, self.question.rules) if move else None

    @property
    def hides_better(self) -> bool:
        """Whether the best play is left out for being a slur."""
        if self._ahead and self.analysis:
            return self.analysis.hides_better
        return self.found.hides_better

    @property
    def is_beaten(self) -> bool:
        """Whether the player has given a play of their own, and it is not the best."""
        own = self.found.own_move
        return bool(own and self.judged and not is_same(own, self.judged.best))

    @cached_property
    def explanation(self) -> Explanation | None:
        """Of the player's own play beside the best, or else of the best beside the next."""
        if not (self.judged and self._ahead):
            return None
        verdict = self.judged.verdict_on(self.found.own_move or self.judged.best)
        return verdict and Explanation.of(verdict, self.question.rules, self.judged.heat)

    @property
    def equity_note(self) -> str:
        rules = self.question.rules
        if rules.counts_unknown:
            return ""
        if self.question.position.bag_size(rules):
            meaning = "Equity is the score plus what the tiles that you keep are worth."
            return f"{meaning} {leave_note(rules)}"
        if rules.ending.out_weight:
            return "The bag is empty, so equity counts the tiles that are left over."
        return "The bag is empty, and tiles left over count for nothing."

    @property
    def _ahead(self) -> bool:
        return self.is_final and not self.is_filtered and self.question.order == "equity"

    @cached_property
    def _rows(self) -> list[_Row]:
        """A prospect takes the place of its play's row."""
        found, prospects = self.found, self.analysis.prospects if self.analysis else []
        by_text = {p.move.text: p for p in prospects if not self._is_hidden(p.move)}
        plays = found.leading[["play", "equity", "rank"]].to_numpy()
        rows = {
            text: _Row(make, equity, rank if self.is_filtered else None, by_text.get(text))
            for make, (text, equity, rank) in zip(found.moves, plays, strict=True)
        }
        leading = {
            text: _Row(partial(getattr, prospect, "move"), prospect.equity, None, prospect)
            for text, prospect in (by_text.items() if self._ahead else ())
        }
        return list((leading | rows | leading).values())

    def _is_hidden(self, move: Move) -> bool:
        return self.question.hides_slurs and has_slur(move, self.question.lexicon)

    def _outlook(self, prospect: Prospect) -> Outlook:
        (mine, theirs), rules = self.question.position.scores, self.question.rules
        is_endgame = self.analysis is not None and self.analysis.phase == ENDGAME
        line = [
            Play.hidden(move) if self._is_hidden(move) else Play.of(move, rules)
            for move in (prospect.line if is_endgame else ())
        ]
        if not self.knows_scores:
            return Outlook(prospect.proven, None, None, line)
        margin = round(mine - theirs + prospect.spread) if is_endgame else None
        return Outlook(prospect.proven, prospect.win_chance, margin, line)
