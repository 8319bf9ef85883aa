"""The ranked plays beside the board, refined by looking ahead."""

from collections.abc import Iterator

from markupsafe import Markup
from pandas import DataFrame

from wordtools.lexicon.spelling import upper
from wordtools.messages import counted
from wordtools.scrabble.models.advice import Advice, Outlook, RankedPlay
from wordtools.scrabble.models.board import ScrabbleBoard
from wordtools.ui.kit.markup import Content, button, international_mark, join, tag
from wordtools.ui.kit.results import Indexes, Results
from wordtools.ui.scrabble import parts
from wordtools.ui.scrabble.grid import BoardGrid

HEADINGS = {"Play": False, "": False, "Score": True, "Keeps": False, "Equity": True, "Wins": True}
LONG_LOOK = 30


def play_results(
    model: ScrabbleBoard, advice: Advice, grid: BoardGrid, drawn: dict[int, Markup]
) -> Results:
    """Pointing at a row previews it on `grid`. `drawn` keeps the rows that have no outlook."""

    def line(index: int) -> Markup:
        if advice.is_final or advice.is_looked_at(index):
            return _line(advice[index], grid)
        if index not in drawn:
            drawn[index] = _line(advice[index], grid)
        return drawn[index]

    def draw(indexes: Indexes) -> Markup:
        has_chances = advice.knows_scores and advice.can_look_ahead
        kind = "scrabble-plays" + " endgame" * advice.is_endgame + " no-chances" * (not has_chances)
        return parts.listing(HEADINGS | {" ": False}, map(line, indexes), kind)

    def table() -> DataFrame:
        plays = model.plays
        return plays[~plays.offensive] if model.hides_slurs else plays

    return Results(len(advice), draw, table, beyond=max(advice.found.total - len(advice), 0))


def _line(ranked: RankedPlay, grid: BoardGrid) -> Markup:
    play, outlook = ranked.play, ranked.outlook
    name = parts.play_name(play), international_mark() if ranked.international else None
    pick = tag("button", name, class_="pick", data_action="play", data_value=play.text)
    rank = ranked.rank and tag("span", f"{ranked.rank:,}. ", class_="where")
    crossing = (word for word in ranked.international if word != ranked.listed_word)
    remarks = [f"Makes {upper(word)}#. " for word in crossing], outlook and _ending(outlook)
    return tag(
        "tr",
        tag("td", rank, pick, tag("small", remarks)),
        tag("td", ranked.listed_word and parts.meaning_button(ranked.listed_word)),
        parts.number_cell(play.score),
        tag("td", parts.bingo_badge() if play.bonus else ranked.leave, class_="leave"),
        parts.number_cell(f"{ranked.equity:.1f}"),
        parts.number_cell(_chance(outlook) if outlook else ""),
        tag("td", ranked.doubtful_word and parts.strike_button(ranked.doubtful_word)),
        **grid.offer(play),
    )


def _chance(outlook: Outlook) -> str:
    if outlook.win_chance is None:
        return ""
    return ("✓" if outlook.is_proven else "≈") + parts.percent(outlook.win_chance)


def _ending(outlook: Outlook) -> Iterator[Content]:
    if outlook.margin is not None:
        yield parts.margin(outlook.margin).capitalize(), ". "
    for reply in outlook.line[1:2]:
        yield "Allows ", parts.play_name(reply), f" {reply.score}" if reply.word else ""


def best_line(outlook: Outlook, grid: BoardGrid) -> Markup:
    """Each move shows the board as it would then stand."""
    earlier: dict[int, str] = {}
    steps = []
    for index, play in enumerate(outlook.line):
        who = tag("span", f"{index + 1}. {'They' if index % 2 else 'You'} ", class_="where")
        label = who, parts.play_name(play), f" {play.score}" if play.word else ""
        steps.append(tag("button", label, class_="button chip", **grid.offer_step(play, earlier)))
        earlier |= play.tiles
    return (
        tag("div", tag("h3", "Best line"), steps, class_="row scrabble-line")
        if steps[1:]
        else join()
    )


def small_print(model: ScrabbleBoard, advice: Advice) -> Iterator[Content]:
    if hidden := advice.found.hidden:
        state, verb = ("hidden", "Show") if model.hides_slurs else ("shown", "Hide")
        yield (
            f"{counted(hidden, 'play')} with a slur {state}. ",
            button(verb, "slurs", kind="link"),
            " ",
        )
    if len(advice):
        yield advice.equity_note, " "
        if model.lexicon.traits.international_only.any():
            yield "# marks a word that North American lists refuse. "
        yield "× strikes out a word that your game refused."


def outlook(model: ScrabbleBoard, advice: Advice) -> Markup:
    """What the list is, above it. While looking ahead runs, its progress bar says that."""
    if advice.is_filtered:
        return tag("p", "A filter hides some plays. ", button("Show all", "unfilter", kind="link"))
    if model.working or not (len(advice) and advice.can_look_ahead):
        return join()
    if advice.problem:
        again = button("Try again", "look", kind="link")
        return tag("p", advice.problem, " ", again, class_="muted")
    found = advice[0].outlook
    if found and found.is_proven:
        return tag(
            "p",
            "✓ is proven, with best play on both sides." if advice.knows_scores else "Proven.",
            class_="muted",
        )
    further = button(f"Look ahead for {LONG_LOOK} seconds", "look", kind="link")
    return tag(
        "p",
        "≈ is an estimate. " if found and advice.knows_scores else None,
        further,
        class_="muted",
    )
