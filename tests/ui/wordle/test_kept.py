"""Which game a page opens on, and what its buttons and its address do to the others."""

from datetime import date, timedelta
from urllib.parse import parse_qsl

import pytest

from tests.state.browser import Browser
from wordtools import Lexicon
from wordtools.ui.kit.page import Page
from wordtools.ui.tools import Tools

DAY = date(2026, 3, 1)
TEXT = "batch catch hatch latch match blimp crane moist pound shore fudge glyph planet shower"
SMALL = Lexicon.from_words(TEXT.split())


@pytest.fixture
def visit(monkeypatch):
    browser, pages = Browser(), []

    def open_tool(name, query="", today=DAY):
        browser.settle()
        monkeypatch.setattr(Page, "today", today)
        pages.append(page := Page(SMALL, dict(parse_qsl(query))))
        page.store, page.tools = browser.open_tab().store, Tools(page)
        page.model = lambda kind, **inputs: kind(lexicon=SMALL, **inputs)  # with no background
        return page.tools.view(f"wordle.{name}")

    yield open_tool
    for page in pages:
        page.leave()


def miss(game):
    tried = [*game.document.state.answers, *dict(game.history)]
    game.guess(next(word for word in SMALL if len(word) == 5 and word not in tried))


def test_a_past_daily_stays_that_days_and_the_home_address_has_todays(visit):
    first = visit("game")
    assert "day" not in first.page.address.values
    miss(first.model)
    first.model.hard_mode = True
    again = visit("game", first.page.frame.query, tomorrow := DAY + timedelta(1)).model
    assert (again.date, again.history, again.hard_mode) == (DAY, first.model.history, True)
    home = visit("game", today=tomorrow).model
    assert (home.date, home.history) == (tomorrow, [])


def test_a_random_game_outlasts_a_second_tap_the_daily_and_the_home_address(visit):
    view = visit("game")
    view._random("")
    miss(view.model)
    game = view.model.document
    view._random("")
    assert view.model.document == game
    view.model.daily(DAY)
    assert visit("game").model.document == game
    view._random("")
    assert view.model.document == game


def test_a_puzzle_typed_into_ones_own_address_is_dealt(visit):
    view = visit("game", "game=7")
    miss(view.model)
    assert visit("game", view.page.frame.query.replace("game=7", "game=8")).model.seed == 8


def test_a_new_day_has_an_empty_grid_with_the_same_options_and_keeps_the_old(visit):
    first = visit("assistant", "grid=catch.BGGGG&hard=true&lacks=z&colouring=begun")
    assert list(first.page.address.values) == ["wordle_grid_id"]
    assert "grid=catch.BGGGG&amp;colouring=begun&amp;hard=true&amp;lacks=z" in first.link.html
    assert visit("assistant").model.document == first.model.document
    view = visit("assistant", today=DAY + timedelta(1))
    assert (view.model.history, view.model.lacks, view.model.hard_mode) == ([], "", True)
    assert first.model.document in view.page.keepers[view.model].games
    assert visit("assistant", first.page.frame.query).model.details.colouring == "begun"


def test_new_game_and_another_length_leave_the_grid_to_come_back_to(visit):
    view = visit("assistant", "grid=catch.BGGGG&lacks=z")
    model, value, game = view.model, view.grid.value, view.model.document
    view.grid.value = {"game": "0123456789", "rows": [["crane", "BBBBB"]], "colouring": "new"}
    assert (model.history, model.lacks) == ([("crane", "BBBBB")], "")
    view.grid.value = value
    assert model.document == game
    view.change_shape("length", 6)
    assert (model.history, view.grid.shape["length"]) == ([], 6)
    view.change_shape("length", 5)
    assert (model.document, model.lacks) == (game, "z")


def test_a_review_leaves_the_grids_and_hard_mode_alone(visit):
    view = visit("game", "game=7&hard=true&boards=2&boards_grid=catch.BGGGG.BBBBB")
    assistant, boards = (view.page.tools.view(f"wordle.{n}").model for n in ("assistant", "boards"))
    for view.model.boards in 1, 2:
        for answer in view.model.document.state.answers:
            view.model.guess(answer)
        view._review("")
    assert view.page.tools.view("wordle.review").model.details.title == "Solved in 1"
    assert assistant.hard_mode
    assert boards.history == view.model.history
    assert [game.summary.title for game in view.page.keepers[boards].games][1:] == ["CATCH"]
