"""What a reviewed game teaches: the turns that cost most, each in a plain sentence."""

from markupsafe import Markup

from wordtools.messages import counted
from wordtools.scrabble.analysis.game_review import Reviewed
from wordtools.scrabble.analysis.turn_review import Critique
from wordtools.scrabble.board.moves import EXCHANGE, PLACE, Move
from wordtools.scrabble.board.position import without
from wordtools.scrabble.records.replay import Step
from wordtools.ui.kit.markup import Content, button, join, note, tag
from wordtools.ui.scrabble import parts

LESSONS = 3
SIZES = {"blunder": 25, "mistake": 10, "slip": 3}
"""The least `cost` of each."""


def size_of(judged: Critique) -> str:
    return next((size for size, least in SIZES.items() if judged.cost >= least), "")


def badge(judged: Critique) -> Markup | None:
    size = size_of(judged)
    return tag("span", size, class_=f"scrabble-size {size}") if size else None


def lessons(reviewed: Reviewed, player: str) -> Markup:
    """`player` is a nickname, or empty for both."""
    game, critiques = reviewed.game, reviewed.critiques
    own = [index for index, step in enumerate(game.steps) if player in ("", step.event.player)]
    costly = (index for index in own if size_of(critiques[index]))
    worst = sorted(costly, key=lambda index: -critiques[index].cost)[:LESSONS]

    def lesson(index: int) -> Markup:
        step, judged = game.steps[index], critiques[index]
        title = tag("b", f"Turn {index + 1}, {step.event.player} "), badge(judged)
        text = tag("span", title), tag("span", sentence(step, judged))
        return tag("li", tag("button", text, data_action="pick", data_value=index))

    if worst:
        body = tag("ol", map(lesson, worst), class_="scrabble-lessons")
    elif any(critiques[index].best for index in own):
        body = note("No turn cost more than a point or two.", kind="success")
    else:
        body = note("No turn could be judged, as the record lacks the racks.")
    chips = (
        button(name, "player", name, "chip", aria_pressed=str(name == player).lower())
        for name in game.record.players
    )
    heading = tag("div", tag("h2", "Costliest turns"), chips, class_="row scrabble-tight")
    return tag("div", heading, body, class_="column")


def sentence(step: Step, judged: Critique) -> Content:
    """Such as: RETAINS was there for 66, using all seven tiles. SAT gave up about 52 points."""
    best, made = judged.best, step.effective_move
    assert best is not None
    if best.kind != PLACE:
        better = join(_name(best), " was stronger")
    elif best.score > made.score:
        why = ", using all seven tiles" if best.bonus else ""
        better = join(_name(best), f" was there for {best.score}{why}")
    elif judged.judged_by == "equity" and (leave := without(step.before.rack, best.used)):
        better = join(_name(best), f" for {best.score} would have kept better tiles, {leave}")
    else:
        better = join(_name(best), f" for {best.score} leads to a better finish")
    about = "" if judged.judged_by == "proof" else "about "
    costs = []
    if points := round(judged.equity_lost):
        costs.append(about + counted(points, "point"))
    if judged.chance_lost:
        costs.append(f"{about}{parts.percent(judged.chance_lost)} in chances of winning")
    played = "The play that came off" if step.withdrawn else _name(made)
    return [better, ". ", played, f" gave up {' and '.join(costs) or 'next to nothing'}."]


def _name(move: Move) -> Content:
    if move.kind == PLACE:
        return parts.spelled(move.words[0].text)
    return f"Exchanging {move.used}" if move.kind == EXCHANGE else "Passing"
