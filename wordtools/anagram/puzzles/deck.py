"""Which words may be set at each difficulty, and the order in which a seed deals them."""

from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from wordtools.anagram.puzzles import hashing
from wordtools.anagram.puzzles.caching import cached_per_list
from wordtools.anagram.puzzles.word_index import word_hashes
from wordtools.errors import Mistake
from wordtools.lexicon import Lexicon
from wordtools.lexicon.packed import Ids
from wordtools.lexicon.traits import Form

# A word has the first difficulty with a pair that it meets: (highest level, least frequency).
BANDS = {
    "easy": ((10, 3.9), (20, 4.2)),
    "medium": ((20, 3.0), (35, 3.2)),
    "hard": ((50, 2.3),),
}
DIFFICULTIES = tuple(BANDS)
# What dictionaries call rare but people often write is usually a name: tony, oxford, amazon.
NAME_LEVEL, NAME_ZIPF = 40, 3.4
SHORT_LIST = 500
"""A list this short was picked by hand, so all of it is played at any difficulty."""
SMALLEST_BAND = 20
"""A user's list with fewer words than this at a difficulty says too little about commonness."""

Mask = NDArray[np.bool_]


def is_short(lexicon: Lexicon) -> bool:
    return len(lexicon) <= SHORT_LIST


def is_common(lexicon: Lexicon, ids: Ids, level: int, zipf: float) -> Mask:
    """Which words are at least this common. A list's own counts overrule our frequencies."""
    frequent = lexicon.own_counts is not None or lexicon.traits.zipf[ids] >= zipf
    return (lexicon.traits.level[ids] <= level) & frequent


def in_band(lexicon: Lexicon, ids: Ids, difficulty: str) -> Mask:
    traits = lexicon.traits
    named = (traits.level[ids] >= NAME_LEVEL) & (traits.zipf[ids] >= NAME_ZIPF)
    left = (traits.form[ids] == Form.PLAIN) & ~named
    for name, pairs in BANDS.items():
        met = np.any([is_common(lexicon, ids, *pair) for pair in pairs], axis=0)
        if name == difficulty:
            return left & met
        left &= ~met
    raise ValueError(f"Unknown difficulty {difficulty!r}")


@cached_per_list(most=12)
def _suitable(lexicon: Lexicon, lengths: range, difficulty: str) -> tuple[Ids, hashing.Hashes]:
    """The words to deal from, and a hash of each."""
    groups = [word_hashes(lexicon, n) for n in lengths if n in lexicon.letters.blocks]
    if not groups:
        raise Mistake(f"No word in this list has {length_text(lengths)} letters.")
    ids = np.concatenate([words.ids for words in groups])
    chosen = ~lexicon.traits.never_set[ids]
    suited = chosen & in_band(lexicon, ids, difficulty)
    if lexicon.is_embedded or (suited.sum() >= SMALLEST_BAND and not is_short(lexicon)):
        chosen = suited
    if not chosen.any():
        kind = f"{difficulty} word" if lexicon.is_embedded else "word that can be set"
        raise Mistake(f"No {kind} has {length_text(lengths)} letters. Try other settings.")
    return ids[chosen], np.concatenate([words.spellings for words in groups])[chosen]


class Deck:
    """The words that suit some settings, in the order of a hash of each word and the salt.

    A word's hash ignores the other words. So when a dictionary gains a word, that word slips in
    somewhere among thousands, and the first rounds of a link almost always stay as they were.
    """

    def __init__(
        self, lexicon: Lexicon, lengths: range, difficulty: str, salt: str, turn: int = 0
    ) -> None:
        """`turn` rotates the order. Consecutive turns, such as days, start far apart in it."""
        self.ids, spellings = _suitable(lexicon, lengths, difficulty)
        start = np.uint64(turn * hashing.GOLDEN_STEP % hashing.RING)
        self._keys = hashing.mix(spellings ^ hashing.numbers(1, salt)) - start

    def draw(self, start: int, most: int) -> Iterator[tuple[int, int]]:
        """Indexes and word ids from `start` on, wrapping round at the end, but no word twice."""
        size = len(self.ids)
        reach = min(start % size + most, size)
        front = np.argpartition(self._keys, reach - 1)[:reach]
        order = self.ids[front[np.argsort(self._keys[front])]]
        for index in range(start, start + min(most, size)):
            yield index, int(order[index % size])


def length_text(lengths: range) -> str:
    return str(lengths[0]) if len(lengths) == 1 else f"{lengths[0]} to {lengths[-1]}"
