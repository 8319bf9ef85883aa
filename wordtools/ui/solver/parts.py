"""Small pieces that the solvers' views share."""

from collections.abc import Iterable, Mapping

import numpy as np
from markupsafe import Markup

from wordtools.lexicon import Lexicon
from wordtools.lexicon.packed import Ids
from wordtools.messages import counted, shortened
from wordtools.ui.kit.markup import Content, button, international_mark, tag, tiles

LONGEST_MEANING = 160


def heading(summary: str) -> Markup:
    return tag("h2", summary)


def examples(values: Mapping[str, str]) -> Markup:
    """Chips that send `example` with each label's value."""
    chips = (button(label, "example", value, "chip") for label, value in values.items())
    return tag("div", tag("span", "Try", class_="muted"), chips, class_="row")


def by_length(lexicon: Lexicon, ids: Ids) -> dict[int, np.ndarray]:
    """The places in `ids` of the words of each length. The longest come first."""
    lengths = lexicon.letters.lengths[ids]
    counts = np.bincount(lengths)
    runs = np.split(lengths.argsort(kind="stable"), counts.cumsum())
    return {length: runs[length] for length in np.flatnonzero(counts)[::-1].tolist()}


def length_title(length: int, points: int | None = None) -> Markup:
    noun = counted(length, "letter").split()[-1]
    worth = None if points is None else tag("small", f"{counted(points, 'point')} each")
    return tag("h3", tag("b", length), f" {noun}", worth)


def marks(lexicon: Lexicon, ids: Ids) -> list[Markup | None]:
    """For each word, the mark of the international list if it holds only there."""
    mark = international_mark()
    return [mark if only else None for only in lexicon.traits.international_only[ids].tolist()]


def mark_of(lexicon: Lexicon, text: str) -> Markup | None:
    word_id = lexicon.id_of(text)
    return None if word_id is None else marks(lexicon, np.array([word_id]))[0]


def word_button(
    text: str, action: str, *extras: Content, label: str = "", kind: str = "", **state: str
) -> Markup:
    """A word in a list that sends `action` instead of showing its meaning."""
    classes = f"word {kind}".strip()
    return tag(
        "button",
        label or text,
        extras,
        class_=classes,
        data_action=action,
        data_value=text,
        **state,
    )


def large_word(lexicon: Lexicon, text: str) -> Markup:
    """Tiles that show the word's meaning on a click."""
    mark = mark_of(lexicon, text)
    label = f"Meaning of {text}{', international list only' if mark else ''}"
    return tag("button", tiles(text, "large"), mark, data_word=text, aria_label=label)


def large_phrase(lexicon: Lexicon, texts: Iterable[str]) -> Markup:
    texts = list(texts)
    row = (large_word(lexicon, text) for text in texts)
    return tag("div", row, class_="solver-phrase", style=f"--letters: {len(' '.join(texts))}")


def lead(lexicon: Lexicon, text: str, title: str, action: Content = None, name: str = "") -> Markup:
    """The top answer. Its height is fixed, so that what lies below it keeps still.

    `name` is how it is written, if it is a name or a phrase and not a word of the list.
    """
    meaning = shortened(lexicon.define(text) or "", LONGEST_MEANING)
    row = tiles(text, "large") if name else large_word(lexicon, text)
    top = tag("div", tag("div", row), action, class_="solver-lead")
    caption = tag(
        "div", tag("h3", title), " ", name and f"{name}: ", meaning, class_="solver-caption muted"
    )
    return tag("div", top, caption, class_="solver-hero")


def found_it(text: str) -> Markup:
    return button("Found it", "tick", text, "chip", aria_label=f"Found it: {text}")
