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
        self.do(lambda: setattr(self.view._field, "value", text))

    def type_slowly(self, text):
        for end in range(len(text) + 1):
            self.type(text[:end])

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
        buttons = [b[1:] for b in sitting.buttons() if b[1] not in ("csv", "example", "bring_back")]
        roll = rng.random()
        if roll < 0.25 or not buttons:
            sitting.type("")
            sitting.type(rng.choice(puzzles))
        elif roll < 0.33:
            sitting.do(lambda: view._ladder.spoilers.choose(not view._ladder.hidden))
        elif roll < 0.4 and "ticking" in view.param:
            sitting.do(lambda: setattr(view, "ticking", not view.ticking))
        else:
            action = rng.choice(sorted({action for action, _ in buttons}))
            sitting.press(*rng.choice([b for b in buttons if b[0] == action]))
        fresh = kind(**{n: getattr(model, n) for n in kind._inputs})
        assert (model.error, model.results.equals(fresh.results)) == (fresh.error, True)
        listed = re.findall(r'class="word[^>]*data-(?:word|value)="([^"]+)"', view._list.pane.html)
        answers = " ".join(fresh.results.iloc[:, 0]).split()
        assert set(" ".join(listed).split()) <= set(answers)
        assert not (view._ladder.hidden and listed)
        if getattr(model, name) in puzzles[:2] and kind in (PhraseAnagrams, LetterBoxed):
            assert not model.error  # no word of another puzzle stands in the way


def test_a_levels_slot_and_found_words_wait_for_its_own_letters(sit):
    sitting = sit(WordSolver)
    sitting.type("langaur")
    sitting.set(pattern="?u??")
    sitting.press("tick")
    model, mine = sitting.model, ("?u??", sitting.model.exclude)
    for next_level in "", "langaurs", "lunger":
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


def test_a_typo_and_its_correction_lose_no_ticks(sit):
    sitting = sit(WordSolver)
    sitting.type_slowly("langtur")
    sitting.set(exclude=["lung"])
    for text in "langtu", "langt", "lang", "langa", "langau", "langaur":
        sitting.type(text)
    assert sitting.model.exclude == ["lung"]
    sitting.type("langaurx")
    sitting.set(exclude=["lung", "rung"])
    sitting.type("langaur")
    assert sitting.model.exclude == ["lung", "rung"]
    sitting.type_slowly("langour")  # the next level, however like the last
    assert sitting.model.exclude == []


def test_lengths_belong_to_their_puzzle(sit):
    jumble = sit(PhraseAnagrams, phrase="hutredewenahret", lengths=[5, 3, 7])
    jumble.type("dormitory")
    assert (jumble.model.results.phrase[0], jumble.view.lengths.text) == ("dirty room", "")
    words = sit(WordSolver, letters="cats", min_length=4, max_length=4)
    replaced = words.model.start_puzzle(letters="langaur")
    assert words.model.results.word[0] == "angular"
    words.set(**replaced)
    assert (words.model.letters, words.model.max_length) == ("cats", 4)


def test_the_field_holds_letters_or_a_slot_as_chosen(sit):
    sitting = sit(WordSolver)
    model = sitting.model
    sitting.type_slowly("ca?e?")
    assert (model.letters, model.pattern) == ("ca?e?", "")
    sitting.do(lambda: setattr(sitting.view._kind, "value", True))
    sitting.set(means="prank")
    for text in "ca?e", "ca?er":
        sitting.type(text)
    assert (model.letters, model.pattern, model.results.word[0]) == ("", "ca?er", "caper")
    assert "Best fit" in sitting.html
    sitting.type_slowly("d?g")
    assert (model.means, sitting.view._field.value) == ("", "d?g")
    sitting.do(lambda: setattr(sitting.view._kind, "value", False))
    assert (model.letters, model.pattern) == ("ca?e?", "")


def test_a_link_to_a_slot_opens_as_a_crossword(sit):
    sitting = sit(WordSolver, pattern="ca?e?")
    sitting.type("d?g")
    assert "dog" in sitting.model.results.word.tolist()


@pytest.mark.parametrize("clue", ["xylophone", "large african animal"])
def test_best_fit_is_not_said_of_a_word_that_misses_the_clue(sit, clue):
    sitting = sit(WordSolver, pattern="b?g", means=clue)
    assert sitting.model.details.count and "Best fit" not in sitting.html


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
        return int(re.search(r"<b>AL</b> (\d+)", sitting.view._tables.html)[1])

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
