"""The markup of a game under review."""

import math
from typing import Any

from markupsafe import Markup
from pandas import DataFrame

from wordtools.messages import counted
from wordtools.scrabble.analysis.game_review import Reviewed
from wordtools.scrabble.analysis.position_report import leave_note
from wordtools.scrabble.analysis.turn_review import Critique
from wordtools.scrabble.board.moves import Move
from wordtools.scrabble.board.position import without
from wordtools.scrabble.records import gcg
from wordtools.scrabble.records.replay import Replay, Step
from wordtools.scrabble.rules.languages import set_notes
from wordtools.ui.kit.markup import button, join, note, table, tag
from wordtools.ui.scrabble import parts
from wordtools.ui.scrabble.grid import BoardGrid
from wordtools.ui.scrabble.review_lessons import badge, sentence, size_of

EVENT_NAMES = {
    gcg.WITHDRAWN: "Play withdrawn",
    gcg.CHALLENGE: "Challenge bonus",
    gcg.TIME: "Time penalty",
    gcg.RACK_GAIN: "Opponent’s tiles",
    gcg.RACK_LOSS: "Tiles left over",
}
MAX_NOTE = 1500
HEADINGS = {"Player": False, "Play": False, "Score": True, "Lost": True}


def header(game: Replay, shown: int) -> Markup:
    last = len(game.steps)
    totals = game.scores(game.game_at(shown))
    mover = game.steps[shown].event.player if shown < last else None
    steps = [
        button("«", "go", 0, "quiet", aria_label="First turn"),
        button("‹", "step", "back", aria_label="Previous turn"),
        button("›", "step", "on", "primary", aria_label="Next turn"),
        button("»", "go", last, "quiet", aria_label="End of the game"),
    ]
    scores = parts.scoreboard(totals.items(), mover)
    arrows = tag("div", steps, class_="row scrabble-steps", data_repeat=True)
    return tag("div", scores, arrows, class_="row spread")


def turn(
    reviewed: Reviewed, turns: DataFrame, shown: int, grid: BoardGrid, to_board: bool
) -> Markup:
    game = reviewed.game
    analyse = tag("div", button("Open on the board", "analyse", kind="quiet")) if to_board else None
    if shown == len(game.steps):
        scores = parts.scoreboard(game.final_scores.items())
        return tag("div", tag("h2", "End of the record"), scores, analyse, class_="column")
    step, judged, row = game.steps[shown], reviewed.critiques[shown], turns.iloc[shown]
    cards = [_play_card("Played", _name(row), step.move, step, grid)]
    if best := judged.best:
        cards.append(_play_card("Best", parts.play_name(row.best), best, step, grid))
    return tag(
        "div",
        tag("h2", f"Turn {shown + 1} of {len(game.steps)}: {row.player}"),
        parts.scored_tiles(row.rack, game.rules) if row.rack else None,
        tag("div", cards, class_="scrabble-compare"),
        _judgement(step, judged, grid),
        note(row.remark) if row.remark else None,
        tag("p", row.note[:MAX_NOTE], class_="scrabble-note") if row.note else None,
        analyse,
        class_="column scrabble-turn",
    )


def _name(row: Any) -> Markup:
    return join(EVENT_NAMES[row.kind]) if row.kind in EVENT_NAMES else parts.play_name(row.play)


def _play_card(title: str, name: Markup, move: Move | None, step: Step, grid: BoardGrid) -> Markup:
    heading = tag("span", title, class_="caption"), tag("strong", name)
    if move is None:
        return tag("div", heading, counted(step.score, "point"))
    leave = step.whole_rack and without(step.before.rack, move.used)
    keeps = tag("span", f"Keeps {leave}", class_="muted") if leave else None
    return tag("button", heading, counted(move.score, "point"), keeps, **grid.offer(move))


def _judgement(step: Step, judged: Critique, grid: BoardGrid) -> Markup | None:
    if not judged.best:
        return None
    if not judged.cost:
        return note("Nothing lost.", kind="success")
    missed = None
    if (bingo := judged.missed_bingo) and bingo != judged.best:
        link = tag("button", bingo.text, class_="button link", **grid.offer(bingo))
        missed = join(" Missed a bingo: ", link, f" for {bingo.score}.")
    return note(sentence(step, judged), missed, kind="warning" if size_of(judged) else "")


def turn_list(reviewed: Reviewed, turns: DataFrame, shown: int) -> Markup:
    def line(row: Any) -> Markup:
        pick = tag("button", _name(row), class_="pick", data_action="pick", data_value=row.Index)
        missed = row.missed_bingo and parts.bingo_badge("missed bingo")
        lost = "" if math.isnan(row.equity_lost) else f"{row.equity_lost:.1f}"
        return tag(
            "tr",
            tag("td", row.player, class_="leave player"),
            tag("td", pick, " ", badge(reviewed.critiques[row.Index]), " ", missed),
            parts.number_cell(row.score),
            parts.number_cell(lost),
            aria_current="step" if row.Index == shown else None,
        )

    csv = button("CSV", "csv", kind="link", aria_label="Download CSV")
    heading = tag("div", tag("h3", "Every turn"), csv, class_="row spread")
    return join(heading, parts.listing(HEADINGS, map(line, turns.itertuples())))


def summary(reviewed: Reviewed, turns: DataFrame) -> Markup:
    game = reviewed.game

    def line(player: str) -> list[Any]:
        own = turns[turns["player"] == player]
        lost = own["equity_lost"].dropna()
        total = f"{lost.sum():.1f}" if len(lost) else ""
        missed = int((own["missed_bingo"] != "").sum())
        return [player, game.final_scores[player], len(lost), total, missed]

    headings = ["Player", "Score", "Turns judged", "Points lost", "Missed bingos"]
    return tag(
        "div",
        tag("h3", game.record.title[:200] or "The game"),
        [note(text, kind="warning") for text in set_notes(game.rules, reviewed.inputs[2])],
        tag("div", table(headings, map(line, game.final_scores), "-####"), class_="scrabble-sums"),
        tag(
            "p",
            "Plays are judged against the word list in use, which may not be the game’s. ",
            leave_note(game.rules),
            class_="muted",
        ),
        class_="column",
    )


def legend(game: Replay) -> Markup:
    return tag("h3", f"Chance of winning: {next(iter(game.final_scores))}")
