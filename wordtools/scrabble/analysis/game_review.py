"""From a game record to its table of judged turns."""

from collections.abc import Mapping
from typing import NamedTuple

import pandas as pd

from wordtools.lexicon import Lexicon
from wordtools.progress import Progress, unwatched
from wordtools.scrabble.analysis.turn_review import Critique, critique
from wordtools.scrabble.board.game import Game
from wordtools.scrabble.game.settings import with_leaves
from wordtools.scrabble.lookahead.chances import win_chance
from wordtools.scrabble.records import cgp
from wordtools.scrabble.records.replay import Replay, Step, replay
from wordtools.scrabble.rules.tiles import bracketed

NAMES = "player play score best equity_lost missed_bingo remark kind rack total note position"
NAMES += " judged_by win_chance why"
NUMBERS = {"score": int, "equity_lost": float, "total": int, "win_chance": float}
COLUMNS = dict.fromkeys(NAMES.split(), str) | NUMBERS


class Reviewed(NamedTuple):
    """A game with each step judged, and the list that it was judged by."""

    lexicon: Lexicon
    game: Replay
    critiques: list[Critique]

    def waiting(self) -> list[int]:
        """The steps that are still to be judged by looking ahead, the costliest first."""
        waiting = (index for index, judged in enumerate(self.critiques) if not judged.is_final)
        return sorted(waiting, key=lambda index: -self.critiques[index].equity_lost)

    def turn(self, index: int) -> tuple[Lexicon, Step, Critique]:
        return self.lexicon, self.game.steps[index], self.critiques[index]

    def with_critiques(self, new: Mapping[int, Critique]) -> "Reviewed":
        return self._replace(critiques=[new.get(*old) for old in enumerate(self.critiques)])

    def win_chances(self) -> list[float]:
        """The first player's, at the start and after each step."""
        game = self.game
        chances = [_first_players_chance(game.game_at(i)) for i in range(len(game.steps) + 1)]
        for index, (step, judged) in enumerate(zip(game.steps, self.critiques, strict=True)):
            if (chance := judged.win_chance) is not None:
                chances[index + 1] = 1 - chance if step.game.mover else chance
        return chances


def _first_players_chance(game: Game) -> float:
    (mine, theirs), bag = game.position.scores, game.position.bag_size(game.rules)
    if game.is_over:
        chance = 0.5 if mine == theirs else float(mine > theirs)
    else:
        chance = win_chance(game.rules, mine - theirs, bag)
    return 1 - chance if game.mover else chance


def review(game: Replay, lexicon: Lexicon, progress: Progress = unwatched) -> Reviewed:
    """Safe to call from any thread."""
    game, critiques = replay(game.record, with_leaves(game.rules, lexicon)), []
    for done, step in enumerate(game.steps):
        progress(done / len(game.steps), "Reviewing the game")
        critiques.append(critique(step, lexicon, game.rules))
    return Reviewed(lexicon, game, critiques)


def turns_table(reviewed: Reviewed | None) -> pd.DataFrame:
    rows = turn_rows(reviewed) if reviewed else []
    return pd.DataFrame(rows, columns=list(COLUMNS)).astype(COLUMNS)


def turn_rows(reviewed: Reviewed) -> list[tuple[object, ...]]:
    return list(map(_row, reviewed.game.steps, reviewed.critiques, reviewed.win_chances()[1:]))


def _row(step: Step, judged: Critique, first_players_chance: float) -> tuple[object, ...]:
    event, position = step.event, cgp.write(cgp.naming(step.before, step.game.rules))
    best, bingo = (move.text if move else "" for move in (judged.best, judged.missed_bingo))
    played = event.player, step.move.text if step.move else event.action, step.score
    recorded = event.kind, bracketed(step.before.rack), event.total, event.note, position
    chance = 1 - first_players_chance if step.game.mover else first_players_chance
    verdict = best, judged.equity_lost, bingo, judged.remarks
    why = f"{judged.verdict.headline} {judged.verdict.why}".strip() if judged.verdict else ""
    return *played, *verdict, *recorded, judged.judged_by, round(chance, 3), why
