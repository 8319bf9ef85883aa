"""What the page says at each step of a game, with the grid's script played by the test."""

import random
import re

import pytest

from tests.wordle import oracle
from wordtools import WordleAssistant
from wordtools.ui.kit.page import Page
from wordtools.ui.wordle.assistant import WordleAssistantView

TEXT = "batch catch hatch latch match blimp crane moist pound mound shore horse fudge"
WORDS = TEXT.split()


def shown_for(history, colouring, **inputs):
    model = WordleAssistant(**inputs)
    view = WordleAssistantView(model, page := Page(model.lexicon))
    page.tools = object()  # so that a review is on offer
    model.edit(history, colouring)
    return view.headline.pane.html, view.grid


@pytest.mark.parametrize("seed", range(8))
def test_a_faultless_player_is_never_called_wrong_and_never_offered_a_spoiling_fix(seed):
    rng, history = random.Random(seed), []
    answer, hard = rng.choice(WORDS), seed % 2 == 1
    model = WordleAssistant(lexicon=WORDS, hard_mode=hard)
    view = WordleAssistantView(model, Page(model.lexicon))
    grid, pane = view.grid, view.headline.pane
    while len(history) < 6 and answer not in dict(history):
        guess = rng.choice([word for word in WORDS if not hard or oracle.legal(word, history)])
        right, tried = oracle.colour(guess, answer), "".join(dict(history))
        # The grid fills in what earlier rows imply. The other tiles pass through any colour.
        options = [c if letter in tried else "BYG" for letter, c in zip(guess, right, strict=True)]
        taps = {"".join(map(rng.choice, options)) for _ in range(4)} - {"GGGGG"}
        for step, shown in enumerate(["BBBBB", *sorted(taps), right]):
            model.edit([*history, (guess, shown)], "begun" if step else "new")
            assert "note-error" not in pane.html
            assert "Out of guesses" not in pane.html
            assert not any(f'data-value="{row} ' in pane.html for row in range(len(history)))
            assert grid.suspect == []
        model.edit(history := model.history)
        assert "note-error" not in pane.html


def test_a_wrong_tap_in_an_earlier_row_does_not_wait_for_the_new_rows_colours():
    html, grid = shown_for([("catch", "BGGGY"), ("match", "BBBBB")], "new", lexicon=WORDS)
    assert "Make the H of CATCH green" in html
    assert grid.suspect == [0, 0, 4]


def test_a_lost_game_asks_for_its_answer():
    html, _ = shown_for([("catch", "BGGGG")] * 6, "", lexicon=WORDS)
    assert "say which word it was" in html
    assert all(f">{word}<" in html for word in ("BATCH", "HATCH", "LATCH", "MATCH"))


@pytest.mark.parametrize("colouring", ["begun", ""])
def test_the_first_fix_for_a_slip_in_an_earlier_row_is_in_that_row(colouring):
    html, _ = shown_for([("slate", "YBYYB"), ("angst", "YBBBY")], colouring)
    assert re.search("Make [^<]*", html)[0] == "Make the S of SLATE grey"


def test_an_offensive_word_is_never_the_advice():
    words = ["squaw", "squab", "squad"]
    html, grid = shown_for([("squat", "GGGGB"), ("squad", "GGGGB")], "", lexicon=words)
    assert (grid.suggested, "squaw" in html.lower()) == ("squab", False)
    html, grid = shown_for([("squab", "GGGGB"), ("squad", "GGGGB")], "", lexicon=words)
    assert (grid.suggested, "squaw" in html.lower(), "hidden" in html) == ("", False, True)
    assert WordleAssistant(lexicon=words).review("squab squad crane", "squaw").better[2] == ""
