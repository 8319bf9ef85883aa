"""A program written against the release still finds everything that it calls."""

import inspect
import subprocess
import sys
from functools import cache
from operator import attrgetter

import param
import pytest

import wordtools as wt
from tests.release.saved import SAVED, saved
from tests.release.tables import kinds, tables

SURFACE = saved("surface")


@cache
def new(model_name):
    return getattr(wt, model_name)()


def test_names():
    assert set(SURFACE["names"]) <= set(wt.__all__) <= set(dir(wt))
    assert issubclass(wt.InputError, ValueError)


@pytest.mark.parametrize("name", SURFACE["signatures"])
def test_a_call_means_what_it_did(name):
    released, function = SURFACE["signatures"][name], attrgetter(name)(wt)
    signature = inspect.signature(function)
    own = ["self"] if "self" in signature.parameters else []
    paths = ["one", "two"] if released["rest"] else []

    by_position = signature.bind(*own, *released["positional"], *paths).arguments
    assert all(by_position[argument] == argument for argument in released["positional"])
    required = dict.fromkeys(released["required"])
    signature.bind(*own, *paths, **required)
    signature.bind(*own, *paths, **required, **released["defaults"])
    for argument, default in released["defaults"].items():
        assert signature.parameters[argument].default == default


@pytest.mark.parametrize("name", SURFACE["inputs"])
def test_an_input_keeps_its_default_and_takes_all_that_it_took(name):
    released = SURFACE["inputs"][name]
    model_name, input_name = name.split(".")
    model = new(model_name)
    parameter = model.param[input_name]
    assert getattr(model, input_name) == released["default"]
    assert not parameter.constant
    assert parameter.allow_None or not released.get("takes_none")
    if "choices" in released:
        assert set(released["choices"]) <= set(parameter.objects)
    if isinstance(parameter, param.Number) and parameter.bounds:
        (low, high), (was_low, was_high) = parameter.bounds, released.get("bounds", (None, None))
        assert low is None or (was_low is not None and low <= was_low)
        assert high is None or (was_high is not None and high >= was_high)


@pytest.mark.parametrize("model_name", SURFACE["outputs"])
def test_a_model_takes_its_inputs_by_keyword_and_has_its_outputs(model_name):
    inputs = {
        name.removeprefix(f"{model_name}."): released["default"]
        for name, released in SURFACE["inputs"].items()
        if name.startswith(f"{model_name}.")
    }
    lexicon = wt.Lexicon.from_words(["stop", "pots", "crane", "react"])
    model = getattr(wt, model_name)(lexicon=lexicon, **inputs)
    assert model.lexicon is lexicon
    assert [name for name in SURFACE["outputs"][model_name] if not hasattr(model, name)] == []


@pytest.mark.parametrize("model_name", SURFACE["outputs"])
def test_a_subclass_may_have_arguments_of_its_own(model_name):
    class Mine(getattr(wt, model_name)):
        def __init__(self, owner, *words):
            super().__init__(lexicon=wt.Lexicon.from_words(words))
            self.owner = owner

    model = Mine("me", "crane", "react")
    assert (model.owner, sorted(model.lexicon)) == ("me", ["crane", "react"])


def test_tables_keep_their_columns_in_order():
    examples = tables(SAVED)
    for name, released in SURFACE["columns"].items():
        kept = [column for column in kinds(examples[name]).items() if column[0] in released]
        assert kept == list(released.items()), name


def test_the_commands_flags_and_variables():
    usage = subprocess.check_output([sys.executable, "-m", "wordtools", "--help"], text=True)
    offered = {word.strip("[](),") for word in usage.split()}
    assert {*SURFACE["flags"], *SURFACE["variables"]} <= offered
