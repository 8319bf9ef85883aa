"""WordNet's names and phrases, which crosswords use and word games do not."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping

from scripts.dictionary.wordnet import PARTS, WordNet, lemmas_of, sense_of
from wordtools.lexicon.embedded import OFFENSIVE

ENTRY = re.compile(r"[A-Za-z][A-Za-z'. -]*")
LENGTHS = range(3, 22)  # a Sunday crossword is 21 squares wide
# Latin names of plant and animal groups are of no use in a puzzle.
TAXON = re.compile(r"(?:sub|super)?(?:genus|family|order|class|phylum|division) [A-Z]")
LIVING_THINGS = {"05", "20"}
SPECIES = re.compile(r"[A-Z][a-z]+(?: [a-z]+)*(?:a|ae|i|is|us|um|es|ens|ans|ex|or)")


def name_lines(wordnet: WordNet, ratings: Mapping[str, int]) -> Iterator[str]:
    """One entry for each run of letters in its most used sense."""
    found = defaultdict(list)
    for part in PARTS:
        for lemma, number, synset in wordnet.senses(part):
            written = next(name for name in lemmas_of(synset) if name.lower() == lemma)
            text, offensive = sense_of(written, synset) or ("", False)
            entry, tokens = written.replace("_", " "), re.findall("[a-z]+", lemma)
            letters = "".join(tokens)
            rude = offensive or any(ratings.get(t, 0) >= OFFENSIVE for t in [*tokens, letters])
            plain_word = entry == letters
            if text and not (rude or plain_word) and suits_a_puzzle(entry, synset):
                found[letters].append((wordnet.uses.get((lemma, part, number), 0), entry, text))
    for letters in sorted(found):
        _, entry, text = max(found[letters], key=lambda sense: sense[0])
        yield f"{entry}\t{sum(sense[0] for sense in found[letters])}\t{text}"


def suits_a_puzzle(entry: str, synset: str) -> bool:
    length = sum(map(str.isalpha, entry))
    latin = TAXON.match(entry) or (synset.split()[1] in LIVING_THINGS and SPECIES.fullmatch(entry))
    return bool(ENTRY.fullmatch(entry)) and length in LENGTHS and not latin
