"""A word's hint: one short sense that gives away neither the word nor its stem."""

import re
from collections.abc import Sequence

from wordtools.anagram.puzzles.decency import is_touchy
from wordtools.anagram.puzzles.senses import short_senses
from wordtools.lexicon import Lexicon, embedded
from wordtools.lexicon.kinship import TOKEN, masked
from wordtools.lexicon.spelling import upper
from wordtools.lexicon.traits import LEVELS, Sense

# All that is left of "the quality of being ___" or "one who, or that which, ___".
FILLER = re.compile(
    r"\w|an|as|the|to|of|in|or|and|one|who|that|which|manner|way|act|state|quality|being|pertaining"
)
SHORTEST_HINT = 12
KNOWN_SENSES = 3
"""A word is touchy if one of its first few senses is."""
# As the first of several senses this is usually a figure of speech: TIGER, a fierce person.
EPITHET = re.compile(r"an? (?:[\w-]+,? ){1,4}(?:person|man|woman|girl|boy|fellow)\b")
ORDERED_LEVEL = 20
TOPIC = re.compile(r"\b[a-z]{4,}")
VAGUE = frozenset({"that", "with", "from", "used", "having", "especially", "something", "usually"})
PLAIN_ZIPF = {"easy": 2.9, "medium": 2.0, "hard": 0.0}
"""The rarest word that a hint may use, so that an easy word is not explained by hard ones."""


def best_hint(lexicon: Lexicon, answers: Sequence[str], difficulty: str = "hard") -> str | None:
    """A hint for the first answer that needs no excuse, or None if the word is better skipped.

    Only the chief sense will do, since later ones are seldom what a player knows the word by.
    """
    if own := _own_hint(lexicon, answers):
        return None if is_touchy(own) else own
    word = answers[0]
    senses = _embedded_senses(lexicon, word)[:KNOWN_SENSES]
    if not senses or any(sense.base != word or is_touchy(sense.text) for sense in senses):
        return None
    hint = next(short_senses(senses[0].text), "")
    if len(hint) < SHORTEST_HINT or hint.endswith("…") or not _leads(word, senses):
        return None
    fit = masked(hint, answers, lexicon.language) == hint and _is_plain(
        hint, PLAIN_ZIPF[difficulty]
    )
    return hint if fit else None


def any_hint(lexicon: Lexicon, answers: Sequence[str]) -> str:
    """A hint for a word that must be played: a masked or lesser sense, or else its first letter."""
    if hint := _own_hint(lexicon, answers) or best_hint(lexicon, answers):
        return hint
    word = answers[0]
    for sense in _embedded_senses(lexicon, word):
        if not is_touchy(sense.text) and (
            hint := _cut(lexicon, sense.text, [*answers, sense.base])
        ):
            return hint if sense.base == word else f"(in another form) {hint}"
    return f"Starts with {upper(word[0])}"


def _own_hint(lexicon: Lexicon, answers: Sequence[str]) -> str | None:
    if lexicon.own_meanings is None or (word_id := lexicon.id_of(answers[0])) is None:
        return None
    return _cut(lexicon, lexicon.own_meanings[word_id], answers)


def _embedded_senses(lexicon: Lexicon, word: str) -> list[Sense]:
    return embedded.senses(word) if lexicon.language == "en" else []


def _cut(lexicon: Lexicon, entry: str, secrets: Sequence[str]) -> str | None:
    """The entry's first sense that still says something once it is masked."""
    for sense in short_senses(entry):
        hint = masked(sense, secrets, lexicon.language)
        if not all(map(FILLER.fullmatch, TOKEN.findall(hint.lower()))):
            return hint
    return None


def _leads(word: str, senses: Sequence[Sense]) -> bool:
    """Whether the first sense can be trusted to be the chief one.

    WordNet orders senses by use only for common words, and those tend to have many: CHESS is
    first a weed. So any other word needs its first two senses to agree, by sharing a word.
    """
    if len(senses) == 1:
        return True
    if EPITHET.match(senses[0].text):
        return False
    known = Lexicon.default()
    level = known.traits.level[known.id_of(word)]
    if level <= (ORDERED_LEVEL if len(senses) >= KNOWN_SENSES else LEVELS[0]):
        return True
    first, second = (set(TOPIC.findall(sense.text)) for sense in senses[:2])
    return bool(first & second - VAGUE)


def _is_plain(english: str, least_zipf: float) -> bool:
    known = Lexicon.default()
    ids = (known.id_of(token) for token in TOKEN.findall(english) if token.islower())
    return all(known.traits.zipf[word_id] >= least_zipf for word_id in ids if word_id is not None)
