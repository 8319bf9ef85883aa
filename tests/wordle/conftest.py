import pytest

from tests.reference import reference
from wordtools import Lexicon


@pytest.fixture(scope="session")
def lists():
    """The game's lists of 2022, as the arguments of a `WordleAssistant`."""
    return {
        "lexicon": Lexicon.load(reference("wordle/guesses-12972.txt")),
        "answers": Lexicon.load(reference("wordle/answers-2315.txt")),
    }
