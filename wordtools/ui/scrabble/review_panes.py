"""The markup of a game under review."""

import math
from typing import Any

from markupsafe import Markup

from wordtools.messages import counted
from wordtools.scrabble.models.reviewed import Choice, JudgedGame, JudgedTurn
from wordtools.ui.kit.markup import button, join, note, table, tag
from wordtools.ui.scrabble import parts
from wordtools.ui.scrabble.grid import BoardGrid
from wordtools.ui.scrabble.review_lessons import badge, sentence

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
    row = game.turns[shown]
    if row.made:
        cards = [_play_card("Played", row.made, grid)]
    else:
        cards = [tag("div", tag("strong", row.label), counted(row.score, "point"))]
    if row.best:
        cards.append(_play_card("Best", row.best, grid))
    return tag(
        "div",
        tag("h2", f"Turn {shown + 1} of {len(game.turns)}: {row.player}"),
        parts.scored_tiles(row.rack) if row.rack else None,
        tag("div", cards, class_="scrabble-compare"),
        _judgement(row, grid),
        note(row.remark) if row.remark else None,
        tag("p", row.note[:MAX_NOTE], class_="scrabble-note") if row.note else None,
        analyse,
        class_="column scrabble-turn",
    )


def _play_card(title: str, choice: Choice, grid: BoardGrid) -> Markup:
    play, leave = choice
    heading = tag("span", title, class_="caption"), tag("strong", parts.play_name(play))
    keeps = tag("span", f"Keeps {leave}", class_="muted") if leave else None
    return tag("button", heading, counted(play.score, "point"), keeps, **grid.offer(play))


def _judgement(row: JudgedTurn, grid: BoardGrid) -> Markup | None:
    if not row.best:
        return None
    if not row.cost:
        return note("Nothing lost.", kind="success")
    missed = None
    if (bingo := row.missed_bingo) and bingo != row.best.play:
        link = tag("button", parts.play_name(bingo), class_="button link", **grid.offer(bingo))
        missed = join(" Missed a bingo: ", link, f" for {bingo.score}.")
    return note(sentence(row), missed, kind="warning" if row.size else "")


def turn_list(game: JudgedGame, shown: int) -> Markup:
    def line(index: int, row: JudgedTurn) -> Markup:
        name = parts.play_name(row.made.play) if row.made else row.label
        pick = tag("button", name, class_="pick", data_action="pick", data_value=index)
        missed = parts.bingo_badge("missed bingo") if row.missed_bingo else None
        return tag(
            "tr",
            tag("td", row.player, class_="leave player"),
            tag("td", pick, " ", badge(row), " ", missed),
            parts.number_cell(row.score),
            parts.number_cell("" if math.isnan(row.equity_lost) else f"{row.equity_lost:.1f}"),
            aria_current="step" if index == shown else None,
        )

    csv = button("CSV", "csv", kind="link", aria_label="Download CSV")
    heading = tag("div", tag("h3", "Every turn"), csv, class_="row spread")
    return join(heading, parts.listing(HEADINGS, (line(*pair) for pair in enumerate(game.turns))))


def summary(game: JudgedGame, link: str) -> Markup:
    def line(player: str) -> list[Any]:
        own = [row for row in game.turns if row.player == player and row.best]
        lost = f"{sum(row.equity_lost for row in own):.1f}" if own else ""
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
