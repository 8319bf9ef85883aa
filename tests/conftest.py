import gc

import pytest
from hypothesis import HealthCheck, settings

from tests.reference import reference
from wordtools import Lexicon
from wordtools.background import warming
from wordtools.startup import COMPILED

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    max_examples=60,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("seeded")


def pytest_sessionstart(session):
    """Compile the kernels before workers start, or each worker and each server would do it."""
    if session.config.getoption("numprocesses", None):
        compilers = [warming.compile_elsewhere(warm_up.__module__) for warm_up in COMPILED]
        for compiler in filter(None, compilers):
            compiler.wait()


def pytest_collection_modifyitems(items):
    """The slow browser files go first, so that quick ones are left to even out the workers."""
    items.sort(key=lambda item: item.path.parent.name != "browser")
    # A browser on a busy machine can lose a race. The summary names each test that needed this.
    for item in items:
        if item.path.parent.name == "browser":
            item.add_marker(pytest.mark.flaky(reruns=1))


def pytest_collection_finish():
    """Imported modules stay for good, so the garbage collector need not walk them again."""
    gc.freeze()


@pytest.fixture(scope="session")
def enable():
    return Lexicon.from_words(reference("lists/enable.txt").read_text().split())
