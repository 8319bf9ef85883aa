"""The markup of a game under review."""

from typing import Any

from markupsafe import Markup

from wordtools.messages import counted
from wordtools.scrabble.models.reviewed import JudgedGame, JudgedTurn
from wordtools.ui.kit.markup import button, join, note, table, tag
from wordtools.ui.scrabble import parts
from wordtools.ui.scrabble.coach import badge
from wordtools.ui.scrabble.grid import BoardGrid
from wordtools.ui.scrabble.review_lessons import size_of

MAX_NOTE = 1500
HEADINGS = {"Player": False, "Play": False, "Score": True, "Lost": True}


def header(game: JudgedGame, shown: int) -> Markup:
    last = len(game.turns)
    mover = game.turns[shown].player if shown < last else None
    steps = [
        button("«", "go", 0, "quiet", aria_label="First turn"),
        button("‹", "step", "back", aria_label="Previous turn"),
        button("›", "step", "on", "primary", aria_label="Next turn"),
        button("»", "go", last, "quiet", aria_label="End of the game"),
    ]
    scores = parts.scoreboard(game.scores(shown).items(), mover)
    arrows = tag("div", steps, class_="row scrabble-steps", data_repeat=True)
    return tag("div", scores, arrows, class_="row spread")


def turn(game: JudgedGame, shown: int, grid: BoardGrid, *, to_board: bool) -> Markup:
    analyse = tag("div", button("Open on the board", "analyse", kind="quiet")) if to_board else None
    if shown == len(game.turns):
        scores = parts.scoreboard(game.final_scores.items())
        return tag("div", tag("h2", "End of the record"), scores, analyse, class_="column")
    row, missed = game.turns[shown], None
    if (bingo := row.missed_bingo) and bingo != row.best:
        link = tag("button", parts.play_name(bingo), class_="button link", **grid.offer(bingo))
        missed = tag("p", "There was also a bingo: ", link, f" for {bingo.score}.")
    count = max((place + 1 for place, each in enumerate(game.turns) if each.made), default=0)
    title = f"Turn {shown + 1} of {count}" if shown < count else "At the end"
    return tag(
        "div",
        tag("h2", f"{title}: {row.player}"),
        parts.scored_tiles(row.rack) if row.rack else None,
        missed,
        note(row.remark) if row.remark else None,
        tag("p", row.note[:MAX_NOTE], class_="scrabble-note") if row.note else None,
        analyse,
        class_="column scrabble-turn",
    )


def verdict(row: JudgedTurn) -> Markup | None:
    """What the coach says besides its explanation, or in place of one."""
    provisional = None if row.is_final else tag("span", "A first look, by equity.", class_="muted")
    if row.explanation:
        return provisional and tag("p", provisional)
    if row.best:
        return tag(
            "p", tag("strong", parts.play_title(row.best), " is the best play. "), provisional
        )
    return (
        None if row.made else tag("p", tag("strong", row.label), f": {counted(row.score, 'point')}")
    )


def turn_list(game: JudgedGame, shown: int) -> Markup:
    def line(index: int, row: JudgedTurn) -> Markup:
        name = parts.play_name(row.made) if row.made else row.label
        pick = tag("button", name, class_="pick", data_action="pick", data_value=index)
        missed = parts.bingo_badge("missed bingo") if row.missed_bingo else None
        return tag(
            "tr",
            tag("td", row.player, class_="leave player"),
            tag("td", pick, " ", badge(size_of(row)), " ", missed),
            parts.number_cell(row.score),
            parts.number_cell(row.cost if row.best else ""),
            aria_current="step" if index == shown else None,
        )

    csv = button("CSV", "csv", kind="link", aria_label="Download CSV")
    heading = tag("div", tag("h3", "Every turn"), csv, class_="row spread")
    return join(heading, parts.listing(HEADINGS, (line(*pair) for pair in enumerate(game.turns))))


def summary(game: JudgedGame, link: str) -> Markup:
    def line(player: str) -> list[Any]:
        own = [row for row in game.turns if row.player == player and row.best]
        lost = sum(row.cost for row in own) if own else ""
        missed = sum(row.missed_bingo is not None for row in own)
        return [player, game.final_scores[player], len(own), lost, missed]

    headings = ["Player", "Score", "Turns judged", "Points lost", "Missed bingos"]
    copy = button("Copy link", "", kind="link", data_copy_link=link) if link else None
    return tag(
        "div",
        tag("div", tag("h3", game.title[:200] or "The game"), copy, class_="row spread"),
        [note(text, kind="warning") for text in game.notes],
        tag("div", table(headings, map(line, game.final_scores), "-####"), class_="scrabble-sums"),
        tag(
            "p",
            "Plays are judged against the word list in use, which may not be the game’s. ",
            game.leave_note,
            class_="muted",
        ),
        class_="column",
    )


def legend(game: JudgedGame) -> Markup:
    return tag("h3", f"Chance of winning: {next(iter(game.final_scores))}")
