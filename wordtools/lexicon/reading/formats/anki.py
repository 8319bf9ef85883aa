"""Anki's text exports: `#name:value` lines that declare the columns, and cells in HTML."""

import html
import re

from wordtools.lexicon.reading.cues import Lines, share
from wordtools.lexicon.reading.formats import delimited
from wordtools.lexicon.reading.listing import Listing
from wordtools.lexicon.reading.tables.rows import read_table

DECLARATION = re.compile(r"#(separator|html|columns|\w+ column):(.+)")
SEPARATORS = {"tab": "\t", "comma": ",", "semicolon": ";", "pipe": "|", "space": " ", "colon": ":"}
FORMATTING = re.compile(r"<br ?/?>|</(div|span|b|i)>|&nbsp;|\[sound:")
BREAK = re.compile(r"(?i)</?(br|div|p|li|hr|tr|td)\b[^<>]*>")
TAG = re.compile(r"</?[a-zA-Z][^<>]*>|\[sound:[^\[\]]*\]")


def is_export(lines: Lines, sample: Lines) -> bool:
    """Older exports declare nothing, but have tabs and formatting."""
    has_tabs = share(lambda line: "\t" in line, sample) > 0.5
    return bool(DECLARATION.match(lines[0])) or (has_tabs and any(map(FORMATTING.search, sample)))


def read(listing: Listing, lines: Lines) -> None:
    listing.shape, listing.is_free_of_html = "Anki export", True
    declared = {found[1]: found[2] for found in map(DECLARATION.match, lines[:20]) if found}
    separator = declared.get("separator", "tab")
    separator = SEPARATORS.get(separator.strip().lower(), separator[0])
    names = dict(enumerate(delimited.split(declared.get("columns", ""), separator), 1))
    # The guid, note type, deck and tags are no part of a card.
    names |= {int(n): "tags" for n in declared.values() if re.fullmatch(r"[0-9]{1,2} *", n)}
    header = [names.get(number, "") for number in range(1, max(names) + 1)]
    text_of = str if declared.get("html", "").startswith("false") else _without_html
    rows = delimited.rows_of(listing, lines, separator, first_line=len(declared) + 1)
    cards = ((line, list(map(text_of, cells))) for line, cells in rows)
    read_table(listing, cards, header=header if declared else None)


def _without_html(cell: str) -> str:
    return " ".join(html.unescape(TAG.sub("", BREAK.sub(" ", cell))).split())
