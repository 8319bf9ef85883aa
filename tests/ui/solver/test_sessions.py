"""Whole sittings with slips, as the page drives the views."""

import html
import random
import re
from queue import SimpleQueue

import pytest

from wordtools import LetterBoxed, LetterGrid, Lexicon, PhraseAnagrams, SpellingBee, WordSolver
from wordtools.registry import DECLARATIONS
from wordtools.ui.kit.markup import international_key, international_mark
from wordtools.ui.kit.page import Page
from wordtools.ui.kit.tasks import acting

BUTTON = re.compile(r'data-action="(\w+)"(?: data-value="([^"]*)")?')
PUZZLES = {
    WordSolver: ("letters", ["langaur", "lunger", "langau", "", "quiet?", "r2"]),
    SpellingBee: ("letters", ["eaclnow", "taciner", "eaclno", ""]),
    PhraseAnagrams: ("phrase", ["dormitory", "the eyes", "dirt", "", "<"]),
    LetterGrid: ("letters", ["per lat sin", "quit abet", "per la", "", "7"]),
    LetterBoxed: ("sides", ["rme wcl tgk api", "lua sgc yhk zop", "rme w", "", "aa"]),
}


class Sitting:
    """A view whose jobs' outcomes are taken in by the test's thread, as an event loop would."""

    def __init__(self, kind, monkeypatch, **inputs):
        self._callbacks = SimpleQueue()
        monkeypatch.setattr("wordtools.ui.kit.page.scheduler", lambda: self._callbacks.put)
        self.page = Page(Lexicon.default())
        self.model = kind(**inputs)
        self.view = next(t for t in DECLARATIONS if t.model is kind).view(self.model, self.page)
        self.panes = self.view._answer, self.view._list.pane, self.view._remarks

    def do(self, change):
        with acting():
            change()
        while self.model.working:
            with acting():
                self._callbacks.get(timeout=120)()

    def set(self, **inputs):
        self.do(lambda: self.model.param.update(inputs))

    def type(self, text):
        view = self.view
        field = view._letters.field if isinstance(self.model, WordSolver) else view._field
        self.do(lambda: setattr(field, "value", text))

    def buttons(self):
        found = ((pane, *match) for pane in self.panes for match in BUTTON.findall(pane.html))
        return [(pane, action, html.unescape(value)) for pane, action, value in found]

    def press(self, action, value=None):
        pane, _, value = next(b for b in self.buttons() if b[1] == action and value in (None, b[2]))
        self.do(lambda: pane._handle_msg({"action": action, "value": value}))

    @property
    def html(self):
        return "".join(pane.html for pane in self.panes)


@pytest.fixture
def sit(monkeypatch):
    return lambda kind, **inputs: Sitting(kind, monkeypatch, **inputs)


@pytest.mark.parametrize("kind", PUZZLES)
def test_after_random_actions_the_page_shows_what_a_fresh_one_would(kind, sit):
    rng, sitting, (name, puzzles) = random.Random(1), sit(kind), PUZZLES[kind]
    model, view = sitting.model, sitting.view
    for _ in range(40):
        buttons = [b[1:] for b in sitting.buttons() if b[1] not in ("csv", "example")]
        roll = rng.random()
        if roll < 0.25 or not buttons:
            text = rng.choice(puzzles)
            sitting.type(text) if kind is SpellingBee else sitting.set(**{name: text})
        elif roll < 0.4:
            switch = rng.choice([n for n in ("no_spoilers", "ticking") if n in view.param])
            sitting.do(lambda n=switch: setattr(view, n, not getattr(view, n)))
        else:
            action = rng.choice(sorted({action for action, _ in buttons}))
            sitting.press(*rng.choice([b for b in buttons if b[0] == action]))
        fresh = kind(**{n: getattr(model, n) for n in kind._inputs})
        assert (model.error, model.results.equals(fresh.results)) == (fresh.error, True)
        listed = re.findall(r'class="word[^>]*data-(?:word|value)="([^"]+)"', view._list.pane.html)
        answers = " ".join(fresh.results.iloc[:, 0]).split()
        assert set(" ".join(listed).split()) <= set(answers)
        assert not (view.no_spoilers and listed)
        if getattr(model, name) in puzzles[:2] and kind in (PhraseAnagrams, LetterBoxed):
            assert not model.error  # no word of another puzzle stands in the way


