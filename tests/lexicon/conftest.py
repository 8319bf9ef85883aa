import pytest

from wordtools import Lexicon


@pytest.fixture(scope="session")
def read():
    """Loads one file's text or bytes, without the disk."""

    def read(content, name="list.txt", language="en", column=None):
        data = content.encode() if isinstance(content, str) else content
        return Lexicon.from_uploads([(name, data)], language, column)

    return read
