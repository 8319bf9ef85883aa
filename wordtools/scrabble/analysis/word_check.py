"""The word judge: whether a word is good, and the letters that hook onto it."""

from typing import NamedTuple

from wordtools.errors import Mistake
from wordtools.lexicon import Lexicon
from wordtools.scrabble.rules.rule_sets import MIN_WORD_LENGTH, SIZE, Rules, is_listed, word_id

MAX_WORDS = 8  # as many as one play can make


class Judgement(NamedTuple):
    word: str
    valid: bool
    meaning: str | None
    front_hooks: str
    back_hooks: str
    international_only: bool = False


def judge(text: str, lexicon: Lexicon, rules: Rules) -> list[Judgement]:
    """Judge each word of the text. Raises `Mistake` for what tiles cannot spell."""
    if len(words := text.replace(",", " ").split(maxsplit=MAX_WORDS)) > MAX_WORDS:
        raise Mistake(f"The judge takes up to {MAX_WORDS} words at a time.")
    return [_judge_word(word, lexicon, rules) for word in words]


def _judge_word(text: str, lexicon: Lexicon, rules: Rules) -> Judgement:
    word = rules.typed_letters(text)
    rules.check(word)
    valid = len(word) >= MIN_WORD_LENGTH and is_listed(word, lexicon)
    hooks = rules.letters if len(word) < SIZE else ""
    return Judgement(
        word,
        valid,
        lexicon.define(word) if valid else None,
        "".join(hook for hook in hooks if is_listed(hook + word, lexicon)),
        "".join(hook for hook in hooks if is_listed(word + hook, lexicon)),
        valid and bool(lexicon.traits.international_only[word_id(word, lexicon)]),
    )
