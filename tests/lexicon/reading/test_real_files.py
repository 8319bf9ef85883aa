"""Kinds of file that people really have, each written in several ways."""

import json

import pytest

from tests.reference import reference
from wordtools import Lexicon

WORDS = ["cable", "march", "otter", "quilt"]
HINTS = ["a thick wire", "to walk in step", "a river animal", "a padded cover"]
MONTHS = ["January", "February", "April", "June"]
DAYS = ["Monday", "Tuesday", "Friday", "Sunday"]
SECOND_BATCH = ["js_one_string.js", "html_meanings.csv", "affixes"]
SECOND_BATCH += ["dutch_ij.txt", "dutch_values.txt", "italian_accents.txt"]


def lines(form, above=""):
    rows = zip(WORDS, HINTS, MONTHS, DAYS, strict=True)
    return above + "".join(
        form.format(w=w, W=w.upper(), h=h, month=m, mon=m[:3], day=d, n=n, s=f"{w[:2]}·{w[2:]}")
        + "\n"
        for n, (w, h, m, d) in enumerate(rows, 11)
    )


RECORDS = [{"on": f"2023-05-0{n}", "solution": w, "by": "Ann Lee"} for n, w in enumerate(WORDS, 1)]
BARE = {
    "date first": lines("{mon} {n} 2023 Day 7{n} {W}"),
    "date last": lines("{W} {n} {month} 2023"),
    "long date": lines("{day}, {month} {n}, 2023: {W}", "Past answers\n\n"),
    "dashes": lines("Wordle 7{n} - {month} {n}th - {w}"),
    "number in brackets": lines("{mon}. {n} (#7{n}): {W}"),
    "hash first": lines("#7{n} {W} 5/{n}/23"),
    "ISO date": lines("2023-05-{n} {w}"),
    "date columns": lines("{month},{n},{day},{w}"),
    "quoted date": lines('"{month} {n}, 2023",7{n},{W}', "Date,Number,Answer\n"),
    "two header rows": lines("2023-05-{n},7{n},{W}", "Puzzle,Puzzle,Result\nDate,Number,Answer\n"),
    "a stray remark": json.dumps([*RECORDS, *RECORDS[:2], {**RECORDS[0], "seen": "twice"}]),
    "date and tab": lines("{day} {n} {mon}\t{w}"),
    "wrapped records": json.dumps({"ok": True, "title": "Mine", "page": 1, "games": RECORDS}),
    "wrapped twice": json.dumps({"meta": {"version": 2}, "result": {"archive": RECORDS}}),
    "dates as keys": json.dumps({record["on"]: record["solution"] for record in RECORDS}),
    "records by date": json.dumps({record["on"]: record for record in RECORDS}),
    "unnamed array": json.dumps({"language": "english", "fives": WORDS}),
    "const": f"const ANSWERS = {json.dumps(WORDS)};\nexport default ANSWERS;\n",
    "typed": "// mine\nexport const WORDS: string[] = [\n" + lines("  '{w}', // {n}") + "]\n",
    "two arrays": 'var La=["cable","march"],Ta=["otter","quilt"];',
    "a set": f"'use strict';\nconst valid = new Set({WORDS});",
    "module": "module.exports = [\n" + lines("{{ id: {n}, word: '{w}' }},") + "];",
    "a last comma": '["cable", "march", "otter", "quilt",\n]',
    "Python": str(WORDS),
    "marks": "cable*\nmarch #\n*otter\nquilt†\nC#\n",
    "all marked": lines("{W}#"),
    "marks in a table": lines("{n},{w}*"),
    "marks on one line": "cable, march*, otter#, quilt",
    "capitals": "Abbott\nAbbott's\nCable\ncable's\nMarch\notter\notter's\nquilt\n",
}
ANKI = "#separator:{}\n#html:true\n#guid column:1\n#deck column:2\n#tags column:5\n"
HINTED = {
    "Anki": lines("xQ{day}\tMy {month} deck\t{w}\t{h}\tset one {n}", ANKI.format("tab")),
    "Anki semicolons": lines('g{day};Deck;<b>{w}</b>;"{h}&nbsp;<br>";', ANKI.format("Semicolon")),
    "Anki named": lines("{h}\t{w}", "#separator:tab\n#columns:Meaning\tWord\n"),
    "old Anki": lines('{w} [sound:{w}.mp3]\t"<div class=""back"">{h}</div>"'),
    "syllables": lines("{w}\t{s} {h}"),
    "syllables and sound": lines("{w}\t{s} /ˈ{mon}ə/ verb: {h}"),
    "word and sound": lines("{w},{w} [ˈkeɪbəl] (n.) {h}"),
    "respelling": lines("{w}: (KAY-bul) {h}"),
    "sound in a column": lines("{w}\t/ˈ{mon}ə/\t{h}\tThe {w} is over there by the door."),
    **{mark: lines(f"{{w}}{mark}{{h}}") for mark in ["#", "::", " -> ", " ~ ", "@@", " / ", "=>"]},
    "three fields": lines("{w}^{h}^I saw a {w} there last week"),
}


