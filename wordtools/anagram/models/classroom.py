"""A teacher's side of a game: its typed words, its worksheet, and the class's results."""

import secrets
from collections.abc import Callable
from contextlib import suppress
from typing import Any, NamedTuple

import pandas as pd
from msgspec.structs import replace

from wordtools.anagram.models.game import AnagramGame
from wordtools.anagram.models.inputs import DEALT
from wordtools.anagram.play.round import Goal
from wordtools.anagram.play.rules import MOST_ROUNDS, usual_lengths
from wordtools.anagram.play.run import Run
from wordtools.anagram.puzzles import short_list
from wordtools.anagram.puzzles.deck import is_short
from wordtools.anagram.teaching.lesson import Inbox, Lesson
from wordtools.anagram.teaching.results import Marks, PupilResult, game_key, read_results
from wordtools.anagram.teaching.typed_words import TypedWords, read_typed
from wordtools.background.task import Job
from wordtools.errors import Mistake
from wordtools.lexicon import Lexicon
from wordtools.lexicon.reading.languages import AUTOMATIC, LANGUAGES
from wordtools.messages import counted, shortened
from wordtools.state.store import Store

__all__ = ["NO_NAME", "Classroom", "Exercise", "Marks", "ResultsTable", "TypedWords", "about_typed"]

SEEDS = range(100_000, 1_000_000)
USUAL_ROUNDS = 10
NO_NAME = "No name"


class Exercise(NamedTuple):
    """A round on paper."""

    tiles: str
    hint: str
    answers: tuple[str, ...]
    wants_all: bool


class ResultsTable(NamedTuple):
    """One game's pupils by word."""

    title: str
    words: list[str]
    """Each round's; empty where this browser did not hand the game out."""
    pupils: list[PupilResult]

    @property
    def solvers(self) -> list[tuple[int, int]]:
        """For each round, how many first tries solved it, and how many played it."""
        firsts = [pupil.rounds for pupil in self.pupils if pupil.attempt == 1]
        played = ([each[n] for each in firsts if n < len(each)] for n in range(len(self.words)))
        return [(sum(marks.is_won for marks in column), len(column)) for column in played]

    def frame(self) -> pd.DataFrame:
        words = [f"{n}. {word}" if word else f"round {n}" for n, word in enumerate(self.words, 1)]
        rows = [
            [pupil.name or NO_NAME, pupil.attempt, pupil.won, pupil.played, pupil.points]
            + [marks.in_words() for marks in pupil.rounds[: len(words)]]
            + [""] * (len(words) - len(pupil.rounds))
            for pupil in self.pupils
        ]
        return pd.DataFrame(rows, columns=["name", "try", "solved", "played", "points", *words])


