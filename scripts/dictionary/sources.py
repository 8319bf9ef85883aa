"""The pinned packages that the dictionary is built from."""

import hashlib
import re
import subprocess
import tarfile
import zipfile
from collections import defaultdict
from pathlib import Path
from typing import NamedTuple

from wordtools.lexicon.spelling import fold

WORDFREQ = "3.1.1"
"""The installed version. It helps to decide which words are kept, and which are forms."""


class Source(NamedTuple):
    fetch: str
    sha256: str
    licence: str
    about: bytes = b""
    """How our paragraph starts, in a notice that covers many other works."""


SOURCES = {
    "scowl": Source(
        "apt-get download scowl=2020.12.07-2",
        "de692546df9b169f2cbdf4d8d88111a374733a9c382b820a6f943914ca705718",
        "usr/share/doc/scowl/copyright",
    ),
    "wordnet": Source(
        "apt-get download wordnet-base=1:3.0-37",
        "61060d960f9ada8fa120872312eccd3ecebfbab8c4579e4f5a74e1cf67620752",
        "usr/share/doc/wordnet-base/copyright",
    ),
    "word-list": Source(
        "npm pack word-list@4.1.0",
        "c0cd6e2a112392204960e9998d79347a8ae1571dab5e3fdbfa685ef5977faedb",
        "package/license",
    ),
    "kjxqz": Source(
        "pip download --no-deps --only-binary :all: kjxqz==1.2.0",
        "b7107abb0a689bd28c8a86817b7fe04b9972572896b2a33077ca33539e267f30",
        "kjxqz-1.2.0.dist-info/licenses/LICENSE",
    ),
    "cuss": Source(
        "npm pack cuss@2.2.0",
        "66b19c6086d3fb3eac3769daf97dd695290ecc24b0fddbc30688418c629b776f",
        "package/license",
    ),
    "naughty-words": Source(
        "npm pack naughty-words@1.2.0",
        "c34b05e10a97ec7b9e0c3dd91d09888187c0f08d0812eaea79679795585b217e",
        "package/LICENSE",
    ),
    "hunspell-fr": Source(
        "apt-get download hunspell-fr-classical=1:7.0-1",
        "4dda94962c68d6a9276949b314f56a17f739da395f8f7978a49d1886d613526c",
        "usr/share/doc/hunspell-fr-classical/copyright",
    ),
    "hunspell-es": Source(
        "apt-get download hunspell-es=1:7.5.0-1",
        "f6de258db3830b26a9afe4ebd269fdabc8bd5adf71fc7465152c6a51c33626b9",
        "usr/share/doc/hunspell-es/copyright",
        about=b"Files: dictionaries/es/",
    ),
    "wdutch": Source(
        "apt-get download wdutch=1:2.20.19-2",
        "79dc0dbbd9b3e029ba84423a804c635aca87105521962f9b4c3023399c94dc35",
        "usr/share/doc/wdutch/copyright",
    ),
}


def unpack(name: str, scratch: Path) -> Path:
    """Download a source, check it against its digest, and return the folder of its files."""
    source, folder = SOURCES[name], scratch / name
    folder.mkdir()
    subprocess.run(source.fetch.split(), cwd=folder, check=True, capture_output=True)
    (archive,) = folder.iterdir()
    if hashlib.sha256(archive.read_bytes()).hexdigest() != source.sha256:
        raise SystemExit(f"{archive.name} is not the pinned file: its SHA-256 differs.")
    if archive.suffix == ".deb":
        subprocess.run(["dpkg-deb", "--extract", archive, folder], check=True)
    elif archive.suffix == ".whl":
        with zipfile.ZipFile(archive) as wheel:
            wheel.extractall(folder)
    else:
        with tarfile.open(archive) as tar:
            tar.extractall(folder, filter="data")
    return folder


def notice(name: str, folder: Path) -> bytes:
    source = SOURCES[name]
    text = (folder / source.licence).read_bytes()
    return text if not source.about else re.findall(rb"(?s)%b.*?\n\n" % source.about, text)[0]


def own_sections(language: str) -> defaultdict[str, set[str]]:
    """Our own labels for a language: the folded words under each `[heading]` of its file."""
    text = (Path(__file__).with_name("labels") / f"{language}.txt").read_text()
    sections = re.findall(r"\[(\w+)\]([^[]*)", fold(re.sub("#.*", "", text), language))
    return defaultdict(set, {heading: set(words.split()) for heading, words in sections})
