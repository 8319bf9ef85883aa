"""The views in a notebook: they follow their model, and each other."""

import asyncio
from dataclasses import replace

from tests.scrabble.positions import cgp, with_tiles_left
from wordtools import ScrabbleBoard, ScrabbleRack, ScrabbleReview
from wordtools.scrabble.analysis.position_report import LEADING_PLAYS
from wordtools.scrabble.lookahead.prospects import SIMULATION, Analysis, Prospect
from wordtools.scrabble.rules.rule_sets import RULES
from wordtools.ui.kit.page import Page
from wordtools.ui.scrabble.board import ScrabbleBoardView
from wordtools.ui.scrabble.headline import best_play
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
            assert (view._rack.value, view.grid.value.strip(".")) == ("S", "CAT")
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
        assert len(model.advice) == LEADING_PLAYS < len(every_play)
        assert (
            f"The CSV has {(~every_play.offensive).sum() - LEADING_PLAYS:,} more"
            in view._list.pane.html
        )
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


def test_the_example_keeps_the_rule_set():
    model = ScrabbleBoard(rules="crossplay")
    ScrabbleBoardView(model, Page(model.lexicon))._act("example", "")
    assert (model.rules, model.warnings, model.plays.empty) == ("crossplay", [], False)


def test_a_late_second_tap_does_not_move_for_the_opponent(few_words):
    for action, value in (("play", "-CT"), ("no_word", "0 -")):
        model = ScrabbleBoard(lexicon=few_words, position=cgp(rack="CAT"))
        view = ScrabbleBoardView(model, Page(few_words))
        for _ in range(2):
            view._act(action, value)
        assert model.to_gcg().count(">") == 1


def test_crossplay_asks_who_has_the_last_turn(few_words):
    position = with_tiles_left(3, "HSEEIOU", RULES["crossplay"], "12H AT")
    model = ScrabbleBoard(lexicon=few_words, rules="crossplay", position=position)
    view = ScrabbleBoardView(model, Page(few_words))
    assert "have a turn after this one?" in view._turn.html and view._asking.visible
    view._act("last_turns", "1")
    model.play("12G HAT")
    assert "The game is over" in view._headline.html


def test_a_game_that_passes_end_asks_for_the_racks(few_words):
    model = ScrabbleBoard(lexicon=few_words, position=cgp("8H CAT", rack="EEEEEEE", rest="9/30 5"))
    view = ScrabbleBoardView(model, Page(few_words))
    model.play("-")
    assert "won by" not in view._headline.html
    assert "type them in: Opponent’s rack" in view._turn.html
    view._act("other_rack", "")
    view._rack.value = "qzaaaaa"
    assert "Opponent won by 3 points" in view._headline.html


def test_the_headline_claims_no_more_than_it_knows(few_words):
    def headline(rack, scores):
        model = ScrabbleBoard(cgp("8H CAT", rack=rack, rest=f"{scores} 0"), lexicon=few_words)
        model.my_play = "H7 ACT"
        move = model.advice.found.own_move
        found = Prospect(move, "", move.score + 9 * ("?" in rack), 0.5, 0, None, proven=False)
        advice = replace(model.advice, analysis=Analysis(SIMULATION, [found]), is_final=True)
        return best_play(advice, advice[0])

    assert "Down from H7. Keeps good tiles: S?." in headline("ATS?", "0/0")
    assert "Wins about 50%. Keeps SUUVV." in headline("ATSUUVV", "0/10")
