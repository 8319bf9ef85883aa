"""The difference between two plays as parts that add up, each with its sentence.

All parts are in points, and in favour of the best play. Every sentence states a computed number.
"""

from collections import Counter
from functools import reduce

import numpy as np
from numpy.typing import NDArray

from wordtools.lexicon import Lexicon
from wordtools.lexicon.spelling import BLANK, is_vowel
from wordtools.messages import counted
from wordtools.scrabble.board.game import Game
from wordtools.scrabble.board.moves import Move
from wordtools.scrabble.board.position import without
from wordtools.scrabble.coach import verdict as kinds
from wordtools.scrabble.coach.spots import Spots, Use
from wordtools.scrabble.coach.verdict import OPENS, Reason, Verdict, name, names, sentence, where
from wordtools.scrabble.equity.values import equity
from wordtools.scrabble.lookahead.prospects import NEXT_TURN, REPLY, Prospect, Results
from wordtools.scrabble.rules.rule_sets import RACK_SIZE
from wordtools.scrabble.rules.tiles import spelled

Floats = NDArray[np.float64]

# Two plays are told apart by more than so many standard errors, and so many points besides for
# what two plies cannot see. An endgame that is only estimated may be out by more.
ERRORS, LEAST_MARGIN, UNPROVEN_MARGIN = 2, 2, 5
# The best play was picked from many on these same draws, which flatters it.
FLATTERY = 1.5
EQUITY_MARGIN = 3
LEAST_TOLD = 2
SETTLED = 0.02  # as the chance of the less likely result falls below this, only points count
MOST_RISK = 60
LOPSIDED = 0.05


