"""The views in a notebook: they follow their model, and each other."""

import asyncio

from tests.scrabble.positions import cgp
from wordtools import ScrabbleBoard, ScrabbleRack, ScrabbleReview
from wordtools.scrabble.analysis.position_report import LEADING_PLAYS
from wordtools.ui.kit.page import Page
from wordtools.ui.scrabble.board import ScrabbleBoardView
from wordtools.ui.scrabble.rack import ScrabbleRackView
from wordtools.ui.scrabble.review import ScrabbleReviewView


def test_the_rack_view_follows_its_model(few_words):
    model = ScrabbleRack(lexicon=few_words)
    view = ScrabbleRackView(model, Page(few_words))
    model.letters = "tca"
    assert (view._field.value, "5 points" in view._answer.html) == ("tca", True)


def test_two_board_views_stay_in_step(few_words):
    async def scenario():
        model = ScrabbleBoard(lexicon=few_words)
        first, second = (ScrabbleBoardView(model, Page(few_words)) for _ in range(2))
        first._rack.value = "cat"
        assert model.plays.empty, "the ranking must not hold up the event loop"
        async with asyncio.timeout(120):
            while model.plays.empty:
                await asyncio.sleep(0.01)
        assert (first._rack.value, second._rack.value) == ("cat", "CAT")
        assert "8H CAT" in second._list.pane.html

        model.position = cgp("8H CAT", rack="S")
        assert "8H CATS" in model.plays["play"].tolist()
        for view in (first, second):
            assert (view._rack.value, view._grid.value.strip(".")) == ("S", "CAT")
            assert "8H CATS" in view._list.pane.html

    asyncio.run(scenario())


def test_a_view_holds_few_plays_and_finds_the_rest_on_request():
    async def scenario():
        model = ScrabbleBoard(position=cgp("8H CAT", rack=""))
        view = ScrabbleBoardView(model, Page(model.lexicon))
        view._rack.value = "aeirs?"
        async with asyncio.timeout(120):
            while model.working:
                await asyncio.sleep(0.01)
        every_play = ScrabbleBoard(position=model.position).plays
        assert len(model.details.plays) == LEADING_PLAYS < len(every_play)
        assert f"The CSV has {len(every_play) - LEADING_PLAYS:,} more" in view._list.pane.html
        assert every_play["play"][12] not in view._list.pane.html
        view._list._show_more("0")
        assert every_play["play"][12] in view._list.pane.html
        assert model.plays.equals(every_play)

    asyncio.run(scenario())


def test_the_review_view_follows_its_model(few_words):
    model = ScrabbleReview(lexicon=few_words)
    view = ScrabbleReviewView(model, Page(few_words))
    model.gcg = ">a: ACT 8G CAT +10 10"
    assert view._grid.resting["text"] == "8G CAT"
    model.turn = 99
    assert view._grid.value.strip(".") == "CAT"
    model.gcg = "broken"
    assert "Line 1" in view._status.html
