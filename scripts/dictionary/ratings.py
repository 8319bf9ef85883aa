"""Which words are slurs, offensive or touchy: by the sources, overruled by our own labels."""

import fnmatch
import json
import re
from collections.abc import Collection, Mapping
from pathlib import Path

from scripts.dictionary.sources import own_sections
from scripts.dictionary.wordnet import WordNet
from scripts.dictionary.words import stems
from wordtools.lexicon.embedded import OFFENSIVE, SLUR, TOUCHY
from wordtools.lexicon.spelling import fold, is_word

# Of two labels for a word, the later holds.
SECTIONS = {"offensive": OFFENSIVE, "touchy": TOUCHY, "slur": SLUR, "plain": 0}


def listed_ratings(naughty: Path) -> dict[str, dict[str, int]]:
    """What naughty-words lists, by language."""
    ratings = {}
    for path in (naughty / "package").glob("??.json"):
        words = (fold(entry, path.stem) for entry in json.loads(path.read_text()))
        ratings[path.stem] = dict.fromkeys(filter(is_word, words), OFFENSIVE)
    return ratings


def english_ratings(
    listed: dict[str, int], cuss: Path, wordnet: WordNet, words: Collection[str]
) -> dict[str, int]:
    """Rated words need not be in our dictionary: users' lists are checked against them too."""
    # cuss rates from 0 to 2 how sure it is that a word is profane.
    sureness = re.findall(r"^  ([a-z]+): (\d)", (cuss / "package/index.js").read_text(), re.M)
    sourced = {word: int(sure) for word, sure in sureness} | listed
    for word, senses in wordnet.meanings.items():
        if all(sense.offensive for sense in senses):
            sourced[word] = OFFENSIVE
    bases = {w: {stem for stem, _ in stems(w) if stem in words and len(stem) > 2} for w in words}
    ratings = with_labels(sourced, "en", bases)
    plurals = {
        f"{word}s": rating
        for word, rating in ratings.items()
        if rating >= OFFENSIVE and not word.endswith("s") and f"{word}s" not in words
    }
    return ratings | plurals


def with_labels(
    sourced: Mapping[str, int], language: str, bases: Mapping[str, set[str]]
) -> dict[str, int]:
    """Ratings above 0, passed on to forms. `bases` has each word, and what it may be a form of."""
    sections = own_sections(language)
    labels = {
        word: rating
        for section, rating in SECTIONS.items()
        for label in sections[section]
        for word in (fnmatch.filter(bases, label) if "*" in label else [label])
    }
    direct = {**sourced, **labels}
    ratings = dict(direct)
    for word, its_bases in bases.items():
        inherited = [direct.get(base, 0) for base in its_bases]
        if word in labels or not any(inherited):
            continue
        # `cocked` and `japed` may be forms of an offensive word, or of an innocent one.
        rating = max(inherited) if min(inherited) else TOUCHY
        is_overruled = not its_bases.isdisjoint(labels)
        ratings[word] = rating if is_overruled else max(rating, sourced.get(word, 0))
    return {word: rating for word, rating in ratings.items() if rating}
