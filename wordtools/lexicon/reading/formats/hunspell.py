"""Hunspell dictionaries: a `.dic` of stems, and the `.aff` whose rules give their other forms."""

import re
from collections.abc import Sequence

from wordtools.lexicon.affixes import Hunspell
from wordtools.lexicon.reading.cues import Lines, share
from wordtools.lexicon.reading.files import Source, refuse_other_formats
from wordtools.lexicon.reading.listing import Listing
from wordtools.lexicon.reading.report import Reason

FLAGGED = re.compile(r"[^\s/]+/\S+(\s|$)")
AFTER_STEM = re.compile(r"(?<!\\)/|\t| +\w\w:")
# Browsers name a second download `en (1).aff`.
HALF = re.compile(r"(?i)(?P<name>.*?)(?: ?\(\d+\))?\.(?P<kind>dic|aff)(?:\.gz|\.txt)?")


def kind_of(file: str) -> str:
    """`dic`, `aff` or nothing."""
    return found["kind"].lower() if (found := HALF.fullmatch(file)) else ""


def paired(sources: Sequence[Source]) -> dict[str, Source]:
    """The `.aff` for each `.dic`'s name: its namesake, or the only one for the only `.dic`."""
    dics, affs = ([s for s in sources if kind_of(s.name) == kind] for kind in ("dic", "aff"))
    if len(dics) == len(affs) == 1:
        return {dics[0].name: affs[0]}
    named = {_name(aff.name).lower(): aff for aff in affs}
    return {dic.name: named[name] for dic in dics if (name := _name(dic.name).lower()) in named}


def _name(file: str) -> str:
    return HALF.sub(r"\g<name>", file)


def read_forms(listing: Listing, aff: Source, dic: Source) -> None:
    """Entries are numbered as lines are, and a form has its stem's number."""
    listing.shape, listing.capitals_mark_names = "hunspell dictionary, in all its forms", True
    for half in aff, dic:
        refuse_other_formats(half.name, half.data, "Download the raw file")
    listing.meter.expect_entries(listing.file, dic.data.count(b"\n"))
    hunspell = Hunspell(aff.data, dic.data, _name(listing.file))
    for line, entry in listing.meter.paced(enumerate(hunspell.entries, 2), len(hunspell.entries)):
        if entry.stem.startswith("/"):
            listing.set_aside(line, entry.stem, Reason.COMMENT)
        else:
            listing.add_row(line, sorted({text for text, _ in hunspell.forms(entry)}))
    if any(e.flags for e in hunspell.entries) and len(set(listing.lines)) == len(listing.lines):
        listing.suspicion = f"{aff.name} gave no word of {dic.name} another form."


def has_stems(file: str, sample: Lines) -> bool:
    """A count, then stems, of which some have a slash and affix flags."""
    flagged, named_so = share(FLAGGED.match, sample[1:]), kind_of(file) == "dic"
    if sample[0].strip().isdecimal():
        return flagged > 0.05 or (named_so and share(str.isupper, sample[1:]) < 0.5)
    return named_so and flagged > 0.3


def read_stems(listing: Listing, lines: Lines) -> None:
    listing.shape, listing.capitals_mark_names = "hunspell dictionary, stems only", True
    if any(map(FLAGGED.match, lines)):
        listing.suspicion = (
            f"{listing.file} has only stems, such as “cat” without “cats”. "
            f"For every form, add {_name(listing.file).rpartition('/')[2]}.aff, which came with it."
        )
    for number, line in listing.meter.paced(enumerate(lines, 1), len(lines)):
        if not (text := line.strip()):
            continue
        if text.isdecimal() and not (listing.entries or listing.asides):
            listing.set_aside(number, text, Reason.HEADER)
        elif line.startswith(("\t", "/")):
            listing.set_aside(number, text, Reason.COMMENT)
        else:
            listing.add_bare([number], [AFTER_STEM.split(text, 1)[0].strip()])
