"""`ScrabbleBoard`: a game, and every play in its position."""

import os
import random
from collections import Counter, deque
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from functools import partial, reduce
from typing import Any

import pandas as pd
import param
from msgspec import structs

from wordtools.background.task import Job
from wordtools.errors import InputError, Mistake
from wordtools.lexicon import Lexicon
from wordtools.lexicon.embedded import INTERNATIONAL
from wordtools.model.lazy_table import Recipe, Table
from wordtools.model.tool import Outputs, Steps
from wordtools.scrabble.analysis import position_report as reports
from wordtools.scrabble.analysis.outlook import ROWS, judge_position, look_ahead, prospects_table
from wordtools.scrabble.analysis.position_report import NO_PLAYS, Question, report
from wordtools.scrabble.analysis.warm import warm_up
from wordtools.scrabble.analysis.word_check import Judgement as Judgement
from wordtools.scrabble.analysis.word_check import judge
from wordtools.scrabble.board import moves, typed_play
from wordtools.scrabble.board.grid import Board
from wordtools.scrabble.board.position import Position
from wordtools.scrabble.coach import judgement as coach
from wordtools.scrabble.equity.filters import read_filter
from wordtools.scrabble.game import events, following
from wordtools.scrabble.game.board_game import BoardGame
from wordtools.scrabble.game.entry import GAME_OVER, Entry
from wordtools.scrabble.game.following import Sighting
from wordtools.scrabble.game.recorded import RecordedGame
from wordtools.scrabble.game.scoresheet import differences
from wordtools.scrabble.game.settings import RuleChoice, Settings, with_list
from wordtools.scrabble.lookahead import warm
from wordtools.scrabble.lookahead.prospects import Analysis
from wordtools.scrabble.models.advice import Advice
from wordtools.scrabble.models.board_state import BoardState, typed_rack
from wordtools.scrabble.models.explained import reasons_table, verdict_on
from wordtools.scrabble.models.shown import Play
from wordtools.scrabble.models.sightings import sighting_of
from wordtools.scrabble.models.tiled import TileGameTool, rules_after
from wordtools.scrabble.records import cgp, gcg
from wordtools.scrabble.records.export import exported
from wordtools.scrabble.records.samples import sample_position
from wordtools.scrabble.rules.codes import MAX_SIZE as MAX_SIZE
from wordtools.scrabble.rules.languages import rules_for, usual_rules
from wordtools.scrabble.rules.layouts import PLAIN, with_mark
from wordtools.scrabble.rules.rule_sets import MIN_WORD_LENGTH, RACK_SIZE, RULES, SCRABBLE
from wordtools.scrabble.rules.tiles import bracketed
from wordtools.state.document import ListName

# What was asked about one turn says nothing about the next.
NO_QUESTION = {"my_play": "", "word": "", "square": "", "length": None}
FIRST_WAIT = "Getting the move finder ready. You can go on typing."
UNDO_STEPS = 300
TURN_COLUMNS = {"player": str, "play": str, "score": int, "total": int}


