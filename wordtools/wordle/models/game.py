"""`WordleGame`: Wordle itself, on one board or several."""

import secrets
from collections.abc import Sequence
from typing import Any, NamedTuple

import param

from wordtools.errors import Mistake
from wordtools.lexicon.spelling import upper
from wordtools.model.tool import Outputs, Tool
from wordtools.wordle.multi.boards import GAME_NAMES, MAX_BOARDS, guesses_allowed
from wordtools.wordle.rules.colours import History, Row, colours
from wordtools.wordle.rules.hard_mode import hard_mode_breach
from wordtools.wordle.rules.typed import MAX_LENGTH, MIN_LENGTH, read_word
from wordtools.wordle.words.secrets import draw

SEEDS = 1_000_000
SQUARES = str.maketrans("BYG", "⬛🟨🟩")


class Played(NamedTuple):
    guesses: tuple[str, ...] = ()
    boards: Sequence[History] = ()
    """Each board's rows, up to its win."""
    all_hard: bool = False
    """Whether hard mode is on, and was obeyed from the first guess."""


class WordleGame(Tool):
    """A secret everyday word on each board, and five more guesses than there are boards."""

    length = param.Integer(5, bounds=(MIN_LENGTH, MAX_LENGTH), doc="Letters in an answer.")
    boards = param.Integer(1, bounds=(1, MAX_BOARDS), doc="Secret words to find at once.")
    hard_mode = param.Boolean(doc="A guess must keep one unsolved board's greens and lit letters.")
    seed = param.Integer(None, doc="The same seed sets the same words. None sets random ones.")
    date = param.CalendarDate(doc="A day, for its daily puzzle. It overrides `seed`.")

    history = param.List(constant=True, doc="As `WordleAssistant` or `WordleBoards` takes it.")
    status = param.String("playing", constant=True, doc="`playing`, `won` or `lost`.")
    answers = param.List(constant=True, doc="Each board's word; empty while playing.")
    result = param.String(constant=True, doc="A finished game as coloured squares, to share.")

    _inputs = ("length", "boards", "hard_mode", "seed", "date")

    def __init__(self, *main_input: Any, **params: Any) -> None:
        self._random_seed = secrets.randbelow(SEEDS)
        self._deal: object = None
        self._secrets: list[str] = []
        self._guesses: tuple[str, ...] = ()
        super().__init__(*main_input, **params)

    def guess(self, word: str) -> None:
        """Play a word. If it is refused, `error` says why and no guess is spent."""
        if not self._secrets:
            return
        try:
            self._guesses += (self._accepted(word),)
        except Mistake as mistake:
            self._publish(error=str(mistake))
        else:
            self._publish(error="", **self._outputs())

    def new_game(self) -> None:
        """Start again with random words, under a new `seed`."""
        self.param.update(date=None, seed=secrets.randbelow(SEEDS))

    def resume(self, guesses: Sequence[str]) -> None:
        """Internal: take up a stored game, if it goes on from this one.

        Its guesses were accepted once, so a word struck out since, or hard mode, does not undo it.
        """
        if tuple(guesses[: len(self._guesses)]) != self._guesses:
            return
        for word in guesses[len(self._guesses) :]:
            if self._secrets and self._status() == "playing":
                self._guesses += (read_word(word, self.length, self.lexicon.language),)
        self._publish(**self._outputs())

    def _compute(self) -> Outputs:
        puzzle = self.date or (self._random_seed if self.seed is None else self.seed)
        source = "embedded" if self.lexicon.is_embedded else self.lexicon.base
        if (deal := (source, self.length, self.boards, puzzle)) != self._deal:
            self._deal, self._secrets, self._guesses = None, [], ()
            self._secrets, self._deal = draw(self.lexicon, self.length, self.boards, puzzle), deal
        return self._outputs()

    def _empty(self) -> Outputs:
        return {
            "history": [],
            "status": "playing",
            "answers": [],
            "result": "",
            "details": Played(),
        }

    def _accepted(self, typed: str) -> str:
        if self.status != "playing":
            raise Mistake("This game is over.")
        word = read_word(typed, self.length, self.lexicon.language)
        if word not in self.lexicon and word not in self._secrets:
            raise Mistake(f"{upper(word)} is not in the word list.")
        if word in self._guesses:
            raise Mistake(f"You have already tried {upper(word)}.")
        if self.hard_mode and (breach := _breach(word, self.details.boards, len(self._guesses))):
            raise Mistake(f"In hard mode {breach}.")
        return word

    def _status(self) -> str:
        if self._secrets and set(self._secrets) <= set(self._guesses):
            return "won"
        return "lost" if len(self._guesses) == guesses_allowed(self.boards) else "playing"

    def _outputs(self) -> Outputs:
        guesses, status = self._guesses, self._status()
        boards = [_rows(guesses, secret) for secret in self._secrets]
        shown = [
            [rows[turn].colours if turn < len(rows) else None for rows in boards]
            for turn in range(len(guesses))
        ]
        history = [
            (guess, each if self.boards > 1 else each[0])
            for guess, each in zip(guesses, shown, strict=True)
        ]
        over = status != "playing"
        breaches = (_breach(word, boards, turn) for turn, word in enumerate(guesses))
        played = Played(guesses, boards, self.hard_mode and not any(breaches))
        return {
            "history": history,
            "status": status,
            "answers": list(self._secrets) if over else [],
            "result": self._result(played) if over else "",
            "details": played,
        }

    def _result(self, played: Played) -> str:
        name = GAME_NAMES.get(self.boards, f"Wordle on {self.boards} boards")
        letters = f", {self.length} letters" if self.length != 5 else ""
        puzzle = self.date or f"#{self._random_seed if self.seed is None else self.seed}"
        score = len(self._guesses) if self._status() == "won" else "X"
        star = "*" if played.all_hard else ""
        title = f"wordtools {name} {puzzle}{letters} {score}/{guesses_allowed(self.boards)}{star}"
        grids = (
            "\n".join(row.colours.translate(SQUARES) for row in rows) for rows in played.boards
        )
        return "\n\n".join([title, *grids])


def _rows(guesses: tuple[str, ...], secret: str) -> History:
    played = guesses[: guesses.index(secret) + 1] if secret in guesses else guesses
    return tuple(Row(guess, colours(guess, secret)) for guess in played)


def _breach(word: str, boards: Sequence[History], turn: int) -> str | None:
    """Why hard mode refuses the word at this turn: no board then unsolved allows it."""
    unsolved = [rows[:turn] for rows in boards if not any(row.wins for row in rows[:turn])]
    breaches = [hard_mode_breach(word, rows) for rows in unsolved]
    if not all(breaches):
        return None
    return breaches[0] if len(breaches) == 1 else f"{upper(word)} must use all of one board's hints"
