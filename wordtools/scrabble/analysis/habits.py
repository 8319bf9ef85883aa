"""Where a player's points go over many games: each costly turn is put down to one habit."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from wordtools.lexicon import Lexicon
from wordtools.scrabble.analysis.game_review import Reviewed
from wordtools.scrabble.analysis.turn_review import Critique
from wordtools.scrabble.board.moves import Move
from wordtools.scrabble.coach import verdict
from wordtools.scrabble.records.replay import Step
from wordtools.scrabble.rules.rule_sets import RACK_SIZE, word_id

BINGOS, LEAVES, OPENINGS = "missed bingos", "poor leaves", "openings given away"
SHORT_WORDS, PHONIES, ENDGAMES = "missed short words", "phonies", "endgames"
OTHER = "other missed plays"
ADVICE = {
    BINGOS: "A play of all seven tiles was there. Look for one whenever you hold a blank or an S.",
    LEAVES: "The tiles kept cost more than the points gained. Look at what a play leaves you.",
    OPENINGS: "These plays left the opponent a better reply. Look at what a play opens.",
    SHORT_WORDS: "Words of two and three letters scored more, often laid alongside another word.",
    PHONIES: "These words were challenged off, and the turn was lost.",
    ENDGAMES: "With the bag nearly empty, plan the last turns together, and count what is left.",
    OTHER: "A better play was there. Check each open premium square before you choose.",
}
SHORT = 3
EVERYDAY = 20  # the level up to which a short word needs no study


class Turn(NamedTuple):
    """A turn that could be judged."""

    game: int
    number: int
    """Its step in the record, from 0."""
    lexicon: Lexicon
    step: Step
    judged: Critique

    @property
    def is_late(self) -> bool:
        return self.step.before.bag_size(self.step.game.rules) < RACK_SIZE

    @property
    def counts(self) -> bool:
        """Late in a game equity would charge for right moves, so those turns wait."""
        return not (self.is_late and self.judged.judged_by == verdict.EQUITY)

    @property
    def cost(self) -> int:
        return self.judged.cost if self.counts else 0

    @property
    def habit(self) -> str:
        if not (self.cost and (found := self.judged.verdict)):
            return ""
        if self.step.withdrawn:
            return PHONIES
        if self.judged.missed_bingo:
            return BINGOS
        if self.is_late:
            return ENDGAMES
        reason = found.main_reason.kind
        if reason == verdict.POINTS and _short_words(found.best):
            return SHORT_WORDS
        return {verdict.LEAVE: LEAVES, verdict.REPLY: OPENINGS}.get(reason, OTHER)

    def missed_words(self) -> Iterator[tuple[str, str]]:
        """Each word to learn from it, as the list spells it, with its kind."""
        habit, judged, words = self.habit, self.judged, list[str]()
        if habit == BINGOS and judged.missed_bingo:
            words = [judged.missed_bingo.words[0].text]
        elif habit == SHORT_WORDS and judged.best:
            made = {word.text.upper() for word in self.step.effective_move.words}
            words = [word for word in _short_words(judged.best) if word.upper() not in made]
        for index in dict.fromkeys(word_id(word, self.lexicon) for word in words):
            if index is None or self.lexicon.traits.offensive[index]:
                continue
            if habit == BINGOS or self.lexicon.traits.level[index] > EVERYDAY:
                yield self.lexicon.words[index], "bingo" if habit == BINGOS else "short word"


class Habit(NamedTuple):
    name: str
    turns: list[Turn]
    """The clearest first."""

    @property
    def points(self) -> int:
        return sum(turn.cost for turn in self.turns)


def plays_as(reviewed: Reviewed, player: str | None) -> list[str]:
    """The nicknames in this game of a player, known by name or nickname. None is everybody."""
    wanted = player and player.strip().casefold()
    players = reviewed.game.record.players.items()
    return [
        nick for nick, name in players if not wanted or wanted in (nick.casefold(), name.casefold())
    ]


def turns_of(games: Sequence[Reviewed], player: str | None) -> list[Turn]:
    return [
        Turn(game, number, *reviewed.turn(number))
        for game, reviewed in enumerate(games)
        for nicknames in [plays_as(reviewed, player)]
        for number, step in enumerate(reviewed.game.steps)
        if step.event.player in nicknames and reviewed.critiques[number].best
    ]


def habits_of(turns: Sequence[Turn]) -> list[Habit]:
    """Every habit, the costliest first."""
    found: dict[str, list[Turn]] = {name: [] for name in ADVICE}
    for turn in sorted(turns, key=lambda turn: (not turn.judged.is_final, -turn.cost)):
        if habit := turn.habit:
            found[habit].append(turn)
    return sorted((Habit(*pair) for pair in found.items()), key=lambda habit: -habit.points)


def worth_refining(turns: Sequence[Turn]) -> list[Turn]:
    """In order: the late turns, which equity cannot judge; then the costliest."""
    waiting = (turn for turn in turns if not turn.judged.is_final)
    return sorted(waiting, key=lambda turn: (not turn.is_late, -turn.judged.equity_lost))


def _short_words(move: Move) -> list[str]:
    """Those that a play rests on: a short main word, or the cross-words of one laid alongside."""
    short = [word.text for word in move.words if len(word.text) <= SHORT]
    return short if len(short) > 1 or (move.words and len(move.squares) <= SHORT) else []
