"""Help with a word that stops short of giving it away: its meaning, then a letter at a time."""

from wordtools.lexicon import Lexicon
from wordtools.lexicon.kinship import MASK, masked
from wordtools.solver.patterns import Pattern, Place

LONGEST_CLUE = 300


def clue(lexicon: Lexicon, word: str) -> str | None:
    """The word's first meaning that needs no masking, or else its first one, masked."""
    clues = []
    for text, base in lexicon.senses(word):
        hidden = masked(text[:LONGEST_CLUE], [word, base], lexicon.language)
        clues.append(hidden if base == word else f"A form of the word for: {hidden}")
    return min(clues, key=lambda text: MASK in text, default=None)


def given(word: str, slot: Pattern) -> frozenset[int]:
    """The places of the word's letters that its slot spells out."""
    size = len(slot.places)
    head, tail = min(slot.runs, default=size), max(slot.runs, default=size)
    anchored = [
        *enumerate(slot.places[:head]),
        *enumerate(slot.places[tail:], len(word) - size + tail),
    ]
    return frozenset(at for at, place in anchored if place == Place(word[at]))
