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
from wordtools.ui.kit.component import Html
from wordtools.ui.kit.inputs import TileInput
from wordtools.ui.kit.layout import card, split, stack
from wordtools.ui.kit.markup import Content, button, join, note, tag, tiles, word, words
from wordtools.ui.kit.page import Page, View
from wordtools.ui.kit.results import Group, ResultList, Results
from wordtools.ui.kit.widgets import Switch
from wordtools.ui.solver.parts import by_length, examples, heading, length_title

EXAMPLE = "eaclnow"
PANGRAMS_AS_TILES = 3


class SpellingBeeView(View):
    no_spoilers = param.Boolean(doc="Show the totals and the hint grid, but no word.")
    grid_counts_obscure = param.Boolean()

    def __init__(self, model: SpellingBee, page: Page) -> None:
        super().__init__(model, page)
        self._field = TileInput(
            value=model.letters,
            label="The seven letters, centre first",
            placeholder="Type the honeycomb",
            autofocus=True,
        ).on_change(self._type)
        model.param.watch(lambda _: setattr(self._field, "value", model.letters), "letters")
        self._hive = Html(center=lambda letter: setattr(model, "center", str(letter)))
        self._answer = Html(example=lambda _: self._type(EXAMPLE))
        self._list = ResultList(page, "word", "bee")
        self._grid = Html(csv=self._download_grid)
        spoilers = Switch.from_param(self.param.no_spoilers, label="No spoilers", kind="chip")
        counting = Switch.from_param(self.param.grid_counts_obscure, label="Count obscure words")
        self.layout = stack(
            card(split(self._field, self._hive)),
            split(card(self._answer, spoilers, self._list), card(self._grid, counting)),
        )
        self.param.watch(self._show, ["no_spoilers", "grid_counts_obscure"])
        self._list.param.watch(self._show, "offensive")
        self.follow(lambda: self._show(keep_place=False), "details", "error")

    def _letters(self, typed: str) -> str:
        return self.model.lexicon.fold("".join(typed.split()))

    def _type(self, typed: str) -> None:
        """The first letter is the centre, until a click on the honeycomb picks another."""
        model = self.model
        if typed != model.letters:
            old, new = self._letters(model.letters), self._letters(typed)
            keep = old[:1] == new[:1] and self._letters(model.center) in list(new)
            model.param.update(letters=typed, center=model.center if keep else new[:1])

    def _download_grid(self, _: str) -> None:
        self.page.download_csv("bee-grid", bee.hint_grid(self._counted_words()).reset_index())

    def _matches(self) -> Ids:
        ids = self.model.details
        return ids if self._list.offensive else ids[~self.model.lexicon.traits.offensive[ids]]

    def _counted_words(self) -> list[str]:
        lexicon, ids = self.model.lexicon, self._matches()
        return lexicon.words.take(ids[self.grid_counts_obscure | ~obscure(lexicon, ids)])

    def _show(self, *_: object, keep_place: bool = True) -> None:
        self._hive.show(
            honeycomb(self._letters(self.model.letters), self._letters(self.model.center))
        )
        self._answer.show(tag("div", self._parts(), class_="column"))
        self._list.show(None if self.no_spoilers else self._results(), keep_place=keep_place)
        self._grid.show(tag("div", self._grid_parts(), class_="column"))

    def _parts(self) -> Iterator[Content]:
        model, lexicon, ids = self.model, self.model.lexicon, self._matches()
        letters = self._letters(model.letters)
        if not letters:
            yield heading("Stuck on a Spelling Bee?")
            yield examples({upper(EXAMPLE): EXAMPLE})
        elif is_word(letters) and len(set(letters)) == len(letters) < bee.HIVE_SIZE:
            yield heading(f"{counted(bee.HIVE_SIZE - len(letters), 'letter')} to go")
        elif model.error:
            yield note(model.error, kind="error")
        elif not len(ids):
            yield heading("No words")
            yield note("No word of four letters or more fits this honeycomb.")
        else:
            rare = obscure(lexicon, ids)
            yield heading(counted(len(ids), "word"))
            yield tag("p", _totals("Likely", lexicon.words.take(ids[~rare])))
            if rare.any():
                yield tag("p", _totals("Obscure", lexicon.words.take(ids[rare])), class_="muted")
            if self.no_spoilers:
                yield note("The words are hidden. The hint grid shows how they start.")
            elif pangrams := [bee.is_pangram(text) for text in lexicon.words.take(ids)]:
                yield self._pangrams(ids[pangrams]) if any(pangrams) else None

    def _results(self) -> Results:
        lexicon, ids, table = self.model.lexicon, self.model.details, self.model.results
        others = np.flatnonzero(~table["pangram"])
        groups = [
            Group(length_title(length, f"{counted(bee.points('.' * length), 'point')} each"), rows)
            for length, rows in by_length(lexicon, ids[others], others).items()
        ]
        return Results(
            len(ids),
            lambda rows: words(map(word, lexicon.words.take(ids[rows]))),
            lambda: table,
            offensive=table["offensive"].to_numpy(),
            obscure=(table["obscure"] & ~table["pangram"]).to_numpy(),
            groups=groups,
        )

    def _pangrams(self, ids: Ids) -> Markup:
        """The likely ones as tiles; if there are none, the first of the others."""
        lexicon = self.model.lexicon
        rare = obscure(lexicon, ids)
        large: list[Markup] = []
        small: list[Markup] = []
        for text, is_rare in zip(lexicon.words.take(ids), rare.tolist(), strict=True):
            points = counted(bee.points(text), "point")
            if len(large) < PANGRAMS_AS_TILES and not (is_rare and large):
                row = tag("button", tiles(text, "large"), data_word=text)
                large.append(tag("div", row, tag("span", points, class_="muted"), class_="row"))
            else:
                score = tag("small", f" {bee.points(text)}")
                small.append(word(text, score, kind="faint" if is_rare else ""))
        title = tag("h3", "Pangram" if len(ids) == 1 else "Pangrams")
        rest = words(small) if small else None
        return tag("div", title, large, rest, class_="solver-hero solver-pangrams")

    def _grid_parts(self) -> Iterator[Markup]:
        title = tag("h3", "Hint grid")
        if not len(self._matches()):
            yield join(title, tag("p", "Words by first letter and length.", class_="muted"))
            return
        csv = button("CSV", "csv", kind="quiet", aria_label="Download the grid as CSV")
        yield tag("div", title, csv, class_="row spread")
        yield grid_table(self._counted_words())


