"""A word's hint: one short sense that does not give the word away."""

import re
from collections.abc import Iterable, Iterator, Sequence

from wordtools.anagram.puzzles.decency import is_touchy
from wordtools.anagram.puzzles.deck import is_short
from wordtools.anagram.puzzles.inflections import without_inflections
from wordtools.anagram.puzzles.senses import own_senses, short_senses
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
    """A hint for the first answer, or None if the word is passed over in dealing.

    Links deal by which words pass, so that is judged apart from how a hint is worded.
    """
    if lexicon.is_embedded and lexicon.language != "en":  # they have no meanings to judge by
        return any_hint(lexicon, answers)
    if own := _first_telling(lexicon, short_senses(lexicon.own_meaning(answers[0])), answers):
        return None if is_touchy(own) else any_hint(lexicon, answers)
    return any_hint(lexicon, answers) if is_clear_cut(lexicon, answers, difficulty) else None


def any_hint(lexicon: Lexicon, answers: Sequence[str]) -> str:
    """A hint for a word that must be played: a masked or lesser sense, or else its first letter."""
    word = answers[0]
    for text in own_senses(lexicon.own_meaning(word), cites=not is_short(lexicon)):
        hint = without_inflections(text, answers, lexicon.language)
        # Filler says nothing around a mask, but "one" is the whole translation of UNO.
        if _tells(hint) or (hint == text and (len(text) > 1 or text.isdigit())):
            return hint
    for sense, wordings in _embedded_senses(word) if lexicon.language == "en" else []:
        if not is_touchy(sense.text) and (
            told := _first_telling(lexicon, wordings, [*answers, sense.base])
        ):
            return told if sense.base == word else f"(in another form) {told}"
    return first_letter(word)


def first_letter(word: str) -> str:
    return f"Starts with {upper(word[0])}"


def _embedded_senses(word: str) -> Iterator[tuple[Sense, Iterable[str]]]:
    """Each sense with its short wordings. A clue was written as a hint, so it is not cut."""
    if clue := embedded.clue(word):
        yield clue, [clue.text]
    for gloss in embedded.glosses(word):
        yield gloss, short_senses(gloss.text)


def _first_telling(lexicon: Lexicon, texts: Iterable[str], secrets: Sequence[str]) -> str | None:
    """The first text that still says something once it is masked."""
    return next(filter(_tells, (masked(text, secrets, lexicon.language) for text in texts)), None)


def _tells(hint: str) -> bool:
    return not all(map(FILLER.fullmatch, TOKEN.findall(hint.lower())))
