"""The grid and its keyboard: a widget for a model's history."""

from contextlib import suppress
from typing import Any

import param

from wordtools.errors import Mistake
from wordtools.lexicon import Lexicon
from wordtools.ui.kit.component import script
from wordtools.ui.kit.inputs import Input
from wordtools.wordle.rules.colours import MAX_GUESSES
from wordtools.wordle.rules.typed import read_history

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
    """Typing and colouring happen in the browser, which sends only the full rows."""

    value = param.List([], doc="Pairs of a word and its colours.")
    length = param.Integer(5)
    language = param.String("en")
    keys = param.List(doc="The keyboard's lines of letters.")
    suggested = param.String(doc="Shown faintly in the next row.")
    suggested_after = param.List(doc="The guesses that it follows, which typing may outrun.")
    suspect = param.List(doc="The row and place of a tile that is probably wrong.")

    _esm = script("wordle/editor.js", "wordle/grid.js")

    def _meant(self) -> list[Any]:
        return [tuple(row) if isinstance(row, list) else row for row in self.value]

    def _show(self, history: list[Any]) -> None:
        rows = []
        for row in history[:MAX_GUESSES]:
            with suppress(Mistake):  # the model's error names it
                rows.append(list(read_history([row], None, self.language)[0]))
        self.value = rows
