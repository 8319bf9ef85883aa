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
warming.ready(scoring.warm_up).result()
compiler = warming.compile_elsewhere("wordtools.scoring")
print(scoring.score(10), bool(compiler), bool(scoring.score.stats.cache_hits))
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


def score_compiler_and_cache_hit(toy, cache):
    env = {**os.environ, "PYTHONPATH": str(toy.parent), "NUMBA_CACHE_DIR": str(cache)}
    command = [sys.executable, "-BP", "-c", PROGRAM]
    return subprocess.check_output(command, env=env, text=True).split()


def test_the_cache_is_used_until_a_distant_constant_changes(toy, tmp_path):
    assert score_compiler_and_cache_hit(toy, tmp_path / "cache") == ["11", "True", "True"]
    assert score_compiler_and_cache_hit(toy, tmp_path / "cache") == ["11", "False", "True"]
    (toy / "limits.py").write_text("BONUS = 50")
    assert score_compiler_and_cache_hit(toy, tmp_path / "cache") == ["60", "True", "True"]


def test_kernels_compile_in_memory_where_nothing_can_be_written(toy):
    under_a_file = toy / "limits.py" / "cache"  # which holds for root too
    assert score_compiler_and_cache_hit(toy, under_a_file) == ["11", "False", "False"]
