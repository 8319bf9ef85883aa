"""The rack finder: the words in a rack alone, with no board."""

import random
from typing import NamedTuple

import numpy as np
import pandas as pd

from wordtools.errors import Mistake
from wordtools.lexicon import Lexicon
from wordtools.lexicon.packed import Ids
from wordtools.lexicon.spelling import BLANK, typed_letters, upper
from wordtools.lexicon.subwords import subwords
from wordtools.scrabble.codes import (
    BLANK_FLAG,
    RACK_BLANK,
    SYMBOLS,
    Tiles,
    as_texts,
    encode,
    subset,
)
from wordtools.scrabble.rules import MIN_WORD_LENGTH, RACK_SIZE, SIZE, Rules, in_order

MAX_TILES = SIZE
MAX_BLANKS = 4


class RackWords(NamedTuple):
    ids: Ids
    table: pd.DataFrame


def read_tiles(text: str, rules: Rules) -> str:
    """Raises `Mistake` for anything but the rule set's letters and blanks."""
    tiles = upper(typed_letters(text, rules.language, limit=MAX_TILES, blanks=True))
    rules.check(tiles)
    if (blanks := tiles.count(BLANK)) > MAX_BLANKS:
        raise Mistake(f"That is {blanks} blanks; the most is {MAX_BLANKS}.")
    return tiles


def rack_words(tiles: str, lexicon: Lexicon, rules: Rules) -> RackWords:
    """Highest score plus bonus first, then the commonest."""
    rack = in_order(tiles)
    ids, words = _spellable(subwords(lexicon, rack.lower(), MIN_WORD_LENGTH), lexicon, rules)
    kept = _take_tiles(words, encode(rack))
    score = np.array([rules.values.get(symbol, 0) for symbol in SYMBOLS])[words].sum(axis=1)
    bonus = rules.bingo * (lexicon.letters.lengths[ids] == RACK_SIZE)
    order = np.argsort(-score - bonus, kind="stable")
    subsets, subset_of_word = np.unique(kept[order], return_inverse=True)
    leaves = np.array([subset(rack, slots) for slots in subsets.tolist()], object)
    columns = {
        "word": pd.array(as_texts(words[order]).astype(object), "str"),
        "score": score[order],
        "bonus": bonus[order],
        "leave": pd.array(leaves[subset_of_word], "str"),
    }
    return RackWords(ids[order], pd.DataFrame(columns, copy=False))


def _spellable(ids: Ids, lexicon: Lexicon, rules: Rules) -> tuple[Ids, Tiles]:
    """The words as rows of tile codes, less those with a letter that not even a blank can be."""
    texts = np.array(lexicon.words.take(ids), str)
    points = texts.view(np.uint32).reshape(len(ids), texts.itemsize // 4)
    letters = [*map(ord, rules.letters.lower())]
    code_of = np.zeros(max(letters) + 2, np.uint8)
    code_of[letters] = encode(rules.letters)
    words = code_of.take(points, mode="clip")
    whole = np.count_nonzero(words, axis=1) == lexicon.letters.lengths[ids]
    return ids[whole], words[whole]


def _take_tiles(words: Tiles, rack: Tiles) -> Ids:
    """Mark the blanks in `words`, and return for each a bit for every rack slot that it keeps.

    A blank costs least when it stands only for a letter that the rack has run out of.
    """
    slots = np.zeros(RACK_BLANK + 1, np.int32)
    np.add.at(slots, rack, 1 << np.arange(len(rack)))
    kept = np.full(len(words), slots.sum(), np.int32)
    for letters in words.T:
        usable = kept & slots[letters]
        blank = (usable == 0) & (letters > 0)
        usable[blank] = kept[blank] & slots[RACK_BLANK]
        kept ^= usable & -usable
        letters[blank] |= BLANK_FLAG
    return kept


def draw_rack(rules: Rules, rng: random.Random) -> str:
    return "".join(rng.sample(rules.bag, RACK_SIZE))
