"""What is written under the board: scores, how to end the turn, questions and the score sheet."""

from collections.abc import Iterator

from markupsafe import Markup

from wordtools.lexicon import Lexicon
from wordtools.messages import counted
from wordtools.scrabble.analysis.position_report import wrong_runs
from wordtools.scrabble.board.moves import EXCHANGE
from wordtools.scrabble.game.editor import Editor
from wordtools.scrabble.game.entry import Entry
from wordtools.scrabble.game.typed_tiles import as_forgotten_tiles
from wordtools.scrabble.rules.rule_sets import RACK_SIZE, on_rack
from wordtools.ui.kit.markup import Content, button, join, note, tag
from wordtools.ui.scrabble import parts
from wordtools.ui.scrabble.grid import numbers

SHEET_HEADINGS = {"#": True, "Player": False, "Play": False, "Score": True, "Total": True}


def marks(entry: Entry, lexicon: Lexicon) -> dict[str, list[int]]:
    """The grid's `amiss` and `fresh`."""
    position = entry.position
    surplus, board = position.surplus(entry.game.rules), position.board
    amiss = [square for run in wrong_runs(position, lexicon, entry.typing) for square in run]
    amiss += [square for square in board.squares() if on_rack(board[square]) in surplus]
    fresh = (square for move in entry.tiles.plays for square in move.tiles)
    return {"amiss": numbers(amiss), "fresh": numbers(fresh)}


def scores(editor: Editor) -> Markup:
    entry, game = editor.entry, editor.entry.game
    players = ((entry.name_of(seat), score) for seat, score in enumerate(game.final_scores))
    board = parts.scoreboard(players, None if game.is_over else entry.name_of(game.mover))
    undo = button("Undo", "undo", kind="quiet", disabled=not editor.history, data_repeat=True)
    clear = button("Clear", "clear", kind="quiet", aria_label="Clear the board")
    return tag("div", board, tag("div", undo, clear), class_="row spread")


def typed_tiles(entry: Entry) -> Iterator[Content]:
    """The ways to score what was typed, the likeliest first."""
    tiles, guess = entry.tiles, entry.looks_out_of_turn
    if not entry.has_new_tiles:
        return
    buttons = []
    if tiles.plays and not entry.game.is_over:
        words = ", ".join(f"{move.text} for {move.score}" for move in tiles.plays)
        player = entry.game.mover ^ guess
        other = entry.name_of(1 - player)
        yield tag("p", f"{entry.name_of(player)} played:", class_="caption")
        buttons.append(button(f"End turn: {words}", "end_turn", kind="primary"))
        buttons.append(button(f"No, {other} played it", "out_of_turn", int(not guess), "quiet"))
    elif tiles.problem and not tiles.is_copy:
        yield note("Not scored yet. ", tiles.problem)
    if earlier := as_forgotten_tiles(entry.sheet, entry.board):
        buttons.append(button(f"It belongs to turn {earlier[0] + 1}", "earlier", kind="quiet"))
    if tiles.is_copy or tiles.problem:
        buttons.append(button("Keep score from this board", "from_here", kind="quiet"))
    yield tag("div", buttons, class_="row")


def no_word_buttons(entry: Entry, asks_count: bool) -> Markup:
    """A pass or an exchange needs no rack. Each names its turn, so that it counts only once."""
    game, turn = entry.game, len(entry.sheet.turns)
    most = min(game.rules.most_exchanged(game.position.bag_size(game.rules)), RACK_SIZE)
    if asks_count:
        counts = (
            button(n, "no_word", f"{turn} -{n}", "chip", aria_label=f"Exchanged {n}")
            for n in range(1, most + 1)
        )
        return join(counts, button("×", "ask_count", kind="chip", aria_label="No exchange"))
    passes, exchanges = (
        ("Pass", "Exchange") if entry.may_play else ("They passed", "They exchanged")
    )
    swap = button(exchanges, "ask_count", kind="chip") if most else None
    return join(button(passes, "no_word", f"{turn} -", "chip"), swap)


def questions(entry: Entry) -> Iterator[Content]:
    """What matters here that the position cannot tell."""
    game, position = entry.game, entry.position
    rules, ending = game.rules, game.rules.ending
    if game.is_over:
        unknown = [seat for seat in (0, 1) if game.whole_rack(seat) is None]
        if unknown and ending.stalled_loses:
            racks = " and ".join(rack_name(entry, seat) for seat in unknown)
            yield note(f"The tiles left count, so type them in: {racks}.", kind="warning")
        return
    if not position.rack or not entry.may_play:
        return
    if ending.last_turns and not (position.bag_size(rules) or entry.sheet.turns):
        left = position.last_turns_left(rules)
        answers = (
            button(text, "last_turns", n, "chip", aria_pressed=str(n == left).lower())
            for text, n in (("Yes", 2), ("No, this turn is the last", 1))
        )
        asked = "The bag is empty. Does your opponent have a turn after this one?"
        yield note(asked), tag("div", answers, class_="row")
    if lacks_scores(entry):
        ask = button("Give the scores", "give_scores", kind="link")
        yield note("The chances of winning take the score to be 0–0. ", ask)


def lacks_scores(entry: Entry) -> bool:
    """As in a position that was copied in, or read from a screenshot."""
    game = entry.game
    return bool(entry.board.tiles) and not any(game.scores) and not entry.sheet.turns


def rack_name(entry: Entry, seat: int) -> str:
    name = entry.name_of(seat)
    return "Your rack" if name == "You" else f"{name}’s rack"


def sheet(entry: Entry) -> Markup:
    how = "To correct a turn, type over its tiles on the board. Later turns are scored again."
    table = score_table(entry)
    return table and join(table, tag("p", how, class_="muted"))


def score_table(entry: Entry) -> Markup:
    scored = entry.tiles.sheet
    totals = list(scored.start.scores)

    def line(number: int | None, seat: int, name: Content, score: int) -> Markup:
        totals[seat] += score
        return tag(
            "tr",
            tag("td", number, class_="number leave"),
            tag("td", entry.name_of(seat), class_="player"),
            tag("td", name),
            map(parts.number_cell, (score, totals[seat])),
        )

    rows = []
    for index, (_, move) in enumerate(scored.turns):
        is_count = move.kind == EXCHANGE and not move.used
        name = f"Exchange {counted(-int(move.text), 'tile')}" if is_count else None
        name = name or parts.play_name(move.text)
        rows.append(line(index + 1, scored.seat_of(index), name, move.score))
    ends = enumerate(entry.game.end_points())
    rows += [line(None, seat, "Tiles left", points) for seat, points in ends if points]
    return parts.listing(SHEET_HEADINGS, rows) if rows else join()


def summary(entry: Entry) -> str:
    """One line for the list of games."""
    game = entry.game
    totals = (f"{entry.name_of(seat)} {score}" for seat, score in enumerate(game.final_scores))
    return ", ".join(totals) + (", finished" if game.is_over else "")
