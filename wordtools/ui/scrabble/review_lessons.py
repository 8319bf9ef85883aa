"""What a reviewed game teaches: the turns that cost most, each in a plain sentence."""

from markupsafe import Markup

from wordtools.scrabble.models.reviewed import JudgedGame, JudgedTurn
from wordtools.ui.kit.markup import Content, button, note, tag
from wordtools.ui.scrabble.coach import badge

LESSONS = 3


def size_of(turn: JudgedTurn) -> str:
    return turn.explanation.size if turn.explanation else ""


def lessons(game: JudgedGame, player: str) -> Markup:
    """`player` is a nickname, or empty for both."""
    own = {index: turn for index, turn in enumerate(game.turns) if player in ("", turn.player)}
    costly = (index for index, turn in own.items() if size_of(turn))
    worst = sorted(costly, key=lambda index: -own[index].cost)[:LESSONS]
    if worst:
        items = (lesson(f"Turn {i + 1}, {own[i].player}", own[i], "pick", i) for i in worst)
        body = tag("ol", items, class_="scrabble-lessons")
    elif any(turn.best for turn in own.values()):
        body = note("No turn was clearly worse than the best play.", kind="success")
    else:
        body = note("No turn could be judged, as the record lacks the racks.")
    chips = (
        button(name, "player", name, "chip", aria_pressed=str(name == player).lower())
        for name in game.final_scores
    )
    heading = tag("div", tag("h2", "Costliest turns"), chips, class_="row scrabble-tight")
    return tag("div", heading, body, class_="column")


def lesson(title: Content, turn: JudgedTurn, action: str, value: int | str) -> Markup:
    assert turn.explanation
    heading = tag("span", tag("b", title), " ", badge(size_of(turn)))
    phony = f"{turn.made.word} was challenged off. " if turn.made and turn.is_withdrawn else None
    text = tag("span", phony, turn.explanation.headline, " ", turn.explanation.main_reason)
    return tag("li", tag("button", heading, text, data_action=action, data_value=value))
