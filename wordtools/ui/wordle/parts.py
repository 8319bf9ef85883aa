"""Small pieces that the Wordle views share."""

from collections.abc import Iterable, Mapping
from typing import Any
from urllib.parse import urlencode

import param
from markupsafe import Markup

from wordtools.lexicon import Lexicon
from wordtools.lexicon.spelling import upper
from wordtools.ui.kit.component import Component, script
from wordtools.ui.kit.markup import Content, button, tag, tile, word, words
from wordtools.ui.kit.page import View
from wordtools.ui.kit.widgets import Menu
from wordtools.wordle.models.shown import colour_name

QWERTY = ("qwertyuiop", "asdfghjkl", "zxcvbnm")
KEYBOARDS = {
    "es": ("qwertyuiop", "asdfghjklñ", "zxcvbnm"),
    "fr": ("azertyuiop", "qsdfghjklm", "wxcvbn"),
}
KEYS_IN_A_LINE = 10
MOST_KEYS = 60  # past this, a phone's own keyboard does better
ANSWERS_KEY = "answer_list"


class ContrastSwitch(Component):
    _esm = script("wordle/palette.js")


def key_lines(lexicon: Lexicon) -> list[str]:
    alphabet, usual = lexicon.letters.alphabet, KEYBOARDS.get(lexicon.language, QWERTY)
    latin = "".join(usual)
    others = "".join(letter for letter in alphabet if letter not in latin)
    lines = [others[i : i + KEYS_IN_A_LINE] for i in range(0, len(others), KEYS_IN_A_LINE)]
    lines += usual if len(others) < len(alphabet) else ()
    return lines if len("".join(lines)) <= MOST_KEYS else []


def lengths(length: param.Integer) -> dict[int, str]:
    least, most = length.bounds
    return {letters: str(letters) for letters in range(least, most + 1)}


def length_menu(length: param.Integer) -> Menu:
    return Menu.from_param(length, label="Letters", texts=lengths(length), kind="inline")


def link_button(view: View[Any], place: str, query: Mapping[str, str], kind: str) -> Markup:
    """Copies an address that opens the tool at `place` with these keys, on the model's lists."""
    keys = {"tab": "wordle", "wordle": place, **query} | view.page.words.link_keys(
        view.model.lexicon
    )
    keys[ANSWERS_KEY] = view.page.address.get(ANSWERS_KEY)
    link = urlencode({key: text for key, text in keys.items() if text}, safe=",")
    return tag("button", "Copy link", class_=f"button {kind}", data_copy_link=link)


def play_button(guess: str) -> Markup:
    return button("Play", "play", guess, "link", aria_label=f"Play {upper(guess)}")


def coloured(guess: str, colours: str) -> Markup:
    row = (tile(letter, kind=f"wordle-{c}") for letter, c in zip(guess, colours, strict=True))
    spoken = f"{guess}: {', '.join(map(colour_name, colours))}"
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
