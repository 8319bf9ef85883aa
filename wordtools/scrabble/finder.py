"""The rack finder: the words in a rack alone, with no board."""

import random
from typing import NamedTuple

from wordtools.errors import Mistake
from wordtools.lexicon import Lexicon
from wordtools.lexicon.spelling import BLANK, typed_letters, upper
from wordtools.lexicon.subwords import subwords
from wordtools.scrabble.rules import MIN_WORD_LENGTH, RACK_SIZE, SIZE, Rules, in_order

MAX_TILES = SIZE
MAX_BLANKS = 4


class RackWord(NamedTuple):
    word: str
    score: int
    bonus: int
    leave: str
    id: int


def read_tiles(text: str, rules: Rules) -> str:
    """Raises `Mistake` for anything but the rule set's letters and blanks."""
    tiles = upper(typed_letters(text, rules.language, limit=MAX_TILES, blanks=True))
    rules.check(tiles)
    if (blanks := tiles.count(BLANK)) > MAX_BLANKS:
        raise Mistake(f"That is {blanks} blanks; the most is {MAX_BLANKS}.")
    return tiles


def rack_words(tiles: str, lexicon: Lexicon, rules: Rules) -> list[RackWord]:
    """Highest score plus bonus first, then the commonest."""
    ids = subwords(lexicon, tiles.lower(), MIN_WORD_LENGTH)
    rack, letters = in_order(tiles), set(rules.letters.lower())
    words = []
    for word_id, word in zip(ids.tolist(), lexicon.words.take(ids), strict=True):
        if letters.issuperset(word):  # a blank cannot be a letter that the set lacks
            played, leave = _play(word.upper(), rack)
            bonus = rules.bingo if len(word) == RACK_SIZE else 0
            words.append(RackWord(played, rules.points(played), bonus, leave, word_id))
    return sorted(words, key=lambda word: -word.score - word.bonus)


def _play(word: str, rack: str) -> tuple[str, str]:
    """The word as tiles, and the leave. A blank costs least when it replaces no tile in hand."""
    played = ""
    for letter in word:
        held = letter in rack
        played += letter if held else letter.lower()
        rack = rack.replace(letter if held else BLANK, "", 1)
    return played, rack


def draw_rack(rules: Rules, rng: random.Random) -> str:
    return "".join(rng.sample(rules.bag, RACK_SIZE))
