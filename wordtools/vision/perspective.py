"""A board that was photographed at an angle: where its corners are, and how it looks from above.

Points are complex numbers, and a view is the 3 × 3 matrix that takes a point on the board, in
squares, to its place in the picture.
"""

from collections.abc import Sequence
from itertools import product
from typing import NamedTuple

import numpy as np
from PIL import Image

from wordtools.vision.cells import square
from wordtools.vision.picture import Box, Picture
from wordtools.vision.recogniser import NO_LETTER, recognise

SEEDS = 14
MIN_SHARE = 0.2
"""Of a board's squares, those that must have been found as shapes."""
TOLERANCE, WIDE_TOLERANCE = 0.17, 0.45
"""How far, in squares, a shape's centre may lie from its square's."""
PITCH, BORDER = 56, 0.5
"""A straightened square in pixels, and the room around the board in squares."""
TILE = 0.9
"""A real tile's side, in squares."""
GRAIN = 0.2
"""Of wood, as a share of the ink."""
UNIT_CORNERS = np.array([0, 1, 1 + 1j, 1j])


class Outline(NamedTuple):
    corners: np.ndarray
    """Clockwise from the board's top left, in pixels of `Picture.pixels`."""
    size: int

    @property
    def view(self) -> np.ndarray:
        return _fitted(self.size * UNIT_CORNERS, self.corners)

    @property
    def is_straight(self) -> bool:
        """Whether the sides are upright and level to a tenth of a square, as in a screenshot."""
        sides = (np.roll(self.corners, -1) - self.corners) / np.array([1, 1j, -1, -1j])
        return bool((np.abs(sides.imag) < 0.1 * sides.real / self.size).all())

    def boxes(self) -> list[Box]:
        """Row by row, about where each square is in the picture."""
        view, spots = self.view, _spots(self.size)
        sides = np.sqrt(_areas(view, spots)) * 1.1
        return list(map(square, _mapped(view, spots).tolist(), sides.tolist()))


def find_outline(picture: Picture, shapes: np.ndarray, sizes: Sequence[int]) -> Outline | None:
    """The whole board whose squares are most of the shapes from `find_squares`."""
    points, areas = _distinct(shapes)
    if len(points) < MIN_SHARE * min(sizes) ** 2:
        return None
    view, spots = np.eye(3), np.empty(0, complex)
    repeats, most = 0, 0.0
    for seed in _seeds(points, areas):
        grown = _grown(seed, points, areas)
        repeats += len(spots) > 20 and abs(len(grown[1]) - len(spots)) <= 2
        # Squares are found along a diagonal just as well, but then they fill no square block.
        is_block = len(grown[1]) > 0 and any(_window(grown[1], size) is not None for size in sizes)
        if (merit := len(grown[1]) * (1 if is_block else 0.8)) > most:
            (view, spots), most = grown, merit
        if repeats == 2:
            break
    for size in sorted(sizes):
        if len(spots) >= MIN_SHARE * size**2 and (origin := _window(spots, size)) is not None:
            corners = _mapped(view, origin + size * UNIT_CORNERS)
            middles = _mapped(view, origin + 0.4 + 0.4j + (size - 0.8) * UNIT_CORNERS)
            x, y = middles.real / picture.width, middles.imag / picture.height
            return Outline(corners, size) if 0 < min(*x, *y) < max(*x, *y) < 1 else None
    return None


def snapped(shapes: np.ndarray, rough: Outline) -> Outline:
    """An outline that a finger drew, moved onto the shapes of its squares if enough show."""
    middle = rough.size // 2
    from_middle = np.array([[1, 0, middle], [0, 1, middle], [0, 0, 1]])
    view, spots = _grown(rough.view @ from_middle, *_distinct(shapes), WIDE_TOLERANCE)
    corners = _mapped(view, rough.size * UNIT_CORNERS - complex(middle, middle))
    moves = _mapped(np.linalg.pinv(rough.view), corners) - rough.size * UNIT_CORNERS
    is_better = len(spots) > MIN_SHARE * rough.size**2 and np.abs(moves).max() < 1.2
    return rough._replace(corners=corners) if is_better else rough


def straightened(picture: Picture, outline: Outline) -> tuple[Picture, list[Box]]:
    """The board from above, and the box of a tile on each of its squares, row by row."""
    side = round((outline.size + 2 * BORDER) * PITCH)
    flat = PITCH * (BORDER + BORDER * 1j + outline.size * UNIT_CORNERS)
    matrix = _fitted(flat, outline.corners * picture.zoom).ravel()
    image = picture.image.transform(
        (side, side),
        Image.Transform.PERSPECTIVE,
        (matrix[:8] / matrix[8]).tolist(),
        Image.Resampling.BICUBIC,
    )
    above = Picture(image)
    centres = (_spots(outline.size) * PITCH + flat[0]) / above.zoom
    return above, [square(centre, TILE * PITCH / above.zoom) for centre in centres.tolist()]


