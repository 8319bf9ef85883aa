"""The bounds of stored values, which have been out of our hands when they come back."""

import time
from typing import Annotated

from msgspec import Meta

from wordtools.lexicon.spelling import MAX_WORD_LENGTH

LAST_TIME = 2**33 - 1

Count = Annotated[int, Meta(ge=0, lt=10**12)]
Time = Annotated[int, Meta(ge=0, le=LAST_TIME)]
Letters = Annotated[str, Meta(min_length=1, max_length=MAX_WORD_LENGTH)]


def stamp(after: int = 0) -> int:
    """The time of a change. Of two copies the later wins, so it must follow the change before."""
    return min(max(int(time.time()), after + 1), LAST_TIME)
