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
from wordtools.state.lists import KeptUpload, Reading
from wordtools.ui.kit.component import Html
from wordtools.ui.kit.files import FileDrop
from wordtools.ui.kit.files import Upload as Files
from wordtools.ui.kit.layout import row, stack
from wordtools.ui.kit.markup import button, note, progress_bar, tag
from wordtools.ui.kit.page import Page
from wordtools.ui.kit.widgets import Menu
from wordtools.ui.lists import summary
from wordtools.ui.lists.budget import BUDGET, Claim, reclaim_soon
from wordtools.ui.lists.upload import Upload

MAX_MEGABYTES = 64
SHAPES = f"Text, CSV, xlsx, JSON, .dic with .aff, zip or gzip, up to {MAX_MEGABYTES} MB"
MISSING = "That word list is not at hand in this browser. Load it again."
EXPORTS = {
    "whole": (whole_csv, "cleaned.csv"),
    "lengths": (zip_by_length, "by-length.zip"),
    "skipped": (skipped_csv, "skipped.csv"),
}


class Loader(Viewer):
    """Gives `choose` each list that the visitor loads. Every load ends in a call of `ended`, with
    the upload if it gave a list."""

    def __init__(
        self,
        page: Page,
        choose: Callable[[Lexicon], object],
        ended: Callable[[Upload | None], object],
    ) -> None:
        super().__init__()
        self._page, self._words, self._choose, self._ended = page, page.words, choose, ended
        self._task = page.task()
        self._held: dict[str, tuple[Upload, int]] = {}
        """The upload behind each list in use, and its cost, by the list's identity."""
        self._use = choose
        self._pending: Upload | None = None
        self._doubtful: Lexicon | None = None
        self._recalled: Reading | None = None
        self._refused_key = ""
        """That of files which could not be read, and might be in another language."""
        self.was_missing = False
        # Memory for the files still arriving, those being read, and the lists in use.
        self._arriving, self._on_the_way, self._in_use = (Claim(BUDGET) for _ in range(3))
        self._drop = FileDrop(
            self._receive,
            self._arriving.ask_for,
            label="Choose word lists",
            hint=SHAPES,
            multiple=True,
            keeps=True,
            halves=[".dic", ".aff"],
            max_megabytes=MAX_MEGABYTES,
        )
        self._drop.on("missing", lambda _: self._refuse(MISSING, is_missing=True))
        self._language = Menu(summary.LANGUAGE_CHOICES, label="Language")
        self._language.on_change(self._choose_language)
        self._menus = row(self._language)
        self._status = Html(cancel=lambda _: self.cancel(), accept=lambda _: self._accept())
        self._account = Html(live=True, download=self._download)
        self._layout = stack(self._drop, self._menus, self._status, self._account)
        page.words.param.watch(self._show, "on_screen")
        page.on_leave(self._let_go)
        self._show()

    def __panel__(self) -> Viewable:
        return self._layout

    @property
    def is_busy(self) -> bool:
        return bool(self._recalled or self._pending)

    @property
    def keys_held(self) -> set[str]:
        return {upload.key for upload, _ in self._held.values()}

    def recall(self, key: str, reading: Reading, use: Callable[[Lexicon], object]) -> None:
        """Have the browser send files that it keeps, and give their list to `use`."""
        self._stop()
        self._recalled, self._use, self._drop.recall = reading, use, key
        self._show_progress(None, "Bringing back your word list")

    def bring(self, identity: str, use: Callable[[Lexicon], object]) -> None:
        """Read an embedded list, which takes a moment the first time, and give it to `use`."""

        def read(progress: object) -> Lexicon | None:
            if lexicon := Lexicon.embedded(identity):
                lexicon.index(SubwordIndex)
            return lexicon

        self._stop()
        self._start(Job(read, "Opening the dictionary"), use)

    def cancel(self) -> None:
        self._stop()
        self._ended(None)

    def drop_unused(self) -> None:
        self._words.drop_unused()
        in_use, before = self._words.in_use(), self._in_use.size
        self._held = {name: held for name, held in self._held.items() if name in in_use}
        self._in_use.ask_for(sum(cost for _, cost in self._held.values()))
        reclaim_soon(max(before - self._in_use.size, 0))

    @property
    def _upload(self) -> Upload | None:
        """The one behind the list on the screen."""
        return self._held.get(self._words.on_screen.identity, (None, 0))[0]

    @property
    def _freed(self) -> int:
        """The memory that the list on its way will take over from others."""
        if self._use != self._choose:
            return 0
        staying = self._words.in_use(after_choice=True)
        return sum(cost for name, (_, cost) in self._held.items() if name not in staying)

    def _let_go(self) -> None:
        self._held, self._pending, self._doubtful = {}, None, None
        for claim in self._arriving, self._on_the_way, self._in_use:
            claim.release()

    def _receive(self, files: Files) -> None:
        if not self._drop.was_recalled:
            self._recalled, self._use = None, self._choose
            self._load(Upload(files, self._drop.key, AUTOMATIC))
        else:
            self._page.store.when_ready(partial(self._load_recalled, files, self._drop.key))

    def _load_recalled(self, files: Files, key: str) -> None:
        if asked := self._recalled:  # else it was cancelled
            language = asked.language if asked.language in summary.LANGUAGE_CHOICES else AUTOMATIC
            kept = self._page.store.get(KeptUpload, key)
            as_written = bool(kept and kept.as_written)
            self._load(Upload(files, key, language, asked.column or None, True, as_written))

    def _read_again(self, **choice: Any) -> None:
        if (upload := self._pending or self._upload) and replace(upload, **choice) != upload:
            self._use = self._choose
            self._load(replace(upload, recalled=False, **choice))

    def _choose_language(self, language: str) -> None:
        if not self._refused_key:
            self._read_again(language=language)
        elif language != AUTOMATIC:
            self.recall(self._refused_key, Reading(language), self._choose)

    def _load(self, upload: Upload) -> None:
        if refusal := self._on_the_way.ask_for(upload.nbytes * (upload.key not in self.keys_held)):
            return self._refuse(refusal)
        self._pending, self._doubtful, self._refused_key = upload, None, ""
        read = partial(upload.read, self._on_the_way.room + self._freed)
        return self._start(Job(read, "Starting", heavy=True), partial(self._check, upload))

    def _check(self, upload: Upload, lexicon: Lexicon) -> None:
        # Another visitor may have taken the room meanwhile.
        if refusal := self._on_the_way.ask_for(max(upload.cost(lexicon) - self._freed, 0)):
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
        def use(identity: str) -> None:
            self._on_the_way.release()
            self._held[identity] = upload, upload.cost(lexicon)
            self._words.hold(lexicon, upload.address_keys)
            upload.keep_in(self._page.store, lexicon)
            self._use(lexicon)
            self._stop()
            self._ended(upload)
            self.drop_unused()

        def index(progress: object) -> str:
            lexicon.index(SubwordIndex)
            return lexicon.identity

        self._start(Job(index, "Indexing"), use)

    def _download(self, kind: str) -> None:
        if self.is_busy or str(kind) not in EXPORTS:
            return
        write, ending = EXPORTS[kind]
        lexicon = self._words.on_screen
        stem = re.sub(r"\W+", "-", lexicon.name.partition(".")[0]).strip("-") or "words"

        def send(content: bytes) -> None:
            self._page.download(f"{stem}-{ending}", content)
            self._stop()

        self._start(Job(partial(write, lexicon), "Writing the file", heavy=True), send)

    def _start(self, job: Job, done: Callable[[Any], object]) -> None:
        self._task.start(job, done, progress=self._show_progress, failed=self._refuse)
        self._show_progress(None, job.stage)

    def _stop(self, refused_key: str = "") -> None:
        """End whatever is under way, and show the list in use as it is."""
        self._task.cancel()
        self._on_the_way.release()
        self._pending = self._doubtful = self._recalled = None
        self._refused_key = refused_key
        self._status.show("")
        self._show()

    def _refuse(self, message: str | Mistake, *, is_missing: bool = False) -> None:
        self.was_missing = is_missing
        is_new = self._pending and self._pending.key not in self.keys_held
        self._stop(self._drop.key if is_new else "")
        kept = f" Still using {self._words.on_screen.name}."
        self._status.show(note(str(message), kept, kind="error"))
        self._ended(None)

    def _show_progress(self, share: float | None, stage: str, draft: None = None) -> None:
        cancel = button("Cancel", "cancel")
        self._status.show(tag("div", progress_bar(share, stage), cancel, class_="row"))

    def _show(self, *_: object) -> None:
        lexicon, upload = self._doubtful or self._words.on_screen, self._pending or self._upload
        self._account.show(
            summary.account(lexicon) if self._words.has(lexicon) and not self._doubtful else ""
        )
        report = lexicon.report
        upload = None if self._refused_key else upload
        self._language.value = upload.language if upload else AUTOMATIC
        self._menus.objects = [self._language]
        self._menus.visible = bool(upload or self._refused_key)
        if upload and (texts := summary.column_choices(report)):
            chosen = next(file.columns.chosen for file in report.files if file.columns)
            menu = Menu(texts, label="Words are in", value=chosen)
            self._menus.append(menu.on_change(lambda column: self._read_again(column=column)))
