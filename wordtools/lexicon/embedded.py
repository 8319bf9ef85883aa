"""The dictionary in data/, as scripts/build_dictionary.py writes it.

Each file is sorted lines of a key, a tab and what is known of it.
"""

import gzip
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from wordtools.files import DATA
from wordtools.lexicon.commonness import levels_from_zipfs, zipfs
from wordtools.lexicon.packed import PackedStrings
from wordtools.lexicon.spelling import base_language
from wordtools.lexicon.traits import LEVELS, Sense, Traits

WORDS_FILE = DATA / "words.tsv.gz"
MEANINGS_FILE = DATA / "meanings.tsv.gz"
CLUES_FILE = DATA / "clues.tsv.gz"
NAMES_FILE = DATA / "names.tsv.gz"
SYNONYMS_FILE = DATA / "synonyms.tsv.gz"
RATINGS_FILE = DATA / "ratings.tsv.gz"
INTERNATIONAL, NORTH_AMERICAN = "international", "north-american"
REGIONS = {INTERNATIONAL: "International", NORTH_AMERICAN: "North American"}
LANGUAGES = {"fr": "French", "es": "Spanish", "nl": "Dutch"}
"""Those that have a list besides English. A language's code is its list's identity."""
EDITION = 2
"""It goes up whenever words, ratings or glosses change, since they decide what a seed deals."""
SEE = ">"
TOUCHY, OFFENSIVE, SLUR = 1, 2, 3

Mask = NDArray[np.bool_]


def words_file(language: str) -> Path:
    return WORDS_FILE if language == "en" else DATA / f"words-{language}.tsv.gz"


def changes_file(edition: int) -> Path:
    return DATA / f"edition-{edition}.tsv.gz"


def read_words(language: str, edition: int) -> tuple[list[str], Traits]:
    """The words in alphabetical order.

    A line is a word, a tab and digits: two for its level and one for its form. In English two more
    say whether it is a British spelling, and whether it is international only. In other languages
    the level follows from frequency, and the file gives only the least that it may be.
    """
    cells = text_of(words_file(language), edition).split()
    words = cells[::2]
    digits = np.frombuffer("".join(cells[1::2]).encode(), np.uint8).reshape(len(words), -1)
    tens, units, form, *marks = digits.T - ord("0")
    level, zipf = tens * 10 + units, zipfs(words, language)
    if language != "en":
        level = levels_from_zipfs(zipf).clip(level, LEVELS[-1])
    british, abroad = np.array(marks or np.zeros((2, len(words))), bool)
    return words, Traits(level, zipf, form, *rated(words, language, edition), british, abroad)


def rated(words: Sequence[str], language: str, edition: int) -> tuple[Mask, Mask, Mask]:
    """Which of these sorted words are slurs, which are offensive, and which are never set."""
    known, insults = ratings(language, edition), slurs(language)
    rating, is_slur = np.zeros(len(words), np.uint8), np.zeros(len(words), bool)
    for word in words if len(words) < len(known) else known.keys() | insults:
        if (place := bisect_left(words, word)) < len(words) and words[place] == word:
            rating[place], is_slur[place] = known.get(word, 0), word in insults
    return is_slur, rating == OFFENSIVE, rating >= TOUCHY


def never_set(words: Sequence[str], language: str, edition: int = EDITION) -> tuple[Mask, Mask]:
    """Which of these words are offensive, and which are that or touchy."""
    rating = np.array([ratings(language, edition).get(word, 0) for word in words])
    return rating == OFFENSIVE, rating >= TOUCHY


@lru_cache(maxsize=16)
def ratings(language: str, edition: int = EDITION) -> dict[str, int]:
    """A language's `TOUCHY` and `OFFENSIVE` words. Slurs are among the offensive ones."""
    return {word: min(rating, OFFENSIVE) for word, rating in _ratings(language, edition)}


@lru_cache(maxsize=8)
def slurs(language: str) -> frozenset[str]:
    """By the latest edition alone: an old game's advice must hold no slur either."""
    return frozenset(word for word, rating in _ratings(language, EDITION) if rating == SLUR)


def _ratings(language: str, edition: int) -> list[tuple[str, int]]:
    """A line is a language, a word and its rating."""
    rows = map(str.split, text_of(RATINGS_FILE, edition).splitlines())
    code = base_language(language)
    return [(word, int(rating)) for name, word, rating in rows if name == code]


def senses(word: str) -> list[Sense]:
    """A word's meanings, the everyday one first."""
    return [*filter(None, [clue(word)]), *glosses(word)]


def has_senses(word: str) -> bool:
    return bool(_cells(MEANINGS_FILE, word) or clue(word))


def clue(word: str) -> Sense | None:
    """Our own plain meaning. A line is a word and its clue, then for a form the word's base."""
    text, *base = _cells(CLUES_FILE, word) or [""]
    return Sense(text, base[0] if base else word) if text else None


def glosses(word: str, edition: int = EDITION) -> list[Sense]:
    """WordNet's meanings, the most used first.

    A line is a word, then its senses: each a text, or `>cat 0` for cat's own first text.
    """
    found = []
    for cell in _cells(MEANINGS_FILE, word, edition):
        if cell.startswith(SEE):
            base, number = cell.removeprefix(SEE).split()
            cells = _cells(MEANINGS_FILE, base, edition)
            texts = [text for text in cells if not text.startswith(SEE)]
            found.append(Sense(texts[int(number)], base))
        else:
            found.append(Sense(cell, word))
    return found


def _cells(path: Path, word: str, edition: int = EDITION) -> list[str]:
    """What follows the word on its line."""
    if (then := _changes(edition)[path.name].get(word)) is not None:
        return then.split("\t") if then else []
    lines = _lines(path)
    place = bisect_left(lines, f"{word}\t")
    head, *cells = lines[place].split("\t") if place < len(lines) else [""]
    return cells if head == word else []


@lru_cache(maxsize=2)
def _lines(path: Path) -> PackedStrings:
    return PackedStrings(unpacked(path).splitlines())


def text_of(path: Path, edition: int) -> str:
    """A file as it was in an edition."""
    if not (changes := _changes(edition)[path.name]):
        return unpacked(path)
    kept = [line for line in unpacked(path).splitlines() if line.partition("\t")[0] not in changes]
    return "\n".join(sorted(kept + [f"{key}\t{then}" for key, then in changes.items() if then]))


@lru_cache(maxsize=EDITION)
def _changes(edition: int) -> defaultdict[str, dict[str, str]]:
    """By file and key, what followed the key in an earlier edition; empty if it had no line."""
    changes: defaultdict[str, dict[str, str]] = defaultdict(dict)
    for line in unpacked(changes_file(edition)).splitlines() if edition < EDITION else ():
        name, key, then = line.split("\t", 2)
        changes[name][key] = then
    return changes


def unpacked(path: Path) -> str:
    return gzip.decompress(path.read_bytes()).decode()
