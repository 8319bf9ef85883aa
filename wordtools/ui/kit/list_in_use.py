"""The word list that a page's tools use, with the words that its visitor struck out or added."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import Any, Literal
from weakref import WeakKeyDictionary

import param

from wordtools.background.task import Job, Task
from wordtools.lexicon import Lexicon
from wordtools.lexicon.embedded import NORTH_AMERICAN
from wordtools.lexicon.spelling import is_word, upper
from wordtools.messages import counted, shortened

Change = Literal["added", "removed"]
Changes = dict[str, Change]

MAX_CHANGES = 500


def are_alike(one: Lexicon, other: Lexicon) -> bool:
    """Whether a game on one list can go on with the other."""
    return one.base is other.base or (one.is_embedded and other.is_embedded)


class ListInUse(param.Parameterized):
    """Keeps the `lexicon` of the page's models current, in place, so that no game is lost.

    `admit` is given the lists of which changed copies are needed, and may return a refusal.
    """

    base = param.ClassSelector(class_=Lexicon, instantiate=False, doc="The list, unchanged.")
    lexicon = param.ClassSelector(class_=Lexicon, instantiate=False, doc="With the changes made.")
    changes = param.Dict({}, doc="Each word's change, oldest first. The embedded lists share them.")
    chosen = param.Boolean(True, doc="If not, a game may use the embedded list that suits it.")
    borrowed = param.Boolean(doc="Whether a game is doing so.")

    def __init__(self, lexicon: Lexicon, task: Task, notify: Callable[..., object]) -> None:
        super().__init__(base=lexicon, lexicon=lexicon)
        self._task, self._notify = task, notify
        self._models: WeakKeyDictionary[Any, str | None] = WeakKeyDictionary()
        self._copies: dict[Lexicon, Lexicon] = {}
        self.admit: Callable[[list[Lexicon]], str] = lambda bases: ""
        self.on_edit: Callable[[dict[str, Change | None]], object] = lambda edits: None

    def use(self, base: Lexicon) -> None:
        if not are_alike(base, self.base):
            self._models.clear()
            self.changes, self._copies = {}, {}
        self.param.update(base=base, lexicon=base)
        self._apply(at_once=True)

    def adopt(self, lexicon: Lexicon) -> None:
        """Go along with a list that a program gave to its model, unless it is one of ours."""
        if lexicon is not self.lexicon:
            self.changes, self._copies = {}, {}
            self.param.update(base=lexicon, lexicon=lexicon)

    def named(self, identity: str) -> Lexicon | None:
        base = self.base if identity == self.base.identity else Lexicon.embedded(identity)
        return self._copies.get(base, base) if base else None

    def usual(self, suits: str | None = None) -> Lexicon:
        return self._copies.get(base := self._base_for(suits), base)

    def include(self, model: Any) -> None:
        self._models.setdefault(model)

    def follow(self, model: Any, suits: str | None) -> None:
        self._models[model] = suits
        self._apply(at_once=True)

    def strike(self, text: str) -> None:
        self._edit([text], "removed")

    def add(self, text: str) -> None:
        self._edit([text], "added")

    def edit_typed(self, text: str, change: Change) -> bool:
        return self._edit(text.replace(",", " ").split(), change)

    def undo(self, words: Iterable[str]) -> None:
        self._record(dict.fromkeys(words))

    def restore(self, changes: Changes) -> None:
        """Take the changes that the browser kept."""
        if changes != self.changes:
            self.changes, self._copies = changes, {}
            self._apply()

    def _edit(self, entries: list[str], change: Change) -> bool:
        words = list(dict.fromkeys(self.base.fold(entry.strip()) for entry in entries))
        if wrong := [word for word in words if not is_word(word)]:
            self._notify(f"“{shortened(wrong[0], 30)}” is not a word. Use letters only.")
            return False
        edits = {word: change if self._differs(word, change) else None for word in words}
        edits = {word: new for word, new in edits.items() if new != self.changes.get(word)}
        before = {word: self.changes.get(word) for word in edits}
        named = _named(list(edits) or words)
        if words and not edits:
            state = "Already in" if change == "added" else "Not in"
            self._notify(f"{state} your word list: {named}.")
        elif edits and self._record(edits):
            done = "Added" if change == "added" else "Struck out"
            self._notify(f"{done} {named}.", undo=partial(self._record, before))
            return True
        return False

    def _differs(self, word: str, change: Change) -> bool:
        """Whether some list that shares these changes needs this one."""
        if change == "removed":
            return word in (Lexicon.default() if self.base.is_embedded else self.base)
        return word not in (Lexicon.default(NORTH_AMERICAN) if self.base.is_embedded else self.base)

    def _record(self, edits: dict[str, Change | None]) -> bool:
        changes = {word: change for word, change in (self.changes | edits).items() if change}
        if len(changes) > MAX_CHANGES:
            refusal = f"The most is {MAX_CHANGES} changes. Download the list and load it again."
        else:
            refusal = self.admit(self._bases()) if changes else ""
        if refusal:
            self._notify(refusal)
        else:
            self.on_edit(edits)
            self.restore(changes)
        return not refusal

    def _base_for(self, suits: str | None) -> Lexicon:
        may_borrow = suits and not self.chosen and self.base.is_embedded
        return Lexicon.default(suits) if suits and may_borrow else self.base

    def _bases(self) -> list[Lexicon]:
        return list(dict.fromkeys(map(self._base_for, [None, *self._models.values()])))

    def _apply(self, *, at_once: bool = False) -> None:
        bases = self._bases()
        self._task.cancel()
        if refusal := self.admit(bases if self.changes else []):
            self._notify(f"Your changes to the word list are kept, but not in use. {refusal}")
        changes = {} if refusal else self.changes
        work = partial(_changed, bases, changes, self._copies)
        if at_once or not changes:
            self._publish(work())
        else:  # the first change to a foreign list reads its language's word frequencies
            self._task.start(Job(lambda progress: work()), self._publish)

    def _publish(self, copies: dict[Lexicon, Lexicon]) -> None:
        self._copies = {base: copy for base, copy in copies.items() if copy is not base}
        self.param.update(lexicon=copies[self.base], borrowed=len(copies) > 1)
        for model, suits in list(self._models.items()):
            lexicon = copies.get(self._base_for(suits), self.lexicon)
            if model.lexicon is not lexicon and are_alike(model.lexicon, lexicon):
                model.lexicon = lexicon


def _changed(
    bases: list[Lexicon], changes: Changes, made: dict[Lexicon, Lexicon]
) -> dict[Lexicon, Lexicon]:
    if not changes:
        return {base: base for base in bases}
    added = [word for word, change in changes.items() if change == "added"]
    removed = [word for word, change in changes.items() if change == "removed"]
    return {base: made.get(base) or base.changed(added, removed) for base in bases}


def _named(words: list[str]) -> str:
    return ", ".join(map(upper, words)) if len(words) <= 3 else counted(len(words), "word")