def test_a_levels_slot_and_found_words_wait_for_its_own_letters(sit):
    sitting = sit(WordSolver)
    sitting.type("langaur")
    sitting.set(pattern="?u??")
    sitting.press("tick")
    model, mine = sitting.model, ("?u??", sitting.model.exclude)
    for next_level in "langaurs", "", "lunger":
        sitting.type(next_level)
        assert (model.pattern, model.exclude) == ("", [])
    sitting.type("angular")
    assert (model.pattern, model.exclude) == mine
    sitting.type("lunger")
    sitting.press("bring_back")
    assert (model.pattern, model.exclude) == mine
    model.letters = "rung"  # a program's change is left alone
    assert (model.pattern, model.exclude) == mine


def test_a_slot_typed_first_stays_while_the_letters_are_typed_and_no_longer(sit):
    sitting = sit(WordSolver)
    sitting.set(pattern="?u??")
    for text in "l", "lx", "l", "lung":
        sitting.type(text)
    assert sitting.model.pattern == "?u??"
    sitting.type("")
    assert sitting.model.pattern == ""


def test_letter_boxed_counts_the_words_still_to_play(sit):
    sitting = sit(LetterBoxed)
    sitting.set(sides="rme wcl tgk api")
    assert "Takes 2 words" in sitting.view._count.html
    sitting.press("play")
    assert "1 word to go" in sitting.view._count.html


def test_a_pattern_typed_as_letters_is_read_as_the_slot(sit):
    sitting = sit(WordSolver)
    for end in range(1, 10):
        sitting.type("c?o??w??d"[:end])
    assert sitting.model.results.word.tolist()[0] == "crossword"
    assert sitting.view._letters.field.value == "c?o??w??d"
    sitting.press("as_blanks")
    assert (sitting.model.letters, sitting.model.pattern) == ("c?o??w??d", "")
    sitting.press("as_slot")
    assert (sitting.model.letters, sitting.model.pattern) == ("", "c?o??w??d")


def test_an_option_is_never_out_of_sight(sit):
    sitting = sit(WordSolver, letters="langaur", min_length=5)
    assert "5 letters or more" in sitting.html
    sitting.set(lexicon=["gun", "rag", "lunar"])
    assert "leave out 2 of this list" in sitting.html
    sitting.press("any_length")
    assert len(sitting.model.results) == 3


def test_ticked_words_leave_the_bees_hints_until_the_next_bee(sit):
    sitting = sit(SpellingBee)
    sitting.type("eaclnow")

    def starting_al():
        return int(re.search(r"<b>AL</b> (\d+)", sitting.view._hints.html)[1])

    before = starting_al()
    sitting.press("tick", "allowance")
    assert starting_al() == before - 1
    sitting.type("taciner")
    assert sitting.model.found == []


def test_a_picked_word_is_kept_and_the_lead_is_not_listed_again(sit):
    sitting = sit(PhraseAnagrams, phrase="dormitory")
    first_listed = sitting.view._list.pane.html.split("<li>")[1]
    assert (
        re.findall(r'data-value="(\w+)"', first_listed) == sitting.model.results.phrase[1].split()
    )
    sitting.press("keep", "dirty")
    assert "Letters left: MOOR" in sitting.html
    assert all("dirty" in phrase.split() for phrase in sitting.model.results.phrase)


@pytest.mark.parametrize("kind", PUZZLES)
def test_international_words_are_marked_and_a_struck_word_goes_at_once(kind, sit):
    name, puzzles = PUZZLES[kind]
    sitting = sit(kind, **{name: puzzles[0]}, **{"center": "e"} if kind is SpellingBee else {})
    sitting.press("obscure")
    while kind is PhraseAnagrams and international_mark() not in sitting.html:
        sitting.press("more", "faint0")
    assert international_mark() in sitting.html and international_key() in sitting.html
    lead = re.search(r'data-word="(\w+)"', sitting.view._answer.html)[1]
    sitting.set(lexicon=Lexicon.default("north-american").changed(remove=[lead]))
    assert f'"{lead}"' not in sitting.html and international_mark() not in sitting.html
    assert 'aria-expanded="false"' not in sitting.view._list.pane.html  # the reader's place is kept
