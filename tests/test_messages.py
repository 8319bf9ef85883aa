import pytest

from wordtools.messages import shortened


@pytest.mark.parametrize(
    ("text", "expected"),
    [("a small pet", "a small pet"), ("a smaller pet", "a smaller…"), ("x" * 12, "x" * 10 + "…")],
)
def test_text_is_cut_between_words_and_within_the_limit(text, expected):
    assert shortened(text, 11) == expected
