from functools import partial

import param
import pytest

from tests.background.loop import Loop
from wordtools import Lexicon
from wordtools.background.task import Job
from wordtools.errors import Mistake
from wordtools.model.tool import Tool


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


class Counting(Starting):
    """Knows the words at once, and takes a job to count them."""

    count = param.Integer(None, constant=True)

    def _compute(self):
        quick = super()._compute()
        yield quick | {"count": None}
        count = yield Job(partial(count_slowly, quick["found"]), draft=self._counted)
        yield self._counted(count)

    def _counted(self, count):
        return {"count": count}


def count_slowly(words, progress):
    if not words:
        raise Mistake("nothing to count")
    progress(0.5, "counting", -1)
    return len(words)


def record(model):
    seen = []
    model.param.watch(lambda *_: seen.append((model.found, model.count)), ["found", "count"])
    return seen


def test_a_program_gets_the_whole_answer_at_once_and_in_one_update(model):
    counting = Counting(lexicon=model.lexicon)
    seen = record(counting)
    counting.start = "c"
    assert seen == [(["cat"], 1)]
    counting.start = "x"
    assert (counting.error, counting.found) == ("nothing to count", [])


def test_a_page_gets_the_quick_part_then_a_draft_then_the_latest_answer_only(model):
    loop = Loop()
    counting = Counting.in_background(loop.task(), lexicon=model.lexicon)
    seen = record(counting)
    counting.start = "c"
    assert counting.working
    loop.run_until(lambda: not counting.working)
    assert seen == [(["cat"], None), (["cat"], -1), (["cat"], 1)]
    counting.start = "x"
    loop.run_until(lambda: not counting.working)
    assert (counting.error, counting.found) == ("nothing to count", [])


def test_a_lent_model_answers_its_program_at_once_and_drops_the_pages_job(model):
    counting, from_the_page = Counting(lexicon=model.lexicon), True
    task = Loop().task(wanted=lambda: from_the_page)
    counting.use_task(task)
    counting.start = "c"
    assert (counting.count, task.running) == (None, True)
    from_the_page = False
    counting.start = ""
    assert (counting.count, counting.working, task.running) == (2, None, False)


def test_the_main_input_may_be_positional_and_the_lexicon_a_list_or_a_path(tmp_path):
    assert Starting("c", lexicon=["Cat", "hat"]).found == ["cat"]
    (path := tmp_path / "words.txt").write_text("cow\nhen\n")
    model = Starting("c", lexicon=str(path))
    assert model.found == ["cow"]
    model.lexicon = {"cub"}
    assert model.found == ["cub"]
    for arguments, keywords in [(("c", "d"), {}), (("c",), {"start": "d"})]:
        with pytest.raises(TypeError, match="only start"):
            Starting(*arguments, **keywords)
    with pytest.raises(ValueError, match="Lexicon"):
        Starting(lexicon=5)


def test_the_repr_is_one_short_line_of_what_was_given(model):
    assert repr(model) == "Starting()"
    model.start = "c"
    assert repr(model) == "Starting(start='c')"
    model.start = "c\n" * 500
    assert len(repr(model)) < 80 and "\n" not in repr(model)
