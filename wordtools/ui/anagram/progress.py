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
from wordtools.ui.kit.layout import card, split, stack
from wordtools.ui.kit.markup import button, note, tag
from wordtools.ui.kit.page import Page, View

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
    plot.legend.update(
        orientation="horizontal", spacing=14, padding=0, margin=0, location="top_left"
    )
    plot.add_layout(plot.legend[0], "above")


class ProgressPanel(View):
    def __init__(self, model: AnagramGame, page: Page) -> None:
        super().__init__(model, page)
        self._totals, self._outcome = Html(), Html(live=True)
        self._chart = Chart(page, _draw, self._columns(), x="day", height=220)
        self._revision = -1
        place = "in this browser only" if page.frame.whole_page else "until the kernel stops"
        about = f"Progress is kept {place}. Export it to take it along; importing adds to it."
        buttons = button("Export progress", "export"), button("Days as CSV", "csv", kind="quiet")
        actions = Html(
            tag("div", tag("p", about), tag("div", buttons, class_="row"), class_="column"),
            export=lambda _: page.download(FILE_NAME, model._sitting.journal.dumps().encode()),
            csv=lambda _: page.download_csv("progress", model.progress),
        )
        drop = FileDrop(
            self._import,
            label="Import progress",
            hint="Drop the file here, or choose it",
            accept=".json",
            max_megabytes=stored.LARGEST // 10**6,
        )
        self.layout = split(
            card(self._totals, self._chart), card(stack(actions, drop, self._outcome))
        )
        self.follow(self._show, "_changed")

    def _import(self, files: Upload) -> None:
        name, content = files[0]
        try:
            journal = Journal.loads(stored.decode(content))
        except stored.Damaged as damage:
            self._outcome.show(note(f"{name} cannot be imported: {damage}.", kind="error"))
            return
        self.model._sitting.merge_progress(journal)
        self.model._show()
        rounds = counted(sum(tally.played for tally in journal.tallies.values()), "round")
        words = counted(len(journal.cards), "word")
        self._outcome.show(note(f"Imported {rounds} and {words} to study.", kind="success"))

    def _columns(self) -> dict[str, list[object]]:
        """The past week, and before it the latest days of play."""
        played = self.model._sitting.journal.by_day()
        week = {self.model._today() - timedelta(days=back) for back in range(WEEK)}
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
        sitting = self.model._sitting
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
