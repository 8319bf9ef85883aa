"""How good the coach's judgement is, how long a review takes, and whether habits are found.

python -m benchmarks.scrabble_coach [referee] [review] [history] [habits]
"""

import json
import random
import statistics
import sys
import tempfile
import time
from collections.abc import Callable
from itertools import combinations
from pathlib import Path

import numpy as np

from benchmarks.yardstick import cpu_seconds, enable_words, reference, report, scan_seconds
from wordtools import Lexicon, ScrabbleHistory, ScrabbleReview
from wordtools.scrabble.analysis import habits as names
from wordtools.scrabble.board import typed_play
from wordtools.scrabble.board.game import Game
from wordtools.scrabble.board.position import Position
from wordtools.scrabble.coach.judgement import judge
from wordtools.scrabble.equity.ranking import Ranking
from wordtools.scrabble.game.scoresheet import Scoresheet
from wordtools.scrabble.lookahead.warm import warm_up
from wordtools.scrabble.movegen.graph import move_graph
from wordtools.scrabble.records import cgp, gcg
from wordtools.scrabble.rules.rule_sets import SCRABBLE

CLOSE = 0.5  # percentage points, by the referee
Player = Callable[[Ranking, Position], np.ndarray]
"""It gives the rows of the ranking in its own order of liking."""

PLANTED: dict[str, Player] = {
    names.BINGOS: lambda found, _: (rows := found.rows("equity"))[~found.bingos()[rows]],
    names.LEAVES: lambda found, _: found.rows("score"),
    names.ENDGAMES: lambda found, at: found.rows("equity" if at.bag_size(SCRABBLE) else "score"),
}


def for_equity(ranking: Ranking, _: Position) -> np.ndarray:
    return ranking.rows("equity")


def record_of(lexicon: Lexicon, player: Player, seed: int) -> str:
    """A game of Ann, who is `player`, against Bob, who plays for equity."""
    game = Game.dealt(SCRABBLE, rng := random.Random(seed))
    sheet = Scoresheet(SCRABBLE, Game.at(Position(), SCRABBLE))
    while not game.is_over:
        ranking = Ranking(lexicon, SCRABBLE, game.position)
        move = ranking.move((for_equity if game.mover else player)(ranking, game.position)[0])
        sheet, game = sheet.with_turn(game.mover, game.position.rack, move), game.after(move, rng)
    return gcg.write(sheet.record(game.racks, ("Ann", "Bob")))


def write_games(folder: Path, lexicon: Lexicon, player: Player, seeds: range) -> Path:
    for seed in seeds:
        (folder / f"game{seed}.gcg").write_text(record_of(lexicon, player, seed), "utf-8")
    return folder


def referee(lexicon: Lexicon) -> None:
    given_up, unknown, pairs, top_pairs = [], 0, [], []
    for line in reference("scrabble/midgames.jsonl").read_text().splitlines():
        known = json.loads(line)
        position, chances = cgp.read(known["cgp"], SCRABBLE), known["referee"]
        close = [
            pair
            for pair in combinations(chances, 2)
            if abs(np.diff([*map(chances.get, pair)])) <= CLOSE
        ]
        asked = {text: typed_play.read(text, position, SCRABBLE) for pair in close for text in pair}
        judged = judge(lexicon, SCRABBLE, position, include=[*asked.values()], hide_slurs=False)
        unknown += judged.best.text not in chances
        given_up.append(
            max(chances.values()) - chances.get(judged.best.text, min(chances.values()))
        )
        is_mistake = {verdict.other.text: verdict.lost > 0 for verdict in judged.verdicts}
        for pair in close:
            worse, better = (asked[text].text for text in sorted(pair, key=chances.get))
            pairs.append(is_mistake.get(worse, False) and not is_mistake.get(better, False))
            if max(chances.values()) == max(map(chances.get, pair)):
                top_pairs.append(is_mistake.get(worse, False))
    report("winning chance given up a turn", statistics.mean(given_up), "points", at_most=0.35)
    print(f"{unknown} best plays are not among the referee's, and count as its worst")
    what = f"plays within {CLOSE} of the referee's best that are called mistakes"
    report(what, 100 * statistics.mean(top_pairs), f"% of {len(top_pairs)}", at_most=2)
    what = "close pairs at any level of which only the worse is called a mistake"
    report(what, 100 * statistics.mean(pairs), f"% of {len(pairs)}")


def review(lexicon: Lexicon) -> None:
    games = ("doug_v_emely", "josh2", "utf8_dos", "issue_476", "capp", "fivepoint")
    paths = (reference(f"scrabble/games/{name}.gcg") for name in games)
    times = [cpu_seconds(lambda: ScrabbleReview.load(path, lexicon=lexicon)) for path in paths]  # noqa: B023
    report("a whole game refined, median", statistics.median(times), "s")
    report(f"the slowest of {len(times)}", max(times), "s", at_most=10)


def history(lexicon: Lexicon) -> None:
    with tempfile.TemporaryDirectory() as folder:
        write_games(Path(folder), lexicon, PLANTED[names.LEAVES], range(100))
        start = time.process_time()
        found = ScrabbleHistory(folder, lexicon=lexicon, time_limit=0)
        what = f"the first table of {len(found.games)} records"
        report(what, time.process_time() - start, "s", at_most=30)


def habits(lexicon: Lexicon) -> None:
    for habit, player in PLANTED.items():
        with tempfile.TemporaryDirectory() as folder:
            write_games(Path(folder), lexicon, player, range(100, 110))
            found = ScrabbleHistory(folder, "Ann", lexicon=lexicon).habits
        costs = (f"{row.habit} {row.points_per_game}" for row in found.head(3).itertuples())
        print(f"planted {habit}; found, in points a game: {', '.join(costs)}", flush=True)


def main() -> None:
    lexicon = Lexicon.from_words(enable_words())
    move_graph(lexicon, SCRABBLE)
    warm_up()
    scan_seconds()
    for part in (referee, review, history, habits):
        if part.__name__ in sys.argv or not sys.argv[1:]:
            part(lexicon)


if __name__ == "__main__":
    main()
