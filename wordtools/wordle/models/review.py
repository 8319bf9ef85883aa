"""The model of the page's review. Programs call `WordleAssistant.review`."""

from functools import partial

import param

from wordtools.background.task import Job
from wordtools.errors import Mistake
from wordtools.model.tool import Outputs, Steps, Tool
from wordtools.model.word_list import WordList
from wordtools.wordle.advice.review import read_game, review
from wordtools.wordle.warm import warm_up

UNKNOWN = "?"
"""As `answer`: the game was lost, and the player has yet to say what the word was."""


class WordleReview(Tool):
    """`details` is the game and its turns, or None."""

    guesses = param.String(label="Your guesses, in order")
    answer = param.String(label="The answer")
    hard_mode = param.Boolean()
    answers = WordList()

    _inputs = ("guesses", "answer", "hard_mode", "answers")

    def _compute(self) -> Steps:
        yield self._empty()
        if self.guesses.strip():
            if not (answer := self.answer.strip(UNKNOWN)) and self.answer:
                raise Mistake("Type the answer that your game showed at the end.")
            game = read_game(self.lexicon, self.answers, self.hard_mode, self.guesses, answer)
            turns = yield Job(partial(review, game), "Reviewing the game", needs=warm_up)
            yield {"details": (game, turns)}

    def _empty(self) -> Outputs:
        return {"details": None}
