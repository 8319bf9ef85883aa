"""Encodings, containers, broken files and limits."""

import gzip
import pickle
import re
import zipfile

import pytest

from tests.lexicon.packing import workbook, zipped
from wordtools import InputError, Lexicon
from wordtools.lexicon.reading import load
from wordtools.lexicon.reading.limits import DISK_LIMITS, MAX_FILES, MB, PAGE_LIMITS, Limits

ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]


@pytest.mark.parametrize("encoding", [*ENCODINGS, "cp1252", "latin-1"])
@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
def test_encodings_and_line_ends_give_the_same_words(read, encoding, end):
    data = end.join(["Niño", "café", "créée", "pingüino"]).encode(encoding)
    assert list(read(data, language="es")) == ["cafe", "creee", "niño", "pinguino"]


@pytest.mark.parametrize("encoding", [*ENCODINGS, "cp1251", "koi8-r"])
@pytest.mark.parametrize("language", ["en", "ru", "auto"])
@pytest.mark.parametrize("case", [str.title, str.upper])
def test_cyrillic_stays_as_written(read, encoding, language, case):
    data = case("кот\nёлка\nчай\nокно\n").encode(encoding)
    assert set(read(data, language=language)) == {"кот", "ёлка", "чай", "окно"}


@pytest.mark.parametrize("encoding", ["cp1250", "iso-8859-2"])
def test_the_language_picks_an_older_encoding(read, encoding):
    words = ["gęś", "książka", "mąka", "śnieg", "źródło"]
    assert list(read("\n".join(words).encode(encoding), language="pl")) == words


def test_joined_files_keep_no_byte_order_mark(read):
    assert list(read("\ufeffaño\n\ufeffsueño\n", language="es")) == ["año", "sueño"]


@pytest.mark.parametrize("start", ["año\nsueño\n", "кот\nокно\n", "\ufeffcat\nhat\n"])
def test_a_line_in_another_encoding_is_reported_and_garbles_nothing(read, start):
    with pytest.raises(InputError, match=r"list\.txt: line 3 is damaged UTF-8"):
        read(start.encode() + "niño\nstar\n".encode("cp1252"))


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
@pytest.mark.parametrize("start", ["BMX\n", "OTTO\n", "cat\n" * 60_000], ids=len)
def test_a_lone_accent_is_read_after_any_start(read, start, encoding):
    assert set(read(f"{start}café\n".encode(encoding))) == {start.split()[0].lower(), "cafe"}


def test_files_folders_and_archives_add_up(tmp_path):
    (folder := tmp_path / "lists" / "deep").mkdir(parents=True)
    (folder / "a.txt.gz").write_bytes(gzip.compress(b"cat\n"))
    (folder / "b.zip").write_bytes(zipped({"x/b.json": '["hat"]', "c": workbook(s=[["qi"]])}))
    (single := tmp_path / "star.csv").write_text("word,meaning\nstar,a sun\n")
    paths = [tmp_path / "lists", str(single)]
    assert list(Lexicon.load(*paths)) == list(Lexicon.load(paths)) == ["cat", "hat", "qi", "star"]
    assert Lexicon.load(paths).name == "lists and star.csv"


def test_a_bundle_s_other_files_are_reported_not_read(read):
    members = {
        "en.dic": "1\ncat/S\n",
        "en.aff": "SET UTF-8\nSFX S Y 1\nSFX S 0 s .\n",
        "fr.aff": "SET UTF-8\nTRY abc\n",
        "README.txt": "Enjoy\n",
        "logo.png": b"\x89PNG\0\0\0",
        "empty.txt": "",
        "__MACOSX/._en.dic": b"\0\5",
    }
    lexicon = read(zipped(members), "en.zip")
    assert list(lexicon) == ["cat", "cats"]
    assert set(lexicon.skipped.query("line == 0").file) == {
        f"en.zip/{name}" for name in ["fr.aff", "README.txt", "logo.png", "empty.txt"]
    }


def test_a_dropped_folder_is_a_bundle():
    lexicon = Lexicon.from_uploads(
        [("week/a.txt", b"cat\n"), ("week/logo.png", b"\x89PNG\0\0\0")], "en"
    )
    assert (lexicon.name, lexicon.skipped.file.tolist()) == ("week", ["week/logo.png"])


def locked(archive):
    flags = archive.index(b"PK\x01\x02") + 8
    return archive[:flags] + b"\x01" + archive[flags + 1 :]


def nested(data, depth):
    return nested(gzip.compress(data), depth - 1) if depth else data


