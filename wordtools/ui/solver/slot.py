"""The folded-away inputs of the word solver: what is known of the word, and options."""

from wordtools.solver.models.words import WordSolver
from wordtools.solver.words import MAX_LETTERS, SORTS
from wordtools.ui.kit.component import Html
from wordtools.ui.kit.inputs import TextField, TileInput, WordsField
from wordtools.ui.kit.layout import Part, grid, split, stack
from wordtools.ui.kit.markup import tag
from wordtools.ui.kit.widgets import Menu, Switch

SYNTAX = {
    "? . _": "one letter",
    "*": "any run",
    "@": "vowel",
    "#": "consonant",
    "[abc]": "one of",
    "[!abc]": "none of",
}
PARTS = {"starts_with": "Starts with", "contains": "Contains", "ends_with": "Ends with"}
LENGTHS = {length: f"{length} letters" for length in range(2, MAX_LETTERS + 1)}


def slot_inputs(model: WordSolver) -> Part:
    pattern = TileInput.from_param(
        model.param.pattern,
        label="The slot, as a pattern",
        placeholder="Such as ?a?er",
        max_length=200,
    )
    legend = (tag("span", tag("kbd", keys), f" {meaning}") for keys, meaning in SYNTAX.items())
    key = Html(tag("p", legend, class_="muted solver-legend"))
    return split(
        stack(pattern, key), WordsField.from_param(model.param.exclude, label="Already found")
    )


def options(model: WordSolver) -> Part:
    inputs = model.param
    return stack(
        grid(*(TextField.from_param(inputs[name], label=label) for name, label in PARTS.items())),
        grid(
            Menu.from_param(inputs.min_length, label="Shortest", texts={1: "1 letter"} | LENGTHS),
            Menu.from_param(inputs.max_length, label="Longest", texts={None: "Any"} | LENGTHS),
            Menu.from_param(inputs.sort, label="Sort by", texts={s: s.title() for s in SORTS}),
            Switch.from_param(inputs.use_all_letters, label="Use all the letters"),
        ),
    )
