import io
from itertools import product
from random import Random

import pytest
from spylls.hunspell import Dictionary

from wordtools import InputError, Lexicon
from wordtools.lexicon.affixes import Hunspell


def forms(aff, dic, encoding="utf-8"):
    hunspell = Hunspell(aff.encode(encoding), dic.encode(encoding), "xx")
    return {text for entry in hunspell.entries for text, _ in hunspell.forms(entry)}


SPANISH = "SET {}\nSFX S Y 2\nSFX S 0 s [aeo]\nSFX S 0 es [^aeo]\n"


@pytest.mark.parametrize("named", ["UTF-8", "ISO8859-1"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "latin-1"])
@pytest.mark.parametrize("end", ["\n", "\r\n"])
def test_files_are_read_as_the_aff_says_or_as_an_editor_saved_them(named, encoding, end):
    aff, dic = SPANISH.format(named).replace("\n", end), f"2{end}mesa/S{end}árbol/S{end}"
    assert forms(aff, dic, encoding) == {"mesa", "mesas", "árbol", "árboles"}


@pytest.mark.parametrize(
    "given", [["es.dic"], ["es.aff", "es.dic"], ["."], ["es.dic", "more.txt", "es.aff"]]
)
def test_a_dic_loads_whole_with_the_aff_that_is_given_or_lies_beside_it(tmp_path, given):
    (tmp_path / "es.aff").write_text(SPANISH.format("UTF-8"), "utf-8")
    (tmp_path / "es.dic").write_text("3\nmesa/S\nEva/S\nárbol/S\n", "utf-8")
    (tmp_path / "more.txt").write_text("mesa\n")
    lexicon = Lexicon.load([tmp_path / name for name in given], language="es")
    assert list(lexicon) == ["arbol", "arboles", "mesa", "mesas"]
    assert (lexicon.skipped.line.tolist(), lexicon.report.suspicions) == ([3, 3], ())


def test_each_dic_takes_the_aff_of_its_own_name():
    files = {"a.dic": "1\ncat/S", "b.dic": "1\nfox/S"}
    files |= {"B (1).AFF": "SFX S Y 1\nSFX S 0 es .", "a.aff": "SFX S Y 1\nSFX S 0 s ."}
    lexicon = Lexicon.from_uploads([(name, text.encode()) for name, text in files.items()], "en")
    assert list(lexicon) == ["cat", "cats", "fox", "foxes"]


def test_either_half_asks_for_the_other(tmp_path, read):
    (path := tmp_path / "en_GB.dic").write_text("1\ncat/S\n")
    with pytest.warns(UserWarning, match=r"only stems.* add en_GB.aff"):
        assert list(Lexicon.load(path)) == ["cat"]
    with pytest.raises(InputError, match=r"es\.aff: this has only rules\. Add the \.dic"):
        read(SPANISH.format("UTF-8"), "es.aff")


def test_an_aff_that_is_no_use_is_named():
    def load(aff):
        return Lexicon.from_uploads([("a.dic", b"1\ncat/S"), ("a.aff", aff)], "en")

    assert load(b"").report.suspicions == ("a.aff gave no word of a.dic another form.",)
    with pytest.raises(InputError, match=r"a\.aff: this is a web page.*Download the raw file"):
        load(b"\n<!DOCTYPE html>")


def test_elisions_forbidden_words_and_bare_roots_are_left_out():
    aff = "NEEDAFFIX !\nFORBIDDENWORD *\nONLYINCOMPOUND _\nPFX L Y 1\nPFX L 0 l' .\n"
    aff += "SFX A Y 2\nSFX A 0 a .\nSFX A 0 e .\n"
    assert forms(aff, "4\ncas/!AL\nros/!A\nrose/*\nfugen/_A\n") == {"casa", "case", "rosa"}


def test_a_circumfix_needs_both_halves():
    aff = "CIRCUMFIX X\nPFX G Y 1\nPFX G 0 ge/X .\nSFX T Y 1\nSFX T en t/XG en\n"
    assert forms(aff, "1\nsagen/T\n") == {"sagen", "gesagt"}


@pytest.mark.parametrize("aff", ["SET UTF-8\nSFX S Y many\n", "# a note\nSET Klingon\n"])
def test_a_damaged_aff_is_named_with_its_line(aff):
    with pytest.raises(InputError, match=r"xx\.aff, line 2"):
        forms(aff, "1\ncat/S\n")


@pytest.mark.parametrize("seed", range(40))
def test_the_forms_are_the_words_that_a_spelling_checker_accepts(seed, tmp_path):
    random, aff = Random(seed), io.StringIO()
    for kind, flag, onward in [("SFX", "S", "T P"), ("SFX", "T", ""), ("PFX", "P", "S")]:
        print(kind, flag, random.choice("YYN"), 2, file=aff)
        for _ in range(2):
            strip, add = random.choice("00ab"), random.choice("ab")
            flags = random.choice(["", *(f"/{name}" for name in onward.split())])
            print(kind, flag, strip, add + flags, strip.replace("0", "."), file=aff)
    stems = random.sample(["".join(letters) for letters in product("ab", repeat=4)], 3)
    flags = ["S", "P", "SP", "TP", "STP"]
    dic = "3\n" + "".join(f"{stem}/{random.choice(flags)}\n" for stem in stems)
    (tmp_path / "xx.aff").write_text(aff.getvalue())
    (tmp_path / "xx.dic").write_text(dic)
    checker = Dictionary.from_files(str(tmp_path / "xx"))
    texts = ("".join(letters) for size in range(4, 8) for letters in product("ab", repeat=size))
    assert forms(aff.getvalue(), dic) == set(filter(checker.lookup, texts))
