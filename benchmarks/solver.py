"""How fast letters and patterns are looked up, beside the scan."""

from functools import partial

from benchmarks.yardstick import cpu_seconds, enable_words, report, scan_seconds
from wordtools import LetterBoxed, LetterGrid, Lexicon, WordSolver
from wordtools.solver import words

REPEATS = 300
LARGEST_GRID = " ".join(["perspers", "latglatg", "sinesine", "tersters"] * 2)
PUZZLES = [
    (LetterGrid, "oatr ihps htnr enei"),
    (LetterGrid, "pers latg sine ters"),
    (LetterGrid, LARGEST_GRID),
    (LetterBoxed, "rme wcl tgk api"),
]


def through_the_model(lexicon: Lexicon, name: str, text: str, repeats: int) -> float:
    """The time to set an input and read the table of results."""
    solver = WordSolver(lexicon=lexicon)

    def look_up() -> int:
        # Setting the same text again would compute nothing, so it changes case each time.
        setattr(solver, name, getattr(solver, name).swapcase() or text)
        return len(solver.results)

    return cpu_seconds(look_up, repeats)


def in_the_engine(lexicon: Lexicon, letters: str) -> list[str]:
    ids = words.find(lexicon, letters, [], 3, len(letters))
    return lexicon.words.take(words.in_order(lexicon, ids, letters, "likelihood"))


def main() -> None:
    enable, scan = Lexicon.from_words(enable_words()), scan_seconds()
    faster = "times faster than the scan"
    for letters, target in [("langaur", 500), ("langau?", None), ("langa??", None)]:
        seconds = cpu_seconds(partial(in_the_engine, enable, letters), REPEATS)
        report(f"{letters} in the engine, ranked", scan / seconds, faster, at_least=target)
    seconds = through_the_model(enable, "letters", "langaur", REPEATS)
    report("langaur through the model", scan / seconds, faster, at_least=50)
    for pattern in "c?o??w??d", "*a*a*a*a*a*a*a*a*b":
        seconds = through_the_model(enable, "pattern", pattern, repeats=30)
        report(f"{pattern} through the model", scan / seconds, faster)
    for kind, puzzle in PUZZLES:
        seconds = cpu_seconds(partial(kind, puzzle, lexicon=enable), repeats=5)
        report(f"{kind.__name__} {puzzle}", seconds / scan, "scans")


if __name__ == "__main__":
    main()
