from tests.scrabble.conftest import few_words  # noqa: F401
