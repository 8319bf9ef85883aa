"""The model of the page's review. Programs call `WordleAssistant.review`."""

from functools import partial

import param

from wordtools.background.task import Job
from wordtools.model.tool import Outputs, Steps, Tool
from wordtools.wordle.advice.review import read_game, review
from wordtools.wordle.warm import warm_up


class WordleReview(Tool):
    """`details` is the game and its turns, or None."""

    guesses = param.String(label="Your guesses, in order")
    answer = param.String(label="The answer")
    hard_mode = param.Boolean()
    answers = param.Parameter()

    _inputs = ("guesses", "answer", "hard_mode", "answers")

    def _compute(self) -> Steps:
        yield self._empty()
        if self.guesses.strip():
            game = read_game(self.lexicon, self.answers, self.hard_mode, self.guesses, self.answer)
            turns = yield Job(partial(review, game), "Reviewing the game", needs=warm_up)
            yield {"details": (game, turns)}

    def _empty(self) -> Outputs:
        return {"details": None}
