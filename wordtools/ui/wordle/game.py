"""The view of a `WordleGame`."""

import datetime
from collections.abc import Callable
from contextlib import suppress
from typing import Annotated, Any

import msgspec
import param

from wordtools.errors import Mistake
from wordtools.lexicon.spelling import upper
from wordtools.messages import counted
from wordtools.ui.kit.component import Html, script
from wordtools.ui.kit.inputs import Input
from wordtools.ui.kit.layout import card, row, stack
from wordtools.ui.kit.markup import Content, button, note, tag
from wordtools.ui.kit.page import Page, View
from wordtools.ui.kit.widgets import Menu, Switch
from wordtools.ui.wordle.grid import key_lines
from wordtools.ui.wordle.parts import ContrastSwitch, boards_text, length_menu
from wordtools.wordle.game.locate import opening
from wordtools.wordle.models.game import WordleGame
from wordtools.wordle.multi.boards import GAME_NAMES, MAX_BOARDS, guesses_allowed
from wordtools.wordle.rules.typed import MAX_LENGTH, MIN_LENGTH


class Puzzle(msgspec.Struct, frozen=True):
    """All that decides the answers. The browser sees this, and never them."""

    list: str
    length: Annotated[int, msgspec.Meta(ge=MIN_LENGTH, le=MAX_LENGTH)]
    boards: Annotated[int, msgspec.Meta(ge=1, le=MAX_BOARDS)]
    seed: int | None
    date: datetime.date | None


class StoredGame(msgspec.Struct):
    """An entry of `wordtools.wordle.games.v1` in the browser's storage."""

    puzzle: Puzzle
    hard: bool
    over: bool
    guesses: Annotated[list[str], msgspec.Meta(max_length=guesses_allowed(MAX_BOARDS))]


class Opened(msgspec.Struct):
    today: datetime.date
    latest: Any = None


class GameGrid(Input):
    """It sends `guess` and is told `answered`. It sends `opened` once, and `resume` as needed."""

    value = param.Dict({}, doc="`puzzle`, `rows`, `allowed`, `hard` and `over`.")
    keys = param.List(doc="The keyboard's lines of letters.")
    remembers = param.Boolean(doc="Whether the browser keeps the guesses.")

    _esm = script("wordle/typing.js", "wordle/play.js")


