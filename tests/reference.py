"""Other people's data, kept beside the checkout and never in it."""

import os
from pathlib import Path

import pytest

REFERENCE = Path(__file__).parents[2] / "shared" / "reference"


def reference(name):
    """The path of a reference file. Skips the test where the folder is absent."""
    if not REFERENCE.is_dir():
        unavailable("the reference data is not at ../shared/reference")
    return REFERENCE / name


def unavailable(reason):
    """Skip a test that this machine cannot run; CI must run them all."""
    if os.environ.get("CI"):
        pytest.fail(reason)
    pytest.skip(reason)
