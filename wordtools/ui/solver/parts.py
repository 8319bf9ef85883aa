"""Small pieces that the solvers' views share."""

from collections.abc import Mapping

import numpy as np
from markupsafe import Markup

from wordtools.lexicon import Lexicon
from wordtools.lexicon.packed import Ids
from wordtools.messages import counted
from wordtools.ui.kit.markup import button, tag
from wordtools.ui.kit.results import Group


def heading(summary: str) -> Markup:
    return tag("h2", summary, aria_live="polite")


def examples(values: Mapping[str, str]) -> Markup:
    """Chips that send `example` with each label's value."""
    chips = (button(label, "example", value, "chip") for label, value in values.items())
    return tag("div", tag("span", "Try", class_="muted"), chips, class_="row")


def by_length(lexicon: Lexicon, ids: Ids, items: np.ndarray | None = None) -> dict[int, np.ndarray]:
    """The ids, or items that run parallel to them, by word length. The longest come first."""
    lengths = lexicon.letters.lengths[ids]
    present = np.flatnonzero(np.bincount(lengths))[::-1].tolist()
    return {length: (ids if items is None else items)[lengths == length] for length in present}


def length_groups(lexicon: Lexicon, ids: Ids) -> list[Group]:
    groups = by_length(lexicon, ids, np.arange(len(ids)))
    return [Group(length_title(length), rows) for length, rows in groups.items()]


def length_title(length: int, remark: str = "") -> Markup:
    noun = counted(length, "letter").split()[-1]
    return tag("h3", tag("b", length), f" {noun}", tag("small", remark) if remark else None)
