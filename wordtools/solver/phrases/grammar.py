"""A little English grammar: the order in which a set of words reads best, and how well."""

from collections.abc import Sequence
from enum import IntEnum

import numpy as np
from numpy.typing import NDArray

from wordtools.lexicon import Lexicon
from wordtools.lexicon.traits import Form
from wordtools.solver.phrases.sums import Rows
from wordtools.solver.words import ids_of

Roles = NDArray[np.int8]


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
    NO_WORD = 10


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
CLASHES[[Role.LINK, Role.ARTICLE, Role.ADJECTIVE], Role.NO_WORD] = True
# Rarer words in -ness are made from anything: "thingness".
NESS_LEVEL = 60


class Grammar:
    """The roles of some words. A row lists places in `words`; one past the end is no word."""

    def __init__(self, words: Sequence[str], roles: Roles, english: bool) -> None:
        self.english = english
        self.roles = np.append(roles, Role.NO_WORD).astype(np.int8)
        self.is_a = np.array([word == "a" for word in (*words, "")])
        self.is_an = np.array([word == "an" for word in (*words, "")])
        self.takes_an = np.array([word.startswith(tuple("aeiou")) for word in (*words, "")])

    def arranged(self, rows: Rows) -> Rows:
        """Each row's words in reading order."""
        rows = np.take_along_axis(rows, self.roles[rows].argsort(axis=1, kind="stable"), axis=1)
        roles = self.roles[rows]
        # "of house cards" and "is lost town" need a noun in front, if one can be spared.
        nouns = (roles == Role.OTHER) | (roles == Role.PLURAL)
        needed = ((roles == Role.LINK) | (roles == Role.ARTICLE)).any(axis=1)
        headless = np.isin(roles[:, 0], (Role.HELPER, Role.PAST, Role.LINK))
        headless &= nouns.sum(axis=1) > needed
        order = np.tile(np.arange(rows.shape[1]), (int(headless.sum()), 1))
        order[np.arange(len(order)), nouns[headless].argmax(axis=1)] = -1
        rows[headless] = np.take_along_axis(rows[headless], order.argsort(axis=1), axis=1)
        return rows

    def faults(self, rows: Rows) -> NDArray[np.integer]:
        """How many things jar in each arranged row."""
        word, following = rows, np.roll(rows, -1, axis=1)
        following[:, -1] = len(self.roles) - 1
        faults = CLASHES[self.roles[word], self.roles[following]]
        faults |= (word == following) & (self.roles[word] != Role.NO_WORD)
        if self.english:
            faults |= self.is_a[word] & self.takes_an[following]
            faults |= self.is_an[word] & ~self.takes_an[following]
            faults |= (self.is_a | self.is_an)[word] & (self.roles[following] == Role.PLURAL)
        return faults.sum(axis=1)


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
        return Role.OTHER if word_id is None else lexicon.index(all_roles)[word_id]

    return np.array([role(word) for word in words], np.int8)
