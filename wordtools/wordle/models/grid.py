"""What the Assistant and Boards share: a grid that is a document, and what to say about it."""

import datetime
from collections.abc import Callable, Sequence
from contextlib import suppress
from itertools import takewhile
from typing import Any, ClassVar, NamedTuple, Self

import param
from msgspec.structs import asdict

from wordtools.background.task import Job
from wordtools.errors import Mistake
from wordtools.model.game_tool import GameTool
from wordtools.model.tool import Outputs, Steps
from wordtools.model.word_list import WordList
from wordtools.state.document import ListName, new_id
from wordtools.wordle.advice.hints import letter_to_try
from wordtools.wordle.game.grids import Colouring, Grid, Options, Rows, Shape
from wordtools.wordle.game.locate import NoSuchLength
from wordtools.wordle.game.position import Position
from wordtools.wordle.game.repair import BeyondAnswerList, BreaksHardMode, Fix, GridMistake
from wordtools.wordle.models.shown import GridDetails, Offer, Possible, Trouble
from wordtools.wordle.proof.verdict import Proof
from wordtools.wordle.rules.boards import guesses_allowed
from wordtools.wordle.rules.typed import MAX_LENGTH, MIN_LENGTH, read_word

FIXES_SHOWN = 3
FILTERS = ("pattern", "has", "lacks")
SOLVED = "-"  # in a link, for a board's colours


class Findings(NamedTuple):
    positions: Sequence[Position] = ()
    boards: tuple[Possible, ...] = ()
    mistake: Mistake | None = None
    advice: Sequence[Any] | None = ()
    """None while it is being worked out."""
    proof: Proof | None = None


