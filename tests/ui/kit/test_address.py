from urllib.parse import parse_qsl

import param
import pytest
from hypothesis import given
from hypothesis import strategies as st

from wordtools.ui.kit.address import Address


class Settings(param.Parameterized):
    text = param.String()
    size = param.Integer(3, bounds=(1, 9))
    flag = param.Boolean()
    order = param.Selector(objects=["up", "down"])
    words = param.List()


def opened(query):
    settings, queries, complaints = Settings(), [query], []
    address = Address(dict(parse_qsl(query)), queries.append, complaints.append)
    address.bind(settings, text="t", size="n", flag="f", order="o", words="w")
    return settings, queries, complaints


@given(
    st.fixed_dictionaries(
        {
            "text": st.text(),
            "size": st.integers(1, 9),
            "flag": st.booleans(),
            "order": st.sampled_from(["up", "down"]),
            "words": st.lists(st.text("abé", min_size=1)),
        }
    )
)
def test_state_comes_back_from_its_address(values):
    settings, queries, _ = opened("")
    settings.param.update(values)
    again, _, complaints = opened(queries[-1])
    assert ({name: getattr(again, name) for name in values}, complaints) == (values, [])


def test_defaults_are_left_out_and_other_tabs_keys_are_kept():
    settings, queries, _ = opened("n=5&rack=QI")
    settings.size = 3
    assert queries[-1] == "rack=QI"


@pytest.mark.parametrize(
    ("query", "cause"),
    [
        ("n=abc", "whole number"),
        ("n=²", "whole number"),
        ("n=0", "at least 1"),
        ("n=10", "at most 9"),
        ("f=maybe", "true, false"),
        ("o=left", "up, down"),
        ("w=" + "a" * 3000, "2,000 characters"),
        ("v=2", "newer wordtools"),
    ],
)
def test_garbage_gets_a_message_and_the_rest_still_applies(query, cause):
    settings, _, (complaint,) = opened(f"{query}&t=kept")
    assert cause in complaint
    assert (settings.text, settings.size, settings.words) == ("kept", 3, [])
