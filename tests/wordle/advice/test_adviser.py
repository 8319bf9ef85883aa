import gc
import weakref
from concurrent.futures import ThreadPoolExecutor

import pytest

from wordtools import Lexicon
from wordtools.wordle.advice import adviser
from wordtools.wordle.advice.adviser import advise
from wordtools.wordle.advice.review import read_game, review
from wordtools.wordle.game.locate import opening


def start(words):
    return opening(Lexicon.from_words(words.split()), None, 5, hard=False)


def stop_at(call):
    calls = iter(range(call - 1, -1, -1))

    def progress(share, stage):
        if not next(calls):
            raise InterruptedError

    return progress


def test_visitors_with_equal_lists_share_one_search():
    with ThreadPoolExecutor(3) as pool:
        found = list(pool.map(advise, [start("batch catch latch blimp") for _ in range(3)]))
    assert found[0] is found[1] is found[2]
    assert advise(start("batch catch latch")) != found[0]


def test_the_cache_keeps_no_list_alive():
    position = start("mound pound round")
    advise(position)
    vocabulary = weakref.ref(position.vocabulary)
    del position
    gc.collect()
    assert vocabulary() is None


def test_a_stopped_search_leaves_nothing_behind():
    position = start("fight light might night flame")
    with pytest.raises(InterruptedError):
        advise(position, progress=stop_at(5))
    assert len(advise(position)) == 5
    assert not adviser._searching_opening.locked()


def test_waiting_for_another_visitors_opening_can_be_stopped():
    with adviser._searching_opening, pytest.raises(InterruptedError):
        advise(start("baker maker taker"), progress=stop_at(2))


def test_a_review_can_be_stopped():
    game = read_game(Lexicon.default(), None, False, "fuzzy mamma pound", "")
    with pytest.raises(InterruptedError):
        review(game, stop_at(3))
