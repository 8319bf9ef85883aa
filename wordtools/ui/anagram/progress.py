"""Progress: totals, a chart of recent days, and the file that carries it all elsewhere."""

from datetime import timedelta
from itertools import islice

from bokeh.models import ColumnDataSource
from bokeh.plotting import figure

from wordtools.anagram.models.game import AnagramGame
from wordtools.errors import InputError
from wordtools.messages import counted
from wordtools.state.records import LARGEST
from wordtools.ui.kit.charts import AMBER, TEAL, Chart
from wordtools.ui.kit.component import Html
from wordtools.ui.kit.files import FileDrop, Upload
from wordtools.ui.kit.layout import card, row, split
from wordtools.ui.kit.markup import note, tag
from wordtools.ui.kit.page import Page, View
from wordtools.ui.kit.widgets import Button

DAYS = 7
"""As many as fit a phone with room for their labels."""
FILE_NAME = "wordtools-progress.json"
IN_BROWSER = (
    "Progress is kept in this browser only, and Safari clears it after a week away. "
    "Export it to keep it safe, or to take it along."
)
IN_NOTEBOOK = "Progress is kept until the kernel stops. Export it to keep it."


def _draw(plot: figure, source: ColumnDataSource) -> None:
    plot.vbar_stack(
        ["won", "missed"],
        x="day",
        width=0.7,
        line_width=0,
        color=[TEAL, AMBER],
        hatch_pattern=[" ", "/"],
        hatch_color="white",
        legend_label=["Solved", "Missed"],
        source=source,
    )
    numbers = {"text_align": "center", "text_font_size": "12px", "y_offset": -3}
    plot.text("day", "played", "count", source=source, name="ink", **numbers)
    plot.y_range.update(start=0, range_padding=0.3)
    plot.yaxis.visible = plot.ygrid.visible = False
    plot.legend.update(orientation="horizontal", spacing=14, padding=0, margin=0, location="left")
    plot.add_layout(plot.legend[0], "above")


def export(model: AnagramGame, page: Page) -> None:
    page.download(FILE_NAME, model.journal.as_file())


class ProgressPanel(View[AnagramGame]):
    def __init__(self, model: AnagramGame, page: Page) -> None:
        super().__init__(model, page)
        self._totals, self._outcome = Html(), Html(live=True)
        self._figures = card(self._totals)
        self._chart: Chart | None = None
        self._shown: object = None
        about = IN_BROWSER if page.frame.whole_page else IN_NOTEBOOK
        buttons = row(
            Button("Export progress", lambda: export(model, page)),
            Button("Days as CSV", lambda: page.download_csv("progress", model.progress), "quiet"),
        )
        drop = FileDrop(
            self._import,
            label="Import progress",
            hint="It adds to what is here",
            accept=".json",
            max_megabytes=LARGEST // 10**6,
        )
        self.layout = split(
            self._figures, card(Html(tag("p", about)), buttons, drop, self._outcome)
        )
        self.follow(self._show, "details")

    def _import(self, files: Upload) -> None:
        before = self.model.journal
        try:
            self.model.add_progress(*files[0])
        except InputError as error:
            self._outcome.show(note(str(error), kind="error"))
            return
        after = self.model.journal
        rounds = max(after.totals().played - before.totals().played, 0)
        words = len({card.id for card in after.cards} - {card.id for card in before.cards})
        if rounds or words:
            said = f"Imported {counted(rounds, 'round')} and {counted(words, 'word')} to study."
        elif after != before:
            said = "No new rounds or words, but what was here has been brought up to date."
        else:
            said = "Nothing new: all the progress in that file is already here."
        self._outcome.show(note(said, kind="success" if rounds or words else ""))

    def _columns(self) -> dict[str, list[object]]:
        """The latest days of play, and if those are too few, the other days of the past week."""
        played = dict(islice(self.model.journal.latest_days(), DAYS))
        week = (self.model.today() - timedelta(days=back) for back in range(DAYS))
        days = sorted([*dict.fromkeys([*played, *week])][:DAYS])
        tallies = [played.get(day, (0, 0, 0)) for day in days]
        return {
            "day": [f"{day.day}\n{day:%b}" for day in days],
            "played": [count for count, _, _ in tallies],
            "won": [won for _, won, _ in tallies],
            "missed": [count - won for count, won, _ in tallies],
            "count": [str(count or "") for count, _, _ in tallies],
        }

    def _show(self) -> None:
        if (journal := self.model.journal) is self._shown:
            return
        self._shown = journal
        played, won, points = journal.totals()
        figures = {
            "Rounds": f"{played:,}",
            "Solved": f"{won / played:.0%}" if played else "–",
            "Points": f"{points:,}",
            "Best streak": f"{journal.best_streak:,}",
            "In study": f"{len(journal.cards):,}",
        }
        cells = (tag("div", tag("dt", name), tag("dd", value)) for name, value in figures.items())
        title = tag("h3", "Rounds each day") if played else None
        self._totals.show(
            tag("div", tag("dl", cells, class_="anagram-totals"), title, class_="column")
        )
        if self._chart:
            self._chart.data = self._columns()
        elif played:
            self._chart = Chart(self.page, _draw, self._columns(), x="day", height=220)
            self._figures.append(self._chart)
