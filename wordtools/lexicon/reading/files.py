"""From paths and uploads to the text of each file, with folders, zips and gzips opened."""

import gzip
import io
import os
import re
import zipfile
import zlib
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from wordtools.decoding import decode
from wordtools.errors import InputError, Mistake
from wordtools.lexicon.reading.limits import MAX_ARCHIVE_DEPTH, Meter
from wordtools.lexicon.reading.listing import NotAList

GZIP = b"\x1f\x8b"
ZIP = (b"PK\x03\x04", b"PK\x05\x06")
WORKBOOK_PART = "xl/workbook.xml"
# Office files are zips too, but not of word lists.
DOCUMENT_PARTS = {"[Content_Types].xml", "META-INF/manifest.xml", "Index/Document.iwa"}
HIDDEN = re.compile(r"(^|/)(\.[^./]|__MACOSX|~\$|Thumbs\.db$|desktop\.ini$)")
DAMAGE = (zipfile.BadZipFile, zlib.error, OSError, EOFError, ValueError)
# How files begin that people mistake for word lists.
OTHER_FORMATS = {
    rb"%PDF-": "a PDF",
    rb"\xd0\xcf\x11\xe0": "an old or locked Excel or Word file",
    rb"PK\x03\x04": "an office document other than xlsx",
    rb"\{\\rtf": "a rich text document",
    rb"(?i)(\xef\xbb\xbf)?\s*<(!doctype html|html|\?xml)": "a web page or XML",
    rb"7z\xbc\xaf|Rar!\x1a|\xfd7zXZ|BZh\d1AY": "an archive other than zip",
    rb"(?s).{257}ustar(\x0000|  \x00)": "a tar archive",
}
# Byte-order marks of joined files, zero-width spaces, soft hyphens and DOS's end of file.
INVISIBLE = "\ufeff\u200b\u00ad\x1a"


class Source(NamedTuple):
    name: str
    data: bytes
    bundled: bool = False
    """Found in a folder or zip, where not everything need be a word list."""
    is_workbook: bool = False


def from_disk(path: Path, meter: Meter) -> Iterator[Source]:
    try:
        if not path.is_dir():
            meter.spend_files(str(path), 1)
            yield from unpack(Source(path.name, _read(path, meter)), meter)
            return
        if not (files := _files_in(path, meter)):
            raise InputError(f"{path}: the folder is empty.")
        for file in files:
            name = file.relative_to(path).as_posix()
            yield from unpack(Source(name, _read(file, meter), bundled=True), meter)
    except FileNotFoundError as error:
        raise InputError(f"{error.filename}: file not found.") from None
    except OSError as error:
        raise InputError(f"{error.filename or path}: cannot be read: {error.strerror}.") from None


def unpack(source: Source, meter: Meter, depth: int = 0) -> Iterator[Source]:
    meter.reach(0)
    if not source.data.startswith((GZIP, *ZIP)):
        meter.spend_bytes(source.name, len(source.data))
        yield source
    elif depth > MAX_ARCHIVE_DEPTH:
        raise InputError(f"{source.name}: archives are nested more than {MAX_ARCHIVE_DEPTH} deep.")
    elif source.data.startswith(GZIP):
        yield from unpack(_gunzipped(source, meter), meter, depth + 1)
    else:
        yield from _unzipped(source, meter, depth)


def refuse_other_formats(file: str, data: bytes, advice: str) -> None:
    for start, kind in OTHER_FORMATS.items():
        if re.match(start, data):
            raise NotAList(file, f"this is {kind}. {advice}")


def text_of(file: str, data: bytes, language: str) -> tuple[str, str]:
    """The text, with `\\n` for every line end, and the name of its encoding."""
    refuse_other_formats(file, data, "Save the words as text, CSV or xlsx")
    try:
        text, encoding = decode(data, language)
    except Mistake as mistake:
        cause = str(mistake).removesuffix(".")
        raise NotAList(file, cause[0].lower() + cause[1:]) from None
    for character in INVISIBLE:
        text = text.replace(character, "")
    if not text or text.isspace():
        raise NotAList(file, "the file is empty")
    return text.replace("\r\n", "\n").replace("\r", "\n"), encoding


def _files_in(folder: Path, meter: Meter) -> list[Path]:
    found: list[Path] = []
    for parent, folders, names in os.walk(folder):
        folders[:] = [name for name in folders if not HIDDEN.search(name)]
        files = [Path(parent, name) for name in names if not HIDDEN.search(name)]
        meter.spend_files(str(folder), len(files))
        found += filter(Path.is_file, files)
    return sorted(found)


def _read(path: Path, meter: Meter) -> bytes:
    meter.expect_bytes(str(path), path.stat().st_size)
    with path.open("rb") as file:
        # A pipe has no size to check beforehand.
        return file.read() if path.is_file() else file.read(meter.bytes_left + 1)


def _gunzipped(source: Source, meter: Meter) -> Source:
    try:
        data = gzip.GzipFile(fileobj=io.BytesIO(source.data)).read(meter.bytes_left + 1)
    except DAMAGE as error:
        raise InputError(f"{source.name}: the gzip file is damaged or cut short.") from error
    meter.expect_bytes(source.name, len(data))
    return source._replace(data=data)


def _unzipped(source: Source, meter: Meter, depth: int) -> Iterator[Source]:
    try:
        archive = zipfile.ZipFile(io.BytesIO(source.data))
    except (*DAMAGE, NotImplementedError) as error:
        raise InputError(f"{source.name}: the zip or xlsx file is damaged or cut short.") from error
    # zipfile never unpacks more than a member's stated size.
    size = sum(member.file_size for member in archive.infolist())
    meter.expect_bytes(source.name, size)
    names = set(archive.namelist())
    if names & {WORKBOOK_PART, *DOCUMENT_PARTS}:
        meter.spend_bytes(source.name, size)
        yield source._replace(is_workbook=WORKBOOK_PART in names)
        return
    members = [name for name in sorted(names) if not (name.endswith("/") or HIDDEN.search(name))]
    if not (members or source.bundled):
        raise InputError(f"{source.name}: the zip file is empty.")
    meter.spend_files(source.name, len(members))
    for member in members:
        name = f"{source.name}/{member}"
        yield from unpack(Source(name, _member(archive, member, name), True), meter, depth + 1)


def _member(archive: zipfile.ZipFile, member: str, name: str) -> bytes:
    info = archive.getinfo(member)
    # The other methods unpack a whole block at once, whatever size the member states.
    if info.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise InputError(f"{name}: packed by an unusual method. Unzip it first.")
    try:
        with archive.open(info) as file:
            return file.read(info.file_size + 1)
    except RuntimeError as error:
        raise InputError(f"{name}: locked with a password. Unzip it first.") from error
    except DAMAGE as error:
        raise InputError(f"{name}: damaged or cut short in its zip file.") from error
