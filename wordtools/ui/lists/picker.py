"""Choosing the word list: a chip for the header, and the sheet that it opens."""

from collections.abc import Callable
from contextlib import suppress
from functools import cached_property
from typing import Any

import msgspec
import panel as pn

from wordtools.lexicon import Lexicon
from wordtools.lexicon.embedded import INTERNATIONAL, NORTH_AMERICAN, REGIONS
from wordtools.lexicon.reading.languages import AUTOMATIC
from wordtools.ui.kit.component import Html, script
from wordtools.ui.kit.layout import card, stack, styled
from wordtools.ui.kit.list_in_use import are_alike
from wordtools.ui.kit.page import Page
from wordtools.ui.lists import choice, summary
from wordtools.ui.lists.budget import BUDGET, Claim, cost_of, reclaim_soon
from wordtools.ui.lists.changes import ChangesEditor, checked
from wordtools.ui.lists.chip import Chip
from wordtools.ui.lists.loader import Loader
from wordtools.ui.lists.upload import Kept, Upload

SHEET_CSS = script("lists/sheet.css")


class ListPicker:
    """Calls `start_tools` once it has a list, and again for each on which no game can go on."""

    def __init__(self, page: Page, start_tools: Callable[[], object]) -> None:
        self._page, self._words, self._start_tools = page, page.words, start_tools
        self._home = page.lexicon  # a host or a program may have given its own list
        self._kept: list[Kept] = []
        self._restoring = False
        self._copies = Claim(BUDGET)
        self.chip, self.sheet = Chip(), stack(visible=False)
        self.chip.on("toggle", lambda _: self._set_open(not self.sheet.visible))
        self.chip.on("changes", self._restore_changes)
        self.chip.on("kept", self._offer_kept)
        self._words.admit, self._words.on_edit = self._admit, self._store_edits
        page.on_leave(self._copies.release)
        self._choose_at_start()
        self._words.param.watch(self._show, ["base", "lexicon", "changes"])
        self._words.param.watch(self._name_region, ["base", "chosen", "borrowed"])
        # Each change makes new copies of the lists, and puts the old ones aside.
        self._words.param.watch(lambda _: reclaim_soon(self._copies.size), "changes")
        self._name_region()
        self._show()

    def start(self) -> None:
        """Start the tools, after any upload that the address names: they might refuse its text."""
        address = self._page.address
        if key := address.get("list"):
            self._restoring = True
            self._set_open(True)
            self._loader.recall(Kept(key, address.get("list_language"), address.get("list_column")))
        else:
            self._start_tools()

    def _choose_at_start(self) -> None:
        address = self._page.address
        region = address.get("region")
        if region not in ("", choice.BY_GAME, *REGIONS):
            address.reject("region", f"it must be {' or '.join(REGIONS)}")
            region = ""
        if not region and self._page.frame.whole_page and self._home is Lexicon.default():
            last = choice.remembered(pn.state.cookies.get(choice.COOKIE, ""))
            if address.values:
                is_pinned = last.get("region") == INTERNATIONAL
                region = INTERNATIONAL if is_pinned else choice.implied_region(address.values)
            elif "list" in last:
                self._write_address(last)
            elif (region := last.get("region", "")) not in REGIONS:
                suited = choice.locale_region(pn.state.headers.get("Accept-Language", ""))
                region = suited if suited == NORTH_AMERICAN else ""
        self._words.chosen = region in REGIONS or self._home is not Lexicon.default()
        if region in REGIONS:
            self._words.use(Lexicon.default(region))

    def _name_region(self, *_: object) -> None:
        """Without `region`, an address means the list that the page is served with."""
        address, words = self._page.address, self._words
        if self._home is not Lexicon.default():
            address.set("region", "" if words.base is self._home else words.base.region or "")
        elif words.chosen or not words.base.is_embedded:
            is_implied = words.base is self._home and not address.get("region")
            address.qualify("region", "" if is_implied else words.base.region or "")
        elif words.borrowed:
            address.qualify("region", choice.BY_GAME)

    @cached_property
    def _options(self) -> Html:
        return Html(pick=self._pick, close=lambda _: self._close())

    @cached_property
    def _loader(self) -> Loader:
        return Loader(self._page, self._use_upload, self._go_on_without)

    def _set_open(self, is_open: bool) -> None:
        if is_open and not self.sheet.objects:  # most visitors never open it
            parts = self._options, self._loader, ChangesEditor(self._page)
            self.sheet.append(styled(card(*parts), "list-sheet", SHEET_CSS))
        self.sheet.visible = self.chip.expanded = is_open
        self._show()

    def _close(self) -> None:
        self._set_open(False)
        self.chip.send("focus")

    def _pick(self, value: str) -> None:
        if kept := next((kept for kept in self._kept if kept.key == value), None):
            self._loader.recall(kept)
            return
        if value == summary.HOME or str(value) in REGIONS:
            self._loader.put_aside()
            self._words.chosen = True
            keys = {"region": value} if value in REGIONS else {}
            self._use(Lexicon.default(value) if keys else self._home, keys)
        self._close()

    def _use_upload(self, lexicon: Lexicon, upload: Upload) -> None:
        language = "" if upload.language == AUTOMATIC else upload.language
        keys = {"list": upload.key, "list_language": language, "list_column": upload.column or ""}
        others = [kept for kept in self._kept if kept.key != upload.key]
        files = [name for name, _ in upload.files]
        self._kept = [Kept(upload.key, language, upload.column or "", files), *others]
        self._use(lexicon, keys, remember=not self._restoring)
        if upload.recalled:
            self._set_open(False)

    def _use(self, lexicon: Lexicon, keys: dict[str, str], *, remember: bool = True) -> None:
        afresh = self._restoring or not are_alike(lexicon, self._words.base)
        same_changes = summary.stored_name(lexicon) == self.chip.list_name
        changes, self._restoring = self._words.changes, False
        self._write_address(keys)
        if remember:
            self.chip.send("remember", keys)
        self._words.use(lexicon)
        if same_changes:  # the same files, read another way
            self._words.restore(changes)
        if afresh:
            self._start_tools()

    def _go_on_without(self) -> None:
        if self._restoring:
            last = choice.remembered(pn.state.cookies.get(choice.COOKIE, ""))
            self._use(
                self._words.base, {}, remember=last.get("list") == self._page.address.get("list")
            )

    def _write_address(self, keys: dict[str, str]) -> None:
        for key in choice.KEYS[1:]:
            self._page.address.set(key, keys.get(key, ""))

    def _admit(self, bases: list[Lexicon]) -> str:
        return self._copies.ask_for(sum(map(cost_of, bases)))

    def _store_edits(self, edits: dict[str, Any]) -> None:
        self.chip.send("edits", {"name": self.chip.list_name, "edits": edits})

    def _restore_changes(self, stored: Any) -> None:
        if isinstance(stored, dict) and stored.get("name") == self.chip.list_name:
            self._words.restore(checked(stored.get("words")))

    def _offer_kept(self, text: object) -> None:
        with suppress(msgspec.MsgspecError):
            self._kept = msgspec.json.decode(str(text), type=list[Kept])[: summary.MOST_KEPT]
        self._show()

    def _show(self, *_: object) -> None:
        base, changed = self._words.base, bool(self._words.changes)
        self.chip.param.update(changed=changed, **summary.chip_texts(base, self._words.lexicon))
        if self.sheet.visible:
            upload = self._loader.upload
            in_use = upload.key if upload else base.region or summary.HOME
            self._options.show(summary.options(in_use, self._home, self._kept))
