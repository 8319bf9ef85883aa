"""Connected components of a mask, found from its runs.

SciPy and OpenCV have this too, but either adds over 100 MB to an install for the one function.
"""

import numpy as np


def blobs(mask: np.ndarray) -> np.ndarray:
    """A row for each 8-connected blob: left, top, right, bottom (both exclusive) and area."""
    stride = mask.shape[1] + 2
    flat = np.pad(mask, ((0, 0), (1, 1))).ravel()
    starts, ends = np.flatnonzero(flat[1:] != flat[:-1]).reshape(-1, 2).T
    if not len(starts):
        return np.empty((0, 5), int)
    # Run i touches the runs first[i] to last[i] - 1, which lie on the next row.
    first = np.searchsorted(ends, starts + stride)
    last = np.searchsorted(starts, ends + stride, side="right")
    counts = last - first
    upper = np.repeat(np.arange(len(starts)), counts)
    lower = np.arange(len(upper)) + np.repeat(last - counts.cumsum(), counts)
    roots = _roots(len(starts), upper, lower)

    order = np.argsort(roots, kind="stable")
    groups = np.flatnonzero(np.diff(roots[order], prepend=-1))
    rows, lefts = np.divmod(starts[order], stride)
    lengths = (ends - starts)[order]
    return np.column_stack(
        [
            np.minimum.reduceat(lefts, groups),
            rows[groups],
            np.maximum.reduceat(lefts + lengths, groups),
            np.maximum.reduceat(rows, groups) + 1,
            np.add.reduceat(lengths, groups),
        ]
    )


def _roots(count: int, one: np.ndarray, other: np.ndarray) -> np.ndarray:
    """Union-find on all edges at once: for each node, the lowest node that it is joined to."""
    roots = np.arange(count)
    while len(one):
        np.minimum.at(roots, np.maximum(one, other), np.minimum(one, other))
        while ((higher := roots[roots]) != roots).any():
            roots = higher
        apart = roots[one] != roots[other]
        one, other = roots[one][apart], roots[other][apart]
    return roots
