"""A crossword board with all that stands around it: rule set, tiles, rack, scores and bag."""

from collections.abc import Sequence

import numpy as np

from wordtools.lexicon import Lexicon
from wordtools.lexicon.spelling import BLANK
from wordtools.messages import counted
from wordtools.scrabble.board.grid import Board, Square, all_squares
from wordtools.scrabble.board.position import Position
from wordtools.scrabble.rules.rule_sets import RACK_SIZE, on_rack
from wordtools.scrabble.rules.tiles import spelled
from wordtools.screenshots.photo import evenly_lit, tile_odds, weighed
from wordtools.screenshots.reading import NOTHING, Doubt, Reading, is_clear, likeliest, options
from wordtools.screenshots.rule_set import identify
from wordtools.screenshots.scoreboard import read_scoreboard
from wordtools.screenshots.tiles import Tiles, islands
from wordtools.vision.cells import Cell, colour_gap
from wordtools.vision.scene import Scene

HIGHLIGHT = 12
"""The least change of colour by which an app sets some tiles apart."""
NO_POINTS = "These tiles show no points, so any blanks were read as plain tiles."
LOOSE_TILES = "Some tiles are not joined to the centre. Check them against the picture."


def read_board(scene: Scene, lexicon: Lexicon) -> Reading | None:
    """None for part of a board, or a lattice with no tiles or premiums, like a spreadsheet."""
    is_photo = bool(scene.corners)
    cells = evenly_lit(scene.board) if is_photo else scene.board
    if not (game := identify(cells, scene.tray, lexicon, is_photo=is_photo)):
        return None
    rules, notes = game.rules, list(game.notes)
    squares = all_squares(rules.size)
    if is_photo:
        odds = tile_odds(cells, "".join(rules.premiums)).tolist()
        cells = list(map(weighed, cells, odds))
    tiles = Tiles(dict(zip(squares, cells, strict=True)), game, lexicon)
    tray = _real_tray(scene.tray, tiles)
    if not (tiles.board.tiles or game.is_known or len(tray) == RACK_SIZE):
        return None
    if is_photo:
        tiles.find_bare_blanks(dict(zip(squares, odds, strict=True)))
    else:
        tiles.mark_covered()
        tiles.find_blanks()
        notes += [] if tiles.shows_points() else [NO_POINTS]

    rack_chances = [
        {BLANK if key == NOTHING else key: chance for key, chance in tiles.chances(cell).items()}
        for cell in tray
    ]
    position = Position(tiles.board, "".join(map(likeliest, rack_chances)))
    lifted = _laid_squares(tiles, RACK_SIZE - len(tray)) if not is_photo else []
    played = position.board.with_tiles(dict.fromkeys(lifted, NOTHING))
    bags = [Position(board).bag_size(rules) for board in (position.board, played)]
    shown = read_scoreboard(scene, tray, played, rules, bags)
    # With the bag empty a rack is short anyway, and the tiles set apart are the last play.
    is_laid = shown.bag == bags[1] > 0 if shown.bag is not None else bags[0] > 0 and bool(tray)
    laid = [(square, position.board[square]) for square in lifted if is_laid]
    if laid:
        position = Position(played, position.rack + "".join(on_rack(tile) for _, tile in laid))
        letters = spelled("".join(tile for _, tile in laid)).upper()
        notes.append(f"{letters} was laid but not played, so it is back on your rack.")

    if game.has_its_tiles:
        tiles.mark_surplus(position.rack[: len(tray)])
    if not (laid or is_photo):
        tiles.mark_gaps()
    places = {square: index for index, square in enumerate(squares)}
    places |= {square: len(squares) + len(tray) + at for at, (square, _) in enumerate(laid)}
    doubts = [
        Doubt(places[square], str(square), tiles.seen[square], choices)
        if places[square] < len(squares)
        else Doubt(places[square], "Rack", tiles.seen[square], options(map(_racked, choices)))
        for square, choices in sorted(tiles.doubtful.items())
    ]
    doubts += [
        Doubt(len(squares) + index, f"Rack, tile {index + 1}", cell, options(chances))
        for index, (cell, chances) in enumerate(zip(tray, rack_chances, strict=True))
        if not is_clear(chances) or tiles.is_foreign(cell)
    ]
    bag = position.bag_size(rules)
    notes += _rack_notes(position, bag if shown.bag is None else shown.bag, tiles, is_photo)
    if shown.bag not in (None, bag) and not rules.counts_unknown:
        notes.append(
            f"The picture shows {counted(shown.bag or 0, 'tile')} in the bag, but this board "
            f"leaves {bag}. Check it for a tile too many or too few."
        )
    if not _is_joined(position.board):
        notes.append(LOOSE_TILES)
    return Reading(
        "board",
        "".join(position.board.rows) + position.rack,
        [*cells, *tray],
        doubts,
        notes,
        rules.name,
        rules.size,
        rules.layout,
        shown.scores,
        shown.owner_is_sure,
        shown.bag,
        laid,
    )


def _racked(tile: str) -> str:
    return BLANK if tile == NOTHING else on_rack(tile)


def _is_joined(board: Board) -> bool:
    return not board.tiles or (len(islands(board)) == 1 and bool(board[board.centre]))


def _rack_notes(position: Position, bag: int, tiles: Tiles, is_photo: bool) -> list[str]:
    count, off_board = len(position.rack), position.tiles_off_board(tiles.rules)
    if not count:
        return ["Type your tiles." if is_photo else "No rack was found. Type your tiles."]
    if count < RACK_SIZE and (bag or off_board - count > RACK_SIZE):
        return [
            f"Only {count} of the rack’s tiles were found. If the others are laid on the board, "
            "they were read as played."
        ]
    return []


def _real_tray(tray: Sequence[Cell], tiles: Tiles) -> Sequence[Cell]:
    """An icon or an initial can pass for a short rack, but it has no points."""
    is_pointless = tiles.shows_points() and not any(cell.has_number for cell in tray)
    return [] if len(tray) < 4 and is_pointless else tray


def _laid_squares(tiles: Tiles, count: int) -> list[Square]:
    """The `count` tiles in one line that look unlike all others, if just one such group shows."""
    board = tiles.board
    squares = board.squares()
    if not 0 < count <= len(squares):
        return []
    if count == len(squares):
        return squares
    cells = [tiles.seen[square] for square in squares]
    looks = np.array([[*cell.colour, 255 * cell.has_light_ink] for cell in cells])
    gaps, found = colour_gap(looks[:, None], looks), []
    for run in [*board.runs(), *(list(group) for group in islands(board) if len(group) == 1)]:
        inside = np.isin(np.arange(len(squares)), [squares.index(square) for square in run])
        # If the run is all there is, the tile in the centre stands for those played.
        others = ~inside if not inside.all() else np.array([s == board.centre for s in squares])
        unlike = np.flatnonzero(inside & (gaps[:, others].min(axis=1, initial=255) > HIGHLIGHT))
        group = [squares[index] for index in unlike]
        is_whole = _is_joined(board.with_tiles(dict.fromkeys(group, NOTHING)))
        if len(group) == count and is_whole and group not in found:
            found.append(group)
    return found[0] if len(found) == 1 else []
