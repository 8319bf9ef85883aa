import numpy as np
import pytest

from wordtools.lexicon import Lexicon, embedded, prebuilt
from wordtools.lexicon.lexicon import _read_embedded


@pytest.fixture
def get(tmp_path, monkeypatch):
    monkeypatch.setattr(prebuilt, "FOLDER", tmp_path / "kept")
    (tmp_path / "code.py").write_text("1")

    def get(number):
        def build():
            return {"odd": np.full(3, number, np.uint8), "wide": np.full((2, 5), number)}

        value = prebuilt.prebuilt("thing", build, tmp_path)
        assert value["wide"].flags.aligned
        assert value["wide"].shape == (2, 5)
        (found,) = {*value["odd"].tolist(), *value["wide"].flat}
        value["wide"][:] = 99
        return found

    return get


def test_it_is_built_again_only_when_its_code_changes(get, tmp_path):
    assert [get(1), get(2), get(3)] == [1, 1, 1]
    (tmp_path / "code.py").write_text("22")
    assert [get(4), get(5)] == [4, 4]
    assert len(list(prebuilt.FOLDER.iterdir())) == 1


@pytest.mark.parametrize("kept", [0, 20, 60, -1])
def test_a_file_cut_short_is_replaced(get, kept):
    get(1)
    (path,) = prebuilt.FOLDER.iterdir()
    path.write_bytes(path.read_bytes()[:kept])
    assert [get(2), get(3)] == [2, 2]


def test_it_is_built_each_time_where_nothing_can_be_written(get):
    prebuilt.FOLDER.write_text("a file is in the way")
    assert [get(1), get(2)] == [1, 2]


def test_a_kept_list_is_the_list_as_built():
    kept, built = (
        Lexicon.default("north-american"),
        _read_embedded("north-american", embedded.EDITION),
    )
    assert (kept.name, kept.region, kept.words.text) == (built.name, built.region, built.words.text)
    assert np.array_equal(kept.alphabetical, built.alphabetical)
    assert np.array_equal(kept.traits.zipf, built.traits.zipf)
