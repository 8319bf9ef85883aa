"""`ScrabbleReview`: a recorded game, each turn beside the best play."""

import os
from functools import partial
from pathlib import Path
from typing import Any

import param

from wordtools.background.task import Job
from wordtools.errors import InputError, Mistake
from wordtools.lexicon import Lexicon
from wordtools.model.tool import Outputs, Steps
from wordtools.progress import Progress
from wordtools.scrabble.analysis.game_review import Reviewed, review, turns_table
from wordtools.scrabble.analysis.history import Source, by_name
from wordtools.scrabble.analysis.turn_review import STAGE, refine
from wordtools.scrabble.analysis.warm import warm_up
from wordtools.scrabble.game.board_game import BoardGame
from wordtools.scrabble.game.events import ChoseRules, SetUp
from wordtools.scrabble.game.recorded import RecordedGame, RecordSettings
from wordtools.scrabble.game.settings import RuleChoice, Settings
from wordtools.scrabble.lookahead import warm as lookahead
from wordtools.scrabble.models import kept
from wordtools.scrabble.models.reviewed import JudgedGame
from wordtools.scrabble.models.tiled import TileGameTool
from wordtools.scrabble.records import cgp, gcg
from wordtools.scrabble.records.replay import rules_of
from wordtools.scrabble.records.samples import sample_game
from wordtools.scrabble.rules.languages import usual_rules
from wordtools.scrabble.rules.rule_sets import RULES, SCRABBLE
from wordtools.state.document import ListName
from wordtools.state.store import Store

SECONDS_A_JOB = 1.0
LONGEST_KEPT = 100_000
"""Characters of a record that is kept with its notes."""


