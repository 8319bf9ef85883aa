"""Choosing the word list: a chip for the header, and the sheet that it opens."""

from collections.abc import Callable
from functools import cached_property

import panel as pn
import param
from panel.viewable import Viewable

from wordtools.lexicon import Lexicon
from wordtools.lexicon.embedded import LANGUAGES, NORTH_AMERICAN
from wordtools.model.game_tool import GameTool
from wordtools.model.lists import ListOnItsWay
from wordtools.state.lists import Changes, KeptUpload, Reading
from wordtools.ui.kit.component import Component, Html, script
from wordtools.ui.kit.layout import card, stack, styled
from wordtools.ui.kit.page import Page
from wordtools.ui.lists import choice, summary
from wordtools.ui.lists.budget import BUDGET, Claim, cost_of_changing, reclaim_soon
from wordtools.ui.lists.changes import ChangesEditor
from wordtools.ui.lists.loader import Loader
from wordtools.ui.lists.upload import Upload

SHEET_CSS = script("lists/sheet.css")


class Chip(Component):
    """The header's button that names the list. It sends `toggle`, and can `remember` a choice."""

    label = param.String()
    short_label = param.String(doc="For a phone's header, where there is room for four letters.")
    summary = param.String(doc="For screen readers and the tooltip.")
    changed = param.Boolean(doc="Whether words were struck out or added.")
    expanded = param.Boolean()

    _esm = script("lists/chip.js")
    _constants = {"cookie": choice.COOKIE, "cookie_version": choice.COOKIE_VERSION}


