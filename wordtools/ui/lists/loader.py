"""Loading a visitor's own list: the files, the choices, the question if in doubt, and downloads."""

import re
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from panel.viewable import Viewable, Viewer

from wordtools.background.task import Job
from wordtools.errors import Mistake
from wordtools.lexicon import Lexicon
from wordtools.lexicon.export import skipped_csv, whole_csv, zip_by_length
from wordtools.lexicon.reading.languages import AUTOMATIC
from wordtools.lexicon.subwords import SubwordIndex
from wordtools.ui.kit.component import Html
from wordtools.ui.kit.files import FileDrop
from wordtools.ui.kit.layout import row, stack
from wordtools.ui.kit.markup import button, note, progress_bar, tag
from wordtools.ui.kit.page import Page
from wordtools.ui.kit.widgets import Menu
from wordtools.ui.lists import summary
from wordtools.ui.lists.budget import BUDGET, Claim, reclaim_soon
from wordtools.ui.lists.upload import Kept, Upload

MAX_MEGABYTES = 64
SHAPES = f"Text, CSV, xlsx, JSON, hunspell, zip or gzip, up to {MAX_MEGABYTES} MB"
MISSING = "That word list is not at hand in this browser. Load it again."
EXPORTS = {
    "whole": (whole_csv, "cleaned.csv"),
    "lengths": (zip_by_length, "by-length.zip"),
    "skipped": (skipped_csv, "skipped.csv"),
}


class Loader(Viewer):
    """Calls `loaded` with each list that is ready, and `gave_up` when a load ends without one."""

    def __init__(
        self,
        page: Page,
        loaded: Callable[[Lexicon, Upload], object],
        gave_up: Callable[[], object],
    ) -> None:
        super().__init__()
        self._page, self._loaded, self._gave_up = page, loaded, gave_up
        self._task = page.task(lasting=True)
        self.upload: Upload | None = None
        self._pending: Upload | None = None
        self._doubtful: Lexicon | None = None
        self._recalled = Kept("")
        # Memory for the files still arriving, those being read, and the list in use.
        self._arriving, self._on_the_way, self._in_use = (Claim(BUDGET) for _ in range(3))
        self._drop = FileDrop(
            self._receive,
            self._arriving.ask_for,
            label="Choose word lists",
            hint=SHAPES,
            multiple=True,
            max_megabytes=MAX_MEGABYTES,
        )
        self._drop.on("missing", lambda _: self._refuse(MISSING))
        self._language = Menu(summary.LANGUAGE_CHOICES, label="Language")
        self._language.on_change(lambda language: self._read_again(language=language))
        self._menus = row(self._language)
        self._status = Html(cancel=lambda _: self._give_up(), accept=lambda _: self._accept())
        self._account = Html(live=True, download=self._download)
        self._layout = stack(self._drop, self._menus, self._status, self._account)
        page.words.param.watch(self._show, "base")
        page.on_leave(self._let_go)
        self._show()

    def __panel__(self) -> Viewable:
        return self._layout

    def recall(self, kept: Kept) -> None:
        """Have the browser send files that it keeps."""
        self._recalled, self._drop.recall = kept, kept.key
        self._show_progress(None, "Bringing back your word list")

    def put_aside(self) -> None:
        """Let go of the visitor's list, and of any that is on its way."""
        reclaim_soon(self._in_use.size)
        self._let_go()
        self._language.value = AUTOMATIC
        self._stop()

    def _let_go(self) -> None:
        self.upload = self._pending = self._doubtful = None
        for claim in self._arriving, self._on_the_way, self._in_use:
            claim.release()

    def _receive(self, files: list[tuple[str, bytes]]) -> None:
        upload = Upload(files, self._drop.key, self._language.value)
        if (kept := self._recalled).key == upload.key:
            language = kept.language if kept.language in summary.LANGUAGE_CHOICES else AUTOMATIC
            upload = Upload(files, kept.key, language, kept.column or None, recalled=True)
        self._load(upload)

    def _read_again(self, **choice: Any) -> None:
        if (upload := self._pending or self.upload) and replace(upload, **choice) != upload:
            self._load(replace(upload, recalled=False, **choice))

    def _load(self, upload: Upload) -> None:
        is_new = not (self.upload and upload.files is self.upload.files)
        if refusal := self._on_the_way.ask_for(upload.nbytes * is_new):
            return self._refuse(refusal)
        self._pending, self._doubtful = upload, None
        read = partial(upload.read, self._in_use.room + self._on_the_way.size)
        return self._start(Job(read, "Starting", heavy=True), partial(self._check, upload))

    def _check(self, upload: Upload, lexicon: Lexicon) -> None:
        # Another visitor may have taken the room meanwhile.
        if refusal := self._on_the_way.ask_for(max(upload.cost(lexicon) - self._in_use.size, 0)):
            self._refuse(refusal)
        elif lexicon.report.suspicions and not upload.recalled:
            self._doubtful = lexicon
            self._status.show(summary.preview(lexicon))
            self._show()
        else:
            self._index(upload, lexicon)

    def _accept(self) -> None:
        if self._pending and self._doubtful:
            self._index(self._pending, self._doubtful)

    def _index(self, upload: Upload, lexicon: Lexicon) -> None:
        def use(_: object) -> None:
            self._on_the_way.release()
            reclaim_soon(self._in_use.size)
            self._in_use.resize(upload.cost(lexicon))
            self.upload = upload
            self._drop.keep(upload.key)
            self._loaded(lexicon, upload)
            self._stop()

        self._start(Job(lambda progress: lexicon.index(SubwordIndex), "Indexing"), use)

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

    def _stop(self) -> None:
        """End whatever is under way, and show the list in use as it is."""
        self._task.cancel()
        self._on_the_way.release()
        self._pending = self._doubtful = None
        self._status.show("")
        if self.upload:
            self._language.value = self.upload.language
        self._show()

    def _give_up(self) -> None:
        self._stop()
        self._gave_up()

    def _refuse(self, message: str | Mistake) -> None:
        self._give_up()
        kept = f" Still using {self._page.lexicon.name}."
        self._status.show(note(str(message), kept, kind="error"))

    def _show_progress(self, share: float | None, stage: str, draft: None = None) -> None:
        cancel = button("Cancel", "cancel")
        self._status.show(tag("div", progress_bar(share, stage), cancel, class_="row"))

    def _show(self, *_: object) -> None:
        self._account.show("" if self._doubtful else summary.account(self._page.words.base))
        report = (self._doubtful or self._page.words.base).report
        self._menus.objects = [self._language]
        if (self._doubtful or self.upload) and (texts := summary.column_choices(report)):
            chosen = next(file.columns.chosen for file in report.files if file.columns)
            menu = Menu(texts, label="Words are in", value=chosen)
            self._menus.append(menu.on_change(lambda column: self._read_again(column=column)))
