"""Spaces, commas, dashes and slashes, which people type between letters, words and numbers."""

import re

from wordtools.errors import Mistake
from wordtools.messages import shortened

DASHES = "-\N{HYPHEN}\N{EN DASH}\N{EM DASH}"
BREAKS = r"\s,;/\\|"
SEPARATORS = re.compile(f"[{DASHES}{BREAKS}]+")


def pieces(typed: str) -> list[str]:
    """`["bod", "git"]` for `bod-git`, `bod, git` or `bod/git`."""
    return [piece for piece in SEPARATORS.split(typed) if piece]


def run_together(typed: str) -> str:
    """`EACL` for `E, A, C, L`."""
    return SEPARATORS.sub("", typed)


def tiles_joined(typed: str) -> str:
    """`pers/latg` for `p,e,r,s/l,a,t,g`: if one mark parts single tiles, any other parts rows."""
    tiles, marks = (parts := re.split(f"([{BREAKS}]+)", typed.strip()))[::2], parts[1::2]
    kinds = [mark.strip(" ") or mark for mark in marks]
    if len(set(kinds)) < 2 or any(len(tile) > 1 and tile.lower() != "qu" for tile in tiles):
        return typed
    return "".join(
        a + "/" * (b != kinds[0]) for a, b in zip(tiles, [*kinds, kinds[0]], strict=True)
    )


def read_lengths(typed: str) -> list[int]:
    """Word lengths as puzzles print them: `5, 3, 7`, `(5,3,7)` or `5-3 7`. Raises `Mistake`."""
    numbers = pieces(re.sub(r"[.()]", " ", typed))
    if wrong := [text for text in numbers if not (text.isdecimal() and len(text) <= 2)]:
        raise Mistake(f"“{shortened(wrong[0], 20)}” is not a length. Type numbers, as in 5, 3, 7.")
    return list(map(int, numbers))