def upright(picture: Picture, outline: Outline) -> Outline:
    """The same outline, starting at the corner from which most letters can be read."""
    above, boxes = straightened(picture, outline)
    patches = np.stack([above.patch(box) for box in boxes])
    inked = patches[np.argsort(-patches[:, 12:-12, 12:-12].std(axis=(1, 2)))[:48]]
    clear = [
        (recognise(np.rot90(inked, turns, (1, 2)), GRAIN)[0][:, :NO_LETTER].max(axis=1) > 0.9).sum()
        for turns in range(4)
    ]
    return outline._replace(corners=np.roll(outline.corners, -int(np.argmax(clear))))


def _distinct(shapes: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """The centre and the area of each shape, once."""
    points, areas = shapes[:, 0] + 1j * shapes[:, 1], shapes[:, 4]
    x, y = shapes[:, :2].T.astype(np.float32)
    is_copy = (x[:, None] - x) ** 2 + (y[:, None] - y) ** 2 < 0.09 * areas
    first = ~np.tril(is_copy & (areas < 3 * areas[:, None]), -1).any(axis=1)
    return points[first], areas[first]


def _spots(size: int) -> np.ndarray:
    return np.array([complex(x, y) for y, x in product(np.arange(size) + 0.5, repeat=2)])


def _mapped(view: np.ndarray, points: np.ndarray) -> np.ndarray:
    x, y, depth = view @ np.stack([points.real, points.imag, np.ones(len(points))])
    return (x + 1j * y) / np.where(depth > 1e-9, depth, 1e-9)


def _areas(view: np.ndarray, spots: np.ndarray) -> np.ndarray:
    """Of the squares at these spots, in the picture."""
    across, down = (_mapped(view, spots + s) - _mapped(view, spots - s) for s in (0.5, 0.5j))
    return np.abs((across.conjugate() * down).imag)


def _fitted(spots: np.ndarray, points: np.ndarray, *, flat: bool = False) -> np.ndarray:
    """The view that takes the spots nearest to the points. A `flat` one has no perspective."""
    given = np.column_stack([spots.real, spots.imag, np.ones(len(spots))])
    zeros = np.zeros_like(given)
    across = np.hstack([given, zeros, -points.real[:, None] * given[:, :2]])
    down = np.hstack([zeros, given, -points.imag[:, None] * given[:, :2]])
    terms = np.vstack([across, down])[:, : 6 if flat else 8]
    entries = np.linalg.lstsq(terms, np.concatenate([points.real, points.imag]))[0]
    return np.concatenate([entries, [0, 0, 1] if flat else [1]]).reshape(3, 3)


def _seeds(points: np.ndarray, areas: np.ndarray) -> list[np.ndarray]:
    """Views of one square each, from shapes with like neighbours on opposite sides."""
    steps = points - points[:, None]
    reach = np.abs(steps) / np.sqrt(areas[:, None])
    near = (reach > 0.7) & (reach < 2.1) & (np.abs(np.log(areas / areas[:, None])) < 0.6)
    seeds = []
    for index in np.argsort(-np.minimum(near.sum(axis=1), 8) * areas**0.1)[: 8 * SEEDS]:
        ways = steps[index, near[index]]
        opposed = np.abs(ways[:, None] + ways) < 0.15 * np.abs(ways)
        ways = sorted(ways[opposed.any(axis=0)].tolist(), key=abs)
        crossing = [way for way in ways if abs((way / ways[0]).imag) > 0.7 * abs(way / ways[0])]
        if crossing:
            across, down = sorted((ways[0], crossing[0]), key=lambda way: -abs(way.real / way))
            across *= np.sign(across.real)
            down *= np.sign((down / across).imag)
            columns = np.array([across, down, points[index] - (across + down) / 2])
            seeds.append(np.array([columns.real, columns.imag, [0, 0, 1]]))
    return seeds[:: len(seeds) // SEEDS + 1]


def _grown(
    view: np.ndarray, points: np.ndarray, areas: np.ndarray, at_first: float = TOLERANCE
) -> tuple[np.ndarray, np.ndarray]:
    """The view, fitted to ever farther shapes, and the squares in which those lie."""
    for radius in (1.6, 2.5, 3.5, 5, 7, 10, 14, 30, 30):
        exact = _mapped(np.linalg.pinv(view), points)
        spots = np.floor(exact.real) + np.floor(exact.imag) * 1j + (0.5 + 0.5j)
        tolerance = at_first if radius < 3 else TOLERANCE
        fits = (np.abs(exact - spots) < tolerance) & (np.abs(spots - 0.5 - 0.5j) < radius)
        fits[fits] = np.abs(areas[fits] / _areas(view, spots[fits]).clip(1) - 0.65) < 0.37
        found = np.unique(spots[fits])
        if len(found) < 5:
            break
        view = _fitted(spots[fits], points[fits], flat=radius < 3 or len(found) < 12)
    return view, found


def _window(spots: np.ndarray, size: int) -> complex | None:
    """The top left of the block that holds nearly all the spots, and some on each of its sides."""
    start = []
    for along in (spots.real, spots.imag):
        lines = np.floor(along - along.min()).astype(int)
        counts = np.bincount(lines, minlength=size)
        first = int(np.convolve(counts, np.ones(size), "valid").argmax())
        inside = counts[first : first + size]
        if inside.sum() < 0.94 * len(spots) or not (inside[0] and inside[-1]):
            return None
        start.append(along.min() - 0.5 + first)
    return complex(*start)
