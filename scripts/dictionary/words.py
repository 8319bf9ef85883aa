"""Which words the dictionary holds, their levels, and their regular endings."""

from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path

from scripts.dictionary.sources import own_sections
from wordtools.lexicon.commonness import frequency_bands
from wordtools.lexicon.spelling import fold
from wordtools.lexicon.traits import Form

TOP_LEVEL = 80
TRUSTED_LEVEL = 60
NEWER_LEVEL = 50
VARIANT_LEVELS = {"variant_3": 70, "variant_2": 60, "australian": 60, "variant_1": 50}
ABBREVIATION_LEVEL = 70
# SCOWL files a word under `english` if it is spelled alike everywhere, and under `variant_1` if
# Americans use it about as much as another spelling.
AMERICAN_CLASSES = ("english", "american", "variant_1")
BRITISH_CLASSES = ("british", "british_z")


def word_levels(scowl: Path, playable: set[str]) -> dict[str, int]:
    """SCOWL's plain everyday words, our own, and the `playable` ones that a second source has.

    The lists of playable words have no clear provenance, so they only filter: a word must also be
    in SCOWL, have been met by wordfreq, or be a regular form of a word that is kept.
    """
    levels: dict[str, int] = {}
    for path in sorted((scowl / "usr/share/dict/scowl").iterdir()):
        level = int(path.suffix[1:])
        trusted = path.stem.endswith("-words") and level <= TRUSTED_LEVEL
        level = max(level, _least_level(path.stem))
        for entry in path.read_text().split():
            word = fold(entry, "en")
            plain = entry.islower() and word.isascii() and word.isalpha()
            if plain and (word in playable or (trusted and len(word) >= 3)):
                levels[word] = min(level, levels.get(word, TOP_LEVEL))
    met = {word for _, band in frequency_bands("en") for word in band}
    newer = dict.fromkeys(own_sections("en")["newer"], NEWER_LEVEL)
    levels = dict.fromkeys(playable & met, TOP_LEVEL) | levels
    levels |= {word: min(level, levels.get(word, level)) for word, level in newer.items()}
    forms = [word for word in playable if any(stem in levels for stem, _ in stems(word))]
    return dict.fromkeys(forms, TOP_LEVEL) | levels


def british_spellings(scowl: Path) -> set[str]:
    """Words that are commoner in SCOWL's British lists than in its American ones."""
    american, british = (_levels_in(scowl, names) for names in (AMERICAN_CLASSES, BRITISH_CLASSES))
    return {word for word, level in british.items() if level < american.get(word, TOP_LEVEL + 1)}


def _levels_in(scowl: Path, classes: Iterable[str]) -> dict[str, int]:
    levels: dict[str, int] = {}
    for name in classes:
        for path in (scowl / "usr/share/dict/scowl").glob(f"{name}-words.*"):
            level = int(path.suffix[1:])
            for word in fold(path.read_text(), "en").split():
                levels[word] = min(level, levels.get(word, level))
    return levels


def north_american_words(kjxqz: Path) -> set[str]:
    return set((kjxqz / "kjxqz/words.txt").read_text().split())


def international_words(word_list: Path) -> set[str]:
    return set((word_list / "package/words.txt").read_text().split())


def _least_level(list_name: str) -> int:
    """Variants, regional words and abbreviations are rarer than the level they are filed under."""
    if not list_name.endswith("-words"):
        return ABBREVIATION_LEVEL
    return next((level for name, level in VARIANT_LEVELS.items() if name in list_name), 0)


def stems(word: str) -> Iterator[tuple[str, Form]]:
    """Every word of which this could be a regular form: `hope` and `hop` for `hoped`."""
    if word.endswith("s") and not word.endswith("ss"):
        yield word[:-1], Form.S
    if word.endswith(("ses", "xes", "zes", "ches", "shes", "oes")):
        yield word[:-2], Form.S
    for ending, form in (("ies", Form.S), ("ied", Form.ED)):
        if word.endswith(ending):
            yield word[:-3] + "y", form
    for ending, form in (("ed", Form.ED), ("ing", Form.ING)):
        if word.endswith(ending):
            for stem in bare_stems(word.removesuffix(ending)):
                yield stem, form


def bare_stems(stem: str) -> Iterator[str]:
    """What an ending that starts with a vowel was added to."""
    if not set(stem) & set("aeiouy"):
        return
    yield stem + "e"
    yield stem
    if len(stem) > 3 and stem[-1] == stem[-2]:
        yield stem[:-1]


def form_of(word: str, levels: Mapping[str, int], headwords: frozenset[str]) -> Form:
    """A word that WordNet lists itself (`chaos`, `seed`) needs a stem at least as common."""
    reach = levels[word] if word in headwords else max(levels[word], TRUSTED_LEVEL)
    shortest = 3 if word in headwords else 2
    for stem, form in stems(word):
        if word.endswith("eed") and word in headwords and len(word) <= 4:
            break
        if len(stem) >= shortest and levels.get(stem, reach + 1) <= reach:
            return form
    return Form.PLAIN
