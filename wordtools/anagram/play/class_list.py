"""A class's word list as text for a link: `1.` and then JSON, deflated, in URL-safe Base64.

That hides the answers from a glance. It is no cipher.
"""

import base64
import zlib
from functools import lru_cache
from itertools import islice
from typing import Annotated

import msgspec
from msgspec import Meta, Struct

from wordtools.anagram.puzzles import short_list
from wordtools.anagram.puzzles.caching import cached_per_list
from wordtools.anagram.puzzles.deck import SHORT_LIST, is_short
from wordtools.anagram.puzzles.senses import short_senses
from wordtools.anagram.puzzles.word_index import list_code
from wordtools.errors import Mistake
from wordtools.lexicon import Lexicon
from wordtools.lexicon.embedded import EDITION, INTERNATIONAL
from wordtools.lexicon.spelling import AS_WRITTEN, fold, is_word
from wordtools.state import records

VERSION = "1"
EMBEDDED = "embedded"
"""The international list's name in links, from when it was the only one."""
CARRIED = "link"
LONGEST_MEANING = 200
MOST_BYTES = 500_000
DAMAGED = "The word list in this link is cut short or damaged. Ask for the link again."
MISSING = "This link has lost its words, which come after a # at its end. Ask for the whole link."


class ClassList(Struct, frozen=True, omit_defaults=True):
    """A short list whole, or else the name of a long one and the teacher's changes to it."""

    words: Annotated[dict[str, str], Meta(max_length=SHORT_LIST)]
    """Each with its meaning, which may be empty."""
    language: Annotated[str, Meta(pattern=r"^[\w-]{1,12}$")] = "en"
    base: str = ""
    removed: list[str] = []


class SharedList(Struct, frozen=True):
    """The list of a numbered game, which is the same for all, whatever they chose or struck out."""

    name: str
    """A list's name, or `CARRIED`."""
    packed: str = ""
    edition: int = EDITION

    def words(self, at_hand: Lexicon) -> Lexicon:
        """`at_hand` is the visitor's own list, which the name may mean. Raises `Mistake`."""
        if self.name != CARRIED:
            return _named(self.name, at_hand).as_of(self.edition)
        if not (base := _read(self.packed).base):
            return _whole(self.packed)
        return _changed(_named(base, at_hand), self.edition, self.packed)


def share(lexicon: Lexicon, allowed: frozenset[str] = frozenset()) -> SharedList:
    """A list as a link gives it. Offensive words travel only if they are `allowed`."""
    packed = _pack(lexicon, allowed)
    return SharedList(CARRIED if packed else _list_name(lexicon), packed, lexicon.edition)


def _list_name(lexicon: Lexicon) -> str:
    return EMBEDDED if lexicon.region == INTERNATIONAL else lexicon.region or list_code(lexicon)


def _named(name: str, at_hand: Lexicon) -> Lexicon:
    """The list of that name, without the visitor's own changes. Raises `Mistake`."""
    if embedded := Lexicon.embedded(INTERNATIONAL if name == EMBEDDED else name):
        return embedded
    if name != _list_name(at_hand):
        raise Mistake(
            "This link was made with another word list. Load the same list to get the same rounds."
        )
    return at_hand.base


@cached_per_list(most=4)
def _pack(lexicon: Lexicon, allowed: frozenset[str]) -> str:
    """Empty if the list's name says it all."""
    if is_short(lexicon):
        left_out = short_list.offensive_words(lexicon) - allowed
        meanings = short_list.own_meanings(lexicon).items()
        words = {word: _brief(meaning) for word, meaning in meanings if word not in left_out}
        if not words:
            raise Mistake("Every word of this list is held back.")
        carried = ClassList(words, lexicon.language)
    elif lexicon is not lexicon.base:
        added = dict.fromkeys(lexicon.added[:SHORT_LIST], "")
        carried = ClassList(added, lexicon.language, _list_name(lexicon), list(lexicon.removed))
    else:
        return ""
    packed = base64.urlsafe_b64encode(zlib.compress(msgspec.json.encode(carried)))
    return f"{VERSION}.{packed.decode().rstrip('=')}"


def _brief(meaning: str) -> str:
    """Of a long entry only a hint's worth is ever shown."""
    if len(meaning) <= LONGEST_MEANING:
        return meaning
    return " / ".join(islice(short_senses(meaning), 2))


# A class opens one link at one time, so its pupils share the list and all that is built on it.


@lru_cache(maxsize=8)
def _read(text: str) -> ClassList:
    if not text:
        raise Mistake(MISSING)
    version, _, packed = text.partition(".")
    if version.isdecimal() and version != VERSION:
        raise Mistake("The word list in this link is from a newer wordtools.")
    try:
        inflater = zlib.decompressobj()
        data = inflater.decompress(base64.urlsafe_b64decode(f"{packed}=="), MOST_BYTES)
        carried = records.decode(data.decode(), ClassList)
    except (ValueError, zlib.error) as error:
        raise Mistake(DAMAGED) from error
    if any(fold(word, carried.language) != word for word in carried.words):
        carried = msgspec.structs.replace(carried, language=carried.language + AS_WRITTEN)
    sound = all(is_word(word) and fold(word, carried.language) == word for word in carried.words)
    if not (inflater.eof and sound and (carried.words or carried.base)):  # `eof`: the checksum fits
        raise Mistake(DAMAGED)
    return carried


@lru_cache(maxsize=8)
def _whole(text: str) -> Lexicon:
    carried = _read(text)
    meanings = {w: " ".join(m[: 2 * LONGEST_MEANING].split()) for w, m in carried.words.items()}
    return short_list.from_meanings(meanings, carried.language)


@cached_per_list(most=2)
def _changed(base: Lexicon, edition: int, text: str) -> Lexicon:
    carried = _read(text)
    return base.as_of(edition).changed(carried.words, carried.removed)
