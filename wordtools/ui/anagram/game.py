"""The view of an `AnagramGame`: its modes, its board, and the rest folded away."""

from collections.abc import Callable
from itertools import count, islice
from typing import Any

from wordtools.anagram.models.game import AnagramGame
from wordtools.anagram.play.rules import MODES, usual_lengths
from wordtools.anagram.progress import study
from wordtools.messages import counted
from wordtools.ui.anagram.board import RoundBoard, State, run_state
from wordtools.ui.anagram.class_link import ClassLink
from wordtools.ui.anagram.options import DEALT, Options
from wordtools.ui.anagram.progress import ProgressPanel, export
from wordtools.ui.anagram.shared_list import SharedList
from wordtools.ui.anagram.storage import BrowserStorage
from wordtools.ui.kit.inputs import Choice
from wordtools.ui.kit.layout import Builder, Folds, stack
from wordtools.ui.kit.page import Page, View

TITLES = {mode: mode.replace("_", " ").capitalize() for mode in MODES}
MOST_COUNTED = 20


class AnagramGameView(View):
    def __init__(self, model: AnagramGame, page: Page) -> None:
        super().__init__(model, page)
        modes = {title: mode for mode, title in TITLES.items()}
        self._modes = Choice.from_param(
            model.param.mode, options=modes, label="Kind of game", css_classes=["navigation"]
        )
        self._board = board = RoundBoard()
        self._serials = count()
        self._counted: object = None
        board.on("guess", self._while_playing(lambda word: model.guess(str(word))))
        board.on("buy", self._while_playing(lambda _: model.buy_letter()))
        board.on("shuffle", self._while_playing(lambda _: model.shuffle()))
        board.on("give_up", self._while_playing(lambda _: model.give_up()))
        board.on("clock", self._while_playing(lambda _: model.act(model.details.check_clock)))
        board.on("next", self._next)
        board.on("restart", lambda _: model.restart())
        board.on("classic", lambda _: setattr(model, "mode", "classic"))
        board.on("all_lengths", self._play_all_lengths)
        board.on("leave", lambda _: model.param.update(seed=None, rounds=None))
        folds: dict[str, Builder] = {"Options": lambda: Options(model, page)}
        self._storage: BrowserStorage | None = None
        self._shared: SharedList | None = None
        if page.frame.whole_page:  # a notebook has no address to share, and no storage of ours
            self._storage = BrowserStorage(model, board)
            self._shared = shared = SharedList(model, page, board)
            board.on("leave", lambda _: shared.leave())
            board.on(
                "sight", lambda seen: model.act(lambda: model.details.set_in_sight(bool(seen)))
            )
            board.on("export", lambda _: export(model, page))
            folds["Play with a class"] = lambda: ClassLink(model, page, shared)
        folds["Progress"] = lambda: ProgressPanel(model, page)
        self.layout = stack(self._modes, board, Folds(folds))
        self.follow(self._show, "details")

    def _while_playing(self, handler: Callable[[Any], object]) -> Callable[[Any], object]:
        """A press that was already on its way when the round ended must not hide the outcome."""
        return lambda value: self.model.status == "playing" and handler(value)

    def _next(self, _: object) -> None:
        """A second press that was already on its way must not throw away the new round."""
        if self.model.status != "playing":
            self.model.new_round()

    def _play_all_lengths(self, _: object) -> None:
        shortest, longest = usual_lengths(self.model.word_list)
        self.model.param.update(min_length=shortest, max_length=longest)

    def _show(self) -> None:
        model, storage, sitting = self.model, self._storage, self.model.details
        if storage:
            storage.save()
        numbered = model.seed is not None and model.mode in DEALT
        own_words = model.shared_list is not None and model.has_short_list
        self._board.value = {
            **run_state(sitting.run),
            "serial": next(self._serials),
            "message": model.message,
            "slip": bool(model.error),
            "summary": "" if model.status == "playing" else model.summary,
            "shared": numbered or own_words,
            "looks_up": not (own_words and model.word_list.own_meanings),
            "cards": len(sitting.journal.cards),
            "stores": storage is not None,
            "sitting": sitting.dumps() if storage and storage.has_heard else None,
            **({} if numbered or own_words else self._left_out()),
            **self._link_state(numbered),
        }
        self._count_due()

    def _left_out(self) -> State:
        """What keeps words of a short list from being set, so that none goes missing unseen."""
        model = self.model
        if not model.has_short_list or model.mode != "classic":
            return {}
        some, every, held = (
            model.words_in_play(),
            model.words_in_play(any_length=True),
            model.held_back,
        )
        return {
            "narrowed": some < every and f"Your lengths leave {some} of this list’s {every} words.",
            "held_back": bool(held) and f"Held back: {counted(len(held), 'word')}. See Options.",
        }

    def _link_state(self, numbered: bool) -> State:
        shared = self._shared
        if shared is None:
            return {}
        if not shared.is_carried:
            return {"warning": shared.problem if numbered else ""}
        if shared.is_awaited or shared.problem:  # other words would pass for the teacher's
            return {
                "round": None,
                "title": "",
                "obstacle": shared.problem,
                "shared": True,
                "carried": True,
            }
        return {"carried": True}

    def _count_due(self) -> None:
        sitting, lexicon = self.model.details, self.model.word_list
        if self._counted != (now := (sitting.revision, id(lexicon))):
            self._counted = now
            due = len(list(islice(study.due(lexicon, sitting.journal.cards), MOST_COUNTED + 1)))
            badge = f" {MOST_COUNTED}+" if due > MOST_COUNTED else f" {due}" if due else ""
            titles = {**TITLES, "study": f"Study{badge}"}
            self._modes.options = [[title, mode] for mode, title in titles.items()]
