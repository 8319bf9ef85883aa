"""Crossword patterns such as `c?[aeiou]*`, matched in one pass with no backtracking."""

import re
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from wordtools.errors import Mistake
from wordtools.lexicon.letters import Codes
from wordtools.lexicon.spelling import MAX_WORD_LENGTH, fold, is_letter, is_vowel
from wordtools.separators import BREAKS, DASHES

MAX_PATTERN_LENGTH = 200
ANY_LETTER, ANY_RUN, VOWEL, CONSONANT = "?._", "*", "@", "#"
ADVICE = "Use letters, ? for one letter, * for any run, [abc], [!abc], @ or #."
# Only a lone dash between two places parts them: in `c--e-` dashes were meant for letters, and in
# brackets they make a range.
GAP = re.compile(rf"[{BREAKS}]|(?<=[^{DASHES}])[{DASHES}](?=[^{DASHES}])(?![^[]*\])")


class Place(NamedTuple):
    """What one letter of a word may be: any of `choices`, or if `negated` any but those."""

    choices: str
    negated: bool = False

    def allows(self, letter: str) -> bool:
        listed = (
            letter in self.choices or (VOWEL if is_vowel(letter) else CONSONANT) in self.choices
        )
        return listed != self.negated


class Pattern(NamedTuple):
    places: tuple[Place, ...]
    runs: frozenset[int]
    """Where a `*` stands, as the number of places before it."""

    def open(self, *, start: bool = False, end: bool = False) -> "Pattern":
        """This pattern with a `*` at its start, its end or both."""
        added = [0] * start + [len(self.places)] * end
        return Pattern(self.places, self.runs.union(added))

    def fits_length(self, length: int) -> bool:
        return length >= len(self.places) if self.runs else length == len(self.places)


class Matcher:
    """A pattern as a shift-and automaton that reads all the words of one length together.

    Bit n of a word's state says that its letters so far can end at place n of the pattern.
    """

    def __init__(self, pattern: Pattern, alphabet: str) -> None:
        self.pattern = pattern
        bits = np.min_scalar_type(2 ** len(pattern.places) - 1).type
        self.allowed: NDArray[np.unsignedinteger] = np.zeros(len(alphabet), bits)
        for n, place in enumerate(pattern.places):
            self.allowed[_allowed(place, alphabet)] |= bits(1 << n)
        self.lingering = bits(sum(1 << (n - 1) for n in pattern.runs if n))

    def matches(self, words: Codes) -> NDArray[np.bool_]:
        places, runs = self.pattern
        if not places:
            return np.full(len(words), bool(runs))
        states = np.zeros(len(words), self.allowed.dtype)
        for column, codes in enumerate(words.T):
            starting = int(column == 0 or 0 in runs)
            moved = ((states << 1) | starting) & self.allowed.take(codes)
            states = moved | (states & self.lingering)
        return (states >> (len(places) - 1)).astype(bool)


def _allowed(place: Place, alphabet: str) -> NDArray[np.bool_]:
    if not place.choices:
        return np.full(len(alphabet), place.negated)
    return np.fromiter(map(place.allows, alphabet), bool, len(alphabet))


def parse(typed: str, language: str, name: str = "The pattern") -> Pattern:
    """Read a pattern, or raise a `Mistake` that calls it `name` and says where it goes wrong."""
    if len(typed) > MAX_PATTERN_LENGTH:
        raise Mistake(f"{name} has {len(typed):,} characters; the most is {MAX_PATTERN_LENGTH}.")
    # Phones turn three dots into an ellipsis.
    text = fold(typed, language).replace("…", "...")
    try:
        pattern = _read(text)
    except _Malformed as malformed:
        at, cause = malformed.args
        marked = f"{text[:at]}▸{text[at:]}"
        raise Mistake(f"{name} goes wrong at character {at + 1} ({marked}): {cause}") from None
    if (size := len(pattern.places)) > MAX_WORD_LENGTH:
        raise Mistake(f"{name} asks for {size} letters; the most is {MAX_WORD_LENGTH}.")
    return pattern


class _Malformed(Exception):
    """Its arguments are the index of the mistake and its cause."""


def _read(text: str) -> Pattern:
    places: list[Place] = []
    runs = set()
    characters = ((at, character) for at, character in enumerate(text) if not GAP.match(text, at))
    for at, character in characters:
        if character == ANY_RUN:
            runs.add(len(places))
        elif character in ANY_LETTER:
            places.append(Place("", negated=True))
        elif character == "[":
            places.append(_read_set(characters, at))
        elif character == "]":
            raise _Malformed(at, "this “]” has no “[” before it.")
        elif _is_choice(character):
            places.append(Place(character))
        else:
            raise _Malformed(at, f"“{character}” means nothing here. {ADVICE}")
    return Pattern(tuple(places), frozenset(runs))


def _read_set(characters: Iterator[tuple[int, str]], opened_at: int) -> Place:
    """Read on from a `[` to its `]`."""
    choices, negated = "", False
    for at, character in characters:
        if character == "]":
            if not choices:
                raise _Malformed(opened_at, "these brackets hold no letter.")
            return Place(choices, negated)
        if character in "!^" and not (choices or negated):
            negated = True
        elif character == "-":
            first, (_, last) = choices[-1:], next(characters, (at, "]"))
            if not (first and is_letter(first) and is_letter(last) and first <= last):
                raise _Malformed(at, "a range runs from a letter to a later one, as in [a-e].")
            choices += "".join(map(chr, range(ord(first) + 1, ord(last) + 1)))
        elif _is_choice(character):
            choices += character
        else:
            raise _Malformed(at, f"“{character}” cannot go inside brackets. Is a “]” missing?")
    raise _Malformed(opened_at, "this “[” is never closed with “]”.")


def _is_choice(character: str) -> bool:
    return is_letter(character) or character in (VOWEL, CONSONANT)
