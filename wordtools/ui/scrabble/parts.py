"""Bits of markup that the Scrabble views share."""

from collections.abc import Iterable
from typing import Any

from markupsafe import Markup

from wordtools.lexicon.spelling import BLANK, upper
from wordtools.scrabble.rules.rule_sets import RULES, Rules
from wordtools.ui.kit.markup import join, tag, tile
from wordtools.ui.kit.page import Page

RULE_TITLES = {name: rules.title[0].upper() + rules.title[1:] for name, rules in RULES.items()}
RULES_MENU: dict[str, Any] = {"texts": RULE_TITLES, "label": "Rule set", "kind": "bare"}


def scored_tiles(tiles: str, rules: Rules, size: str = "") -> Markup:
    """A played blank looks like one, and shows its 0."""
    row = (
        tile(rules.capitals(t), rules.points(t), "blank" if t.islower() or t == BLANK else "")
        for t in tiles
    )
    style = f"--count: {len(tiles)}"
    return tag("span", row, class_=f"tiles {size}", style=style, role="img", aria_label=tiles)


def spelled(word: str) -> Markup:
    return join(tag("span", t, class_="scrabble-blank") if t.islower() else t for t in word)


def play_name(play: str) -> Markup:
    """`8D WORD`, `-ABC` or `-`, for a person to read. Anything else stays as it is."""
    where, _, word = play.partition(" ")
    if word:
        return join(tag("span", where, class_="where"), " ", spelled(word))
    if play.startswith("-") and play[1:]:
        return join(tag("span", "Exchange", class_="where"), f" {play[1:]}")
    return join("Pass" if play == "-" else play)


def meaning_button(word: str) -> Markup:
    label = f"Meaning of {word.upper()}"
    return tag("button", "i", class_="define", data_word=word.lower(), aria_label=label)


def strike_button(word: str) -> Markup:
    label = f"My game refused {upper(word)}"
    return tag(
        "button", "×", class_="scrabble-strike", data_strike=word, aria_label=label, title=label
    )


def list_note(model: Any, page: Page) -> Markup | None:
    if model.lexicon.region == page.lexicon.region:
        return None
    text = f"Words are from the North American list, which suits {RULES[model.rules].title}."
    return tag("p", text, class_="muted")


def percent(chance: float) -> str:
    """Only a certainty is 0% or 100%."""
    return f"{chance if chance in (0, 1) else min(max(chance, 0.01), 0.99):.0%}"


def margin(points: int) -> str:
    return f"{'wins' if points > 0 else 'loses'} by {abs(points)}" if points else "a draw"


def bingo_badge(text: str = "bingo") -> Markup:
    return tag("span", text, class_="scrabble-bingo")


def scoreboard(scores: Iterable[tuple[str, int]], to_move: str | None = None) -> Markup:
    players = (
        tag("span", f"{name} ", tag("b", score), class_="player" + " to-move" * (name == to_move))
        for name, score in scores
    )
    return tag("div", players, class_="scrabble-scores")


def listing(headings: dict[str, bool], rows: Iterable[Markup], kind: str = "") -> Markup:
    """A table of ready-made rows. `headings` says which columns hold numbers."""
    cells = (
        tag("th" if name.strip() else "td", name, class_="number" if numeric else None)
        for name, numeric in headings.items()
    )
    return tag(
        "table",
        tag("thead", tag("tr", cells)),
        tag("tbody", rows),
        class_=f"scrabble-list {kind}".strip(),
    )


def number_cell(value: object) -> Markup:
    return tag("td", str(value).replace("-", "−"), class_="number")
