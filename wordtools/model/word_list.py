"""A parameter that takes a word list in any form that a person has to hand."""

from os import PathLike
from typing import Any

import param

from wordtools.lexicon import Lexicon


def as_lexicon(words: Any) -> Any:
    """A path is loaded, and a collection is taken as the words. Anything else stays as it is."""
    if isinstance(words, str | PathLike):
        return Lexicon.load(words)
    if hasattr(words, "__iter__") and not isinstance(words, Lexicon | bytes):
        return Lexicon.from_words(words)
    return words


class WordList(param.ClassSelector):
    """It always holds a `Lexicon` or None, and can be set to a path or to a list of words too."""

    def __init__(self, **params: Any) -> None:
        super().__init__(class_=Lexicon, instantiate=False, **params)

    def __set__(self, model: Any, value: Any) -> None:
        super().__set__(model, as_lexicon(value))
