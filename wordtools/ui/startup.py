"""What a server does before its first visitor, so that nobody waits for it."""

from wordtools import settings
from wordtools.anagram.models.game import AnagramGame
from wordtools.background import kernels
from wordtools.lexicon import Lexicon
from wordtools.scrabble.rules.languages import board_rules, usual_rules
from wordtools.solver.models.words import WordSolver
from wordtools.wordle.models.assistant import WordleAssistant


def prepare(lexicon: Lexicon) -> None:
    """The kernels cost seconds and 150 MB, so only a host loads them before they are wanted."""
    AnagramGame(lexicon=lexicon)
    WordSolver(lexicon=lexicon, letters=lexicon.words[0])
    for module in kernels.MODULES:
        kernels.compile_elsewhere(module)
    if settings.PRELOAD:
        for module in kernels.MODULES:
            kernels.loading(module).result()
        _build_indexes(lexicon)


def _build_indexes(lexicon: Lexicon) -> None:
    from wordtools.scrabble.movegen.graph import move_graph  # it loads numba

    move_graph(lexicon, board_rules(usual_rules(lexicon), lexicon))
    WordleAssistant(lexicon=lexicon)
