import pytest

from wordtools.ui.lists import choice


@pytest.mark.parametrize(
    ("header", "region"),
    [
        ("en-US,en;q=0.9", "north-american"),
        ("fr-ca", "north-american"),
        ("en,en-US;q=0.8", "north-american"),
        ("zh-Hans-US", "north-american"),
        ("en-GB,en-US;q=0.9", "international"),
        ("ca-ES", "international"),
        ("", "international"),
    ],
)
def test_the_locale_suggests_a_list(header, region):
    assert choice.locale_region(header) == region


def test_only_known_keys_of_a_known_version_are_remembered():
    assert choice.remembered("v%3D1%26list%3Dab%26tab%3Dwordle") == {"list": "ab"}
    assert choice.remembered("v%3D2%26list%3Dab") == choice.remembered("") == {}
