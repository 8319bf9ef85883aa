"""The speed of the endgame search and of roll-outs, on ENABLE.

python -m benchmarks.scrabble_lookahead [endgames] [hard] [rollouts]
"""

import json
import random
import statistics
import sys
import time
from collections.abc import Iterator

from benchmarks.yardstick import enable_words, reference, report, scan_seconds
from wordtools import Lexicon
from wordtools.progress import Stopped
from wordtools.scrabble.board.game import Game
from wordtools.scrabble.board.position import Position
from wordtools.scrabble.lookahead.analysis import analyse
from wordtools.scrabble.lookahead.prospects import Prospect
from wordtools.scrabble.lookahead.warm import warm_up
from wordtools.scrabble.movegen.graph import move_graph
from wordtools.scrabble.players.strategies import expert
from wordtools.scrabble.records import cgp
from wordtools.scrabble.rules.rule_sets import SCRABBLE

HARD_SCANS, MOST_SCANS = 150, 2000
MID_GAMES, MID_TURN, MID_SECONDS = 60, 11, 0.2


def prove(lexicon: Lexicon, text: str, scans: float, count: int = 1) -> tuple[int | None, float]:
    """The proven value, if it is found within so many scans of CPU time, and the scans taken."""
    position, scan, start = cgp.read(text, SCRABBLE), scan_seconds(), time.process_time()

    def watch(*_: object) -> None:
        if time.process_time() - start > scans * scan:
            raise Stopped

    try:
        analysis = analyse(lexicon, SCRABBLE, position, time_limit=1e9, count=count, progress=watch)
    except Stopped:
        return None, scans
    best: Prospect = analysis.prospects[0]
    return int(best.spread) if best.proven else None, (time.process_time() - start) / scan


def endgames(lexicon: Lexicon) -> None:
    known = [*map(json.loads, reference("scrabble/endgames.jsonl").read_text().splitlines())]
    found = [prove(lexicon, each["cgp"], MOST_SCANS) for each in known]
    right = sum(value == each["spread"] for (value, _), each in zip(found, known, strict=True))
    report("values proven and right", right, f"of {len(known)}", at_least=len(known))
    easier = [index for index, each in enumerate(known) if each["magpie_seconds"]]
    total = sum(found[index][1] for index in easier)
    report(f"the {len(easier)} that MAGPIE finished", total, "scans", at_most=750)
    report("all of them", sum(scans for _, scans in found), "scans")
    total = sum(prove(lexicon, known[index]["cgp"], MOST_SCANS, count=10)[1] for index in easier)
    report(f"the {len(easier)}, proving the ten best plays of each", total, "scans")


def hard(lexicon: Lexicon) -> None:
    texts = reference("scrabble/hard-endgames.txt").read_text().splitlines()
    found = [prove(lexicon, text, HARD_SCANS) for text in texts]
    proven = [scans for value, scans in found if value is not None]
    report(f"proven within {HARD_SCANS} scans", len(proven), f"of {len(texts)}", at_least=52)
    report("median", statistics.median(scans for _, scans in found), "scans")


def mid_games(lexicon: Lexicon) -> Iterator[Position]:
    for seed in range(MID_GAMES):
        game = Game.dealt(SCRABBLE, rng := random.Random(seed))
        for _ in range(MID_TURN - 1):
            game = game.after(expert(lexicon, SCRABBLE, game.position), rng)
        yield game.position


def rollouts(lexicon: Lexicon) -> None:
    """Through `analyse`, so the ranking, the draws and the statistics are paid for too."""
    positions = list(mid_games(lexicon))
    start = time.process_time()
    trials = sum(
        analyse(lexicon, SCRABBLE, position, time_limit=MID_SECONDS, repeatable=True).trials
        for position in positions
    )
    scans = (time.process_time() - start) / scan_seconds()
    report("two-ply roll-outs at the eleventh turn", trials / scans, "a scan", at_least=150)


def main() -> None:
    lexicon = Lexicon.from_words(enable_words())
    move_graph(lexicon, SCRABBLE)
    warm_up()
    scan_seconds()
    for part in (rollouts, endgames, hard):
        if part.__name__ in sys.argv or not sys.argv[1:]:
            part(lexicon)


if __name__ == "__main__":
    main()
