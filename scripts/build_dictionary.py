"""Rebuild the embedded dictionary in data/ from pinned packages, byte for byte.

Needs Debian 12's apt-get (after `apt-get update`), npm and pip: python -m scripts.build_dictionary
"""

import gzip
import shutil
import tempfile
from collections.abc import Collection, Iterable, Iterator
from pathlib import Path

from scripts.dictionary.clues import clue_lines
from scripts.dictionary.names import name_lines
from scripts.dictionary.never_set import english_ratings, other_ratings
from scripts.dictionary.sources import SOURCES, unpack
from scripts.dictionary.synonyms import synonym_lines
from scripts.dictionary.wordnet import WordNet
from scripts.dictionary.words import british_spellings, form_of, north_american_words, word_levels
from wordtools.files import DATA
from wordtools.lexicon import embedded

SENSES_KEPT = 3


def meaning_lines(words: Collection[str], wordnet: WordNet) -> Iterator[str]:
    """A form points at its base's sense instead of repeating it."""
    kept = {
        word: [m for m in wordnet.meanings_of(word) if m.text and not m.offensive][:SENSES_KEPT]
        for word in words
    }
    own = {word: [m for m in meanings if m.base == word] for word, meanings in kept.items()}
    for word, meanings in sorted(kept.items()):
        cells = [
            m.text if m.base == word else f"{embedded.SEE}{m.base} {own[m.base].index(m)}"
            for m in meanings
            if m in own.get(m.base, [])
        ]
        if cells:
            yield "\t".join([word, *cells])


def write(path: Path, lines: Iterable[str]) -> None:
    text = "".join(f"{line}\n" for line in lines)
    with path.open("wb") as file, gzip.GzipFile("", "wb", fileobj=file, mtime=0) as packed:
        packed.write(text.encode())
    print(f"{path.name}: {text.count(chr(10)):,} lines, {path.stat().st_size:,} bytes")


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch:
        folders = {name: unpack(name, Path(scratch)) for name in SOURCES}
        for name, source in SOURCES.items():
            shutil.copyfile(folders[name] / source.licence, DATA / "licences" / f"{name}.txt")
        levels = word_levels(folders["scowl"], folders["word-list"])
        british = british_spellings(folders["scowl"])
        american = north_american_words(folders["kjxqz"])
        wordnet = WordNet(folders["wordnet"])
        ratings = other_ratings(folders["naughty-words"])
        ratings["en"] = english_ratings(folders["cuss"], folders["naughty-words"], wordnet, levels)
        names = list(name_lines(wordnet, ratings["en"]))
        synonyms = list(synonym_lines(wordnet))
    write(
        embedded.WORDS_FILE,
        (
            f"{word}\t{levels[word]}{form_of(word, levels, wordnet.headwords):d}"
            f"{word in british:d}{word not in american:d}"
            for word in sorted(levels)
        ),
    )
    meanings = {line.partition("\t")[0]: line for line in meaning_lines(levels, wordnet)}
    write(embedded.MEANINGS_FILE, meanings.values())
    write(embedded.CLUES_FILE, clue_lines(levels, wordnet, meanings))
    write(embedded.SYNONYMS_FILE, synonyms)
    write(embedded.NAMES_FILE, names)
    write(
        embedded.NEVER_SET_FILE,
        sorted(
            f"{language}\t{word}\t{rating}"
            for language, rated in ratings.items()
            for word, rating in rated.items()
        ),
    )


if __name__ == "__main__":
    main()
