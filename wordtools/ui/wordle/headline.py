"""What stands under a grid: the best guess, a request for colours, or the mistake and its fixes."""

from typing import Any

from markupsafe import Markup

from wordtools.lexicon.spelling import upper
from wordtools.messages import counted
from wordtools.ui.kit.component import Html
from wordtools.ui.kit.markup import Content, button, note, progress_bar, tag, tiles, word
from wordtools.ui.kit.page import Page, View
from wordtools.ui.wordle.grid import Grid
from wordtools.ui.wordle.parts import coloured, percent
from wordtools.wordle.game.locate import NoSuchLength
from wordtools.wordle.game.repair import BeyondAnswerList, BreaksHardMode, Fix, GridMistake

FIXES_SHOWN = 3
NO_FIX = "No one tile explains it. Check each row against your game; or our list lacks the answer."


class HeadlineView(View):
    """For a model whose `details` has `advice` (None while it is awaited) and `mistake`."""

    def __init__(self, model: Any, page: Page, grid: Grid) -> None:
        super().__init__(model, page)
        self.grid = grid
        self._advice_shown: Content = None
        self.layout = self.pane = Html(
            live=True,
            play=self.play,
            fix=self._fix,
            solved=lambda _: grid.send("solve", 0),
            coloured=lambda _: grid.send("coloured"),
            length=self._use_other_length,
            normal=lambda _: model.param.update(hard_mode=False),
            unlist=lambda _: model.param.update(answers=None),
        )
        grid.param.watch(lambda _: self._draw(), "colouring")
        grid.on_change(lambda _: self._mark_grid())
        self.follow(self._draw, "details")
        self.follow(self._wait, "working")

    def guesses(self) -> list[tuple[str, float]]:
        """The advice: words, best first, with their chances of being an answer."""
        raise NotImplementedError

    def advice(self) -> Content:
        """What to show while the game goes on."""
        raise NotImplementedError

    def is_lost(self) -> bool:
        raise NotImplementedError

    def ending(self) -> Content:
        """What to show if the game is over; else None."""
        raise NotImplementedError

    def play(self, guess: str) -> None:
        if guess in dict(self.guesses()):
            self.grid.send("enter", guess)

    def best_guess(self, title: Content, outlook: str, odds: str) -> Markup:
        """The best guess in tiles, with its `odds` of winning, or else the best that could win."""
        guesses = self.guesses()
        best, chance = guesses[0]
        if self.grid.colouring == "new" and self.grid.value:
            title, outlook = (
                "Best next guess",
                f"if {upper(self.grid.value[-1][0])} had those colours",
            )
        winner = next((guess for guess in guesses if guess[1]), None)
        last: Content = odds
        if winner and not chance:
            play = button("Play", "play", winner[0], "link", aria_label=f"Play {upper(winner[0])}")
            said = word(winner[0], kind="plain"), f" ({percent(winner[1])}) ", play
            last = "Best that could win: ", said
        shown = tag("div", tag("button", tiles(best, "large"), data_word=best))
        line = tag("div", shown, button("Play it", "play", best, "primary"), class_="wordle-best")
        top = tag(
            "div", tag("h3", title), tag("span", outlook, class_="muted"), class_="wordle-heading"
        )
        parts = top, line, tag("p", last, class_="muted")
        return tag("div", parts, class_="wordle-answer")

    def _mark_grid(self) -> None:
        state, guesses, fixes, grid = self.model.details, self.guesses(), self._fixes(), self.grid
        accused = fixes and not self._awaits_colours()
        grid.param.update(
            suggested=guesses[0][0] if guesses else "",
            suggested_after=grid.value,
            suspect=[state.mistake.board, *fixes[0][:2]] if accused else [],
        )

    def _draw(self) -> None:
        state, fixes = self.model.details, self._fixes()
        self._mark_grid()
        if state.advice is None:
            self._wait()
            return
        if self._awaits_colours():
            content = self._request(fixes)
        elif state.mistake:
            content = self._mistake(fixes)
        else:
            content = self.ending() or self.advice()
        self._advice_shown = content if self.guesses() else None
        self.pane.show(tag("div", content, class_="column"))

    def _wait(self) -> None:
        """The last advice stays, and fades if the next is slow, so that nothing jumps."""
        if self.model.details.advice is not None:
            return
        share, stage = self.model.working or (None, "")
        if self._advice_shown:
            self.pane.show(tag("div", self._advice_shown, class_="column wordle-stale", inert=True))
        else:
            self.pane.show(progress_bar(share, stage or "Working out the best guesses"))

    def _awaits_colours(self) -> bool:
        """Whether the last row's colours, not yet finished, are all that is wrong."""
        mistake = self.model.details.mistake
        unfit = isinstance(mistake, GridMistake) and mistake.in_last_colours
        return bool(self.grid.colouring and self.grid.value) and (unfit or self.is_lost())

    def _fixes(self) -> list[Fix]:
        mistake, colouring = self.model.details.mistake, self.grid.colouring
        if not isinstance(mistake, GridMistake):
            return []
        if self._awaits_colours():  # an earlier row is never blamed for half a colouring
            last = [fix for fix in mistake.fixes if fix.row == len(fix.history) - 1]
            return last[:FIXES_SHOWN] if colouring == "begun" and not self.grid.several else []
        return (mistake.earlier_fixes if colouring == "new" else mistake.fixes)[:FIXES_SHOWN]

    def _request(self, fixes: list[Fix]) -> Content:
        guess, mistake, begun = (
            upper(self.grid.value[-1][0]),
            self.model.details.mistake,
            self.grid.colouring == "begun",
        )
        where = f" on board {mistake.board + 1}" if mistake and self.grid.several else ""
        why = f"No word fits these colours{where} yet. " if mistake and begun else ""
        buttons = (
            None if self.grid.several else button("It was the answer", "solved"),
            button("It looks like this", "coloured", kind="quiet"),
        )
        return (
            tag(
                "div",
                tag("h2", f"Colour {guess}"),
                tag("p", why, "Tap its tiles to match your game."),
            ),
            tag("div", buttons, class_="row"),
            _offers(fixes, ""),
        )

    def _mistake(self, fixes: list[Fix]) -> Content:
        mistake = self.model.details.mistake
        if isinstance(mistake, NoSuchLength) and mistake.other:
            offer = button(f"Use {mistake.other} letters", "length", kind="primary")
            return note(str(mistake), kind="error"), tag("div", offer)
        if not isinstance(mistake, GridMistake):
            return note(str(mistake), kind="error")
        other: Content
        if isinstance(mistake, BeyondAnswerList):
            other = tag("div", button("Stop using the answer list", "unlist"))
        elif isinstance(mistake, BreaksHardMode):
            other = tag("div", button("Turn hard mode off", "normal"))
        else:
            other = None if fixes else tag("p", NO_FIX)
        board = f"Board {mistake.board + 1}: " if self.grid.several else ""
        doubt = " Is a colour wrong?" if fixes and isinstance(mistake, BreaksHardMode) else ""
        return note(board, mistake.cause, doubt, kind="error"), _offers(fixes, "primary"), other

    def _use_other_length(self, _: str) -> None:
        if isinstance(mistake := self.model.details.mistake, NoSuchLength) and mistake.other:
            self.model.param.update(length=mistake.other, history=[])

    def _fix(self, chosen: str) -> None:
        for fix in self._fixes():
            if _key(fix) == chosen:
                self.grid.send("fix", [self.model.details.mistake.board, *fix[:3]])
                return


def _offers(fixes: list[Fix], first_kind: str) -> Content:
    return [
        tag(
            "div",
            button(f"Make {fix}", "fix", _key(fix), "" if index else first_kind),
            coloured(*fix.history[fix.row]),
            tag("span", f"leaves {counted(fix.words, 'word')}", class_="muted"),
            class_="row wordle-fix",
        )
        for index, fix in enumerate(fixes)
    ]


def _key(fix: Fix) -> str:
    return f"{fix.row} {fix.place} {fix.colour}"
