import csv
import io

import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st

from wordtools.spreadsheet import csv_bytes, unguard


def cells(table, separator=","):
    text = csv_bytes(table).decode("utf-8-sig")
    return list(csv.reader(io.StringIO(text, newline=""), delimiter=separator))


def test_excel_gets_its_mark_accents_and_line_ends():
    table = pd.DataFrame({"word": ["año", "кот"], "score": [12, 3]}, index=[7, 9])
    assert csv_bytes(table) == "\ufeffword,score\r\naño,12\r\nкот,3\r\n".encode()


@pytest.mark.parametrize("text", ["=1+1", "+A1", "-ABC", "-", "@SUM(A1)", "＝1"])
@pytest.mark.parametrize("kind", ["str", "object", "category"])
def test_no_cell_or_header_becomes_a_formula(text, kind):
    table = pd.DataFrame({text: pd.Series([text], dtype=kind)})
    assert cells(table) == [[f"'{text}"], [f"'{text}"]]
    assert table.iloc[0, 0] == table.columns[0] == text


def test_a_spreadsheet_that_splits_at_semicolons_finds_no_formula_either():
    assert cells(pd.DataFrame({"meaning": ["a pet;=1+1"]}), ";")[1] == ["a pet", "'=1+1"]


def test_numbers_stay_numbers():
    table = pd.DataFrame({"equity": [-1.5, None], "mixed": [-3, "-A"], "pangram": [True, False]})
    assert cells(table)[1:] == [["-1.5", "-3", "True"], ["", "'-A", "False"]]


def test_an_empty_table_keeps_its_header():
    assert cells(pd.DataFrame(columns=["word", "length"])) == [["word", "length"]]


@given(st.text("a=-+@';, \t\n\"", min_size=1))
def test_guarding_can_be_undone(text):
    [_, [cell]] = cells(pd.DataFrame({"text": [text]}))
    assert cell.lstrip()[:1] not in set("=+-@")
    assert unguard(cell) == text
