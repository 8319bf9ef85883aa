"""The view of a `ScrabbleHistory`: one player's habits and accuracy, and what to practise."""

from typing import Any

from bokeh.models import ColumnDataSource, HoverTool, NumeralTickFormatter, Range1d
from bokeh.plotting import figure
from markupsafe import Markup

from wordtools.messages import counted
from wordtools.scrabble.models.history import Findings, ScrabbleHistory, ShownHabit
from wordtools.scrabble.models.practice import ScrabblePractice
from wordtools.ui.kit.charts import TEAL, Chart
from wordtools.ui.kit.component import Html
from wordtools.ui.kit.layout import card, halves, stack
from wordtools.ui.kit.markup import Content, button, note, tag, word, words
from wordtools.ui.kit.page import Page, View
from wordtools.ui.kit.widgets import Menu
from wordtools.ui.scrabble import parts
from wordtools.ui.scrabble.practice import PracticeView
from wordtools.ui.scrabble.review_lessons import lesson

WORDS_SHOWN = 24
NO_GAMES = "Load some game records, or play a game here, to see where your points go."


class ScrabbleHistoryView(View[ScrabbleHistory]):
    def __init__(self, model: ScrabbleHistory, page: Page, open_turn: Any = None) -> None:
        """`open_turn(source, number)` shows a turn in its game."""
        super().__init__(model, page)
        self._open_turn, self._habit, self._is_showing = open_turn, "", False
        practice = ScrabblePractice.in_background(page.task(), lexicon=model.lexicon)
        self._practice = PracticeView(practice, page, self._deal, lambda: self._practise(False))
        self._player = Menu({}, label="Player", kind="inline").on_change(self._choose_player)
        handlers: dict[str, Any] = {
            "example": self._open_example,
            "habit": self._choose_habit,
            "practise": lambda _: self._practise(True),
            "study": self._study,
            "to_study": self._go_to_study,
            "csv": lambda _: page.download_csv("history", model.turns),
        }
        self._status = Html(live=True)
        self._lead, self._costs, self._words, self._legend = (Html(**handlers) for _ in range(4))
        self._chart = Chart(page, _draw_accuracy, _accuracy_data(None), height=200)
        self._studied: list[str] = []
        self._words_card = card(self._words)
        left = stack(card(self._player, self._lead), self._words_card)
        self._found = stack(
            halves(
                left,
                stack(
                    card(self._costs, self.working_bar(stoppable=True)),
                    card(self._legend, self._chart),
                ),
            )
        )
        self._waiting = stack(self.working_bar())
        self._habits = stack(self._status, self._waiting, self._found)
        self._puzzles = stack(self._practice, visible=False)
        self.layout = stack(self._habits, self._puzzles)
        self.follow(self._show, "findings", "players", "warnings", "error")

    def _choose_player(self, name: str) -> None:
        if not self._is_showing:
            self._habit, self.model.player = "", name or None

    def _choose_habit(self, name: str) -> None:
        self._habit = str(name)
        self._show()

    @property
    def _leading(self) -> ShownHabit | None:
        habits = self.model.findings.habits if self.model.findings else []
        return next((h for h in habits if h.name == self._habit), habits[0] if habits else None)

    def _open_example(self, index: str) -> None:
        examples = self._leading.clearest if self._leading and self._open_turn else []
        for number, example in enumerate(examples):
            if str(number) == index:
                self._open_turn(example.source, example.number)

    def _practise(self, is_on: bool) -> None:
        self._habits.visible, self._puzzles.visible = not is_on, is_on
        if is_on:
            self._deal()
        self._show()

    def _deal(self) -> None:
        self._practice.model.deal(self.model.findings.turns if self.model.findings else [])

    def _study(self, _: str) -> None:
        if self.page.tools and (findings := self.model.findings):
            taken = self.page.tools.view("anagram.game").model.add_to_study(findings.words)
            self.page.notify(f"{counted(len(taken), 'word')} added to Study, in the anagram game.")
            self._studied = findings.words
            self._show()

    def _go_to_study(self, _: str) -> None:
        if self.page.tools:
            self.page.tools.open("anagram.game").model.switch_to("study")

    def _show(self) -> None:
        model, findings = self.model, self.model.findings
        has_games = bool(findings and findings.games)
        notes = [note(text, kind="warning") for text in model.warnings[:3]]
        notes += [note(model.error, kind="error")] if model.error else []
        notes += [] if has_games or model.sources or model.error else [note(NO_GAMES)]
        self._status.show(tag("div", notes, class_="column") if notes else "")
        self._found.visible, self._waiting.visible = has_games, not has_games
        if not (findings and has_games):
            return
        self._is_showing = True
        options = {name: name for name in model.players}
        known = model.player or ""
        self._player.param.update(options={known or "Everybody": known} | options, value=known)
        self._is_showing = False
        self._lead.show(self._lead_pane(findings))
        self._costs.show(_costs(findings, self._leading))
        self._words_card.visible = bool(findings.words)
        self._words.show(self._words_pane(findings.words))
        self._legend.show(_legend(findings))
        self._chart.data = _accuracy_data(findings)

    def _lead_pane(self, findings: Findings) -> Markup:
        if not (habit := self._leading):
            if findings.turns:
                return note("No turn was clearly worse than the best play.", kind="success")
            return note("No turn could be judged, as these games lack this player’s racks.")
        is_worst = habit is findings.habits[0]
        title = f"{'Costliest habit: ' if is_worst else ''}{habit.name}"
        cost = f"About {counted(max(round(habit.points_per_game), 1), 'point')} a game. "
        examples = (
            lesson(f"{each.title}, turn {each.number + 1}", each.turn, "example", index)
            for index, each in enumerate(habit.clearest)
        )
        left = len(self._practice.model.unsolved(findings.turns))
        again = button("Try it again", "practise", kind="primary")
        count = tag("span", f"{counted(left, 'position')} to get right", class_="muted")
        return tag(
            "div",
            tag("h2", title[0].upper() + title[1:]),
            tag("p", tag("b", cost), habit.advice),
            tag("ol", examples, class_="scrabble-lessons"),
            tag("div", again, count, class_="row") if left else None,
            class_="column",
        )

    def _words_pane(self, missed: list[str]) -> Markup:
        more = len(missed) - WORDS_SHOWN
        action: Content = button("Study these words", "study") if self.page.tools else None
        if missed == self._studied:
            action = button("Go to Study", "to_study", kind="primary")
        return tag(
            "div",
            tag("h3", "Words that were there to be played"),
            words(map(word, missed[:WORDS_SHOWN])),
            tag(
                "div",
                action,
                tag("span", f"and {more:,} more", class_="muted") if more > 0 else None,
                class_="row",
            ),
            class_="column",
        )


