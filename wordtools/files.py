"""Where the files that ship with the code are."""

from pathlib import Path

PACKAGE = Path(__file__).parent
# A wheel holds them inside the package; a checkout keeps them beside it.
ROOT = PACKAGE if (PACKAGE / "data").is_dir() else PACKAGE.parent
DATA = ROOT / "data"
ASSETS = ROOT / "assets"
