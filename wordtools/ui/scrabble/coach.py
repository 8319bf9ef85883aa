"""The coach's verdict on a play, with its squares lit on the board."""

from markupsafe import Markup

from wordtools.scrabble.models.explained import Explanation
from wordtools.scrabble.models.shown import Play
from wordtools.ui.kit.component import Html
from wordtools.ui.kit.markup import Content, button, tag
from wordtools.ui.scrabble import parts
from wordtools.ui.scrabble.grid import BoardGrid


class CoachPane:
    """It goes right under its board on a phone, so that both are in view."""

    def __init__(self, grid: BoardGrid, *, previews: bool = True) -> None:
        self._grid, self._previews = grid, previews
        self._opened = {"why": False, "parts": False, "heat": False}
        self._shown: tuple[Explanation | None, Content, str] = None, None, ""
        self.pane = Html(live=True, toggle=self._toggle)

    def show(self, explanation: Explanation | None, text: Content = None, other: str = "") -> None:
        """`text` comes first. `other` names the play beside the best; with no name, the player
        has made none, and the verdict waits until it is asked for."""
        self._shown, opened = (explanation, text, other), self._opened
        if not (explanation and (other or opened["why"])):
            self._grid.marks = self._heat(explanation)
            links = explanation and tag("div", self._links(explanation, other), class_="row")
            self.pane.show(
                tag("div", text, links, class_="scrabble-coach") if text or links else ""
            )
            return
        # With no previews the board has moved on, and a lane may run through newer tiles.
        lanes = explanation.lanes if self._previews else []
        self._grid.marks = self._heat(explanation) | {"lit": explanation.lit, "lanes": lanes}
        verdict = (
            tag("strong", explanation.headline),
            " ",
            badge(explanation.size) if other else None,
        )
        plays = self._play("Best", explanation.best), self._play(other or "Next", explanation.other)
        body = (
            text,
            tag("p", verdict, " ", explanation.why),
            tag("div", plays, class_="scrabble-pair"),
            tag("div", self._links(explanation, other), class_="row"),
            _parts(explanation) if opened["parts"] else None,
        )
        self.pane.show(tag("div", body, class_="scrabble-coach"))

    def _toggle(self, name: str) -> None:
        if name in self._opened:
            self._opened[name] = not self._opened[name]
            self.show(*self._shown)

    def _links(self, explanation: Explanation, other: str) -> Content:
        titles = {
            "why": "" if other else "Why this play?",
            "parts": "The numbers" if other or self._opened["why"] else "",
            "heat": "Likely replies" if explanation.heat and self._previews else "",
        }
        links = [
            button(title, "toggle", name, "fold", aria_expanded=str(self._opened[name]).lower())
            for name, title in titles.items()
            if title
        ]
        key = "On the board: how often in 100 the reply to the play shown covers each square."
        return links, tag("p", key, class_="muted") if titles["heat"] and self._opened[
            "heat"
        ] else None

    def _heat(self, explanation: Explanation | None) -> dict[str, object]:
        if not (explanation and self._opened["heat"]):
            return {}
        return {"heat": {play: list(heat) for play, heat in explanation.heat.items()}}

    def _play(self, title: str, play: Play) -> Markup:
        label = tag("span", title, class_="caption"), " ", tag("b", parts.play_name(play))
        score = f" for {play.score}" if play.word else ""
        if not self._previews:
            return tag("div", label, score)
        shown = self._grid.offer_step(play, {})
        return tag("button", label, score, **shown)


def badge(size: str) -> Markup | None:
    return tag("span", size, class_=f"scrabble-size {size}") if size else None


def _parts(explanation: Explanation) -> Markup:
    def line(reason: Content, points: int, text: str = "") -> Markup:
        words = tag("td", tag("b", reason), " ", text)
        return tag("tr", words, parts.number_cell(f"{points:+}" if points else 0))

    rows = [line(f"{why.capitalize()}.", *rest) for why, *rest in explanation.parts]  # type: ignore[arg-type]
    total = line("In all", sum(points for _, points, _ in explanation.parts))
    return parts.listing({f"For {explanation.best_name}": False, "Points": True}, [*rows, total])
