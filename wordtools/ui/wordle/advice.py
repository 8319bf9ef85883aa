"""The card that says what to guess next, or why it cannot."""

from collections.abc import Callable

import pandas as pd
from markupsafe import Markup

from wordtools.lexicon.spelling import upper
from wordtools.messages import counted
from wordtools.ui.kit.component import Html
from wordtools.ui.kit.layout import card
from wordtools.ui.kit.markup import Content, button, note, progress_bar, table, tag, tiles, word
from wordtools.ui.kit.page import Page, View
from wordtools.ui.kit.results import ResultList, Results
from wordtools.ui.wordle.grid import Grid
from wordtools.ui.wordle.parts import coloured, percent
from wordtools.wordle.advice.suggestion import SLIGHT_RISK, Suggestion
from wordtools.wordle.game.locate import BeyondAnswerList
from wordtools.wordle.game.position import Position
from wordtools.wordle.game.repair import Fix, NoWordFits
from wordtools.wordle.models.assistant import WordleAssistant
from wordtools.wordle.rules.hard_mode import HardModeMistake

FIXES_SHOWN = 3
NO_FIX = "No one tile explains it. Check each row against your game; or our list lacks the answer."


class AdviceView(View):
    def __init__(
        self, model: WordleAssistant, page: Page, grid: Grid, review: Callable[[], object] | None
    ) -> None:
        super().__init__(model, page)
        self._grid, self._can_review = grid, review is not None
        self._shown: Content = None
        self._headline = Html(
            live=True,
            play=self._play,
            fix=self._fix,
            normal=lambda _: setattr(model, "hard_mode", False),
            unlist=lambda _: setattr(model, "answers", None),
            review=lambda _: review and review(),
        )
        self._remark, bar = Html(prove=lambda _: model.prove()), self.working_bar(stoppable=True)
        self._list = ResultList(page, "guess", "wordle-suggestions", play=self._play)
        self.layout = card(self._headline, bar, self._remark, self._list)
        self.follow(self._draw, "details")
        self.follow(self._follow_proof, "details", "working")

    def _follow_proof(self) -> None:
        state, proof = self.model.details, self.model.details.proof
        if proof and not self.model.working:
            again = (
                None
                if proof.finished or state.avoid
                else button("Prove again", "prove", kind="link")
            )
            self._remark.show(note(proof.remark, " ", again, kind="success" if proof.best else ""))
            return
        self._remark.show("")
        if state.advice and state.position.vocabulary.listed and not proof:
            self.model.prove()

    def _draw(self) -> None:
        state, lines, fixes = self.model.details, self._lines(), self._fixes()
        self._grid.param.update(
            suggested=lines[0].word if lines else "",
            suggested_after=list(map(list, state.position.history)) if state.position else [],
            suspect=list(fixes[0][:2]) if fixes else [],
        )
        if state.advice is None and self._shown:  # the last advice fades, so that nothing jumps
            self._headline.show(tag("div", self._shown, class_="column wordle-stale", inert=True))
            return
        if state.advice is None:
            headline: Content = progress_bar(None, "Working out the best guesses…")
        elif state.position is None:
            headline = self._mistake(fixes)
        elif state.position.over:
            headline = self._ending(state.position)
        elif lines:
            headline = self._best(lines[0], state.position)
        else:
            headline = note("No useful guess is made of untried letters only.", kind="warning")
        self._shown = headline if lines else None
        self._headline.show(tag("div", headline, class_="column"))
        results = Results(
            len(lines),
            lambda _: _table(lines, state.position.vocabulary.listed),
            lambda: pd.DataFrame(lines).drop(columns="safe_word"),
        )
        self._list.show(results if len(lines) > 1 else None)

    def _lines(self) -> list[Suggestion]:
        """The suggestions, with proven figures in place of estimates."""
        state, words = self.model.details, self.model.candidates["word"]
        lines = {one.word: one for one in state.advice or ()}
        for guess, total in state.proof.totals.items() if state.proof else ():
            chance = float((words == guess).mean())
            lines[guess] = Suggestion(guess, total / len(words), chance, 0.0, proven=True)
        return sorted(lines.values(), key=lambda line: (not line.proven, line.expected_guesses))

    def _fixes(self) -> list[Fix]:
        mistake = self.model.details.mistake
        return mistake.fixes[:FIXES_SHOWN] if isinstance(mistake, NoWordFits) else []

    def _best(self, line: Suggestion, position: Position) -> list[Content]:
        left = len(position.candidates)
        proof = self.model.details.proof
        claim = "proven best" if proof and line.word == proof.best else None
        title = tag("div", tag("h3", "Best next guess"), _badge(line.proven, claim), class_="row")
        facts = [
            f"{counted(left, 'word')} possible. ",
            f"Expect {line.expected_guesses:.2f} more guesses, this one included. ",
            f"Its chance of being the answer is {percent(line.probability)}."
            if line.probability
            else "It cannot be the answer itself.",
        ]
        warning = "" if line.proven else self.model.warning
        return [
            tag("div", title, button("Play it", "play", line.word, "primary"), class_="row spread"),
            tag("div", tag("button", tiles(line.word, "large"), data_word=line.word)),
            tag("p", facts if left > 1 else "It is the only word that fits."),
            note(warning, kind="warning" if line.risk >= SLIGHT_RISK else "") if warning else None,
        ]

    def _ending(self, position: Position) -> list[Content]:
        title = f"Solved in {len(position.history)}" if position.won else "Out of guesses"
        return [
            tag("h2", title),
            coloured(*position.history[-1]) if position.won else None,
            tag("div", button("Review this game", "review", kind="primary"))
            if self._can_review
            else None,
        ]

    def _mistake(self, fixes: list[Fix]) -> list[Content]:
        mistake = self.model.details.mistake
        offers = [
            tag(
                "div",
                coloured(*fix.history[fix.row]),
                button(f"Make {fix}", "fix", number, "primary" if number == 0 else ""),
                tag("span", f"leaves {counted(fix.words, 'word')}", class_="muted"),
                class_="row",
            )
            for number, fix in enumerate(fixes)
        ]
        if isinstance(mistake, BeyondAnswerList):
            offers.append(tag("div", button("Stop using the answer list", "unlist")))
        elif isinstance(mistake, NoWordFits) and not fixes:
            offers.append(tag("p", NO_FIX))
        if isinstance(mistake, HardModeMistake):
            offers.append(tag("div", button("Turn hard mode off", "normal")))
        return [
            note(mistake.cause if isinstance(mistake, NoWordFits) else str(mistake), kind="error"),
            offers,
        ]

    def _play(self, guess: str) -> None:
        if any(line.word == guess for line in self._lines()):
            self._grid.send("enter", guess)

    def _fix(self, chosen: str) -> None:
        for number, fix in enumerate(self._fixes()):
            if str(number) == chosen:
                self.model.history = [tuple(row) for row in fix.history]


def _badge(proven: bool, label: str | None = None) -> Markup:
    kind = "wordle-badge wordle-proven" if proven else "wordle-badge"
    return tag("span", label or ("proven" if proven else "estimated"), class_=kind)


def _table(lines: list[Suggestion], listed: bool) -> Markup:
    risky = any(line.risk >= SLIGHT_RISK or (listed and line.risk) for line in lines)

    def cells(line: Suggestion) -> list[Content]:
        guesses = f"{line.expected_guesses:.{3 if listed else 2}f}"
        return [
            word(line.word, kind="plain"),
            [_badge(line.proven), " ", guesses] if listed else guesses,
            percent(line.probability) if line.probability else "no",
            *([percent(line.risk) if line.risk else "none"] if risky else []),
            button("Play", "play", line.word, "link", aria_label=f"Play {upper(line.word)}"),
        ]

    headings = ["Guess", "Guesses to go", "Answer?", *(["Risk"] if risky else [])]
    rows = table(
        [*headings, tag("span", "Action", class_="unseen")],
        map(cells, lines),
        "-####"[: len(headings) + 1],
    )
    return tag("div", rows, class_="wordle-table")