def _costs(findings: Findings, chosen: ShownHabit | None) -> Markup:
    most = findings.habits[0].points_per_game if findings.habits else 1

    def line(habit: ShownHabit) -> Markup:
        name = habit.name.capitalize()
        pick = tag("button", name, class_="pick", data_action="habit", data_value=habit.name)
        bar = tag("span", class_="scrabble-bar", style=f"width: {habit.points_per_game / most:.0%}")
        numbers = map(parts.number_cell, (habit.turns, f"{habit.points_per_game:.1f}"))
        return tag("tr", tag("td", pick, bar), numbers, aria_current=habit is chosen and "true")

    headings = {"Habit": False, "Turns": True, "Points a game": True}
    csv = button("CSV", "csv", kind="link", aria_label="Download every turn as CSV")
    heading = tag("div", tag("h3", "Where the points go"), csv, class_="row spread")
    refined = sum(turn.judged.is_final for turn in findings.turns)
    basis = f"{counted(len(findings.turns), 'turn')} in {counted(len(findings.games), 'game')}."
    if refined < len(findings.turns):
        basis += f" So far {refined:,} are judged by looking ahead, and the rest by a first look."
    rows = [*map(line, findings.habits)]
    table = parts.listing(headings, rows, "scrabble-habits") if rows else None
    return tag("div", heading, table, tag("p", basis, class_="muted"), class_="column")


def _legend(findings: Findings) -> Markup:
    games = [game for game in findings.games if game.turns]
    right = sum(game.accuracy * game.turns for game in games)
    share = f": {right / sum(game.turns for game in games):.0%}" if games else ""
    meaning = tag("p", "The share of turns that were as good as the best play.", class_="muted")
    return tag("div", tag("h3", f"Accuracy{share}"), meaning)


def _accuracy_data(findings: Findings | None) -> dict[str, list[Any]]:
    games = [game for game in findings.games if game.turns] if findings else []
    return {
        "number": list(range(1, len(games) + 1)),
        "accuracy": [game.accuracy for game in games],
        "game": [game.game for game in games],
        "lost": [game.points_lost for game in games],
    }


def _draw_accuracy(plot: figure, source: ColumnDataSource) -> None:
    plot.line("number", "accuracy", source=source, color=TEAL, line_width=2)
    dots = plot.scatter("number", "accuracy", size=8, source=source, color=TEAL)
    plot.y_range = Range1d(-0.05, 1.05)
    plot.yaxis.ticker = [0, 0.25, 0.5, 0.75, 1]
    plot.yaxis.formatter = NumeralTickFormatter(format="0%")
    plot.xaxis.axis_label = "Game, oldest first"
    plot.xaxis.ticker.min_interval = 1
    tips = [("Game", "@game"), ("Accuracy", "@accuracy{0%}"), ("Points lost", "@lost")]
    plot.add_tools(HoverTool(renderers=[dots], tooltips=tips, mode="vline"))
