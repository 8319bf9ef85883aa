"""Lists inside a string of code, and meanings in HTML."""

import json

import pytest

IN_STRINGS = {
    "split later": 'var answers = "hat cat star";\nvar list = answers.split(" ");\n',
    "split at once": "export const WORDS = 'cat,hat,star'.split(',')",
    "never split": '// Ours\nconst n = "Club";\nexport const all: string = "cat hat star"',
    "pasted": 'export const W = "cat hat star".split(" ")'.replace(" ", "\u00a0"),
    "exported": 'export default "cat|hat|star";',
    "module": 'module.exports = "cat\\nhat\\r\\nst\\u0061r"',
    "template": "const w = `\n  cat\n  ice cream\n  don't\n  hat\n  star\n`.trim().split('\\n')",
    "in pieces": 'let words = "cat hat " +\n    "star";',
    "in a set": 'const words = new Set("cat hat star".split(" "))',
    "two lists": 'const title = "My own word list"\nconst a = "cat hat".split(" ")\n'
    'const b = "star".split(" ")',
    "beside an array": 'const title = "My own word list";\nconst words = ["cat", "hat", "star"];',
    "minified": 'var n=5,w="cat hat star".split(" ");',
    "python": 'WORDS = """\ncat hat\nstar cat\n""".split()\n',
    "python, in brackets": 'WORDS = (\n    "cat hat "\n    "star"\n).split()\n',
    "definitions, not code": 'cat = "a small pet"\nhat = "a cap"\nstar = "a sun"\n',
}


@pytest.mark.parametrize("name", IN_STRINGS)
def test_a_string_of_code_gives_its_words_and_none_of_the_code(read, name):
    assert list(read(IN_STRINGS[name])) == ["cat", "hat", "star"]


@pytest.mark.parametrize(
    "write",
    [
        "word,meaning\ncat,{}\nhat,a cap\n".format,
        "cat,{}\nhat,a cap\n".format,
        "cat: {}\nhat: a cap\n".format,
        "CAT {}\nHAT a cap\n".format,
        lambda meaning: json.dumps({"cat": meaning, "hat": "a cap"}),
    ],
)
@pytest.mark.parametrize(
    ("written", "meaning"),
    [
        ("<p>a <i>small</i> pet</p><P class=more>that purrs</P>", "a small pet that purrs"),
        ("a witch&#39;s&nbsp;pet<br/>or friend", "a witch's pet or friend"),
        ("a pet<style>b {}</style><!-- checked -->", "a pet"),
        ("a pet if age < 3 and size > 1", "a pet if age < 3 and size > 1"),
        ("a pet for <a child> in R&D&copy", "a pet for <a child> in R&D&copy"),
        ("a tag like &lt;b&gt;", "a tag like <b>"),
    ],
)
def test_html_is_removed_from_meanings_and_other_text_stays(read, write, written, meaning):
    lexicon = read(write(written))
    assert (list(lexicon), lexicon.define("cat")) == (["cat", "hat"], meaning)
