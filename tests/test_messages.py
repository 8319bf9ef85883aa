import pytest

from wordtools.messages import shortened


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("a small pet", "a small pet"),
        ("a smaller pet", "a smaller…"),
        ("a smallholder", "a smallhol…"),
    ],
)
def test_text_is_cut_within_the_limit_and_at_a_near_space(text, expected):
    assert shortened(text, 11) == expected
