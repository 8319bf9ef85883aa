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


def read_lengths(typed: str) -> list[int]:
    """Word lengths as puzzles print them: `5, 3, 7`, `(5,3,7)` or `5-3 7`. Raises `Mistake`."""
    numbers = pieces(re.sub(r"[.()]", " ", typed))
    if wrong := [text for text in numbers if not (text.isdecimal() and len(text) <= 2)]:
        raise Mistake(f"“{shortened(wrong[0], 20)}” is not a length. Type numbers, as in 5, 3, 7.")
    return list(map(int, numbers))
