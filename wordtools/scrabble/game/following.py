"""Following a game by its pictures: which game a picture belongs to, and what it adds."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from functools import partial, reduce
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
from wordtools.scrabble.rules.rule_sets import RACK_SIZE, RULES, in_order, is_listed, on_rack
from wordtools.scrabble.rules.tiles import bracketed, spelled

TELLING_TILES = 12
"""Two games that have so many tiles in common are one. Fewer could be chance."""
WORD_TILES = 4
"""A first word that is shorter opens many games."""
TILES_PER_MISREADING, MOST_MISREAD = 12, 3
MOST_TAKEN_BACK = 2
# Beside the costs in `inference`.
TAKEN_BACK, SCORES_REVERSED, OTHER_PHONE, NO_TURNS, SCORES_FELL = 0.25, 0.75, 3, 20, 10
OTHER_TILES = -0.5
"""A rack that has few of the last one's tiles is likelier the other player's than exchanged."""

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


class _Way(NamedTuple):
    cost: float
    before: list[Event]
    seen: Seen


def started(game: BoardGame, sighting: Sighting, lexicon: Lexicon) -> Sequel:
    """The picture as the first of a game that has no tiles. Its first few plays tell who is to
    move, which decides the order of the next two if they do not touch."""
    is_opening = not sighting.board.tiles and sighting.scores == (None, None)
    scores, start = (0, 0) if is_opening else sighting.scores, game.state.sheet.end
    orders = Orders(start.position.board, sighting.board, start.rules, lexicon)
    accounts = inference.likeliest(
        orders, Interval(start.with_racks(("", "")), False, scores, 0, "")
    )
    mover = None if None in scores else _next_mover(accounts)
    seen = Seen(_position(sighting.board, sighting), scores, mover=mover)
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
    if entry.board.size != sighting.board.size:
        return None
    common = _common(entry.board, sighting)
    has_rules = (
        entry.rules.name == sighting.rules if is_expected else _has_board_of(entry, sighting)
    )
    if not (has_rules or common >= TELLING_TILES):
        return None
    if _brings_missing_scores(game, sighting) and (
        again := sequel(game.undone(), sighting, list_of, is_expected=is_expected)
    ):
        return again
    if _is_past(entry, sighting, common, is_expected):
        return Sequel(0, game, NOTHING_NEW)
    settled = entry.settling()
    entry = reduce(Entry.after, settled, entry)
    ways = [
        way
        for count in range(min(entry.unconfirmed, MOST_TAKEN_BACK) + 1)
        for way in _ways(entry, count, sighting, partial(list_of, game), is_expected and not count)
    ]
    if not ways:
        return None
    cost, before, seen = min(ways, key=lambda way: way.cost)
    after = reduce(BoardGame.apply, [*settled, *before, seen], game)
    return Sequel(cost, after, _news(entry, after.state, len(seen.turns)))


def _ways(
    entry: Entry, count: int, sighting: Sighting, words: Callable[[], Lexicon], is_expected: bool
) -> Iterator[_Way]:
    """How the picture could follow, if the last `count` turns were not made after all."""
    earlier = entry.taken_back(count)
    if not _is_within(board := earlier.sheet.board, sighting):
        return
    first: list[Event] = [TookBack(count)] if count else []
    mends, is_told = _mends(board, sighting, words()), _common(board, sighting) >= TELLING_TILES
    for cost, before, seen in _readings(reduce(Entry.after, mends, earlier), sighting, words()):
        has_risen = cost < NO_TURNS + SCORES_FELL
        if is_told or (has_risen and (is_expected or _is_borne_out(earlier, sighting, seen, cost))):
            yield _Way(cost + _doubt(entry, count, sighting), [*first, *mends, *before], seen)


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


def _is_within(board: Board, sighting: Sighting) -> bool:
    """Whether the picture shows the board's tiles, but for as many as a reader gets wrong."""
    common, shown = _common(board, sighting), sighting.board
    unsure = sum(board[s].lower() not in ("", shown[s].lower()) for s in sighting.doubtful)
    misread = min(common // TILES_PER_MISREADING, MOST_MISREAD) + min(unsure, common)
    return len(board.tiles) - common <= misread


def _brings_missing_scores(game: BoardGame, sighting: Sighting) -> bool:
    """Whether it shows the last picture's board, whose turns were lost for want of scores."""
    entry, last = game.state, game.events[-1] if game.events else None
    if not (isinstance(last, Seen) and entry.unknown and entry.board == sighting.board):
        return False
    return None not in sighting.scores and game.undone() is not game


def _is_past(entry: Entry, sighting: Sighting, common: int, is_expected: bool) -> bool:
    """Whether the game has been through the picture's position."""
    count, rack = len(sighting.board.tiles), in_order(sighting.rack)
    if 2 * common < count:
        return False
    then = {square: entry.board[square] for square in sighting.board.squares()}
    if not (all(then.values()) and _is_within(sighting.board.with_tiles(then), sighting)):
        return False
    is_all = count == len(entry.board.tiles)
    if (count, rack) in entry.pictures:
        adds_scores = entry.unknown and sighting.scores != (None, None)
        return not (is_all and adds_scores and entry.pictures[-1] == (count, rack))
    # The last picture's board with another rack: the player swapped, whatever they entered.
    if is_all or (entry.pictures and entry.pictures[-1][0] == count):
        return False
    return count >= TELLING_TILES or _fits_the_sheet(entry, sighting) or (is_expected and count > 0)


def _fits_the_sheet(entry: Entry, sighting: Sighting) -> bool:
    """Whether a picture of few tiles, all of which the game has, is borne out by what followed."""
    sheet, count = entry.sheet, len(sighting.board.tiles)
    laid = len(sheet.start.position.board.tiles)
    for line in sheet.lines:
        if laid == count and isinstance(line, Turn) and not line.seat:
            return not without(line.rack, sighting.rack)
        laid += len(line.tiles)
    return count >= WORD_TILES


def _is_borne_out(entry: Entry, sighting: Sighting, seen: Seen, cost: float) -> bool:
    """Whether a game of few tiles has enough else to show that it is the picture's."""
    tiles, fits_racks = len(entry.board.tiles), cost < inference.OTHER_RACK + len(seen.turns)
    if seen.seat:
        return cost < NO_TURNS and tiles >= RACK_SIZE
    if tiles >= RACK_SIZE:
        return True
    if tiles >= WORD_TILES:
        return fits_racks or len(seen.turns) != 1
    is_used = any(turn.score and turn.rack and not turn.seat for turn in seen.turns)
    is_same = in_order(entry.racks[0]) == in_order(sighting.rack) != ""
    if not (tiles or seen.turns) and _opens_with(sighting.board, entry.racks[0]):
        return True
    return fits_racks and (is_used or is_same or (tiles > 0 and None not in seen.scores))


def _opens_with(board: Board, rack: str) -> bool:
    """Whether the rack could have made a word through the centre that is too long for chance."""
    centre = Square(board.size // 2, board.size // 2)
    words = (board.spell(board.run_through(centre, down)) for down in (False, True))
    return any(
        len(word) >= WORD_TILES and not without("".join(map(on_rack, word)), rack) for word in words
    )


# What it adds.


def _doubt(entry: Entry, count: int, sighting: Sighting) -> float:
    """The cost of taking back turns. An exchange whose tiles are still held was hardly made."""
    moves = (turn.move for turn in entry.sheet.turns[len(entry.sheet.turns) - count :])
    is_held = (m.kind == EXCHANGE and m.used and not without(m.used, sighting.rack) for m in moves)
    return sum(-TAKEN_BACK if held else TAKEN_BACK for held in is_held)


def _mends(board: Board, sighting: Sighting, lexicon: Lexicon) -> list[Event]:
    """A kept tile gives way to what is plainly seen, if only that makes listed words."""
    merged = sighting.board.with_tiles({square: board[square] for square in board.squares()})

    def fits(tiles: Board, square: Square) -> bool:
        runs = (tiles.run_through(square, down) for down in (False, True))
        words = [tiles.spell(run) for run in runs if len(run) > 1]
        return bool(words) and all(is_listed(word, lexicon) for word in words)

    tiles = {
        square: tile
        for square, tile in differences(merged, sighting.board).items()
        if square not in sighting.doubtful
        and not fits(merged, square)
        and (tile == EMPTY or fits(sighting.board, square))
    }
    return [Typed(named(tiles))] if tiles else []


def _readings(entry: Entry, sighting: Sighting, lexicon: Lexicon) -> Iterator[_Way]:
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
            yield _Way(cost + NO_TURNS + SCORES_FELL * has_fallen, before, seen)
            continue
        # Where accounts part ways, only the turns before that are certain.
        orders_of_play = zip(*(account.turns for account in accounts), strict=False)
        agreed = takewhile(lambda turns: turns.count(turns[0]) == len(turns), orders_of_play)
        turns = tuple(_played(each[0]) for each in agreed)
        mover = _next_mover(accounts) if len(accounts) > 1 else None
        least = min(least, cost + accounts[0].cost)
        yield _Way(cost + accounts[0].cost, before, Seen(position, scores, turns, owner, mover))


def _next_mover(accounts: list[inference.Account]) -> int | None:
    movers = {1 - last.seat for account in accounts for last in account.turns[-1:]}
    return movers.pop() if len(movers) == 1 else None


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
        is_unlike = len(without(entry.racks[0], sighting.rack)) > RACK_SIZE // 2
        cost = 2 * SCORES_REVERSED if entry.seat else OTHER_PHONE + OTHER_TILES * is_unlike
        yield cost, [], 1, reversed_


def _position(board: Board, sighting: Sighting) -> str:
    return cgp.write(Position(board, sighting.rack))


def _played(turn: Turn) -> Played:
    left = without(turn.rack, turn.move.used)
    return Played(turn.seat, turn.move.text, turn.move.score, bracketed(turn.rack), bracketed(left))


def _news(before: Entry, after: Entry, count: int) -> str:
    turns = after.sheet.turns[len(after.sheet.turns) - count :]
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
