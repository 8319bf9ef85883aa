"""How long work says where it is, and how it is stopped."""

from collections.abc import Callable

Progress = Callable[[float, str], None]
"""Called often with the share done, 0 to 1, and a few words. It raises to stop the work."""


def unwatched(share: float, stage: str) -> None:
    """The `Progress` of work that nobody is watching."""
