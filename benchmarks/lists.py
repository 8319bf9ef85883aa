"""Loading a list ten times ENABLE's size against loading ENABLE, and what its indexes weigh."""

import gc
import json
import random
import tempfile
import tracemalloc
from collections.abc import Callable
from functools import partial
from pathlib import Path
from string import ascii_lowercase

import wordtools as wt
from benchmarks.yardstick import cpu_seconds, enable_words, report, scan_seconds
from wordtools.lexicon.reading.limits import MB
from wordtools.ui.lists.budget import INDEX_BYTES_PER_WORD

TIMES = 10
MOST = 12
REPEATS = 3
VISITORS = 10
WEBSTER_ENTRIES = 100_000


def multiplied(words: list[str], times: int) -> list[str]:
    """The words and their Caesar shifts: `times` the lines and the bytes, nearly all distinct."""
    text = "\n".join(words)
    shifted = (ascii_lowercase[shift:] + ascii_lowercase[:shift] for shift in range(times))
    tables = (str.maketrans(ascii_lowercase, alphabet) for alphabet in shifted)
    return sorted(word for table in tables for word in text.translate(table).split())


def as_counts(words: list[str]) -> str:
    """Commonest first, so in no alphabetical order."""
    shuffled = random.Random(0).sample(words, len(words))
    return "".join(f"{word}\t{10**9 // rank}\n" for rank, word in enumerate(shuffled, 1))


def traced(work: Callable[[], object]) -> tuple[int, int]:
    """The bytes that the work's result holds, and the most that were held on the way."""
    tracemalloc.start()
    result = work()
    gc.collect()
    held, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    del result
    return held, peak


def scaling(path: Path, shape: str, write: Callable[[list[str]], str]) -> None:
    figures = []
    load = partial(wt.Lexicon.load, path)
    for times in 1, TIMES:
        path.write_text(write(multiplied(enable_words(), times)))
        figures.append((cpu_seconds(load, REPEATS), *traced(load)))
    report(f"{shape}: loading ENABLE", figures[0][0] / scan_seconds(), "scans")
    for what, small, large in zip(("time", "memory held", "peak memory"), *figures, strict=True):
        report(f"{shape}: {what} at ten times the size", large / small, "times", at_most=MOST)


def webster(path: Path) -> None:
    sense = "A thing of some kind, as one meets it; hence, anything like it. "
    meanings = {word: f"1. {sense * 2}2. {sense}{word}" + sense[:30] for word in enable_words()}
    path.write_text(json.dumps(dict(list(meanings.items())[:WEBSTER_ENTRIES])))
    seconds = cpu_seconds(partial(wt.Lexicon.load, path), REPEATS)
    size = path.stat().st_size / MB
    report(f"{size:.0f} MB of JSON meanings", seconds / scan_seconds(), "scans")


def use_every_tool(lexicon: wt.Lexicon) -> None:
    board = "/".join(["15"] * 15)
    wt.AnagramGame(lexicon=lexicon)
    wt.AnagramGame(lexicon=lexicon, mode="drill")
    wt.WordSolver(lexicon=lexicon, letters="langaur", sort="score").results  # noqa: B018
    wt.SpellingBee(lexicon=lexicon, letters="aegilnt", center="a")
    wt.PhraseAnagrams(lexicon=lexicon, phrase="dormitory")
    wt.ScrabbleRack(lexicon=lexicon, letters="retains")
    wt.ScrabbleBoard(lexicon=lexicon, position=f"{board} RETAINS/ 0/0 0")
    wt.WordleFrequency(lexicon=lexicon)
    wt.WordleAssistant(lexicon=lexicon)


def indexes() -> None:
    use_every_tool(wt.Lexicon.from_words(enable_words()[::20]))  # so that kernels are not counted
    lexicon = wt.Lexicon.from_words(enable_words())
    held, _ = traced(partial(use_every_tool, lexicon))
    report("indexes on ENABLE", held / len(lexicon), "bytes a word", at_most=INDEX_BYTES_PER_WORD)


def struck_words() -> None:
    """Two changed lists keep their indexes, whatever the number of visitors."""
    lists = []

    def visit(words: list[str]) -> None:
        for word in words:
            lists.append(wt.Lexicon.default().changed(remove=[word]))
            use_every_tool(lists[-1])

    use_every_tool(wt.Lexicon.default())
    words = list(wt.Lexicon.default().words)[1000 : 1002 + VISITORS]
    tracemalloc.start()
    sizes = []
    for some in words[:2], words[2:]:
        visit(some)
        gc.collect()
        sizes.append(tracemalloc.get_traced_memory()[0] / MB)
    tracemalloc.stop()
    report("the indexes that all changed lists share", sizes[0], "MB")
    report("a visitor's struck-out word", (sizes[1] - sizes[0]) / VISITORS, "MB", at_most=1)


def main() -> None:
    wt.Lexicon.default()  # it ranks English lists, and would flatter the ratios if counted
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "words")
        scaling(path, "plain list", "\n".join)
        scaling(path, "unsorted counts", as_counts)
        webster(path)
    indexes()
    struck_words()


if __name__ == "__main__":
    main()
