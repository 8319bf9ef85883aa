"""The records that pass between Python and the search kernel."""

import numpy as np

from wordtools.scrabble.rules.codes import RACK_BLANK, RACK_SIZE, SUBSETS, TILE_MASK

MAX_PLAYS = 1 << 19

PLACEMENT = np.dtype(
    [
        ("tiles", np.int64),  # the new tiles, TILE_BITS each, the first in the lowest bits
        ("score", np.int32),
        ("down", np.uint8),
        ("line", np.uint8),  # the row of an across play, the column of a down play
        ("start", np.uint8),  # where along the line the whole word starts
        ("kept", np.uint8),  # a bit for each rack slot that is left
    ]
)
SQUARE = np.dtype(
    [
        ("tile", np.int64),
        ("allowed", np.int64),  # a bit for each letter that makes a word the other way
        ("cross_points", np.int64),  # the face value of that word's tiles, or NO_CROSS
        ("letter_premium", np.int64),
        ("word_premium", np.int64),
    ]
)
TABLES = np.dtype(
    [
        ("values", np.int64, TILE_MASK + 1),  # by tile code
        ("alphabet", np.int64),  # the letters that a blank may be
        ("bingo", np.int64),
        ("rack", np.int64),  # a bit for each slot in use
        ("slots", np.int64, RACK_BLANK + 1),  # by tile code, the slots that hold it
        ("letters", np.int64, SUBSETS),  # by slots held, the letters that can be played
        ("worth", np.int64, RACK_SIZE),  # by new tile, how often its value counts in this span
        ("down", np.int64),
        ("line", np.int64),
    ]
)
