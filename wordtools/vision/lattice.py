"""The largest lattice of squares in a picture, found from the rhythm of its edges."""

from typing import NamedTuple

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from wordtools.vision.picture import Box, Picture

MIN_PITCH = 12
PITCHES_TRIED = 4
HARMONICS = np.arange(1, 7)
SPECTRUM = 1 << 16
PHASES = 100
STRONG_EDGE = 14
"""Edges count up to this contrast, so that pale lines weigh as much as black letters."""
LINE_WIDTH = 0.07
"""How far, in squares, the edges of a line or gap may lie on each side of its middle."""


class Lattice(NamedTuple):
    xs: np.ndarray
    ys: np.ndarray
    """Where the lines would lie, were the lattice to fill the picture."""
    walls: np.ndarray
    """By row and column: 1 for a square with all four sides drawn, a half with an opposite pair."""

    def box(self, row: int, column: int, size: int = 1) -> Box:
        left, right = self.xs[column], self.xs[column + size]
        top, bottom = self.ys[row], self.ys[row + size]
        return Box.between(left, top, right, bottom)

    @property
    def stretches(self) -> tuple[range, range]:
        """The rows and the columns that are drawn."""
        closed = self.walls == 1
        return _longest_stretch(closed.sum(axis=1)), _longest_stretch(closed.sum(axis=0))

    @property
    def extent(self) -> tuple[int, int]:
        rows, columns = self.stretches
        return len(rows), len(columns)

    def best_window(self, size: int) -> tuple[int, int] | None:
        """The first row and column of the most fully drawn block of squares, if one fits."""
        if min(self.walls.shape) < size:
            return None
        sums = sliding_window_view(self.walls, (size, size)).sum(axis=(2, 3))
        return divmod(int(sums.argmax()), sums.shape[1])


def find_lattice(picture: Picture) -> Lattice | None:
    upright, level = (np.minimum(c, STRONG_EDGE) / np.float32(STRONG_EDGE) for c in picture.changes)
    level = level.T
    profiles = [_profile(upright), _profile(level)]
    spectra = [_spectrum(profile) for profile in profiles]

    def fitted(profiles: list[np.ndarray], spectra: list[np.ndarray], pitch: float) -> Lattice:
        xs, ys = (_lines(*pair, pitch) for pair in zip(profiles, spectra, strict=True))
        return Lattice(xs, ys, (_walled(upright, xs, ys) + _walled(level, ys, xs).T) / 2)

    pitches = _pitches(spectra, min(picture.width, picture.height) // 4)
    rough = [fitted(profiles, spectra, pitch) for pitch in pitches]
    best = max(rough, key=_solidity, default=None)
    if best is None or not all(best.extent):
        return None
    # The rest of the screen pulls the lines askew, so fit them again to the lattice alone.
    rows, columns = best.stretches
    across, down = _span(best.xs, columns), _span(best.ys, rows)
    profiles = [_only(across, _profile(upright[down])), _only(down, _profile(level[across]))]
    pitch = (best.xs[1] - best.xs[0] + best.ys[1] - best.ys[0]) / 2
    return fitted(profiles, [_spectrum(profile) for profile in profiles], pitch)


def _solidity(lattice: Lattice) -> float:
    """Letters' strokes make squares at half the pitch too, but only in strips."""
    closed = lattice.walls == 1
    inner = closed[1:-1, 1:-1] & closed[:-2, 1:-1] & closed[2:, 1:-1]
    return float((inner & closed[1:-1, :-2] & closed[1:-1, 2:]).sum() + 0.3 * closed.sum())


def _span(lines: np.ndarray, stretch: range) -> slice:
    margin = 0.2 * (lines[1] - lines[0])
    return slice(max(int(lines[stretch.start] - margin), 0), int(lines[stretch.stop] + margin))


def _only(span: slice, profile: np.ndarray) -> np.ndarray:
    kept = np.zeros_like(profile)
    kept[span] = profile[span]
    return kept


def _spectrum(profile: np.ndarray) -> np.ndarray:
    return np.abs(np.fft.rfft(profile, SPECTRUM)) ** 2


def _profile(edges: np.ndarray) -> np.ndarray:
    """The edges of each column, less those of the columns around it."""
    sums = edges.sum(axis=0)
    return sums - np.convolve(np.pad(sums, 12, mode="reflect"), np.ones(25) / 25, "valid")


def _pitches(spectra: list[np.ndarray], longest: int) -> list[int]:
    """The distances at which the edges best repeat, across and down at once."""
    across, down = (np.fft.irfft(spectrum)[: longest + 2].clip(0) for spectrum in spectra)
    repeats = np.sqrt(across * down) + 0.1 * (across + down)
    peaks = [
        lag
        for lag in range(MIN_PITCH, longest + 1)
        if repeats[lag - 1] < repeats[lag] >= repeats[lag + 1]
    ]
    return sorted(peaks, key=lambda lag: -repeats[lag])[:PITCHES_TRIED]


def _lines(profile: np.ndarray, spectrum: np.ndarray, rough_pitch: float) -> np.ndarray:
    pitches = rough_pitch * np.linspace(0.94, 1.06, 241)
    bins = np.rint(SPECTRUM * HARMONICS / pitches[:, None]).astype(int).clip(max=SPECTRUM // 2)
    pitch = pitches[spectrum[bins].sum(axis=1).argmax()]
    # A gap has an edge on each side. Blurred, the two make one peak in its middle.
    phases = ((np.arange(len(profile)) + 0.5) / pitch % 1 * PHASES).astype(int)
    folded = np.bincount(phases, profile, PHASES)
    away = ((np.arange(PHASES) - np.arange(PHASES)[:, None]) / PHASES + 0.5) % 1 - 0.5
    offset = ((np.exp(-0.5 * (away / LINE_WIDTH) ** 2) @ folded).argmax() + 0.5) / PHASES * pitch
    lines = np.arange(offset - pitch, len(profile) + pitch, pitch)
    slack = 0.2 * pitch  # a tight crop shaves the outer squares
    return lines[(lines > -slack) & (lines < len(profile) + slack)]


def _walled(edges: np.ndarray, xs: np.ndarray, ys: np.ndarray) -> np.ndarray:
    """For each square, 1 if an edge runs along both its left and its right side."""
    pitch, height = xs[1] - xs[0], ys[1] - ys[0]
    # The middle of each side, clear of rounded corners
    bands = [edges[round(y + 0.3 * height) : round(y + 0.7 * height)] for y in ys[:-1]]
    strength = np.stack([band.mean(axis=0) for band in bands])
    reach = round(1.5 * LINE_WIDTH * pitch)
    drawn = np.ones((len(bands), len(xs)), bool)  # the picture's own border counts as drawn
    for index, x in enumerate(xs.astype(int)):
        if reach < x < edges.shape[1] - reach - 1:
            drawn[:, index] = strength[:, x - reach : x + reach + 1].max(axis=1) > 0.5
    # In a photograph there are edges everywhere, but a square has calm paper somewhere.
    calm = np.minimum.reduceat(strength, xs[:-1].astype(int).clip(0) + 1, axis=1) < 0.4
    return (drawn[:, :-1] & drawn[:, 1:] & calm).astype(float)


def _longest_stretch(counts: np.ndarray) -> range:
    """The most lines in a row that each have a good share of the fullest line's squares."""
    drawn = np.pad(counts >= max(0.3 * counts.max(), 2), 1)
    ends = np.flatnonzero(np.diff(drawn)).tolist()
    return max(map(range, ends[::2], ends[1::2]), key=len, default=range(0))
