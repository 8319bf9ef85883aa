import pytest
from bokeh.document import Document

from wordtools import WordSolver
from wordtools.ui.kit.inputs import TileInput, WordsField
from wordtools.ui.kit.widgets import Menu, Number, Switch


@pytest.mark.parametrize(
    ("kind", "name", "set_by_model", "set_by_widget"),
    [
        (TileInput, "letters", "cat", "dog"),
        (Menu, "sort", "score", "length"),
        (Switch, "use_all_letters", True, False),
        (Number, "max_length", 9, None),
    ],
)
def test_a_widget_and_its_parameter_stay_equal(kind, name, set_by_model, set_by_widget):
    model = WordSolver()
    widget = kind.from_param(model.param[name])
    widget.get_root(Document())
    setattr(model, name, set_by_model)
    assert widget.value == set_by_model
    widget.value = set_by_widget
    assert getattr(model, name) == set_by_widget


def test_a_menu_takes_in_a_value_that_it_did_not_offer():
    model = WordSolver(max_length=40)
    menu = Menu.from_param(model.param.max_length, texts={None: "Any", 5: "Five"})
    menu.get_root(Document())
    assert (model.max_length, menu.value, menu.labels) == (40, 40, ["Any", "Five", "40"])


def test_words_are_neither_tidied_as_they_are_typed_nor_split_when_shown():
    model = WordSolver(exclude=["ice cream"])
    field = WordsField.from_param(model.param.exclude)
    assert (field.value, model.exclude) == ("ice cream", ["ice cream"])
    field.value = "cat,  dog "
    assert (field.value, model.exclude) == ("cat,  dog ", ["cat", "dog"])