class Pair:
    """The best play and another, in one position."""

    def __init__(self, lexicon: Lexicon, game: Game, best: Move, other: Move) -> None:
        self._game, self._moves = game, (best, other)
        self._names, self._rules, self._position = names(best, other), game.rules, game.position
        self._spots = Spots(lexicon, game.rules, game.position.board)
        self._bag = game.position.bag_size(game.rules)

    def by_equity(self) -> Verdict:
        reasons = self._points_now(), self._tiles_kept()
        return Verdict(*self._moves, reasons, EQUITY_MARGIN, kinds.EQUITY)

    def by_trials(self, best: Results, other: Results, draws: int | None) -> Verdict:
        """`draws` is how many there are, if the trials can go through them all."""
        count = min(len(best), len(other))
        both = best, other = best[:count], other[:count]
        luck = 1 - count / draws if draws else 1.0

        def error(gaps: Floats) -> float:
            return float(ERRORS * gaps.std() * np.sqrt(luck / count))

        spreads = best["spread"] - other["spread"]
        first, second = (each["turns"][:, REPLY] for each in both)
        replies = (
            second["play"]["score"] + second["leave"] - first["play"]["score"] - first["leave"]
        )
        is_late = self._bag <= RACK_SIZE  # then the endgame says what the tiles kept are worth
        reasons = [self._points_now(), *([] if is_late else [self._tiles_kept()])]
        reasons.append(self._reply(round(replies.mean()), error(replies), both))
        rest = round(spreads.mean()) - sum(reason.points for reason in reasons)
        later = self._rest_of_game if is_late else self._next_turn
        reasons.append(later(rest, error(spreads - replies), both))
        gaps = self._as_points(both)
        risk = np.clip(round(gaps.mean()) - round(spreads.mean()), -MOST_RISK, MOST_RISK)
        reasons.append(self._risk(int(risk), error(gaps - spreads), both))
        is_proven = not luck and best["proven"].all() and other["proven"].all()
        margin = FLATTERY * error(gaps)
        margin += 0 if is_proven else UNPROVEN_MARGIN if is_late else LEAST_MARGIN
        chances = float(best["chance"].mean()), float(other["chance"].mean())
        return Verdict(*self._moves, tuple(reasons), margin, kinds.ANALYSIS, chances)

    def by_lines(self, best: Prospect, other: Prospect) -> Verdict:
        """In an endgame, from the best moves of both players after each play."""
        theirs, mine = (
            [sum(move.score for move in each.line[first::2]) for each in (best, other)]
            for first in (1, 2)
        )
        ends = [
            round(each.spread) - each.move.score + theirs[index] - mine[index]
            for index, each in enumerate((best, other))
        ]
        reasons = (
            self._points_now(),
            self._tiles_left(ends, (best, other)),
            self._best_replies(theirs, (best, other)),
            Reason(
                kinds.NEXT_TURN, mine[0] - mine[1], self._totals("your later turns score", mine)
            ),
        )
        chances = best.win_chance, other.win_chance
        if best.proven and other.proven:
            return Verdict(*self._moves, reasons, 0, kinds.PROOF, chances)
        return Verdict(*self._moves, reasons, UNPROVEN_MARGIN, kinds.ANALYSIS, chances)

    def _sides(self, points: float) -> tuple[int, int]:
        """Which play a part favours, and which it does not."""
        return (0, 1) if points >= 0 else (1, 0)

    def _points_now(self) -> Reason:
        scores = [move.score for move in self._moves]
        more, less = self._sides(points := scores[0] - scores[1])
        if not points:
            return Reason(kinds.POINTS, 0, f"Both score {scores[0]}.")
        bonus = self._moves[more].bonus and not self._moves[less].bonus
        text = (
            f"{self._names[more]} scores {abs(points)} more, {scores[more]} against {scores[less]}"
        )
        text += f", with the {self._moves[more].bonus}-point bonus for all seven tiles" * bonus
        return Reason(kinds.POINTS, points, sentence(text))

    def _tiles_kept(self) -> Reason:
        worths = [equity(move, self._rules, self._position) - move.score for move in self._moves]
        leaves = [without(self._position.rack, move.used) for move in self._moves]
        good, bad = self._sides(points := round(worths[0] - worths[1]))
        if leaves[0] == leaves[1]:
            return Reason(kinds.LEAVE, 0, f"Both keep {_tiles(leaves[0])}.")
        kept, instead = _tiles(leaves[good]), _tiles(leaves[bad])
        if not points:
            return Reason(kinds.LEAVE, 0, f"Keeping {kept} is worth as much as keeping {instead}.")
        worth = f"about {counted(abs(points), 'point')}"
        if not leaves[good]:
            text = (
                f"{self._names[bad]} keeps {instead}, which is {worth} worse than seven new tiles"
            )
            text = text if self._bag else f"{self._names[good]} goes out, which gains {worth}"
        elif not leaves[bad]:
            text = f"{self._names[good]} keeps {kept}, which is {worth} better than seven new tiles"
        else:
            text = f"{self._names[good]} keeps {kept}, which is {worth} better than the {instead}"
            text += f"{_fault(leaves[bad], leaves[good])} that {self._names[bad]} keeps"
        return Reason(kinds.LEAVE, points, sentence(text), abs(points) >= LEAST_TOLD)

    def _reply(self, points: int, error: float, both: tuple[Results, Results]) -> Reason:
        if abs(points) < max(error, LEAST_TOLD):
            return Reason(
                kinds.REPLY, points, "The opponent does about as well after either.", False
            )
        tight, loose = self._sides(points)
        turns = both[loose]["turns"][:, REPLY], both[tight]["turns"][:, REPLY]
        gain = f"about {counted(abs(points), 'point')}"
        if not (use := self._spots.likeliest(self._moves[loose], self._moves[tight], turns)):
            text = f"{self._names[loose]} gives the opponent better replies, by {gain} on average"
            return Reason(kinds.REPLY, points, sentence(text))
        square = self._spots.title(use.spot.square)
        if use.spot.kind == OPENS:
            does = f"opens {square}" if use.is_new else f"makes {square} easier to use"
            text = f"{self._names[loose]} {does}: "
        else:
            text = f"{self._names[tight]} {self._closes(tight, use.spot)} {square}, "
            text += f"which {self._names[loose]} leaves open: "
        text = sentence(f"{text}the opponent then plays there {self._how(use)}")
        text += f" Their average reply is {gain} better after {self._names[loose]}."
        return Reason(kinds.REPLY, points, text, spot=use.spot)

    def _how(self, use: Use) -> str:
        example = use.spot.example
        like = (
            ""
            if self._spots.is_offensive(example)
            else f" (such as {name(example)}, {where(example)})"
        )
        return f"{use.share:.0%} of the time, for {use.score:.0f} on average{like}"

    def _closes(self, side: int, spot: kinds.Spot) -> str:
        return "covers" if spot.square in self._moves[side].tiles else "blocks"

    def _next_turn(self, points: int, error: float, both: tuple[Results, Results]) -> Reason:
        if abs(points) < max(error, LEAST_TOLD):
            return Reason(kinds.NEXT_TURN, points, "Neither sets up your next turn better.", False)
        good, bad = self._sides(points)
        turns = both[good]["turns"][:, NEXT_TURN], both[bad]["turns"][:, NEXT_TURN]
        gain = f"about {counted(abs(points), 'point')}"
        if not (use := self._spots.likeliest(self._moves[good], self._moves[bad], turns)):
            text = (
                f"the board after {self._names[good]} gives your next turn {gain} more, on average"
            )
            return Reason(kinds.NEXT_TURN, points, sentence(text))
        square = self._spots.title(use.spot.square)
        text = f"{self._names[good]} sets up {square} for you: you play"
        if use.spot.kind != OPENS:
            text = f"{self._names[good]} saves you {square}, which {self._names[bad]} "
            text += f"{self._closes(bad, use.spot)}: you then play"
        text += f" there next turn {self._how(use)}"
        text = f"{sentence(text)} After {self._names[good]} your next turn averages {gain} more."
        return Reason(kinds.NEXT_TURN, points, text, spot=use.spot)

    def _rest_of_game(self, points: int, error: float, _: object) -> Reason:
        if abs(points) < max(error, LEAST_TOLD):
            text = "After that reply, the rest of the game goes about as well either way."
            return Reason(kinds.NEXT_TURN, points, text, False)
        good, bad = self._sides(points)

        def leaving(side: int) -> str:
            left = max(self._bag - len(self._moves[side].tiles), 0)
            kept = _tiles(without(self._position.rack, self._moves[side].used))
            return f"keeps {kept} and {f'leaves {left} in' if left else 'empties'} the bag"

        text = f"the last turns go about {counted(abs(points), 'point')} better for you after "
        if leaving(good) == leaving(bad):
            text += f"{self._names[good]}, for the board that it leaves"
        else:
            text += f"{self._names[good]}, which {leaving(good)}; {self._names[bad]} {leaving(bad)}"
        return Reason(kinds.NEXT_TURN, points, sentence(text))

    def _as_points(self, both: tuple[Results, Results]) -> Floats:
        """For each draw, the best play's gain in the chance of winning, as points.

        Their mean is the head start with which the other play would win as often. Once the game
        is settled, it is the gain in spread.
        """
        mine, theirs = self._position.scores
        spreads = both[0]["spread"] - both[1]["spread"]

        def chances(start: float) -> list[Floats]:
            leads = (mine - theirs + each["spread"] for each in both)
            odds = zip(leads, both, (-start / 2, start / 2), strict=True)
            return [(1 + np.tanh((lead + by) / each["scale"] / 2)) / 2 for lead, each, by in odds]

        low, high = spreads.mean() - MOST_RISK, spreads.mean() + MOST_RISK
        while high - low > 0.1:
            best, other = chances(middle := (low + high) / 2)
            low, high = (middle, high) if best.sum() > other.sum() else (low, middle)
        slope = (best * (1 - best) / both[0]["scale"] + other * (1 - other) / both[1]["scale"]) / 2
        gaps = middle + (best - other - (best - other).mean()) / max(slope.mean(), 1e-9)
        means = [float(each["chance"].mean()) for each in both]
        at_stake = min(max(means), 1 - min(means), SETTLED) / SETTLED
        return spreads + at_stake * (gaps - spreads)

    def _risk(self, points: int, error: float, both: tuple[Results, Results]) -> Reason:
        if abs(points) < max(error, LEAST_TOLD):
            return Reason(kinds.RISK, points, "Neither suits the score clearly better.", False)
        good, bad = self._sides(points)
        swings = [round(each["spread"].std()) for each in both]
        chances = [float(each["chance"].mean()) for each in both]
        play, other = self._names[good], self._names[bad]
        if round(chances[good], 2) <= round(chances[bad], 2):
            if max(chances) < LOPSIDED or min(chances) > 1 - LOPSIDED:
                result = "lose" if chances[good] < 0.5 else "win"
                text = f"you will almost surely {result} either way"
            else:
                text = f"their chances of winning are closer than their points suggest ({other} "
                text += f"{chances[bad]:.0%}, {play} {chances[good]:.0%})"
            text += f", so {other}’s lead is marked down by about {abs(points)} points"
            return Reason(kinds.RISK, points, sentence(text))
        if chances[good] > 0.5 and swings[good] < swings[bad]:
            text = f"{play} leaves you the favourite, and is the safer play"
        elif chances[good] < 0.5 and swings[good] > swings[bad]:
            text = f"{play} keeps the game open, which helps when you are likely to lose"
        else:
            text = f"{play} wins more often than its points suggest"
        text += f": it wins {chances[good]:.0%} of the time, and {other} {chances[bad]:.0%}. "
        text += f"That is as good as scoring about {abs(points)} points more"
        return Reason(kinds.RISK, points, sentence(text))

    def _totals(self, what: str, totals: list[int]) -> str:
        if totals[0] == totals[1]:
            return f"With best play, {what} {totals[0]} either way."
        first, second = (f"{n} after {play}" for n, play in zip(totals, self._names, strict=True))
        return f"With best play, {what} {first}, and {second}."

    def _best_replies(self, totals: list[int], both: tuple[Prospect, Prospect]) -> Reason:
        tight, loose = self._sides(points := totals[1] - totals[0])
        text, spot = self._totals("the opponent goes on to score", totals), None
        if not without(self._position.rack, self._moves[tight].used) and not both[tight].reply:
            text = f"{sentence(f'{self._names[tight]} ends the game at once')} {text}"
        reply = both[loose].reply
        if points and reply and reply.tiles and both[tight].reply:
            moves = self._moves[loose], self._moves[tight]
            spot = self._spots.cause(min(reply.tiles), *moves, [reply.tiles])
        if spot and reply:
            word = "play" if self._spots.is_offensive(reply) else name(reply)
            does = (
                f"{self._names[loose]} allows"
                if spot.kind == OPENS
                else f"{self._names[tight]} blocks"
            )
            does += f" the opponent’s {word}, {where(reply)}, for {reply.score}"
            text = f"{sentence(does)} {text}"
        return Reason(kinds.REPLY, points, text, spot=spot)

    def _tiles_left(self, ends: list[int], both: tuple[Prospect, Prospect]) -> Reason:
        def ending(side: int) -> str:
            game = self._game.with_rack(1 - self._game.mover, self._game.whole_rack(1) or "")
            mine, theirs = reduce(Game.after, both[side].line, game).racks
            when = {1: "now", 3: "next turn"}.get(len(both[side].line), "later")
            who = (
                f"you go out {when}" if not mine else "the opponent goes out" if not theirs else ""
            )
            left = f", leaving you with {_tiles(mine)}" if mine and not theirs else ""
            left = f", catching the opponent with {_tiles(theirs)}" if theirs and not mine else left
            gain = f"gains you {ends[side]}" if ends[side] >= 0 else f"costs you {-ends[side]}"
            return f"after {self._names[side]} {who or 'nobody goes out'}{left}, which {gain}"

        if ends[0] == ends[1]:
            return Reason(kinds.LEAVE, 0, "The tiles left at the end count the same either way.")
        text = f"{ending(0)}; {ending(1)}"
        text += " (going out counts the tiles left twice)" * (self._rules.ending.out_weight == 2)
        return Reason(kinds.LEAVE, ends[0] - ends[1], sentence(text))


def _tiles(leave: str) -> str:
    """Such as `ERS and a blank`."""
    letters, blanks = spelled(leave.replace(BLANK, "")), leave.count(BLANK)
    parts = [letters, {0: "", 1: "a blank"}.get(blanks, f"{blanks} blanks")]
    return " and ".join(filter(None, parts)) or "nothing"


def _fault(leave: str, better: str) -> str:
    """What is plainly wrong with a leave, if the better one is free of it."""

    def vowels(tiles: str) -> int:
        return sum(tile != BLANK and is_vowel(spelled(tile)[0]) for tile in tiles)

    letters = Counter(leave.replace(BLANK, ""))
    if letters.total() >= 3 and not vowels(leave) and vowels(better):
        return " (no vowel)"
    if vowels(leave) >= max(3, letters.total() - 1) and vowels(better) < vowels(leave) - 1:
        return " (too many vowels)"
    twins = [f" (a repeated {spelled(tile)})" for tile, n in letters.most_common(1) if n > 1]
    return "".join(twins) if len(set(better)) == len(better) else ""
