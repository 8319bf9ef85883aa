"""Word-game tools. The names in `__all__` are the public API; all else is internal."""

from wordtools.errors import InputError
from wordtools.lexicon import Lexicon

__all__ = ["InputError", "Lexicon"]
