import param
import pytest

from wordtools import Lexicon
from wordtools.errors import Mistake
from wordtools.tool import Tool


class Starting(Tool):
    start = param.String()
    found = param.List(constant=True)
    _inputs = ("start",)

    def _compute(self):
        if self.start.isdigit():
            raise Mistake("not letters")
        return {"found": [word for word in self.lexicon if word.startswith(self.start)]}

    def _empty(self):
        return {"found": []}


@pytest.fixture
def model():
    return Starting(lexicon=Lexicon.from_words(["cat", "hat"]))


def test_outputs_follow_inputs_and_the_lexicon(model):
    model.start = "c"
    assert model.found == ["cat"]
    model.lexicon = Lexicon.from_words(["cow"])
    assert model.found == ["cow"]


def test_a_mistake_empties_the_outputs_in_one_update_until_it_is_mended(model):
    seen = []
    model.param.watch(lambda *_: seen.append((model.error, model.found)), ["error", "found"])
    model.start = "1"
    model.start = "h"
    assert seen == [("not letters", []), ("", ["hat"])]


def test_outputs_cannot_be_set(model):
    with pytest.raises(TypeError):
        model.found = []


def test_a_misspelt_argument_is_named():
    with pytest.raises(TypeError, match="strat"):
        Starting(strat="c")
