"""Which words are passed over in dealing, judged by their WordNet glosses.

A link deals by which words pass, so these rules read the dictionary as of the list's edition.
They never read our clues, which can therefore be rewritten freely.
"""

import re
from collections.abc import Sequence

from wordtools.anagram.puzzles.decency import is_touchy
from wordtools.anagram.puzzles.senses import short_senses
from wordtools.lexicon import Lexicon, embedded
from wordtools.lexicon.kinship import TOKEN, masked
from wordtools.lexicon.traits import LEVELS, UNKNOWN_LEVEL, Sense

SHORTEST_GLOSS = 12
KNOWN_SENSES = 3
"""A word is touchy if one of its first few senses is."""
# As the first of several senses this is usually a figure of speech: TIGER, a fierce person.
EPITHET = re.compile(r"an? (?:[\w-]+,? ){1,4}(?:person|man|woman|girl|boy|fellow)\b")
ORDERED_LEVEL = 20
TOPIC = re.compile(r"\b[a-z]{4,}")
VAGUE = frozenset({"that", "with", "from", "used", "having", "especially", "something", "usually"})
PLAIN_ZIPF = {"easy": 2.9, "medium": 2.0, "hard": 0.0}
"""The rarest word in the gloss of a word of each difficulty."""


def is_clear_cut(lexicon: Lexicon, answers: Sequence[str], difficulty: str) -> bool:
    """Whether the first answer has one chief sense, which is decent and gives no answer away."""
    word, known = answers[0], Lexicon.default().as_of(lexicon.edition)
    senses = _glosses(lexicon, word)[:KNOWN_SENSES]
    if not senses or any(sense.base != word or is_touchy(sense.text) for sense in senses):
        return False
    gloss = next(short_senses(senses[0].text), "")
    if len(gloss) < SHORTEST_GLOSS or gloss.endswith("…") or not _leads(known, word, senses):
        return False
    leaks = masked(gloss, answers, lexicon.language) != gloss
    return not leaks and _is_plain(known, gloss, PLAIN_ZIPF[difficulty])


def is_touchy_word(lexicon: Lexicon, word: str) -> bool:
    """By its spelling, or by its meaning in the list or else in WordNet."""
    glosses = [sense.text for sense in _glosses(lexicon, word)[:1]]
    return is_touchy(" ".join([word, lexicon.own_meaning(word) or "".join(glosses)]))


def _glosses(lexicon: Lexicon, word: str) -> list[Sense]:
    return embedded.glosses(word, lexicon.edition) if lexicon.language == "en" else []


def _leads(known: Lexicon, word: str, senses: Sequence[Sense]) -> bool:
    """Whether the first sense can be trusted to be the chief one.

    WordNet orders senses by use only for common words, and those tend to have many: CHESS is
    first a weed. So any other word needs its first two senses to agree, by sharing a word.
    """
    if len(senses) == 1:
        return True
    if EPITHET.match(senses[0].text):
        return False
    level = UNKNOWN_LEVEL if (at := known.id_of(word)) is None else known.traits.level[at]
    if level <= (ORDERED_LEVEL if len(senses) >= KNOWN_SENSES else LEVELS[0]):
        return True
    first, second = (set(TOPIC.findall(sense.text)) for sense in senses[:2])
    return bool(first & second - VAGUE)


def _is_plain(known: Lexicon, english: str, least_zipf: float) -> bool:
    ids = (known.id_of(token) for token in TOKEN.findall(english) if token.islower())
    return all(known.traits.zipf[word_id] >= least_zipf for word_id in ids if word_id is not None)
