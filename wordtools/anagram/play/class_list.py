"""A class's word list as text for a link: `1.` and then JSON, deflated, in URL-safe Base64.

That hides the answers from a glance. It is no cipher.
"""

import base64
import zlib
from collections.abc import Collection
from functools import lru_cache
from typing import Annotated

import msgspec
from msgspec import Meta, Struct

from wordtools.anagram.puzzles import short_list
from wordtools.anagram.puzzles.deck import SHORT_LIST, is_short
from wordtools.anagram.puzzles.senses import short_senses
from wordtools.anagram.puzzles.word_index import list_code
from wordtools.errors import Mistake
from wordtools.lexicon import Lexicon
from wordtools.lexicon.embedded import INTERNATIONAL, REGIONS
from wordtools.lexicon.spelling import fold, is_word

VERSION = "1"
EMBEDDED = "embedded"
"""The international list's name in links, from when it was the only one."""
LONGEST_MEANING = 200
MOST_BYTES = 500_000
DAMAGED = "The word list in this link is cut short or damaged. Ask for the link again."


class ClassList(Struct, frozen=True, omit_defaults=True):
    """A short list whole, or else the name of a long one and the teacher's changes to it."""

    words: Annotated[dict[str, str], Meta(max_length=SHORT_LIST)]
    """Each with its meaning, which may be empty."""
    language: Annotated[str, Meta(pattern=r"^[\w-]{1,12}$")] = "en"
    base: str = ""
    removed: list[str] = []


def list_name(lexicon: Lexicon) -> str:
    """What a link calls a list that it does not carry, changes apart."""
    return EMBEDDED if lexicon.region == INTERNATIONAL else lexicon.region or list_code(lexicon)


def named(name: str, at_hand: Lexicon) -> Lexicon:
    """The list of that name, without the visitor's own changes. Raises `Mistake`."""
    if name == EMBEDDED or name in REGIONS:
        return Lexicon.default(INTERNATIONAL if name == EMBEDDED else name)
    if name != list_name(at_hand):
        raise Mistake(
            "This link was made with another word list. Load the same list to get the same rounds."
        )
    return at_hand.base


def pack(lexicon: Lexicon, allowed: Collection[str] = ()) -> str:
    """Empty if the list's name says it all. Offensive words travel only if they are `allowed`."""
    if is_short(lexicon):
        left_out = set(lexicon.words.take(lexicon.traits.offensive.nonzero()[0])) - set(allowed)
        meanings = sorted(short_list.own_meanings(lexicon).items())
        words = {word: _brief(meaning) for word, meaning in meanings if word not in left_out}
        carried = ClassList(words, lexicon.language)
    elif lexicon is not lexicon.base:
        added = dict.fromkeys(lexicon.added[:SHORT_LIST], "")
        carried = ClassList(added, lexicon.language, list_name(lexicon), list(lexicon.removed))
    else:
        return ""
    packed = base64.urlsafe_b64encode(zlib.compress(msgspec.json.encode(carried)))
    return f"{VERSION}.{packed.decode().rstrip('=')}"


def unpack(text: str, at_hand: Lexicon) -> Lexicon:
    """The list that `pack` wrote. Raises `Mistake`."""
    carried = _read(text)
    if not carried.base:
        return _whole(text)
    base = named(carried.base, at_hand)
    return (
        _changed(base, text) if base.is_embedded else base.changed(carried.words, carried.removed)
    )


def _brief(meaning: str) -> str:
    """Of a long entry only a hint's worth is ever shown."""
    if len(meaning) <= LONGEST_MEANING:
        return meaning
    return " / ".join(list(short_senses(meaning))[:2])


def _read(text: str) -> ClassList:
    version, _, packed = text.partition(".")
    if version.isdecimal() and version != VERSION:
        raise Mistake("The word list in this link is from a newer wordtools.")
    try:
        inflater = zlib.decompressobj()
        data = inflater.decompress(base64.urlsafe_b64decode(f"{packed}=="), MOST_BYTES)
        carried = msgspec.json.decode(data, type=ClassList)
    except (ValueError, zlib.error) as error:
        raise Mistake(DAMAGED) from error
    sound = all(is_word(word) and fold(word, carried.language) == word for word in carried.words)
    if not (inflater.eof and sound and (carried.words or carried.base)):  # `eof`: the checksum fits
        raise Mistake(DAMAGED)
    return carried


# A class opens one link at one time, so its pupils share the list and all that is built on it.


@lru_cache(maxsize=8)
def _whole(text: str) -> Lexicon:
    carried = _read(text)
    meanings = {w: " ".join(m[: 2 * LONGEST_MEANING].split()) for w, m in carried.words.items()}
    return short_list.from_meanings(meanings, carried.language, allowed=meanings)


@lru_cache(maxsize=2)
def _changed(base: Lexicon, text: str) -> Lexicon:
    carried = _read(text)
    return base.changed(carried.words, carried.removed)
