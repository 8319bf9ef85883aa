"""What stands under a grid with No spoilers on, in place of the advice."""

from collections.abc import Callable, Iterator
from typing import Any

from wordtools.errors import Mistake
from wordtools.lexicon.spelling import upper
from wordtools.messages import counted
from wordtools.ui.kit.markup import Content, button, tag
from wordtools.ui.wordle.grid import RUNGS, GridView
from wordtools.wordle.models.shown import Possible


class Hints:
    """The pane that shows `content` takes `handlers`."""

    def __init__(self, owner: GridView[Any], redraw: Callable[[], object]) -> None:
        self._owner, self._redraw, self._task = owner, redraw, owner.page.task()
        self._idea = self._verdict = ""
        self._position: object = None
        self.handlers = {"idea": self._check, "play_idea": self._play, **owner.ladder.handlers}

    def content(self) -> Iterator[Content]:
        model, ladder, asked = self._owner.model, self._owner.ladder, self._owner.hints_asked
        if self._position is not model.details.boards:
            self._position, self._idea, self._verdict = model.details.boards, "", ""
            self._task.cancel()
        yield _still_fitting(model.details.boards)
        label = {"aria_label": "Your idea", "placeholder": "Is your idea a good guess?"}
        plain = {"autocomplete": "off", "autocapitalize": "none", "spellcheck": "false"}
        field = tag("input", value=self._idea, maxlength=20, data_action="idea", **label, **plain)
        check = tag("button", "Check", class_="button")  # leaving the field sends it
        yield tag("div", tag("div", field, class_="field"), check, class_="wordle-idea")
        play = button("Play it", "play_idea", kind="link") if self._is_judged else None
        yield tag("p", self._verdict, " ", play) if self._verdict else None
        yield tag("p", tag("b", model.letter_to_try())) if asked else None
        yield ladder.buttons(RUNGS)

    @property
    def _is_judged(self) -> bool:
        return self._verdict.startswith(f"{upper(self._idea)} is ")

    def _check(self, typed: str) -> None:
        self._task.cancel()
        self._idea = str(typed).strip()[:20]
        try:
            if job := self._owner.model.verdict_on(self._idea):
                self._task.start(job, self._say, failed=self._say)
            self._say("Checking…" if job else "")
        except Mistake as mistake:
            self._say(mistake)

    def _say(self, verdict: object) -> None:
        self._verdict = str(verdict)
        self._redraw()

    def _play(self, _: str) -> None:
        self._owner.grid.send("enter", self._owner.model.lexicon.fold(self._idea))


def _still_fitting(boards: tuple[Possible, ...]) -> Content:
    """Obscure words are counted apart, and only if they are all that fit do they come first."""
    likely = [int((~board.obscure).sum()) or len(board.words) for board in boards]
    if len(boards) > 1:
        counts = (
            tag("span", f"Board {place + 1}: ", tag("b", f"{count:,}"))
            for place, count in enumerate(likely)
            if not boards[place].solved
        )
        return tag("h2", "Likely words left"), tag("p", counts, class_="wordle-heading")
    rare = len(boards[0].words) - likely[0]
    fit = f"{counted(likely[0], 'word')} still fit{'s' * (likely[0] == 1)}"
    return tag("h2", fit, tag("small", f" and {rare:,} obscure", class_="muted") if rare else None)
