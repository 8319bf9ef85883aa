"""The view of an `AnagramGame`: its modes, its board, and the rest folded away."""

from collections.abc import Callable
from itertools import count
from typing import Any, Self

import msgspec
import param
from panel.viewable import Viewable

from wordtools.anagram.models.game import MOST_DUE, AnagramGame
from wordtools.anagram.models.inputs import EITHER
from wordtools.state.document import LONGEST_NAME
from wordtools.ui.anagram.address import FRAGMENT_KEY, KEYS, read_list, write_list
from wordtools.ui.anagram.class_link import ClassLink
from wordtools.ui.anagram.options import Options, start_again
from wordtools.ui.anagram.progress import ProgressPanel, export
from wordtools.ui.kit.component import script
from wordtools.ui.kit.inputs import Choice, Input
from wordtools.ui.kit.layout import Builder, Folds, stack
from wordtools.ui.kit.page import Page, View

TITLES = {mode: mode.replace("_", " ").capitalize() for mode in AnagramGame.param.mode.objects}
SCRIPTS = ("clock", "entry", "results", "reminder", "board")
OUTPUTS = ("mode", "score", "streak", "finished", "message", "is_pupil")
GAME_KEY = "anagram_id"


class RoundBoard(Input):
    """Typing and tapping stay in the browser; only a finished guess or a button reaches us."""

    value = param.Dict(doc="What to show: the model's details, and some of its outputs.")
    words = param.String(None, doc="For the address's fragment; None until the browser has told.")

    _esm = script(*(f"anagram/{name}.js" for name in SCRIPTS))
    _constants = {"fragment_key": FRAGMENT_KEY, "longest_name": LONGEST_NAME}


class AnagramGameView(View[AnagramGame]):
    model_keys = KEYS

    @classmethod
    def on_page(cls, model: AnagramGame, page: Page) -> Self:
        address = page.address
        own = {"find_all_tiles": EITHER, "find_all_difficulty": "easy"}  # none follows Classic
        with param.parameterized.discard_events(model):  # Classic is on the board
            model.param.update(own, drill_length=model.max_length)
        with param.parameterized.batch_call_watchers(model):
            address.bind(model, **cls.model_keys)
            read_list(model, address)
        if model.details.shared:  # the rest of the address names it, in any browser
            address.set(GAME_KEY, "")
        is_new_visit = not (address.get(GAME_KEY) or model.details.shared)

        def take_time_zone() -> None:
            with param.parameterized.discard_events(model):  # `use_store` deals straight after
                model.time_zone = page.time_zone

        def pass_old_answer() -> None:
            if is_new_visit and model.answers and model.document.settings.rounds is None:
                model.new_round()

        page.store.when_ready(take_time_zone)
        model.use_store(page.store)
        page.keep(model, resumes=lambda game: False)  # the options say which game it is
        page.store.when_ready(pass_old_answer)
        return cls(model, page)

    def __init__(self, model: AnagramGame, page: Page) -> None:
        super().__init__(model, page)
        modes = {title: mode for mode, title in TITLES.items()}
        self._modes = Choice(modes, value=model.mode, label="Kind of game")
        self._modes.on_change(model.switch_to).css_classes = ["navigation"]
        self._board = board = RoundBoard()
        self._serials, self._awaits_words = count(), model.awaits_words
        board.on("guess", self._while_playing(lambda word: model.guess(str(word))))
        board.on("buy", self._while_playing(lambda _: model.buy_letter()))
        board.on("shuffle", self._while_playing(lambda _: model.shuffle()))
        board.on("give_up", self._while_playing(lambda _: model.give_up()))
        board.on("clock", self._while_playing(self._check_clock))
        board.on("next", self._next)
        board.on("restart", lambda _: start_again(model, page))
        board.on("classic", lambda _: model.switch_to("classic"))
        board.on("today", lambda _: setattr(model, "date", None))
        board.on("all_lengths", lambda _: model.play_all_lengths())
        board.on("leave", lambda _: model.leave())
        board.on("name", lambda name: model.rename(str(name)))
        board.on("export", lambda _: export(model, page))
        folds: dict[str, Builder] = {"Options": lambda: Options(model, page)}
        if page.frame.whole_page:  # a notebook has no address to share, and the server's clock
            board.on("words", self._hear_words)
            board.on("sight", lambda seen: model.set_in_sight(bool(seen)))
            folds["Play with a class"] = lambda: ClassLink(model, page)
        progress: dict[str, Builder] = {"Progress": lambda: ProgressPanel(model, page)}
        self._folds = {False: folds | progress, True: progress}
        """By whether a pupil is playing a class's game, whose options are the teacher's."""
        self._built: dict[bool, Folds] = {}
        self.layout = self._stack = stack(self._modes, board, self._folds_now())
        self.follow(self._show, "details", "is_pupil")

    def _folds_now(self) -> Viewable:
        if (in_class := self.model.is_pupil and self.model.details.shared) not in self._built:
            self._built[in_class] = Folds(self._folds[in_class])
        return self._built[in_class].__panel__()

    def _while_playing(self, handler: Callable[[Any], object]) -> Callable[[Any], object]:
        """A press that was already on its way when the round ended must not hide the outcome."""
        return lambda value: self.model.status == "playing" and handler(value)

    def _next(self, _: object) -> None:
        """A second press that was already on its way must not throw away the new round."""
        if self.model.status != "playing":
            self.model.new_round()

    def _check_clock(self, seconds: object) -> None:
        self.model.check_clock(seconds if isinstance(seconds, int) and seconds >= 0 else 10**6)

    def _hear_words(self, packed: object) -> None:
        self._awaits_words = False
        if linked := self.model.shared_list:
            self.model.use_link(linked.name, str(packed), linked.edition)
        self._show()

    def _show(self) -> None:
        model, is_page = self.model, self.page.frame.whole_page
        if is_page and not self._awaits_words:
            self._board.words = write_list(model, self.page.address)
        self._board.value = {
            **msgspec.to_builtins(model.details),
            **{name: getattr(model, name) for name in OUTPUTS},
            **({"obstacle": ""} if self._awaits_words else {}),
            "serial": next(self._serials),
            "slip": bool(model.error),
            "summary": "" if model.status == "playing" else model.summary,
            "name": model.document.name,
            "on_page": is_page,
        }
        if self._stack[-1] is not (folds := self._folds_now()):
            self._stack[-1] = folds
        due = model.details.due
        badge = f" {due - 1}+" if due == MOST_DUE else f" {due}" if due else ""
        titles = {**TITLES, "study": f"Study{badge}"}
        self._modes.options = [[title, mode] for mode, title in titles.items()]
        self._modes.value = model.mode
