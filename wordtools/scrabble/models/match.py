"""`ScrabbleMatch`: a whole game against the computer."""

from functools import partial
from typing import Any, NamedTuple

import param

from wordtools.background.task import Job
from wordtools.errors import Mistake
from wordtools.model.tool import Outputs, Steps
from wordtools.scrabble.analysis import warm as ranking
from wordtools.scrabble.board import typed_play
from wordtools.scrabble.board.moves import Move
from wordtools.scrabble.game.match import COMPUTER, PLAYER, Match, SavedMatch
from wordtools.scrabble.lookahead import warm as lookahead
from wordtools.scrabble.models.tiled import TiledTool
from wordtools.scrabble.players.levels import LEVELS, choose
from wordtools.scrabble.records import cgp
from wordtools.scrabble.records.export import exported
from wordtools.scrabble.rules.languages import board_rules
from wordtools.scrabble.rules.rule_sets import RULES


class Table(NamedTuple):
    match: Match | None
    hint: Move | None = None


class ScrabbleMatch(TiledTool):
    """You move first. The computer replies to each play, and neither sees the other's rack."""

    level = param.Selector(
        default="club", objects=list(LEVELS), doc="How well the computer plays from now on."
    )
    rules = param.Selector(objects=list(RULES), doc="The rule set. A change starts a new game.")
    seed = param.Integer(None, doc="The same seed gives the same bag. A change starts a new game.")

    position = param.String(constant=True, doc="CGP, as you see it: your rack and score first.")
    scores = param.NumericTuple((0, 0), constant=True, doc="Yours, then the computer's.")
    status = param.String(constant=True, doc="playing, won, lost or drawn.")

    _inputs = ("level", "rules", "seed")
    _match: Match | None = None
    _dealt_for: Any = None

    def play(self, play: str) -> None:
        """Make a play: `8D WORD`, `-ABC` or `-`. If it is illegal, `error` says why."""
        self._run(self._turn(play))

    def new_game(self) -> None:
        """Deal again."""
        self._dealt_for = None
        self._refresh()

    def to_gcg(self) -> str:
        """The game as the text of a GCG file. It has the computer's racks once it is over."""
        return exported(self._match.record()) if self._match else ""

    def make(self, move: Move) -> None:
        """Internal: as `play`, for tiles that were laid on the board."""
        self._run(self._turn(move))

    def ask_hint(self) -> None:
        """Internal: put a strong play for the player in `details`."""
        if (match := self._match) and match.to_move == PLAYER:
            self._run(self._hint(match))

    def ask_again(self) -> None:
        """Internal: ask for the computer's move after its job failed, as on a busy server."""
        self._refresh()

    def resume(self, saved: SavedMatch, key: str) -> None:
        """Internal: take up a saved game, or raise a `Mistake` and keep this one."""
        if saved.rules not in RULES or saved.level not in LEVELS:
            raise Mistake("Its rule set or level is unknown.")
        rules = board_rules(saved.rules, self.lexicon)
        self._match, self._dealt_for = Match.resumed(saved, rules, key), (rules, self.seed)
        self.param.update(rules=saved.rules, level=saved.level)
        self._refresh()

    def _compute(self) -> Steps:
        deal = board_rules(self.rules, self.lexicon), self.seed
        if deal != self._dealt_for:
            self._match = None  # in case there are no tiles to deal
            self._match, self._dealt_for = Match.dealt(*deal), deal
        return self._reply()

    def _turn(self, play: str | Move) -> Steps:
        if match := self._match:
            try:
                if isinstance(play, str):
                    play = typed_play.read(play, match.seen_by(PLAYER), match.game.rules)
                match.check(play, self.lexicon)
                self._match, error = match.after(play), ""
            except Mistake as mistake:
                error = str(mistake)
            yield {"error": error}
            yield from self._reply()

    def _reply(self) -> Steps:
        yield self._outputs()
        if (match := self._match) and match.to_move == COMPUTER:
            self._match = match.after((yield self._choosing(match, self.level, "Thinking")))
            yield self._outputs()

    def _hint(self, match: Match) -> Steps:
        hint = yield self._choosing(match, "expert", "Looking for a good play")
        yield {"error": "", "details": Table(match, hint)}

    def _choosing(self, match: Match, level: str, stage: str) -> Job:
        position, is_master = match.seen_by(match.game.mover), level == LEVELS[-1]
        work = partial(choose, level, self.lexicon, match.game.rules, position, seed=match.seed)
        needs = lookahead.warm_up if is_master else ranking.warm_up
        return Job(work, stage, heavy=is_master, needs=needs)

    def _empty(self) -> Outputs:
        return self._outputs()

    def _outputs(self) -> Outputs:
        if not (match := self._match):
            return {"position": "", "scores": (0, 0), "status": "", "details": Table(None)}
        mine, theirs = scores = match.game.final_scores
        result = "won" if mine > theirs else "lost" if mine < theirs else "drawn"
        return {
            "position": cgp.write(cgp.naming(match.seen_by(PLAYER), match.sheet.rule_set)),
            "scores": scores,
            "status": result if match.game.is_over else "playing",
            "details": Table(match),
        }
