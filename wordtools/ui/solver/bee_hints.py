"""Spelling Bee's honeycomb, and its hints as the newspaper lays them out."""

from itertools import groupby

from markupsafe import Markup

from wordtools.lexicon.spelling import upper
from wordtools.solver import bee
from wordtools.ui.kit.markup import tag


def honeycomb(letters: str, center: str) -> Markup:
    """The centre cell, then the six around it. A click on one makes it the centre."""
    center = center if center in list(letters) else ""
    outer = letters.replace(center, "", 1)[: bee.HIVE_SIZE - 1]
    cells = [
        tag(
            "span",
            upper(center),
            class_="solver-cell",
            role="img" if center else None,
            aria_label=f"Centre: {upper(center)}" if center else None,
        ),
        *(
            tag(
                "button",
                upper(letter),
                class_="solver-cell",
                data_action="center",
                data_value=letter,
                aria_label=f"Make {upper(letter)} the centre",
            )
            for letter in outer
        ),
        *[tag("span", class_="solver-cell")] * (bee.HIVE_SIZE - 1 - len(outer)),
    ]
    return tag("div", cells, class_="solver-hive", role="group", aria_label="Honeycomb")


def grid_table(found: list[str]) -> Markup:
    grid = bee.hint_grid(found)
    counts = grid.to_numpy(int)

    def line(label: str, cells: list[int]) -> Markup:
        numbers = (tag("td", cell or "·") for cell in cells)
        return tag("tr", tag("th", label, scope="row"), numbers, tag("td", sum(cells)))

    lengths = (tag("th", heading, scope="col") for heading in [*grid.columns, "All"])
    table = tag(
        "table",
        tag("thead", tag("tr", tag("td"), lengths)),
        tag("tbody", map(line, map(upper, grid.index), counts.tolist())),
        tag("tfoot", line("All", counts.sum(axis=0).tolist())),
        aria_label="Words by first letter and length",
    )
    return tag("div", table, class_="solver-grid")


def two_letter_list(found: list[str]) -> Markup:
    """A line for each first letter: AC 2, AL 5."""
    counts = bee.two_letter_counts(found)
    lines = (
        tag("li", (tag("span", tag("b", upper(pair)), f" {counts[pair]} ") for pair in pairs))
        for _, pairs in groupby(counts, key=lambda pair: pair[0])
    )
    return tag("ul", lines, class_="solver-pairs", aria_label="Words by first two letters")
