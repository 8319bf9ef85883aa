"""Letter Boxed: a chain of words that uses all twelve letters around a square.

Each word starts with the last letter of the one before, and no two letters in a row come from one
side. A set of letters is an integer with a bit for each place on the box. The search is breadth
first: all chains of one word, then of two, and so on.
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from wordtools.errors import Mistake
from wordtools.lexicon import Lexicon
from wordtools.lexicon.likelihood import obscure
from wordtools.lexicon.packed import Ids
from wordtools.lexicon.spelling import MAX_WORD_LENGTH, typed_letters, upper
from wordtools.lexicon.subwords import subwords
from wordtools.messages import counted
from wordtools.progress import Progress, unwatched
from wordtools.separators import pieces
from wordtools.solver.blocks import spellings

SIDES, PER_SIDE = 4, 3
SIZE = SIDES * PER_SIDE
ALL_USED = 2**SIZE - 1
SHORTEST = 3
MOST_OF_A_LENGTH = 1000
# How many pairs of a chain and a word are tried at once. It bounds memory.
STEP = 2**17

Numbers = NDArray[np.int64]


def read_sides(typed: str, language: str) -> str:
    """The letters so far, side after side. Raises `Mistake` unless more typing could finish it."""
    sides = [typed_letters(text, language, limit=SIZE) for text in pieces(typed)]
    if len(sides) > 1 and any(len(side) > 1 for side in sides):
        for number, side in enumerate(sides, 1):
            if len(side) > PER_SIDE or (len(side) < PER_SIDE and number < len(sides)):
                raise Mistake(f"Side {number} has {counted(len(side), 'letter')}; each has three.")
    letters = "".join(sides)
    if len(letters) > SIZE:
        raise Mistake(f"That is {len(letters):,} letters. A box has four sides of three.")
    if repeated := [letter for letter, count in Counter(letters).items() if count > 1]:
        raise Mistake(f"{upper(repeated[0])} is there more than once. All twelve letters differ.")
    return letters


def read_played(typed: Iterable[str], letters: str, language: str) -> tuple[str, ...]:
    """Words that the game took, so they need not be in our list. They must obey its rules."""
    texts = pieces(" ".join(typed))
    played = tuple(typed_letters(text, language, limit=MAX_WORD_LENGTH) for text in texts)
    for before, word in zip(("", *played), played, strict=False):
        if fault := _fault(word, before, letters):
            raise Mistake(f"{upper(word)} cannot be played: {fault}.")
    return played


def _fault(word: str, before: str, letters: str) -> str | None:
    if strangers := [letter for letter in word if letter not in letters]:
        return f"{upper(strangers[0])} is not on the box"
    if before and word[0] != before[-1]:
        return f"it must start with {upper(before[-1])}, the last letter of {upper(before)}"
    for one, other in pairwise(word):
        if letters.index(one) // PER_SIDE == letters.index(other) // PER_SIDE:
            return f"{upper(one)} and {upper(other)} are on the same side"
    return "a word has three letters or more" if len(word) < SHORTEST else None


class Chains(NamedTuple):
    """Chains of equally many words, in parallel arrays."""

    words: Numbers
    """A row of ids for each."""
    last: Numbers
    used: Numbers
    cost: Numbers

    @property
    def size(self) -> int:
        return int(self.words.shape[1])

    def take(self, places: NDArray[np.integer] | NDArray[np.bool_]) -> "Chains":
        return Chains(*(column[places] for column in self))


def solutions(
    lexicon: Lexicon, letters: str, played: Sequence[str], progress: Progress = unwatched
) -> list[Ids]:
    """The ways to finish: fewest words first, and then the best known.

    If each of the shortest has an obscure word, those of one word more follow.
    """
    used = sum(1 << letters.index(letter) for letter in set("".join(played)))
    words, first = _playable(lexicon, letters)
    if used == ALL_USED or np.bitwise_or.reduce(words.used) | used != ALL_USED:
        return []
    chains = words.take(first == letters.index(played[-1][-1])) if played else words
    chains = chains._replace(used=chains.used | used)
    cheapest = np.full(SIZE << SIZE, np.iinfo(np.int64).max)
    found: list[Ids] = []
    while len(chains.cost):
        done = chains.take(chains.used == ALL_USED)
        best = done.words[done.cost.argsort(kind="stable")[:MOST_OF_A_LENGTH]]
        enough = bool(found) or (done.cost < _surcharge(lexicon)).any()
        found.extend(best)
        if enough and (chains.size > 1 or played):
            break
        chains = _extended(chains.take(chains.used != ALL_USED), words, first, cheapest, progress)
    return found


def _playable(lexicon: Lexicon, letters: str) -> tuple[Chains, Numbers]:
    """The words that the box allows, as chains of one, and the place of each one's first letter."""
    ids = subwords(lexicon, letters * MAX_WORD_LENGTH, SHORTEST)
    place_of = np.array([letters.find(letter) for letter in lexicon.letters.alphabet], np.int64)
    first, last, used = np.zeros((3, len(ids)), np.int64)
    allowed = np.zeros(len(ids), bool)
    for rows, codes in spellings(lexicon, ids):
        places = place_of[codes]
        allowed[rows] = np.diff(places // PER_SIDE).all(axis=1)
        first[rows], last[rows] = places[:, 0], places[:, -1]
        used[rows] = np.bitwise_or.reduce(1 << places, axis=1)
    # A word costs its rank by commonness, so one rare word outweighs several everyday ones.
    doubts = obscure(lexicon, ids) + SIZE * lexicon.traits.offensive[ids].astype(np.int64)
    cost = ids + 1 + doubts * _surcharge(lexicon)
    return Chains(ids[:, None].astype(np.int64), last, used, cost).take(allowed), first[allowed]


def _surcharge(lexicon: Lexicon) -> int:
    """What an obscure word adds to a cost: more than any chain of familiar ones comes to."""
    return SIZE * len(lexicon)


def _extended(
    chains: Chains, words: Chains, first: Numbers, cheapest: Numbers, progress: Progress
) -> Chains:
    """The chains of one word more that are worth keeping: the best that finish, and others.

    Those with the same last letter and letters used go on alike, so only the cheapest stays.
    `cheapest` has each such state's least cost so far, and is updated.
    """
    before = cheapest.copy()
    parts = [chains.take(np.empty(0, int))._replace(words=np.empty((0, chains.size + 1), np.int64))]
    for old, new in _batches(chains, words, first, progress):
        used = (new.used[:, None] | old.used).ravel()
        cost = (new.cost[:, None] + old.cost).ravel()
        states = new.last.repeat(len(old.cost)) << SIZE | used
        done = np.flatnonzero(used == ALL_USED)
        done = done[cost[done].argsort(kind="stable")[:MOST_OF_A_LENGTH]]
        np.minimum.at(cheapest, states, cost)
        going = (cost == cheapest[states]) & (cost < before[states]) & (used != ALL_USED)
        kept = np.append(done, np.flatnonzero(going))
        word, chain = np.divmod(kept, len(old.cost))
        longer = np.hstack([old.words[chain], new.words[word]])
        parts.append(Chains(longer, new.last[word], used[kept], cost[kept]))
    met = Chains(*map(np.concatenate, zip(*parts, strict=True)))
    return met.take((met.used == ALL_USED) | (met.cost == cheapest[met.last << SIZE | met.used]))


def _batches(
    chains: Chains, words: Chains, first: Numbers, progress: Progress
) -> Iterator[tuple[Chains, Chains]]:
    """The chains that end on each letter, with a few at a time of the words that start on it."""
    for place in range(SIZE):
        old, following = chains.take(chains.last == place), np.flatnonzero(first == place)
        step = max(STEP // max(len(old.cost), 1), 1)
        for start in range(0, len(following) if len(old.cost) else 0, step):
            progress(place / SIZE, f"Trying {chains.size + 1} words")
            yield old, words.take(following[start : start + step])