class ScrabbleReview(TileGameTool):
    """A game in the GCG format, with each turn judged as the board would judge it."""

    gcg = param.String(doc="The text of the game record.")
    rules = param.Selector(
        objects=[None, *RULES], doc="The rule set. None is the record's own, or else the list's."
    )
    look_ahead = param.Boolean(True, doc="False judges by equity alone, which is far quicker.")
    turn = param.Integer(0, bounds=(0, None), doc="The row of `turns` that a view shows.")

    final_scores = param.Dict(constant=True, doc="Each player's points, by nickname.")
    turns = param.DataFrame(
        constant=True,
        doc="A row for each line of play: player, play, score, best, equity_lost (NaN where the "
        "turn is not judged), missed_bingo, remark (ours), kind, rack, total, note (the "
        "record's), position (CGP, before the turn), judged_by, win_chance (the player's, "
        "after the turn) and why.",
    )

    judged: JudgedGame | None = param.Parameter(constant=True, precedence=-1, doc="Internal.")

    _inputs = ("gcg", "rules", "look_ahead")
    _game_inputs = ("lexicon", "gcg", "rules")
    _latest: tuple[object, Reviewed] | None = None
    """What was reviewed, and the result so far."""

    def _set_up(self, lexicon: Lexicon, given: dict[str, Any]) -> dict[str, Any]:
        self._agreed = {"lexicon": lexicon, "gcg": "", "rules": None}
        return {"document": _no_game()}

    @classmethod
    def load(
        cls,
        path: str | os.PathLike[str],
        *,
        lexicon: Lexicon | None = None,
        rules: str | None = None,
        look_ahead: bool = True,
    ) -> "ScrabbleReview":
        """Read a GCG file. Raises `InputError`, naming the file, the line and the cause."""
        review = cls(lexicon=lexicon, rules=rules, look_ahead=look_ahead)
        try:
            with Path(path).open("rb") as file:
                review.open_file(str(path), file.read(gcg.MAX_BYTES + 1), rules)
        except OSError as error:
            raise InputError(f"{path}: {error.strerror or error}.") from None
        if review.error:
            raise InputError(review.error)
        return review

    def open_file(self, name: str, data: bytes, rules: str | None = None, turn: int = 0) -> None:
        """Internal: if the file is broken, `error` says how, and the game that was open stays."""
        self._publish(error="")  # so that the same mistake, made twice, is news twice
        try:
            text = gcg.decode(data)
            game, lexicon = self._recorded(text, rules)
        except Mistake as mistake:
            self._publish(error=gcg.in_file(name, mistake))
        else:
            self._go(game, lexicon=lexicon, gcg=text, rules=rules, turn=turn)

    def read_files(
        self, files: list[tuple[str, bytes]], progress: Progress
    ) -> tuple[list[RecordedGame], list[str]]:
        """Internal: games to keep without opening them, and what is wrong with the other files."""
        games, problems = [], []
        for done, (name, data) in enumerate(sorted(files, key=lambda file: by_name(file[0]))):
            progress(done / len(files), "Reading the games")
            try:
                games.append(self._recorded(gcg.decode(data), None)[0])
            except Mistake as mistake:
                problems.append(gcg.in_file(name, mistake))
        return games, problems

    def kept_games(self, store: Store) -> tuple[list[Source], int]:
        """Internal: all that the browser keeps, for `ScrabbleHistory`, and how many cannot open."""
        return kept.kept_games(
            store, lambda words: self._list_named(words) if words else self.lexicon
        )

    def open_turn(self, source: Source, turn: int) -> None:
        """Internal: go to a turn of one of the `kept_games`."""
        self.open(kept.as_record(source))
        self.turn = turn

    def open_sample(self) -> None:
        """Internal."""
        is_usual = usual_rules(self.lexicon) == SCRABBLE.name
        self.open_file("sample.gcg", sample_game(), None if is_usual else SCRABBLE.name)

    def open(self, document: Any) -> None:
        is_another = document.id != self.document.id and not self.document.is_blank
        super().open(document)
        if is_another:
            self.turn = 0

    def new_game(self) -> None:
        """Internal."""
        self._go(_no_game(), turn=0)

    def choose_rules(self, name: str) -> None:
        """Internal: raises `Mistake` if the game does not fit them."""
        if name != self.document.rule_choice.name:
            self._go(self.document.apply(ChoseRules(RuleChoice.called(name, self.lexicon))))

    def for_board(self, turn: int) -> BoardGame:
        """Internal: the game before a turn, for the player who is to move."""
        replay, choice = self.document.state, self.document.rule_choice
        game, players = replay.game_at(turn), [*replay.record.players, "Opponent"]
        names = players[game.mover], players[1 - game.mover]
        choice = RuleChoice(choice.name, choice.tiles, game.rules.layout)
        start = SetUp(cgp.write(game.position), first=game.mover, names=names)
        return BoardGame(
            settings=Settings(rules=choice, words=ListName.of(self.lexicon)), events=(start,)
        )

    def _recorded(self, text: str, name: str | None) -> tuple[RecordedGame, Lexicon]:
        """With the list that it calls for. Raises a `Mistake` that names the line."""
        record = gcg.read(text)
        choice = RuleChoice.called(name or rules_of(record, self.lexicon).name, self.lexicon)
        lexicon = self._list_for(choice.rules, record.region)
        text = gcg.write(record) if self.lists and len(text) > LONGEST_KEPT else text
        game = RecordedGame.of(text, choice, ListName.of(lexicon))
        game.state  # noqa: B018 - it raises if the game cannot be replayed
        return game, lexicon

    def _inputs_for(self, document: RecordedGame) -> dict[str, Any]:
        name, own = document.rule_choice.name, document.record.rules
        is_own = document.is_blank or name == (own.name if own else usual_rules(self.lexicon))
        return {"gcg": document.settings.gcg, "rules": None if is_own else name}

    def _take_inputs(self, changed: set[str]) -> None:
        lexicon: Lexicon = self.lexicon
        game = self.document
        if not self.gcg:
            game = game if game.is_blank else _no_game()
        elif changed != {"lexicon"} or not self.lists:
            game, suited = self._recorded(self.gcg, self.rules)
            lexicon = lexicon if "lexicon" in changed else suited
        self._go(game, lexicon=lexicon, gcg=self.gcg, rules=self.rules)

    def _compute(self) -> Steps:
        if (game := self.document.state) is None:
            yield self._empty()
            return
        asked = self.document.settings.gcg, self.document.rule_choice, self.lexicon, self.look_ahead
        if not self._latest or self._latest[0] != asked:
            yield self._empty()  # the last game must not pass for this one
            work = partial(review, game, self.lexicon)
            self._latest = asked, (yield Job(work, "Reviewing the game", needs=warm_up))
        yield self._outputs(reviewed := self._latest[1])
        while self.look_ahead and (waiting := reviewed.waiting()):
            share = 1 - len(waiting) / sum(bool(judged.best) for judged in reviewed.critiques)
            refining = partial(refine, [*map(reviewed.turn, waiting)], SECONDS_A_JOB, (share, 1))
            try:
                done = yield Job(refining, STAGE, True, lookahead.warm_up, unasked=True)
            except Mistake as mistake:  # a busy server, say
                yield {"error": f"Some turns are judged by equity alone. {mistake}"}
                return
            reviewed = reviewed.with_critiques(dict(zip(waiting, done, strict=False)))
            self._latest = asked, reviewed
            yield self._outputs(reviewed)

    def _empty(self) -> Outputs:
        return {"judged": None, "final_scores": {}, "turns": turns_table(None)}

    def _outputs(self, reviewed: Reviewed) -> Outputs:
        judged = JudgedGame(reviewed)
        return {
            "judged": judged,
            "final_scores": judged.final_scores,
            "turns": turns_table(reviewed),
        }


def _no_game() -> RecordedGame:
    return RecordedGame(settings=RecordSettings(rules=RuleChoice(SCRABBLE.name)))
