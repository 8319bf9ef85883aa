"""Any list in any shape reads back the same, and any bytes give a lexicon or an `InputError`."""

import contextlib
import csv
import gzip
import io
import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.lexicon.packing import workbook, zipped
from wordtools import InputError

words = st.text("abcdefghijklmnopqrstuvwxyzéñü", min_size=1, max_size=9) | st.sampled_from(
    ["null", "nan", "true", "the", "count", "meaning", "data", "sep", "inf"]
)
# Whatever it holds, a definition reads as one: it starts with an article.
meanings = st.lists(
    st.sampled_from(["pet", "of", "cap,", "sun;", '"odd"', "5", "x-ray", "it's", "[n -S]", "see:"]),
    min_size=2,
    max_size=6,
).map(lambda parts: " ".join(["a", *parts]))
lists = st.dictionaries(words, meanings, min_size=2, max_size=12)


def table(separator, *above, quoting=csv.QUOTE_MINIMAL):
    def write(entries):
        text = io.StringIO()
        writer = csv.writer(text, delimiter=separator, lineterminator="\n", quoting=quoting)
        writer.writerows([*above, *entries.items(), ["", ""]])
        return text.getvalue()

    return write


def lines(form, title=""):
    return lambda entries: (
        title
        + "".join(
            form.format(word=word, WORD=word.upper(), meaning=meaning, count=7 * place + 10) + "\n"
            for place, (word, meaning) in enumerate(entries.items())
        )
    )


BARE = {
    "plain": lines("{word}"),
    "capitals under a title": lines("{WORD}", "Club words, 2nd edition.\n\n"),
    "one line": " ".join,
    "one line of commas": ", ".join,
    "scores": lines("{WORD};{count}"),
    "counts": lines("{word}\t{count}"),
    "counts first": lines("{count} {word}"),
    "hunspell": lines("{word}/SM", "12\n"),
    "array": lambda entries: json.dumps(list(entries)),
}
DEFINED = {
    "definitions": lines("{WORD} {meaning}"),
    "definitions in lower case": lines("{word} {meaning}"),
    "definitions after a tab": lines("{WORD}\t{meaning}", "Club words.\n\n"),
    "definitions after a colon": lines("{word}: {meaning}"),
    "csv": table(","),
    "csv in quotes": table(",", ["word", "definition"], quoting=csv.QUOTE_ALL),
    "csv with a title": table(";", ["Week 3", ""], [], ["Word", "Meaning"], ["", ""]),
    "tsv": table("\t", ["Word", "Meaning"]),
    "bars": table("|"),
    "object": lambda entries: json.dumps(entries, indent=1, ensure_ascii=False),
    "array of objects": lambda entries: json.dumps([{w: m} for w, m in entries.items()]),
    "records": lambda entries: json.dumps([{"word": w, "clue": m} for w, m in entries.items()]),
}
SHAPES = BARE | DEFINED
encodings = st.sampled_from(["utf-8", "utf-8-sig", "utf-16", "cp1252", "latin-1"])
line_ends = st.sampled_from(["\n", "\r\n", "\r"])
packings = st.sampled_from([bytes, gzip.compress, lambda data: zipped({"folder/list": data})])


def assert_same(lexicon, entries, defined):
    folded = {}
    for word, meaning in entries.items():
        folded.setdefault(word.translate(str.maketrans("éñü", "enu")), meaning)
    assert list(lexicon) == sorted(folded)
    if defined:
        assert {word: lexicon.define(word) for word in lexicon} == folded


@pytest.mark.parametrize("shape", SHAPES)
@settings(max_examples=25)
@given(entries=lists, encoding=encodings, end=line_ends, pack=packings)
def test_any_list_in_any_shape_reads_back(read, shape, entries, encoding, end, pack):
    data = SHAPES[shape](entries).replace("\n", end).encode(encoding)
    assert_same(read(pack(data)), entries, shape in DEFINED)


@settings(max_examples=20)
@given(entries=lists, above=st.sampled_from([[], [["Week 3"], [], ["Word", "Meaning"]]]))
def test_any_list_in_a_workbook_reads_back(read, entries, above):
    assert_same(read(workbook(sheet=[*above, *entries.items()])), entries, defined=True)


def assert_lexicon_or_input_error(read, data, column=None):
    with contextlib.suppress(InputError):
        lexicon = read(data, column=column)
        assert len(lexicon) > 0
        assert all(word in lexicon for word in lexicon)
        assert lexicon.skipped.to_csv().encode() and str(lexicon.report).encode()


starts = st.sampled_from([b"", b"\xff\xfe", b"\xef\xbb\xbf", b"\x1f\x8b\x08", b"PK\x03\x04", b"["])
scraps = st.sampled_from(
    [*',;\t|:="\n\n\n #/-.[]{}', "cat", "HAT", "Word", "meaning", "12", "1. ", "é", " - ", "a pet"]
)
json_values = st.recursive(
    st.none() | st.booleans() | st.floats() | st.text(max_size=3) | words | st.just("\ud800"),
    lambda inner: (
        st.lists(inner, max_size=4)
        | st.dictionaries(words | st.sampled_from(["word", "words", "", "3"]), inner, max_size=4)
    ),
)


@settings(max_examples=120)
@given(starts, st.binary(max_size=200))
def test_arbitrary_bytes(read, start, data):
    assert_lexicon_or_input_error(read, start + data)


@settings(max_examples=250)
@given(st.lists(scraps, max_size=30).map("".join) | st.text(), st.sampled_from([None, 2, "*"]))
def test_arbitrary_text(read, text, column):
    assert_lexicon_or_input_error(read, text, column)


@settings(max_examples=100)
@given(json_values)
def test_arbitrary_json(read, value):
    assert_lexicon_or_input_error(read, json.dumps(value))


ARCHIVES = [zipped({"é.txt": "cat\n" * 9}), gzip.compress(b"cat\n" * 9), workbook(one=[["cat"]])]


@settings(max_examples=100)
@given(st.sampled_from(ARCHIVES), st.lists(st.tuples(st.integers(0), st.integers(0, 255))))
def test_damaged_archives(read, archive, damage):
    data = bytearray(archive)
    for place, byte in damage:
        data[place % len(data)] = byte
    assert_lexicon_or_input_error(read, bytes(data))