class GridTool(GameTool):
    """The document follows the inputs. Another shape, or a `history` that does not go on from the
    grid's, is another game; `edit` changes this one."""

    history = param.List()
    length = param.Integer(5, bounds=(MIN_LENGTH, MAX_LENGTH), doc="Letters in an answer.")
    answers = WordList(
        doc="The possible answers, all equally likely. With None, any word is, by its commonness."
    )
    today = param.Callable(precedence=-1, doc="Internal: gives the player's date.")

    document: Grid
    details: GridDetails
    _kind: ClassVar[type[Grid]]
    _options: ClassVar[tuple[str, ...]] = ()
    """The inputs that the document's `Options` hold."""
    _grid: Grid
    """The document, which is published only once the first outputs are."""
    _found = Findings()
    _last_set: Rows = ()

    def open(self, document: Grid) -> None:
        """Internal: take up this grid with its options."""
        lexicon = self._list_named(document.state.options.words)
        # Setting the list, even to the same one, works everything out again.
        self._publish(lexicon=lexicon, document=document, **self._inputs_of(document))

    def new_game(self, game_id: str = "", /, **shape: int) -> None:
        """Internal: an empty grid, with the same options but no filter."""
        fresh = self._kind(settings=self._shape, id=game_id or new_id())
        cleared = {name: "" for name in FILTERS if name in self._options}
        lexicon = self._list_for_new_game()
        self._publish(lexicon=lexicon, document=fresh, history=[], **cleared, **shape)

    def follow(self, earlier: Grid) -> None:
        """Internal: take an earlier grid's shape and options, but not its rows or filter."""
        inputs = self._inputs_of(earlier).items()
        self.param.update({k: v for k, v in inputs if k not in ("history", *FILTERS)})

    def edit(self, history: list[Any], colouring: Colouring = "") -> None:
        """Internal: the player has changed this grid's rows, or got on with their colours."""
        rows, self._last_set = self._readable(history), ()
        document = self.document.showing(rows, colouring if rows else "", self._today)
        if _as_history(rows) != self.history:
            self._publish(document=document, history=_as_history(rows))
        elif document is not self.document:
            self._grid = document
            self._publish(document=document, details=self._details())

    @classmethod
    def from_arguments(cls, texts: list[str], **params: Any) -> Self:
        """Internal: the rows are written as by `rows_as_text`, and the first gives the shape."""
        parts = _split(",".join(texts))
        if not all(colourings for _, colourings in parts):
            raise Mistake("Give each guess with a dot and its colours, as in crane.BYBBG.")
        for guess, colourings in parts[:1]:
            shape = {"length": len(guess), "boards": len(colourings)}
            params = {name: shape[name] for name in shape if name in cls.param} | params
        return cls([cls._row(*part) for part in parts], **params)

    def rows_as_text(self) -> str:
        """Internal: as `crane.BYBBG,moist.BGBBB`, and on two boards as `crane.BYBBG.-`."""
        return ",".join(
            ".".join(
                [guess, *([shown] if isinstance(shown, str) else (c or SOLVED for c in shown))]
            )
            for guess, shown in self.document.state.rows
        )

    def read_rows(self, text: str, colouring: Colouring) -> None:
        """Internal: the reverse of `rows_as_text`. Raises `Mistake`, with the end of a sentence."""
        boards, parts = self._shape.boards, _split(text)
        if len(parts) > guesses_allowed(boards):
            raise Mistake(f"a game has at most {guesses_allowed(boards)} rows")
        history = [self._row(*part) for part in parts]
        if len(self._readable(history)) < len(history):
            each = f" on each of {boards} boards" if boards > 1 else ""
            form = f"{self.length} letters, a dot and B, Y or G for each{each}"
            raise Mistake(f"each row must be {form}")
        self.edit(history, colouring)

    def verdict_on(self, typed: str) -> Job | None:
        """Internal: work that says how good a guess is, and names no other. Raises `Mistake`."""
        if not (typed and self.details.guesses):
            return None
        return self._verdict_job(read_word(typed, self.length, self.lexicon.language))

    def letter_to_try(self) -> str:
        """Internal: a hint at the best guess."""
        best = self.details.best
        return letter_to_try(self._unsolved, best.word) if best else ""

    @property
    def _unsolved(self) -> list[Position]:
        return [position for position in self._found.positions if not position.won]

    def _verdict_job(self, guess: str) -> Job:
        raise NotImplementedError

    @property
    def _shape(self) -> Shape:
        raise NotImplementedError

    @staticmethod
    def _row(guess: str, colourings: list[str | None]) -> object:
        """A row of `history`."""
        raise NotImplementedError

    def _read_row(self, row: object) -> Any:
        """A row of `history` as one of `Rows`. Raises `Mistake`."""
        raise NotImplementedError

    def _locate(self) -> list[Position]:
        """Each board's. Raises `Mistake`."""
        raise NotImplementedError

    def _advice_job(self, positions: list[Position]) -> Job:
        raise NotImplementedError

    def _tables(self, found: Findings) -> Outputs:
        """The public outputs."""
        raise NotImplementedError

    def _advised(self, details: GridDetails) -> GridDetails:
        """With the guesses, and what there is to say about the best."""
        raise NotImplementedError

    @property
    def _today(self) -> datetime.date:
        today: Callable[[], datetime.date] = self.today or datetime.date.today
        return today()

    def _inputs_of(self, document: Grid) -> dict[str, Any]:
        inputs = asdict(document.settings) | asdict(document.state.options)
        inputs["history"] = _as_history(document.state.rows)
        return {name: value for name, value in inputs.items() if name in self._inputs}

    def _readable(self, history: list[Any]) -> Rows:
        """Row by row, since a grid in mid-edit may go on after a winning row."""
        rows = []
        for row in history[: guesses_allowed(self._shape.boards)]:
            with suppress(Mistake):  # `error` names it
                rows.append(self._read_row(row))
        return tuple(rows)

    def _recorded(self) -> Grid:
        document, rows = self.document, self._readable(self.history)
        if document is None or document.settings != self._shape or self._is_other_game(rows):
            document = self._kind(settings=self._shape)
        options = {name: getattr(self, name) for name in self._options}
        document = document.under(Options(ListName.of(self.lexicon), **options), self._today)
        if rows != document.state.rows:
            document, self._last_set = document.showing(rows, "", self._today), rows
        return document

    def _is_other_game(self, rows: Rows) -> bool:
        """Rows that were set whole, as from a screenshot, may have one cell mended afterwards."""
        old = self.document.state.rows
        if old == self._last_set and len(text := str(rows)) == len(str(old)):
            return sum(map(str.__ne__, text, str(old))) > 1
        return rows[: len(old)] != old

    def _compute(self) -> Steps:
        self._grid = self._recorded()
        yield {"document": self._grid}
        try:
            positions = self._locate()
            found = Findings(positions, tuple(map(Possible.of, positions)))
            if _status(positions, self._grid) == "playing":
                yield self._outputs(found._replace(advice=None))
                found = found._replace(advice=(yield self._advice_job(positions)))
        except Mistake as mistake:
            found = Findings(mistake=mistake.with_traceback(None))
        yield self._outputs(found) | {"error": str(found.mistake or "")}

    def _outputs(self, found: Findings) -> Outputs:
        self._found = found
        return self._tables(found) | {"details": self._details()}

    def _details(self) -> GridDetails:
        document, found, state = self._grid, self._found, self._grid.state
        status = _status(found.positions, document)
        trouble = _trouble(found.mistake, document, status)
        allowed, rows = guesses_allowed(document.settings.boards), _as_history(state.rows)
        guesses = None if found.advice is None else ()
        details = GridDetails(
            document.id, rows, state.colouring, allowed, status, found.boards, guesses, trouble
        )
        return self._advised(details) if found.advice else details


