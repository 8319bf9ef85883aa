"""The model of the page's review. Programs call `WordleAssistant.review`."""

from functools import partial
from statistics import mean
from typing import NamedTuple

import param

from wordtools.background.task import Job
from wordtools.errors import Mistake
from wordtools.model.tool import Outputs, Steps, Tool
from wordtools.model.word_list import WordList
from wordtools.wordle.advice.review import PlayedGame, Turn, read_game, review
from wordtools.wordle.rules.colours import MAX_GUESSES
from wordtools.wordle.warm import warm_up

UNKNOWN = "?"
"""As `answer`: the game was lost, and the player has yet to say what the word was."""


class Report(NamedTuple):
    title: str
    answer: str
    turns: list[Turn]
    skill: int
    luck: int
    par: float
    """The guesses that the best play averages."""


class WordleReview(Tool):
    guesses = param.String(label="Your guesses, in order")
    answer = param.String(label="The answer")
    hard_mode = param.Boolean()
    answers = WordList()

    details: Report | None
    _inputs = ("guesses", "answer", "hard_mode", "answers")

    def _compute(self) -> Steps:
        yield self._empty()
        if self.guesses.strip():
            if not (answer := self.answer.strip(UNKNOWN)) and self.answer:
                raise Mistake("Type the answer that your game showed at the end.")
            game = read_game(self.lexicon, self.answers, self.hard_mode, self.guesses, answer)
            turns = yield Job(partial(review, game), "Reviewing the game", needs=warm_up)
            yield {"details": _report(game, turns)}

    def _empty(self) -> Outputs:
        return {"details": None}


def _report(game: PlayedGame, turns: list[Turn]) -> Report:
    count = len(turns)
    unsolved = "Not solved" if count == MAX_GUESSES else f"Not yet solved after {count}"
    title = f"Solved in {count}" if game.history[-1].wins else unsolved
    # With one word left, a guess has no luck to it.
    luck = mean([turn.luck_score for turn in turns if turn.words_before > 1] or [50])
    skill, par = (
        mean(turn.skill_score for turn in turns),
        turns[0].expected_guesses + turns[0].skill,
    )
    return Report(title, game.answer, turns, round(skill), round(luck), par)
