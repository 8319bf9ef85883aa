"""A list's first search builds its indexes, which takes too long for the server's event loop."""

from functools import partial
from weakref import WeakSet

from wordtools.background.task import Job
from wordtools.lexicon import Lexicon
from wordtools.lexicon.subwords import SubwordIndex
from wordtools.progress import Progress
from wordtools.solver.likelihood import Likelihood

_indexed: WeakSet[Lexicon] = WeakSet()


def is_indexed(lexicon: Lexicon) -> bool:
    return lexicon.base in _indexed


def indexing(lexicon: Lexicon) -> Job:
    return Job(partial(_index, lexicon), "Indexing the word list")


def _index(lexicon: Lexicon, progress: Progress) -> None:
    lexicon.base.index(SubwordIndex)
    lexicon.index(Likelihood)
    if len(lexicon):
        lexicon.senses(lexicon.words[0])  # the top answer is shown with its meaning
    _indexed.add(lexicon.base)
