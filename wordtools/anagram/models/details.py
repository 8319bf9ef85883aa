"""What the board shows. While a round is in play it holds no word that the player has not typed."""

from msgspec import Struct
from msgspec.structs import replace

from wordtools.anagram.play.round import ATTEMPTS, Goal, Round
from wordtools.anagram.play.run import Run
from wordtools.anagram.play.sitting import Sitting
from wordtools.anagram.puzzles.deck import is_short
from wordtools.anagram.puzzles.senses import own_senses
from wordtools.lexicon import Lexicon

TASKS = {
    Goal.ONE: "Unscramble the tiles",
    Goal.EXACT: "Unscramble the tiles",
    Goal.ANAGRAMS: "Find every word that uses all the tiles",
    Goal.SUBWORDS: "Find all common words. The longest:",
}


class Slot(Struct, frozen=True):
    length: int
    word: str
    found: bool
    revealed: str


class RoundDetails(Struct, frozen=True):
    id: str
    task: str
    hint: str
    tiles: str
    status: str
    attempts: tuple[int, int] | None
    """How many are left, and of how many."""
    misses: tuple[str, ...]
    bonus: list[str]
    slots: list[Slot]
    seconds: float | None
    revealed: str
    price: int | None
    """Of the next letter, if one is for sale."""
    answer: str = ""
    meant: str = ""
    """The word that the hint was for."""
    is_defined: bool = False
    others: tuple[str, ...] = ()
    missed: tuple[tuple[str, str], ...] = ()
    """Each with its meaning."""


class GameDetails(Struct, frozen=True):
    title: str
    round: RoundDetails | None
    obstacle: str
    """Why there is no round."""
    verdict: str
    longest: int
    is_past: bool
    """Whether it is another day's daily puzzle."""
    shared: bool
    """Whether it has a number, or a class's list."""
    asks_name: bool
    """Whether its results are ready to be sent to a teacher."""
    looks_up: bool
    """Whether the page has the meanings of its words."""
    cards: int
    due: int
    narrowed: str
    held_back: str
    """These two say what keeps words of a short list from being set."""


def title(run: Run) -> str:
    rules = run.settings
    if run.state is None or run.state.puzzle.note:
        return run.state.puzzle.note if run.state else ""
    count = f"Round {run.number}" + (f" of {rules.rounds}" if rules.rounds else "")
    if rules.day:
        return f"{count} · {rules.day.day} {rules.day:%B}"
    return f"{count} · game {rules.seed}" if rules.is_numbered else count


def round_details(sitting: Sitting, now: Round) -> RoundDetails:
    run, puzzle = sitting.run, now.puzzle
    details = RoundDetails(
        id=f"{run.id}-{run.deck}-{run.restarts}-{run.number}-{puzzle.index}",
        task=TASKS[puzzle.goal],
        hint=puzzle.hint,
        tiles=run.tiles,
        status=now.status,
        attempts=None if now.attempts_left is None else (now.attempts_left, ATTEMPTS),
        misses=now.misses,
        bonus=now.bonus,
        slots=[_slot(word, now) for word in puzzle.answers if now.has_slots],
        seconds=sitting.seconds_left,
        revealed="" if now.has_slots else now.revealed(puzzle.word),
        price=now.letter_points if now.playing and now.next_to_buy else None,
    )
    if now.playing:
        return details
    if now.has_slots:
        missed = tuple((word, _meaning(sitting.lexicon, word)) for word in now.missed)
        return replace(details, answer=puzzle.word, missed=missed)
    shown = now.words[-1] if now.words else puzzle.word
    others = tuple(word for word in puzzle.answers[1:] if word != shown)
    is_defined = bool(sitting.lexicon.senses(puzzle.word))
    return replace(details, answer=shown, meant=puzzle.word, is_defined=is_defined, others=others)


def _slot(word: str, now: Round) -> Slot:
    found = word in now.words
    return Slot(len(word), word if found or not now.playing else "", found, now.revealed(word))


def _meaning(lexicon: Lexicon, word: str) -> str:
    for text, base in lexicon.senses(word):
        short = next(own_senses(text, cites=not is_short(lexicon)), text[:100])
        return short if base == word else f"{base}: {short}"
    return ""
