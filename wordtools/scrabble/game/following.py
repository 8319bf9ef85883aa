"""Following a game by its pictures: which game a picture belongs to, and what it adds."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from functools import reduce
from itertools import takewhile
from typing import NamedTuple

from wordtools.errors import Mistake
from wordtools.lexicon import Lexicon
from wordtools.lexicon.spelling import upper
from wordtools.scrabble.board.grid import Board, Square
from wordtools.scrabble.board.moves import EXCHANGE
from wordtools.scrabble.board.position import Position, without
from wordtools.scrabble.game import inference
from wordtools.scrabble.game.board_game import BoardGame
from wordtools.scrabble.game.entry import SEATS, Entry
from wordtools.scrabble.game.events import Event, GaveScore, Played, Seen, TookBack, Typed, named
from wordtools.scrabble.game.inference import Interval, Orders, Scores
from wordtools.scrabble.game.scoresheet import Correction, Turn, differences
from wordtools.scrabble.records import cgp
from wordtools.scrabble.rules.codes import EMPTY
from wordtools.scrabble.rules.layouts import Layout
from wordtools.scrabble.rules.rule_sets import RACK_SIZE, RULES, in_order, is_listed
from wordtools.scrabble.rules.tiles import bracketed, spelled

TELLING_TILES = 12
"""Two games that have so many tiles in common are one. Fewer could be chance."""
TILES_PER_MISREADING, MOST_MISREAD = 12, 3
MOST_TAKEN_BACK = 2
# Beside the costs in `inference`.
TAKEN_BACK, SCORES_REVERSED, OTHER_PHONE, NO_TURNS, SCORES_FELL = 0.25, 0.75, 3, 20, 10

NOTHING_NEW = "nothing new"


class Sighting(NamedTuple):
    """What a picture shows of a game."""

    board: Board
    rack: str
    rules: str
    """A name in `RULES`."""
    layout: Layout | None = None
    """If it is not the rule set's own. Squares under tiles may be given as plain."""
    scores: Scores = (None, None)
    """The rack's owner's first. None is hidden or unsure."""
    doubtful: frozenset[Square] = frozenset()
    owner_is_sure: bool = True
    """If not, the order of the scores is a guess."""


class Sequel(NamedTuple):
    """A game as a picture leaves it."""

    cost: float
    """The lower, the likelier it is that the picture is of this game."""
    game: BoardGame
    news: str


def started(game: BoardGame, sighting: Sighting) -> Sequel:
    """The picture as the first of a game that has no tiles."""
    is_opening = not sighting.board.tiles and sighting.scores == (None, None)
    seen = Seen(_position(sighting.board, sighting), (0, 0) if is_opening else sighting.scores)
    is_guess = not sighting.owner_is_sure and len({*sighting.scores} - {None}) == 2
    check = f". Check that {sighting.scores[0]} is your score" * is_guess
    return Sequel(0, game.apply(seen), f"a new game{check}")


def best_sequel(
    games: Iterable[BoardGame], sighting: Sighting, list_of: Callable[[BoardGame], Lexicon]
) -> Sequel | None:
    """Of the games that the picture could continue the likeliest, and of equals the first."""
    sequels = []
    for game in games:
        with suppress(Mistake):  # it is damaged, or lacks the picture's tiles
            sequels.append(sequel(game, sighting, list_of))
    return min(filter(None, sequels), key=lambda found: found.cost, default=None)


def sequel(
    game: BoardGame,
    sighting: Sighting,
    list_of: Callable[[BoardGame], Lexicon],
    *,
    is_expected: bool = False,
) -> Sequel | None:
    """None if the picture is of another game. Unless it `is_expected`, a game that has few tiles
    must bear it out by its rules, its rack and its scores."""
    entry = game.state
    common, laid = _common(entry.board, sighting), len(entry.board.tiles)
    is_near = common >= min(laid, len(sighting.board.tiles)) - MOST_TAKEN_BACK * RACK_SIZE
    if entry.board.size != sighting.board.size or not is_near:
        return None
    if not (is_expected or common >= TELLING_TILES or _has_board_of(entry, sighting)):
        return None
    if _is_past(entry, sighting, is_expected):
        return Sequel(0, game, NOTHING_NEW)
    settled = entry.settling()
    entry = reduce(Entry.after, settled, entry)
    found: list[tuple[float, list[Event]]] = []
    for count in range(min(entry.unconfirmed, MOST_TAKEN_BACK) + 1):
        earlier = entry.taken_back(count)
        if (board := _joined(earlier.sheet.board, sighting)) is not None:
            mends = _mends(earlier, board, sighting, list_of(game))
            for cost, before, seen in _readings(
                reduce(Entry.after, mends, earlier), sighting, list_of(game)
            ):
                is_told = _common(earlier.sheet.board, sighting) >= TELLING_TILES
                if is_told or (
                    cost < NO_TURNS + SCORES_FELL
                    if is_expected and not count
                    else _is_borne_out(earlier, seen, cost)
                ):
                    taken_back = [TookBack(count)] if count else []
                    found.append(
                        (
                            cost + _doubt(entry, count, sighting),
                            [*taken_back, *mends, *before, seen],
                        )
                    )
    if not found:
        return None
    cost, happened = min(found, key=lambda pair: pair[0])
    after = reduce(BoardGame.apply, [*settled, *happened], game)
    return Sequel(cost, after, _news(entry, after.state, happened[-1]))


