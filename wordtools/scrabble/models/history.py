"""`ScrabbleHistory`: many games, and what one player keeps getting wrong in them."""

import os
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cached_property, partial
from pathlib import Path
from typing import Any, NamedTuple, Self

import param

from wordtools.background.task import Job
from wordtools.errors import InputError, Mistake
from wordtools.lexicon import Lexicon
from wordtools.messages import shortened
from wordtools.model.lazy_table import Recipe, Table
from wordtools.model.tool import Outputs, Steps, Tool
from wordtools.scrabble.analysis import habits, history
from wordtools.scrabble.analysis.game_review import Reviewed
from wordtools.scrabble.analysis.history import Source, as_table
from wordtools.scrabble.analysis.turn_review import STAGE, refine
from wordtools.scrabble.analysis.warm import warm_up
from wordtools.scrabble.lookahead import warm as lookahead
from wordtools.scrabble.models.reviewed import JudgedTurn, judged_turn
from wordtools.scrabble.records import gcg

SECONDS_A_JOB, TURNS_A_JOB = 3.0, 40


class Example(NamedTuple):
    title: str
    source: Source
    number: int
    turn: JudgedTurn


class ShownHabit(NamedTuple):
    name: str
    turns: int
    points_per_game: float
    advice: str
    clearest: list[Example]


class Findings:
    """What the games say of a player, for the tables and for a view."""

    def __init__(self, games: dict[Source, Reviewed], player: str | None) -> None:
        self.sources, self._games, self._player = list(games), list(games.values()), player
        self._names = [source.name for source in games]
        self.turns = habits.turns_of(self._games, player)
        self.games = history.game_rows(self._names, self._games, self.turns, player)
        self._habits = habits.habits_of(self.turns)

    @cached_property
    def habits(self) -> list[ShownHabit]:
        """Those that cost anything, the costliest first."""
        return [
            ShownHabit(
                habit.name,
                len(habit.turns),
                habit.points / self._judged_games,
                habits.ADVICE[habit.name],
                [
                    Example(
                        self._title(game), self.sources[game], number, judged_turn(step, judged)
                    )
                    for game, number, _, step, judged in habit.turns[: history.CLEAREST]
                ],
            )
            for habit in self._habits
            if habit.turns
        ]

    def _title(self, game: int) -> str:
        name = self._names[game]
        count = self._names[: game + 1].count(name)
        return f"{name} ({count})" if self._names.count(name) > 1 else name

    @cached_property
    def words(self) -> list[str]:
        return [row[0] for row in history.word_rows(self.turns)]

    @property
    def _judged_games(self) -> int:
        return len({turn.game for turn in self.turns})

    def tables(self) -> Outputs:
        names, turns = self._names, self.turns
        rows = {
            "games": (lambda: self.games, history.GAMES),
            "turns": (
                partial(history.turn_rows, names, self._games, turns, self._player),
                history.TURNS,
            ),
            "habits": (
                partial(history.habit_rows, names, self._habits, self._judged_games),
                history.HABITS,
            ),
            "missed_words": (partial(history.word_rows, turns), history.WORDS),
        }
        return {
            name: Recipe(lambda make, columns: as_table(make(), columns), *parts)
            for name, parts in rows.items()
        }


