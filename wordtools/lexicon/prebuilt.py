"""Keeps the embedded lists and their indexes on disk, ready to use.

Building one takes a second. Reading it back takes milliseconds, and its arrays are mapped from the
file, so the server and its workers share them.
"""

import hashlib
import mmap
import os
import pickle
import sys
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeVar

import numpy as np

from wordtools.files import CACHE, DATA, PACKAGE

Value = TypeVar("Value")

FOLDER = CACHE / "lists"
ALIGNMENT = 64


def prebuilt(name: str, build: Callable[[], Value], *folders: Path) -> Value:
    """`build()`, which may depend on the data files, and the code in lexicon/ and the `folders`."""
    code = (file for folder in (Path(__file__).parent, *folders) for file in folder.glob("*.py"))
    files = [*code, *DATA.glob("*.gz"), Path(__file__).parent / "reading" / "report.py"]
    # Whole seconds, which is all that an image's layers keep.
    states = sorted((str(file), (now := file.stat()).st_size, int(now.st_mtime)) for file in files)
    stamp = hashlib.sha256(repr([sys.version, np.__version__, states]).encode()).digest()
    install = hashlib.sha256(bytes(PACKAGE)).hexdigest()[:12]
    path = FOLDER / f"{name}-{install}"
    with suppress(OSError, ValueError, EOFError, pickle.UnpicklingError):
        return _read(path, stamp)
    value = build()
    with suppress(OSError):  # a read-only home only makes each start slower
        _write(path, stamp, value)
    return value


def _read(path: Path, stamp: bytes) -> Any:
    with path.open("rb") as file:
        if file.read(len(stamp)) != stamp:
            raise ValueError("It is out of date.")
        body, sizes = pickle.load(file)
        # Kernels are compiled for arrays that can be written to. Nothing does write to them.
        mapped, end = memoryview(mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_COPY)), file.tell()
    arrays = [mapped[(start := _aligned(end)) : (end := start + size)] for size in sizes]
    if end != len(mapped):
        raise ValueError("It is cut short.")
    return pickle.loads(body, buffers=arrays)


def _write(path: Path, stamp: bytes, value: object) -> None:
    arrays: list[pickle.PickleBuffer] = []
    body = pickle.dumps(value, protocol=5, buffer_callback=arrays.append)
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_suffix(f".{os.getpid()}")
    try:
        with draft.open("wb") as file:
            file.write(stamp)
            pickle.dump((body, [array.raw().nbytes for array in arrays]), file)
            for array in arrays:
                file.write(bytes(_aligned(file.tell()) - file.tell()))
                file.write(array.raw())
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def _aligned(place: int) -> int:
    return -(-place // ALIGNMENT) * ALIGNMENT
