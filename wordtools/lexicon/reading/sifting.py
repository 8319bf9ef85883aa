"""From entries to words: folding them, merging repeats, and saying why the rest are skipped."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby, repeat
from math import inf, isnan
from operator import itemgetter

import numpy as np
from numpy.typing import NDArray

from wordtools.lexicon.reading.cues import EnglishLevel, is_comment, unmarked
from wordtools.lexicon.reading.limits import Meter
from wordtools.lexicon.reading.listing import Listing
from wordtools.lexicon.reading.meanings import one_line, without_html, without_pronunciation
from wordtools.lexicon.reading.report import Reason, Skip
from wordtools.lexicon.spelling import MAX_WORD_LENGTH, fold, is_word

EVERYDAY_LEVEL = 35
BATCH = 20_000
FAULTS = {
    Reason.SPACE: re.compile(r"\s"),
    Reason.HYPHEN: re.compile("[-‐‑‒–—]"),
    Reason.APOSTROPHE: re.compile("['’‘`´ʼ]"),
    Reason.DIGIT: re.compile(r"\d"),
}
# Languages that give every noun a capital, so that a capital marks no name.
CAPITAL_NOUNS = {"de", "lb"}


class Sieve:
    """Gathers the words of one load, listing by listing."""

    def __init__(self, language: str, english_level: EnglishLevel) -> None:
        self.language, self._english_level = language, english_level
        self.words: list[str] = []
        """With repeats."""
        self.meanings: dict[str, str] = {}
        self._counts: dict[str, float] = {}
        self.skips: list[Skip] = []

    def add(self, listing: Listing, meter: Meter) -> None:
        file = listing.file
        skips = [(file, *aside) for aside in listing.asides]
        for start in range(0, len(listing.entries), BATCH):
            meter.reach(start / len(listing.entries))
            span = slice(start, start + BATCH)
            entries = listing.entries[span]
            words = self._folded(entries)
            for index, reason in self._faults(entries, words, listing.capitals_mark_names):
                words[index] = ""
                skips.append((file, listing.lines[start + index], entries[index], reason))
            self.words += filter(None, words)
            self._learn(words, listing, span)
        self.skips += sorted(skips, key=itemgetter(1))

    def distinct_words(self) -> list[str]:
        self.words.sort()  # quick on the many lists that come nearly sorted
        return [word for word, _ in groupby(self.words)]

    def counts_of(self, words: Sequence[str]) -> NDArray[np.float64] | None:
        """None unless the counts say something: some lists give every word the same."""
        if len(set(self._counts.values())) < 2:
            return None
        return np.fromiter(map(self._counts.get, words, repeat(-inf)), np.float64, len(words))

    def _folded(self, entries: list[str]) -> list[str]:
        text = "\n".join(entries)
        if (folded := fold(text, self.language)) == text:
            return entries.copy()
        words = folded.split("\n")
        if len(words) != len(entries):  # an entry from JSON may hold a line break
            return [fold(entry, self.language) for entry in entries]
        # Sharing the strings that did not change halves the memory that a long list takes.
        return [
            entry if entry == word else word for entry, word in zip(entries, words, strict=True)
        ]

    def _faults(
        self, entries: list[str], words: list[str], capitals_mark_names: bool
    ) -> Iterator[tuple[int, Reason]]:
        first_telling = 1 if self.language in CAPITAL_NOUNS else 0
        for index, word in enumerate(words):
            if not is_word(word):
                if (bare := unmarked(word)) != word and is_word(bare):
                    words[index] = bare
                elif word:
                    yield index, fault_of(word)
            elif capitals_mark_names and word is not entries[index]:
                telling = entries[index][first_telling:]
                if telling != telling.lower() and not self._is_everyday(word):
                    yield index, Reason.NAME

    def _is_everyday(self, word: str) -> bool:
        """Some lists have `Home` and `Time` only with a capital."""
        return self.language == "en" and 0 < self._english_level(word) <= EVERYDAY_LEVEL

    def _learn(self, words: list[str], listing: Listing, span: slice) -> None:
        """A repeated word keeps its first meaning and its highest count."""
        may_be_html = not (listing.is_cleaned or listing.is_free_of_html)
        facts = listing.entries[span], listing.meanings[span], listing.counts[span]
        for word, entry, meaning, count in zip(words, *facts, strict=False):
            if word and meaning and word not in self.meanings:
                text = one_line(without_html(meaning) if may_be_html else meaning)
                if text := text if listing.is_cleaned else without_pronunciation(entry, text):
                    self.meanings[word] = text
            if word and not isnan(count) and self._counts.setdefault(word, count) < count:
                self._counts[word] = count


def fault_of(entry: str) -> Reason:
    if is_comment(entry):
        return Reason.COMMENT
    if entry.count('"') % 2:
        return Reason.QUOTE
    for reason, pattern in FAULTS.items():
        if pattern.search(entry):
            return reason
    return Reason.LONG if is_word(entry[:MAX_WORD_LENGTH]) else Reason.SYMBOL
