"""The memory that all visitors' uploaded lists share."""

import gc
import threading
from math import ceil

from wordtools.errors import Mistake
from wordtools.lexicon import Lexicon
from wordtools.lexicon.lexicon import LONGEST_COPIED
from wordtools.lexicon.reading.limits import MB
from wordtools.settings import LIST_MEGABYTES
from wordtools.state.lists import Changes

# What the four tools' indexes add to a list; `python -m benchmarks.lists` checks it.
INDEX_BYTES_PER_WORD = 150
WORTH_COLLECTING = 200 * MB
SECONDS_TO_LET_GO = 2


def cost_of(lexicon: Lexicon) -> int:
    """The memory that a list takes once every tool has used it."""
    return lexicon.nbytes + INDEX_BYTES_PER_WORD * len(lexicon)


def cost_of_changing(base: Lexicon, changes: Changes) -> int:
    """Adding a word copies the list. Striking words out of a long one copies nothing."""
    if len(base) - len(changes) <= LONGEST_COPIED:
        return cost_of(base)
    is_copied = any(new == "added" and word not in base for word, new in changes.items())
    return base.nbytes if is_copied else 0


def check_fits(size: int, room: int) -> None:
    if size > room:
        raise Mistake(
            f"This server has no room for your list just now: it needs {ceil(size / MB):,} MB of "
            f"memory and {room // MB:,} MB is free. Try a shorter list, or come back later."
        )


def reclaim_soon(size: int) -> None:
    """Free lists that were put aside. They are held in cycles, which Python is slow to find."""
    BUDGET.put_aside += size
    if size and BUDGET.put_aside >= min(WORTH_COLLECTING, BUDGET.free):
        BUDGET.put_aside = 0
        timer = threading.Timer(SECONDS_TO_LET_GO, gc.collect)
        timer.daemon = True
        timer.start()


class Budget:
    def __init__(self, size: int) -> None:
        self.free, self.put_aside = size, 0
        self.lock = threading.Lock()


class Claim:
    """One holder's share of a budget."""

    def __init__(self, budget: Budget) -> None:
        self._budget = budget
        self.size = 0

    @property
    def room(self) -> int:
        """The most that this claim could be now."""
        return self.size + self._budget.free

    def resize(self, size: int) -> None:
        """Raises `Mistake`, and stays as it was, if there is no room."""
        with self._budget.lock:
            check_fits(size, self.room)
            self._budget.free += self.size - size
            self.size = size

    def ask_for(self, size: int) -> str:
        """As `resize`, but a refusal is returned."""
        try:
            self.resize(size)
        except Mistake as refusal:
            return str(refusal)
        return ""

    def release(self) -> None:
        self.resize(0)


BUDGET = Budget(LIST_MEGABYTES * MB)
