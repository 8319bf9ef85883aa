"""How well one word follows another: by counted pairs, and else by a little English grammar."""

from collections.abc import Sequence
from enum import IntEnum

import numpy as np
from numpy.typing import NDArray

from wordtools.lexicon import Lexicon
from wordtools.lexicon.traits import Form
from wordtools.solver.phrases.pairs import LEAST_ZIPF, Pairs
from wordtools.solver.phrases.sums import Rows
from wordtools.solver.words import ids_of

Roles = NDArray[np.int8]
Costs = NDArray[np.float32]
"""In powers of ten, like frequency: a point more is ten times less likely to be said."""


class Role(IntEnum):
    """In reading order: “so we have parked by the old town walls”."""

    OPENER = 0
    SUBJECT = 1
    HELPER = 2
    PAST = 3
    LINK = 4
    ARTICLE = 5
    ADJECTIVE = 6
    OTHER = 7
    PLURAL = 8
    OBJECT = 9


SMALL_WORDS = {
    Role.OPENER: "oh so if but how why when where what who yet",
    Role.SUBJECT: "i we he she they you it",
    Role.HELPER: "am is are was were has have had do does did can will may must would could should",
    Role.LINK: "and or nor as at by for from in into of on onto than to with",
    Role.ARTICLE: "a an the my our his her its their your no this that these those",
    Role.OBJECT: "me us him them",
}
ROLE_OF = {word: role for role, words in SMALL_WORDS.items() for word in words.split()}
# Which roles read badly side by side, first by row and second by column.
CLASHES = np.diag([role in SMALL_WORDS or role in (Role.PAST, Role.PLURAL) for role in Role])
CLASHES[Role.SUBJECT, [Role.LINK, Role.ARTICLE, Role.ADJECTIVE]] = True
# "is lost town" lacks something in front, and "house cards of" something after.
POOR_FIRST = (Role.HELPER, Role.PAST, Role.OBJECT)
POOR_LAST = (Role.LINK, Role.ARTICLE, Role.ADJECTIVE)
FAULT, SLIGHT_FAULT = 2.0, 1.0
UNSEEN = 0.5
# These two settle the order of words that were never counted together: "roman store". A word that
# follows a determiner one time in five is surely a noun.
NOUN_LAST, SURE_NOUN = 0.2, 0.2
RARER_FIRST = 0.05
ONE_LETTER_ZIPF = 7.2  # of "a" and "I", which the embedded dictionary lacks
MOST_FOR_A_PAIR = 3.0
ZIPF_OF_EVERY_WORD = 9
# Rarer words in -ness are made from anything: "thingness".
NESS_LEVEL = 60


class Grammar:
    """What it costs to put some words in order. Rows hold places in `words`, or `no_word`."""

    def __init__(self, words: Sequence[str], roles: Roles, zipfs: Costs, english: bool) -> None:
        self.no_word = len(words)
        self.lengths = np.fromiter(map(len, words), np.int16, len(words))
        self.roles, self._zipfs = roles, np.where(self.lengths == 1, ONE_LETTER_ZIPF, zipfs)
        self._pairs = Pairs(words) if english else None
        self._is_a = np.array([english and word == "a" for word in words], bool)
        self._is_an = np.array([english and word == "an" for word in words], bool)
        self._takes_an = np.array([word[0] in "aeiou" for word in words], bool)

    def opening_costs(self, words: Rows) -> Costs:
        return np.isin(self.roles[words], POOR_FIRST) * np.float32(SLIGHT_FAULT)

    def closing_costs(self, words: Rows) -> Costs:
        roles = self.roles[words]
        costs = np.isin(roles, POOR_LAST) * FAULT
        if self._pairs:
            noun = np.minimum(self._pairs.determined[words] / SURE_NOUN, 1)
            costs -= NOUN_LAST * noun
        return costs.astype(np.float32)

    def link_costs(self, word: Rows, following: Rows) -> Costs:
        """A counted pair gains by how much commoner it is than chance: its mutual information.

        "old west" gains and "the under" loses. A pair that was not counted loses more, the more
        often chance alone would have brought its words together.
        """
        costs = self._guessed(word, following)
        if self._pairs:
            by_chance = self._zipfs[word] + self._zipfs[following] - ZIPF_OF_EVERY_WORD
            counted = self._pairs.zipfs(word, following)
            unseen = UNSEEN + np.clip(by_chance - LEAST_ZIPF, 0, MOST_FOR_A_PAIR)
            seen = np.maximum(by_chance - counted, -MOST_FOR_A_PAIR)
            costs = np.where(np.isnan(counted), costs + unseen, seen)
        return (costs + FAULT * (word == following)).astype(np.float32)

    def _guessed(self, word: Rows, following: Rows) -> NDArray[np.floating]:
        role, next_role = self.roles[word], self.roles[following]
        is_a, is_an, takes_an = self._is_a[word], self._is_an[word], self._takes_an[following]
        faults = CLASHES[role, next_role] | (is_a & takes_an) | (is_an & ~takes_an)
        faults |= (is_a | is_an) & (next_role == Role.PLURAL)
        rarer_first = self._zipfs[word] < self._zipfs[following]
        return FAULT * faults + SLIGHT_FAULT * (role > next_role) + RARER_FIRST * rarer_first


def all_roles(lexicon: Lexicon) -> Roles:
    """Each word's role. The list itself shows the adjectives: they have a form in -ness."""
    roles = np.where(lexicon.traits.form == Form.S, Role.PLURAL, Role.OTHER).astype(np.int8)
    roles[lexicon.traits.form == Form.ED] = Role.PAST
    if lexicon.language == "en":
        ids = np.flatnonzero(lexicon.traits.level <= NESS_LEVEL)
        words = lexicon.words.take(ids)
        stems = [word.removesuffix("ness") for word in words if word.endswith("ness")]
        adjectives = {stem[:-1] + "y" if stem.endswith("i") else stem for stem in stems}
        roles[ids[np.array([word in adjectives for word in words], bool)]] = Role.ADJECTIVE
        for role, small_words in SMALL_WORDS.items():
            roles[ids_of(lexicon, small_words.split())] = role
    return roles


def roles_of(lexicon: Lexicon, words: Sequence[str]) -> Roles:
    """The roles of a few words, which the lexicon need not have."""

    def role(word: str) -> int:
        if lexicon.language == "en" and word in ROLE_OF:
            return ROLE_OF[word]
        word_id = lexicon.id_of(word)
        return Role.OTHER if word_id is None else lexicon.index_by_id(all_roles)[word_id]

    return np.array([role(word) for word in words], np.int8)
