"""Loading a list of answers, which also lets the assistant prove its advice."""

from functools import partial
from typing import Any

import param

from wordtools.background.task import Job
from wordtools.errors import Mistake
from wordtools.lexicon import Lexicon
from wordtools.messages import counted
from wordtools.ui.kit.component import Html
from wordtools.ui.kit.files import FileDrop
from wordtools.ui.kit.layout import Fold, stack
from wordtools.ui.kit.markup import button, note, progress_bar, tag
from wordtools.ui.kit.page import Page, View
from wordtools.ui.lists.budget import BUDGET, Claim, cost_of
from wordtools.ui.lists.upload import Upload
from wordtools.ui.wordle.parts import ANSWERS_KEY, lengths
from wordtools.wordle.models.grid import GridTool

LENGTHS = list(lengths(GridTool.param.length))
MAX_MEGABYTES = 2
MISSING = "This link’s answer list is not at hand in this browser. Load it again to use it."
WHY = "Load a list of answers to make its words, all equally likely, the only ones possible."


class _Sharing(param.Parameterized):
    answers = param.Parameter()

    def __init__(self, _: Page) -> None:
        super().__init__()


def share_answers(model: Any, page: Page) -> None:
    """Give the model the same answer list as the tab's others, from now on."""

    def copy(source: Any, target: Any) -> None:
        if target.answers is not source.answers:
            target.answers = source.answers

    if page.tools:
        copy(shared := page.tools.shared(_Sharing), model)
        shared.param.watch(lambda _: copy(shared, model), "answers")
        model.param.watch(lambda _: copy(model, shared), "answers")


def answer_list_fold(model: Any, page: Page) -> Fold:
    listed = bool(page.address.get(ANSWERS_KEY))
    return Fold("Answer list", lambda: AnswerListView(model, page), opened=listed)


class AnswerListView(View[Any]):
    """For any model with `answers`. The tab's models all have the same, and each its own view."""

    def __init__(self, model: Any, page: Page) -> None:
        super().__init__(model, page)
        self._task, self._claim = page.task(), Claim(BUDGET)
        self._loaded: Lexicon | None = None
        page.on_leave(self._claim.release)
        self._status = Html(live=True, remove=lambda _: setattr(model, "answers", None))
        self._drop = FileDrop(
            self._read,
            label="Choose an answer list",
            hint=f"Text, CSV, JSON or a spreadsheet, up to {MAX_MEGABYTES} MB",
            max_megabytes=MAX_MEGABYTES,
            keeps=True,
            recall="" if model.answers is not None else page.address.get(ANSWERS_KEY),
        )
        self._drop.on("missing", self._forget)
        self.layout = stack(self._status, self._drop)
        model.param.watch(lambda _: page.address.set(ANSWERS_KEY, ""), "answers")
        self.follow(self._show, "answers")

    def _show(self, problem: str | Mistake = "") -> None:
        if (answers := self.model.answers) is not self._loaded:
            self._loaded = None
            self._claim.release()
        if answers is None:
            summary = tag("p", WHY, class_="muted")
        else:
            skipped, sizes = len(answers.skipped), _sizes(answers)
            counts = (f"{counted(size, 'answer')} of {n} letters" for n, size in sizes.items())
            summary = note(
                tag("b", answers.name),
                f": {', '.join(counts)}",
                f"; {skipped:,} skipped as not words. " if skipped else ". ",
                button("Remove", "remove", kind="link"),
            )
        doubts = " ".join(answers.report.suspicions) if answers is not None else ""
        doubt = note(doubts, kind="warning") if doubts else None
        fault = note(str(problem), kind="error") if problem else None
        self._status.show(tag("div", summary, doubt, fault, class_="column"))

    def _forget(self, _: None) -> None:
        self.page.address.set(ANSWERS_KEY, "")
        self._show(MISSING)

    def _read(self, files: list[tuple[str, bytes]]) -> None:
        self._status.show(progress_bar(None, "Reading the list"))
        upload = Upload(files, self._drop.key, self.model.lexicon.language)
        read, use = partial(upload.read, self._claim.room), partial(self._use, upload)
        self._task.start(Job(read, heavy=True), use, failed=self._show)

    def _use(self, upload: Upload, answers: Lexicon) -> None:
        try:
            if not _sizes(answers):
                raise Mistake(
                    f"{answers.name} has no words of {LENGTHS[0]} to {LENGTHS[-1]} letters."
                )
            self._claim.resize(cost_of(answers))
        except Mistake as mistake:
            self._show(mistake)
        else:
            self._loaded = self.model.answers = answers
            self.page.address.set(ANSWERS_KEY, upload.key)
            upload.keep_in(self.page.store, answers)


def _sizes(answers: Lexicon) -> dict[int, int]:
    return {n: size for n in LENGTHS if (size := len(answers.letters.of_length(n).ids))}