class ScrabbleHistory(Tool):
    """Many GCG records, each reviewed, and the habits that cost a player most in them."""

    paths_or_folder = param.ClassSelector(
        class_=(str, os.PathLike, list, tuple), doc="GCG files or folders of them, oldest first."
    )
    player = param.String(
        None, doc="A name or nickname. With none, both sides of every game count."
    )
    time_limit = param.Number(
        10,
        bounds=(0, None),
        doc="About how many seconds to look ahead for, after equity's verdicts.",
    )

    games = Table(
        constant=True,
        doc="game, player, opponent, score, opponent_score, turns (those judged), accuracy (the "
        "share of them that were as good as the best play) and points_lost.",
    )
    turns = Table(constant=True, doc="The player's turns as in a review, with game and habit.")
    habits = Table(
        constant=True,
        doc="habit, turns, points, points_per_game, advice and clearest; the costliest first.",
    )
    missed_words = Table(constant=True, doc="word, kind (bingo or short word), times and points.")
    players = param.List(constant=True, doc="Their names, the one with most games first.")
    warnings = param.List(constant=True, doc="Each file that was left out, and why.")

    sources: Sequence[Source] = param.Parameter((), precedence=-1, doc="Internal: kept games.")
    findings: Findings | None = param.Parameter(constant=True, precedence=-1, doc="Internal.")

    _inputs = ("paths_or_folder", "player", "time_limit", "sources")

    def __init__(
        self, paths_or_folder: Any = None, player: str | None = None, **params: Any
    ) -> None:
        self._has_own_list = params.get("lexicon") is not None
        self._reviewed: dict[Source, Reviewed | str] = {}
        is_one = paths_or_folder is None or isinstance(paths_or_folder, str | os.PathLike)
        super().__init__(
            paths_or_folder if is_one else list(paths_or_folder), player=player, **params
        )
        if self.error and not any(isinstance(r, Reviewed) for r in self._reviewed.values()):
            raise InputError(self.error)

    @classmethod
    def from_arguments(cls, texts: list[str], **params: Any) -> Self:
        if not texts:
            raise Mistake("Name some .gcg files, or a folder of them.")
        if params.get("lexicon") is Lexicon.default():
            del params["lexicon"]  # nobody chose it, so each record's own region decides
        return cls(texts, **params)

    def remarks(self) -> Iterator[str]:
        yield from super().remarks()
        turns = self.findings.turns if self.findings else []
        if left := sum(not turn.judged.is_final for turn in turns):
            yield (
                f"{left:,} of {len(turns):,} turns are judged by a first look alone. "
                "A longer --time-limit looks ahead in more."
            )

    def take(self, sources: list[Source]) -> None:
        """Internal: go on with a browser's games, and their main player until one is chosen."""
        names = Counter(name for each in sources for name in gcg.read(each.text).players.values())
        is_chosen = self.player in names or (self.player is None and bool(self.sources))
        usual = max(names, key=lambda name: (name == "You", names[name]), default=None)
        if sources != self.sources:
            self.param.update(sources=sources, player=self.player if is_chosen else usual)
        elif not self.working:
            self._refresh()

    def _compute(self) -> Steps:
        sources, problems = self._read_files()
        sources += self.sources
        if new := [source for source in sources if source not in self._reviewed]:
            work = partial(history.review_all, new)
            found = yield Job(work, "Reviewing the games", True, warm_up)
            for source, each in zip(new, found, strict=True):
                self._reviewed[source] = (
                    each if isinstance(each, str) else Reviewed(source.lexicon, *each)
                )
        self._reviewed = {source: self._reviewed[source] for source in sources}
        problems += [each for each in self._reviewed.values() if isinstance(each, str)]
        games = {key: each for key, each in self._reviewed.items() if not isinstance(each, str)}
        if self.paths_or_folder and not games:
            raise Mistake(problems[0] if problems else "There is no .gcg file there.")
        names = Counter(
            name for each in games.values() for name in each.game.record.players.values()
        )
        players = [name for name, _ in names.most_common()]
        findings = Findings(games, self.player)
        if self.paths_or_folder and not findings.games:
            known = shortened(", ".join(players), 200)
            raise Mistake(f"“{self.player[:60]}” played none of these games. They have {known}.")
        yield {"players": players, "warnings": problems, "findings": findings, **findings.tables()}
        yield from self._refining(games, findings)

    def _refining(self, games: dict[Source, Reviewed], findings: Findings) -> Steps:
        """In short jobs, so that the tables improve as it goes."""
        left, first = self.time_limit, len(habits.worth_refining(findings.turns))
        while left > 0 and (waiting := habits.worth_refining(findings.turns)):
            some, seconds = waiting[:TURNS_A_JOB], min(left, SECONDS_A_JOB)
            share = max(1 - len(waiting) / first, 1 - left / self.time_limit)
            shares = share, min(share + len(some) / first, 1)
            work = partial(refine, [turn[2:] for turn in some], seconds, shares)
            try:
                done = yield Job(work, STAGE, True, lookahead.warm_up, unasked=True)
            except Mistake as mistake:  # a busy server, say
                yield {"error": f"Some turns are judged by equity alone. {mistake}"}
                return
            for turn, judged in zip(some, done, strict=False):
                source = findings.sources[turn.game]
                games[source] = games[source].with_critiques({turn.number: judged})
            self._reviewed |= games
            left, findings = left - seconds, Findings(games, self.player)
            yield {"findings": findings, **findings.tables()}

    def _read_files(self) -> tuple[list[Source], list[str]]:
        given = self.paths_or_folder or []
        files = history.files_in([given] if isinstance(given, str | os.PathLike) else given)
        sources, problems, names = [], [], Counter(path.name for path in files)
        follows = not self._has_own_list and self.lexicon is Lexicon.default()
        for path in files:
            name = path.name if names[path.name] == 1 else str(Path(path))
            try:
                sources.append(history.read_file(path, name, self.lexicon, follows_region=follows))
            except Mistake as mistake:
                problems.append(str(mistake))
        firsts = {source.text: source for source in reversed(sources)}
        copies = [source for source in sources if source is not firsts[source.text]]
        problems += [f"{each.name} is a copy of {firsts[each.text].name}." for each in copies]
        return [source for source in sources if source is firsts[source.text]], problems

    def _empty(self) -> Outputs:
        return {"players": [], "warnings": [], "findings": None, **Findings({}, None).tables()}
