"""The folded-away inputs of the word solver: what is known of the word, and options."""

from collections.abc import Iterator

from markupsafe import Markup

from wordtools.lexicon.spelling import upper
from wordtools.messages import shortened
from wordtools.solver.clues import MAX_CLUE_LENGTH
from wordtools.solver.models.words import WordSolver
from wordtools.solver.patterns import MAX_PATTERN_LENGTH
from wordtools.solver.words import MAX_LETTERS, SORTS
from wordtools.ui.kit.inputs import TextField, TileInput, WordsField
from wordtools.ui.kit.layout import Part, grid, row, stack
from wordtools.ui.kit.markup import button, tag
from wordtools.ui.kit.widgets import Menu, Switch

SYNTAX = {
    "? . _": "one letter",
    "*": "any run",
    "@": "vowel",
    "#": "consonant",
    "[abc]": "one of",
    "[!abc]": "none of",
}
LEGEND = tag(
    "p",
    [tag("span", tag("kbd", keys), f" {meaning}") for keys, meaning in SYNTAX.items()],
    class_="muted solver-legend",
)
PARTS = {"starts_with": "Starts with", "contains": "Contains", "ends_with": "Ends with"}
LENGTHS = {length: f"{length} letters" for length in range(2, MAX_LETTERS + 1)}
FILTERS = (*PARTS, "min_length", "max_length", "use_all_letters")
LONGEST_CHIP = 30


def slot_inputs(model: WordSolver) -> Part:
    """The clue is for crosswords. Unless in use, it gives its room to the letters' answer."""
    inputs = model.param
    pattern = TileInput.from_param(
        inputs.pattern,
        label="The slot, as a pattern",
        placeholder="Such as ?a?er",
        max_length=MAX_PATTERN_LENGTH,
    )
    means = TextField.from_param(
        inputs.means,
        label="Means",
        placeholder="Means…",
        max_length=MAX_CLUE_LENGTH,
        css_classes=["solver-unlabelled"],
    )
    crossword = row(means, Switch.from_param(inputs.names, label="Names, phrases", kind="chip"))

    def offer_clue(*_: object) -> None:
        crossword.visible = not model.letters or bool(model.means) or model.names

    def keep_clue(*_: object) -> None:
        """Emptying the box must not take it from under the typist."""
        crossword.visible |= bool(model.means) or model.names

    offer_clue()
    inputs.watch(offer_clue, "letters")
    inputs.watch(keep_clue, ["means", "names"])
    return stack(pattern, crossword)


def options(model: WordSolver) -> Part:
    """The fields come last, so that the answer follows them when a keyboard is up."""
    inputs = model.param
    parts = (TextField.from_param(inputs[name], label=label) for name, label in PARTS.items())
    return stack(
        grid(
            Menu.from_param(inputs.min_length, label="Shortest", texts={1: "1 letter"} | LENGTHS),
            Menu.from_param(inputs.max_length, label="Longest", texts={None: "Any"} | LENGTHS),
            Menu.from_param(inputs.sort, label="Sort by", texts={s: s.title() for s in SORTS}),
            Switch.from_param(inputs.use_all_letters, label="Use all the letters"),
        ),
        grid(*parts, WordsField.from_param(inputs.exclude, label="Already found")),
    )


def filters_in_force(model: WordSolver) -> Markup | None:
    """A chip for each option that narrows the list, so that none does so unseen."""
    chips = [
        button(f"{text} ×", "unset", name, "chip", aria_label=f"Remove: {text}")
        for name, text in _filters(model)
    ]
    return tag("div", tag("span", "Only", class_="muted"), chips, class_="row") if chips else None


def _filters(model: WordSolver) -> Iterator[tuple[str, str]]:
    for name, label in PARTS.items():
        if typed := getattr(model, name).strip():
            yield name, shortened(f"{label.lower()} {upper(typed)}", LONGEST_CHIP)
    if model.min_length > type(model).min_length:
        yield "min_length", f"{model.min_length} letters or more"
    if model.max_length:
        yield "max_length", f"up to {model.max_length} letters"
    if model.use_all_letters:
        yield "use_all_letters", "using every letter"
