"""The word lists that a page's tools use, with the words that its visitor struck out or added."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import Any
from weakref import WeakSet

import param

from wordtools.background.task import Job, Task
from wordtools.lexicon import Lexicon
from wordtools.lexicon.embedded import NORTH_AMERICAN
from wordtools.lexicon.spelling import is_word, upper
from wordtools.messages import counted, shortened
from wordtools.model.game_tool import GameTool
from wordtools.state.lists import Change, Changes, WordChanges
from wordtools.state.store import Store

MAX_CHANGES = 500
LISTS = ("list_in_use", "lexicon")
"""A model has the first if a game may be played on another list than it was given."""
NOT_YOURS = "This game came with its own word list, which cannot be changed."


def changes_id(lexicon: Lexicon) -> str:
    """The English lists share their changes, and a new edition of a file keeps the old one's."""
    if lexicon.is_embedded:
        return "embedded" if lexicon.region else lexicon.identity
    return f"own:{lexicon.name}"


class ListInUse(param.Parameterized):
    """Keeps the `lexicon` of the page's models current, in place.

    A game keeps the list that it names, and every other tool has the visitor's choice.
    """

    base = param.ClassSelector(class_=Lexicon, instantiate=False, doc="The choice, unchanged.")
    lexicon = param.ClassSelector(class_=Lexicon, instantiate=False, doc="With the changes made.")
    on_screen = param.ClassSelector(class_=Lexicon, instantiate=False, doc="The shown tool's.")
    changes = param.Dict({}, doc="Each word's change in the list on the screen, oldest first.")
    chosen = param.Boolean(True, doc="If not, a game may use the English list that suits it.")

    def __init__(self, lexicon: Lexicon, task: Task, notify: Callable[..., object]) -> None:
        super().__init__(base=lexicon, lexicon=lexicon, on_screen=lexicon)
        self._task, self._notify = task, notify
        self._models: WeakSet[Any] = WeakSet()
        self.shown: Any = None
        self._home = lexicon
        self._held: dict[str, tuple[Lexicon, dict[str, str]]] = {}
        """Each upload at hand by its identity, with the keys that name it in an address."""
        self._sets: dict[str, WordChanges] = {}
        self._copies: dict[Lexicon, Lexicon] = {}
        self._store: Store | None = None
        self.admit: Callable[[list[tuple[Lexicon, Changes]]], str] = lambda copies: ""
        """Hears of all the changed copies that are needed, and may return a refusal."""
        self.fetch: Callable[[str], None] = lambda identity: None
        """Raises `ListOnItsWay` if the browser keeps this list."""

    # For the tools.

    def named(self, identity: str) -> Lexicon | None:
        if (base := self._unchanged(identity)) is None:
            self.fetch(identity)
            return None
        return self._current(base)

    def usual(self, suits: str | None = None) -> Lexicon:
        may_borrow = not self.chosen and self.base.region
        return self._current(Lexicon.default(suits) if suits and may_borrow else self.base)

    def link_keys(self, lexicon: Lexicon) -> dict[str, str]:
        """The keys with which a link names this list."""
        if lexicon.is_embedded:
            return {"region": lexicon.identity}
        return self._held.get(lexicon.identity, (lexicon, {}))[1]

    def has(self, lexicon: Lexicon) -> bool:
        """False for a list that came with a game, as a teacher's does."""
        return self._unchanged(lexicon.identity) is not None

    def include(self, model: Any) -> None:
        if model not in self._models:
            self._models.add(model)
            model.param.watch(self._note_screen, [name for name in LISTS if name in model.param])

    def follow(self, model: Any, suits: str | None) -> None:
        """Give a tool without a game the list that `suits` it, until the visitor chooses one."""
        self.include(model)
        if model.lexicon is not (usual := self.usual(suits)):
            model.lexicon = usual

    # For the page.

    def show(self, model: Any) -> None:
        self.shown = model
        self._note_screen()

    def hold(self, base: Lexicon, keys: dict[str, str]) -> None:
        """Have an upload at hand."""
        self._held[base.identity] = base, keys

    def use(self, base: Lexicon) -> None:
        """Take the visitor's choice."""
        moving = [model for model in self._models if self._takes_choice(model)]
        self._copies = {
            b: copy for b, copy in self._copies.items() if b in self._bases(after_choice=True)
        }
        self.param.update(base=base, lexicon=self._current(base))
        for model in moving:
            if model.lexicon is not self.lexicon:
                model.lexicon = self.lexicon
        self._refresh()

    def drop_unused(self) -> None:
        self._held = {name: held for name, held in self._held.items() if name in self.in_use()}

    def in_use(self, *, after_choice: bool = False) -> set[str]:
        """The identities of the lists in use, or of those that another choice would leave so."""
        models = [m for m in self._models if not (after_choice and self._takes_choice(m))]
        identities = {each.identity for model in models for each in _lists_of(model)}
        return identities if after_choice else identities | {self.base.identity}

    def adopt(self, lexicon: Lexicon) -> None:
        """Go along with a list that a program gave to its model, unless it is one of ours."""
        if not any(lexicon is ours for ours in (self.lexicon, *self._copies.values())):
            self._home, self._sets, self._copies = lexicon, {}, {}
            self.param.update(base=lexicon, lexicon=lexicon, on_screen=lexicon, changes={})

    def keep_in(self, store: Store) -> None:
        """Keep the changes in a store that is ready, and follow those of other tabs."""

        def read(*_: object) -> None:
            if (sets := {kept.id: kept for kept in store.all(WordChanges)}) != self._sets:
                self._take(sets)

        self._store = store
        for early in self._sets.values():
            store.join(early)
        store.watch(WordChanges, read)
        read()

    # Changes, to the list on the screen.

    def strike(self, text: str) -> None:
        self._edit([text], "removed")

    def add(self, text: str) -> None:
        self._edit([text], "added")

    def edit_typed(self, text: str, change: Change) -> bool:
        return self._edit(text.replace(",", " ").split(), change)

    def undo(self, words: Iterable[str]) -> None:
        if (base := self._unchanged(self.on_screen.identity)) is not None:
            self._record(base, dict.fromkeys(words))

    def _edit(self, entries: list[str], change: Change) -> bool:
        if (base := self._unchanged(self.on_screen.identity)) is None:
            self._notify(NOT_YOURS)
            return False
        words = list(dict.fromkeys(base.fold(entry.strip()) for entry in entries))
        if wrong := [word for word in words if not is_word(word)]:
            self._notify(f"“{shortened(wrong[0], 30)}” is not a word. Use letters only.")
            return False
        edits = {word: change if _differs(base, word, change) else None for word in words}
        edits = {word: new for word, new in edits.items() if new != self.changes.get(word)}
        before = {word: self.changes.get(word) for word in edits}
        named = _named(list(edits) or words)
        if words and not edits:
            state = "Already in" if change == "added" else "Not in"
            self._notify(f"{state} your word list: {named}.")
        elif edits and self._record(base, edits):
            done = "Added" if change == "added" else "Struck out"
            self._notify(f"{done} {named}.", undo=partial(self._record, base, before))
            return True
        return False

    def _record(self, base: Lexicon, edits: dict[str, Change | None]) -> bool:
        old = self._sets.get(name := changes_id(base), WordChanges(id=name))
        sets = self._sets | {name: (new := old.edited(edits))}
        if len(new.words) > max(MAX_CHANGES, len(old.words)):
            refusal = f"The most is {MAX_CHANGES} changes. Download the list and load it again."
        else:
            refusal = self.admit(_wanted(self._bases(), sets))
        if refusal and len(new.words) >= len(old.words):
            self._notify(refusal)
            return False
        if self._store:
            self._store.put(new)
        self._take(sets)
        return True

    def _take(self, sets: dict[str, WordChanges]) -> None:
        self._sets, self._copies = sets, {}
        self._note_screen()
        self._refresh()

    # Which list each model has.

    def _takes_choice(self, model: Any) -> bool:
        if model is self.shown:
            return True
        if isinstance(model, GameTool):
            return model.document.is_blank and model.lexicon.identity == self.base.identity
        return self.has(model.lexicon)

    def _unchanged(self, identity: str) -> Lexicon | None:
        """None for a list that the page does not have, such as one that came in a link."""
        if identity in self._held:
            return self._held[identity][0]
        own = (each for each in (self.base, self._home) if each.identity == identity)
        return next(own, None) or Lexicon.embedded(identity)

    def _bases(self, *, after_choice: bool = False) -> list[Lexicon]:
        bases = map(self._unchanged, self.in_use(after_choice=after_choice))
        return [base for base in bases if base is not None]

    def _current(self, base: Lexicon) -> Lexicon:
        if base not in self._copies and _wanted([base], self._sets):
            self._copies = _changed(self._admitted([*self._copies, base]), self._copies)
        return self._copies.get(base, base)

    def _admitted(self, bases: list[Lexicon]) -> list[tuple[Lexicon, Changes]]:
        if refusal := self.admit(wanted := _wanted(bases, self._sets)):
            self._notify(f"Your changes to the word list are kept, but not in use. {refusal}")
        return [] if refusal else wanted

    def _refresh(self) -> None:
        self._task.cancel()
        wanted = self._admitted(self._bases())
        work = partial(_changed, wanted, self._copies)
        if all(base in self._copies for base, _ in wanted):
            self._publish(work())
        else:  # the first word added to a foreign list reads its language's word frequencies
            self._task.start(Job(lambda progress: work()), self._publish)

    def _publish(self, copies: dict[Lexicon, Lexicon]) -> None:
        self._copies = copies | {b: c for b, c in self._copies.items() if b in self._bases()}
        self.lexicon = self._copies.get(self.base, self.base)
        for model in list(self._models):
            base = self._unchanged(model.lexicon.identity)
            if base is not None and model.lexicon is not (current := self._copies.get(base, base)):
                model.lexicon = current
        self._note_screen()

    def _note_screen(self, *_: object) -> None:
        lexicon = self.lexicon if self.shown is None else _lists_of(self.shown)[0]
        base = self._unchanged(lexicon.identity)
        kept = None if base is None else self._sets.get(changes_id(base))
        self.param.update(on_screen=lexicon, changes=kept.words if kept else {})


def _lists_of(model: Any) -> list[Lexicon]:
    return [each for name in LISTS if (each := getattr(model, name, None)) is not None]


def _wanted(bases: list[Lexicon], sets: dict[str, WordChanges]) -> list[tuple[Lexicon, Changes]]:
    """The lists that have changes, each with them."""
    pairs = ((base, sets.get(changes_id(base))) for base in bases)
    return [(base, kept.words) for base, kept in pairs if kept and kept.words]


def _changed(
    wanted: list[tuple[Lexicon, Changes]], made: dict[Lexicon, Lexicon]
) -> dict[Lexicon, Lexicon]:
    copies = {}
    for base, changes in wanted:
        added = [word for word, change in changes.items() if change == "added"]
        copies[base] = made.get(base) or base.changed(added, changes.keys() - added)
    return copies


def _differs(base: Lexicon, word: str, change: Change) -> bool:
    """Whether some list that shares these changes needs this one."""
    if change == "removed":
        return word in (Lexicon.default() if base.region else base)
    return word not in (Lexicon.default(NORTH_AMERICAN) if base.region else base)


def _named(words: list[str]) -> str:
    return ", ".join(map(upper, words)) if len(words) <= 3 else counted(len(words), "word")
