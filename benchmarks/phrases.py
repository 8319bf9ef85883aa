"""Phrases of up to three words on ENABLE, beside Debian's `an` and `wordplay`."""

import os
import resource
import shutil
import statistics
import subprocess
import sys
import tracemalloc
from functools import partial

from benchmarks.yardstick import cpu_seconds, enable_words, reference, report
from wordtools import Lexicon, PhraseAnagrams

# Each phrase, how many anagrams it has, and how many times faster than the peers we must be.
CASES = [("astronomers", 8647, 1), ("clint eastwood", 34392, 1), ("william shakespeare", 11849, 20)]
REPEATS = 3


def peer_seconds(program: str, *arguments: str) -> float:
    """The median CPU time of a peer, which includes its reading of the list."""
    path = shutil.which(program, path=os.pathsep.join([*os.get_exec_path(), "/usr/games"]))
    if path is None:
        sys.exit("This benchmark needs the peers: apt-get install an wordplay")
    times = []
    for _ in range(REPEATS):
        before = _children_seconds()
        subprocess.run([path, *arguments], stdout=subprocess.DEVNULL, check=True)
        times.append(_children_seconds() - before)
    return statistics.median(times)


def _children_seconds() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def listed(lexicon: Lexicon, phrase: str) -> int:
    """Find, rank and write out every phrase."""
    return len(PhraseAnagrams(lexicon=lexicon, phrase=phrase, max_words=3).results)


def main() -> None:
    enable, path = Lexicon.from_words(enable_words()), str(reference("lists/enable.txt"))
    for phrase, count, target in CASES:
        if (found := listed(enable, phrase)) != count:
            sys.exit(f"{phrase} has {count:,} anagrams, but {found:,} were found.")
        ours = cpu_seconds(partial(listed, enable, phrase), REPEATS)
        an = peer_seconds("an", "-d", path, "-l", "3", phrase)
        wordplay = peer_seconds("wordplay", phrase, "-siavd3", "-f", path)
        print(f"{phrase}: {count:,} in {ours:.3f} s; an {an:.3f} s, wordplay {wordplay:.3f} s")
        report("  beside the faster peer", min(an, wordplay) / ours, "times", at_least=target)

    PhraseAnagrams(phrase="builds indexes")
    tracemalloc.start()
    PhraseAnagrams(phrase="international business machinery", max_words=None)
    report("peak memory of a cut 30-letter search", tracemalloc.get_traced_memory()[1] / 1e6, "MB")


if __name__ == "__main__":
    main()
