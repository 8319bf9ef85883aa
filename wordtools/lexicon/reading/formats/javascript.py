"""Arrays and objects in JavaScript or Python source, as in `const WORDS = ['cat', 'hat',];`."""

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


def is_source(start: str) -> bool:
    """Whether the text begins as code does, or as a literal with quotes that JSON lacks."""
    return bool(
        (STATEMENT.search(start) and ASSIGNMENT.search(start)) or re.match(r"[\[{\s]+'", start)
    )


def as_json(source: str) -> str:
    """The source with JSON's quotes, and without comments or a comma after the last item."""
    return LAST_COMMA.sub("", NOT_JSON.sub(_token_as_json, source))


def _token_as_json(token: re.Match[str]) -> str:
    if token["comment"]:
        return "\n" * token[0].count("\n")
    text = token["key"] or token["text"]
    return token[0] if text is None else json.dumps(text.replace("\\'", "'"))
