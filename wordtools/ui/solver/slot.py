"""The folded-away inputs of the word solver: what is known of the word, and options."""

from functools import partial
from typing import Any

from wordtools.solver.models.words import WordSolver
from wordtools.solver.words import MAX_LETTERS
from wordtools.ui.kit.component import Html
from wordtools.ui.kit.controls import checkbox, choose, menu
from wordtools.ui.kit.inputs import TextField, TileInput, bind
from wordtools.ui.kit.layout import Part, grid, split, stack
from wordtools.ui.kit.markup import tag
from wordtools.ui.solver.controls import word_list_field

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
SELECTS: dict[str, tuple[str, dict[Any, str]]] = {
    "min_length": ("Shortest", {1: "1 letter"} | LENGTHS),
    "max_length": ("Longest", {None: "Any length"} | LENGTHS),
    "sort": (
        "Sort by",
        {"likelihood": "Likelihood", "length": "Length", "score": "Score", "alphabet": "Alphabet"},
    ),
}


def slot_inputs(model: WordSolver) -> Part:
    pattern = TileInput(label="The slot, as a pattern", placeholder="Such as ?a?er", max_length=200)
    legend = (tag("span", tag("kbd", keys), f" {meaning}") for keys, meaning in SYNTAX.items())
    key = Html(tag("p", legend, class_="muted solver-legend"))
    return split(
        stack(bind(pattern, model.param.pattern), key),
        word_list_field("Already found", model.param.exclude, partial(setattr, model, "exclude")),
    )


def options(model: WordSolver) -> Part:
    pane = Html(use_all=lambda on: setattr(model, "use_all_letters", bool(on)))
    for name, (_, values) in SELECTS.items():
        pane.on(name, choose(values, partial(setattr, model, name)))

    def show(*_: object) -> None:
        selects = (
            menu(label, name, values, getattr(model, name))
            for name, (label, values) in SELECTS.items()
        )
        use_all = checkbox("Use all the letters", "use_all", model.use_all_letters)
        pane.show(tag("div", selects, use_all, class_="solver-options"))

    model.param.watch(show, [*SELECTS, "use_all_letters"])
    show()
    fields = (bind(TextField(label=label), model.param[name]) for name, label in PARTS.items())
    return stack(grid(*fields), pane)