class ScrabbleBoard(TileGameTool):
    """Every legal play in a position, ranked. It also keeps the score of a game as it is played.

    An internal method that makes no sense raises `Mistake`, and leaves the game as it was.
    """

    position = param.String(cgp.write(Position()), doc="The board, racks and scores, as CGP.")
    rules = param.Selector(
        objects=list(RULES),
        doc="The rule set; by default the word list's. A position that names one changes it.",
    )
    layout = param.ClassSelector(
        class_=(list, tuple, str),
        doc="The premium squares as rows of text, or None for the rule set's own.",
    )
    order = param.Selector(objects=["equity", "score"], doc="What `plays` is ranked by.")
    word = param.String(doc="List only plays whose main word contains these letters.")
    length = param.Integer(
        None,
        bounds=(MIN_WORD_LENGTH, MAX_SIZE),
        doc="List only plays whose main word is this long.",
    )
    square = param.String(doc="List only plays whose main word covers this square, such as H8.")
    my_play = param.String(doc="A play of your own to judge, such as 8D WORD, -ABC or -.")
    hides_slurs = param.Boolean(True, precedence=-1, doc="Internal: whether `advice` does.")

    plays = Table(
        constant=True,
        doc="kind (place, exchange or pass), play, score, leave, equity, rank among all plays, "
        "and offensive (whether it makes a slur); the best first.",
    )
    turns = Table(
        constant=True, doc="The score sheet: player (you or opponent), play, score and total."
    )
    verdict = param.String(constant=True, doc="Where `my_play` ranks, or why it is illegal.")
    unseen = param.Series(constant=True, doc="By tile, how many the mover cannot see.")
    warnings = param.List(constant=True, doc="Unlisted words, surplus tiles and the like.")

    state: BoardState = param.Parameter(constant=True, precedence=-1, doc="Internal: the game.")
    advice: Advice | None = param.Parameter(
        constant=True, precedence=-1, doc="Internal: the plays, once they have been found."
    )

    _inputs = ("position", "rules", "layout", "order", *NO_QUESTION, "hides_slurs")
    _game_inputs = ("lexicon", "position", "rules", "layout")

    def __init__(self, *position: str, **params: Any) -> None:
        super().__init__(*position, **params)
        self._earlier.clear()

    def _set_up(self, lexicon: Lexicon, given: dict[str, Any]) -> dict[str, Any]:
        self._earlier: deque[BoardGame] = deque(maxlen=UNDO_STEPS)
        self._ranked_with: Lexicon | None = None
        self._analysed: tuple[object, coach.Judgement] | None = None
        named = cgp.rules_of(str(given.get("position", "")))
        name = given.get("rules") or (named.name if named else usual_rules(lexicon))
        game = _new_game(
            RuleChoice.called(name if name in RULES else SCRABBLE.name, lexicon), lexicon
        )
        self._agreed = {"lexicon": lexicon, **self._inputs_for(game)}
        if "rules" in given:
            self._agreed["rules"] = None  # so that they overrule the position's
        position = cgp.write(game.state.position)
        return {"document": game, "rules": name, "position": position}

    def play(self, play: str) -> None:
        """Make a play, such as `plays.play[0]`, and give the opponent the move.

        Words need not be in the list. If the play does not fit, `verdict` says why.
        """
        try:
            self.make(play)
        except Mistake as mistake:
            self._publish(verdict=str(mistake))

    def undo(self) -> None:
        """Take back the last play or change of position."""
        game = self.document
        if self._is_agreed:  # else a broken position goes back to the last good one
            earlier = self._earlier.pop() if self._earlier else game.undone()
            game = structs.replace(earlier, name=game.name) if earlier.id == game.id else earlier
        if self.lists and game.id != self.document.id:
            super().open(game)
        else:
            self._go(game, lexicon=self._list_after(game.rule_choice.rules))

    def clear(self) -> None:
        """Start a new game on an empty board."""
        choice = self.document.rule_choice
        self._step(_new_game(choice, self.lexicon), lexicon=self._list_for(choice.rules))

    def analyse(self, time_limit: float = 5, seed: int = 0) -> pd.DataFrame:
        """The leading plays, best first, by looking ahead for at most `time_limit` seconds.

        The columns are play, score, leave, equity, win_chance, spread, reply, proven and offensive.
        If there is no turn to analyse the table is empty, and `verdict` says why.
        """
        if not time_limit >= 0:
            raise ValueError(f"time_limit is a number of seconds, not {time_limit!r}")
        try:
            if self._entry.is_over:
                raise Mistake(GAME_OVER)
            return look_ahead(self._question, time_limit, seed)
        except Mistake as mistake:
            self._publish(verdict=str(mistake))
            return prospects_table([])

    def explain(self, play: str) -> pd.DataFrame:
        """Why a play is better or worse than the best other play. `verdict` sums it up.

        The columns are reason, points and text, and the points add up to how much better it is.
        If the play is illegal the table is empty, and `verdict` says why.
        """
        try:
            if self._entry.is_over:
                raise Mistake(GAME_OVER)
            verdict, is_best = verdict_on(play, self._question)
        except Mistake as mistake:
            self._publish(verdict=str(mistake))
            return reasons_table((), 1)
        self._publish(verdict=verdict.headline)
        return reasons_table(verdict.reasons, 1 if is_best else -1)

    def to_gcg(self) -> str:
        """The game so far as the text of a GCG file, to be saved as UTF-8."""
        record = replace(self.document.state.record(), rules=self._rules)
        return exported(record, self.lexicon.region)

    def follow(self, path_or_bytes_or_cgp: str | os.PathLike[str] | bytes) -> str:
        """Go on with this game from a later picture or position, adding the turns between.

        Returns what happened, in a line. Raises `InputError`, and changes nothing, if it is of
        another game. The same picture again, or an older one, changes nothing.
        """
        try:
            sighting = sighting_of(path_or_bytes_or_cgp, self._rules, self.lexicon)
            if not (self._entry.board.tiles or self._entry.rack):
                return self.see([sighting])
            found = following.sequel(self.document, sighting, self._list_of, is_expected=True)
        except Mistake as mistake:
            raise InputError(str(mistake)) from None
        if found is None:
            raise InputError("That is another game: it does not go on from this board.")
        return self._take(found)

    # What the page does.

    def see(self, sightings: Iterable[Sighting], kept: Iterable[BoardGame] = ()) -> str:
        """Internal: let each picture join the game that it continues, or start one. The game of
        the last is left open. Returns what happened."""
        games, news = {game.id: game for game in kept}, {}
        for sighting in sorted(sightings, key=lambda each: len(each.board.tiles)):
            others = (game for game in games.values() if game.id != self.document.id)
            found = following.best_sequel([self.document, *others], sighting, self._list_of)
            if found is None:
                empty = self._empty_game(sighting)
                found = following.started(empty, sighting, self._list_of(empty))
            games[self.document.id], title = self.document, ""
            if found.game.id != self.document.id and found.game.id in games:
                self.open(games[found.game.id])
                title = found.game.summary.title
            games[found.game.id], news[found.game.id] = found.game, self._take(found, title)
        return ". ".join(news.values())

    def open(self, document: Any) -> None:
        super().open(document)
        self._earlier.clear()

    def new_game(self) -> None:
        """Internal: as `clear`, on the usual board and with nothing to undo."""
        name, lexicon = self._for_new_game()
        self.open(_new_game(RuleChoice.called(name, lexicon), lexicon))

    def open_link(self, text: str) -> None:
        """Internal: take up what `link` gave."""
        self.open(BoardGame.from_link(text))

    def link(self) -> str:
        """Internal: the game as text for an address."""
        return str(self.document.to_link())

    def for_review(self) -> RecordedGame:
        """Internal: the game so far, as Review opens it."""
        game = self.document
        text = gcg.write(game.state.record(named=True))
        return RecordedGame.of(text, game.rule_choice, game.settings.words, game.name)

    @property
    def can_undo(self) -> bool:
        """Internal."""
        return bool(self._earlier) or self.document.undone() is not self.document

    @property
    def has_example(self) -> bool:
        """Internal: whether `show_example` suits the board and the list."""
        rules = self._rules
        return (rules.letters, rules.size, usual_rules(self.lexicon)) == (
            SCRABBLE.letters,
            SCRABBLE.size,
            SCRABBLE.name,
        )

    def show_example(self) -> None:
        """Internal."""
        self.paste(cgp.write(sample_position()))

    def paste(self, text: str) -> None:
        """Internal: start from a position. One that names no rule set keeps the game's."""
        game, lexicon = self._at(text, self._choice_for(text))
        self._step(game, lexicon=lexicon)

    def choose_rules(self, name: str, layout: Any = None) -> None:
        """Internal: score the turns again. A board of another size starts a new game."""
        choice = RuleChoice.called(name, self.lexicon, layout)
        if choice != self.document.rule_choice:
            self._step(self._under(choice), lexicon=self._list_after(choice.rules))

    def mark_square(self, number: int, mark: str) -> None:
        """Internal: give a square this premium, or none if it has it."""
        premiums = self._rules.premiums
        row, column = divmod(number % len(premiums) ** 2, len(premiums))
        mark = PLAIN if premiums[row][column] == mark else mark
        self.choose_rules(self.rules, with_mark(premiums, row, column, mark))

    def clear_premiums(self, size: int) -> None:
        """Internal."""
        self.choose_rules(self.rules, [PLAIN * size] * size)

    def make(self, play: str) -> None:
        """Internal: as `play`."""
        caught_up = self._entry.catching_up()
        entry = reduce(Entry.after, caught_up, self._entry)
        if entry.game.is_over:
            raise Mistake(GAME_OVER)
        seat = entry.seat if caught_up or entry.is_as_pictured else entry.game.mover
        position = entry.game.seen_by(seat).position
        move = typed_play.read(play, position, with_list(entry.rules, self.lexicon))
        moves.check_rack(move, position.rack, size=RACK_SIZE)
        self._apply([*caught_up, entry.playing(move, seat)])

    def type_tiles(self, squares: str) -> None:
        """Internal: `squares` is the board's rows, one after another."""
        old = self._entry.board
        if len(squares) != old.size**2:
            raise Mistake(f"This board has {old.size**2} squares.")
        board = Board(tuple(squares[n : n + old.size] for n in range(0, len(squares), old.size)))
        if tiles := differences(old, board):
            self._apply([events.Typed(events.named(tiles))])

    def give_rack(self, text: str) -> None:
        """Internal: a rack also shows that a position has been copied in to its end."""
        self._give_rack(typed_rack(text, self._rules))

    def draw(self, rng: random.Random | None = None) -> None:
        """Internal: fill the rack from the unseen tiles, or replace it if it is full."""
        entry = self._entry
        rack = entry.rack if len(entry.rack) < RACK_SIZE else ""
        unseen = Position(entry.board, rack).unseen(entry.rules)
        if not (pool := list((unseen - Counter(entry.racks[1 - entry.seat])).elements())):
            raise Mistake("There are no tiles left to draw.")
        drawn = (rng or random).sample(pool, min(RACK_SIZE - len(rack), len(pool)))
        self._give_rack(rack + "".join(drawn))

    def give_score(self, seat: int, score: int) -> None:
        """Internal: a player's total as it now stands."""
        entry = self._entry
        settled = entry.settling() if entry.is_copy or entry.counted is not entry else []
        if score != self.state.scores[seat]:
            self._apply([*settled, events.GaveScore(seat, score)])

    def end_turn(self, seat: int | None = None) -> None:
        """Internal: score the typed words. `seat` made the first, if not the likelier player."""
        self._apply(self._entry.scoring(self._entry.typist if seat is None else seat))

    def correct(self, turn: int | None = None) -> None:
        """Internal: the typed tiles were left out of this turn, or of none."""
        self._apply(self._entry.correcting(turn))

    def show_other_rack(self) -> None:
        """Internal."""
        self._apply([events.ShowedRack(1 - self._entry.seat)])

    def count_last_turns(self, *, has_two: bool) -> None:
        """Internal: say how many of Crossplay's last turns remain."""
        self._apply([*self._entry.correcting(), events.CountedLastTurns(2 if has_two else 1)])

    def judge(self, words: str) -> list[Judgement]:
        """Internal: the word judge."""
        return judge(words, self.lexicon, rules_for(self.rules, self.lexicon))

    def look_further(self, seconds: float) -> None:
        """Internal: refine the `advice`, which stays as it is meanwhile."""
        if self.advice is None:  # the ranking was stopped
            self._refresh()
        elif len(self.advice):
            self._run(self._looking_ahead(replace(self.advice, problem=""), seconds))

    # From actions and inputs to the document.

    @property
    def _is_agreed(self) -> bool:
        return all(getattr(self, name) == value for name, value in self._agreed.items())

    @property
    def _entry(self) -> Entry:
        if not self._is_agreed:
            raise Mistake(self.error)
        return self.document.state

    def _list_of(self, game: BoardGame) -> Lexicon:
        with suppress(Mistake):  # then it is only a little harder to tell the turns apart
            return self._list_named(game.settings.words) if game.settings.words else self.lexicon
        return self.lexicon

    def _empty_game(self, sighting: Sighting) -> BoardGame:
        """For a first picture: the open one if nothing is in it, as it may have been named."""
        choice, entry = (
            RuleChoice.called(sighting.rules, self.lexicon, sighting.layout),
            self.document.state,
        )
        lexicon, language = self._list_for(choice.rules), choice.rules.language
        if lexicon.is_embedded and lexicon.language != language and self._may_change_list:
            with suppress(Mistake):  # we have no list in that language
                lexicon = self._list_named(
                    ListName(INTERNATIONAL if language == "en" else language)
                )
        if entry.board.tiles or entry.sheet.turns or entry.pictures:
            return _new_game(choice, lexicon)
        game = self.document.apply(events.SetUp("")) if self.document.events else self.document
        return (
            game if choice == game.rule_choice else game.apply(events.ChoseRules(choice))
        ).on_list(lexicon)

    def _take(self, found: following.Sequel, title: str = "") -> str:
        game, words = found.game, found.game.settings.words
        self._step(game, lexicon=self._list_named(words) if words else self.lexicon)
        title = game.name or title
        return f"{title}: {found.news}" if title else found.news[0].upper() + found.news[1:]

    def _give_rack(self, rack: str) -> None:
        if rack != (entry := self._entry).rack:
            copied = entry.correcting() if entry.is_copy else []
            self._apply([*copied, events.GaveRack(entry.seat, bracketed(rack))])

    def _apply(self, happened: Iterable[events.Event]) -> None:
        self._step(reduce(BoardGame.apply, happened, self.document))

    def _step(self, game: BoardGame, **inputs: Any) -> None:
        """Go to a game, as one step of undo."""
        if game.state != self.document.state or game.id != self.document.id:
            self._earlier.append(self.document)
        is_next_turn = game.state.written is not self.document.state.written
        self._go(game, **(NO_QUESTION if is_next_turn and self._is_agreed else {}), **inputs)

    def _inputs_for(self, document: BoardGame) -> dict[str, Any]:
        choice, position = document.rule_choice, cgp.write(document.state.position)
        layout = choice.layout and list(choice.layout)
        return {"position": position, "rules": choice.name, "layout": layout}

    def _take_inputs(self, changed: set[str]) -> None:
        lexicon: Lexicon = self.lexicon
        name, game = self.rules, self.document
        if "lexicon" in changed and "rules" not in changed:
            name = rules_after(name, self._agreed["lexicon"], lexicon)
        is_same_game = RULES[name].game == RULES[game.rule_choice.name].game
        layout = self.layout if "layout" in changed or is_same_game else None
        choice = RuleChoice.called(name, lexicon, layout)
        kept: dict[str, Any] = {"layout": self.layout} if "layout" in changed else {}
        if "position" in changed:
            if not changed & {"rules", "layout"}:
                choice = self._choice_for(self.position, choice)
            game, suited = self._at(self.position, choice)
            lexicon = lexicon if "lexicon" in changed else suited
            kept["position"] = self.position
        elif "lexicon" not in changed:
            game, lexicon = self._under(choice), self._list_after(choice.rules)
        elif choice != game.rule_choice:  # a game in play stays with its tiles
            game = _new_game(choice, lexicon)
            with suppress(Mistake):
                game = self._under(choice) if self.document.is_draft else game
        self._step(game, lexicon=lexicon, **kept)

    def _choice_for(self, position: str, current: RuleChoice | None = None) -> RuleChoice:
        current = current or self.document.rule_choice
        named = cgp.rules_of(position, current.rules)
        return RuleChoice.called(named.name, self.lexicon) if named else current

    def _under(self, choice: RuleChoice) -> BoardGame:
        game: BoardGame = self.document
        if game.state.board.tiles and game.state.board.size != choice.rules.size:
            return _new_game(choice, self.lexicon)
        return game if choice == game.rule_choice else game.apply(events.ChoseRules(choice))

    def _at(self, text: str, choice: RuleChoice) -> tuple[BoardGame, Lexicon]:
        """A new game, unless the position only adds tiles to one that has no turns to lose."""
        position = cgp.read(text, with_list(choice.rules, self.lexicon))
        if layout := position.setting("layout"):
            choice = RuleChoice.called(choice.name, self.lexicon, layout)
        old, region = self.document.state, cgp.region_of(position)
        goes_on = not old.sheet.turns and all(
            old.board[s] == position.board[s] for s in old.board.squares()
        )
        if goes_on and not (old.board.tiles and choice != self.document.rule_choice):
            game, lexicon = self.document, self._list_after(choice.rules)
            if choice != game.rule_choice:
                game = game.apply(events.SetUp("")).apply(events.ChoseRules(choice))
        else:
            game, lexicon = _new_game(choice, self.lexicon), self._list_for(choice.rules)
        start = events.SetUp(cgp.write(position.with_setting("layout", None)))
        return game.apply(start), self._list_for(choice.rules, region) if region else lexicon

    # From the document to the outputs.

    @property
    def _question(self) -> Question:
        entry = self._entry
        rules = with_list(entry.rules, self.lexicon)
        wanted = read_filter(self.word, self.length, self.square, rules)
        asked = self.order, wanted, self.my_play, self.hides_slurs
        return Question(self.lexicon, rules, entry.position, *asked)

    def _compute(self) -> Steps:
        entry, lexicon, question = self._entry, self.lexicon, self._question
        position, rules, state = entry.position, question.rules, BoardState(entry, lexicon)
        unseen = position.unseen(rules)
        yield {
            "state": state,
            "turns": Recipe(_turns_table, state),
            "unseen": pd.Series({bracketed(t): unseen[t] for t in rules.counts}, name="unseen"),
            "warnings": reports.warnings(position, rules, lexicon, entry.typing),
            "advice": None,
        }
        if not position.rack or entry.is_over:
            verdict = "Give the rack first." if self.my_play.strip() else ""
            yield {"plays": NO_PLAYS.copy(), "verdict": verdict}
            return
        stage = "" if self._ranked_with is lexicon.base else FIRST_WAIT
        work = partial(report, question, every_play=not self._answers_later)
        found, self._ranked_with = (yield Job(work, stage, needs=warm_up)), lexicon.base
        whole = Recipe(lambda: report(question, True).plays) if found.plays is None else found.plays
        advice = Advice(question, found, knows_scores=not entry.unknown_scores)
        yield {"plays": whole, "verdict": found.verdict, "advice": advice}
        if (self._answers_later and entry.is_ready_to_analyse) or found.own_move:
            yield from self._looking_ahead(advice)

    def _looking_ahead(self, advice: Advice, seconds: float | None = None) -> Steps:
        """Without `seconds`, it is the judgement that the hint and the review also give."""
        question, own = advice.question, advice.found.own_move

        def draft(analysis: Analysis) -> Outputs:
            return {"advice": replace(advice, analysis=analysis, is_final=False, judged=None)}

        if not advice.can_look_ahead:
            return
        asked = *question[:3], question.hides_slurs
        known = self._analysed[1] if self._analysed and self._analysed[0] == asked else None
        if seconds or not known or (own and not known.verdict_on(own)):
            rows = ROWS if self._answers_later else 1
            work = partial(judge_position, question, own, rows, seconds)
            try:
                known = yield Job(work, "Looking ahead", True, warm.warm_up, draft, not seconds)
            except Mistake as mistake:
                yield {"advice": replace(advice, problem=str(mistake))}
                return
        assert known is not None
        self._analysed = asked, known
        yield {
            "advice": replace(advice, analysis=known.analysis, is_final=True, judged=known),
            "verdict": reports.verdict_ahead(advice.found, known, question),
        }

    def stop_working(self) -> None:
        """Internal: what looking ahead has found so far puts the plays in order."""
        super().stop_working()
        if self.advice is not None and self.advice.analysis:
            self._publish(advice=replace(self.advice, is_final=True))

    def _empty(self) -> Outputs:
        state = BoardState(self.document.state, self.lexicon)
        return {
            "state": state,
            "turns": Recipe(_turns_table, state),
            "unseen": pd.Series(dtype="int64", name="unseen"),
            "warnings": [],
            "plays": NO_PLAYS.copy(),
            "verdict": "",
            "advice": None,
        }


def _new_game(rules: RuleChoice, lexicon: Lexicon) -> BoardGame:
    return BoardGame(settings=Settings(rules=rules, words=ListName.of(lexicon)))


def _turns_table(state: BoardState) -> pd.DataFrame:
    rows = [
        (("you", "opponent")[seat], what.text if isinstance(what, Play) else f"({what})", *points)
        for _, seat, what, *points in state.lines
    ]
    return pd.DataFrame(rows, columns=list(TURN_COLUMNS)).astype(TURN_COLUMNS)
