"""WordNet's sets of synonyms, for matching a crossword clue to its answer."""

import re
from collections.abc import Iterator

from scripts.dictionary.names import suits_a_puzzle
from scripts.dictionary.wordnet import PARTS, WordNet, lemmas_of, sense_of

# Pointers to a hypernym, to a name's kind, and to a similar adjective.
BROADER = re.compile(r" (?:@i?|&) (\d{8}) ")


def synonym_lines(wordnet: WordNet) -> Iterator[str]:
    for part in PARTS:
        synsets = wordnet.synsets(part)
        entries = {offset: _entries(synset) for offset, synset in synsets.items()}
        for offset, synset in synsets.items():
            pointed = BROADER.findall(synset.partition(" | ")[0])
            broader = dict.fromkeys(entry for other in pointed for entry in entries[other])
            if entries[offset] and len(entries[offset]) + len(broader) > 1:
                yield f"{','.join(entries[offset])}\t{','.join(broader)}"


def _entries(synset: str) -> list[str]:
    decent = [name for name in lemmas_of(synset) if not (sense_of(name, synset) or ("", True))[1]]
    entries = (name.replace("_", " ") for name in decent)
    return list(dict.fromkeys(entry.lower() for entry in entries if suits_a_puzzle(entry, synset)))
