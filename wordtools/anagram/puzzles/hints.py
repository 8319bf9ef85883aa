"""A word's hint: one short sense that gives away neither the word nor its stem."""

import re
from collections.abc import Iterable, Iterator, Sequence

from wordtools.anagram.puzzles.decency import is_touchy
from wordtools.anagram.puzzles.senses import short_senses
from wordtools.anagram.puzzles.vetting import is_clear_cut
from wordtools.lexicon import Lexicon, embedded
from wordtools.lexicon.kinship import TOKEN, masked
from wordtools.lexicon.spelling import upper
from wordtools.lexicon.traits import Sense

# All that is left of "the quality of being ___" or "one who, or that which, ___".
FILLER = re.compile(
    r"\w|an|as|the|to|of|in|or|and|one|who|that|which|manner|way|act|state|quality|being|pertaining"
)


def best_hint(lexicon: Lexicon, answers: Sequence[str], difficulty: str = "hard") -> str | None:
    """A hint for the first answer, or None if the word is passed over in dealing."""
    if own := _own_hint(lexicon, answers):
        return None if is_touchy(own) else own
    return any_hint(lexicon, answers) if is_clear_cut(lexicon, answers, difficulty) else None


def any_hint(lexicon: Lexicon, answers: Sequence[str]) -> str:
    """A hint for a word that must be played: a masked or lesser sense, or else its first letter."""
    if hint := _own_hint(lexicon, answers) or _own_small_words(lexicon, answers):
        return hint
    word = answers[0]
    for sense, wordings in _embedded_senses(word) if lexicon.language == "en" else []:
        if not is_touchy(sense.text) and (
            hint := _first_telling(lexicon, wordings, [*answers, sense.base])
        ):
            return hint if sense.base == word else f"(in another form) {hint}"
    return f"Starts with {upper(word[0])}"


def _own_hint(lexicon: Lexicon, answers: Sequence[str]) -> str | None:
    return _first_telling(lexicon, short_senses(lexicon.own_meaning(answers[0])), answers)


def _own_small_words(lexicon: Lexicon, answers: Sequence[str]) -> str | None:
    """Filler says nothing around a mask, but "one" is the whole translation of UNO."""
    text = next(short_senses(lexicon.own_meaning(answers[0])), "")
    return text if len(text) > 1 and masked(text, answers, lexicon.language) == text else None


def _embedded_senses(word: str) -> Iterator[tuple[Sense, Iterable[str]]]:
    """Each sense with its short wordings. A clue was written as a hint, so it is not cut."""
    if clue := embedded.clue(word):
        yield clue, [clue.text]
    for gloss in embedded.glosses(word):
        yield gloss, short_senses(gloss.text)


def _first_telling(lexicon: Lexicon, texts: Iterable[str], secrets: Sequence[str]) -> str | None:
    """The first text that still says something once it is masked."""
    for text in texts:
        hint = masked(text, secrets, lexicon.language)
        if not all(map(FILLER.fullmatch, TOKEN.findall(hint.lower()))):
            return hint
    return None
