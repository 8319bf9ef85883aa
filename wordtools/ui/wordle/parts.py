"""Small pieces that the Wordle views share."""

from collections.abc import Iterable

import param
from markupsafe import Markup

from wordtools.messages import counted
from wordtools.ui.kit.component import Component, script
from wordtools.ui.kit.markup import Content, tag, tile, word, words
from wordtools.ui.kit.widgets import Menu
from wordtools.wordle.multi.boards import GAME_NAMES
from wordtools.wordle.rules.colours import COLOUR_NAMES
from wordtools.wordle.rules.typed import MAX_LENGTH, MIN_LENGTH

LENGTHS = {length: str(length) for length in range(MIN_LENGTH, MAX_LENGTH + 1)}


class ContrastSwitch(Component):
    _esm = script("wordle/palette.js")


def length_menu(length: param.Integer) -> Menu:
    return Menu.from_param(length, label="Letters", texts=LENGTHS, kind="inline")


def boards_text(count: int) -> str:
    boards = counted(count, "board")
    return f"{GAME_NAMES[count]}, {boards}" if count in GAME_NAMES else boards


def coloured(guess: str, colours: str) -> Markup:
    row = (tile(letter, kind=f"wordle-{c}") for letter, c in zip(guess, colours, strict=True))
    spoken = f"{guess}: {', '.join(map(COLOUR_NAMES.__getitem__, colours))}"
    return tag(
        "span", row, class_="tiles", style=f"--count: {len(guess)}", role="img", aria_label=spoken
    )


def chips(texts: Iterable[str], figures: Iterable[str]) -> Markup:
    smalls = (tag("span", figure, class_="wordle-figure") for figure in figures)
    return words(word(text, " ", small) for text, small in zip(texts, smalls, strict=True))


def heading(title: str, *remarks: Content) -> Markup:
    return tag(
        "div",
        tag("h2", title) if title else None,
        tag("span", remarks, class_="muted"),
        class_="wordle-heading",
    )


def percent(share: float) -> str:
    """Never 0% or 100% for what is neither."""
    if share < 0.001:
        return "<0.1%"
    if 0.995 <= share < 1:
        return ">99%"
    return f"{share:.0%}" if share >= 0.0995 else f"{share:.1%}"
