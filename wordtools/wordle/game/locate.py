"""From a grid and a filter to a position, or to the reason why there is none."""

from collections.abc import Sequence

from wordtools.errors import Mistake
from wordtools.lexicon import Lexicon
from wordtools.messages import counted
from wordtools.wordle.game.clues import Clues
from wordtools.wordle.game.position import Position
from wordtools.wordle.game.repair import BeyondAnswerList, BreaksHardMode, GridMistake
from wordtools.wordle.rules.colours import History, colours
from wordtools.wordle.rules.hard_mode import hard_mode_breach
from wordtools.wordle.rules.typed import MAX_LENGTH, MIN_LENGTH
from wordtools.wordle.words.vocabulary import vocabulary


class NoSuchLength(Mistake):
    def __init__(self, which: str, length: int, words: Lexicon) -> None:
        super().__init__(f"The {which} has no words of {length} letters.")
        sizes = {n: len(words.letters.of_length(n).ids) for n in range(MIN_LENGTH, MAX_LENGTH + 1)}
        self.other = max(sizes, key=sizes.__getitem__) if any(sizes.values()) else None
        """The length of which it has the most."""


def opening(lexicon: Lexicon, answers: Lexicon | None, length: int, hard: bool) -> Position:
    start = Position.opening(vocabulary(lexicon, answers, length), hard)
    if not len(start.candidates):
        which = "word list" if answers is None else "answer list"
        raise NoSuchLength(which, length, lexicon if answers is None else answers)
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
    for turn, row in enumerate(history if hard else ()):
        if breach := hard_mode_breach(row.guess, history[:turn]):
            raise BreaksHardMode(f"In hard mode {breach}.", start, history)
    position = start.after(*history)
    if not len(position.candidates):
        if answers is not None:
            unlisted = Position.opening(vocabulary(lexicon, None, length), hard).after(*history)
            if len(unlisted.candidates):
                count = counted(len(unlisted.candidates), "other word")
                message = f"No word in the answer list fits these colours, only {count}."
                raise BeyondAnswerList(message, start, history)
        raise GridMistake("No word fits these colours.", start, history)
    if not len((position := clues.narrow(position)).candidates):
        raise Mistake(f"No word fits {'both the colours and ' if history else ''}the filter.")
    return position


def locate_boards(
    lexicon: Lexicon, answers: Lexicon | None, length: int, histories: Sequence[History]
) -> list[Position]:
    """Of several boards' mistakes, one that is not just in the newest colours is raised first."""
    opening(lexicon, answers, length, hard=False)  # a list without such words is no board's fault
    positions, mistakes = [], []
    for board, history in enumerate(histories):
        try:
            positions.append(locate(lexicon, answers, length, False, history, Clues()))
        except GridMistake as mistake:
            mistake.board, mistake.args = board, (f"Board {board + 1}: {mistake}",)
            mistakes.append(mistake)
    if mistakes:
        raise min(mistakes, key=lambda mistake: mistake.in_last_colours)
    return positions
