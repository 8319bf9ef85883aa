"""The view of a `PhraseAnagrams`, which searches in a worker process."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from typing import Any

import numpy as np
import param
from markupsafe import Markup

from wordtools.messages import counted
from wordtools.solver.models.phrases import PhraseAnagrams, table
from wordtools.solver.phrases.request import Request
from wordtools.solver.phrases.search import Found, search
from wordtools.solver.phrases.vocabulary import Vocabulary
from wordtools.ui.kit.component import Html
from wordtools.ui.kit.controls import choose, csv_button, menu
from wordtools.ui.kit.inputs import TileInput
from wordtools.ui.kit.layout import Fold, Part, card, grid, stack
from wordtools.ui.kit.markup import Content, button, note, progress_bar, tag, tiles, word
from wordtools.ui.kit.page import Page, View
from wordtools.ui.solver import controls

EXAMPLES = ("dormitory", "the eyes", "Clint Eastwood")
WORD_LIMITS = {
    count: counted(count, "word") if count else "No limit" for count in (*range(1, 9), None)
}
# A search among few words ends at once, and need not queue for a worker.
THREAD_WORDS, THREAD_SECONDS = 400, 0.03
# A long search is first run briefly, so that there is something to read while it goes on.
GLANCE_SECONDS = 0.4
LONG_SECONDS = 30
FIRST_PAGE, MORE, MOST_SHOWN = 30, 120, 1500


class PhraseAnagramsView(View):
    offensive = param.Boolean(doc="Show offensive phrases.")
    rare_words = param.Boolean(doc="Show phrases with words that few people know.")
    page_size = param.Integer(FIRST_PAGE)

    def __init__(self, model: PhraseAnagrams, page: Page) -> None:
        super().__init__(model, page)
        self._task = page.task()
        self._shown = Found()
        self._searched_longer: Request | None = None
        field = TileInput(
            value=model.phrase,
            label="A name or phrase",
            placeholder="Up to 30 letters",
            autofocus=True,
        )
        field.param.watch(lambda event: self._set("phrase", event.new), "value")
        model.param.watch(lambda _: setattr(field, "value", model.phrase), "phrase")
        self._status = Html(longer=self._search_longer)
        self._answer = Html(
            example=lambda phrase: self._set("phrase", str(phrase)),
            offensive=controls.flip(self, "offensive"),
            rare=controls.flip(self, "rare_words"),
            more=lambda _: setattr(self, "page_size", min(self.page_size + MORE, MOST_SHOWN)),
            csv=self._download,
        )
        self._options = Fold("Options", self._option_inputs)
        self.layout = stack(card(field, self._options), card(self._status, self._answer))
        self.param.watch(self._show, ["offensive", "rare_words", "page_size"])
        self.follow(self._open_options, "max_words", "include", "exclude")
        self.follow(self._show_new, "_found")

    @contextmanager
    def searching_in_background(self) -> Iterator[None]:
        """Inputs set inside this are searched for off the event loop."""
        before = self.model._pending
        with self.model._search_later():
            yield
        if (request := self.model._pending) and request is not before:
            brief = [limit for limit in (THREAD_SECONDS, GLANCE_SECONDS) if limit < request.seconds]
            self._start(request, [*brief, request.seconds])

    def _set(self, name: str, value: Any) -> None:
        if getattr(self.model, name) != value:
            with self.searching_in_background():
                setattr(self.model, name, value)

    def _start(self, request: Request, limits: list[float]) -> None:
        prepare = partial(Vocabulary, self.model.lexicon, request)
        self._task.in_thread(prepare, partial(self._try, request, limits), failed=self._fail)

    def _try(self, request: Request, limits: list[float], vocabulary: Vocabulary) -> None:
        """Search within each of these time limits in turn, until one is enough."""
        seconds, *longer = limits

        def done(found: Found) -> None:
            if found.complete or not longer:
                self.model._accept(found)
                return
            self._shown = found
            self._show()
            self._try(request, longer, vocabulary)

        work = partial(search, vocabulary, request._replace(seconds=seconds))
        if seconds > THREAD_SECONDS:
            self._task.in_worker(work, done, progress=self._progress, failed=self._fail)
        elif longer and len(vocabulary.words) > THREAD_WORDS:
            self._try(request, longer, vocabulary)
        else:
            self._task.in_thread(work, done, failed=self._fail)

    def _search_longer(self, _: str) -> None:
        if not (self.model.complete or self.model._pending):
            self._progress(0, "Searching")
            request = self._searched_longer = self.model._request()
            self._start(request, [LONG_SECONDS])

    def _progress(self, share: float | None, stage: str) -> None:
        self._status.show(progress_bar(share, stage))

    def _fail(self, message: str) -> None:
        self._status.show(note(message, kind="error"))

    def _option_inputs(self) -> Part:
        model = self.model
        limit = Html(limit=choose(WORD_LIMITS, partial(self._set, "max_words")))
        self.follow(
            lambda: limit.show(menu("Word limit", "limit", WORD_LIMITS, model.max_words)),
            "max_words",
        )
        fields = (
            controls.word_list_field(name.title(), model.param[name], partial(self._set, name))
            for name in ("include", "exclude")
        )
        return grid(limit, *fields)

    def _open_options(self) -> None:
        model = self.model
        if model.include or model.exclude or model.max_words != model.param.max_words.default:
            self._options.set_open(True)

    def _download(self, _: str) -> None:
        results = table(self._shown)
        self.page.download_csv("phrases", results[self.offensive | ~results["offensive"]])

    def _show_new(self) -> None:
        model = self.model
        self._task.cancel()
        if model._pending:  # the last phrases stay a moment, so that typing does not flicker
            self._progress(None, "Searching")
            if not self._shown.count:
                self._answer.show("")
            return
        if model.complete:
            self._status.show("")
        else:
            text = "The search was cut short. These are the best so far. "
            longer = button(f"Search for {LONG_SECONDS} seconds", "longer", kind="link")
            worthwhile = (
                model.time_limit < LONG_SECONDS and self._searched_longer != model._request()
            )
            self._status.show(note(text, longer if worthwhile else None, kind="warning"))
        self._shown = model._found
        with param.parameterized.discard_events(self):
            self.param.update(page_size=FIRST_PAGE, rare_words=False)
        self._show()

    def _show(self, *_: object) -> None:
        self._answer.show(tag("div", self._parts(), class_="column"))

    def _parts(self) -> Iterator[Content]:
        model, found = self.model, self._shown
        if model.error:
            yield note(model.error, kind="error")
        elif model._request() is None:
            yield controls.heading("What else do the letters say?")
            yield controls.examples(*(button(text, "example", text, "chip") for text in EXAMPLES))
        elif found.count:
            count = counted(found.count, "phrase")
            summary = count if found.complete else f"At least {count}"
            summary = "Best so far" if model._pending else summary
            yield controls.heading(summary, csv_button())
            yield from self._phrases(found)
            yield controls.offensive_notice(int(found.offensive.sum()), "phrase", self.offensive)
        elif found.complete:
            yield controls.heading("No phrases")
            yield note("No words use exactly these letters. A higher word limit may help.")

    def _phrases(self, found: Found) -> Iterator[Markup]:
        allowed = self.offensive | ~found.offensive
        familiar = np.flatnonzero(allowed & ~found.obscure)
        rare = np.flatnonzero(allowed & found.obscure)
        page = found.phrases(familiar[: self.page_size])
        if page:
            yield _lead(page[0])
            yield _list(page[1:])
        else:
            yield note("None of them is made of everyday words. A higher word limit may help.")
        room = self.page_size - len(page)
        if len(rare) and len(familiar) <= self.page_size and not self.rare_words:
            yield tag("div", button("Show phrases with rarer words", "rare"))
            return
        if self.rare_words:
            yield tag("h3", "With rarer words")
            yield _list(found.phrases(rare[: room + FIRST_PAGE]))
        if len(familiar) > self.page_size or len(rare) > room + FIRST_PAGE:
            if self.page_size < MOST_SHOWN:
                yield tag("div", button("More phrases", "more"))
            else:
                yield tag("p", "The CSV has more.", class_="muted")


def _lead(phrase: str) -> Markup:
    words = (tag("button", tiles(text, "large"), data_word=text) for text in phrase.split())
    row = tag("div", words, class_="solver-phrase", style=f"--letters: {len(phrase)}")
    return tag("div", tag("h3", "Most natural"), row, class_="solver-hero")


def _list(phrases: list[str]) -> Markup:
    items = (tag("li", ([word(text, kind="plain"), " "] for text in p.split())) for p in phrases)
    return tag("ul", items, class_="solver-phrases")
