"""The ranked plays beside the board, refined by looking ahead."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from markupsafe import Markup

from wordtools.lexicon.spelling import upper
from wordtools.scrabble.analysis.acceptance import by_doubt, international_words
from wordtools.scrabble.analysis.position_report import leave_note
from wordtools.scrabble.board.grid import Square
from wordtools.scrabble.board.moves import Move
from wordtools.scrabble.lookahead.prospects import ENDGAME, Prospect
from wordtools.scrabble.models.board import ScrabbleBoard
from wordtools.ui.kit.markup import Content, button, international_mark, join, tag
from wordtools.ui.kit.results import Indexes, Results
from wordtools.ui.scrabble import parts
from wordtools.ui.scrabble.grid import BoardGrid

HEADINGS = {"Play": False, "": False, "Score": True, "Keeps": False, "Equity": True, "Wins": True}
LONG_LOOK = 30


class Row(NamedTuple):
    text: str
    make_move: Callable[[], Move]
    leave: str
    equity: float
    rank: int | None
    """Among all plays. It is shown while a filter hides some."""
    prospect: Prospect | None


def ranked_rows(model: ScrabbleBoard) -> list[Row]:
    """Looking ahead changes the order only once it ends, so that no row moves under a finger."""
    found = model.details
    prospects = {p.move.text: p for p in found.analysis.prospects} if found.analysis else {}
    plays = found.plays.head(len(found.moves))[["play", "leave", "equity", "rank"]].to_numpy()
    rows = {
        text: Row(
            text, make, leave, equity, rank if is_filtered(model) else None, prospects.get(text)
        )
        for make, (text, leave, equity, rank) in zip(found.moves, plays, strict=True)
    }
    if model.working or is_filtered(model) or model.order != "equity":
        return list(rows.values())
    leading = {
        text: Row(text, partial(getattr, p, "move"), p.leave, p.equity, None, p)
        for text, p in prospects.items()
    }
    return list((leading | rows | leading).values())


def play_results(
    model: ScrabbleBoard, rows: list[Row], grid: BoardGrid, drawn: dict[str, Markup]
) -> Results:
    """Pointing at a row previews it on `grid`. `drawn` keeps the rows that have no prospect."""

    def line(row: Row) -> Markup:
        if row.prospect:
            return _line(row, model, grid)
        if row.text not in drawn:
            drawn[row.text] = _line(row, model, grid)
        return drawn[row.text]

    def draw(indexes: Indexes) -> Markup:
        lines = (line(rows[index]) for index in indexes)
        return parts.listing(HEADINGS | {" ": False}, lines, "scrabble-plays")

    return Results(len(rows), draw, lambda: model.plays, beyond=model.details.total - len(rows))


def is_filtered(model: ScrabbleBoard) -> bool:
    return bool(model.word or model.length or model.square)


def _line(row: Row, model: ScrabbleBoard, grid: BoardGrid) -> Markup:
    move, prospect, lexicon = row.make_move(), row.prospect, model.lexicon
    abroad = international_words(move, lexicon)
    name = parts.play_name(move.text), international_mark() if abroad else None
    pick = tag("button", name, class_="pick", data_action="play", data_value=move.text)
    rank = row.rank and tag("span", f"{row.rank:,}. ", class_="where")
    crossing = (word for word in abroad if word != move.words[0].text.lower())
    remarks = [f"Makes {upper(word)}#. " for word in crossing], prospect and _reply(prospect, model)
    return tag(
        "tr",
        tag("td", rank, pick, tag("small", remarks)),
        tag("td", parts.meaning_button(move.words[0].text) if move.words else None),
        parts.number_cell(move.score),
        tag("td", parts.bingo_badge() if move.bonus else row.leave, class_="leave"),
        parts.number_cell(f"{row.equity:.1f}"),
        parts.number_cell(_chance(prospect) if prospect else ""),
        tag("td", map(parts.strike_button, by_doubt(move, lexicon)[:1])),
        **grid.offer(move),
    )


def _chance(prospect: Prospect) -> str:
    return ("✓" if prospect.proven else "≈") + parts.percent(prospect.win_chance)


def _reply(prospect: Prospect, model: ScrabbleBoard) -> Markup:
    facts: list[Content] = []
    if model.details.analysis.phase == ENDGAME:
        mine, theirs = model.editor.position.scores
        facts += [parts.margin(round(mine - theirs + prospect.spread)).capitalize(), ". "]
    if reply := prospect.reply:
        facts += ["Allows ", parts.play_name(reply.text), f" {reply.score}" if reply.tiles else ""]
    return join(facts)


def best_line(prospect: Prospect, grid: BoardGrid) -> Markup:
    """Each move shows the board as it would then stand."""
    if not prospect.reply:
        return join()
    title = "Best line" if prospect.line else "Strongest reply, if they hold the tiles"
    earlier: dict[Square, str] = {}
    steps = []
    for index, move in enumerate(prospect.line or (prospect.move, prospect.reply)):
        who = tag("span", f"{index + 1}. {'They' if index % 2 else 'You'} ", class_="where")
        label = who, parts.play_name(move.text), f" {move.score}" if move.tiles else ""
        steps.append(tag("button", label, class_="button chip", **grid.offer_step(move, earlier)))
        earlier |= move.tiles
    return tag("div", tag("h3", title), steps, class_="row scrabble-line")


def small_print(model: ScrabbleBoard) -> Iterator[Content]:
    editor, found = model.editor, model.details
    if not found.total:
        return
    if editor.position.bag_size(editor.rules):
        yield "Equity is the score plus what the tiles that you keep are worth. "
    elif editor.rules.ending.out_weight:
        yield "The bag is empty, so equity counts the tiles that are left over. "
    else:
        yield "The bag is empty, and tiles left over count for nothing. "
    yield leave_note(editor.rules), " "
    if model.lexicon.traits.international_only.any():
        yield "# marks a word that North American lists refuse. "
    yield "× strikes out a word that your game refused."


def outlook(model: ScrabbleBoard) -> Markup:
    """What the list is, above it. While looking ahead runs, its progress bar says that."""
    analysis, problem = model.details.analysis, model.details.outlook_problem
    if is_filtered(model):
        return tag("p", "A filter hides some plays. ", button("Show all", "unfilter", kind="link"))
    if model.working or not model.details.total:
        return join()
    if problem:
        return tag("p", problem, " ", button("Try again", "look", kind="link"), class_="muted")
    if analysis and analysis.prospects and analysis.prospects[0].proven:
        return tag(
            "p", "✓ is proven, with best play on both sides. ≈ is an estimate.", class_="muted"
        )
    trials = f", from {analysis.trials:,} trials" if analysis and analysis.trials else ""
    further = button(f"Look ahead for {LONG_LOOK} seconds", "look", kind="link")
    return tag("p", f"≈ is an estimate{trials}. " if analysis else None, further, class_="muted")
