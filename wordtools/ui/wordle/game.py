"""The view of a `WordleGame`."""

import datetime
from typing import Any, Self

import param

from wordtools.lexicon import Lexicon
from wordtools.lexicon.spelling import upper
from wordtools.ui.kit.address import Address
from wordtools.ui.kit.component import Html, script
from wordtools.ui.kit.inputs import Input
from wordtools.ui.kit.layout import card, row, stack
from wordtools.ui.kit.markup import Content, button, note, tag
from wordtools.ui.kit.page import Page, View
from wordtools.ui.kit.widgets import Menu, Switch
from wordtools.ui.wordle.parts import ContrastSwitch, key_lines, length_menu
from wordtools.wordle.models.game import WordleGame
from wordtools.wordle.models.shown import game_titles

ID_KEY, LIST_KEY = "wordle_id", "game_list"
NO_UPLOAD = "default"  # the list that the page is served with, even if the visitor chose a file


class GameGrid(Input):
    """It sends `guess`, and is told `answered` and `focus`."""

    value = param.Dict({}, doc="The model's `details`.")
    keys = param.List(doc="The keyboard's lines of letters.")

    _esm = script("wordle/typing.js", "wordle/play.js")


class WordleGameView(View[WordleGame]):
    """The address has the puzzle as well as its id, so that it deals the same words anywhere."""

    model_keys = {
        "seed": "game",
        "boards": "game_boards",
        "length": "game_length",
        "hard_mode": "game_hard",
        "edition": "game_edition",
    }

    @classmethod
    def on_page(cls, model: WordleGame, page: Page) -> Self:
        address, kind = page.address, type(model.document)
        named = address.get(LIST_KEY)
        if named == NO_UPLOAD and "list" in page.words.link_keys(model.lexicon):
            named = Lexicon.default().identity
        if Lexicon.embedded(named):
            model.lexicon = page.words.named(named)
        address.read(model, **cls.model_keys)
        model.date = _day_in(address, page.today)
        linked, latest = model.seed is not None or model.date is not None, list[Any]()
        if linked and not address.get(ID_KEY).startswith(model.document.id.partition("-")[0]):
            address.set(ID_KEY, "")  # the puzzle was typed over

        def arrive() -> None:
            if not any(map(address.get, cls.model_keys.values())):
                latest.extend([game for game in page.store.all(kind) if not game.is_blank][:1])
            model.hard_mode |= any(game.settings.rules.hard for game in latest)
            model.daily(page.today)

        if not linked:
            page.store.when_ready(arrive)
        keeper = page.keep(
            model,
            linked=linked,
            resumes=lambda game: game in latest and game.is_current(page.today),
        )

        def write(*_: object) -> None:
            """Until the player does something, a bare address stays that of each day's puzzle."""
            puzzle, named = model.document.settings, linked or keeper.game_id
            values = {
                "game": "" if puzzle.seed is None else puzzle.seed,
                "day": puzzle.date or "",
                "game_edition": puzzle.edition,
                LIST_KEY: model.lexicon.identity if model.lexicon.is_embedded else "",
            }
            for key, value in values.items():
                address.set(key, str(value) if named else "")
            address.set("game_boards", "" if puzzle.boards == 1 else str(puzzle.boards))
            address.set("game_length", "" if puzzle.length == 5 else str(puzzle.length))
            address.set("game_hard", "true" if model.hard_mode else "")

        keeper.param.watch(write, "changed")
        if keeper.ready:
            write()
        return cls(model, page)

    def __init__(self, model: WordleGame, page: Page) -> None:
        super().__init__(model, page)
        self._nudged: object = None
        self._grid = GameGrid()
        self._grid.on("guess", self._guess)
        self._bar = Html(
            daily=self._daily,
            random=self._random,
            nudge=self._nudge,
        )
        self._ending = Html(live=True, review=self._review, again=lambda _: model.new_game())
        options = row(
            Menu.from_param(model.param.boards, label="Game", texts=game_titles(), kind="inline"),
            length_menu(model.param.length),
            Switch.from_param(model.param.hard_mode),
            ContrastSwitch(),
        )
        self.layout = stack(
            card(self._bar, self._grid, self._ending), card(options, *self.game_switcher())
        )
        self.follow(self._show, "details", "lexicon", "hard_mode")

    def _show(self) -> None:
        details = self.model.details
        self._grid.param.update(value=details._asdict(), keys=key_lines(self.model.lexicon))
        self._show_bar()
        self._ending.show(tag("div", self._outcome(), class_="column") if details.over else "")

    def _show_bar(self) -> None:
        model, day = self.model, self.model.date
        is_today = day == self.page.today
        choices = (
            button("Daily", "daily", kind="chip", aria_pressed=str(is_today).lower()),
            button("Random", "random", kind="chip", aria_pressed=str(day is None).lower()),
        )
        past = f"{day.day} {day:%b} · " if day and not is_today else ""
        count = f"{len(model.history)}/{model.details.allowed} "
        state: list[Content] = [past, "Hard " if model.hard_mode else "", count]
        if self._nudged == model.details:
            state = [model.words_left()]
        elif model.history and model.status == "playing":
            state.append(button("Nudge", "nudge", kind="link"))
        parts = tag("div", choices, class_="row"), tag("span", state, class_="muted", role="status")
        self._bar.show(tag("div", parts, class_="row spread"))

    def _daily(self, _: str) -> None:
        self.model.daily(self.page.today)
        self._grid.send("focus")

    def _random(self, _: str) -> None:
        """Leave the daily for the last random game if it is unfinished, or else for a new one."""
        self._grid.send("focus")
        if self.model.date:
            keeper = self.page.keepers.get(self.model)
            last = [game for game in keeper.games if not game.settings.date][:1] if keeper else []
            if not (
                keeper and last and last[0].is_current(self.page.today) and keeper.open(last[0].id)
            ):
                self.model.new_game()

    def _nudge(self, _: str) -> None:
        self._nudged = self.model.details
        self._show_bar()
        self._grid.send("focus")

    def _outcome(self) -> Content:
        model = self.model
        if not model.answers:
            return note(model.error, kind="error")
        title = f"Solved in {len(model.history)}" if model.status == "won" else "Out of guesses"
        answers = [
            [" ", tag("button", upper(w), class_="word plain", data_word=w)] for w in model.answers
        ]
        said = tag("span", "It was" if model.boards == 1 else "They were", answers)
        buttons = (
            tag("button", "Copy result", class_="button primary", data_copy=model.result),
            button("Review", "review") if self.page.tools else None,
            button("Play again", "again"),
        )
        heading = tag("div", tag("h2", title), said, class_="wordle-heading")
        return heading, tag("div", buttons, class_="row")

    def _guess(self, typed: object) -> None:
        self.model.guess(str(typed))
        self._grid.send("answered", self.model.error)

    def _review(self, _: str) -> None:
        """A review is of one board. A game on several opens in Boards, as another grid."""
        model, tools = self.model, self.page.tools
        if tools and len(model.answers) == 1:
            review = tools.open("wordle.review")
            review.show(model.history, model.answers[0], model.details.all_hard, model.lexicon)
        elif tools and model.answers:
            inputs = {name: getattr(model, name) for name in ("lexicon", "boards", "length")}
            tools.open("wordle.boards").model.param.update(history=model.history, **inputs)


def _day_in(address: Address, today: datetime.date) -> datetime.date | None:
    if not address.get("day"):
        return None
    try:
        day = datetime.date.fromisoformat(address.get("day"))
    except ValueError:
        day = datetime.date.max
    if day <= today + datetime.timedelta(1):  # somewhere it is tomorrow already
        return day
    address.reject("day", f"it must be a date such as {today}, and not in the future")
    return None
