"""The view of a `SpellingBee`."""

from collections.abc import Iterator

import numpy as np
import param
from markupsafe import Markup

from wordtools.lexicon.packed import Ids
from wordtools.lexicon.spelling import is_word, upper
from wordtools.messages import counted
from wordtools.solver import bee
from wordtools.solver.likelihood import obscure
from wordtools.solver.models.bee import SpellingBee
from wordtools.solver.words import without
from wordtools.ui.kit.component import Html
from wordtools.ui.kit.inputs import TileInput, WordsField
from wordtools.ui.kit.layout import card, split, stack
from wordtools.ui.kit.markup import Content, button, note, tag, word, words
from wordtools.ui.kit.page import Page
from wordtools.ui.kit.results import Group, ResultList, Results
from wordtools.ui.kit.widgets import Switch
from wordtools.ui.solver import parts
from wordtools.ui.solver.bee_hints import grid_table, honeycomb, two_letter_list
from wordtools.ui.solver.set_aside import SetAside
from wordtools.ui.solver.view import Handler, SolverView

EXAMPLE = "eaclnow"


class SpellingBeeView(SolverView):
    model_keys = {"letters": "bee", "center": "center", "found": "bee_found"}
    view_keys = {"no_spoilers": "bee_nudge"}

    ticking = param.Boolean(doc="A click on a word ticks it off instead of showing its meaning.")
    grid_counts_obscure = param.Boolean()

    def __init__(self, model: SpellingBee, page: Page) -> None:
        self._aside = SetAside(model, "letters", ["found"], "the found words")
        handlers: dict[str, Handler] = {
            "example": lambda _: self._type(EXAMPLE),
            "tick": self._tick,
            "untick_all": lambda _: setattr(model, "found", []),
            "bring_back": self._aside.bring_back,
        }
        super().__init__(model, page, ResultList(page, "word", "bee", tick=self._tick), handlers)
        self._field = TileInput(
            value=model.letters,
            label="The seven letters, centre first",
            placeholder="Type the honeycomb",
            autofocus=True,
        ).on_change(self._type)
        model.param.watch(lambda _: setattr(self._field, "value", model.letters), "letters")
        self._hive = Html(center=lambda letter: setattr(model, "center", str(letter)))
        self._hints = Html(csv=self._download_grid)
        self._hints_card = card(
            WordsField.from_param(model.param.found, label="Already found"),
            self._hints,
            Switch.from_param(self.param.grid_counts_obscure, label="Count obscure words"),
        )
        header = self._header(Switch.from_param(self.param.ticking, label="Tick off", kind="chip"))
        answer = card(header, self.working_bar(), self._answer, self._list, self._remarks)
        self.layout = stack(
            card(split(self._field, self._hive)), split(answer, stack(self._hints_card))
        )
        self._start("found")

    def _letters(self, typed: str) -> str:
        return self.model.lexicon.fold("".join(typed.split()))

    def _type(self, typed: str) -> None:
        """The first letter is the centre, until a click on the honeycomb picks another."""
        model = self.model
        if typed != model.letters:
            old, new = self._letters(model.letters), self._letters(typed)
            keep = old[:1] == new[:1] and self._letters(model.center) in list(new)
            model.param.update(letters=typed, center=model.center if keep else new[:1])

    def _tick(self, text: str) -> None:
        """A second tick puts the word back."""
        model = self.model
        others = [found for found in model.found if self._letters(found) != text]
        if text in model.lexicon:
            model.found = others if others != model.found else [*others, text]

    def _left(self) -> Ids:
        return without(self.model.details.lexicon, self._visible_ids(), self.model.found)

    def _counted_words(self) -> list[str]:
        lexicon, ids = self.model.details.lexicon, self._left()
        return lexicon.words.take(ids[self.grid_counts_obscure | ~obscure(lexicon, ids)])

    def _download_grid(self, _: str) -> None:
        self.page.download_csv("bee-grid", bee.hint_grid(self._counted_words()).reset_index())

    def _puzzle(self) -> object:
        return self.model.letters, self.model.center

    def _draw(self, same_puzzle: bool) -> None:
        model = self.model
        self._hive.show(honeycomb(self._letters(model.letters), self._letters(model.center)))
        super()._draw(same_puzzle)
        self._hints_card.visible = bool(len(self._visible_ids()))
        self._hints.show(tag("div", self._hint_parts(), class_="column"))

    def _summary(self) -> str:
        count = len(self._visible_ids())
        return counted(count, "word") if count else "Words"

    def _answer_parts(self) -> Iterator[Content]:
        model, letters = self.model, self._letters(self.model.letters)
        if not letters:
            yield parts.heading("Stuck on a Spelling Bee?")
            yield parts.examples({upper(EXAMPLE): EXAMPLE})
        elif is_word(letters) and len(set(letters)) == len(letters) < bee.HIVE_SIZE:
            yield parts.heading(f"{counted(bee.HIVE_SIZE - len(letters), 'letter')} to go")
        elif model.error:
            yield note(model.error, kind="error")
        elif not len(ids := self._visible_ids()):
            yield note("No word of four letters or more fits this honeycomb.")
        else:
            lexicon, rare = model.details.lexicon, obscure(model.details.lexicon, ids)
            yield None if self.no_spoilers else self._lead()
            yield _totals("Likely", lexicon.words.take(ids[~rare]))
            yield _totals("Obscure", lexicon.words.take(ids[rare])) if rare.any() else None

    def _lead(self) -> Markup:
        """The best word still to find: a likely pangram, or else the likely one of most points."""
        lexicon, left = self.model.details.lexicon, self._left()
        ids = left if len(left) else self._visible_ids()
        likely = dict(zip(lexicon.words.take(ids), (~obscure(lexicon, ids)).tolist(), strict=True))
        pangrams = [text for text in likely if bee.is_pangram(text) and likely[text]]
        best = pangrams[0] if pangrams else max(likely, key=lambda t: (likely[t], bee.points(t)))
        if not len(left):
            return parts.lead(lexicon, best, "You have found them all")
        title = "Pangram" if bee.is_pangram(best) else "Best word left"
        points = counted(bee.points(best), "point")
        return parts.lead(lexicon, best, f"{title}, {points}", parts.found_it(best))

    def _results(self) -> Results:
        (lexicon, ids), table = self.model.details, self.model.results
        pangrams = table["pangram"].to_numpy()
        groups = [Group(tag("h3", "Pangrams"), np.flatnonzero(pangrams))]
        for length, rows in parts.by_length(lexicon, ids).items():
            title = parts.length_title(length, bee.points("." * length))
            groups.append(Group(title, rows[~pangrams[rows]]))
        found = set(map(self._letters, self.model.found))

        def draw(text: str, mark: Content) -> Markup:
            points = tag("small", f" {bee.points(text)}") if bee.is_pangram(text) else None
            kind = "solver-found" if text in found else ""
            if not self.ticking:
                return word(text, mark, points, kind=kind)
            kind, pressed = f"{kind} solver-tick", str(text in found).lower()
            return parts.word_button(text, "tick", mark, points, kind=kind, aria_pressed=pressed)

        return Results(
            len(ids),
            lambda rows: words(
                map(draw, lexicon.words.take(ids[rows]), parts.marks(lexicon, ids[rows]))
            ),
            lambda: table,
            offensive=table["offensive"].to_numpy(),
            obscure=table["obscure"].to_numpy() & ~pangrams,
            groups=groups,
        )

    def _remark_parts(self) -> Iterator[Content]:
        lexicon, ids = self.model.details.lexicon, self._visible_ids()
        if self.model.found and len(ids):
            found = lexicon.words.take(np.setdiff1d(ids, self._left()))
            yield _totals("Found", found, " ", button("Put all back", "untick_all", kind="link"))
        yield self._aside.offer()

    def _hint_parts(self) -> Iterator[Markup]:
        if not (counted_words := self._counted_words()):
            yield note("No likely word is left." if len(self._left()) else "No word is left.")
            return
        title = "Hint grid of what is left" if self.model.found else "Hint grid"
        csv = button("CSV", "csv", kind="link", aria_label="Download the grid as CSV")
        yield tag("h3", title)
        yield grid_table(counted_words)
        yield tag("h3", "Two-letter list")
        yield two_letter_list(counted_words)
        yield tag("p", csv, class_="muted")


def _totals(title: str, found: list[str], *more: Content) -> Markup:
    counts = (
        counted(len(found), "word"),
        counted(sum(map(bee.points, found)), "point"),
        counted(sum(map(bee.is_pangram, found)), "pangram"),
    )
    return tag("p", tag("b", f"{title}: "), ", ".join(counts), more, class_="muted")
