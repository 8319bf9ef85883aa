"""Where the files that ship with the code are, and those that are built from them."""

import os
from pathlib import Path

from platformdirs import user_cache_path

PACKAGE = Path(__file__).parent
# A wheel holds them inside the package; a checkout keeps them beside it.
ROOT = PACKAGE if (PACKAGE / "data").is_dir() else PACKAGE.parent
DATA = ROOT / "data"
ASSETS = ROOT / "assets"
CACHE = Path(os.environ.get("NUMBA_CACHE_DIR") or user_cache_path("wordtools"))
