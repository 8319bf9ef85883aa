"""The view of a `LetterBoxed`."""

from collections.abc import Iterator
from functools import partial

from markupsafe import Markup

from wordtools.lexicon.spelling import upper
from wordtools.messages import counted
from wordtools.solver.models.boxed import LetterBoxed
from wordtools.ui.kit.inputs import TileInput, WordsField
from wordtools.ui.kit.layout import Fold, card, halves, stack
from wordtools.ui.kit.markup import Content, button, note, tag, words
from wordtools.ui.kit.page import Page
from wordtools.ui.kit.results import Group, Results
from wordtools.ui.solver import parts
from wordtools.ui.solver.drawings import box_drawing
from wordtools.ui.solver.view import HIDES_BETTER, SolverView


class LetterBoxedView(SolverView[LetterBoxed]):
    model_keys = {"sides": "sides", "played": "sides_played"}
    noun = "solution"
    file_name = "letter-boxed"
    paging = {"first": 20, "more": 100}
    welcome = "Stuck on Letter Boxed?"
    examples = {"RME WCL TGK API": {"sides": "rme wcl tgk api"}}

    def __init__(self, model: LetterBoxed, page: Page) -> None:
        self._picked: list[str] = []
        label, order = "The twelve letters, a side at a time", "Top, right, bottom, left"
        super().__init__(
            model,
            page,
            TileInput(label=label, placeholder=order),
            pick=lambda text: setattr(self, "_picked", text.split()),
            play=self._play,
            unplay=lambda _: setattr(model, "played", model.played[:-1]),
        )
        played = partial(WordsField.from_param, model.param.played, label="Played so far")
        answer = halves(self._answer, stack(self._list, self._remarks))
        self.layout = stack(
            card(self._field, Fold("Played some words?", played)),
            card(self._header(), self.working_bar(), answer),
        )
        self._start()

    def _play(self, _: str) -> None:
        if texts := [word.text for word in self.model.details.solution(self._picked)]:
            self._picked = texts[1:]
            self.model.played = [*self.model.played, texts[0]]

    def _draw(self, is_same_puzzle: bool) -> None:
        self._pin_answer()
        super()._draw(is_same_puzzle)

    def _to_go(self) -> str:
        return counted(count, "letter") if (count := self.model.details.letters_to_go) else ""

    def _summary(self) -> str:
        if not (solution := self.model.details.solution(self._picked)):
            return ""
        size = counted(len(solution), "word")
        return f"{size} to go" if self.model.details.played else f"Takes {size}"

    def _answer_parts(self) -> Iterator[Content]:
        solved = self.model.details
        draw = partial(box_drawing, solved.letters, solved.played)
        solution = solved.solution(self._picked)
        texts = [word.text for word in solution]
        if solved.is_finished:
            yield note(f"Solved in {counted(len(solved.played), 'word')}.", kind="success")
        elif not solution:
            yield note("No words in the list finish this box. Check each side's letters.")
        elif self._ladder.hidden:
            hint = solved.hint(texts[0])
            yield self._hint(hint, button("Played it", "play"))
            yield parts.muted(f"Letters in each word: {' then '.join(str(len(t)) for t in texts)}.")
            yield draw(["".join(self._letters_asked(hint))])
        else:
            play = button("Played it", "play", kind="chip", aria_label=f"Played it: {texts[0]}")
            advice = parts.muted(f"Start at the large dot, with {upper(texts[0])}.")
            top = tag("div", parts.large_phrase(solution), class_="solver-chain")
            yield parts.hero(top, parts.beside(draw(texts), play, advice))

    def _closing_parts(self) -> Iterator[Content]:
        solved = self.model.details
        if solved.letters and not solved.solution():
            yield box_drawing(solved.letters, solved.played)
        if solved.hides_better:
            yield parts.muted(HIDES_BETTER)
        if played := self.model.played:
            undo = button("Take one back", "unplay", kind="link")
            yield parts.muted(tag("b", "Played: "), upper(" – ".join(played)), " ", undo)

    def _results(self) -> Results:
        solved = self.model.details

        def item(row: int) -> Markup:
            chain = solved.words(row)
            texts = [word.text for word in chain]
            label = [
                [" – " if n else "", word.text, parts.mark(word)] for n, word in enumerate(chain)
            ]
            pressed = str(texts == self._picked).lower()
            return parts.word_button(label, "pick", " ".join(texts), aria_pressed=pressed)

        return Results(
            len(solved.chains),
            lambda rows: words(map(item, rows.tolist())),
            solved.table,
            offensive=solved.offensive,
            obscure=solved.obscure,
            groups=[
                Group(tag("h3", counted(n, "word")), rows) for n, rows in solved.by_size.items()
            ],
        )
