"""The picker's texts and markup: the lists on offer, and the account of how one was read."""

from typing import NamedTuple

from markupsafe import Markup

from wordtools.lexicon import Lexicon
from wordtools.lexicon.embedded import INTERNATIONAL, NORTH_AMERICAN
from wordtools.lexicon.reading.languages import AUTOMATIC, LANGUAGES, OTHER
from wordtools.lexicon.reading.load import list_name
from wordtools.lexicon.reading.report import EVERY_COLUMN, Report
from wordtools.lexicon.spelling import AS_WRITTEN
from wordtools.messages import counted
from wordtools.state.lists import KeptUpload
from wordtools.ui.kit.games import backup_links
from wordtools.ui.kit.markup import button, note, table, tag

LANGUAGE_CHOICES = {AUTOMATIC: "Automatic", **LANGUAGES, OTHER: "Another language"}
ABOUT_EMBEDDED = (
    "These lists are unofficial, as the games’ own are under copyright. Load your game’s, and "
    "every tool will use it. Nobody else sees it."
)
DICTIONARIES = "https://github.com/LibreOffice/dictionaries"
HOME = "home"
MOST_DOUBTS = 3
PREVIEW_WORDS = 12


class Offer(NamedTuple):
    title: str
    short_title: str
    about: str


EMBEDDED = {
    INTERNATIONAL: Offer("International", "Intl", "Closest to Collins Scrabble words"),
    NORTH_AMERICAN: Offer("North American", "N.Am", "Closest to US and Canadian games"),
    "fr": Offer("Français", "FR", ""),
    "es": Offer("Español", "ES", ""),
    "nl": Offer("Nederlands", "NL", ""),
}


def chip_texts(lexicon: Lexicon) -> dict[str, str]:
    title, short_title, _ = EMBEDDED.get(lexicon.identity, (lexicon.name, "Own", ""))
    summary = f"Word list: {title} {counted(len(lexicon), 'word')}"
    return {"label": title, "short_label": short_title, "summary": summary}


def options(
    in_use: Lexicon, keys: dict[str, str], home: Lexicon, kept: list[KeptUpload], needed: set[str]
) -> Markup:
    """A button for each list. `keys` name the one in use, and `needed` uploads must stay."""
    chosen = keys.get("region") or keys.get("list") or HOME * (in_use.identity == home.identity)
    rows = [_option(o.title, o.about, name, chosen) for name, o in EMBEDDED.items() if o.about]
    others = [_option(o.title, "", name, chosen) for name, o in EMBEDDED.items() if not o.about]
    rows.append(tag("div", others, class_="list-languages"))
    if not home.is_embedded:
        rows.append(_option(home.name, "The starting list", HOME, chosen))
    if not chosen:
        rows.append(_option(in_use.name, "Came with this game", "", chosen))
    editions: dict[tuple[str, ...], list[str]] = {}
    for upload in sorted(kept, key=lambda upload: (upload.id != chosen, -upload.used)):
        editions.setdefault(upload.files, []).append(upload.id)
    for files, ids in editions.items():
        title = list_name(list(files))
        remove = button("Remove", "remove", ids[0], "quiet", aria_label=f"Remove {title}")
        pick = _option(title, "Kept in this browser", ids[0], chosen)
        rows.append(
            tag("div", pick, remove if needed.isdisjoint(ids) else None, class_="list-kept")
        )
    heading = tag("div", tag("h2", "Word list"), button("Done", "close"), class_="row spread")
    return tag("div", heading, rows, backup_links(), class_="list-options")


def _option(title: str, about: str, value: str, chosen: str) -> Markup:
    return tag(
        "button",
        tag("strong", title, lang=None if about else value),
        tag("span", about, class_="muted") if about else None,
        class_="list-option",
        data_action="pick",
        data_value=value,
        aria_pressed=str(value == chosen).lower(),
    )


def offer(language: str) -> Markup:
    """For a browser in a language that has an embedded list."""
    name = LANGUAGES[language]
    answers = button(f"Use {name}", "accept", kind="primary"), button("Keep English", "decline")
    question = tag("p", f"Play in {name}? We have an unofficial {name} word list.")
    return tag("div", question, tag("div", answers, class_="row"), class_="note row spread")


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
        source = tag("a", "LibreOffice’s dictionaries", href=DICTIONARIES, target="_blank")
        elsewhere = "For another language, load its .dic and .aff from ", source, "."
        about = [tag("p", text, class_="muted") for text in (ABOUT_EMBEDDED, elsewhere)]
        return tag("div", about, None if lexicon is lexicon.base else downloads, class_="column")
    shapes = [tag("li", tag("strong", name), f": {shape}") for name, shape in report.shapes()]
    language = LANGUAGES.get(lexicon.language)
    folding = f"Read as {language}." if language else "Letters are kept as written."
    if lexicon.language.endswith(AS_WRITTEN):
        folding += " For new games, load the file again: accents that have no tile are now dropped."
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
