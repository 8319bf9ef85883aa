"""A little English grammar: the order in which a set of words reads best, and how well."""

from collections.abc import Sequence
from enum import IntEnum

import numpy as np
from numpy.typing import NDArray

from wordtools.lexicon import Lexicon
from wordtools.solver.phrases.sums import Rows


class Role(IntEnum):
    """In reading order: “so we can sit on the old red cars”."""

    OPENER = 0
    SUBJECT = 1
    HELPER = 2
    LINK = 3
    ARTICLE = 4
    ADJECTIVE = 5
    OTHER = 6
    PLURAL = 7
    OBJECT = 8
    NO_WORD = 9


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
CLASHES = np.diag([role in SMALL_WORDS or role == Role.PLURAL for role in Role])
CLASHES[Role.SUBJECT, [Role.LINK, Role.ARTICLE, Role.ADJECTIVE]] = True
CLASHES[[Role.LINK, Role.ARTICLE], Role.NO_WORD] = True
# Rarer words in -ness are made from anything: "thingness".
NESS_LEVEL = 60


class Grammar:
    """The roles of some words. A row lists places in `words`; one past the end is no word."""

    def __init__(self, lexicon: Lexicon, words: Sequence[str], plural: NDArray[np.bool_]) -> None:
        self.english = lexicon.language == "en"
        roles = np.where(plural, Role.PLURAL, Role.OTHER)
        if self.english:
            adjectives = lexicon.index(_adjectives)
            for place, word in enumerate(words):
                if word in ROLE_OF or word in adjectives:
                    roles[place] = ROLE_OF.get(word, Role.ADJECTIVE)
        self.roles = np.append(roles, Role.NO_WORD).astype(np.int8)
        self.is_a = np.array([word == "a" for word in (*words, "")])
        self.is_an = np.array([word == "an" for word in (*words, "")])
        self.takes_an = np.array([word.startswith(tuple("aeiou")) for word in (*words, "")])

    def arranged(self, rows: Rows) -> Rows:
        """Each row's words in reading order."""
        rows = np.take_along_axis(rows, self.roles[rows].argsort(axis=1, kind="stable"), axis=1)
        roles = self.roles[rows]
        # "of house cards" lacks something to link, and "is cat dog" a subject: lend it a noun.
        nouns = (roles == Role.OTHER) | (roles == Role.PLURAL)
        headless = np.isin(roles[:, 0], (Role.HELPER, Role.LINK)) & (nouns.sum(axis=1) > 1)
        order = np.tile(np.arange(rows.shape[1]), (int(headless.sum()), 1))
        order[np.arange(len(order)), nouns[headless].argmax(axis=1)] = -1
        rows[headless] = np.take_along_axis(rows[headless], order.argsort(axis=1), axis=1)
        return rows

    def faults(self, rows: Rows) -> NDArray[np.integer]:
        """How many things jar in each arranged row."""
        word, following = rows[:, :-1], rows[:, 1:]
        faults = CLASHES[self.roles[word], self.roles[following]]
        faults |= (word == following) & (self.roles[word] != Role.NO_WORD)
        if self.english:
            faults |= self.is_a[word] & self.takes_an[following]
            faults |= self.is_an[word] & ~self.takes_an[following]
            faults |= (self.is_a | self.is_an)[word] & (self.roles[following] == Role.PLURAL)
        return faults.sum(axis=1)


def _adjectives(lexicon: Lexicon) -> frozenset[str]:
    """The list itself shows which words are adjectives: they have a form in -ness."""
    usual = lexicon.words.take(np.flatnonzero(lexicon.traits.level <= NESS_LEVEL))
    stems = [word.removesuffix("ness") for word in usual if word.endswith("ness")]
    return frozenset(stem[:-1] + "y" if stem.endswith("i") else stem for stem in stems)
