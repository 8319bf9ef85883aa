"""Small signs by which the readers tell words, numbers, titles and sentences apart."""

import re
from collections.abc import Callable, Iterable, Sequence
from itertools import pairwise
from typing import TypeVar

from wordtools.lexicon.spelling import fold, is_word

Item = TypeVar("Item")
Lines = Sequence[str]
EnglishLevel = Callable[[str], int]
"""A word's level of rarity in the embedded dictionary, or 0 if it is not there."""

COMMENT_MARKS = ("#", "//")
# Lists flag some words, as Collins does with `ZE#`. One letter is not enough: `C#` is a name.
MARKED = re.compile(r"\*?([^\W\d_]{2,}) ?[*#†‡]*")
DATE_WORDS = (
    r"(jan|feb)(r?uary)?|mar(ch)?|apr(il)?|may|june?|july?|aug(ust)?|sept?|oct(ober)?|nov|dec"
    r"|(septem|novem|decem)ber|(mon|tues?|wed(nes)?|thu(rs)?|fri|sat(ur)?|sun)(day)?"
    r"|day|week|wordle|puzzle"
)
DATE_WORD = re.compile(DATE_WORDS, re.IGNORECASE)
# `2024-01-30`, `1/30`, `Jan 30`, `30th January`, `Day 900` or `#900`.
DATE = re.compile(
    rf"(?i)\d(/|-\d+-|\.\d\d?\.)\d|#\d|\b({DATE_WORDS})\.? \d|\d(st|nd|rd|th)? ({DATE_WORDS})\b"
)
TITLE_WORDS = re.compile(r"(?i)\b(words|(word)?list|dictionary|lexicon|definitions|vocabulary)\b")
# The small words that no definition goes without for long.
GLUE = frozenset(
    """a an the to of or and in on that with for by as is who which
    un une le la les de qui ein eine der die das und el una que и в""".split()  # noqa: SIM905
)


def share(test: Callable[[Item], object], items: Iterable[Item]) -> float:
    results = [bool(test(item)) for item in items]
    return sum(results) / len(results) if results else 0.0


def contenders(options: Sequence[Item], score: Callable[[Item], float]) -> list[Item]:
    """The options that score over half the best score, in their order; the first is used.

    This chooses how a file is cut and which field holds what. Scored by different words, a column
    of 12 months is no contender beside 300 answers, but a column of translations is.
    """
    scores = list(map(score, options)) if len(options) > 1 else [0] * len(options)
    best = max(scores, default=0)
    return [one for one, got in zip(options, scores, strict=True) if got * 2 > best or not best]


def different_words(entries: Iterable[str]) -> int:
    return len({entry.lower() for entry in map(unmarked, entries) if is_word(entry)})


def unmarked(entry: str) -> str:
    return found[1] if (found := MARKED.fullmatch(entry)) else entry


def spread(items: Sequence[Item], count: int) -> Sequence[Item]:
    """About `count` items from end to end, in order."""
    return items[:: max(len(items) // count, 1)]


def is_comment(line: str) -> bool:
    """`#900 PLANK` is a numbered entry."""
    return (text := line.lstrip()).startswith(COMMENT_MARKS) and not text[1:2].isdigit()


def unquoted(text: str) -> str:
    if len(text) > 1 and text[0] == text[-1] == '"':
        return text[1:-1].replace('""', '"').strip()
    return text


def letter_case(text: str) -> str:
    return "lower" if text.islower() else "upper" if text.isupper() else "mixed"


def differs_in_case(text: str, others: Iterable[str]) -> bool:
    """Whether the other words share one letter case, and `text` has capitals of its own."""
    cases = [letter_case(other) for other in others if len(other) > 1 and is_word(other)]
    usual = max(sorted(set(cases)), key=cases.count, default=None)
    alike = share(lambda case: case == usual, cases) >= 0.95
    return alike and letter_case(text) not in (usual, "lower")


def is_alphabetical(entries: Sequence[str]) -> bool:
    """Nearly in order, as collations differ over accents, capitals and punctuation."""
    plain = ["".join(filter(str.isalpha, fold(entry, "en"))) for entry in entries]
    return any(
        share(lambda pair: pair[0] <= pair[1], pairwise(keys)) >= 0.85 for keys in (plain, entries)
    )


def reads_as_prose(text: str) -> bool:
    words = text.lower().split()
    punctuated = re.search(r"[,;.(\[<{]", text) is not None
    return len(words) > 1 and (punctuated or share(GLUE.__contains__, words) >= 0.15)
