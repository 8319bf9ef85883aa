import io
import json
import zipfile

import pytest
from hypothesis import given
from hypothesis import strategies as st

from wordtools.lexicon.export import whole_csv, zip_by_length

# Users keep these files, so every release must read this one.
SAVED = (
    "\ufeffword,length,count,meaning\r\n"
    "año,3,40,\r\n"
    "ing,3,1.2340,'-ing: an ending\r\n"
    'word,4,,"a unit, ""spoken"""\r\n'
).encode()


def contents(lexicon):
    counts = None if lexicon.own_counts is None else lexicon.own_counts.tolist()
    return list(lexicon.words), list(lexicon.own_meanings or ()), counts


def test_a_saved_list_opens_and_is_written_the_same(read):
    lexicon = read(SAVED, language="es")
    assert list(lexicon.words) == ["año", "ing", "word"]
    assert lexicon.define("ing") == "-ing: an ending"
    assert lexicon.own_counts[1] == 1.234
    assert whole_csv(lexicon) == SAVED


def test_one_file_for_each_length(read):
    archive = zipfile.ZipFile(io.BytesIO(zip_by_length(read("star\nHAT\ncat\nx-ray\nbat\n"))))
    assert {name: archive.read(name).decode("utf-8-sig") for name in archive.namelist()} == {
        "03-letters.csv": "word,length\r\nbat,3\r\ncat,3\r\nhat,3\r\n",
        "04-letters.csv": "word,length\r\nstar,4\r\n",
    }


words = st.text("abéñßкё", min_size=1, max_size=4) | st.sampled_from(["word", "length", "nan"])
facts = st.fixed_dictionaries(
    {},
    optional={
        "meaning": st.text(max_size=8) | st.text("a=-',;\"# ", max_size=8),
        "count": st.integers(-5, 5000) | st.floats(-1e20, 1e20) | st.just(1.234),
    },
)


@pytest.mark.parametrize("write", [whole_csv, zip_by_length])
@given(entries=st.dictionaries(words, facts, min_size=1, max_size=8))
def test_any_list_loads_again_unchanged(read, write, entries):
    lexicon = read(json.dumps([{"word": "cat"}, *({"word": w, **f} for w, f in entries.items())]))
    assert contents(read(write(lexicon), "any name")) == contents(lexicon)
