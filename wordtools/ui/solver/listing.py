"""Words in groups, the likely ones first and the obscure ones set apart."""

from collections import Counter
from collections.abc import Callable, Iterable
from typing import NamedTuple

import numpy as np
from markupsafe import Markup

from wordtools.lexicon import Lexicon
from wordtools.lexicon.packed import Ids
from wordtools.solver.likelihood import obscure
from wordtools.ui.kit.markup import button, tag

# A keystroke sends at most about this many words, however many there are.
FIRST_SIGHT = 150
LEAST_IN_A_RUN = 4
MORE = 200
MOST_IN_A_RUN = 3000

Draw = Callable[[Ids, str], Iterable[Markup]]
"""Makes a button of the given kind for each word."""


class Group(NamedTuple):
    title: Markup | None
    ids: Ids


def by_length(lexicon: Lexicon, ids: Ids) -> dict[int, Ids]:
    """Longest first, each in the order given."""
    lengths = lexicon.letters.lengths[ids]
    present = np.flatnonzero(np.bincount(lengths))[::-1].tolist()
    return {length: ids[lengths == length] for length in present}


def length_title(length: int, remark: str) -> Markup:
    noun = "letter" if length == 1 else "letters"
    return tag("h3", tag("b", length), f" {noun}", tag("small", remark))


class Listing:
    """Remembers which runs of words the reader has asked to see more of."""

    def __init__(self) -> None:
        self._extra: Counter[str] = Counter()

    def reset(self) -> None:
        self._extra.clear()

    def more(self, run: str) -> None:
        if str(run) in self._extra:
            self._extra[run] += MORE

    def markup(self, lexicon: Lexicon, groups: list[Group], draw: Draw) -> Markup:
        runs = []
        for group in groups:
            is_rare = obscure(lexicon, group.ids)
            runs.append((group.ids[~is_rare], group.ids[is_rare]))
        likely_limit = _fair_share([len(likely) for likely, _ in runs], FIRST_SIGHT)
        room = FIRST_SIGHT - sum(min(len(likely), likely_limit) for likely, _ in runs)
        rare_limit = _fair_share([len(rare) for _, rare in runs], room)
        sections = []
        for place, (group, (likely, rare)) in enumerate(zip(groups, runs, strict=True)):
            lines = tag(
                "div",
                self._run(f"{place}", likely, likely_limit, draw, ""),
                self._run(f"{place}-obscure", rare, rare_limit, draw, "faint"),
            )
            sections.append(tag("section", group.title, lines, class_="solver-group"))
        return tag("div", sections)

    def _run(self, name: str, ids: Ids, limit: int, draw: Draw, kind: str) -> Markup | None:
        if not len(ids):
            return None
        limit = min(limit + self._extra.setdefault(name, 0), MOST_IN_A_RUN)
        left = len(ids) - limit
        if left <= 0:
            end = None
        elif limit < MOST_IN_A_RUN:
            end = button(f"{left:,} more", "more", name, "link")
        else:
            end = tag("span", f"and {left:,} more in the CSV", class_="muted")
        label = tag("span", "obscure", class_="solver-tag") if kind else None
        return tag("div", label, draw(ids[:limit], kind), end, class_=f"words {kind}".strip())


def _fair_share(sizes: list[int], room: int) -> int:
    """The most to show of any one run, so that short runs are whole and all fit in `room`."""
    for done, size in enumerate(sorted(sizes)):
        share = room // (len(sizes) - done)
        if size > share:
            return max(share, LEAST_IN_A_RUN)
        room -= size
    return max(sizes, default=0)
