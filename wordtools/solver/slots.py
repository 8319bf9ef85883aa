"""A level's slots, and which words are likeliest to fill those that are still open."""

from collections.abc import Iterable, Sequence

from wordtools.errors import Mistake
from wordtools.lexicon.spelling import BLANK, MAX_WORD_LENGTH, typed_letters
from wordtools.separators import pieces

MOST_SLOTS = 100
OTHER_BLANKS = str.maketrans("._", BLANK * 2)


def read_slots(lengths: Sequence[int], filled: Iterable[str], language: str) -> list[str]:
    """A text for each slot, with `?` for an empty square. Each of `filled` stands for one of
    `lengths`, or is a further slot. Raises `Mistake`."""
    texts = pieces(" ".join(filled).replace("…", "...").translate(OTHER_BLANKS))
    if (count := max(len(lengths), len(texts))) > MOST_SLOTS:
        raise Mistake(f"That is {count:,} slots; the most is {MOST_SLOTS}.")
    if wrong := [length for length in lengths if not 1 <= length <= MAX_WORD_LENGTH]:
        raise Mistake(f"A slot has 1 to {MAX_WORD_LENGTH} letters, not {wrong[0]}.")
    slots = [typed_letters(text, language, limit=MAX_WORD_LENGTH, blanks=True) for text in texts]
    empty = list(lengths)
    for slot in slots:
        if len(slot) in empty:
            empty.remove(len(slot))
    return slots + [BLANK * length for length in empty]


def fits(word: str, slot: str) -> bool:
    pairs = zip(word, slot, strict=False)
    return len(word) == len(slot) and all(square in (letter, BLANK) for letter, square in pairs)


def seat(words: Iterable[str], slots: Sequence[str]) -> dict[str, str]:
    """The earliest words that can all have a slot at once, each with its own.

    A word that is seated keeps a slot, but moves to another to make room for a later one.
    """
    seated: dict[int, str] = {}
    full: set[int] = set()

    def make_room(word: str) -> bool:
        places = [n for n, slot in enumerate(slots) if n not in full and fits(word, slot)]
        for place in sorted(places, key=lambda n: (n in seated, slots[n].count(BLANK))):
            if place not in full:
                full.add(place)
                if place not in seated or make_room(seated[place]):
                    seated[place] = word
                    return True
        return False

    for word in words:
        if len(seated) < len(slots) and make_room(word):
            full.clear()  # after a failure they stay: no later word can move those either
    return {word: slots[place] for place, word in seated.items()}
