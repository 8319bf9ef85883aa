"""From a grid and a filter to a position, or to the reason why there is none."""

from wordtools.errors import Mistake
from wordtools.lexicon import Lexicon
from wordtools.lexicon.spelling import upper
from wordtools.wordle.game.clues import Clues
from wordtools.wordle.game.position import Position
from wordtools.wordle.game.repair import NoWordFits, fixes
from wordtools.wordle.rules.colours import History, colours
from wordtools.wordle.rules.hard_mode import check_hard_mode
from wordtools.wordle.words.vocabulary import vocabulary


class BeyondAnswerList(NoWordFits):
    """Words fit the grid, but none from the answer list."""


def opening(lexicon: Lexicon, answers: Lexicon | None, length: int, hard: bool) -> Position:
    start = Position.opening(vocabulary(lexicon, answers, length), hard)
    if not len(start.candidates):
        which = "word list" if answers is None else "answer list"
        raise Mistake(f"The {which} has no words of {length} letters.")
    return start


def locate(
    lexicon: Lexicon,
    answers: Lexicon | None,
    length: int,
    hard: bool,
    history: History,
    clues: Clues,
) -> Position:
    start = opening(lexicon, answers, length, hard)
    if history and history[-1].wins:
        # A row of greens is the answer, even if our lists or the filter would rule it out.
        answer, clues = history[-1].guess, Clues()
        if all(colours(row.guess, answer) == row.colours for row in history):
            start = Position.opening(start.vocabulary.allowing(answer), hard)
    position = start.after(*history)
    if not len(position.candidates):
        found = fixes(start, history)
        if answers is not None:
            unlisted = Position.opening(vocabulary(lexicon, None, length), hard).after(*history)
            if len(unlisted.candidates):
                example = upper(unlisted.words[0])
                message = f"No word in the answer list fits these colours, though {example} does."
                raise BeyondAnswerList(message, found)
        raise NoWordFits("No word fits these colours.", found)
    for turn, row in enumerate(history if hard else ()):
        check_hard_mode(row.guess, history[:turn])
    if not len((position := clues.narrow(position)).candidates):
        raise Mistake(f"No word fits {'both the colours and ' if history else ''}the filter.")
    return position
