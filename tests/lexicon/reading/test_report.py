import contextlib
import io

import pytest

from wordtools import InputError, Lexicon

MESSY = "Week 3 spelling\n\ncat\nice cream\nx-ray\ndon't\nR2D2\n\"open\nyes!\nCAT\nhot dog\n"


def test_skipped_gives_file_line_text_and_reason(read):
    skipped = read(MESSY + "a" * 65, "week.txt").skipped
    assert list(skipped.columns) == ["file", "line", "text", "reason"]
    assert set(skipped.file) == {"week.txt"}
    assert skipped[["line", "text", "reason"]].to_numpy().tolist() == [
        [1, "Week 3 spelling", "is a title"],
        [4, "ice cream", "has a space"],
        [5, "x-ray", "has a hyphen"],
        [6, "don't", "has an apostrophe"],
        [7, "R2D2", "has a digit"],
        [8, '"open', "has an unbalanced quote"],
        [9, "yes!", "has a character that is not a letter"],
        [11, "hot dog", "has a space"],
        [12, "a" * 65, "has more than 64 letters"],
    ]


def test_the_report_gives_shape_totals_and_examples(read):
    assert str(read(MESSY, "week.txt").report).splitlines()[:3] == [
        "week.txt: plain list (UTF-8).",
        "1 word kept, 8 skipped, 1 repeat merged.",
        "  2 × has a space: 'ice cream', 'hot dog'",
    ]


def test_a_cyrillic_report_prints_on_a_western_console(read):
    report = read("кот\nокно\nкто-то\n", "слова.txt").report
    with contextlib.redirect_stdout(console := io.TextIOWrapper(io.BytesIO(), "cp1252")):
        print(report, flush=True)
    assert b"2 words kept, 1 skipped" in console.buffer.getvalue()
    assert "кто-то" in repr(report)


def test_lines_are_counted_through_a_cell_with_line_breaks(read):
    lexicon = read('cat,"a\npet"\nx-ray,a picture\n,no word\nhat,a cap\n')
    assert lexicon.skipped.line.tolist() == [3, 4]


def test_every_lexicon_has_skipped():
    assert list(Lexicon.default().skipped.columns) == ["file", "line", "text", "reason"]
    assert Lexicon.default().skipped.empty
    skipped = Lexicon.from_words(["cat", "ice cream", float("nan")]).skipped
    assert skipped[["line", "reason"]].to_numpy().tolist() == [
        [2, "has a space"],
        [3, "is not text"],
    ]


@pytest.mark.parametrize(
    ("language", "words"),
    [
        ("fr", "été fenêtre chien maison cœur"),
        ("de", "Haus Straße Mädchen schön gehen"),
        ("es", "niño mañana perro ciudad"),
        ("ru", "кот окно человек время"),
        ("en", "zax qoph cwm xyst"),
        ("en", "table pain chat"),
    ],
)
def test_the_language_can_be_guessed(read, language, words):
    assert read(words, language="auto").language == language


def test_a_foreign_list_read_as_english_gets_advice(read):
    words = "niño\nmañana\nperro\nciudad\n" * 30
    assert "look Spanish" in str(read(words).report)
    assert "look" not in str(read(words, language="es").report)


def test_languages_by_name_and_region():
    for language in "Spanish", "ES", "es-MX":
        assert list(Lexicon.from_words(["Año"], language)) == ["año"]
    with pytest.raises(InputError, match="“Klingon” is not a language code"):
        Lexicon.from_words(["qapla"], "Klingon")
