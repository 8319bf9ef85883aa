"""What is written under the board: scores, how to end the turn, questions and the score sheet."""

from collections.abc import Iterator

from markupsafe import Markup

from wordtools.scrabble.models.board_state import BoardState
from wordtools.scrabble.models.shown import RACK_SIZE
from wordtools.ui.kit.markup import Content, button, join, note, tag
from wordtools.ui.scrabble import parts


def scores(state: BoardState, *, can_undo: bool, can_clear: bool) -> Markup:
    mover = None if state.mover is None else state.names[state.mover]
    board = parts.scoreboard(zip(state.names, state.final_scores, strict=True), mover)
    undo = button("Undo", "undo", kind="quiet", disabled=not can_undo, data_repeat=True)
    clear = button("Clear", "clear", kind="quiet", aria_label="Clear the board")
    return tag("div", board, tag("div", undo, clear if can_clear else None), class_="row spread")


def typed_tiles(state: BoardState) -> Iterator[Content]:
    """The ways to score what was typed, the likeliest first."""
    if not (typed := state.unscored):
        return
    buttons = []
    if typed.plays:
        words = ", ".join(f"{play.where} {play.word} for {play.score}" for play in typed.plays)
        other = 1 - typed.seat
        caption = "Taken as part of the position. If it was a turn:"
        yield tag(
            "p",
            caption if typed.is_copy else f"{state.names[typed.seat]} played:",
            class_="caption",
        )
        buttons.append(
            button(f"End turn: {words}", "end_turn", kind="" if typed.is_copy else "primary")
        )
        player = "I" if state.names[other] == "You" else state.names[other]
        buttons.append(button(f"No, {player} played it", "turn_of", other, "quiet"))
    elif typed.problem and not typed.is_copy:
        yield note("Not scored yet. ", typed.problem)
    if (turn := typed.forgetful_turn) is not None:
        buttons.append(button(f"It belongs to turn {turn + 1}", "earlier", turn, "quiet"))
    buttons.append(button("Only a correction", "correct", kind="quiet"))
    yield tag("div", buttons, class_="row")


def no_word_buttons(state: BoardState, asks_count: bool) -> Markup:
    """A pass or an exchange needs no rack. Each names its turn, so that it counts only once."""
    turn = state.turn_count
    if asks_count:
        counts = (
            button(n, "no_word", f"{turn} -{n}", "chip", aria_label=f"Exchanged {n}")
            for n in range(1, state.most_exchanged + 1)
        )
        return join(counts, button("×", "ask_count", kind="chip", aria_label="No exchange"))
    is_theirs = state.stage == "their turn"
    passes, exchanges = ("They passed", "They exchanged") if is_theirs else ("Pass", "Exchange")
    swap = button(exchanges, "ask_count", kind="chip") if state.most_exchanged else None
    return join(button(passes, "no_word", f"{turn} -", "chip"), swap)


def questions(state: BoardState) -> Iterator[Content]:
    """What matters here that the position cannot tell."""
    if state.racks_wanted:
        racks = " and ".join(rack_name(state, seat) for seat in state.racks_wanted)
        other = 1 - state.seat
        switch = button(f"Type {rack_name(state, other)}", "other_rack", kind="link")
        asked = f"The tiles left count, so type them in: {racks}. "
        yield note(asked, switch if other in state.racks_wanted else None, kind="warning")
    elif state.rack and state.stage == "to move" and (left := state.last_turns) is not None:
        answers = (
            button(text, "last_turns", n, "chip", aria_pressed=str(n == left).lower())
            for text, n in (("Yes", 2), ("No, this turn is the last", 1))
        )
        asked = "The bag is empty. Does your opponent have a turn after this one?"
        yield note(asked), tag("div", answers, class_="row")
    if state.has_random_boards and not state.has_tiles:
        edit = button("Mark its premium squares", "marking", kind="link")
        yield tag("p", "A random board? ", edit, class_="muted")


def rack_name(state: BoardState, seat: int) -> str:
    name = state.names[seat]
    return "Your rack" if name == "You" else f"{name}’s rack"


def sheet(state: BoardState, *, asks_count: bool, can_review: bool) -> Markup:
    draw = "Fill the rack" if len(state.rack) % RACK_SIZE else "Draw a rack"
    is_own_turn = state.stage == "to move" and not state.unscored
    chips = (
        no_word_buttons(state, asks_count) if is_own_turn else None,
        None if state.bag is None else button(draw, "draw", kind="chip"),
        button("Their rack", "other_rack", kind="chip", aria_pressed=str(state.seat > 0).lower()),
        button("Review this game", "review", kind="chip") if can_review else None,
    )
    how = "To correct a turn, type over its tiles on the board. Later turns are scored again."
    unknown = [seat for seat, score in enumerate(state.scores) if score is None]
    table = parts.score_table(state.lines, state.names, unknown)
    turns = table and join(table, tag("p", how, class_="muted"))
    return tag("div", tag("div", chips, class_="row"), turns, class_="column scrabble-tight")
