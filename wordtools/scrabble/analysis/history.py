"""Many game records: finding them, their first review, and the tables of what they show."""

import os
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from pathlib import Path
from typing import NamedTuple

import pandas as pd

from wordtools.errors import Mistake
from wordtools.lexicon import Lexicon
from wordtools.progress import Progress
from wordtools.scrabble.analysis import game_review
from wordtools.scrabble.analysis.game_review import Reviewed, review
from wordtools.scrabble.analysis.habits import ADVICE, Habit, Turn, plays_as
from wordtools.scrabble.analysis.turn_review import Critique
from wordtools.scrabble.game.settings import RuleChoice
from wordtools.scrabble.records import gcg
from wordtools.scrabble.records.replay import Replay, replay, rules_of
from wordtools.scrabble.rules.languages import other_language

MOST_GAMES = 1000
CLEAREST = 3
GAMES = {"game": str, "player": str, "opponent": str, "score": int, "opponent_score": int}
GAMES |= {"turns": int, "accuracy": float, "points_lost": int}
TURNS = {"game": str} | game_review.COLUMNS | {"habit": str}
HABITS = {"habit": str, "turns": int, "points": int, "points_per_game": float}
HABITS |= {"advice": str, "clearest": str}
WORDS = {"word": str, "kind": str, "times": int, "points": int}


class Source(NamedTuple):
    name: str
    text: str
    lexicon: Lexicon
    rules: RuleChoice | None = None
    """None for those that the record names or fits."""

    def __hash__(self) -> int:
        return hash(self[:3])  # a word list's own tiles cannot be hashed


def by_name(path: str | Path) -> list[str]:
    """A key that puts game2 before game10."""
    return [part.zfill(20) if part.isdigit() else part for part in re.split(r"(\d+)", str(path))]


def files_in(places: Iterable[str | os.PathLike[str]]) -> list[Path]:
    """A folder gives the .gcg files in and under it."""
    found: list[Path] = []
    for place in map(Path, places):
        inside = (path for path in place.rglob("*.[gG][cC][gG]") if not path.name.startswith("."))
        found += sorted(islice(inside, MOST_GAMES + 1), key=by_name) if place.is_dir() else [place]
    if len(found) > MOST_GAMES:
        raise Mistake(f"That is more than {MOST_GAMES:,} game records.")
    return list(dict.fromkeys(found))


def read_file(path: Path, name: str, lexicon: Lexicon, *, follows_region: bool) -> Source:
    """Raises a `Mistake` that names the file."""
    try:
        with path.open("rb") as file:
            text = gcg.decode(file.read(gcg.MAX_BYTES + 1))
        region = gcg.read(text).region
    except OSError as error:
        raise Mistake(f"{path}: {error.strerror or error}.") from None
    except Mistake as mistake:
        raise Mistake(gcg.in_file(name, mistake)) from None
    return Source(name, text, Lexicon.default(region) if region and follows_region else lexicon)


def review_all(
    sources: Sequence[Source], progress: Progress
) -> list[tuple[Replay, list[Critique]] | str]:
    """Each game by equity, or what is wrong with it."""
    found: list[tuple[Replay, list[Critique]] | str] = []
    for name, text, lexicon, choice in sources:
        progress(len(found) / len(sources), f"Reviewing game {len(found) + 1} of {len(sources)}")
        try:
            record = gcg.read(text)
            rules = choice.rules if choice else rules_of(record, lexicon)
            if mismatch := other_language(rules, lexicon):
                raise Mistake(mismatch)
            found.append(review(replay(record, rules), lexicon)[1:])
        except Mistake as mistake:
            found.append(gcg.in_file(name, mistake))
    return found


class GameRow(NamedTuple):
    game: str
    player: str
    opponent: str
    score: int
    opponent_score: int
    turns: int
    accuracy: float
    """The share of the turns that were as good as the best play."""
    points_lost: int


def game_rows(
    names: Sequence[str], games: Sequence[Reviewed], turns: Sequence[Turn], player: str | None
) -> list[GameRow]:
    costs, rows = defaultdict[tuple[int, str], list[int]](list), []
    for turn in turns:
        costs[turn.game, turn.step.event.player] += [turn.cost] * turn.counts
    for index, (name, reviewed) in enumerate(zip(names, games, strict=True)):
        if nicknames := plays_as(reviewed, player):
            players, scores, own = (
                reviewed.game.record.players,
                reviewed.game.final_scores,
                costs[index, nicknames[0]],
            )
            me = nicknames[0]
            other = next((nickname for nickname in players if nickname != me), "")
            accuracy = round(own.count(0) / len(own), 3) if own else float("nan")
            sides = players[me], players.get(other, ""), scores[me], scores.get(other, 0)
            rows.append(GameRow(name, *sides, len(own), accuracy, sum(own)))
    return rows


def turn_rows(
    names: Sequence[str], games: Sequence[Reviewed], turns: Sequence[Turn], player: str | None
) -> Iterator[tuple[object, ...]]:
    habits = {turn[:2]: turn.habit for turn in turns}
    for index, (name, reviewed) in enumerate(zip(names, games, strict=True)):
        if nicknames := plays_as(reviewed, player):
            for number, row in enumerate(game_review.turn_rows(reviewed)):
                if row[0] in nicknames and reviewed.game.steps[number].event.is_turn:
                    yield name, *row, habits.get((index, number), "")


def habit_rows(
    names: Sequence[str], habits: Sequence[Habit], game_count: int
) -> Iterator[tuple[object, ...]]:
    for habit in habits:
        clearest = (f"{names[turn.game]} turn {turn.number + 1}" for turn in habit.turns[:CLEAREST])
        costs = len(habit.turns), habit.points, round(habit.points / max(game_count, 1), 1)
        yield habit.name, *costs, ADVICE[habit.name], ", ".join(clearest)


def word_rows(turns: Sequence[Turn]) -> list[tuple[str, str, int, int]]:
    costs = defaultdict(list)
    for turn in turns:
        for word in turn.missed_words():
            costs[word].append(turn.cost)
    rows = [(*word, len(each), sum(each)) for word, each in costs.items()]
    return sorted(rows, key=lambda row: (-row[2], -row[3]))


def as_table(rows: Iterable[Sequence[object]], columns: dict[str, type]) -> pd.DataFrame:
    return pd.DataFrame(list(rows), columns=list(columns)).astype(columns)
