"""Words in order of commonness, as the parallel arrays that engines search."""

from bisect import bisect_left
from collections.abc import Iterator, Mapping, Sequence
from typing import Self

import numpy as np
from numpy.typing import NDArray

from wordtools.lexicon.indexed import Indexed
from wordtools.lexicon.letters import Letters
from wordtools.lexicon.packed import Ids, PackedStrings
from wordtools.lexicon.splice import Splice
from wordtools.lexicon.traits import Traits


class Ranked(Indexed):
    """A word's id is its place in `words`, which runs from the commonest word to the rarest and
    then by alphabet. So a stable sort of ascending ids breaks ties as every result table promises.
    """

    from_base: NDArray[np.int32]
    """In a changed list, the id of each of the base's words; -1 for a removed one."""

    def __init__(
        self,
        alphabetical: Sequence[str],
        traits: Traits,
        meanings: Mapping[str, str] | None = None,
        counts: NDArray[np.float64] | None = None,
    ) -> None:
        super().__init__()
        rarity: list[np.ndarray] = [-traits.zipf, traits.level]
        order = np.lexsort(rarity if counts is None else [*rarity, -counts])
        ranked = np.array(alphabetical, object)[order].tolist()
        self.words = PackedStrings(ranked)
        self.traits = traits.take(order)
        self.letters = Letters(self.words)
        self.alphabetical = np.empty(len(order), np.int32)
        self.alphabetical[order] = np.arange(len(order))
        self.own_counts = None if counts is None else counts[order]
        self.own_meanings = (
            PackedStrings([meanings.get(w, "") for w in ranked]) if meanings else None
        )

    def __iter__(self) -> Iterator[str]:
        return iter(self.words.take(self.alphabetical))

    def __len__(self) -> int:
        return len(self.words)

    def id_of(self, folded_word: str) -> int | None:
        place = self._alphabetical_place(folded_word)
        if place < len(self) and self.words[self.alphabetical[place]] == folded_word:
            return int(self.alphabetical[place])
        return None

    def _alphabetical_place(self, word: str) -> int:
        return bisect_left(self.alphabetical, word, key=self.words.__getitem__)

    def _spliced(self, struck: Ids, new: "Ranked") -> Self:
        """A copy without the `struck` ids, and with the words of `new`, which it lacks."""
        ranked, ids = list(new.words), range(len(self))
        before = [bisect_left(ids, new._rank(n), key=self._rank) for n in range(len(new))]
        splice = Splice(len(self), struck, before)
        lexicon = object.__new__(type(self))
        vars(lexicon).update(self.__getstate__(), from_base=splice.new_ids)
        lexicon.words = splice.strings(self.words, ranked)
        lexicon.traits = self.traits.spliced(splice, new.traits)
        lexicon.letters = self.letters.spliced(splice, ranked, lexicon.words)
        places = np.array([self._alphabetical_place(word) for word in new], int)
        alphabetical = np.insert(
            splice.new_ids[self.alphabetical], places, splice.added_ids[new.alphabetical]
        )
        lexicon.alphabetical = alphabetical[alphabetical >= 0]
        if self.own_counts is not None:
            lexicon.own_counts = splice.column(self.own_counts, np.full(len(new), -np.inf))
        if self.own_meanings is not None:
            lexicon.own_meanings = splice.strings(self.own_meanings, [""] * len(new))
        return lexicon

    def _rank(self, word_id: int) -> tuple[float, int, float, str]:
        count = -np.inf if self.own_counts is None else self.own_counts[word_id]
        traits = self.traits
        return -count, traits.level[word_id], -traits.zipf[word_id], self.words[word_id]