class Classroom:
    """The class's game is always the numbered game that the model has on its board."""

    def __init__(self, game: AnagramGame, store: Store) -> None:
        self.game, self._store = game, store

    @property
    def has_game(self) -> bool:
        return self.game.document.settings.is_numbered

    def words_as_text(self) -> str:
        """A short list as a teacher would type it; nothing for a long one."""
        if not is_short(lexicon := self.game.list_behind_link):
            return ""
        meanings = short_list.own_meanings(lexicon).items()
        return "\n".join(f"{word}: {meaning}" if meaning else word for word, meaning in meanings)

    def reading(self, text: str) -> Job:
        """Makes `TypedWords`. Telling their language can take a second."""
        language = self.game.list_for_own_game().language
        return Job(lambda progress: read_typed(text, AUTOMATIC if language == "en" else language))

    def start(self, lexicon: Lexicon | None = None) -> None:
        """Put a numbered game on the board, on this list or else on the one in use."""
        game = self.game
        mode = game.mode if game.mode in DEALT else "classic"
        inputs: dict[str, Any] = {"mode": mode, "is_pupil": False}
        inputs |= {"seed": game.seed or secrets.choice(SEEDS), "rounds": game.rounds}
        whole = game.words_in_play()
        if lexicon is not None:
            inputs |= {"lexicon": lexicon, "shared_list": None, "seed": secrets.choice(SEEDS)}
            inputs["min_length"], inputs["max_length"] = usual_lengths(lexicon)
            inputs["rounds"] = None
            whole = is_short(lexicon) and len(lexicon) - len(lexicon.index(short_list.held_back))
        usual = whole if 0 < whole <= MOST_ROUNDS and mode == "classic" else USUAL_ROUNDS
        game.param.update(inputs, rounds=inputs["rounds"] or usual)
        if lexicon is not None and is_short(lexicon):
            with suppress(Mistake):  # the board says why
                game.shared_list = game.list_to_share()  # so that the address has it in any mode

    def deal_again(self) -> None:
        """From a long list as it is now, less any word that the teacher has struck out since."""
        linked = self.game.shared_list if self.game.has_short_list else None
        self.game.param.update(seed=secrets.choice(SEEDS), shared_list=linked)

    def hand_out(self) -> None:
        with suppress(Mistake):  # the game may have changed while the press was on its way
            words = (puzzle.word for puzzle in self._lesson.puzzles(self.game.lexicon, 2))
            self._store.put(replace(self._lesson, sample=", ".join(words)))

    def earlier_games(self) -> dict[str, str]:
        """What to call each game that was handed out, by its id, the latest first."""
        lessons = self._store.all(Lesson)
        return {each.id: f"Game {each.rules.seed}: {each.sample}…" for each in lessons}

    def reopen(self, lesson_id: str) -> None:
        """Raises `Mistake`."""
        if lesson := self._store.get(Lesson, lesson_id):
            self.game.open(self._store.get(Run, lesson.rules.game_id) or Run.new(lesson.rules))

    def exercises(self) -> list[Exercise]:
        """Raises `Mistake`."""
        puzzles = self._lesson.puzzles(self.game.lexicon, self.game.rounds or USUAL_ROUNDS)
        return [Exercise(p.scramble, p.hint, p.answers, p.goal is Goal.SUBWORDS) for p in puzzles]

    @property
    def pasted(self) -> str:
        return (self._store.get(Inbox, Inbox().id) or Inbox()).text

    def follow_pasted(self, show: Callable[[str], object]) -> None:
        """Hear of results that are pasted in another tab."""
        self._store.watch(Inbox, lambda _: show(self.pasted))

    def mark(self, text: str) -> tuple[list[ResultsTable], list[str]]:
        """Keep pasted results. Gives a table for each game in them, and what needs a look."""
        if text != self.pasted:
            self._store.put(Inbox(text=text))
        results, repeated, incomplete = read_results(text)
        games: dict[str, list[PupilResult]] = {}
        for result in results:
            games.setdefault(result.game, []).append(result)
        tables = [self._table(*game) for game in sorted(games.items(), key=lambda g: -len(g[1]))]
        unmarked = [result.name or NO_NAME for result in results if not result.rounds]
        remarks = {
            "No result was found. A result begins with “wordtools anagram”.": (
                text.strip() and not (results or incomplete)
            ),
            f"Left out, as the title or the totals are missing: {counted(incomplete, 'result')}.": (
                incomplete
            ),
            f"Only the totals could be read for: {', '.join(unmarked)}.": unmarked,
            f"Pasted more than once, and counted once: {', '.join(sorted({*repeated}))}.": repeated,
        }
        return tables, [remark for remark, applies in remarks.items() if applies]

    @property
    def _lesson(self) -> Lesson:
        return Lesson.of(self.game.document.settings)

    def _table(self, key: str, pupils: list[PupilResult]) -> ResultsTable:
        count = min(max(pupil.played for pupil in pupils), MOST_ROUNDS)
        for lesson in (*self._store.all(Lesson), *[self._lesson] * self.has_game):
            if game_key(lesson.rules.title) == key:
                with suppress(Mistake):
                    words = [puzzle.word for puzzle in lesson.puzzles(self.game.lexicon, count)]
                    return ResultsTable(lesson.rules.title, words, pupils)
        return ResultsTable(shortened(key, 80), [""] * count, pupils)


def about_typed(typed: TypedWords) -> tuple[str, str]:
    """How typed words were read, and what was left out, if anything."""
    lexicon, left_out = typed
    hints = sum(map(bool, short_list.own_meanings(lexicon).values()))
    words = counted(len(lexicon), f"{LANGUAGES.get(lexicon.language, '')} word".strip())
    named = shortened(", ".join(f"“{text}”" for text in left_out), 300)
    warning = named and f"Left out, as only single words of letters are played: {named}."
    read = shortened(", ".join(lexicon), 300)
    return f"{words}, {hints or 'none'} with your own hint: {read}", warning
