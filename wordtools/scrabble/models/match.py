"""`ScrabbleMatch`: a whole game against the computer."""

import random
from collections.abc import Mapping
from dataclasses import replace
from functools import cached_property, partial
from typing import Any, NamedTuple

import param

from wordtools.background.task import Job
from wordtools.errors import Mistake
from wordtools.lexicon import Lexicon
from wordtools.messages import counted
from wordtools.model.tool import Outputs, Steps
from wordtools.progress import Progress, unwatched
from wordtools.scrabble.analysis import warm as ranking
from wordtools.scrabble.board import moves, typed_play
from wordtools.scrabble.board.grid import Board, Square
from wordtools.scrabble.board.moves import Move
from wordtools.scrabble.board.position import Position
from wordtools.scrabble.coach.judgement import judge
from wordtools.scrabble.game.events import read_play
from wordtools.scrabble.game.match import (
    COMPUTER,
    NAMES,
    PLAYER,
    Match,
    MatchGame,
    MatchSettings,
    Moved,
)
from wordtools.scrabble.game.recorded import RecordedGame
from wordtools.scrabble.game.settings import RuleChoice, with_leaves, with_list
from wordtools.scrabble.lookahead import warm as lookahead
from wordtools.scrabble.models import shown
from wordtools.scrabble.models.explained import Explanation, comment_on
from wordtools.scrabble.models.shown import Grid, Play, SheetLine, TileCount
from wordtools.scrabble.models.tiled import TileGameTool, rules_after
from wordtools.scrabble.players.levels import LEVELS, choose
from wordtools.scrabble.records import cgp, gcg
from wordtools.scrabble.records.export import exported, why_ours_alone
from wordtools.scrabble.rules.languages import usual_rules
from wordtools.scrabble.rules.layouts import shuffled
from wordtools.scrabble.rules.rule_sets import RACK_SIZE, RULES, SCRABBLE, Rules, is_listed
from wordtools.scrabble.rules.tiles import as_listed
from wordtools.state.document import ListName

SEED_BITS = 48
NO_ADVICE = {"hint": None, "comment": "", "explanation": None}


class Laid(NamedTuple):
    """What tiles that are laid on the board come to."""

    play: Play | None
    problem: str = ""
    unlisted: str = ""
    """A word of theirs that could be added to the list."""


class MatchState:
    """A match as the player may see it."""

    names = NAMES

    def __init__(self, document: MatchGame, lexicon: Lexicon) -> None:
        self._match, self._lexicon = match, _ = document.state, lexicon
        self._rules = rules = with_list(match.game.rules, lexicon)
        self._position = position = match.seen_by(PLAYER)
        self.mover, self.rack, self.bag = match.to_move, position.rack, len(match.game.bag)
        self.is_computers_turn = self.mover == COMPUTER
        turns = match.known_sheet.turns
        self.turn = f"{document.id}-{len(turns)}" if self.mover == PLAYER else ""
        """Names the player's turn, and is empty while it is not theirs."""
        self.last_play = Play.of(turns[-1].move, rules) if turns else None
        self.most_exchanged = min(position.most_exchanged(rules), RACK_SIZE)
        self.grid = Grid.of(position.board, rules, turns[-1].tiles if turns else ())
        self.has_random_boards = rules.random_boards

    @property
    def pass_ends_game(self) -> bool:
        return self.mover == PLAYER and self._match.game.after(moves.exchange("")).is_over

    @property
    def swap_ends_game(self) -> bool:
        return self.mover == PLAYER and self._match.game.after(moves.exchange(self.rack)).is_over

    @property
    def warning(self) -> str:
        """How near the end is, if the player could be caught out by it."""
        game, position, rules = self._match.game, self._position, self._rules
        if self.mover != PLAYER:
            return ""
        if rules.ending.last_turns and not self.bag:
            return "This is your last turn."
        if self.pass_ends_game:
            swap = " or a swap" if self.swap_ends_game and self.most_exchanged else ""
            return f"A pass{swap} now ends the game."
        if min(position.stalls_left(rules)) == 2:
            return "If you both pass, the game ends."
        if not self.bag:
            return f"The computer has {counted(game.rack_sizes[1], 'tile')} left."
        if rules.ending.last_turns and self.bag <= RACK_SIZE:
            return "Once the bag is empty, each has one more turn."
        return ""

    @cached_property
    def lines(self) -> list[SheetLine]:
        return list(shown.sheet_lines(self._match.known_sheet, self._match.game))

    @property
    def unseen(self) -> list[TileCount]:
        return shown.tile_counts(self._rules, self._position.unseen(self._rules))

    @property
    def export_note(self) -> str:
        return why_ours_alone(self._match.record())

    def judge(self, laid: Mapping[int, str]) -> Laid:
        return read_laid(laid, self._position.board, self._rules, self._lexicon)


