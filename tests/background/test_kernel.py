"""The kernel cache, on a copy of the package's background code and a toy tool."""

import os
import shutil
import subprocess
import sys

import pytest

from wordtools.files import PACKAGE

TOY = {
    "__init__": "",
    "limits": "BONUS = 1",
    "rules": "from wordtools.limits import BONUS",
    "scoring": "from wordtools.background.kernel import kernel\n"
    "from wordtools.rules import BONUS\n"
    "@kernel\ndef score(points): return points + BONUS\n"
    "def warm_up(): score(1)",
}
PROGRAM = """
from wordtools import scoring
from wordtools.background import warming
compiles = warming.share_compiled(scoring.warm_up) is not None
warming.ready(scoring.warm_up).result()
compiled = compiles and warming.share_compiled(scoring.warm_up) is None
print(scoring.score(10), compiled, bool(scoring.score.stats.cache_hits))
"""


@pytest.fixture
def toy(tmp_path):
    package = tmp_path / "wordtools"
    shutil.copytree(PACKAGE / "background", package / "background")
    for name in "errors", "files", "progress", "settings":
        shutil.copy(PACKAGE / f"{name}.py", package)
    for name, text in TOY.items():
        (package / f"{name}.py").write_text(text)
    return package


def printed(toy, cache, program=PROGRAM):
    env = {**os.environ, "PYTHONPATH": str(toy.parent), "NUMBA_CACHE_DIR": str(cache)}
    command = [sys.executable, "-BP", "-c", program]
    return subprocess.check_output(command, env=env, text=True, timeout=120).split()


def test_the_cache_is_used_until_a_distant_constant_changes(toy, tmp_path):
    assert printed(toy, tmp_path / "cache") == ["11", "True", "True"]
    assert printed(toy, tmp_path / "cache") == ["11", "False", "True"]
    (toy / "limits.py").write_text("BONUS = 50")
    assert printed(toy, tmp_path / "cache") == ["60", "True", "True"]


def test_kernels_compile_in_memory_where_nothing_can_be_written(toy):
    under_a_file = toy / "limits.py" / "cache"  # which holds for root too
    assert printed(toy, under_a_file) == ["11", "False", "False"]


ASKING = """
import threading
from wordtools import scoring, slow
from wordtools.background import warming
threading.Thread(target=warming.compile_in_turn, args=[[slow.warm_up]], daemon=True).start()
slow.wait_for("started")
warming.ready(scoring.warm_up).result()
slow.wait_for("started again")
print(scoring.score(10))
"""
SLOW = """
import pathlib, time
HERE = pathlib.Path(__file__).parent
def warm_up():
    (HERE / ("started again" if (HERE / "started").exists() else "started")).touch()
    time.sleep(300)
def wait_for(name):
    while not (HERE / name).exists():
        time.sleep(0.02)
"""


def test_compiling_ahead_gives_way_to_what_is_asked_for_and_then_goes_on(toy, tmp_path):
    (toy / "slow.py").write_text(SLOW)
    assert printed(toy, tmp_path / "cache", ASKING) == ["11"]
