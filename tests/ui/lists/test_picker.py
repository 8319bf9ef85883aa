import base64
import json
from collections import deque

import param
import pytest

import wordtools as wt
from tests import waiting
from wordtools.migrations.upgrade import upgrade_storage
from wordtools.model.game_tool import GameTool
from wordtools.model.lists import ListOnItsWay
from wordtools.state.document import Game
from wordtools.state.lists import KeptUpload
from wordtools.ui.kit.list_in_use import MAX_CHANGES
from wordtools.ui.kit.meaning import INTERNATIONAL_ONLY, meaning
from wordtools.ui.kit.page import Page
from wordtools.ui.lists.budget import BUDGET
from wordtools.ui.lists.picker import ListPicker

AMERICAN = "north-american"
HANDED_BACK = deque()


def eventually(condition, what, seconds):
    """Runs what the background has handed back, as a page's event loop would."""

    def holds():
        while HANDED_BACK:
            HANDED_BACK.popleft()()
        return condition()

    waiting.eventually(holds, what, seconds)


@pytest.fixture
def opened(monkeypatch):
    monkeypatch.setattr("wordtools.ui.kit.page.scheduler", lambda: HANDED_BACK.append)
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


class Table(GameTool):
    """A game in play, which takes whatever list it is given."""

    list_in_use = param.Parameter()

    def _set_up(self, lexicon, given):
        return {"document": Game(events=("move",))}

    def _compute(self):
        return {}


def send_file(page, text, recalled_key=""):
    page.picker._set_open(True)
    loader = page.picker._loader
    piece = base64.b64encode(text.encode()).decode()
    for message in ("begin",), ("file", "club.txt"), ("piece", piece), ("end", recalled_key):
        tap(loader._drop, *message)
    tap(loader._drop, "kept")
    eventually(lambda: not loader.is_busy, "the list", 120)
    return loader._drop.key


def test_a_rack_borrows_the_american_list_until_a_choice_is_made(opened):
    page = opened()
    rack, solver = page.model(wt.ScrabbleRack), page.model(wt.WordSolver)
    page.words.follow(rack, suits=AMERICAN)
    assert (rack.lexicon.region, solver.lexicon.region) == (AMERICAN, "international")
    page.words.show(rack)
    assert page.picker.chip.label == "North American"
    assert page.frame.query == "tab=solver&region=north-american"
    page.words.show(solver)
    assert (page.picker.chip.label, page.frame.query) == ("International", "tab=solver")
    page.strike("cat")
    eventually(lambda: "cat" not in rack.lexicon and "cat" not in solver.lexicon, "the change", 60)
    choose(page, "international")
    assert rack.lexicon is solver.lexicon
    assert rack.lexicon.removed == ("cat",)
    assert page.frame.query == "tab=solver&region=international"


def test_a_choice_reaches_the_game_on_the_screen_and_a_struck_word_reaches_all(opened):
    page = opened()
    shown, hidden, solver = page.model(Table), page.model(Table), page.model(wt.WordSolver)
    page.words.show(shown)
    choose(page, AMERICAN)
    page.strike("cat")
    eventually(lambda: all("cat" not in m.lexicon for m in (shown, hidden, solver)), "it", 60)
    regions = [model.lexicon.region for model in (shown, hidden, solver)]
    assert regions == [AMERICAN, "international", AMERICAN]
    page.words.show(hidden)
    assert page.picker.chip.label == "International"


def test_the_chip_names_a_teachers_list_which_cannot_be_changed(opened):
    page, teachers = opened(), wt.Lexicon.from_words(["cat", "dog"])
    page.words.show(game := page.model(Table))
    game.list_in_use = teachers
    assert page.picker.chip.label == teachers.name
    page.strike("cat")
    assert "came with its own word list" in last_notice(page)
    assert "cat" in page.lexicon


def test_a_game_gets_its_upload_back_without_changing_the_choice(opened):
    page, resumed = opened(), []
    key = send_file(page, "cat\nhat\n")
    identity = page.lexicon.identity
    page.strike("hat")
    choose(page, AMERICAN)
    game = page.model(Table)
    with pytest.raises(ListOnItsWay) as coming:
        page.words.named(identity)
    coming.value.then(lambda: resumed.append(setattr(game, "lexicon", page.words.named(identity))))
    assert page.picker._loader._drop.recall == key
    send_file(page, "cat\nhat\n", key)
    eventually(lambda: resumed, "the game", 60)
    assert (list(game.lexicon), page.lexicon.region) == (["cat"], AMERICAN)


def test_an_earlier_releases_upload_keeps_its_accents_until_it_is_loaded_again(opened):
    page, text = opened(), "città\nperò\nquesto\nperché\n"
    old = {"wordtools.uploads.old": json.dumps({"key": "old", "files": ["club.txt"]})}
    upgrade_storage(old, page.store)
    for _ in range(2):
        choose(page, "old")
        send_file(page, text, "old")
        assert list(page.lexicon) == ["città", "perché", "però", "questo"]
    position = "/".join(["15"] * 7 + ["5PERÒ6"] + ["15"] * 7) + " QUSTOÀ/ 6/0 0"
    plays = wt.ScrabbleBoard(lexicon=page.lexicon, position=position).plays
    assert plays["play"][0] == "G6 QUESTO"
    send_file(page, text)
    assert list(page.lexicon) == ["citta", "perche", "pero", "questo"]


def test_a_game_whose_files_are_gone_is_told_so_once(opened):
    page, answers = opened(), []
    send_file(page, "cat\n")
    identity = page.lexicon.identity
    choose(page, AMERICAN)
    with pytest.raises(ListOnItsWay) as coming:
        page.words.named(identity)
    coming.value.then(lambda: answers.append(page.words.named(identity)))
    tap(page.picker._loader._drop, "missing")
    assert answers == [None]


def test_a_file_loaded_again_is_kept_once_and_returns_after_its_removal(opened):
    page = opened()
    (key,) = {send_file(page, "cat\n") for _ in range(2)}
    choose(page, AMERICAN)
    tap(page.picker._options, "remove", key)
    assert page.store.all(KeptUpload) == []
    send_file(page, "cat\n")
    assert [kept.id for kept in page.store.all(KeptUpload)] == [key]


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


def test_added_words_are_paid_for_from_the_list_budget_and_struck_ones_are_free(
    opened, monkeypatch
):
    cost = wt.Lexicon.default().nbytes
    monkeypatch.setattr(BUDGET, "free", cost + 1)
    first, second = opened(), opened()
    first.words.add("zzq")
    first.words.add("zzx")
    second.strike("cat")
    second.words.add("zzq")
    assert "no room" in last_notice(second)
    assert (len(first.words.changes), second.words.changes) == (2, {"cat": "removed"})
    first.words.undo(["zzq", "zzx"])
    assert BUDGET.free == cost + 1


def test_the_bubble_says_which_words_are_international_only():
    whole, american = wt.Lexicon.default(), wt.Lexicon.default(AMERICAN)
    assert INTERNATIONAL_ONLY in meaning(whole, "zo")
    assert INTERNATIONAL_ONLY not in meaning(whole, "cat")
    assert 'data-accept="zo"' in meaning(american, "zo")
