"""The views as a notebook uses them, where the model stays synchronous."""

from wordtools import Lexicon, WordleAssistant, WordleFrequency
from wordtools.ui.kit.page import Page
from wordtools.ui.wordle.assistant import WordleAssistantView
from wordtools.ui.wordle.frequency import WordleFrequencyView
from wordtools.ui.wordle.grid import Grid
from wordtools.ui.wordle.parts import key_lines


def grid_of(model):
    return WordleAssistantView(model, Page(model.lexicon)).layout.select(Grid)[0]


def test_two_views_and_their_model_stay_in_step():
    model = WordleAssistant(history=[("Crane", "bybbg")])
    one, other = grid_of(model), grid_of(model)
    assert one.value["rows"] == [["crane", "BYBBG"]]
    one.value = one.value | {"rows": [["night", "BGGGG"]]}
    assert model.history == [("night", "BGGGG")]
    assert other.value["rows"] == [["night", "BGGGG"]]
    model.history = [("crane", "BBBBG")]  # a program's change is answered at once
    assert one.suggested == other.suggested == model.suggestions["word"][0]
    assert one.suggested_after == other.suggested_after == other.value["rows"]


def test_a_mistyped_row_stays_in_the_model_for_its_author_to_mend():
    model = WordleAssistant(history=[("crane", "BYBBG")])
    grid = grid_of(model)
    model.history = [("night", "BGGGG"), ("oops", "B")]
    assert grid.value["rows"] == [["night", "BGGGG"]]
    assert model.error.startswith("Row 2")


def test_the_keyboard_has_the_letters_of_the_list():
    assert key_lines(Lexicon.from_words(["niño"], language="es"))[1] == "asdfghjklñ"
    assert key_lines(Lexicon.from_words(["кошка"], language="ru")) == ["акош"]


def test_an_offensive_word_leads_the_frequency_ranking_only_when_asked_for():
    model = WordleFrequency(lexicon=["arse", "sale", "rash", "pork"], length=4)
    assert model.results["word"][0] == "arse"
    view = WordleFrequencyView(model, Page(model.lexicon))
    assert "sale" in view._tops.html
    assert "arse" not in view._tops.html
    view._compare()
    assert view._comparison_view._field.value == "rash sale pork"
    view._list.offensive = True
    assert "arse" in view._tops.html
