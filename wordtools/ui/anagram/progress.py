"""Progress: totals, a chart of recent days, and the file that carries it all elsewhere."""

from datetime import timedelta

from bokeh.models import ColumnDataSource
from bokeh.plotting import figure

from wordtools.anagram.models.game import AnagramGame
from wordtools.anagram.progress import stored
from wordtools.anagram.progress.journal import Journal, Totals
from wordtools.messages import counted
from wordtools.ui.kit.charts import AMBER, TEAL, Chart
from wordtools.ui.kit.component import Html
from wordtools.ui.kit.files import FileDrop, Upload
from wordtools.ui.kit.layout import card, row, split
from wordtools.ui.kit.markup import note, tag
from wordtools.ui.kit.page import Page, View
from wordtools.ui.kit.widgets import Button

WEEK, MOST_DAYS = 7, 10
FILE_NAME = "wordtools-progress.json"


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
    plot.text("day", "played", "ratio", source=source, name="ink", **numbers)
    plot.y_range.update(start=0, range_padding=0.3)
    plot.yaxis.visible = plot.ygrid.visible = False
    plot.legend.update(orientation="horizontal", spacing=14, padding=0, margin=0, location="left")
    plot.add_layout(plot.legend[0], "above")


class ProgressPanel(View):
    def __init__(self, model: AnagramGame, page: Page) -> None:
        super().__init__(model, page)
        self._totals, self._outcome = Html(), Html(live=True)
        self._chart = Chart(page, _draw, self._columns(), x="day", height=220)
        self._revision = -1
        place = "in this browser only" if page.frame.whole_page else "until the kernel stops"
        about = f"Progress is kept {place}. Export it to take it along; importing adds to it."
        export = Button("Export progress", self._export)
        csv = Button("Days as CSV", lambda: page.download_csv("progress", model.progress), "quiet")
        drop = FileDrop(
            self._import,
            label="Import progress",
            hint="Drop the file here, or choose it",
            accept=".json",
            max_megabytes=stored.LARGEST // 10**6,
        )
        transfer = card(Html(tag("p", about)), row(export, csv), drop, self._outcome)
        self.layout = split(card(self._totals, self._chart), transfer)
        self.follow(self._show, "details")

    def _export(self) -> None:
        self.page.download(FILE_NAME, self.model.details.journal.dumps().encode())

    def _import(self, files: Upload) -> None:
        name, content = files[0]
        try:
            journal = Journal.loads(stored.decode(content))
        except stored.Damaged as damage:
            self._outcome.show(note(f"{name} cannot be imported: {damage}.", kind="error"))
            return
        self.model.act(lambda: self.model.details.merge_progress(journal))
        rounds = counted(sum(tally.played for tally in journal.tallies.values()), "round")
        words = counted(len(journal.cards), "word")
        self._outcome.show(note(f"Imported {rounds} and {words} to study.", kind="success"))

    def _columns(self) -> dict[str, list[object]]:
        """The past week, and before it the latest days of play."""
        played = self.model.details.journal.by_day()
        week = {self.model.today() - timedelta(days=back) for back in range(WEEK)}
        days = sorted(week | played.keys())[-MOST_DAYS:]
        tallies = [played.get(day, Totals()) for day in days]
        return {
            "day": [f"{day.day}\n{day:%b}" for day in days],
            "played": [tally.played for tally in tallies],
            "won": [tally.won for tally in tallies],
            "missed": [tally.played - tally.won for tally in tallies],
            "ratio": [f"{tally.won}/{tally.played}" if tally.played else "" for tally in tallies],
        }

    def _show(self) -> None:
        sitting = self.model.details
        if self._revision == sitting.revision:
            return
        self._revision, journal = sitting.revision, sitting.journal
        played, won, points = map(sum, zip(Totals(), *journal.tallies.values(), strict=True))
        figures = {
            "Rounds": f"{played:,}",
            "Solved": f"{won / played:.0%}" if played else "–",
            "Points": f"{points:,}",
            "Best streak": f"{journal.best_streak:,}",
            "In study": f"{len(journal.cards):,}",
        }
        cells = (tag("div", tag("dt", name), tag("dd", value)) for name, value in figures.items())
        totals = tag("dl", cells, class_="anagram-totals")
        title = tag("h3", "Rounds each day" if played else "Rounds each day: none finished yet")
        self._totals.show(tag("div", totals, title, class_="column"))
        self._chart.data = self._columns()
