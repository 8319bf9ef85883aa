"""Which words of a play another game's word list may refuse."""

from wordtools.lexicon import Lexicon
from wordtools.scrabble.board.moves import Move
from wordtools.scrabble.rules.rule_sets import word_id


def international_words(move: Move, lexicon: Lexicon) -> list[str]:
    """Those that North American lists lack, cross-words included."""
    marked = lexicon.traits.international_only
    return [word for word, index in _listed_words(move, lexicon).items() if marked[index]]


def by_doubt(move: Move, lexicon: Lexicon) -> list[str]:
    """The likeliest to be refused first: international words, then the rarest."""
    ids, marked = _listed_words(move, lexicon), lexicon.traits.international_only
    return sorted(ids, key=lambda word: (marked[ids[word]], ids[word]), reverse=True)


def _listed_words(move: Move, lexicon: Lexicon) -> dict[str, int]:
    ids = (word_id(word.text, lexicon) for word in move.words)
    return {lexicon.words[index]: index for index in ids if index is not None}