def read_laid(laid: Mapping[int, str], board: Board, rules: Rules, lexicon: Lexicon) -> Laid:
    """`laid` has tiles by the numbers of their squares."""
    tiles = {Square(*divmod(number, board.size)): tile for number, tile in laid.items()}
    try:
        if any(not board.has(at) or board[at] or len(tile) != 1 for at, tile in tiles.items()):
            raise Mistake("A tile must lie on an empty square.")
        rules.check(tiles.values(), played=True)
        move = moves.place(tiles, board, rules)
    except Mistake as mistake:
        return Laid(None, str(mistake))
    try:
        typed_play.check_words(move, lexicon, rules)
    except Mistake as mistake:
        words = (word.text for word in move.words if not is_listed(word.text, lexicon))
        return Laid(None, str(mistake), as_listed(rules.smalls(next(words, ""))))
    return Laid(Play.of(move, rules))


class ScrabbleMatch(TileGameTool):
    """You move first. The computer replies to each play, and neither sees the other's rack."""

    level = param.Selector(
        default="club", objects=list(LEVELS), doc="How well the computer plays from now on."
    )
    rules = param.Selector(objects=list(RULES), doc="The rule set. A change starts a new game.")
    seed = param.Integer(None, doc="The same seed gives the same bag. A change starts a new game.")
    random_board = param.Boolean(
        doc="Shuffle the premium squares, in a game that offers it. A change starts a new game."
    )
    coach = param.Boolean(doc="Whether each of your turns is judged, in `comment`.")

    position = param.String(constant=True, doc="CGP, as you see it: your rack and score first.")
    scores = param.NumericTuple((0, 0), constant=True, doc="Yours, then the computer's.")
    status = param.String(constant=True, doc="playing, won, lost or drawn.")
    comment = param.String(constant=True, doc="What the coach says of your last turn.")

    state: MatchState | None = param.Parameter(
        constant=True, precedence=-1, doc="Internal: the game, unless none can be dealt."
    )
    hint: Play | None = param.Parameter(constant=True, precedence=-1, doc="Internal.")

    explanation: Explanation | None = param.Parameter(
        constant=True, precedence=-1, doc="Internal: what `comment` rests on, unless it is praise."
    )

    _inputs = ("level", "rules", "seed", "random_board", "coach")
    _game_inputs = ("lexicon", *_inputs[:-1])
    _coached: tuple[object, Outputs] = (None, {})

    def _set_up(self, lexicon: Lexicon, given: dict[str, Any]) -> dict[str, Any]:
        self._agreed = {"lexicon": lexicon, "rules": None}  # so that a game is dealt
        settings = MatchSettings(rules=RuleChoice(SCRABBLE.name), level=LEVELS[0], seed=0)
        return {"rules": usual_rules(lexicon), "document": MatchGame(settings=settings)}

    def play(self, play: str) -> None:
        """Make a play: `8D WORD`, `-ABC` or `-`. If it is illegal, `error` says why."""
        self._run(self._turn(play))

    def new_game(self) -> None:
        """Deal again."""
        self._deal(*self._for_new_game())

    def to_gcg(self) -> str:
        """The game as the text of a GCG file. It has the computer's racks once it is over."""
        if not self.state:
            return ""
        return exported(replace(self._match.record(), rules=self._rules), self.lexicon.region)

    def for_review(self) -> RecordedGame:
        """Internal: the game, as Review opens it."""
        game = self.document
        text = gcg.write(self._match.record())
        return RecordedGame.of(text, game.rule_choice, game.settings.words, game.name)

    def swap(self, tiles: str) -> None:
        """Internal: `tiles` are as in `state.rack`. Swapping none is the pass."""
        self.play(moves.exchange(tiles).text)

    def ask_hint(self) -> None:
        """Internal: put the best play for the player in `hint`."""
        if self.state and self.state.turn:
            self._run(self._hint())

    def ask_again(self) -> None:
        """Internal: ask for the computer's move after its job failed, as on a busy server."""
        self._refresh()

    @property
    def _match(self) -> Match:
        return self.document.state

    def _inputs_for(self, document: MatchGame) -> dict[str, Any]:
        settings, rules = document.settings, RULES[document.settings.rules.name]
        return {
            "level": settings.level,
            "rules": rules.name,
            "seed": None if self.seed is None else settings.seed,
            "random_board": bool(settings.rules.layout)
            if rules.random_boards
            else self.random_board,
        }

    def _take_inputs(self, changed: set[str]) -> None:
        if changed - {"lexicon", "level"}:
            is_kept = "lexicon" in changed or self._agreed["rules"] is None
            return self._deal(
                self.rules, self.lexicon if is_kept else self._list_for(RULES[self.rules])
            )
        name, game = rules_after(self.rules, self._agreed["lexicon"], self.lexicon), self.document
        if RuleChoice.called(name, self.lexicon, game.rule_choice.layout) != game.rule_choice:
            return self._deal(name, self.lexicon)
        return self._go(game.with_settings(level=self.level))

    def _deal(self, name: str, lexicon: Lexicon) -> None:
        seed = random.getrandbits(SEED_BITS) if self.seed is None else self.seed
        is_random = self.random_board and RULES[name].random_boards
        layout = shuffled(RULES[name].board, random.Random(f"{seed} board")) if is_random else None
        rules, words = RuleChoice.called(name, lexicon, layout), ListName.of(lexicon)
        settings = MatchSettings(rules=rules, words=words, level=self.level, seed=seed)
        self._go(MatchGame(settings=settings), lexicon=lexicon)

    def _compute(self) -> Steps:
        yield self._outputs()
        if self._match.to_move == COMPUTER:
            move = yield self._choosing(self.level, "Thinking")
            self._publish(document=self.document.apply(Moved(move.text)))
            yield self._outputs()
        if self.coach:
            yield from self._coaching()

    def _coaching(self) -> Steps:
        """It speaks after the computer's reply, so that the game does not wait for it."""
        earlier = self.document
        while earlier.events and isinstance(last := earlier.events[-1], Moved):
            if (earlier := earlier.undone()).state.to_move == PLAYER:
                position = earlier.state.seen_by(PLAYER)
                move = read_play(last.play, position.board, self._rules)
                if self._coached[0] != (asked := (position, last, self.lexicon)):
                    judged = yield self._judging(position, [move], "The coach is looking")
                    comment, explanation = comment_on(move, judged, self._rules)
                    self._coached = asked, {"comment": comment, "explanation": explanation}
                yield self._coached[1]
                return

    def _turn(self, play: str) -> Steps:
        match, rules = self._match, self._rules
        try:
            if match.to_move != PLAYER:
                raise Mistake("It is not your turn." if match.to_move else "The game is over.")
            move = typed_play.read(play, match.seen_by(PLAYER), rules)
            game = self.document.apply(Moved(move.text))
            typed_play.check_words(move, self.lexicon, rules)
        except Mistake as mistake:
            yield {"error": str(mistake)}
        else:
            self._publish(document=game)
            yield {"error": ""}
        yield from self._compute()

    def _hint(self) -> Steps:
        judged = yield self._judging(self._match.seen_by(PLAYER), [], "Looking for the best play")
        yield {"error": "", "hint": Play.of(judged.best, self._rules)}

    def _judging(self, position: Position, made: list[Move], stage: str) -> Job:
        work = partial(judge, self.lexicon, self._rules, position, include=made)
        return Job(work, stage, heavy=True, needs=lookahead.warm_up)

    def _choosing(self, level: str, stage: str) -> Job:
        position, is_master = self._match.seen_by(self._match.game.mover), level == LEVELS[-1]
        seed = self.document.settings.seed
        work = partial(_choose, level, self.lexicon, self._rules, position, seed)
        needs = lookahead.warm_up if is_master else ranking.warm_up
        return Job(work, stage, heavy=is_master, needs=needs)

    def _empty(self) -> Outputs:
        try:
            return self._outputs()
        except Mistake:
            return {"position": "", "scores": (0, 0), "status": "", "state": None, **NO_ADVICE}

    def _outputs(self) -> Outputs:
        match = self._match
        mine, theirs = scores = match.game.final_scores
        result = "won" if mine > theirs else "lost" if mine < theirs else "drawn"
        return {
            "position": cgp.write(cgp.naming(match.seen_by(PLAYER), self._rules)),
            "scores": scores,
            "status": result if match.game.is_over else "playing",
            "state": MatchState(self.document, self.lexicon),
            **NO_ADVICE,
        }


def _choose(
    level: str,
    lexicon: Lexicon,
    rules: Rules,
    position: Position,
    seed: int,
    progress: Progress = unwatched,
) -> Move:
    rules = with_leaves(rules, lexicon)
    return choose(level, lexicon, rules, position, seed=seed, progress=progress)
