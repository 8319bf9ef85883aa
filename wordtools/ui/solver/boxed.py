"""The view of a `LetterBoxed`."""

from collections.abc import Iterator
from functools import partial

import numpy as np
from markupsafe import Markup

from wordtools.errors import Mistake
from wordtools.lexicon.spelling import upper
from wordtools.messages import counted
from wordtools.solver.grids import box
from wordtools.solver.models.boxed import LetterBoxed, table
from wordtools.ui.kit.inputs import TileInput, WordsField
from wordtools.ui.kit.layout import Fold, card, halves, stack
from wordtools.ui.kit.markup import Content, button, note, tag
from wordtools.ui.kit.page import Page
from wordtools.ui.kit.results import Group, Indexes, ResultList, Results
from wordtools.ui.solver import parts
from wordtools.ui.solver.drawings import box_drawing
from wordtools.ui.solver.nudge import hint
from wordtools.ui.solver.set_aside import SetAside
from wordtools.ui.solver.view import Handler, SolverView

EXAMPLE = "rme wcl tgk api"


class LetterBoxedView(SolverView):
    model_keys = {"sides": "sides", "played": "sides_played"}
    view_keys = {"no_spoilers": "sides_nudge"}

    def __init__(self, model: LetterBoxed, page: Page) -> None:
        self._aside = SetAside(model, "sides", ["played"], "the words played")
        self._picked: list[str] = []
        self._hinted, self._letters_asked = "", 0
        handlers: dict[str, Handler] = {
            "example": lambda _: setattr(model, "sides", EXAMPLE),
            "letter": self._then_show(self._next_letter),
            "play": self._play,
            "unplay": lambda _: setattr(model, "played", model.played[:-1]),
            "bring_back": self._aside.bring_back,
        }
        pick = self._then_show(lambda text: setattr(self, "_picked", str(text).split()))
        results = ResultList(page, "solution", "letter-boxed", first=20, more=100, pick=pick)
        super().__init__(model, page, results, handlers)
        field = TileInput.from_param(
            model.param.sides,
            label="The twelve letters, a side at a time",
            placeholder="Top, right, bottom, left",
            autofocus=True,
        )
        played = partial(WordsField.from_param, model.param.played, label="Played so far")
        self._answer.css_classes = ["solver-pinned"]
        answer = halves(self._answer, stack(self._list, self._remarks))
        self.layout = stack(
            card(field, Fold("Played some words?", played)),
            card(self._header(), self.working_bar(), answer),
        )
        self._start()

    def _solution(self) -> list[str]:
        """The one picked, or else the first."""
        solved = self.model.details
        rows = np.flatnonzero(self._list.offensive | ~solved.offensive)
        if self._picked and any(solved.words(row) == self._picked for row in rows):
            return self._picked
        return solved.words(rows[0]) if len(rows) else []

    def _play(self, _: str) -> None:
        if solution := self._solution():
            self._picked = solution[1:]
            self.model.played = [*self.model.played, solution[0]]

    def _next_letter(self, _: str) -> None:
        self._letters_asked += 1

    def _puzzle(self) -> object:
        return self.model.details.letters, self.model.details.played

    def _summary(self) -> str:
        if solution := self._solution():
            size = counted(len(solution), "word")
            return f"{size} to go" if self.model.details.played else f"Takes {size}"
        return "Solutions"

    def _answer_parts(self) -> Iterator[Content]:
        letters, played = self.model.details.letters, self.model.details.played
        if self.model.error:
            yield from self._unfinished()
        elif not letters:
            yield parts.heading("Stuck on Letter Boxed?")
            yield parts.examples({upper(EXAMPLE): EXAMPLE})
        elif solution := self._solution():
            yield self._nudge(solution) if self.no_spoilers else self._hero(solution)
        else:
            if set(letters) == set("".join(played)):
                yield note(f"Solved in {counted(len(played), 'word')}.", kind="success")
            else:
                yield note("No words in the list finish this box. Check each side's letters.")
            yield box_drawing(letters, played)
        if self.model.played:
            trail = upper(" – ".join(self.model.played))
            undo = button("Take one back", "unplay", kind="link")
            yield tag("p", tag("b", "Played: "), f"{trail} ", undo, class_="muted")

    def _unfinished(self) -> Iterator[Markup]:
        """Sides that are still being typed are no mistake."""
        try:
            letters = box.read_sides(self.model.sides, self.model.lexicon.language)
        except Mistake:
            letters = ""
        if 0 < len(letters) < box.SIZE:
            yield parts.heading(f"{counted(box.SIZE - len(letters), 'letter')} to go")
        else:
            yield note(self.model.error, kind="error")
        if letters:
            yield box_drawing(letters)

    def _hero(self, solution: list[str]) -> Markup:
        lexicon, letters, played, *_ = self.model.details
        play = button("Played it", "play", kind="chip", aria_label=f"Played it: {solution[0]}")
        advice = f"Start at the large dot, with {upper(solution[0])}."
        beside = tag("div", play, tag("p", advice, class_="muted"))
        below = tag("div", box_drawing(letters, played, solution), beside, class_="solver-beside")
        top = tag("div", parts.large_phrase(lexicon, solution), class_="solver-chain")
        return tag("div", top, below, class_="solver-hero")

    def _nudge(self, solution: list[str]) -> Content:
        """Only the next word, as far as was asked. After a word, its first letter is known."""
        lexicon, letters, played, *_ = self.model.details
        if (word := solution[0]) != self._hinted:
            self._hinted, self._letters_asked = word, 0
        known = word[: self._letters_asked + bool(played)]
        shown = [*known, *[None] * (len(word) - len(known))]
        lengths = " then ".join(str(len(text)) for text in solution)
        return (
            hint(lexicon, word, shown, button("Played it", "play")),
            tag("p", f"Letters in each word: {lengths}.", class_="muted"),
            box_drawing(letters, played, [known]),
        )

    def _results(self) -> Results:
        solved = self.model.details
        sizes = np.array([len(chain) for chain in solved.chains], int)

        def item(row: int) -> Markup:
            texts, marks = solved.words(row), parts.marks(solved.lexicon, solved.chains[row])
            label = [[" – " if n else "", text, marks[n]] for n, text in enumerate(texts)]
            state = {
                "data_value": " ".join(texts),
                "aria_pressed": str(texts == self._picked).lower(),
            }
            return tag("button", label, class_="word", data_action="pick", **state)

        def draw(rows: Indexes) -> Markup:
            return tag("div", map(item, rows.tolist()), class_="words")

        return Results(
            len(sizes),
            draw,
            partial(table, solved),
            offensive=solved.offensive,
            obscure=solved.obscure,
            groups=[
                Group(tag("h3", counted(size, "word")), np.flatnonzero(sizes == size))
                for size in np.unique(sizes).tolist()
            ],
        )

    def _remark_parts(self) -> Iterator[Content]:
        yield self._aside.offer()
