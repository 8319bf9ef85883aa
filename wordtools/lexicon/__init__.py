"""Word lists: reading, membership, commonness and meanings."""

from wordtools.lexicon.lexicon import Lexicon

__all__ = ["Lexicon"]
