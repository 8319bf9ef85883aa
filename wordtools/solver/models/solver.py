"""What the solvers' models share: which inputs belong to a puzzle, and how the next one starts."""

from collections import Counter
from copy import copy
from functools import partial
from typing import Any, ClassVar, NamedTuple
from weakref import WeakSet

from wordtools.background.task import Job
from wordtools.lexicon import Lexicon
from wordtools.lexicon.likelihood import Likelihood
from wordtools.lexicon.subwords import SubwordIndex
from wordtools.model.tool import Steps, Tool
from wordtools.progress import Progress
from wordtools.separators import run_together

Inputs = dict[str, Any]

_indexed: WeakSet[Lexicon] = WeakSet()


class Notes(NamedTuple):
    """What the player had given for some letters: a slot, a clue, lengths, words found."""

    letters: str
    inputs: Inputs
    is_left: bool = False
    """Whether the field was emptied or typed over since, so that near letters are no typo."""


class Solver(Tool):
    """Setting a parameter changes nothing else. A page uses `retype` and `start_puzzle`."""

    _of_puzzle: ClassVar[tuple[str, ...]] = ()
    """The inputs that would hide the answers to another puzzle."""
    _ticked: ClassVar[str] = ""
    """The one among them that lists the words found."""
    _notes = Notes("", {})
    _is_aside = False

    @property
    def typed(self) -> str:
        """Internal: the text of the main field."""
        return str(getattr(self, self._main_input))

    @property
    def has_set_aside(self) -> bool:
        """Internal: whether there is something for `bring_back` to restore."""
        return self._is_aside and bool(self._notes.inputs) and not self._in_force()

    def retype(self, typed: str) -> None:
        """Internal: take the main field's new text, as a player types it.

        The puzzle's inputs outlast a typo and its correction. Other letters set them aside, and
        the same letters bring them back. Those given before any letter wait for the letters.
        """
        if typed == self.typed:
            return
        before, letters, notes = self._sorted(self.typed), self._sorted(typed), self._take_notes()
        if not (letters and (typed.startswith(self.typed) or _differ_by_one(letters, before))):
            notes = notes._replace(letters=notes.letters or before, is_left=True)
        is_near = not notes.letters or _differ_by_one(letters, notes.letters)
        self._is_aside = letters != notes.letters and (notes.is_left or not is_near)
        if not self._is_aside and len(letters) == len(notes.letters):
            notes = notes._replace(letters=letters)
        self._notes = notes
        kept = {} if self._is_aside else notes.inputs
        self.param.update(self._defaults() | kept | self._from_text(typed))

    def start_puzzle(self, **inputs: Any) -> Inputs:
        """Internal: go to a whole puzzle, such as a screenshot's. Returns the inputs replaced.

        What the player had given stays only if the letters are the same, in any order.
        """
        letters = self._sorted(inputs.get(self._main_input, ""))
        if not letters or letters != self._sorted(self.typed):
            self._notes, self._is_aside = self._take_notes()._replace(is_left=True), True
            inputs = self._defaults() | inputs
        before = {name: getattr(self, name) for name in inputs}
        self.param.update(inputs)
        return before

    def bring_back(self) -> None:
        """Internal: apply what was set aside to the present letters."""
        inputs, self._notes, self._is_aside = self._notes.inputs, Notes("", {}), False
        self.param.update(inputs)

    def tick(self, word: str) -> None:
        """Internal: mark a word as found, or put it back. With no word, put all back."""
        ticked = getattr(self, self._ticked)
        others = [
            found for found in ticked if word and word not in (found, self.lexicon.fold(found))
        ]
        is_new = others == ticked and word in self.details.lexicon
        setattr(self, self._ticked, [*others, word] if is_new else others)

    @property
    def _main_input(self) -> str:
        return self._inputs[0]

    def _from_text(self, typed: str) -> Inputs:
        return {self._main_input: typed}

    def _defaults(self) -> Inputs:
        return {name: copy(type(self).param[name].default) for name in self._of_puzzle}

    def _in_force(self) -> Inputs:
        defaults = self._defaults()
        given = {name: getattr(self, name) for name in defaults if name != self._main_input}
        return {name: value for name, value in given.items() if value != defaults[name]}

    def _take_notes(self) -> Notes:
        """Inputs that changed since the last key belong to the letters that are there now."""
        inputs = self._in_force()
        is_news = bool(inputs) if self._is_aside else inputs != self._notes.inputs
        return Notes(self._sorted(self.typed), inputs) if is_news else self._notes

    def _sorted(self, typed: str) -> str:
        return "".join(sorted(self.lexicon.fold(run_together(typed))))

    def _index(self) -> Steps:
        """A list's first search builds its indexes, which takes too long for the event loop."""
        if not self._answers_later:
            _indexed.add(self.lexicon.base)  # by the search that follows
        elif self.lexicon.base not in _indexed:
            yield self._empty()
            yield Job(partial(_index, self.lexicon), "Indexing the word list")


def _differ_by_one(one: str, other: str) -> bool:
    return (
        max((Counter(one) - Counter(other)).total(), (Counter(other) - Counter(one)).total()) <= 1
    )


def _index(lexicon: Lexicon, progress: Progress) -> None:
    lexicon.base.index(SubwordIndex)
    lexicon.index_by_id(Likelihood)
    if len(lexicon.words):
        lexicon.senses(lexicon.words[0])  # the top answer is shown with its meaning
    _indexed.add(lexicon.base)