def _totals(title: str, found: list[str]) -> Markup:
    counts = (
        counted(len(found), "word"),
        counted(sum(map(bee.points, found)), "point"),
        counted(sum(map(bee.is_pangram, found)), "pangram"),
    )
    return join(tag("b", f"{title}: "), ", ".join(counts))


def honeycomb(letters: str, center: str) -> Markup:
    """The centre cell, then the six around it. A click on one makes it the centre."""
    center = center if center in list(letters) else ""
    outer = letters.replace(center, "", 1)[: bee.HIVE_SIZE - 1]
    cells = [
        tag(
            "span",
            upper(center),
            class_="solver-cell",
            role="img" if center else None,
            aria_label=f"Centre: {upper(center)}" if center else None,
        ),
        *(
            tag(
                "button",
                upper(letter),
                class_="solver-cell",
                data_action="center",
                data_value=letter,
                aria_label=f"Make {upper(letter)} the centre",
            )
            for letter in outer
        ),
        *[tag("span", class_="solver-cell")] * (bee.HIVE_SIZE - 1 - len(outer)),
    ]
    return tag("div", cells, class_="solver-hive", role="group", aria_label="Honeycomb")


def grid_table(found: list[str]) -> Markup:
    grid = bee.hint_grid(found)
    counts = grid.to_numpy(int)

    def line(label: str, cells: list[int]) -> Markup:
        numbers = (tag("td", cell or "·") for cell in cells)
        return tag("tr", tag("th", label, scope="row"), numbers, tag("td", sum(cells)))

    lengths = (tag("th", heading, scope="col") for heading in [*grid.columns, "All"])
    table = tag(
        "table",
        tag("thead", tag("tr", tag("td"), lengths)),
        tag("tbody", map(line, map(upper, grid.index), counts.tolist())),
        tag("tfoot", line("All", counts.sum(axis=0).tolist())),
        aria_label="Words by first letter and length",
    )
    return tag("div", table, class_="solver-grid")