@pytest.mark.parametrize("kind", BARE)
def test_the_words_are_found_and_nothing_else_is_taken_for_meanings_or_counts(read, kind):
    lexicon = read(BARE[kind])
    assert list(lexicon) == WORDS
    assert (lexicon.own_meanings, lexicon.own_counts) == (None, None)
    assert (lexicon.report.doubts(), lexicon.report.suspicions) == ([], ())


@pytest.mark.parametrize("kind", HINTED)
def test_the_hint_is_the_meaning_alone(read, kind):
    lexicon = read(HINTED[kind])
    assert {word: lexicon.define(word) for word in lexicon} == dict(zip(WORDS, HINTS, strict=True))


@pytest.mark.parametrize("header", ["", "English,French\n"])
def test_in_two_languages_the_other_column_is_the_meaning(read, header):
    text = f"{header}Monday,lundi\nMay,mai\nwater,l'eau\ndog,chien\n"
    assert [read(text).define(word) for word in ("monday", "water")] == ["lundi", "l'eau"]
    assert read(text, language="fr", column=2).define("mai") == "May"


def test_a_cleaned_list_keeps_its_meanings_as_written(read):
    assert read("word,length,meaning\notter,5,ot·ter a beast\n").define("otter") == "ot·ter a beast"


def test_one_missing_count_does_not_make_meanings_of_the_others(read):
    lexicon = read("the\tn/a\nof\t1315\nand\t129\nto\t77\n")
    assert (lexicon.own_meanings, list(lexicon.words)[:2]) == (None, ["of", "and"])


def test_vowel_signs_are_not_separators(read):
    assert list(read("काम\nनाम\nशाम\n", language="hi")) == ["काम", "नाम", "शाम"]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("404: Not Found", "error message"),
        ("403 Forbidden\n", "error message"),
        ('{"message": "Bad credentials", "status": "401"}', "error message"),
        ("cat\nice cream\nx-ray\n", "Only 1 of 3 entries"),
        ("cat\n" * 9, "Only 1 of 9 entries"),
    ],
)
def test_a_doubtful_reading_warns(tmp_path, text, cause):
    (path := tmp_path / "words.txt").write_text(text)
    with pytest.warns(UserWarning, match=cause):
        Lexicon.load(path)


def test_every_reference_file_that_was_misread():
    for name, expected in json.loads(reference("misread/expected.json").read_text()).items():
        lexicon = Lexicon.load(reference(f"misread/{name}"))
        assert list(lexicon) == expected["words"], name
        hints = expected.get("hints", {})
        assert {word: lexicon.define(word) for word in hints} == hints, name


@pytest.mark.parametrize("name", SECOND_BATCH)
def test_the_reference_files_that_the_last_release_misread(name):
    expected = json.loads(reference("misread-2/expected.json").read_text())[name]
    lexicon = Lexicon.load(reference(f"misread-2/{name}"), language=expected.get("language", "en"))
    assert list(lexicon) == expected["words"]
    hints = expected.get("hints", {})
    assert {word: lexicon.define(word) for word in hints} == hints