class WordleGameView(View):
    """`unchosen` is for a page whose address names no puzzle: the browser then picks it."""

    def __init__(
        self,
        model: WordleGame,
        page: Page,
        review: Callable[[], object] | None = None,
        unchosen: bool = False,
    ) -> None:
        super().__init__(model, page)
        self._review, self._unchosen, self._today = review, unchosen, datetime.date.today()
        self._nudged: object = None
        self._grid = GameGrid(remembers=page.frame.whole_page)
        self._grid.on("guess", self._guess)
        self._grid.on("resume", self._resume)
        self._grid.on("opened", self._open)
        self._bar = Html(
            daily=lambda _: model.param.update(date=self._today, seed=None),
            random=lambda _: model.new_game(),
            nudge=self._nudge,
        )
        self._ending = Html(
            live=True, review=lambda _: review and review(), random=lambda _: model.new_game()
        )
        texts = {count: boards_text(count) for count in GAME_NAMES}
        options = row(
            Menu.from_param(model.param.boards, label="Game", texts=texts, kind="inline"),
            length_menu(model.param.length),
            Switch.from_param(model.param.hard_mode),
            ContrastSwitch(),
        )
        self.layout = stack(card(self._bar, self._grid, self._ending), card(options))
        self.follow(self._show, "details", "lexicon", "hard_mode")

    def _puzzle(self) -> Puzzle:
        model, lexicon = self.model, self.model.lexicon
        source = "" if lexicon.is_embedded else f"{lexicon.name} {len(lexicon.base)}"
        return Puzzle(
            source, model.length, model.boards, None if model.date else model.seed, model.date
        )

    def _show(self) -> None:
        model = self.model
        rows = [[guess, [shown] if model.boards == 1 else shown] for guess, shown in model.history]
        game = {
            "puzzle": msgspec.to_builtins(self._puzzle()),
            "rows": rows,
            "allowed": guesses_allowed(model.boards),
            "hard": model.hard_mode,
            "over": model.status != "playing" or not model.details.boards,
        }
        self._grid.param.update(value=game, keys=key_lines(model.lexicon))
        self._show_bar()
        self._ending.show(tag("div", self._outcome(), class_="column") if game["over"] else "")

    def _show_bar(self) -> None:
        model, day = self.model, self.model.date
        daily = "Daily" if day in (None, self._today) else f"{day.day} {day:%b}"
        choices = (
            button(daily, "daily", kind="chip", aria_pressed=str(day is not None).lower()),
            button("Random", "random", kind="chip", aria_pressed=str(day is None).lower()),
        )
        count = f"{len(model.history)}/{guesses_allowed(model.boards)}"
        state: list[Content] = ["Hard " if model.hard_mode else "", count, " "]
        if self._nudged is model.details:
            state = [self._words_left()]
        elif model.history and model.status == "playing":
            state.append(button("Nudge", "nudge", kind="link"))
        parts = tag("div", choices, class_="row"), tag("span", state, class_="muted", role="status")
        self._bar.show(tag("div", parts, class_="row spread"))

    def _nudge(self, _: str) -> None:
        self._nudged = self.model.details
        self._show_bar()

    def _words_left(self) -> str:
        """How close the player is, which gives no letter away."""
        model = self.model
        start = opening(model.lexicon.base, None, model.length, hard=False)
        left = [start.after(*rows) for rows in model.details.boards]
        counts = [max(1, int(start.vocabulary.familiar[one.candidates].sum())) for one in left]
        unsolved = {n: count for n, count in enumerate(counts, 1) if not left[n - 1].won}
        board = min(unsolved, key=unsolved.__getitem__, default=1)
        where = f"Board {board}: " if model.boards > 1 else ""
        return f"{where}{counted(counts[board - 1], 'common word')} left"

    def _outcome(self) -> Content:
        model = self.model
        if not model.details.boards:
            return note(model.error, kind="error")
        title = f"Solved in {len(model.history)}" if model.status == "won" else "Out of guesses"
        answers = [
            [" ", tag("button", upper(w), class_="word plain", data_word=w)] for w in model.answers
        ]
        said = tag("span", "It was" if model.boards == 1 else "They were", answers)
        buttons = (
            tag("button", "Copy result", class_="button primary", data_copy=model.result),
            self._review and button("Review", "review"),
            button("Play again", "random"),
        )
        return tag("div", tag("h2", title), said, class_="wordle-heading"), tag(
            "div", buttons, class_="row"
        )

    def _guess(self, typed: object) -> None:
        self.model.guess(str(typed))
        self._grid.send("answered", self.model.error)

    def _open(self, message: object) -> None:
        """Today is the browser's. A game that was left unfinished there comes before the daily."""
        with suppress(msgspec.ValidationError):
            opened = msgspec.convert(message, Opened)
            if abs(opened.today - self._today).days <= 1:
                self._today = opened.today
            if self._unchosen and not self.model.history:
                self._unchosen, self.model.date = False, self._today
                latest = msgspec.convert(opened.latest, StoredGame)
                puzzle = latest.puzzle
                if (
                    not latest.over
                    and puzzle.list == self._puzzle().list
                    and puzzle.date in (None, self._today)
                ):
                    inputs = msgspec.structs.asdict(puzzle)
                    del inputs["list"]
                    self.model.param.update(inputs)
        self._show_bar()

    def _resume(self, message: object) -> None:
        with suppress(msgspec.ValidationError, Mistake):
            stored = msgspec.convert(message, StoredGame)
            if stored.puzzle == self._puzzle():
                self.model.hard_mode = stored.hard
                self.model.resume(stored.guesses)
