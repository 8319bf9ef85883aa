"""A honeycomb, a grid with a word's path on its tiles, and a box strung with words."""

from collections.abc import Iterable, Sequence

from markupsafe import Markup

from wordtools.lexicon.spelling import upper
from wordtools.ui.kit.markup import Content, join, tag

Point = tuple[float, float]
Path = Sequence[tuple[int, int]]

HOLE = "."
CELLS_AROUND, PER_SIDE = 6, 3
CELL, TILE, BEAD = 20, 18, 14.5
# The box, clockwise from the top: where each side's first peg is, the step to its next, and the
# way to its letters.
BOX_SIDES = (
    ((41, 24), (24, 0), (0, -14)),
    ((106, 41), (0, 24), (14, 0)),
    ((41, 106), (24, 0), (0, 14)),
    ((24, 41), (0, 24), (-14, 0)),
)
BOX_SIZE, BOX_MARGIN = 130, 24


def honeycomb(letters: str, center: str) -> Markup:
    """The centre cell, then the six around it. A click on one makes it the centre."""
    center = center if center in list(letters) else ""
    outer = letters.replace(center, "", 1)[:CELLS_AROUND]
    named = {"role": "img", "aria_label": f"Centre: {upper(center)}"} if center else {}
    cells = [tag("span", upper(center), class_="solver-cell", **named)]
    for letter in outer:
        action = {"data_action": "center", "data_value": letter}
        label = f"Make {upper(letter)} the centre"
        cells.append(tag("button", upper(letter), class_="solver-cell", aria_label=label, **action))
    cells += [tag("span", class_="solver-cell")] * (CELLS_AROUND - len(outer))
    return tag("div", cells, class_="solver-hive", role="group", aria_label="Honeycomb")


def grid_drawing(rows: Sequence[Sequence[str]], path: Path = ()) -> Markup:
    """The path's tiles are numbered as well as joined, so that its direction shows."""
    tiles, letters, width = [], [], max(map(len, rows))
    for row, typed in enumerate(rows):
        for column in range(width):
            text = typed[column] if column < len(typed) else ""
            x, y = centre = _centre(row, column)
            if text != HOLE:
                tiles.append(_tile(centre, text, (row, column) in path))
                letters.append(_letter(centre, text))
            if (row, column) in path:
                step = path.index((row, column)) + 1
                letters.append(tag("text", step, x=x - 5.5, y=y - 5.5, class_="step"))
    line = _line([_centre(*cell) for cell in path], "route")
    steps = "; ".join(f"row {row + 1}, column {column + 1}" for row, column in path)
    label = f"The grid. The path is {steps}" if path else "The grid"
    return _drawing(width * CELL, len(rows) * CELL, label, tiles, line, letters)


def strands_drawing(
    rows: Sequence[Sequence[str]], paths: Sequence[Path] = (), spangram: Path = ()
) -> Markup:
    """Each strand starts at a ring. The spangram's cells are square, and of another colour."""
    shapes = []
    for path in filter(None, [*paths, spangram]):
        kind, round_by = ("spangram", 3) if path is spangram else ("strand", BEAD / 2)
        centres = [_centre(*cell) for cell in path]
        size = {"width": BEAD, "height": BEAD, "rx": round_by}
        beads = (
            tag("rect", x=x - BEAD / 2, y=y - BEAD / 2, class_=None if step else "first", **size)
            for step, (x, y) in enumerate(centres)
        )
        shapes.append(tag("g", _line(centres, ""), beads, class_=kind))
    used = {cell for path in [*paths, spangram] for cell in path}
    letters = (
        _letter(_centre(row, column), text, None if (row, column) in used else "free")
        for row, texts in enumerate(rows)
        for column, text in enumerate(texts)
    )
    label = f"The grid, with {len(shapes)} strands drawn"
    return _drawing(len(rows[0]) * CELL, len(rows) * CELL, label, shapes, letters, kind="tall")


def box_drawing(letters: str, played: Sequence[str] = (), words: Sequence[str] = ()) -> Markup:
    """Words played are dotted. Those to play are solid and dashed by turns."""
    pegs, tiles, used = [], [], set("".join(played))
    for place in range(len(BOX_SIDES) * PER_SIDE):
        (x, y), (step_x, step_y), (out_x, out_y) = BOX_SIDES[place // PER_SIDE]
        x, y = x + step_x * (place % PER_SIDE), y + step_y * (place % PER_SIDE)
        pegs.append((x, y))
        text, centre = letters[place : place + 1], (x + out_x, y + out_y)
        tiles.append(join(_tile(centre, text, text in used), _letter(centre, text)))

    def strung(word: str, kind: str) -> Markup:
        return _line([pegs[letters.index(letter)] for letter in word], f"thread {kind}")

    side = BOX_SIZE - 2 * BOX_MARGIN
    square = tag("rect", x=BOX_MARGIN, y=BOX_MARGIN, width=side, height=side, class_="square")
    lines = [strung(word, "played") for word in played]
    lines += [strung(word, "second" if turn % 2 else "") for turn, word in enumerate(words)]
    start = letters.index(words[0][0]) if words and words[0] else None
    dots = (
        tag("circle", cx=x, cy=y, r=3.5 if place == start else 2, class_="peg")
        for place, (x, y) in enumerate(pegs)
    )
    return _drawing(BOX_SIZE, BOX_SIZE, "The box", square, lines, dots, tiles)


def _centre(row: int, column: int) -> Point:
    return (column + 0.5) * CELL, (row + 0.5) * CELL


def _tile(centre: Point, text: str, used: bool) -> Markup:
    x, y = (middle - TILE / 2 for middle in centre)
    kind = "used" if used else "face" if text else "lacking"
    return tag("rect", x=x, y=y, width=TILE, height=TILE, rx=3, class_=kind)


def _letter(centre: Point, text: str, kind: str | None = None) -> Markup:
    return tag("text", upper(text[:1]) + text[1:], x=centre[0], y=centre[1], class_=kind)


def _line(points: Iterable[Point], kind: str) -> Markup:
    return tag("polyline", points=" ".join(f"{x:g},{y:g}" for x, y in points), class_=kind.strip())


def _drawing(width: int, height: int, label: str, *shapes: Content, kind: str = "") -> Markup:
    size = {"viewBox": f"0 0 {width} {height}", "style": f"--span: {max(width, height) / CELL}"}
    return tag("svg", shapes, class_=f"solver-drawing {kind}", role="img", aria_label=label, **size)
