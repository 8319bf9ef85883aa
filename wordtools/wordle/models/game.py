"""`WordleGame`: Wordle itself, on one board or several."""

import datetime
import secrets
from typing import Any, NamedTuple

import param
from msgspec.structs import replace

from wordtools.errors import Mistake
from wordtools.lexicon import Lexicon
from wordtools.lexicon.spelling import upper
from wordtools.messages import counted
from wordtools.model.game_tool import GameTool
from wordtools.model.tool import Outputs, Steps
from wordtools.state.document import ListName
from wordtools.wordle.game.locate import opening
from wordtools.wordle.game.played import Guessed, PlayedWordle, Puzzle, Rules, outline
from wordtools.wordle.rules.boards import MAX_BOARDS, guesses_allowed
from wordtools.wordle.rules.typed import MAX_LENGTH, MIN_LENGTH, read_word

SEEDS = 1_000_000


class GameDetails(NamedTuple):
    """All that the browser's grid is told."""

    id: str
    length: int
    boards: int
    allowed: int
    rows: list[tuple[str, list[str | None]]]
    """Each guess with its colours on each board, or None where that is solved."""
    over: bool
    all_hard: bool
    """Whether hard mode is on, and was obeyed from the first guess."""


class WordleGame(GameTool):
    """A secret everyday word on each board, and five more guesses than there are boards."""

    length = param.Integer(5, bounds=(MIN_LENGTH, MAX_LENGTH), doc="Letters in an answer.")
    boards = param.Integer(1, bounds=(1, MAX_BOARDS), doc="Secret words to find at once.")
    hard_mode = param.Boolean(doc="A guess must keep one unsolved board's greens and lit letters.")
    seed = param.Integer(None, doc="The same seed sets the same words. None sets random ones.")
    date = param.CalendarDate(doc="A day, for its daily puzzle. It overrides `seed`.")
    edition = param.Integer(
        None, bounds=(1, None), doc="The dictionary's edition to set words from; None: the latest."
    )

    history = param.List(constant=True, doc="As `WordleAssistant` or `WordleBoards` takes it.")
    status = param.String("playing", constant=True, doc="`playing`, `won` or `lost`.")
    answers = param.List(constant=True, doc="Each board's word; empty while playing.")
    result = param.String(constant=True, doc="A finished game as coloured squares, to share.")

    document: PlayedWordle
    details: GameDetails
    _inputs = ("length", "boards", "hard_mode", "seed", "date", "edition")

    def guess(self, word: str) -> None:
        """Play a word. If it is refused, `error` says why and no guess is spent."""
        if self.document.sealed:
            try:
                self._publish(error="", **self._outputs(self._guessed(word)))
            except Mistake as mistake:
                self._publish(error=str(mistake))

    def new_game(self) -> None:
        """Start again with random words, under a new `seed`."""
        self._deal(seed=secrets.randbelow(SEEDS), date=None)

    def daily(self, today: datetime.date) -> None:
        """Internal: go to today's puzzle."""
        if self.date != today:
            self._deal(seed=None, date=today)

    def open(self, document: PlayedWordle) -> None:
        """Internal: take up this game with its settings."""
        puzzle = document.settings
        lexicon: Any = self.lexicon
        if puzzle.rules.words == outline(lexicon.name, len(lexicon.base)):
            puzzle = replace(puzzle, rules=replace(puzzle.rules, words=ListName.of(lexicon)))
            document = replace(document, settings=puzzle).dealt(lexicon)
        rules = document.state.rules
        inputs = {name: getattr(puzzle, name) for name in self._inputs if name != "hard_mode"}
        # Setting the list, even to the same one, works everything out again.
        lexicon = self._list_named(rules.words)
        self._publish(lexicon=lexicon, document=document, hard_mode=rules.hard, **inputs)

    def words_left(self) -> str:
        """Internal: how close the player is, which gives no letter away."""
        start = opening(self.lexicon.base, None, self.length, hard=False)
        left = [start.after(*rows) for rows in self.document.state.boards]
        counts = [max(1, int(start.vocabulary.familiar[one.candidates].sum())) for one in left]
        unsolved = {n: count for n, count in enumerate(counts, 1) if not left[n - 1].won}
        board = min(unsolved, key=unsolved.__getitem__, default=1)
        where = f"Board {board}: " if self.boards > 1 else ""
        return f"{where}{counted(counts[board - 1], 'common word')} left"

    def _set_up(self, lexicon: Lexicon, given: dict[str, Any]) -> dict[str, Any]:
        self._own_seed = secrets.randbelow(SEEDS)
        return {}

    def _deal(self, **puzzle: Any) -> None:
        self.param.update(lexicon=self._list_for_new_game(), edition=None, **puzzle)

    def _guessed(self, typed: str) -> PlayedWordle:
        state, word = self.document.state, read_word(typed, self.length, self.lexicon.language)
        document = self.document.apply(Guessed(word))
        if word not in self.lexicon and word not in state.answers:
            raise Mistake(f"{upper(word)} is not in the word list.")
        if self.hard_mode and (breach := state.breach(word, len(state.guesses))):
            raise Mistake(f"In hard mode {breach}.")
        return document

    def _compute(self) -> Steps:
        rules = Rules(ListName.of(self.lexicon), self.hard_mode)
        seed = None if self.date else self._own_seed if self.seed is None else self.seed
        edition = self.edition or self.lexicon.edition
        puzzle = Puzzle(self.length, self.boards, seed, self.date, edition, rules)
        if self.document and self.document.settings.id == puzzle.id:
            document = self.document.under(rules)
        else:
            document = PlayedWordle(id=puzzle.id, settings=puzzle)
        yield self._outputs(document)  # which stands if the deal fails
        if not document.sealed:
            yield self._outputs(document.dealt(self.lexicon))

    def _empty(self) -> Outputs:
        return {}

    def _outputs(self, document: PlayedWordle) -> Outputs:
        state, boards = document.state, document.state.boards
        rows = [
            (guess, [each[turn].colours if turn < len(each) else None for each in boards])
            for turn, guess in enumerate(state.guesses)
        ]
        over, allowed = state.status != "playing", guesses_allowed(self.boards)
        shape = self.length, self.boards, allowed
        return {
            "document": document,
            "history": rows if self.boards > 1 else [(word, shown[0]) for word, shown in rows],
            "status": state.status,
            "answers": list(state.answers) if over else [],
            "result": document.result if over else "",
            "details": GameDetails(document.id, *shape, rows, over or not boards, state.all_hard),
        }
