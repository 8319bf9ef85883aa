"""Rebuild the embedded dictionary in data/ from pinned packages, byte for byte.

Needs Debian 12's apt-get (after `apt-get update`), npm and pip: python -m scripts.build_dictionary
"""

import gzip
import tempfile
from collections.abc import Collection, Iterable, Iterator
from importlib.metadata import version
from pathlib import Path

from scripts.dictionary import languages, words
from scripts.dictionary.clues import clue_lines
from scripts.dictionary.names import name_lines
from scripts.dictionary.ratings import english_ratings, listed_ratings, with_labels
from scripts.dictionary.sources import SOURCES, WORDFREQ, notice, unpack
from scripts.dictionary.synonyms import synonym_lines
from scripts.dictionary.wordnet import WordNet
from wordtools.files import DATA
from wordtools.lexicon import embedded

Tables = dict[Path, list[str]]

SENSES_KEPT = 3


def meaning_lines(listed: Collection[str], wordnet: WordNet) -> Iterator[str]:
    """A form points at its base's sense instead of repeating it."""
    kept = {
        word: [m for m in wordnet.meanings_of(word) if m.text and not m.offensive][:SENSES_KEPT]
        for word in listed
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


def build(folders: dict[str, Path]) -> Tables:
    """The lines of each file, from the folders of the unpacked sources."""
    american = words.north_american_words(folders["kjxqz"])
    playable = american | words.international_words(folders["word-list"])
    levels = words.word_levels(folders["scowl"], playable)
    british = words.british_spellings(folders["scowl"])
    wordnet = WordNet(folders["wordnet"])
    ratings = listed_ratings(folders["naughty-words"])
    ratings["en"] = english_ratings(ratings["en"], folders["cuss"], wordnet, levels)
    meanings = {line.partition("\t")[0]: line for line in meaning_lines(levels, wordnet)}
    tables = {
        embedded.WORDS_FILE: [
            f"{word}\t{levels[word]}{words.form_of(word, levels, wordnet.headwords):d}"
            f"{word in british:d}{word not in american:d}"
            for word in sorted(levels)
        ],
        embedded.MEANINGS_FILE: list(meanings.values()),
        embedded.CLUES_FILE: list(clue_lines(levels, wordnet, meanings)),
        embedded.SYNONYMS_FILE: list(synonym_lines(wordnet)),
        embedded.NAMES_FILE: list(name_lines(wordnet, ratings["en"])),
    }
    for language, spellings in [
        ("fr", languages.french(folders["hunspell-fr"])),
        ("es", languages.spanish(folders["hunspell-es"])),
        ("nl", languages.dutch(folders["wdutch"])),
    ]:
        gathered = languages.gather(spellings, language)
        tables[embedded.words_file(language)] = list(gathered.lines())
        ratings[language] = with_labels(ratings[language], language, gathered.headwords)
    tables[embedded.RATINGS_FILE] = sorted(
        f"{language} {word}\t{rating}"
        for language, rated in ratings.items()
        for word, rating in rated.items()
    )
    return tables


def change_lines(edition: int, tables: Tables) -> Iterator[str]:
    """How an earlier edition differs from the new `tables`. It is read from data/ as it stands."""
    if not embedded.changes_file(edition).exists():  # so it is the edition that data/ holds now
        write(embedded.changes_file(edition), [])
    listed = ["en", *(embedded.LANGUAGES if edition > 1 else [])]  # the first had only English
    for path in [*map(embedded.words_file, listed), embedded.MEANINGS_FILE, embedded.RATINGS_FILE]:
        then = dict(line.split("\t", 1) for line in embedded.text_of(path, edition).splitlines())
        now = dict(line.split("\t", 1) for line in tables[path])
        for key in sorted(then.keys() | now.keys()):
            if then.get(key) != now.get(key):
                yield f"{path.name}\t{key}\t{then.get(key, '')}"


def main() -> None:
    if version("wordfreq") != WORDFREQ:
        raise SystemExit(f"The dictionary is built with wordfreq {WORDFREQ}.")
    with tempfile.TemporaryDirectory() as scratch:
        folders = {name: unpack(name, Path(scratch)) for name in SOURCES}
        for name, folder in folders.items():
            (DATA / "licences" / f"{name}.txt").write_bytes(notice(name, folder))
        tables = build(folders)
    for edition in range(1, embedded.EDITION):
        tables[embedded.changes_file(edition)] = list(change_lines(edition, tables))
    for path, lines in tables.items():
        write(path, lines)


if __name__ == "__main__":
    main()
