"""What a server does before its first visitor, so that nobody waits for it."""

import ctypes
import platform
import threading

from wordtools import settings
from wordtools.anagram.models.game import AnagramGame
from wordtools.background import warming
from wordtools.lexicon import Lexicon, embedded
from wordtools.registry import import_views
from wordtools.scrabble.analysis import warm as scrabble
from wordtools.scrabble.lookahead import warm as lookahead
from wordtools.scrabble.rules.languages import board_rules, usual_rules
from wordtools.solver.models.words import WordSolver
from wordtools.wordle import warm as wordle
from wordtools.wordle.models.assistant import WordleAssistant
from wordtools.wordle.multi import warm as wordle_boards

WARM_UPS = (scrabble.warm_up, wordle.warm_up)
COMPILED = (*WARM_UPS, wordle_boards.warm_up, lookahead.warm_up)
"""Looking ahead takes longest to compile, so it goes last, and is loaded only when it is used."""
M_TRIM_THRESHOLD, M_MMAP_THRESHOLD = -1, -3


def compile_ahead() -> None:
    threading.Thread(target=warming.compile_in_turn, args=[COMPILED], daemon=True).start()


def prepare(lexicon: Lexicon | None) -> None:
    """The kernels cost seconds and 150 MB, so only a host loads them before they are wanted."""
    lexicon = Lexicon.default() if lexicon is None else lexicon
    _return_freed_memory()
    import_views()
    AnagramGame(lexicon=lexicon)
    WordSolver(lexicon=lexicon, letters=lexicon.words[0])
    if settings.PRELOAD:
        for warm_up in WARM_UPS:
            warming.ready(warm_up).result()
        _build_indexes(lexicon)


def _return_freed_memory() -> None:
    """Left to itself, glibc keeps up to 64 MB for each thread that has once freed a large array."""
    if platform.libc_ver()[0] == "glibc":
        mallopt = ctypes.CDLL(None).mallopt
        mallopt(M_MMAP_THRESHOLD, 4 << 20)
        mallopt(M_TRIM_THRESHOLD, 8 << 20)


def _build_indexes(lexicon: Lexicon) -> None:
    from wordtools.scrabble.movegen.graph import move_graph  # it loads numba

    move_graph(lexicon, board_rules(usual_rules(lexicon), lexicon))
    WordSolver(lexicon=lexicon, letters=lexicon.words[0])
    WordleAssistant(lexicon=lexicon)


if __name__ == "__main__":  # the image's build fills the caches this way
    for each in COMPILED:
        warming.fill_cache(each.__module__)
    for identity in *embedded.REGIONS, *embedded.LANGUAGES:
        _build_indexes(Lexicon.embedded(identity))  # type: ignore[arg-type]