# Whether it is this game.


def _has_board_of(entry: Entry, sighting: Sighting) -> bool:
    """Whether the rule set and the premium squares that can be seen are the game's."""
    premiums, shown = entry.rules.premiums, sighting.layout or RULES[sighting.rules].board
    squares = differences(Board(premiums), Board(shown)) if len(premiums) == len(shown) else {}
    return entry.rules.name == sighting.rules and all(
        sighting.board[s] or entry.board[s] for s in squares
    )


def _common(board: Board, sighting: Sighting) -> int:
    """How many of its letters the picture shows."""
    pairs = zip("".join(board.rows).lower(), "".join(sighting.board.rows).lower(), strict=False)
    return sum(kept == shown != EMPTY for kept, shown in pairs)


def _joined(board: Board, sighting: Sighting) -> Board | None:
    """The picture's new tiles on the board. None if more differ than a reader gets wrong."""
    squares, common = board.squares(), _common(board, sighting)
    unsure = sum(
        board[s].lower() != sighting.board[s].lower() for s in sighting.doubtful if board[s]
    )
    if len(squares) - common - min(unsure, common) > min(
        common // TILES_PER_MISREADING, MOST_MISREAD
    ):
        return None
    return sighting.board.with_tiles({square: board[square] for square in squares})


def _is_past(entry: Entry, sighting: Sighting, is_expected: bool) -> bool:
    """Whether the game has been through the picture's position."""
    shown, rack = sighting.board.squares(), in_order(sighting.rack)
    if any(not entry.board[square] for square in shown):
        return False
    then = Board.empty(entry.board.size).with_tiles({s: entry.board[s] for s in shown})
    if _joined(then, sighting) is None:
        return False
    count = len(shown)
    if (count, rack) in entry.pictures:
        is_latest = count == len(entry.board.tiles) and entry.pictures[-1] == (count, rack)
        return not (is_latest and sighting.scores != (None, None) and entry.unknown)
    if count == len(entry.board.tiles):
        return False
    is_newer = (
        bool(entry.pictures) and count == entry.pictures[-1][0]
    )  # a play was not made after all
    return not is_newer and (
        count >= TELLING_TILES or _fits_the_sheet(entry, sighting) or (is_expected and count > 0)
    )


def _fits_the_sheet(entry: Entry, sighting: Sighting) -> bool:
    """Whether a picture of few tiles, all of which the game has, is borne out by what followed."""
    sheet, count = entry.sheet, len(sighting.board.tiles)
    laid = len(sheet.start.position.board.tiles)
    for line in sheet.lines:
        if laid == count and isinstance(line, Turn) and not line.seat:
            return not without(line.rack, sighting.rack)
        laid += len(line.tiles)
    return count >= RACK_SIZE // 2 + 1


def _is_borne_out(entry: Entry, seen: Seen, cost: float) -> bool:
    """Whether a game of few tiles has enough to show that it is the picture's."""
    tiles, is_told = len(entry.board.tiles), cost < inference.OTHER_RACK + len(seen.turns)
    if seen.seat:
        return cost < NO_TURNS and tiles >= RACK_SIZE
    if tiles >= RACK_SIZE // 2 + 1:
        return cost < NO_TURNS + SCORES_FELL and (
            is_told or tiles >= RACK_SIZE or len(seen.turns) != 1
        )
    # With next to no board, the rack has to tell: it made a play, or it has not changed.
    is_used = any(turn.score and not turn.seat and turn.rack for turn in seen.turns)
    is_same = in_order(entry.racks[0]) == in_order(cgp.read(seen.position, entry.rules).rack)
    return (
        cost < NO_TURNS
        and is_told
        and bool(entry.racks[0] or tiles)
        and (is_used or is_same or (tiles > 0 and None not in seen.scores))
    )


# What it adds.


def _doubt(entry: Entry, count: int, sighting: Sighting) -> float:
    """The cost of taking back turns. An exchange whose tiles are still held was hardly made."""
    moves = (turn.move for turn in entry.sheet.turns[len(entry.sheet.turns) - count :])
    is_held = (m.kind == EXCHANGE and m.used and not without(m.used, sighting.rack) for m in moves)
    return sum(-TAKEN_BACK if held else TAKEN_BACK for held in is_held)


