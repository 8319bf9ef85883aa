"""The pinned Debian packages of open fonts. The tests' fonts, Aileron and DejaVu, stay out."""

import subprocess
from pathlib import Path

FACES = {
    "fonts-b612=1.008-3": "B612-Bold",
    "fonts-cabin=1.5-3": "Cabin-Bold Cabin-Medium Cabin-SemiBold",
    "fonts-cantarell=0.303.1-1": "Cantarell-Bold Cantarell-ExtraBold",
    "fonts-comic-neue=2.51-4": "ComicNeue-Bold",
    "fonts-courier-prime=0+git20190115-3": "Courier?Prime Courier?Prime?Bold",
    "fonts-crosextra-caladea=20200211-1": "Caladea-Bold",
    "fonts-crosextra-carlito=20220224-1": "Carlito-Bold Carlito-Regular",
    "fonts-dosis=1.7-3": "Dosis-Bold Dosis-ExtraBold",
    "fonts-inter=4.0~beta7+ds-1": (
        "Inter-Black Inter-Bold Inter-Medium Inter-Regular Inter-SemiBold"
    ),
    "fonts-jetbrains-mono=2.242+ds-3": "JetBrainsMono-Bold JetBrainsMono-Medium",
    "fonts-karla=20201218-1": "Karla-Bold Karla-ExtraBold",
    "fonts-lato=2.0-2.1": "Lato-Black Lato-Bold Lato-Regular",
    "fonts-league-spartan=2.210-1": (
        "LeagueSpartan-Bold LeagueSpartan-Medium LeagueSpartan-SemiBold"
    ),
    "fonts-liberation2=2.1.5-1": (
        "LiberationMono-Bold LiberationSans-Bold LiberationSans-Regular LiberationSerif-Bold"
    ),
    "fonts-manrope=4.504+git20201211-2": "Manrope-Bold Manrope-ExtraBold",
    "fonts-noto-mono=20201225-1": "NotoMono-Regular NotoSansMono-Bold NotoSansMono-Regular",
    "fonts-open-sans=1.11-2": "OpenSans-Bold OpenSans-ExtraBold OpenSans-Regular OpenSans-Semibold",
    "fonts-quicksand=0.2016-2.1": "Quicksand-Bold Quicksand-Medium",
    "fonts-roboto-slab=1.100263+20170512-2": "RobotoSlab-Bold RobotoSlab-Regular",
    "fonts-roboto-unhinted=2:0~20170802-3": (
        "Roboto-Black Roboto-Bold Roboto-Medium Roboto-Regular RobotoCondensed-Bold"
    ),
    "fonts-sil-andika=6.101-2": "Andika-Bold",
    "fonts-sora=0+git20201221+ds-2": "Sora-Bold Sora-Regular",
    "fonts-vollkorn=4.105-2": "Vollkorn-Bold",
}


def fetch(scratch: Path) -> list[Path]:
    """Download and unpack the packages, and return the file of each face."""
    subprocess.run(["apt-get", "download", *FACES], cwd=scratch, check=True, capture_output=True)
    for package in scratch.glob("*.deb"):
        subprocess.run(["dpkg-deb", "--extract", package, scratch], check=True)
    return [min(scratch.rglob(f"{face}.[ot]tf")) for face in " ".join(FACES.values()).split()]
