"""The store's one rule for two tabs, deletion, damage, a full disk and a newer version."""

import random

import pytest

from tests.state.browser import Browser
from tests.state.stateful import play_at_random
from wordtools.model.game_tool import GameTool
from wordtools.model.lists import ListOnItsWay
from wordtools.state import records
from wordtools.state.document import Game


class Sum(Game, frozen=True, kw_only=True):
    KIND = "sum"
    events: tuple[int, ...] = ()

    def start(self):
        return 0

    def after(self, state, event):
        return state + event


class OneSum(Sum, frozen=True, kw_only=True):
    FORKS = False


class Adder(GameTool):
    kind = Sum

    def _compute(self):
        return {"document": self.document or self.kind()}

    def open(self, document):
        self._publish(document=document)

    def new_game(self):
        self.open(self.kind())

    def add(self, *numbers):
        for number in numbers:
            self.open(self.document.apply(number))


class OneAdder(Adder):
    kind = OneSum


@pytest.fixture
def browser():
    return Browser()


def two_tabs(browser, kind=Adder):
    first = browser.open_tab().keep(kind())
    first.model.add(1)
    browser.settle()
    return first, browser.open_tab().keep(kind(), wanted=first.game_id)


def kept(browser):
    return sorted(game.events for game in browser.open_tab().store.all(Sum) if not game.is_blank)


@pytest.mark.parametrize("seed", range(5))
def test_whatever_two_tabs_do_in_turn_nothing_is_lost(seed):
    play_at_random(
        Adder,
        lambda model, rng: model.add(model.document.state + rng.randint(1, 9)),
        lambda model: model.document.state,
        undo=lambda model: model.open(model.document.undone()),
        seed=seed,
    )


@pytest.mark.parametrize("kind", [Adder, OneAdder])
@pytest.mark.parametrize("seed", range(20))
def test_no_event_is_lost_however_late_the_messages_come(browser, seed, kind):
    rng, keepers = random.Random(seed), two_tabs(browser, kind)
    for number in range(-30, 0):
        rng.choice(keepers).model.add(number)
        for _ in range(rng.randrange(5)):
            rng.choice(browser.tabs).deliver_one()
    browser.settle()
    games = kept(browser)
    assert {event for events in games for event in events} == {1, *range(-30, 0)}
    assert all(keeper.model.document.events in games for keeper in keepers)
    assert kind is Adder or [len(events) for events in games] == [31]


def test_two_tabs_that_play_on_differently_each_keep_their_own_game(browser):
    first, second = two_tabs(browser)
    first.model.add(2)
    second.model.add(3)
    browser.settle()
    assert [keeper.model.document.events for keeper in (first, second)] == [(1, 2), (1, 3)]
    assert first.game_id != second.game_id
    assert "both games are kept" in browser.tabs[1].notices[0]


@pytest.mark.parametrize("way", ["address", "home", "switcher"])
def test_a_game_waits_for_its_word_list(browser, way):
    first, _ = two_tabs(browser)
    waiting = []

    class Waiter(Adder):
        def open(self, document):
            if document.events and not waiting:
                raise ListOnItsWay(waiting.append)
            super().open(document)

    tab = browser.open_tab()
    wanted = first.game_id if way == "address" else ""
    keeper = tab.keep(Waiter(), wanted=wanted, resumes=lambda game: way == "home")
    if way == "switcher":
        keeper.open(first.game_id)
    assert (keeper.ready, keeper.model.document.events) == (way == "switcher", ())
    waiting[0]()
    assert (keeper.ready, keeper.game_id, tab.notices) == (True, first.game_id, [])
    assert keeper.model.document == first.model.document


def test_a_name_in_one_tab_and_a_move_in_another_both_count(browser):
    first, second = two_tabs(browser)
    first.model.rename("Mum")
    second.model.add(3)
    browser.settle()
    assert (
        first.model.document
        == second.model.document
        == Sum(id=first.game_id, name="Mum", events=(1, 3))
    )


@pytest.mark.parametrize("first_to_arrive", [0, 1])
def test_a_deleted_game_does_not_return_from_another_tab(browser, first_to_arrive):
    first, second = two_tabs(browser)
    first.delete(first.game_id)
    second.model.add(3)
    browser.tabs[first_to_arrive].deliver_one()
    browser.settle()
    assert kept(browser) == []
    assert second.model.document.is_blank
    browser.tabs[0].undo()
    browser.settle()
    assert kept(browser) == [(1,)]


def test_named_games_stay_and_blank_ones_do_not_pile_up(browser):
    keeper = browser.open_tab().keep(Adder())
    for number in range(30):
        keeper.model.rename("abc"[number : number + 1])
        keeper.model.new_game()
    browser.settle()
    assert [game.name for game in keeper.games] == ["", "c", "b", "a"]
    assert len(browser.records) == 3 + Game.MOST_BLANK


@pytest.mark.parametrize("text", ['{"version":1,"saved":1,"docu', "[" * 9999, '{"version":1}'])
def test_a_damaged_record_is_set_aside_with_a_word(browser, text):
    browser.records["sum/a"] = "stamp", text
    browser.open_tab().keep(Adder())
    browser.settle()
    assert "could not be read" in browser.tabs[0].notices[0]
    assert [held for key, (_, held) in browser.records.items() if "damaged/" in key] == [text]
    assert "sum/a" not in browser.records


def test_a_later_releases_record_is_never_written_over(browser):
    record = browser.records["sum/a"] = "stamp", '{"version":2,"saved":1,"document":{"id":"a"}}'
    tab = browser.open_tab()
    tab.store.put(Sum(id="a", events=(1,)))
    browser.settle()
    assert browser.records == {"sum/a": record}
    assert "later wordtools" in tab.notices[0]


def test_what_a_full_disk_refused_is_saved_once_there_is_room(browser):
    first, second = two_tabs(browser)
    browser.is_full = True
    first.model.add(2, 4)
    browser.settle()
    browser.is_full = False
    second.model.add(5)
    browser.settle()
    assert kept(browser) == [(1, 2, 4), (1, 5)]


def test_a_backup_adds_to_what_is_there_and_twice_adds_no_more(browser):
    first, _ = two_tabs(browser)
    backup = {
        f"sum/{game.id}": records.write(game, 1)
        for game in [first.model.document, Sum(events=(7,))]
    }
    first.model.add(2)
    for key, text in [*backup.items()] * 2:
        browser.tabs[0].store.take_in(key, text, revive=True)
    browser.settle()
    assert kept(browser) == [(1, 2), (7,)]


def test_a_tab_says_so_when_its_address_names_no_kept_game(browser):
    two_tabs(browser)
    tab = browser.open_tab()
    keeper = tab.keep(Adder(), wanted="elsewhere")
    assert tab.notices == ["That game is not in this browser."]
    assert keeper.game_id == keeper.model.document.id
