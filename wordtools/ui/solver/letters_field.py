"""The word solver's main field, where crossword solvers type their slot as often as not."""

from markupsafe import Markup

from wordtools.lexicon.spelling import BLANK
from wordtools.solver.models.words import WordSolver
from wordtools.solver.patterns import looks_like_a_pattern
from wordtools.ui.kit.inputs import TileInput
from wordtools.ui.kit.markup import button, tag


class LettersField:
    """It sets the model's `letters`, or its `pattern` for text such as `c?o??w??d`."""

    def __init__(self, model: WordSolver) -> None:
        self._model = model
        self.holds_the_slot = False
        self._blanks_were_chosen = False
        self.field = TileInput(
            value=model.letters,
            label="Your letters",
            placeholder="Type them, with ? for a blank",
            autofocus=True,
        ).on_change(self._type)
        model.param.watch(self._follow, ["letters", "pattern"])

    def other_reading(self) -> Markup | None:
        """A way to say that the text meant the other thing, if it could have."""
        typed = self.field.value.strip()
        if self.holds_the_slot:
            text = "Read as a slot. "
            can_be_a_rack = typed.replace(BLANK, "").isalpha()
            link = button("Use ? as blanks", "as_blanks", kind="link") if can_be_a_rack else None
        elif not self._model.pattern and (
            BLANK in typed.rstrip(BLANK) or looks_like_a_pattern(typed)
        ):
            text = "Are the letters in their places? "
            link = button("Use as the slot", "as_slot", kind="link")
        else:
            return None
        return tag("p", text, link, class_="muted")

    def move_to_slot(self, _: str) -> None:
        if letters := self._model.letters:
            self._model.param.update(letters="", pattern=letters)

    def read_as_blanks(self, _: str) -> None:
        self._blanks_were_chosen = True
        self._type(self.field.value)

    def _type(self, typed: str) -> None:
        model, held = self._model, self.holds_the_slot
        if typed == model.letters and not held:
            return
        self._blanks_were_chosen &= BLANK in typed
        slot_is_free = (held or not model.pattern) and not self._blanks_were_chosen
        self.holds_the_slot = slot_is_free and looks_like_a_pattern(typed)
        if self.holds_the_slot:
            model.param.update(letters="", pattern=typed)
        else:
            model.param.update(letters=typed, **{"pattern": ""} if held else {})

    def _follow(self, *_: object) -> None:
        model = self._model
        if model.letters or model.pattern != self.field.value:
            self.holds_the_slot = False
        if not self.holds_the_slot:
            self.field.value = model.letters
