"""The records that hold all of the kernels' memory. Pages that are never written cost nothing.

Side 0 is the player whose turn is analysed, and side 1 the opponent. A set of a player's tiles is
a number with a bit for each slot of the sorted rack.
"""

import numpy as np

from wordtools.scrabble.movegen.dtypes import MAX_PLAYS, PLACEMENT, SQUARE, TABLES
from wordtools.scrabble.rules.codes import MAX_SIZE, RACK_BLANK, RACK_SIZE, SUBSETS

LINES = 2 * MAX_SIZE
# One more than the longest line has. Index -1 and the index past a line's end are then both squares
# that are never used: empty, and closed to every letter.
PADDED = MAX_SIZE + 1
LINE_SLOTS = 1 << 16
POSITION_SLOTS = 1 << 20
MAX_THREATS = 12
# Fourteen tiles go down one at a time, with a pass before each and two at the end.
MAX_PLIES = 4 * RACK_SIZE + 4
MAX_CHANGES = 4096

CHANGE = np.dtype(
    [
        ("down", np.int64),
        ("line", np.int64),
        ("index", np.int64),
        ("tile", np.int64),
        ("allowed", np.int64),
        ("cross_points", np.int64),
    ]
)
"""What a square held before it was changed."""
SPAN = np.dtype([("key", np.int64), ("first", np.int32), ("end", np.int32)])
"""Where in the pool the plays lie that one rack has along one line."""
RACK = np.dtype(
    [
        ("tiles", np.uint8, RACK_SIZE + 1),
        ("size", np.int64),
        ("key", np.int64),
        ("points", np.int64, SUBSETS),  # by set, its face value
        ("usual", np.int64, SUBSETS),  # by set, the same tiles in the slots that a play would keep
        ("spans", SPAN, LINES),  # its plays, as last found, for each line that has any
        ("span_count", np.int64),
        ("table", TABLES),
    ]
)
BOARD = np.dtype(
    [
        ("size", np.int64),
        ("root", np.int64),  # of the move graph
        ("letters", np.int64),  # those that may still be played
        ("key", np.int64),
        ("work", np.int64),  # a count that grows by about 1 for each nanosecond of searching
        ("overflowed", np.int64),
        ("squares", SQUARE, (2, MAX_SIZE, PADDED)),  # across, then down
        ("tiles", np.uint8, (2, MAX_SIZE, PADDED)),
        ("taken", np.int64, (2, PADDED)),  # by line, a bit for each square with a tile
        ("line_keys", np.int64, (2, MAX_SIZE)),
        ("racks", RACK, 2),
        ("change_count", np.int64),
        ("changes", CHANGE, MAX_CHANGES),
        ("epoch", np.int64),  # how often the pool has been emptied
        ("pool_size", np.int64),
        ("known_lines", SPAN, LINE_SLOTS),
        ("pool", PLACEMENT, 2 * MAX_PLAYS),
        ("frontiers", np.int64, (4, MAX_PLAYS // 4, 2)),
    ]
)

TURN = np.dtype(
    [
        ("side", np.int64),
        ("held", np.int64),
        ("other_held", np.int64),
        ("passes_left", np.int64),  # so many passes in a row now end the game
        ("turns_left", np.int64),  # in Crossplay; negative where going out ends the game
        ("change_count", np.int64),  # the board's, at this turn
    ]
)
FRAME = np.dtype(
    [
        ("turn", TURN),
        ("play", PLACEMENT),  # the one being tried
        ("best_play", PLACEMENT),
        ("key", np.int64),
        ("goal", np.int64),  # the question is whether the mover can gain this much
        ("best", np.int64),
        ("proven", np.int64),  # whether `best` is a true bound, with no play left out
        ("hint", np.int64),  # the signature of the play that was best here before
        ("best_singles", np.int64, RACK_SIZE),  # by slot, the most that the tile scores alone
        ("first", np.int64),  # its plays in the stack, of which those before `next` are tried
        ("next", np.int64),
        ("end", np.int64),
    ]
)
"""One turn of the line that is being searched."""
BOUNDS = np.dtype(
    [
        ("key", np.int64),
        ("lower", np.int32),
        ("upper", np.int32),
        ("hint", np.int32),
        ("lower_width", np.uint8),  # of the search that found the bound
        ("upper_width", np.uint8),
        ("tile_count", np.int16),
    ]
)
"""What is known of a position's value."""
THREAT = np.dtype([("play", PLACEMENT), ("worth", np.int64), ("rank", np.int64)])
OUTLOOK = np.dtype(
    [
        ("passing", PLACEMENT),  # a play of no tiles
        ("threats", THREAT, MAX_THREATS),
        ("threat_count", np.int64),
        ("outs", np.int64),  # a bit for each threat that would end the game
        ("spoils", np.int16, (2, PADDED, PADDED)),  # by square, the threats that a tile spoils
        ("their_best", np.int64, SUBSETS),  # by set, the worth of the best play of just those tiles
        ("best", np.int64, (SUBSETS, 2)),  # the same for the mover, and the best on another line
        ("best_plays", PLACEMENT, (SUBSETS, 2)),
        ("slowly", np.int64, SUBSETS),  # by set kept, what it may make over two turns or more
    ]
)
"""What both players could do on the board as it stands."""
SEARCH = np.dtype(
    [
        ("out_weight", np.int64),
        ("stalled_weight", np.int64),
        ("width", np.int64),
        ("floor", np.int64),  # a value below the floor need not be exact
        ("ceiling", np.int64),
        ("lower", np.int64),  # the value lies between these
        ("upper", np.int64),
        ("lower_proven", np.int64),
        ("upper_proven", np.int64),
        ("step", np.int64),
        ("best_play", PLACEMENT),
        ("base", np.int64),  # the frame whose value is wanted
        ("is_over", np.int64),  # whether the game has ended there
        ("depth", np.int64),
        ("slot_mask", np.int64),  # a short search uses only the start of `known`
        ("frames", FRAME, MAX_PLIES),
        ("outlook", OUTLOOK),
        ("priorities", np.int32, MAX_PLAYS),
        ("stack", PLACEMENT, MAX_PLAYS),
        ("known", BOUNDS, POSITION_SLOTS),
    ]
)

ROLLOUT = np.dtype(
    [
        ("rack", np.uint8, RACK_SIZE + 1),
        ("rack_size", np.int64),
        ("stalls_left", np.int64),  # so many scoreless turns now end the game
        ("passes_left", np.int64),  # and so many passes
        ("scoreless_turns", np.int64),
        ("passes", np.int64),
        ("exchanges_are_scoreless", np.int64),
        ("bag_to_exchange", np.int64),
        ("valued_blanks", np.int64),
        ("shape_of", np.int64, RACK_BLANK + 1),
        ("leaves", np.float64, SUBSETS),
        ("shapes", np.int64, SUBSETS),
        ("play", PLACEMENT),
        ("front", np.int64),  # side 0 draws from the front of the bag, and side 1 from the back
        ("back", np.int64),
        ("bag", np.uint8, 1024),
    ]
)