class ListPicker:
    """Calls `start_tools` once it has the list that the page opens with."""

    def __init__(self, page: Page, start_tools: Callable[[], object]) -> None:
        self._page, self._words, self._start_tools = page, page.words, start_tools
        self._home = page.lexicon  # a host or a program may have given its own list
        self._waiting: list[Callable[[], object]] = []
        """What goes on when the load that is under way has ended."""
        self._sought: list[str] = []
        """The lists that were fetched for those, so that none is tried twice."""
        self._copies = Claim(BUDGET)
        self.chip, self.sheet = Chip(), stack(visible=False)
        self.chip.on("toggle", lambda _: self._set_open(not self.chip.expanded))
        self._words.admit, self._words.fetch = self._admit, self._fetch
        page.on_leave(self._copies.release)
        page.store.when_ready(self._follow_store)
        if page.tools:
            page.tools.param.watch(lambda event: self._words.show(event.new.model), "shown")
        self._choose_at_start()
        self._offer_language()
        self._words.param.watch(self._show, ["base", "on_screen", "changes", "chosen"])
        self._show()

    def start(self) -> None:
        """Start the tools, after any upload that the address names: they might refuse its text."""
        key, language, column = map(self._page.address.get, choice.UPLOAD_KEYS)
        if key:
            self._waiting.append(self._start_tools)
            self._recall(key, Reading(language, column), self._open_with)
        else:
            self._start_tools()

    def _follow_store(self) -> None:
        self._words.keep_in(self._page.store)
        self._page.store.watch(KeptUpload, self._show)
        self._show()

    # The choice, in the address and the cookie.

    @cached_property
    def _remembered(self) -> dict[str, str]:
        return choice.remembered(pn.state.cookies.get(choice.COOKIE, ""))

    def _choose_at_start(self) -> None:
        """The address's list, else the one last chosen, else the locale's."""
        address, is_hosts = self._page.address, self._home is not Lexicon.default()
        if address.get("region") not in ("", *summary.EMBEDDED):
            address.reject("region", f"it must be one of {', '.join(summary.EMBEDDED)}")
        region = address.get("region")
        if not (region or is_hosts) and self._page.frame.whole_page:
            if not address.get("list"):
                self._name_upload(self._remembered)
            if (region := self._remembered.get("region", "")) not in summary.EMBEDDED:
                suited = choice.locale_region(pn.state.headers.get("Accept-Language", ""))
                region = suited if suited == NORTH_AMERICAN else ""
        self._words.chosen = bool(region) or is_hosts
        if lexicon := Lexicon.embedded(region):
            self._words.use(lexicon)

    def _offer_language(self) -> None:
        """To a visitor who has not said which list they want, in place of the closed sheet."""
        address, frame = self._page.address, self._page.frame
        has_said = choice.COOKIE in pn.state.cookies or address.get("region") or address.get("list")
        language = choice.locale_language(pn.state.headers.get("Accept-Language", ""))
        if has_said or not (language and frame.whole_page and self._home is Lexicon.default()):
            return

        def accept(_: object) -> None:
            self._set_open(True)
            self._pick(language)

        def decline(_: object) -> None:
            self.chip.send("remember", {})
            self._set_open(False)

        offer = Html(accept=accept, decline=decline)
        offer.show(summary.offer(language))
        self.sheet.param.update(objects=[offer], visible=True)

    def _choose(self, lexicon: Lexicon, *, remember: bool = True) -> None:
        self._words.chosen = True
        self._words.use(lexicon)
        self._name_upload(keys := self._words.link_keys(lexicon))
        self._loader.drop_unused()
        if remember:
            self.chip.send("remember", keys)

    def _name_upload(self, keys: dict[str, str]) -> None:
        for key in choice.UPLOAD_KEYS:
            self._page.address.set(key, keys.get(key, ""))

    def _name_region(self) -> None:
        """A game names its own list. Any other tool's must be in the address, unless it is the one
        that everybody gets who has made no choice."""
        words = self._words
        lexicon = words.base if isinstance(words.shown, GameTool) else words.on_screen
        is_named = lexicon.is_embedded and (words.chosen or lexicon.identity != self._home.identity)
        if words.base is self._home is not Lexicon.default():
            is_named = False  # a host's own list is its page's default
        self._page.address.qualify("region", lexicon.identity if is_named else "")

    # Uploads.

    def _recall(self, key: str, reading: Reading, use: Callable[[Lexicon], object]) -> None:
        self._set_open(True)
        self._loader.recall(key, reading, use)

    def _open_with(self, lexicon: Lexicon) -> None:
        self._choose(lexicon, remember=False)

    def _fetch(self, identity: str) -> None:
        """Have the browser send the list of a game that is being opened."""
        for kept in [] if identity in self._sought else self._page.store.all(KeptUpload):
            if reading := next((r for r in kept.readings if r.identity == identity), None):
                if not self._loader.is_busy:
                    self._sought.append(identity)
                    self._recall(kept.id, reading, lambda lexicon: None)
                raise ListOnItsWay(self._waiting.append)

    def _after_load(self, upload: Upload | None) -> None:
        if upload and upload.recalled:
            self._set_open(False)
        if not upload and (lost := self._page.address.get("list")):
            self._name_upload(keys := self._words.link_keys(self._words.base))
            if self._loader.was_missing and lost == self._remembered.get("list") != keys.get(
                "list"
            ):
                self.chip.send("remember", {})
        waiting, self._waiting = self._waiting, []
        for go_on in waiting:
            go_on()
        if not self._loader.is_busy:
            self._sought.clear()
        self._show()

    def _remove(self, key: str) -> None:
        store = self._page.store
        if gone := store.get(KeptUpload, str(key)):
            for edition in store.all(KeptUpload):
                if edition.files == gone.files:
                    store.delete(edition)
            self._page.notify("Removed. Load its files again, and its games and changes return.")
            self._show()

    def _admit(self, copies: list[tuple[Lexicon, Changes]]) -> str:
        reclaim_soon(self._copies.size)  # each change makes new copies, and puts the old aside
        return self._copies.ask_for(sum(cost_of_changing(*copy) for copy in copies))

    # The sheet.

    @cached_property
    def _options(self) -> Html:
        return Html(pick=self._pick, remove=self._remove, close=lambda _: self._close())

    @cached_property
    def _loader(self) -> Loader:
        return Loader(self._page, self._choose, self._after_load)

    @cached_property
    def _card(self) -> Viewable:
        parts = self._options, self._loader, ChangesEditor(self._page)
        return styled(card(*parts), "list-sheet", SHEET_CSS)

    def _set_open(self, is_open: bool) -> None:
        if is_open and self._card not in self.sheet:  # most visitors never open it
            self.sheet.objects = [self._card]
        self.sheet.visible = self.chip.expanded = is_open
        self._show()

    def _close(self) -> None:
        self._set_open(False)
        self.chip.send("focus")

    def _pick(self, value: str) -> None:
        if kept := self._page.store.get(KeptUpload, str(value)):
            self._recall(kept.id, next(iter(kept.readings), Reading()), self._choose)
        elif str(value) in LANGUAGES:
            self._loader.bring(value, self._take)
        else:
            self._take(self._home if value == summary.HOME else Lexicon.embedded(str(value)))

    def _take(self, lexicon: Lexicon | None) -> None:
        if lexicon:
            self._choose(lexicon)
            self._loader.cancel()
        self._close()

    def _show(self, *_: object) -> None:
        lexicon = self._words.on_screen
        self.chip.param.update(changed=bool(self._words.changes), **summary.chip_texts(lexicon))
        self._name_region()
        if self.chip.expanded:
            keys, kept = self._words.link_keys(lexicon), self._page.store.all(KeptUpload)
            needed = self._loader.keys_held
            self._options.show(summary.options(lexicon, keys, self._home, kept, needed))
