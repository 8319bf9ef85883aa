"""The best play beside another: by how much it is better, and why. Importing this is cheap."""

import math
from typing import NamedTuple

from wordtools.messages import counted
from wordtools.scrabble.board.grid import Square
from wordtools.scrabble.board.moves import EXCHANGE, Move
from wordtools.scrabble.rules.tiles import spelled

POINTS, LEAVE, REPLY, NEXT_TURN, RISK = "points now", "tiles kept", "reply", "next turn", "risk"
OPENS, BLOCKS = "opens", "blocks"
EQUITY, ANALYSIS, PROOF = "equity", "analysis", "proof"
NEAR = 2
SUBJECTS = {
    POINTS: "its score",
    LEAVE: "giving you a better next rack",
    REPLY: "allowing weaker replies",
    NEXT_TURN: "what you can score later",
    RISK: "winning more often than its points suggest",
}


class Spot(NamedTuple):
    """A square that a play opens, or blocks."""

    kind: str
    move: Move
    square: Square
    example: Move
    """A play on the square that `move` makes possible, or impossible."""


class Reason(NamedTuple):
    kind: str
    points: int
    """In favour of the best play."""
    text: str
    is_clear: bool = True
    """False if so many points could be the luck of the draws."""
    spot: Spot | None = None


class Verdict(NamedTuple):
    best: Move
    other: Move
    reasons: tuple[Reason, ...]
    margin: float
    """A smaller difference than this says nothing."""
    judged_by: str
    chances: tuple[float, float] | None = None
    """Of winning, after each."""

    @property
    def points(self) -> int:
        return sum(reason.points for reason in self.reasons)

    @property
    def lost(self) -> int:
        """What the other play gives up: nothing, unless the two can be told apart."""
        return self.points if self.points > self.margin else 0

    @property
    def is_close(self) -> bool:
        """Then only the scores and the leaves are told, as the rest may be luck."""
        return not self.lost and (self.judged_by != PROOF or self.points < 0)

    @property
    def main_reason(self) -> Reason:
        return max(self.reasons, key=lambda reason: (reason.is_clear, reason.points))

    @property
    def told(self) -> list[Reason]:
        """The scores, and the largest clear parts until they near the total. Pros come first."""
        if self.is_close:
            plain = (POINTS, LEAVE) if self.judged_by == EQUITY or self.reasons[4:] else (POINTS,)
            return [r for r in self.reasons if r.kind in plain and r.points and r.is_clear]
        told = [reason for reason in self.reasons if reason.kind == POINTS and reason.points]
        near = 0 if self.judged_by == PROOF else max(NEAR, self.points / 8)
        for reason in sorted(self.reasons, key=lambda reason: -abs(reason.points)):
            is_needed = abs(self.points - sum(each.points for each in told)) > near
            is_worth_telling = reason.points and (is_needed or abs(reason.points) > 2 * near)
            if reason.is_clear and is_worth_telling and reason not in told:
                told.append(reason)
        return sorted(told, key=lambda reason: (reason.points < 0, -abs(reason.points)))

    @property
    def headline(self) -> str:
        best, other = names(self.best, self.other)
        if self.lost:
            about = "" if self.judged_by == PROOF else "about "
            return sentence(f"{best} is {about}{counted(self.lost, 'point')} better than {other}")
        if self.judged_by == PROOF and not self.points:
            return sentence(f"{other} is exactly as good as {best}")
        if self.points < -self.margin:
            return sentence(f"{other} is at least as good as {best}")
        return sentence(f"{best} and {other} are too close to call")

    @property
    def why(self) -> str:
        """Its figures come to the difference, give or take `NEAR`."""
        told = self.told
        if self.is_close:
            plain = [reason.text for reason in told] or [self.reasons[0].text]
            return " ".join(filter(None, [*plain, self._rest(told), self._doubt]))
        texts, pros = [reason.text for reason in told], sum(reason.points > 0 for reason in told)
        for index in range(pros or len(texts), len(texts)):
            first, _, rest = texts[index].partition(" ")
            is_word = first.istitle() and first[1:].isalpha()
            link = "On the other hand" if index == pros else "Also"
            texts[index] = f"{link}, {first.lower() if is_word else first} {rest}"
        said = " ".join(filter(None, [*texts, self._rest(told)]))
        return said or f"{self.reasons[0].text} Nothing clearly sets them apart."

    def _rest(self, told: list[Reason]) -> str:
        """What the parts that are not told come to, unless that is next to nothing."""
        untold = self.points - sum(reason.points for reason in told)
        if abs(untold) <= NEAR:
            return ""
        favoured = names(self.best, self.other)[untold < 0]
        chief = max(self.reasons, key=lambda each: (each not in told, each.points * untold))
        return sentence(
            f"looking ahead {'also ' * bool(told)}credits {favoured} with about {abs(untold)} "
            f"points, mostly for {SUBJECTS[chief.kind]}"
        )

    @property
    def _doubt(self) -> str:
        if abs(self.points) <= NEAR:
            return "In all, they come out about level, so either is a fine choice."
        ahead = names(self.best, self.other)[self.points < 0]
        lead = f"In all, that puts {ahead} about {abs(self.points)} ahead"
        if self.points < -self.margin:
            return f"{lead}."
        return (
            f"{lead}, but the estimate could be out by {math.ceil(self.margin)}, "
            "so neither is a mistake."
        )


def sentence(text: str) -> str:
    return f"{text[0].upper()}{text[1:]}."


def names(one: Move, other: Move) -> tuple[str, str]:
    """What to call two moves. Two plays of one word are told apart by where they lie."""
    first, second = name(one), name(other)
    if first != second:
        return first, second
    if one.squares != other.squares:
        return f"{first} {where(one)}", f"{second} {where(other)}"
    return f"{first} {_blanks(one)}", f"{second} {_blanks(other)}"


def name(move: Move) -> str:
    if move.words:
        return spelled(move.words[0].text).upper()
    return f"swapping {spelled(move.used)}" if move.kind == EXCHANGE else "passing"


def where(move: Move) -> str:
    first, second = move.squares[:2]
    return f"{'across' if first.row == second.row else 'down'} from {first}"


def _blanks(move: Move) -> str:
    squares = [str(square) for square, tile in sorted(move.tiles.items()) if tile.islower()]
    return f"with a blank on {' and '.join(squares)}" if squares else "with no blank"
