"""The grid and its keyboard: a widget for a model's history, on one board or several."""

from contextlib import suppress
from typing import Any

import param

from wordtools.errors import Mistake
from wordtools.lexicon import Lexicon
from wordtools.ui.kit.component import script
from wordtools.ui.kit.inputs import Input
from wordtools.wordle.multi.boards import MAX_BOARDS, guesses_allowed, read_boards_row
from wordtools.wordle.rules.colours import MAX_GUESSES
from wordtools.wordle.rules.typed import read_row

QWERTY = ("qwertyuiop", "asdfghjkl", "zxcvbnm")
KEYS_IN_A_LINE = 10
MOST_KEYS = 60  # past this, a phone's own keyboard does better


def key_lines(lexicon: Lexicon) -> list[str]:
    alphabet, latin = lexicon.letters.alphabet, "".join(QWERTY)
    others = "".join(letter for letter in alphabet if letter not in latin)
    lines = [others[i : i + KEYS_IN_A_LINE] for i in range(0, len(others), KEYS_IN_A_LINE)]
    lines += QWERTY if len(others) < len(alphabet) else ()
    return lines if len("".join(lines)) <= MOST_KEYS else []


class Grid(Input):
    """Typing and colouring happen in the browser, which sends only the full rows.

    It takes the actions `enter` (a word), `fix` (board, row, place, colour), `solve` (a board) and
    `coloured`, each one step of undo there, and sends `new` for a new game.
    """

    value = param.List([], doc="Pairs of a word and its colours.")
    colouring = param.Selector(
        objects=["", "new", "begun"],
        doc="The last row's colours are our defaults (new), being given (begun) or given.",
    )
    length = param.Integer(5)
    rows = param.Integer(MAX_GUESSES)
    boards = param.Integer(1)
    several = param.Boolean(doc="Whether a row has a list of colourings, one for each board.")
    language = param.String("en")
    keys = param.List(doc="The keyboard's lines of letters.")
    suggested = param.String(doc="Shown faintly in the next row.")
    suggested_after = param.List(doc="The guesses that it follows, which typing may outrun.")
    suspect = param.List(doc="The board, row and place of a tile that is probably wrong.")
    doubtful = param.List(doc="Cells, counted along the rows, that a screenshot left unclear.")

    _esm = script("wordle/typing.js", "wordle/editor.js", "wordle/grid.js")
    _priority_changes = ("value", "colouring")

    @param.depends("value", watch=True)
    def _forget_doubts(self) -> None:
        self.doubtful = []

    def fit(self, lexicon: Lexicon, length: int, boards: int = 1) -> None:
        keys, rows = key_lines(lexicon), guesses_allowed(boards)
        self.param.update(
            keys=keys, language=lexicon.language, length=length, boards=boards, rows=rows
        )

    def _meant(self) -> list[Any]:
        return [tuple(row) if isinstance(row, list) else row for row in self.value]

    def _show(self, history: list[Any]) -> None:
        rows = []
        for row in history[: guesses_allowed(MAX_BOARDS) if self.several else MAX_GUESSES]:
            with suppress(Mistake):  # the model's error names it
                rows.append(self._drawable(row))
        self.value = rows

    def _drawable(self, row: Any) -> list[Any]:
        if not self.several:
            return list(read_row(row, None, self.language))
        return list(read_boards_row(row, None, self.language))
