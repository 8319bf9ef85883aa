import pytest
from hypothesis import HealthCheck, settings

from tests.reference import reference
from wordtools import Lexicon

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    max_examples=60,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def enable():
    return Lexicon.from_words(reference("lists/enable.txt").read_text().split())
