"""The views as a notebook uses them. tests/browser/ plays them as a visitor does."""

import re
import threading
from collections import Counter

import numpy as np
import pytest
from wordfreq import zipf_frequency

from wordtools import Lexicon, PhraseAnagrams, SpellingBee, WordSolver
from wordtools.ui.kit.page import Page
from wordtools.ui.kit.tasks import acting
from wordtools.ui.solver.bee import SpellingBeeView
from wordtools.ui.solver.length_chart import bars
from wordtools.ui.solver.phrases import PhraseAnagramsView
from wordtools.ui.solver.words import WordSolverView


def view_of(kind, model):
    return kind(model, Page(model.lexicon))


@pytest.mark.parametrize("inputs", [{"pattern": "*"}, {"letters": "?" * 30, "sort": "score"}])
def test_little_is_sent_however_many_words_match(inputs):
    model = WordSolver(**inputs)
    html = view_of(WordSolverView, model)._list.pane.html
    assert len(model.results) > 200_000
    assert 100 < html.count("data-word") < 300


def shown_words(view):
    return re.findall(r'class="word[^>]*data-(?:word|value)="(\w+)"', view._list.pane.html)


def unfold(view):
    view._list.pane._handle_msg({"action": "obscure"})


def test_words_are_grouped_by_length_until_there_is_a_slot():
    model = WordSolver(letters="langaur")
    view = view_of(WordSolverView, model)
    assert shown_words(view) == sorted(shown_words(view), key=len, reverse=True)
    unfold(view)
    assert sorted(shown_words(view)) == sorted(model.results.query("not offensive").word)
    model.pattern = "*u*"
    unfold(view)
    assert shown_words(view) == model.results.sort_values("obscure", kind="stable").word.tolist()


@pytest.mark.parametrize("name", ["Barack Obama", "Marie Curie", "Taylor Swift", "Ada Lovelace"])
def test_the_first_page_of_phrases_has_only_words_in_common_use(name):
    words = shown_words(view_of(PhraseAnagramsView, PhraseAnagrams(phrase=name)))
    assert min(zipf_frequency(word, "en") for word in words) >= 3


def test_offensive_words_are_shown_for_one_puzzle_only():
    model = WordSolver(letters="squaw")
    view = view_of(WordSolverView, model)
    view._list.pane._handle_msg({"action": "offensive"})
    assert "squaw" in shown_words(view)
    model.letters = "squaws"
    assert "squaw" not in shown_words(view)


def test_a_phrase_says_that_a_hidden_one_is_better():
    view = view_of(PhraseAnagramsView, PhraseAnagrams("it chb"))
    assert "offensive word does better" in view._answer.html


def test_one_tap_too_many_on_a_hint_does_not_show_the_word():
    view = view_of(WordSolverView, WordSolver(letters="langaur"))
    view._ladder.spoilers.choose(True)
    for _ in range(9):
        view._answer._handle_msg({"action": "hint"})
    assert "Show the word" in view._answer.html and "Show a letter" not in view._answer.html


def test_the_words_follow_a_new_lexicon():
    model = WordSolver(letters="cat")
    view = view_of(WordSolverView, model)
    model.lexicon = Lexicon.from_words(["tca"])
    assert 'data-word="tca"' in view._list.pane.html
    assert 'data-word="cat"' not in view._list.pane.html


@pytest.mark.parametrize(
    "counts, labels, heights",
    [
        ({}, "3 4 5 6 7", [0, 0, 0, 0, 0]),
        ({2: 1, 4: 2}, "2 3 4 5 6 7", [1, 0, 2, 0, 0, 0]),
        ({15: 2}, "9 10 11 12 13 14 15", [0, 0, 0, 0, 0, 0, 2]),
        ({3: 1, 10: 2, 20: 4}, "3 4 5 6 7 8 9+", [1, 0, 0, 0, 0, 0, 6]),
    ],
)
def test_the_chart_counts_every_word(counts, labels, heights):
    lengths = np.array([*Counter(counts).elements()], int)
    assert bars(lengths) == {"label": labels.split(), "count": heights}


def test_two_views_of_a_bee_stay_in_step():
    model = SpellingBee(letters="aclnowe", center="e")
    first, second = view_of(SpellingBeeView, model), view_of(SpellingBeeView, model)
    assert model.center == "e"
    first._field.value = "Kabcotu"
    assert (model.center, second._field.value) == ("k", "Kabcotu")
    assert "outback" in second._answer.html


def test_phrases_typed_in_a_view_reach_the_model_later_and_those_set_in_a_cell_at_once():
    model, done = PhraseAnagrams(), threading.Event()
    typed_in, other = view_of(PhraseAnagramsView, model), view_of(PhraseAnagramsView, model)
    model.param.watch(lambda _: model.complete and done.set(), "details")
    typed_in._answer._handle_msg({"action": "example", "value": "Clint Eastwood"})
    assert done.wait(60)
    assert "old west action" in model.results.phrase[:30].tolist()
    assert 'data-value="west"' in other._list.pane.html
    assert "its CSV stop at the 50,000 most natural" in other._remarks.html

    with acting():
        model.phrase = "international business machinery"
    assert (model.count, model.complete, model._task.running) == (0, False, True)
    model.phrase = "the eyes"
    assert (model.results.phrase[0], model._task.running) == ("they see", False)
