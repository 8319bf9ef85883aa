import pytest

from wordtools import Lexicon


@pytest.fixture(scope="session")
def few_words():
    words = "at as ta cat cats scat act acts hat hats that tat retains retain stain sat ha ah aha"
    return Lexicon.from_words(words.split())
