"""Following self-played games by pictures taken at random turns, all games shuffled together.

python -m benchmarks.scrabble_following [GAMES] [FIRST_SEED] [OPTIONS]

With --rendered each position is drawn as a screenshot and read back. Without, it is given as it is.
With --some each game has only three pictures, from a random stage. --erratic makes players pass and
exchange for no reason, and --misses lists the turns that were not recovered.
"""

import io
import random
import sys
import time
import warnings
from collections import Counter
from dataclasses import replace
from itertools import pairwise
from statistics import median

from tests.scrabble.pictured_games import Picture, interleaved, on_sheet, pictured_game, placed
from tests.screenshots import drawing
from wordtools import Lexicon
from wordtools.errors import InputError
from wordtools.scrabble.game import following
from wordtools.scrabble.game.board_game import BoardGame
from wordtools.scrabble.game.settings import RuleChoice, Settings
from wordtools.scrabble.models.board_follower import sighting_of

RULE_SETS = ("scrabble", "wwf", "crossplay", "wordfeud")


def read_back(picture: Picture, lexicon: Lexicon) -> following.Sighting:
    shown = replace(picture.game.seen_by(0).position, other_rack="")
    drawn = drawing.position(
        picture.seed, replace(shown, scores=picture.game.final_scores), picture.game.rules
    )
    drawn.image.save(file := io.BytesIO(), "PNG", compress_level=0)
    with warnings.catch_warnings(action="ignore"):
        return sighting_of(file.getvalue(), picture.game.rules, lexicon)


def main(count: int = 200, first: int = 1000, *, rendered: bool = False) -> None:
    lexicon, tally, seconds = Lexicon.default(), Counter[str](), []
    seeds = range(first, first + count)
    played = [
        pictured_game(seed, RULE_SETS[seed % 4], lexicon, erratic="--erratic" in sys.argv)
        for seed in seeds
    ]
    if "--some" in sys.argv:
        starts = (
            random.Random(s).randrange(len(p) - 2) for s, p in zip(seeds, played, strict=True)
        )
        played = [pictures[n : n + 3] for pictures, n in zip(played, starts, strict=True)]
    kept: dict[str, BoardGame] = {}
    ids: dict[int, str] = {}
    for picture in interleaved(played, random.Random(first)):
        tally["pictures"] += 1
        try:
            sighting = read_back(picture, lexicon) if rendered else picture.sighting
        except InputError:
            tally["refused by the reader"] += 1
            continue
        tally["misread"] += sighting[:3] != picture.sighting[:3]
        before = time.process_time()
        found = following.best_sequel(kept.values(), sighting, lambda _: lexicon)
        new = BoardGame(settings=Settings(rules=RuleChoice(sighting.rules, None, sighting.layout)))
        game = (found or following.started(new, sighting, lexicon)).game
        seconds.append(time.process_time() - before)
        is_right = game.id == ids.get(picture.seed) if picture.seed in ids else found is None
        tally["joined the right game"] += is_right
        if not is_right:
            print(
                f"game {picture.seed}, turn {len(picture.turns)}:",
                "joined another" if found else "began anew",
            )
        kept[game.id], ids[picture.seed] = game, game.id
    for pictures in played:
        real = list(placed(pictures[-1].turns))
        entered = on_sheet(kept[ids[pictures[0].seed]]) if pictures[0].seed in ids else []
        tally["plays entered wrongly, or in the wrong order"] += sum(
            turn[3] > 0 for turn in set(entered) - set(real)
        )
        for earlier, later in pairwise(pictures):
            turns = real[len(earlier.turns) : len(later.turns)]
            span = f"turns, {'one or two' if len(turns) <= 2 else 'three or four'} between pictures"
            tally[span] += len(turns)
            tally[f"{span}, recovered"] += sum(turn in entered for turn in turns)
            if "--misses" in sys.argv and len(turns) <= 2 and not {*turns} <= {*entered}:
                print(
                    f"game {later.seed} of {len(real)} turns, from {len(earlier.turns)}: {turns}",
                    [t for t in entered if turns[0][0] <= t[0] <= turns[-1][0]],
                )
    for name, number in sorted(tally.items()):
        print(f"{number:6} {name}")
    milliseconds = [1000 * each for each in seconds]
    print(f"CPU ms a picture: median {median(milliseconds):.0f}, most {max(milliseconds):.0f}")


if __name__ == "__main__":
    main(
        *(int(word) for word in sys.argv[1:] if word.isdecimal()), rendered="--rendered" in sys.argv
    )
