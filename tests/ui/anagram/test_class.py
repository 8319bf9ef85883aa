"""A teacher's panel, without a browser."""

import re

import pytest

from tests.anagram.playing import dealt
from tests.state.browser import Browser
from tests.ui.anagram.test_view import link_of, opened
from wordtools import AnagramGame
from wordtools.anagram.models.classroom import Classroom
from wordtools.progress import unwatched
from wordtools.ui.anagram.class_link import ClassLink, is_this_computer
from wordtools.ui.anagram.worksheet import worksheet

WEEK = "1. Wednesday: The day after Tuesday\n2. angel - it has wings\n3. <b>\n4. bitch\n5. cat"


def teaching(text=WEEK, address=""):
    view = opened(address)
    panel = ClassLink(view.model, view.page)
    panel._task.start = lambda job, done, failed: done(job.work(progress=unwatched))
    panel._words.value = text
    panel._make._handle_msg({"action": "make"})
    return view, panel


def results_of(link, name, solves):
    game = opened(link).model
    for (*_, answers), solved in zip(dealt(opened(link).model, 3), solves, strict=True):
        game.guess(answers[0]) if solved else game.give_up()
        game.new_round()
    return game.summary.replace("\n", f"\nName: {name}\n", 1)


def test_typed_words_become_the_game_and_what_was_left_out_is_named():
    view, panel = teaching(address="game_min=9&game_max=9&anagram=daily")
    pupil = opened(link_of(panel)).model
    assert (pupil.document, pupil.rounds) == (view.model.document, 3)
    assert {answers[0] for *_, answers in dealt(pupil, 3)} == {"wednesday", "angel", "cat"}
    assert "&lt;b&gt;" in panel._reading.html
    view.model.allowed = ["bitch"]
    assert (len(opened(link_of(panel)).model.list_in_use), panel._words.value) == (4, WEEK)
    view.model.leave()
    assert (view.model.list_in_use.is_embedded, panel._words.value) == (True, "")


def test_there_is_no_link_while_words_wait_to_be_used_or_nothing_can_be_dealt():
    view, panel = teaching("cat\ndog")
    panel._words.value += "\nbird"
    assert not panel._game.visible
    panel._words.value = "cat\ndog"
    assert "data-copy-link" in panel._link.html
    view.model.param.update(min_length=9, max_length=9)
    assert "No word in this list has 9" in panel._link.html
    assert "data-copy-link" not in panel._link.html
    for text in ("bitch", "mmm"):
        assert "nothing can be dealt" in teaching(text)[1]._link.html


@pytest.mark.parametrize("address", ["", "anagram=find_all"])
def test_the_worksheet_has_the_links_rounds_and_only_its_key_has_the_answers(address):
    view, panel = teaching("", address)
    exercises = Classroom(view.model, view.page.store).exercises()
    rounds = dealt(opened(link_of(panel)).model, 10)
    assert [(each.tiles, each.hint, list(each.answers)) for each in exercises] == rounds
    sheet, key = re.sub("<.*?>", "", worksheet(1, exercises)).split("Answer key")
    longest = [max(answers, key=len).upper() for *_, answers in rounds]
    assert [(word in sheet, word in key) for word in longest] == [(False, True)] * 10


def test_results_find_the_words_of_a_game_that_was_handed_out_before():
    view, panel = teaching()
    room, link, game = panel._room, link_of(panel), view.model.document
    words = [each.answers[0] for each in room.exercises()]
    pasted = results_of(link, "=Ben", [1, 0, 0]) + results_of(link, "Ada", [1, 1, 0])
    panel._link._handle_msg({"action": "copied"})
    view.model.leave()
    (table,), remarks = room.mark(pasted)
    assert (table.words, table.solvers, remarks) == (words, [(2, 2), (1, 2), (0, 2)], [])
    assert table.frame().set_index("name")[f"2. {words[1]}"].to_dict() == {
        "Ada": "solved",
        "=Ben": "gave up",
    }
    assert Classroom(view.model, view.page.store).pasted == pasted
    room.reopen(*room.earlier_games())
    assert (view.model.document, link_of(panel)) == (game, link)

    stranger = opened("")
    assert Classroom(stranger.model, stranger.page.store).mark(pasted)[0][0].words == [""] * 3


def test_only_addresses_of_this_computer_get_the_warning():
    own = ["localhost", "app.localhost", "127.0.0.1", "127.1.2.3", "::1", "0.0.0.0"]
    others = ["192.168.1.20", "words.example", "localhost.example", ""]
    assert [host for host in own + others if is_this_computer(host)] == own


def test_results_pasted_in_two_tabs_at_once_are_all_kept():
    browser = Browser()
    rooms = [Classroom(AnagramGame(), browser.open_tab().store) for _ in range(2)]
    browser.settle()
    heard = []
    rooms[0].follow_pasted(heard.append)
    for room, text in zip(rooms, ("first", "second"), strict=True):
        room.mark(text)
    browser.settle()
    assert [rooms[1].pasted, heard[-1]] == ["first\nsecond"] * 2
