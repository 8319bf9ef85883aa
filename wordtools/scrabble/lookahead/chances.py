"""The chance of winning from a lead, as learned by scripts/train_chances.py.

For each size of the bag the table has what the player on turn gains on average from there to the
end, and how widely games scatter about that. The chance is a logistic curve with that centre and
scale. A row of the table is a game, a bag size, the gain and the scale.
"""

import math
from collections import defaultdict
from functools import cache
from typing import NamedTuple

from wordtools.files import DATA
from wordtools.scrabble.rules.rule_sets import SCRABBLE, Rules

TABLE = DATA / "scrabble" / "chances.tsv"


class Outlook(NamedTuple):
    gain: float
    scale: float


def win_chance(rules: Rules, lead: float, bag_size: int) -> float:
    """For the player on turn. `lead` may include the worth of the tiles that each has kept."""
    gain, scale = outlook(rules, bag_size)
    return logistic((lead + gain) / scale)


def outlook(rules: Rules, bag_size: int) -> Outlook:
    by_bag_size = outlooks(rules)
    return by_bag_size[min(bag_size, len(by_bag_size) - 1)]


def outlooks(rules: Rules) -> list[Outlook]:
    """By size of bag. A set uses its game's figures, or Scrabble's if those were not learned."""
    table = _table()
    return table.get(rules.game) or table[SCRABBLE.name]


def chance_at_end(lead: float, doubt: float) -> float:
    """The result of a final lead, which may be out by about `doubt` points."""
    return logistic(lead / doubt) if doubt else (lead > 0) + (lead == 0) / 2


def logistic(odds: float) -> float:
    return (1 + math.tanh(odds / 2)) / 2


@cache
def _table() -> dict[str, list[Outlook]]:
    table = defaultdict(list)
    for line in TABLE.read_text("utf-8").splitlines():
        if not line.startswith("#"):
            name, _, gain, scale = line.split("\t")
            table[name].append(Outlook(float(gain), float(scale)))
    return dict(table)
