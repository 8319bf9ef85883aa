"""The word judge: whether a word is good, and the letters that hook onto it."""

from collections.abc import Iterable
from typing import NamedTuple

from wordtools.errors import Mistake
from wordtools.lexicon import Lexicon
from wordtools.scrabble.rules.rule_sets import MIN_WORD_LENGTH, SIZE, Rules, is_listed, word_id
from wordtools.scrabble.rules.tiles import as_listed, spelled
from wordtools.separators import pieces

MAX_WORDS = 8  # as many as one play can make


class Judgement(NamedTuple):
    word: str
    valid: bool
    meaning: str | None
    front_hooks: list[str]
    back_hooks: list[str]
    """The words that one more tile makes, but for slurs."""
    international_only: bool = False


def judge(text: str, lexicon: Lexicon, rules: Rules) -> list[Judgement]:
    """Judge each word of the text. Raises `Mistake` for what tiles cannot spell."""
    if len(words := pieces(text)) > MAX_WORDS:
        raise Mistake(f"The judge takes up to {MAX_WORDS} words at a time.")
    return [_judge_word(word, lexicon, rules) for word in words]


def _judge_word(text: str, lexicon: Lexicon, rules: Rules) -> Judgement:
    word = rules.typed_letters(text)
    rules.check(word)
    valid = len(word) >= MIN_WORD_LENGTH and is_listed(word, lexicon)
    hooks = rules.letters if len(word) < max(rules.size, SIZE) else ""

    def good(words: Iterable[str]) -> list[str]:
        ids = {spelled(longer): word_id(longer, lexicon) for longer in words}
        return [text for text, n in ids.items() if n is not None and not lexicon.traits.slur[n]]

    return Judgement(
        spelled(word),
        valid,
        lexicon.define(as_listed(rules.smalls(word))) if valid else None,
        good(hook + word for hook in hooks),
        good(word + hook for hook in hooks),
        valid and bool(lexicon.traits.international_only[word_id(word, lexicon)]),
    )
