"""Whether one word gives another away: the word itself, its stem, or a part of it."""

import re
from collections.abc import Sequence
from functools import lru_cache

from wordtools.lexicon.spelling import fold

MASK = "___"
# Anything between spaces and punctuation, so that a word keeps its combining marks.
TOKEN = re.compile(r"[^\s\x21-\x40\x5b-\x60\x7b-\x7e«»¿¡\u2010-\u2027]+")
SHARED_LETTERS = 4
SHORTEST_STEM = 3
ENDINGS = re.compile(
    r"(?<=...)(?:ation|ition|ness|ment|able|ible|ical|less|ance|ence|ture|tion|sion|ship|ing|ion"
    r"|ity|ive|ous|ful|ist|ism|ish|ize|ent|ant|est|ary|ory|ery|age|ate|ial|ly|er|or|al|ic|ed|es"
    r"|en|th|s|e|y|i)$"
)
# They sit inside other words by chance: the in theme, for in forest.
GLUE = frozenset({"the", "and", "for", "that", "with", "its", "are", "was", "has", "not", "you"})
# Kin that spelling hides.
FAMILIES = (
    "long length", "strong strength", "deep depth", "wide width", "broad breadth", "high height",
    "die dying dead death", "live life alive", "sell sale sold", "tell tale told", "sing song sung",
    "feed food fed", "bleed blood", "lose loss lost", "choose choice chosen", "prove proof",
    "speak speech spoken", "think thought", "see sight seen", "give gift", "fly flight", "hot heat",
    "full fill", "sit seat", "bear birth born", "young youth", "proud pride", "poor poverty",
    "man men", "woman women", "foot feet", "tooth teeth", "mouse mice", "half halve", "lend loan",
    "shoot shot", "two twice twelve twenty", "three third thirty thirteen", "five fifth fifty",
    "one once", "pay paid", "say said", "make made", "take took", "break broke", "lie lying liar",
    "use using usage user", "rise raise rose", "steal stole", "thief theft", "freeze froze frost",
)  # fmt: skip
FAMILY = {word: family for family in FAMILIES for word in family.split()}


def masked(text: str, secrets: Sequence[str], language: str) -> str:
    """The text with a mask over each word that would give away one of the folded `secrets`."""

    def mask(token: re.Match[str]) -> str:
        folded = fold(token[0], language)
        return MASK if any(are_kin(secret, folded) for secret in secrets) else token[0]

    return TOKEN.sub(mask, text)


def are_kin(word: str, other: str) -> bool:
    """Errs towards yes, since a hint can do without a word more easily than it can leak one."""
    if word in other and (len(word) >= SHORTEST_STEM or word == other):
        return True
    if len(other) < SHORTEST_STEM or other in GLUE:
        return False
    if word.startswith(other) or word.endswith(other):
        return True
    ours, theirs = _stems(word), _stems(other)
    if {FAMILY.get(stem, stem) for stem in ours} & {FAMILY.get(stem, stem) for stem in theirs}:
        return True
    # A shared start, as in POET and poems, or one stem inside the other, as in UNHAPPY.
    start = SHARED_LETTERS if len(word) > SHARED_LETTERS else SHORTEST_STEM
    return (
        word[:start] == other[:start]
        or any(stem in other for stem in ours if len(stem) >= SHARED_LETTERS)
        or any(stem in word for stem in theirs if len(stem) >= SHARED_LETTERS)
        or _nearly_equal(word, other)
    )


def _nearly_equal(word: str, other: str) -> bool:
    """Longer words one letter apart are mostly one word: STRUNG and string, ENQUIRE and inquire."""
    return len(word) == len(other) > SHARED_LETTERS and sum(map(str.__ne__, word, other)) == 1


@lru_cache(maxsize=2048)
def _stems(word: str) -> frozenset[str]:
    """The word, and what is left as English endings come off: running, runn, run."""
    once = ENDINGS.sub("", word)
    stems = {word, once, ENDINGS.sub("", once)}
    undoubled = {stem[:-1] for stem in stems if len(stem) > SHORTEST_STEM and stem[-1] == stem[-2]}
    with_y = {stem[:-1] + "y" for stem in stems if stem.endswith("i")}
    return frozenset(stems | undoubled | with_y)
