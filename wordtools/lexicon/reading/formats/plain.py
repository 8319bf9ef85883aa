"""Lists with an entry on each line: plain ones and system dictionaries."""

import re
from collections.abc import Sequence
from itertools import islice

from wordtools.lexicon.reading import cues
from wordtools.lexicon.reading.cues import is_alphabetical, is_comment, share, spread, unquoted
from wordtools.lexicon.reading.listing import Listing
from wordtools.lexicon.reading.tables.rows import SAMPLE_ROWS, headings
from wordtools.lexicon.spelling import is_word

SPREADSHEET_NAME = re.compile(r"(?i)\.[ct]sv(\.gz)?$")
SMALLEST_DICTIONARY = 1_000


def read_plain(listing: Listing, lines: Sequence[str], english_level: cues.EnglishLevel) -> None:
    entries = [unquoted(entry) if '"' in entry else entry for entry in map(str.strip, lines)]
    listing.shape = "plain list"
    filled = ((number, entry) for number, entry in enumerate(entries, 1) if entry)
    first = [row for row in islice(filled, SAMPLE_ROWS) if not is_comment(row[1])]
    reasons = headings(first, from_spreadsheet=bool(SPREADSHEET_NAME.search(listing.file)))
    for (number, entry), reason in zip(first, reasons, strict=False):
        listing.set_aside(number, entry, reason)
        entries[number - 1] = ""
    listing.add_bare(range(1, len(entries) + 1), entries)
    if _is_system_dictionary(entries, english_level):
        listing.shape, listing.capitals_mark_names = "system dictionary", True


def _is_system_dictionary(entries: Sequence[str], english_level: cues.EnglishLevel) -> bool:
    """A sorted list in lower case but for its names, and either long or rich in possessives."""
    sample = [entry for entry in spread(entries, 2_000) if entry]
    names = [entry for entry in sample if entry[0].isupper() and is_word(entry)]
    if not names or share(str.islower, sample) < 0.3 or not is_alphabetical(sample):
        return False
    if share(lambda entry: entry.endswith(("'s", "’s")), sample) >= 0.1:
        return True
    return len(entries) >= SMALLEST_DICTIONARY and share(english_level, names) <= 0.7
