"""The rack finder: the words in a rack alone, with no board."""

import random
from functools import lru_cache
from typing import NamedTuple

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from wordtools.errors import Mistake
from wordtools.lexicon import Lexicon
from wordtools.lexicon.packed import Ids
from wordtools.lexicon.spelling import BLANK
from wordtools.lexicon.subwords import subwords
from wordtools.progress import Progress, unwatched
from wordtools.scrabble.rules.codes import subsets
from wordtools.scrabble.rules.rule_sets import MIN_WORD_LENGTH, RACK_SIZE, SCRABBLE, Rules, in_order
from wordtools.scrabble.rules.tiles import as_listed, bracketed, spelled
from wordtools.separators import pieces

MAX_BLANKS = 4
BATCH = 5000  # making strings holds up every other thread, so it is done a little at a time
TEXT = pd.api.types.pandas_dtype("str")  # slow to look up by name


class RackWords(NamedTuple):
    ids: Ids
    table: pd.DataFrame


class _TileSet:
    """Tiles by number, from 1. Unlike the board's codes, these serve an alphabet of any size."""

    def __init__(self, rules: Rules) -> None:
        letters, smalls = rules.letters, rules.smalls(rules.letters)
        self.number = {tile: number for number, tile in enumerate(letters + BLANK, 1)}
        self.values = np.array([0, *(rules.values[tile] for tile in letters)])
        self.characters = np.array([[0, *map(ord, row)] for row in (letters, smalls)], np.uint32)
        self.spellings = dict.fromkeys(letters, "") | {BLANK: BLANK}
        self.of_letter = np.zeros(max(map(ord, {*smalls, *rules.kept, BLANK})) + 2, np.intp)
        for letter in {*smalls, *rules.kept}:
            if (tile := rules.capitals(letter)) in self.number:
                self.spellings[tile] += letter
                self.of_letter[ord(letter)] = self.number[tile]
        self.digraphs = {as_listed(tile.lower()): tile.lower() for tile in rules.digraphs}
        """By spelling, the character that stands for each."""
        self.spellings |= {tile.upper(): text for text, tile in self.digraphs.items()}
        self.spellings[BLANK] += "".join(text[1:] for text in self.digraphs)


_tile_set = lru_cache(maxsize=16)(_TileSet)


def read_tiles(text: str, rules: Rules) -> str:
    """Raises `Mistake` for anything but the rule set's letters and blanks."""
    tiles = rules.typed_letters(" ".join(pieces(text)), blanks=True)
    rules.check(tiles)
    if (blanks := tiles.count(BLANK)) > MAX_BLANKS:
        raise Mistake(f"That is {blanks} blanks; the most is {MAX_BLANKS}.")
    return tiles


def rack_words(
    tiles: str, lexicon: Lexicon, rules: Rules, progress: Progress = unwatched
) -> RackWords:
    """Highest score plus bonus first, then the commonest."""
    rack, tile_set = in_order(tiles), _tile_set(rules)
    # Σ may be either small sigma, so this can find too much. `_take_tiles` has the last word.
    letters = "".join(tile_set.spellings[tile] for tile in rack)
    found, batches = subwords(lexicon, letters, MIN_WORD_LENGTH), []
    for first in range(0, max(len(found), 1), BATCH):
        progress(first / max(len(found), 1), "Finding the words")
        batches.append(_spelled(found[first : first + BATCH], rack, lexicon, tile_set))
    ids, texts, score, kept, sizes = map(np.concatenate, zip(*batches, strict=True))
    bonus = rules.bingo * (sizes == RACK_SIZE)
    order = np.argsort(-score - bonus, kind="stable")
    leaves = subsets(rack)
    if rules.digraphs:
        texts, leaves = (np.array([*map(bracketed, each)], object) for each in (texts, leaves))
    columns = {
        "word": pd.array(texts[order], TEXT),
        "score": score[order],
        "bonus": bonus[order],
        "leave": pd.array(leaves[kept[order]], TEXT),
        "offensive": lexicon.traits.offensive[ids[order]],
    }
    return RackWords(ids[order], pd.DataFrame(columns, copy=False))


def _spelled(ids: Ids, rack: str, lexicon: Lexicon, tile_set: _TileSet) -> tuple[np.ndarray, ...]:
    """Of the words that the rack makes: ids, tiles as text, face values, slots kept and sizes."""
    texts = np.array(lexicon.words.take(ids), str)
    for spelling, tile in tile_set.digraphs.items() if len(ids) else ():
        texts = np.strings.replace(texts, spelling, tile)
    sizes = np.strings.str_len(texts)
    points = texts.view(np.uint32).reshape(len(ids), texts.itemsize // 4)
    words = tile_set.of_letter.take(points, mode="clip")
    kept, blanks = _take_tiles(words, rack, tile_set)
    # Not even a blank can be a letter that the set lacks.
    made = np.count_nonzero(words, axis=1) == sizes
    made &= blanks.sum(axis=1) <= rack.count(BLANK)
    ids, words, kept, blanks = ids[made], words[made], kept[made], blanks[made]
    texts = tile_set.characters[blanks.view(np.uint8), words].view(texts.dtype).ravel()
    score = tile_set.values[words * ~blanks].sum(axis=1)
    return ids, texts.astype(object), score, kept, sizes[made]


def _take_tiles(
    words: NDArray[np.intp], rack: str, tile_set: _TileSet
) -> tuple[Ids, NDArray[np.bool_]]:
    """For each word a bit for every rack slot that it keeps, and which of its letters are blanks.

    A blank costs least when it stands only for a letter that the rack has run out of.
    """
    slots = np.zeros(len(tile_set.number) + 1, np.int32)
    for slot, tile in enumerate(rack):
        slots[tile_set.number[tile]] |= 1 << slot
    kept = np.full(len(words), (1 << len(rack)) - 1, np.int32)
    blanks = np.zeros(words.shape, bool)
    for index, letters in enumerate(words.T):
        usable = kept & slots[letters]
        blanks[:, index] = blank = (usable == 0) & (letters > 0)
        usable[blank] = kept[blank] & slots[tile_set.number[BLANK]]
        kept ^= usable & -usable
    return kept, blanks


def draw_rack(rules: Rules, rng: random.Random) -> str:
    """As text for a field. If the counts are not known, the tiles are English Scrabble's."""
    bag = SCRABBLE.bag if rules.counts_unknown else rules.bag
    return field_text("".join(rng.sample(bag, min(RACK_SIZE, len(bag)))), rules)


def field_text(tiles: str, rules: Rules) -> str:
    """Spelled out, with spaces if two of the tiles would otherwise be read as one."""
    is_plain = rules.typed(spelled(tiles)) == tiles
    return ("" if is_plain else " ").join(map(spelled, tiles))
