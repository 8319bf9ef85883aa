import pytest

import wordtools as wt
from tests.waiting import eventually
from wordtools.ui.kit.list_in_use import MAX_CHANGES
from wordtools.ui.kit.meaning import INTERNATIONAL_ONLY, meaning
from wordtools.ui.kit.page import Page
from wordtools.ui.lists.budget import BUDGET, cost_of
from wordtools.ui.lists.picker import ListPicker

AMERICAN = "north-american"


@pytest.fixture
def opened():
    pages = []

    def open_page(**query):
        pages.append(page := Page(wt.Lexicon.default(), {"tab": "solver", **query}))
        page.picker = ListPicker(page, start_tools=lambda: pytest.fail("the tabs were rebuilt"))
        return page

    yield open_page
    for page in pages:
        page.leave()


def tap(component, action, value=None):
    component._handle_msg({"action": action, "value": value})


def choose(page, region):
    tap(page.picker._options, "pick", region)


def last_notice(page):
    return page.frame.notices[-1][1]


def test_a_game_borrows_the_american_list_until_a_choice_is_made(opened):
    page = opened()
    rack, solver = page.model(wt.ScrabbleRack), page.model(wt.WordSolver)
    page.follow_list(rack, suits=AMERICAN)
    assert (rack.lexicon.region, solver.lexicon.region) == (AMERICAN, "international")
    assert page.frame.query == "tab=solver&region=by-game"
    page.strike("cat")
    eventually(lambda: "cat" not in rack.lexicon and "cat" not in solver.lexicon, "the change", 60)
    choose(page, "international")
    assert rack.lexicon is solver.lexicon
    assert (rack.lexicon.removed, page.frame.query) == (("cat",), "tab=solver")


@pytest.mark.parametrize(
    ("query", "region"),
    [
        ({"rules": "wwf"}, "international"),
        ({"cgp": "15/15 A/ 0/0 0 bdn Crossplay;"}, "international"),
        ({"rules": "wwf", "region": "by-game"}, AMERICAN),
        ({"rules": "wwf", "region": AMERICAN}, AMERICAN),
    ],
)
def test_a_saved_address_keeps_its_answers(opened, query, region):
    page = opened(**query)
    page.follow_list(rack := page.model(wt.ScrabbleRack), suits=AMERICAN)
    assert rack.lexicon.region == region


def test_a_word_added_for_one_embedded_list_outlasts_a_visit_to_the_other(opened):
    page = opened(region=AMERICAN)
    tap(page.frame, "accept", "ZO")
    choose(page, "international")
    page.strike("cat")
    choose(page, AMERICAN)
    assert (page.lexicon.added, page.lexicon.removed) == (("zo",), ("cat",))


def test_a_model_on_another_list_is_left_alone(opened):
    page, own = opened(), wt.Lexicon.from_words(["cat"])
    model = page.model(wt.WordSolver, lexicon=own)
    page.strike("cat")
    eventually(lambda: "cat" not in page.lexicon, "the change", 60)
    assert model.lexicon is own


def test_slips_change_nothing_and_say_why(opened):
    page = opened()
    for text, change, message in [
        ("cat, x-ray", "removed", "“x-ray” is not a word"),
        ("Cat", "added", "Already in your word list: CAT"),
        ("zzzq", "removed", "Not in your word list: ZZZQ"),
        (" ".join(list(page.lexicon)[: MAX_CHANGES + 1]), "removed", "The most is 500"),
    ]:
        assert not page.words.edit_typed(text, change)
        assert message in last_notice(page)
    assert page.words.changes == {}


def test_changes_are_paid_for_from_the_list_budget(opened, monkeypatch):
    cost = cost_of(wt.Lexicon.default())
    monkeypatch.setattr(BUDGET, "free", cost + 1)
    first, second = opened(), opened()
    first.strike("cat")
    first.strike("hat")
    second.strike("cat")
    assert "no room" in last_notice(second)
    assert (len(first.words.changes), second.words.changes) == (2, {})
    first.words.undo(["cat", "hat"])
    assert BUDGET.free == cost + 1


def test_the_bubble_says_which_words_are_international_only():
    whole, american = wt.Lexicon.default(), wt.Lexicon.default(AMERICAN)
    assert INTERNATIONAL_ONLY in meaning(whole, "zo")
    assert INTERNATIONAL_ONLY not in meaning(whole, "cat")
    assert 'data-accept="zo"' in meaning(american, "zo")
