"""What a server does before its first visitor, so that nobody waits for it."""

from wordtools.lexicon import Lexicon
from wordtools.lexicon.subwords import SubwordIndex


def prepare(lexicon: Lexicon) -> None:
    lexicon.index(SubwordIndex)
    lexicon.define(lexicon.words[0])
