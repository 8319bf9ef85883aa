"""Words that the game never sets: offensive ones, and ones that are merely touchy."""

import json
import re
from collections.abc import Collection
from pathlib import Path

from scripts.dictionary.sources import own_list
from scripts.dictionary.wordnet import WordNet
from scripts.dictionary.words import stems
from wordtools.lexicon.embedded import OFFENSIVE, TOUCHY
from wordtools.lexicon.spelling import fold, is_word


def english_ratings(
    cuss: Path, naughty: Path, wordnet: WordNet, words: Collection[str]
) -> dict[str, int]:
    """Rated words need not be in our dictionary: users' lists are checked against them too."""
    sureness = re.findall(r"^  ([a-z]+): (\d)", (cuss / "package/index.js").read_text(), re.M)
    slurs = {word for word, senses in wordnet.meanings.items() if all(s.offensive for s in senses)}
    listed = {word for word, sure in sureness if sure == "2"} | _naughty_words(naughty, "en")
    innocent = set(own_list("innocent-words.txt"))
    offensive = ((listed | slurs) - innocent) | set(own_list("offensive-words.txt"))
    touchy = listed | slurs | {word for word, sure in sureness if sure == "1"}
    ratings = dict.fromkeys(touchy, TOUCHY) | dict.fromkeys(offensive, OFFENSIVE)
    forms = {}
    for word in words:
        bases = [stem for stem, _ in stems(word) if stem in words and len(stem) > 2]
        if rating := max((ratings.get(base, 0) for base in bases), default=0):
            # `spices` and `cocked` only look like forms of an offensive word.
            doubtful = word in innocent or any(base not in ratings for base in bases)
            forms[word] = max(ratings.get(word, 0), TOUCHY if doubtful else rating)
    plurals = {f"{word}s": OFFENSIVE for word in offensive if f"{word}s" not in words}
    return ratings | forms | plurals


def other_ratings(naughty: Path) -> dict[str, dict[str, int]]:
    languages = [path.stem for path in (naughty / "package").glob("??.json") if path.stem != "en"]
    return {name: dict.fromkeys(_naughty_words(naughty, name), OFFENSIVE) for name in languages}


def _naughty_words(naughty: Path, language: str) -> set[str]:
    entries = json.loads((naughty / f"package/{language}.json").read_text())
    return {word for entry in entries if is_word(word := fold(entry, language))}
