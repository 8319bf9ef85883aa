"""The view of an `AnagramGame`: its modes, its board, and the rest folded away."""

from itertools import count, islice

from wordtools.anagram.models.game import AnagramGame
from wordtools.anagram.play.rules import MODES
from wordtools.anagram.progress import study
from wordtools.ui.anagram.board import RoundBoard, run_state
from wordtools.ui.anagram.class_link import LIST_KEY, ClassLink, wrong_list
from wordtools.ui.anagram.options import Options
from wordtools.ui.anagram.progress import ProgressPanel
from wordtools.ui.anagram.storage import BrowserStorage
from wordtools.ui.kit.inputs import Choice
from wordtools.ui.kit.layout import Folds, stack
from wordtools.ui.kit.page import Page, View

TITLES = {mode: mode.replace("_", " ").capitalize() for mode in MODES}
MOST_COUNTED = 20


class AnagramGameView(View):
    def __init__(self, model: AnagramGame, page: Page) -> None:
        super().__init__(model, page)
        modes = {title: mode for mode, title in TITLES.items()}
        self._modes = Choice.from_param(model.param.mode, options=modes, label="Kind of game")
        self._board = board = RoundBoard()
        self._storage = BrowserStorage(model, board) if page.frame.whole_page else None
        self._serials = count()
        self._counted: object = None
        board.on("guess", lambda word: model.guess(str(word)))
        board.on("next", self._next)
        board.on("shuffle", lambda _: model.shuffle())
        board.on("give_up", lambda _: model.give_up())
        board.on("restart", lambda _: model.restart())
        board.on("clock", lambda _: model.act(model.details.check_clock))
        board.on("classic", lambda _: setattr(model, "mode", "classic"))
        board.on("leave", self._leave_link)
        folds = {
            "Options": lambda: Options(model, page),
            "Play with a class": lambda: ClassLink(model, page),
            "Progress": lambda: ProgressPanel(model, page),
        }
        if not page.frame.whole_page:
            del folds["Play with a class"]  # a notebook has no address to share
        self.layout = stack(self._modes, board, Folds(folds))
        self.follow(self._show, "details")

    def _next(self, _: object) -> None:
        """A second press that was already on its way must not throw away the new round."""
        if self.model.status != "playing":
            self.model.new_round()

    def _leave_link(self, _: object) -> None:
        self.page.address.set(LIST_KEY, "")
        self.model.param.update(seed=None, rounds=None)

    def _show(self) -> None:
        model, storage = self.model, self._storage
        sitting = model.details
        if storage:
            storage.save()
        self._board.value = {
            **run_state(sitting.run),
            "serial": next(self._serials),
            "message": model.message,
            "slip": bool(model.error),
            "summary": "" if model.status == "playing" else model.summary,
            "warning": wrong_list(model, self.page) if sitting.run.rules.difficulty else "",
            "stores": storage is not None,
            "sitting": sitting.dumps() if storage and storage.has_heard else None,
        }
        self._count_due()

    def _count_due(self) -> None:
        sitting, lexicon = self.model.details, self.model.lexicon
        if self._counted != (now := (sitting.revision, id(lexicon))):
            self._counted = now
            due = len(list(islice(study.due(lexicon, sitting.journal.cards), MOST_COUNTED + 1)))
            badge = f" {MOST_COUNTED}+" if due > MOST_COUNTED else f" {due}" if due else ""
            titles = {**TITLES, "study": f"Study{badge}"}
            self._modes.options = [[title, mode] for mode, title in titles.items()]
