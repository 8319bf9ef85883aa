"""The word list in use, and the drawer in which a visitor loads their own."""

import re
from collections.abc import Callable
from dataclasses import replace
from functools import cached_property, partial
from typing import Any

from panel.viewable import Viewable, Viewer

from wordtools.background.task import Job
from wordtools.errors import Mistake
from wordtools.lexicon import Lexicon
from wordtools.lexicon.export import skipped_csv, whole_csv, zip_by_length
from wordtools.lexicon.reading.languages import AUTOMATIC
from wordtools.lexicon.reading.report import Report
from wordtools.lexicon.subwords import SubwordIndex
from wordtools.ui.kit.component import Html, script
from wordtools.ui.kit.files import FileDrop
from wordtools.ui.kit.layout import card, row, stack, styled
from wordtools.ui.kit.markup import button, note, progress_bar, tag
from wordtools.ui.kit.page import Page
from wordtools.ui.kit.widgets import Menu
from wordtools.ui.lists import summary
from wordtools.ui.lists.budget import BUDGET, Claim, reclaim_soon
from wordtools.ui.lists.upload import Upload

MAX_MEGABYTES = 64
SHAPES = f"Text, CSV, xlsx, JSON, hunspell, zip or gzip, up to {MAX_MEGABYTES} MB"
DRAWER_CSS = script("lists/drawer.css")
MISSING = "This link’s word list is not at hand in this browser. Load it again."
EXPORTS = {
    "whole": (whole_csv, "cleaned.csv"),
    "lengths": (zip_by_length, "by-length.zip"),
    "skipped": (skipped_csv, "skipped.csv"),
}


