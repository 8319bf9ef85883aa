"""The word list in use, and the drawer in which a visitor loads their own."""

import re
from dataclasses import replace
from functools import cached_property, partial

from panel.viewable import Viewable, Viewer

from wordtools.errors import Mistake
from wordtools.lexicon import Lexicon
from wordtools.lexicon.export import skipped_csv, whole_csv, zip_by_length
from wordtools.lexicon.reading.languages import AUTOMATIC
from wordtools.lexicon.subwords import SubwordIndex
from wordtools.ui.kit.component import Html, script
from wordtools.ui.kit.files import FileDrop
from wordtools.ui.kit.layout import card, stack, styled
from wordtools.ui.kit.markup import note, progress_bar
from wordtools.ui.kit.page import Page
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


class Drawer:
    """The panes under the line. Most visitors never open them."""

    def __init__(self, drop: FileDrop, choices: Html, account: Html) -> None:
        self.drop, self.choices, self.account = drop, choices, account
        self.progress = Html()
        self.problem = Html(live=True)
        controls = stack(drop, choices, self.progress, self.problem)
        self.layout = styled(card(controls, account, visible=False), "list-drawer", DRAWER_CSS)


class ListPanel(Viewer):
    """While `restoring`, the browser is sending the list that the address names."""

    def __init__(self, page: Page) -> None:
        super().__init__()
        self._page, self._home = page, page.lexicon
        self._upload: Upload | None = None
        self._pending: Upload | None = None
        self.restoring = bool(page.address.get("list"))
        language = page.address.get("list_language")
        self._language = language if language in summary.LANGUAGE_CHOICES else AUTOMATIC
        self._is_open = False
        self._task = page.task()
        # Memory for the files still arriving, those being read, and the list in use.
        self._arriving, self._on_the_way, self._in_use = (Claim(BUDGET) for _ in range(3))
        self._line = Html(
            toggle=lambda _: self._set_open(not self._is_open),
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
    def _drawer(self) -> Drawer:
        drop: FileDrop = FileDrop(
            lambda files: self._receive(files, drop.key),
            self._admit,
            label="Drop word lists here, or choose files",
            hint=SHAPES,
            multiple=True,
            max_megabytes=MAX_MEGABYTES,
            recall=self._page.address.get("list"),
        )
        drop.on("missing", lambda _: self._refuse(MISSING))
        choices = Html(
            language=self._choose_language,
            column=self._choose_column,
            cancel=lambda _: self._stop(),
        )
        account = Html(live=True, download=self._download, close=lambda _: self._set_open(False))
        drawer = Drawer(drop, choices, account)
        self._layout.append(drawer.layout)
        return drawer

    def _set_open(self, is_open: bool) -> None:
        self._is_open = self._drawer.layout.visible = is_open
        self._show()

    def _show(self) -> None:
        lexicon = self._page.lexicon
        self._line.show(summary.status_line(lexicon, self._home, self._is_open))
        if self._is_open:
            upload = self._pending or self._upload
            report = lexicon.report if self._upload else None
            column = upload.column if upload else None
            busy = self._task.running or self.restoring
            self._drawer.choices.show(summary.choices(self._language, report, column, busy))
            self._drawer.account.show(summary.account(lexicon))

    def _choose_language(self, language: str) -> None:
        if language in summary.LANGUAGE_CHOICES:
            self._language = language
            if upload := self._pending or self._upload:
                self._load(replace(upload, language=language))

    def _choose_column(self, column: str) -> None:
        if self._upload:
            self._load(replace(self._upload, column=str(column)))

    def _admit(self, size: int) -> str:
        try:
            self._arriving.resize(size)
        except Mistake as refusal:
            return str(refusal)
        return ""

    def _receive(self, files: list[tuple[str, bytes]], key: str) -> None:
        address = self._page.address
        column = address.get("list_column") if key == address.get("list") else ""
        self._load(Upload(files, key, self._language, column or None))

    def _load(self, upload: Upload) -> None:
        is_new = not (self._upload and upload.files is self._upload.files)
        try:
            self._on_the_way.resize(upload.nbytes * is_new)
        except Mistake as refusal:
            self._refuse(str(refusal))
            return
        self._pending = upload
        self._task.in_worker(
            partial(upload.read, self._in_use.room + self._on_the_way.size),
            partial(self._index, upload),
            progress=self._show_progress,
            failed=self._refuse,
        )
        self._begin("Starting")

    def _index(self, upload: Upload, lexicon: Lexicon) -> None:
        try:
            self._on_the_way.resize(max(upload.cost(lexicon) - self._in_use.size, 0))
        except Mistake as refusal:  # another visitor took the room meanwhile
            self._refuse(str(refusal))
            return
        self._show_progress(None, "Indexing")
        self._task.in_thread(
            partial(lexicon.index, SubwordIndex),
            lambda _: self._use(lexicon, upload),
            failed=self._refuse,
        )

    def _use(self, lexicon: Lexicon, upload: Upload | None) -> None:
        self._on_the_way.release()
        reclaim_soon(self._in_use.size)
        self._in_use.resize(upload.cost(lexicon) if upload else 0)
        self._upload = upload
        self._remember()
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
            self._drawer.drop.keep(upload.key)

    def _return_to(self, lexicon: Lexicon) -> None:
        self._language = AUTOMATIC
        self._use(lexicon, None)

    def _download(self, kind: str) -> None:
        if self._pending or str(kind) not in EXPORTS:
            return
        write, ending = EXPORTS[kind]
        lexicon = self._page.lexicon
        stem = re.sub(r"\W+", "-", lexicon.name.partition(".")[0]).strip("-") or "words"

        def send(content: bytes) -> None:
            self._page.download(f"{stem}-{ending}", content)
            self._stop()

        self._task.in_worker(
            partial(write, lexicon), send, progress=self._show_progress, failed=self._refuse
        )
        self._begin("Writing the file")

    def _begin(self, stage: str) -> None:
        self._drawer.problem.show("")
        self._show_progress(None, stage)
        self._show()

    def _show_progress(self, share: float | None, stage: str) -> None:
        self._drawer.progress.show(progress_bar(share, stage))

    def _stop(self) -> None:
        """End whatever is under way, and show the list in use as it is."""
        self._task.cancel()
        self._on_the_way.release()
        if self._pending and self._upload and self._pending.files is self._upload.files:
            self._language = self._upload.language
        self._pending = None
        self._drawer.progress.show("")
        self._drawer.problem.show("")
        if self.restoring:
            self.restoring = False
            self._remember()
            self._page.param.trigger("lexicon")
        self._show()

    def _refuse(self, message: str) -> None:
        self._stop()
        self._set_open(True)
        kept = f" Still using {self._page.lexicon.name}."
        self._drawer.problem.show(note(message, kept, kind="error"))

    def _let_go(self) -> None:
        self._upload = self._pending = None
        for claim in self._arriving, self._on_the_way, self._in_use:
            claim.release()
