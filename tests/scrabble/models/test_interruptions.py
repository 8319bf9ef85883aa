"""Background work that is stopped, overtaken or refused loses nothing, and can be taken up."""

import pytest

from tests.scrabble.positions import cgp
from wordtools import ScrabbleBoard, ScrabbleMatch, ScrabbleReview
from wordtools.errors import Mistake
from wordtools.progress import unwatched
from wordtools.ui.scrabble.headline import next_step

GAME = b"#player1 a A\n#player2 b B\n>a: ACTEEEE 8G CAT +10 10\n"


class HeldTask:
    """Holds each job until the test finishes or refuses it."""

    job = None

    def wanted(self):
        return True

    def cancel(self):
        self.job = None

    def start(self, job, done, *, failed, progress):
        self.job, self._done, self._failed = job, done, failed

    def finish(self):
        self._done(self.job.work(progress=unwatched))

    def refuse(self):
        self._failed(Mistake("The server is busy."))


@pytest.fixture
def task():
    return HeldTask()


def test_a_game_that_is_being_opened_outlasts_a_change_of_list(task, few_words):
    review = ScrabbleReview.in_background(task, lexicon=few_words)
    review.open_file("game", GAME, turn=1)
    review.lexicon = few_words.changed(["zzz"], [])
    task.finish()
    assert (review.final_scores, review.turn) == ({"a": 10, "b": 0}, 1)


def test_a_review_stays_if_looking_ahead_is_refused(task, few_words):
    review = ScrabbleReview.in_background(task, lexicon=few_words, gcg=GAME.decode())
    task.finish()
    task.refuse()
    assert len(review.turns) == 1
    assert review.error.endswith("by equity alone. The server is busy.")


def test_a_broken_file_does_not_end_the_looking_ahead(task, few_words):
    review = ScrabbleReview.in_background(task, lexicon=few_words, gcg=GAME.decode())
    task.finish()
    errors = []
    review.param.watch(lambda event: errors.append(bool(event.new)), "error")
    for _ in range(2):
        review.open_file("notes.txt", b"shopping")
        assert task.job.stage == "Looking ahead, costliest turns first"
    assert errors == [True, False, True]


def test_a_stopped_ranking_says_so_and_can_be_taken_up(task, few_words):
    board = ScrabbleBoard.in_background(task, lexicon=few_words, position=cgp("8H CAT", rack="S"))
    board.stop_working()
    assert "Stopped" in next_step(board, asks_count=False, can_review=False)
    board.look_further(1)
    task.finish()
    assert "8H CATS" in board.plays["play"].tolist()
    assert next_step(board, asks_count=False, can_review=False) is None


def test_the_computer_can_be_asked_again_for_its_move(task, few_words):
    match = ScrabbleMatch.in_background(task, lexicon=few_words, level="expert", seed=1)
    match.play("-")
    task.refuse()
    assert match.error == "The server is busy."
    match.ask_again()
    task.finish()
    assert (match.error, len(match.state.lines)) == ("", 2)
