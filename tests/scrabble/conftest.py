import pytest

from wordtools import Lexicon
from wordtools.scrabble.coach import judgement


@pytest.fixture(scope="session")
def few_words():
    words = "at as ta cat cats scat act acts hat hats that tat retains retain stain sat ha ah aha"
    return Lexicon.from_words(words.split())


@pytest.fixture(autouse=True)
def quick_judge(monkeypatch):
    """The coach looks ahead for a tenth of its usual time."""
    for phase, seconds in judgement.SECONDS.items():
        monkeypatch.setitem(judgement.SECONDS, phase, seconds / 10)
    for phase, draws in judgement.DRAWS.items():
        monkeypatch.setitem(judgement.DRAWS, phase, draws // 3)