def _as_history(rows: Rows) -> list[Any]:
    return [(guess, shown if isinstance(shown, str) else list(shown)) for guess, shown in rows]


def _status(positions: Sequence[Position], document: Grid) -> str:
    if positions and all(position.won for position in positions):
        return "won"
    is_full = len(document.state.rows) == guesses_allowed(document.settings.boards)
    return "lost" if positions and is_full else "playing"


def _trouble(mistake: Mistake | None, document: Grid, status: str) -> Trouble | None:
    """A last row whose colours are unfinished is never called wrong, nor the game lost."""
    colouring, several = document.state.colouring, document.settings.boards > 1
    if isinstance(mistake, NoSuchLength) and mistake.other:
        return Trouble(str(mistake), remedy="length", length=mistake.other)
    if not isinstance(mistake, GridMistake):
        if colouring and status == "lost":
            return Trouble("", remedy="colours")
        return Trouble(str(mistake)) if mistake else None
    if colouring and mistake.in_last_colours:
        if colouring == "new":
            return Trouble("", remedy="colours")
        # An earlier row is doubted only once this one denies it. Until then, if it is the likelier
        # culprit, no fix is offered, as one of this row would spoil what may be right.
        fixes = [] if several else mistake.fixes
        if not mistake.is_at_odds:
            fixes = list(takewhile(lambda fix: fix.row == len(fix.history) - 1, fixes))
        where = f" on board {mistake.board + 1}" if several else ""
        return Trouble(f"No word fits these colours{where} yet.", _offers(fixes, 0), "colours")
    offers = _offers(mistake.earlier_fixes if colouring == "new" else mistake.fixes, mistake.board)
    text = f"Board {mistake.board + 1}: {mistake.cause}" if several else mistake.cause
    if isinstance(mistake, BreaksHardMode):
        return Trouble(text + " Is a colour wrong?" * bool(offers), offers, "normal")
    if isinstance(mistake, BeyondAnswerList):
        return Trouble(text, offers, "unlist")
    return Trouble(text, offers, "" if offers else "check")


def _offers(fixes: list[Fix], board: int) -> tuple[Offer, ...]:
    return tuple(
        Offer((board, fix.row, fix.place, fix.colour), str(fix), fix.history[fix.row], fix.words)
        for fix in fixes[:FIXES_SHOWN]
    )


def _split(text: str) -> list[tuple[str, list[str | None]]]:
    rows = (row.split(".") for row in text.split(",") if row)
    return [(guess, [None if c == SOLVED else c for c in colours]) for guess, *colours in rows]