class ListPanel(Viewer):
    """While `restoring`, the browser is sending the list that the address names."""

    def __init__(self, page: Page) -> None:
        super().__init__()
        self._page, self._home = page, page.lexicon
        self._upload: Upload | None = None
        self._pending: Upload | None = None
        self.restoring = bool(page.address.get("list"))
        self._is_open = False
        self._task = page.task()
        # Memory for the files still arriving, those being read, and the list in use.
        self._arriving, self._on_the_way, self._in_use = (Claim(BUDGET) for _ in range(3))
        self._line = Html(
            toggle=self._toggle,
            home=lambda _: self._return_to(self._home),
            embedded=lambda _: self._return_to(Lexicon.default()),
        )
        self._layout = stack(self._line)
        page.on_leave(self._let_go)
        if self.restoring:
            self._set_open(True)
            self._show_progress(None, "Bringing back your word list")
        self._show()

    def __panel__(self) -> Viewable:
        return self._layout

    @cached_property
    def _drawer(self) -> Viewable:
        """Built when it is first opened, which most visitors never do."""
        self._drop: FileDrop = FileDrop(
            self._receive,
            self._arriving.ask_for,
            label="Drop word lists here, or choose files",
            hint=SHAPES,
            multiple=True,
            max_megabytes=MAX_MEGABYTES,
            recall=self._page.address.get("list"),
        )
        self._drop.on("missing", lambda _: self._refuse(MISSING))
        self._language = Menu(summary.LANGUAGE_CHOICES, label="Language")
        if (language := self._page.address.get("list_language")) in summary.LANGUAGE_CHOICES:
            self._language.value = language
        self._language.on_change(lambda language: self._read_again(language=language))
        self._menus = row(self._language)
        self._status = Html(cancel=lambda _: self._stop())
        self._account = Html(live=True, download=self._download, close=self._toggle)
        controls = stack(self._drop, self._menus, self._status)
        self._layout.append(styled(card(controls, self._account), "list-drawer", DRAWER_CSS))
        return self._layout[-1]

    def _toggle(self, _: str) -> None:
        self._set_open(not self._is_open)

    def _set_open(self, is_open: bool) -> None:
        self._is_open = self._drawer.visible = is_open
        self._show()

    def _show(self) -> None:
        self._line.show(summary.status_line(self._page.lexicon, self._home, self._is_open))
        if self._is_open:
            self._account.show(summary.account(self._page.lexicon))

    def _offer_columns(self, report: Report) -> None:
        self._menus.objects = [self._language]
        if self._upload and (texts := summary.column_choices(report)):
            chosen = next(file.columns.chosen for file in report.files if file.columns)
            menu = Menu(texts, label="Words are in", value=chosen)
            self._menus.append(menu.on_change(lambda column: self._read_again(column=column)))

    def _read_again(self, **choice: Any) -> None:
        if (upload := self._pending or self._upload) and replace(upload, **choice) != upload:
            self._load(replace(upload, **choice))

    def _receive(self, files: list[tuple[str, bytes]]) -> None:
        address, key = self._page.address, self._drop.key
        column = address.get("list_column") if key == address.get("list") else ""
        self._load(Upload(files, key, self._language.value, column or None))

    def _load(self, upload: Upload) -> None:
        is_new = not (self._upload and upload.files is self._upload.files)
        if refusal := self._on_the_way.ask_for(upload.nbytes * is_new):
            return self._refuse(refusal)
        self._pending = upload
        read = partial(upload.read, self._in_use.room + self._on_the_way.size)
        return self._start(Job(read, "Starting", heavy=True), partial(self._index, upload))

    def _index(self, upload: Upload, lexicon: Lexicon) -> None:
        # Another visitor may have taken the room meanwhile.
        if refusal := self._on_the_way.ask_for(max(upload.cost(lexicon) - self._in_use.size, 0)):
            return self._refuse(refusal)
        job = Job(lambda progress: lexicon.index(SubwordIndex), "Indexing")
        return self._start(job, lambda _: self._use(lexicon, upload))

    def _use(self, lexicon: Lexicon, upload: Upload | None) -> None:
        self._on_the_way.release()
        reclaim_soon(self._in_use.size)
        self._in_use.resize(upload.cost(lexicon) if upload else 0)
        self._upload = upload
        self._remember()
        self._offer_columns(lexicon.report)
        if self.restoring:
            self.restoring = False
            self._set_open(False)
        self._page.lexicon = lexicon
        self._stop()

    def _remember(self) -> None:
        """Have the browser keep the upload, and the address say how it is to be read."""
        address, upload = self._page.address, self._upload or Upload([], "", AUTOMATIC)
        address.set("list", upload.key)
        address.set("list_language", "" if upload.language == AUTOMATIC else upload.language)
        address.set("list_column", upload.column or "")
        if self._upload:
            self._drop.keep(upload.key)

    def _return_to(self, lexicon: Lexicon) -> None:
        self._set_open(self._is_open)
        self._use(lexicon, None)
        self._language.value = AUTOMATIC

    def _download(self, kind: str) -> None:
        if self._pending or str(kind) not in EXPORTS:
            return
        write, ending = EXPORTS[kind]
        lexicon = self._page.lexicon
        stem = re.sub(r"\W+", "-", lexicon.name.partition(".")[0]).strip("-") or "words"

        def send(content: bytes) -> None:
            self._page.download(f"{stem}-{ending}", content)
            self._stop()

        self._start(Job(partial(write, lexicon), "Writing the file", heavy=True), send)

    def _start(self, job: Job, done: Callable[[Any], object]) -> None:
        self._task.start(job, done, progress=self._show_progress, failed=self._refuse)
        self._show_progress(None, job.stage)

    def _show_progress(self, share: float | None, stage: str, draft: None = None) -> None:
        cancel = button("Cancel", "cancel")
        self._status.show(tag("div", progress_bar(share, stage), cancel, class_="row"))

    def _stop(self) -> None:
        """End whatever is under way, and show the list in use as it is."""
        self._task.cancel()
        self._on_the_way.release()
        self._pending = None
        self._status.show("")
        if self._upload:
            self._language.value = self._upload.language
        if self.restoring:
            self.restoring = False
            self._remember()
            self._page.param.trigger("lexicon")
        self._show()

    def _refuse(self, message: str | Mistake) -> None:
        self._stop()
        self._set_open(True)
        kept = f" Still using {self._page.lexicon.name}."
        self._status.show(note(str(message), kept, kind="error"))

    def _let_go(self) -> None:
        self._upload = self._pending = None
        for claim in self._arriving, self._on_the_way, self._in_use:
            claim.release()
