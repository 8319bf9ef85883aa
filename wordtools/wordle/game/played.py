"""The document of a game that we set."""

import datetime
from contextlib import suppress
from hashlib import sha256
from typing import Annotated, Literal, NamedTuple, Self

from msgspec import Meta, Struct
from msgspec.structs import replace

from wordtools.errors import Mistake
from wordtools.lexicon import Lexicon
from wordtools.lexicon.embedded import REGIONS
from wordtools.lexicon.spelling import upper
from wordtools.state.document import Game, ListName, Summary
from wordtools.wordle.rules.boards import MAX_BOARDS, game_name, guesses_allowed
from wordtools.wordle.rules.colours import History, Row, colours
from wordtools.wordle.rules.hard_mode import hard_mode_breach
from wordtools.wordle.rules.typed import MAX_LENGTH, MIN_LENGTH
from wordtools.wordle.words.secrets import draw

Length = Annotated[int, Meta(ge=MIN_LENGTH, le=MAX_LENGTH)]
Boards = Annotated[int, Meta(ge=1, le=MAX_BOARDS)]
Status = Literal["playing", "won", "lost"]

SQUARES = str.maketrans("BYG", "⬛🟨🟩")


class Rules(Struct, frozen=True, tag="rules"):
    """Which guesses are allowed. As an event, it holds from the next guess."""

    words: ListName
    hard: bool


class Guessed(Struct, frozen=True, tag="guessed"):
    word: str


class Puzzle(Struct, frozen=True):
    length: Length
    boards: Boards
    seed: int | None
    date: datetime.date | None
    edition: int
    rules: Rules

    @property
    def id(self) -> str:
        """Equal for puzzles that set the same words, as those on the two English lists do.

        What follows the dash stands for the list.
        """
        source = "" if (identity := self.rules.words.identity) in REGIONS else identity
        facts = f"{self.length} {self.boards} {self.date or self.seed} {self.edition}"
        return f"{_digest(facts)[:10]}-{_digest(source)[:6]}"


class Played(NamedTuple):
    rules: Rules
    answers: list[str]
    guesses: tuple[str, ...] = ()

    @property
    def boards(self) -> list[History]:
        """Each board's rows, up to its win."""
        guesses = self.guesses
        ends = (guesses.index(word) + 1 if word in guesses else None for word in self.answers)
        return [
            tuple(Row(guess, colours(guess, answer)) for guess in guesses[:end])
            for answer, end in zip(self.answers, ends, strict=True)
        ]

    @property
    def status(self) -> Status:
        if self.answers and set(self.answers) <= set(self.guesses):
            return "won"
        is_spent = self.answers and len(self.guesses) == guesses_allowed(len(self.answers))
        return "lost" if is_spent else "playing"

    @property
    def all_hard(self) -> bool:
        """Whether hard mode is on, and was obeyed from the first guess."""
        return self.rules.hard and not any(map(self.breach, self.guesses, range(len(self.guesses))))

    def breach(self, word: str, turn: int) -> str | None:
        """Why hard mode refuses the word at this turn: no board then unsolved allows it."""
        unsolved = [rows[:turn] for rows in self.boards if not any(row.wins for row in rows[:turn])]
        breaches = [hard_mode_breach(word, rows) for rows in unsolved]
        if not all(breaches):
            return None
        if len(breaches) == 1:
            return breaches[0]
        return f"{upper(word)} must use all of one board's hints"


class PlayedWordle(Game, frozen=True, kw_only=True):
    """A puzzle is one game however often it is dealt, so that no tab gives its guesses back."""

    KIND = "wordle"
    NOUN = "Wordle game"
    FORKS = False
    MOST_UNNAMED = 400

    settings: Puzzle
    sealed: bytes = b""
    """The answers, scrambled so that nobody reads them by accident. Empty until they are dealt."""
    events: tuple[Guessed | Rules, ...] = ()

    def dealt(self, lexicon: Lexicon) -> Self:
        """With its answers. Raises `Mistake` if the list has too few words."""
        puzzle = self.settings
        words = lexicon.base.as_of(puzzle.edition)
        answers = draw(words, puzzle.length, puzzle.boards, puzzle.date or puzzle.seed or 0)
        return replace(self, sealed=_inverted(" ".join(answers).encode()))

    def under(self, rules: Rules) -> Self:
        if rules == self.state.rules:
            return self
        if self.events:
            return self.apply(rules)
        return replace(self, settings=replace(self.settings, rules=rules))

    def start(self) -> Played:
        puzzle, answers = self.settings, _inverted(self.sealed).decode(errors="replace").split()
        if answers and list(map(len, answers)) != [puzzle.length] * puzzle.boards:
            raise Mistake("Its answers are damaged.")
        return Played(puzzle.rules, answers)

    def after(self, state: Played, event: Guessed | Rules) -> Played:
        if isinstance(event, Rules):
            return state._replace(rules=event)
        if state.status != "playing":
            raise Mistake("This game is over.")
        if len(event.word) != self.settings.length:
            raise Mistake(f"A guess must have {self.settings.length} letters.")
        if event.word in state.guesses:
            raise Mistake(f"You have already tried {upper(event.word)}.")
        return state._replace(guesses=(*state.guesses, event.word))

    @property
    def summary(self) -> Summary:
        puzzle, count = self.settings, len(self.state.guesses)
        day = puzzle.date
        title = f"Daily, {day.day} {day:%b %Y}" if day else f"Random #{puzzle.seed}"
        endings = {"won": f"solved in {count}", "lost": "not solved"}
        stage = endings.get(self.state.status, f"{count}/{guesses_allowed(puzzle.boards)}")
        return Summary(title, f"{game_name(puzzle.boards, puzzle.length)} · {stage}")

    @property
    def result(self) -> str:
        """The game as coloured squares, to share."""
        puzzle, state = self.settings, self.state
        letters = f", {puzzle.length} letters" if puzzle.length != 5 else ""
        name = f"{game_name(puzzle.boards)} {puzzle.date or f'#{puzzle.seed}'}{letters}"
        score = len(state.guesses) if state.status == "won" else "X"
        title = f"wordtools {name} {score}/{guesses_allowed(puzzle.boards)}{'*' * state.all_hard}"
        grids = ("\n".join(row.colours.translate(SQUARES) for row in rows) for rows in state.boards)
        return "\n\n".join([title, *grids])

    def is_current(self, today: datetime.date) -> bool:
        """Whether it is today's daily, or a random game that is not over."""
        with suppress(Mistake):
            day = self.settings.date
            return day == today if day else self.state.status == "playing"
        return False

    def continues(self, linked: Self) -> bool:
        puzzle, wanted = self.settings, linked.settings
        if not self.sealed and puzzle.rules.words.title == wanted.rules.words.title:
            puzzle = replace(puzzle, rules=wanted.rules)  # see `outline`
        return puzzle.id == wanted.id and not self.is_blank

    def merged(self, theirs: Self, base: Self | None) -> tuple[Self, ...]:
        if base is None and theirs.is_blank and not theirs.settings.rules.hard:
            return (self,)  # one that was only looked at gives way to a fresh deal's rules
        return super().merged(theirs, base)


def outline(title: str, size: int) -> ListName:
    """Stands for a list known only by name and size. Its game is dealt once the list is at hand."""
    return ListName(f"size:{size}", title)


def _digest(text: str) -> str:
    return sha256(text.encode()).hexdigest()


def _inverted(text: bytes) -> bytes:
    return bytes(255 - byte for byte in text)
