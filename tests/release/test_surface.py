"""A program written against a release still finds everything that it calls."""

import inspect
import subprocess
import sys
from functools import cache
from operator import attrgetter

import param
import pytest

import wordtools as wt
from tests.release.saved import FIRST, RELEASES, folder, saved
from tests.release.tables import kinds, tables

SURFACES = {release: saved("surface", release) for release in RELEASES}


def each(part):
    return [
        pytest.param(surface, name, id=f"{release}-{name}")
        for release, surface in SURFACES.items()
        for name in surface[part]
    ]


def in_any_release(part):
    return {name for surface in SURFACES.values() for name in surface[part]}


@cache
def new(model_name):
    return getattr(wt, model_name)()


def test_names():
    assert in_any_release("names") <= set(wt.__all__) <= set(dir(wt))
    assert issubclass(wt.InputError, ValueError)


@pytest.mark.parametrize(("surface", "name"), each("signatures"))
def test_a_call_means_what_it_did(surface, name):
    released, function = surface["signatures"][name], attrgetter(name)(wt)
    signature = inspect.signature(function)
    own = ["self"] if "self" in signature.parameters else []
    paths = ["one", "two"] if released["rest"] else []

    by_position = signature.bind(*own, *released["positional"], *paths).arguments
    assert all(by_position[argument] == argument for argument in released["positional"])
    required = dict.fromkeys(released["required"])
    signature.bind(*own, *paths, **required)
    signature.bind(*own, *paths, **required, **released["defaults"])
    for argument, default in released["defaults"].items():
        now = signature.parameters[argument].default
        assert (list(now) if isinstance(now, tuple) else now) == default  # JSON has no tuples


@pytest.mark.parametrize(("surface", "name"), each("inputs"))
def test_an_input_keeps_its_default_and_takes_all_that_it_took(surface, name):
    released = surface["inputs"][name]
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


@pytest.mark.parametrize(("surface", "model_name"), each("outputs"))
def test_a_model_takes_its_inputs_by_keyword_and_has_its_outputs(surface, model_name):
    inputs = {
        name.removeprefix(f"{model_name}."): released["default"]
        for name, released in surface["inputs"].items()
        if name.startswith(f"{model_name}.")
    }
    lexicon = wt.Lexicon.from_words(["stop", "pots", "crane", "react"])
    model = getattr(wt, model_name)(lexicon=lexicon, **inputs)
    assert model.lexicon is lexicon
    assert [name for name in surface["outputs"][model_name] if not hasattr(model, name)] == []


@pytest.mark.parametrize("model_name", sorted(in_any_release("outputs")))
def test_a_subclass_may_have_arguments_of_its_own(model_name):
    class Mine(getattr(wt, model_name)):
        def __init__(self, owner, *words):
            super().__init__(lexicon=wt.Lexicon.from_words(words))
            self.owner = owner

    model = Mine("me", "crane", "react")
    assert (model.owner, sorted(model.lexicon)) == ("me", ["crane", "react"])


def test_tables_keep_their_columns_in_order():
    examples = tables(folder(FIRST))
    for surface in SURFACES.values():
        for name, released in surface["columns"].items():
            kept = [column for column in kinds(examples[name]).items() if column[0] in released]
            assert kept == list(released.items()), name


def test_the_commands_flags_and_variables():
    usage = subprocess.check_output([sys.executable, "-m", "wordtools", "--help"], text=True)
    offered = {word.strip("[](),") for word in usage.split()}
    assert in_any_release("flags") | in_any_release("variables") <= offered