BROKEN = {
    "the file is empty": b" \r\n",
    "only comments": b"# nothing yet\n",
    "the list is empty": b"[]",
    "binary file": bytes(range(256)) * 4,
    "a PDF": b"%PDF-1.7\nstream\n",
    "a web page": b"<!DOCTYPE html>\n<p>\ncat\n</p>",
    "an old or locked Excel": b"\xd0\xcf\x11\xe0\xa1\xb1",
    "office document": zipped({"[Content_Types].xml": "", "word/document.xml": "cat"}),
    "line 3: broken JSON. Expecting ',' delimiter at column 2": b'[\n "cat"\n "hat"\n]',
    "line 1: broken JSON. Unterminated string": b'{"cat": "a pe',
    "line 2: broken JSON": b'// exported\n{"cat": "a pet", "hat"}',
    "more than 20 levels": b"[" * 21 + b'"cat"' + b"]" * 21,
    "nested more than 20": b"[" * 200_000,
    "damaged UTF-16": "cat\nhat".encode("utf-16")[:-1],
    "gzip file is damaged": gzip.compress(b"cat\n" * 100)[:-9],
    "zip or xlsx file is damaged": zipped({"a.txt": "cat"})[:-9],
    "xlsx file is damaged": zipped({"xl/workbook.xml": "<"}),
    "zip file is empty": zipped({}),
    "no word list found": zipped({"logo.png": b"\0\0\0\1"}),
    "password": locked(zipped({"a.txt": "cat"})),
    "unusual method": zipped({"a.txt": "cat"}, zipfile.ZIP_BZIP2),
    "a.json, line 1: broken JSON": zipped({"a.json": '["cat', "b.txt": "hat"}),
    "archives are nested": nested(b"cat", 5),
}


@pytest.mark.parametrize("cause", BROKEN)
def test_a_bad_file_is_named_with_the_cause(tmp_path, cause):
    (good := tmp_path / "good.txt").write_text("cat\n")
    (bad := tmp_path / "mine.dat").write_bytes(BROKEN[cause])
    with pytest.raises(InputError, match=rf"^mine\.dat.*{re.escape(cause)}") as caught:
        Lexicon.load(bad) if cause == "no word list found" else Lexicon.load(good, bad)
    assert str(pickle.loads(pickle.dumps(caught.value))) == str(caught.value)


def test_missing_files_and_empty_folders(tmp_path):
    with pytest.raises(InputError, match=r"gone\.txt: file not found"):
        Lexicon.load(tmp_path / "gone.txt")
    with pytest.raises(InputError, match="the folder is empty"):
        Lexicon.load(tmp_path)
    with pytest.raises(InputError, match="No file"):
        Lexicon.load([])


def test_the_limits_are_above_what_people_bring():
    debian_polish = Limits(unpacked_bytes=61 * MB, entries=4_400_000)
    for limits in DISK_LIMITS, PAGE_LIMITS:
        assert limits.unpacked_bytes > debian_polish.unpacked_bytes
        assert limits.entries > debian_polish.entries


def test_a_huge_file_is_refused_by_its_size(tmp_path):
    with (path := tmp_path / "huge.txt").open("wb") as file:
        file.truncate(DISK_LIMITS.unpacked_bytes + 1)
    with pytest.raises(InputError, match=r"huge\.txt: too large. The limit is 250 MB"):
        Lexicon.load(path)


HALF = b"a" * 600_000
TOO_MUCH = {
    "gzip": (gzip.compress(HALF * 2), "too large"),
    "zip": (zipped({"a": HALF, "b": HALF}), "too large"),
    "gzips in a zip": (zipped({"a": gzip.compress(HALF), "b": gzip.compress(HALF)}), "too large"),
    "xlsx": (zipped({"xl/workbook.xml": HALF * 2}), "too large"),
    "lines": (b"cat\n" * 1_001, "too many lines"),
    "lines in all": (zipped({"a": "cat\n" * 600, "b": "hat\n" * 600}), "too many lines"),
    "one line": (b"cat " * 1_002, "too many lines"),
    "JSON": (b"[" + b"[]," * 2_002 + b"[]]", "too many lines"),
    "rows": (workbook(one=[["cat"]] * 1_001), "too many lines"),
    "files": (zipped(dict.fromkeys(map(str, range(MAX_FILES + 1)), "")), "too many files"),
}


@pytest.mark.parametrize("kind", TOO_MUCH)
def test_too_much_is_refused(read, monkeypatch, kind):
    monkeypatch.setattr(load, "PAGE_LIMITS", Limits(unpacked_bytes=MB, entries=1_000))
    data, cause = TOO_MUCH[kind]
    with pytest.raises(InputError, match=rf"^big.*{cause}.*The limit is"):
        read(data, "big")


def test_progress_rises_and_can_stop_the_load():
    files = [("a.csv", b"cat,a pet\n" * 12_000), ("b.xlsx", workbook(one=[["hat"]]))]
    shares = []
    Lexicon.from_uploads(files, "en", None, lambda share, stage: shares.append(share))
    assert shares == sorted(shares)
    assert shares[0] == 0 and len(set(shares)) > 5 and 0.7 < shares[-1] <= 1

    def stop(share, stage):
        if share > 0:
            raise TimeoutError

    with pytest.raises(TimeoutError):
        Lexicon.from_uploads(files, "en", None, stop)


@pytest.mark.parametrize(
    "around",
    ["// exported\n{}", "# mine\r\n\r\n{}\r\n# end", "/* two\nlines */ {}", "```json\n{}\n```"],
)
def test_json_is_read_between_comments(tmp_path, around):
    (path := tmp_path / "pets.txt").write_text(around.format('{"cat": "A small pet.", "hat": ""}'))
    assert sorted(Lexicon.load(path)) == ["cat", "hat"]
