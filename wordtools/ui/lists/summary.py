"""The picker's texts and markup: the lists on offer, and the account of how one was read."""

from markupsafe import Markup

from wordtools.lexicon import Lexicon
from wordtools.lexicon.embedded import INTERNATIONAL, NORTH_AMERICAN, REGIONS
from wordtools.lexicon.reading.languages import AUTOMATIC, LANGUAGES, OTHER
from wordtools.lexicon.reading.load import list_name
from wordtools.lexicon.reading.report import EVERY_COLUMN, Report
from wordtools.messages import counted
from wordtools.ui.kit.markup import button, note, table, tag
from wordtools.ui.lists.upload import Kept

LANGUAGE_CHOICES = {AUTOMATIC: "Automatic", **LANGUAGES, OTHER: "Another language"}
ABOUT_EMBEDDED = (
    "Both embedded lists are unofficial, as the games’ own are under copyright. Load your game’s, "
    "and every tool will use it. Nobody else sees it."
)
SUITS = {
    INTERNATIONAL: "Closest to Collins Scrabble words",
    NORTH_AMERICAN: "Closest to US and Canadian games",
}
SHORT_LABELS = {INTERNATIONAL: "Intl", NORTH_AMERICAN: "N.Am", None: "Own"}
HOME = "home"
MOST_DOUBTS = 3
MOST_KEPT = 5
PREVIEW_WORDS = 12


def stored_name(lexicon: Lexicon) -> str:
    """What the browser files a list's changes under. A new edition of a file keeps them."""
    return "embedded" if lexicon.is_embedded else f"own:{lexicon.name}"


def chip_texts(base: Lexicon, changed: Lexicon) -> dict[str, str]:
    title = REGIONS[base.region] if base.region else base.name
    return {
        "label": title,
        "short_label": SHORT_LABELS[base.region],
        "summary": f"Word list: {title} {counted(len(changed), 'word')}",
        "list_name": stored_name(base),
    }


def options(in_use: str, home: Lexicon, kept: list[Kept]) -> Markup:
    """A button for each list. `in_use` is a region, an upload's key or `HOME`."""
    lists = {title: (region, SUITS[region]) for region, title in REGIONS.items()}
    if not home.is_embedded:
        lists[f"{home.name} "] = HOME, "The starting list"
    for upload in sorted(kept, key=lambda upload: upload.key != in_use):
        lists.setdefault(list_name(upload.files), (upload.key, "Kept in this browser"))
    buttons = [
        tag(
            "button",
            tag("strong", title),
            tag("span", about, class_="muted"),
            class_="list-option",
            data_action="pick",
            data_value=value,
            aria_pressed=str(value == in_use).lower(),
        )
        for title, (value, about) in lists.items()
    ]
    heading = tag("div", tag("h2", "Word list"), button("Done", "close"), class_="row spread")
    return tag("div", heading, buttons, class_="list-options")


def preview(lexicon: Lexicon) -> Markup:
    """A doubtful reading, and the question whether to use it."""
    ids = lexicon.alphabetical[:: max(len(lexicon) // PREVIEW_WORDS, 1)][:PREVIEW_WORDS]
    answers = button("Keep my list", "cancel", kind="primary"), button("Use it", "accept")
    return tag(
        "div",
        tag("h2", "Is this the list you meant?"),
        tag("p", " ".join(lexicon.report.suspicions), class_="note note-warning", role="alert"),
        tag("p", lexicon.report.totals(), " ", [tag("code", w) for w in lexicon.words.take(ids)]),
        tag("div", answers, class_="row"),
        _skipped(lexicon.report) if lexicon.report.skipped else None,
        class_="column list-preview",
    )


def account(lexicon: Lexicon) -> Markup:
    report = lexicon.report
    downloads = tag(
        "div",
        button("Download as CSV", "download", "whole", "chip"),
        button("One CSV per word length", "download", "lengths", "chip"),
        button("All that was skipped", "download", "skipped", "chip") if report.skipped else None,
        class_="row",
    )
    if lexicon.is_embedded:
        return tag("div", tag("p", ABOUT_EMBEDDED, class_="muted"), downloads, class_="column")
    shapes = [tag("li", tag("strong", name), f": {shape}") for name, shape in report.shapes()]
    language = LANGUAGES.get(lexicon.language)
    folding = f"Read as {language}." if language else "Letters are kept as written."
    return tag(
        "div",
        tag("h2", report.totals().removesuffix(".")),
        tag("ul", shapes, class_="list-files"),
        tag("p", " ".join([folding, *report.notes]), class_="muted"),
        [
            note(doubt, " Choose another under “Words are in”.", kind="warning")
            for doubt in report.doubts()[:MOST_DOUBTS]
        ],
        _skipped(report) if report.skipped else None,
        downloads,
        class_="column",
    )


def _skipped(report: Report) -> Markup:
    rows = [
        (f"{total:,}", reason, [tag("code", example) for example in examples])
        for reason, total, examples in report.skipped.tallies()
    ]
    headings = ["Skipped", "Because it", "Examples"]
    return tag("div", table(headings, rows, numeric="#"), class_="list-skipped")


def column_choices(report: Report) -> dict[str, str]:
    """The text for each column that could hold the words; nothing if there is no choice."""
    tables = [file.columns.choices for file in report.files if file.columns]
    labels = [label for choices in tables if len(choices) > 1 for label in choices]
    texts = {label: f"Column {label}" if label.isdigit() else label for label in labels}
    return texts | {EVERY_COLUMN: "Every column"} if texts else {}