def _mends(entry: Entry, board: Board, sighting: Sighting, lexicon: Lexicon) -> list[Event]:
    """A kept tile gives way to one that is plainly seen, if only that one makes listed words."""

    def fits(tiles: Board, square: Square) -> bool:
        runs = (tiles.run_through(square, down) for down in (False, True))
        return all(len(run) < 2 or is_listed(tiles.spell(run), lexicon) for run in runs)

    tiles = {
        square: tile
        for square, tile in differences(board, sighting.board).items()
        if tile != EMPTY
        and square not in sighting.doubtful
        and fits(sighting.board, square) > fits(board, square)
    }
    return [Typed(named(tiles))] if tiles else []


def _readings(
    entry: Entry, sighting: Sighting, lexicon: Lexicon
) -> Iterator[tuple[float, list[Event], Seen]]:
    """Each way to take the picture, with its cost and any events that must come before it."""
    old = entry.sheet.board
    board = sighting.board.with_tiles({square: old[square] for square in old.squares()})
    orders, position = Orders(old, board, entry.rules, lexicon), _position(board, sighting)
    least = float(NO_TURNS)
    for cost, before, owner, scores in _seatings(entry, sighting):
        if cost >= least:
            return
        start = reduce(Entry.after, before, entry)
        game, last = start.game, start.sheet.lines[-1:]
        gains = [
            None if score is None else score - game.scores[s] for s, score in enumerate(scores)
        ]
        known = (None if 0 in start.unknown else gains[0], None if 1 in start.unknown else gains[1])
        knows_mover = bool(start.sheet.turns) and not (
            isinstance(last[0], Correction) and last[0].tiles
        )
        accounts = inference.likeliest(
            orders, Interval(game, knows_mover, known, owner, sighting.rack)
        )
        has_fallen = any(gain is not None and gain < 0 for gain in gains)
        if not accounts or (has_fallen and known == (None, None)):
            seen = Seen(position, scores, (), owner)
            yield cost + NO_TURNS + SCORES_FELL * has_fallen, before, seen
            continue
        # Where accounts part ways, only the turns before that are certain.
        orders_of_play = zip(*(account.turns for account in accounts), strict=False)
        agreed = takewhile(lambda turns: turns.count(turns[0]) == len(turns), orders_of_play)
        turns = tuple(_played(each[0]) for each in agreed)
        movers = {1 - last.seat for account in accounts for last in account.turns[-1:]}
        mover = movers.pop() if len(accounts) > 1 and len(movers) == 1 else None
        least = min(least, cost + accounts[0].cost)
        yield cost + accounts[0].cost, before, Seen(position, scores, turns, owner, mover)


def _seatings(entry: Entry, sighting: Sighting) -> Iterator[tuple[float, list[Event], int, Scores]]:
    """Whose the rack may be, and the scores by seat; the likeliest first."""
    shown, reversed_ = sighting.scores, sighting.scores[::-1]
    yield 0, [], 0, shown
    if not sighting.owner_is_sure:
        yield SCORES_REVERSED, [], 0, reversed_
        if not (entry.sheet.turns or entry.unknown):  # the last picture's order was a guess too
            yield (
                2 * SCORES_REVERSED,
                [GaveScore(s, entry.game.scores[1 - s]) for s in SEATS],
                0,
                reversed_,
            )
    if None not in shown or in_order(sighting.rack) == in_order(entry.racks[1]) != "":
        yield OTHER_PHONE * (not entry.seat) or 2 * SCORES_REVERSED, [], 1, reversed_


def _position(board: Board, sighting: Sighting) -> str:
    return cgp.write(Position(board, sighting.rack))


def _played(turn: Turn) -> Played:
    left = without(turn.rack, turn.move.used)
    return Played(turn.seat, turn.move.text, turn.move.score, bracketed(turn.rack), bracketed(left))


def _news(before: Entry, after: Entry, seen: Event) -> str:
    assert isinstance(seen, Seen)
    turns = after.sheet.turns[len(after.sheet.turns) - len(seen.turns) :]
    said = [*map(_said, turns)]
    played = {square for turn in turns for square in turn.tiles}
    last = after.sheet.lines[-1] if after.sheet.lines else None
    if any(not (before.sheet.board[s] or s in played) for s in after.board.squares()):
        said.append(f"the {'other ' if turns else ''}turns could not be told apart")
    elif isinstance(last, Correction) and last not in before.sheet.lines:
        said.append("the scores were corrected")
    if after.is_over:
        said.append("the game is over")
    if not said:
        return "the rack and scores are up to date"
    return " and ".join(filter(None, [", ".join(said[:-1]), said[-1]]))


def _said(turn: Turn) -> str:
    move, who = turn.move, "they" if turn.seat else "you"
    if move.words:
        return f"{who} played {upper(spelled(move.words[0].text))} for {move.score}"
    if turn.seat:
        return "they passed or swapped"
    return f"you swapped {spelled(move.used)}" if move.kind == EXCHANGE else "you passed"
