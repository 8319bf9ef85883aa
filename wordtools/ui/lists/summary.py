"""The panel's markup: the line that names the list, and the account of how it was read."""

from markupsafe import Markup

from wordtools.lexicon import Lexicon
from wordtools.lexicon.reading.languages import AUTOMATIC, LANGUAGES, OTHER
from wordtools.lexicon.reading.report import EVERY_COLUMN, Report
from wordtools.messages import counted
from wordtools.ui.kit.markup import button, note, table, tag

LANGUAGE_CHOICES = {AUTOMATIC: "Automatic", **LANGUAGES, OTHER: "Another language"}
ABOUT_EMBEDDED = (
    "International English, and unofficial: the lists of Scrabble and other games are under "
    "copyright. Load your game’s own, and all four tools will use it. Nobody else sees it."
)
MOST_DOUBTS = 3


def status_line(lexicon: Lexicon, home: Lexicon, is_open: bool) -> Markup:
    """`home` is the list that the page opened with."""
    embedded = lexicon.is_embedded
    name = tag(
        "p",
        tag("strong", lexicon.name, title=lexicon.name),
        " ",
        tag("span", counted(len(lexicon), "word"), class_="muted"),
    )
    invitation = [
        tag("span", "Use your own list", class_="wide"),
        tag("span", "Change", class_="narrow"),
    ]
    label = invitation if embedded else "Details"
    buttons = [button(label, "toggle", kind="fold", aria_expanded=str(is_open).lower())]
    if not (home.is_embedded or lexicon is home):
        buttons.append(button("Back to the starting list", "home", kind="quiet"))
    if not embedded:
        buttons.append(button("Back to the embedded list", "embedded", kind="quiet"))
    return tag("div", name, buttons, class_="list-line" if embedded else "list-line own")


def account(lexicon: Lexicon) -> Markup:
    report = lexicon.report
    downloads = tag(
        "div",
        button("Download as CSV", "download", "whole"),
        button("One CSV per word length", "download", "lengths"),
        button("Done", "close", kind="primary"),
        class_="row list-actions",
    )
    if lexicon.is_embedded:
        return tag(
            "div", tag("h2", lexicon.name), tag("p", ABOUT_EMBEDDED), downloads, class_="column"
        )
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
    return tag(
        "div",
        table(["Skipped", "Because it", "Examples"], rows, numeric="#"),
        button("All that was skipped, as CSV", "download", "skipped", kind="link"),
        class_="list-skipped",
    )


def column_choices(report: Report) -> dict[str, str]:
    """The text for each column that could hold the words; nothing if there is no choice."""
    tables = [file.columns.choices for file in report.files if file.columns]
    labels = [label for choices in tables if len(choices) > 1 for label in choices]
    texts = {label: f"Column {label}" if label.isdigit() else label for label in labels}
    return texts | {EVERY_COLUMN: "Every column"} if texts else {}
