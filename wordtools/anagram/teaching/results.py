"""Reading a class's results, as `Run.as_text` wrote them and as chat and mail passed them on.

Those put senders and times before a message, quote it, wrap it or join its lines, drop its list
numbers, spell its emoji out and garble its encoding. So nothing here depends on a line's start.
"""

import quopri
import re
from collections.abc import Iterator
from typing import NamedTuple

import ftfy

from wordtools.anagram.play.round import ATTEMPTS
from wordtools.anagram.play.run import BOUGHT, GAVE_UP, RIGHT, WRONG
from wordtools.messages import counted
from wordtools.state.document import LONGEST_NAME

MOST_NAMESAKES = 20
EMOJI_NAMES = {
    RIGHT: "white.?check.?mark|white heavy check mark|check.?mark.?button",
    WRONG: "x|cross.?mark",
    GAVE_UP: "(?:heavy.?)?minus(?:.?sign)?",
    BOUGHT: "(?:electric )?(?:light.?)?bulb",
}
QUOTED_PRINTABLE = re.compile(r"(?:=[89A-F][0-9A-F](?:=\n)?){2,}")
# Quoting, Markdown's emphasis and escapes, and the invisible marks of emoji style and direction.
DRESSING = re.compile(r"^[ \t]*(?:>[ \t]*)+|[*\\\u200b\u200e\u200f\u202a-\u202e\ufe0e\ufe0f]", re.M)
HEADER = re.compile(r"wordtools\s+anagram", re.I)
TOTALS = re.compile(r"(\d{1,4})/(\d{1,4})\s+solved\W+(\d{1,6})\s+pts(?:\W+try\s+(\d{1,4}))?")
NAME = re.compile(r"\bName:")
SENDER = re.compile(r"(?:\]|\d(?:\s?[AaPp][Mm])? -) ([^:\n]+): *$")
ROUND = re.compile(
    rf"""[\s>•-]* (?:\d+[.)]\s*)?
    ((?:{BOUGHT}\s*)* (?:(?:{WRONG}\s*){{0,{ATTEMPTS - 1}}} [{RIGHT}{GAVE_UP}]
        | (?:{WRONG}\s*){{{ATTEMPTS - 1}}} {WRONG}))
    (?:\s+(\d+/\d+)(?![\d/]))? (?:\s+\+\d+)?""",
    re.VERBOSE,
)


class Marks(NamedTuple):
    """How one pupil's round went."""

    signs: str
    found: str
    """As `3/12`, where there were many words to find."""

    @property
    def is_won(self) -> bool:
        return RIGHT in self.signs

    def in_words(self) -> str:
        ending = "solved" if self.is_won else "gave up" if GAVE_UP in self.signs else "missed"
        wrong, bought = self.signs.count(WRONG), self.signs.count(BOUGHT)
        parts = (
            ending,
            self.found and f"found {self.found.replace('/', ' of ')}",
            f"{wrong} wrong" if wrong else "",
            f"{counted(bought, 'letter')} bought" if bought else "",
        )
        return ", ".join(filter(None, parts))


class PupilResult(NamedTuple):
    game: str
    """The `game_key` of its title."""
    name: str
    attempt: int
    won: int
    played: int
    points: int
    rounds: tuple[Marks, ...]
    """Empty if they were lost on the way, or do not add up to the totals."""

    def repeats(self, other: "PupilResult") -> bool:
        """Whether it says no more than the other, as a quoted or a half-way copy does."""
        is_start = self.played < other.played and other.rounds[: self.played] == self.rounds
        is_equal = self._replace(rounds=self.rounds or other.rounds) == other
        return is_start or is_equal


class Reading(NamedTuple):
    results: list[PupilResult]
    repeated: list[str]
    """The name on each result that was left out as a repeat."""
    incomplete: int
    """How many have lost their title or their totals."""


def game_key(title: str) -> str:
    """A game's title without its punctuation, which may not survive."""
    return " ".join(re.findall("[a-z0-9]+", title.lower()))


def read_results(text: str) -> Reading:
    before, *messages = HEADER.split(text := _plain(text))
    pairs = zip([before, *messages], messages, strict=False)
    found = [result for earlier, message in pairs if (result := _result(earlier, message))]
    plays: dict[object, list[PupilResult]] = {}
    repeated = []
    for result in sorted(found, key=lambda each: (-each.played, not each.rounds)):
        alike = plays.setdefault((result.game, result.name, result.attempt), [])
        if result.name and any(map(result.repeats, alike[:MOST_NAMESAKES])):
            repeated.append(result.name)
        else:
            alike.append(result)
    kept = [result for alike in plays.values() for result in alike]
    kept.sort(key=lambda result: (not result.name, result.name.casefold(), result.attempt))
    return Reading(kept, repeated, max(len(messages), len(TOTALS.findall(text))) - len(found))


def _plain(text: str) -> str:
    text = text.replace("\r\n", "\n")
    if QUOTED_PRINTABLE.search(text):
        text = quopri.decodestring(text.encode()).decode(errors="replace")
    text = DRESSING.sub("", ftfy.fix_text(text, unescape_html=True, uncurl_quotes=False))
    for sign, names in EMOJI_NAMES.items():
        garbled = sign.encode().decode("sloppy-windows-1252")  # ftfy leaves one that stands alone
        text = re.sub(rf":(?:{names}):|\[(?:{names})\]|{garbled}", sign, text, flags=re.I)
    return re.sub(r"<br\s*/?>|</?(?:div|p|li|ol)>", "\n", text).replace("\xa0", " ")


def _result(earlier: str, message: str) -> PupilResult | None:
    if not (totals := TOTALS.search(message)):
        return None
    title, *named = NAME.split(message[: totals.start()], maxsplit=1)
    sender = SENDER.search(earlier[-4 * LONGEST_NAME :])
    name = " ".join((named[0] if named else sender[1] if sender else "").split()).strip(" >")
    won, played, points, attempt = (int(number or 1) for number in totals.groups())
    rounds = tuple(_rounds(message, totals.end(), played))
    if (len(rounds), sum(marks.is_won for marks in rounds)) != (played, won):
        rounds = ()
    return PupilResult(game_key(title), name[:LONGEST_NAME], attempt, won, played, points, rounds)


def _rounds(text: str, start: int, most: int) -> Iterator[Marks]:
    for _ in range(most):
        if not (found := ROUND.match(text, start)):
            return
        start = found.end()
        yield Marks("".join(found[1].split()), found[2] or "")
