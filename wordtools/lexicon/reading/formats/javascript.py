"""Lists in JavaScript or Python source: `const WORDS = ['cat', 'hat',]`, or `"cat hat".split()`."""

import json
import re

# What stands before a literal, and how one opens: `cat = [n] a pet` is a definition.
ASSIGNMENT = re.compile(
    r"""(?:\A|export default|= *(?:new Set\(|Object\.freeze\()?)\s*+"""
    r"""(?=[\[{][\[{\s]*+(?:["']|\w+ ?: ?["'\d\[]|/[/*]))"""
)
STATEMENT = re.compile(r"(?m)^(export|const|let|var) [\w$]|\A[\w$.]+ ?= ?[\[{]")
NOT_JSON = re.compile(
    r""""(?:[^"\\\n]++|\\.)*+"|'(?P<text>(?:[^'\\\n]++|\\.)*+)'|\b(?P<key>\w++)(?= ?:)"""
    r"""|(?P<comment>//[^\n]*+|/\*(?s:.*?)(?:\*/|\Z))"""
)
LAST_COMMA = re.compile(r",(?=\s*+[\]}])")

STRING = re.compile(
    r'"""(?s:.*?)"""|'
    r"'''(?s:.*?)'''|`[^`]*+`|"
    r""""(?:[^"\\\n]++|\\[\s\S])*+"|'(?:[^'\\\n]++|\\[\s\S])*+'"""
)
# A string, perhaps in pieces, that is given a name or exported.
NAMED_STRING = re.compile(
    r"(?:(?P<code>export default|module\.exports ?=|\b(?:const|let|var) )|^|(?<=[,;]) ?)"
    r"(?:(?P<name>[\w$.]++)(?: ?: ?\w++)? *+=|(?<=default)|(?<==))\s*+(?:(?:new Set|\w*+)\(\s*+)?"
    rf"(?P<pieces>(?:(?:{STRING.pattern})[\s+]*+)++)(?P<split>\)?(?:\s*+\.\w+\(\))*?\s*+\.split)?",
    re.MULTILINE,
)
ESCAPE = re.compile(r"(?s)\\(u[0-9a-fA-F]{4}|x[0-9a-fA-F]{2}|.)")
ESCAPED = {"n": "\n", "r": "\n", "t": "\t", "\n": ""}
BETWEEN_WORDS = re.compile(r"[\n\t,;|]")


def is_source(start: str) -> bool:
    """Whether the text begins as code does, or as a literal with quotes that JSON lacks."""
    return bool(
        (STATEMENT.search(start) and ASSIGNMENT.search(start)) or re.match(r"[\[{\s]+'", start)
    )


def names_a_string(start: str) -> bool:
    found = re.search(r"""(=|export default)[\s\w(]{0,20}["'`]""", start)
    return bool(found) and not start.startswith(("[", "{"))


def lists_in_strings(source: str) -> tuple[list[list[str]], str]:
    """The entries of each string that holds a list, and the source without its named strings.

    Those are the strings that the code splits, or failing all else its longest.
    """
    named = list(NAMED_STRING.finditer(source))
    split_later = set(re.findall(r"(?<![\w$])([\w$]++)(?:\.\w+\(\))*?\.split", source))
    lists = [found for found in named if found["split"] or found["name"] in split_later]
    # `cat = "a pet"` is a definition, unless something else says that this is code.
    in_code = [found for found in named if found["code"] or "\n" in found["pieces"].strip()]
    if in_code and not (lists or ASSIGNMENT.search(source)):
        lists = [max(in_code, key=lambda found: len(found["pieces"]))]
    rest = NAMED_STRING.sub(lambda found: "\n" * found[0].count("\n"), source) if lists else source
    return [_entries(found["pieces"]) for found in lists], rest


def _entries(pieces: str) -> list[str]:
    """Spaces part the entries only where nothing else does as often, so `ice cream` stays whole."""
    quoted = "".join(piece.strip(piece[0]) for piece in STRING.findall(pieces))
    text = ESCAPE.sub(lambda found: _unescaped(found[1]), quoted)
    entries = [entry for entry in map(str.strip, BETWEEN_WORDS.split(text)) if entry]
    words = " ".join(entries).split()
    return words if len(words) >= 2 * len(entries) else entries


def _unescaped(code: str) -> str:
    return chr(int(code[1:], 16)) if code[1:] else ESCAPED.get(code, code)


def as_json(source: str) -> str:
    """The source with JSON's quotes, and without comments or a comma after the last item."""
    return LAST_COMMA.sub("", NOT_JSON.sub(_token_as_json, source))


def _token_as_json(token: re.Match[str]) -> str:
    if token["comment"]:
        return "\n" * token[0].count("\n")
    text = token["key"] or token["text"]
    return token[0] if text is None else json.dumps(text.replace("\\'", "'"))
