"""What a reviewed game teaches: the turns that cost most, each in a plain sentence."""

from markupsafe import Markup

from wordtools.messages import counted
from wordtools.scrabble.models.reviewed import JudgedGame, JudgedTurn
from wordtools.scrabble.models.shown import Play
from wordtools.ui.kit.markup import Content, button, join, note, tag
from wordtools.ui.scrabble import parts

LESSONS = 3


def badge(turn: JudgedTurn) -> Markup | None:
    return tag("span", turn.size, class_=f"scrabble-size {turn.size}") if turn.size else None


def lessons(game: JudgedGame, player: str) -> Markup:
    """`player` is a nickname, or empty for both."""
    own = {index: turn for index, turn in enumerate(game.turns) if player in ("", turn.player)}
    costly = (index for index, turn in own.items() if turn.size)
    worst = sorted(costly, key=lambda index: -own[index].cost)[:LESSONS]

    def lesson(index: int) -> Markup:
        title = tag("b", f"Turn {index + 1}, {own[index].player} "), badge(own[index])
        text = tag("span", title), tag("span", sentence(own[index]))
        return tag("li", tag("button", text, data_action="pick", data_value=index))

    if worst:
        body = tag("ol", map(lesson, worst), class_="scrabble-lessons")
    elif any(turn.best for turn in own.values()):
        body = note("No turn cost more than a point or two.", kind="success")
    else:
        body = note("No turn could be judged, as the record lacks the racks.")
    chips = (
        button(name, "player", name, "chip", aria_pressed=str(name == player).lower())
        for name in game.final_scores
    )
    heading = tag("div", tag("h2", "Costliest turns"), chips, class_="row scrabble-tight")
    return tag("div", heading, body, class_="column")


def sentence(turn: JudgedTurn) -> Content:
    """Such as: RETAINS was there for 66, using all seven tiles. SAT gave up about 52 points."""
    assert turn.best and turn.made
    (best, leave), made = turn.best, turn.made.play
    if not best.word:
        better = join(_name(best), " was stronger")
    elif best.score > (0 if turn.is_withdrawn else made.score):
        why = ", using all seven tiles" if best.bonus else ""
        better = join(_name(best), f" was there for {best.score}{why}")
    elif turn.judged_by == "equity" and leave:
        better = join(_name(best), f" for {best.score} would have kept better tiles, {leave}")
    else:
        better = join(_name(best), f" for {best.score} leads to a better finish")
    about = "" if turn.judged_by == "proof" else "about "
    costs = []
    if points := round(turn.equity_lost):
        costs.append(about + counted(points, "point"))
    if turn.chance_lost:
        costs.append(f"{about}{parts.percent(turn.chance_lost)} in chances of winning")
    played = "The play that came off" if turn.is_withdrawn else _name(made)
    return [better, ". ", played, f" gave up {' and '.join(costs) or 'next to nothing'}."]


def _name(play: Play) -> Content:
    if play.word:
        return parts.spelled(play.word)
    return f"Exchanging {play.swapped}" if play.swapped else "Passing"
