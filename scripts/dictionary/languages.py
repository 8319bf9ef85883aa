"""The French, Spanish and Dutch lists: every form of each word, and what it is a form of."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from scripts.dictionary.sources import own_sections
from wordtools.lexicon.affixes import Hunspell
from wordtools.lexicon.commonness import zipfs
from wordtools.lexicon.spelling import fold
from wordtools.lexicon.traits import LEVELS, Form

# As long as the widest board.
PLAYABLE = re.compile("[a-zñ]{2,21}")
SOUNDED = re.compile("[aeiouy]")
# A word that owes its frequency to a name or to English is never taken for an everyday one.
DOUBTFUL_LEVEL = 55
ENGLISH_LEAD = 0.8
"""In Zipf. Words that both languages really use, such as `hotel`, differ by less."""
SURELY_NATIVE = 5.2
"""No language borrows a word this often: French `but` is its own."""

FRENCH_NON_WORDS = {"nbro", "pfx", "sfx", "err", "titr", "sign"}
FRENCH_SYMBOL = "||"
# Spanish affixes by their flags. Those not named here, such as -ción and des-, make new words.
SPANISH_FORMS = dict.fromkeys("REIX", Form.ED) | dict.fromkeys("DGNU", Form.ING) | {"S": Form.S}
# The source lists irregular forms as entries without flags, as it does `desde` and `virus`.
SPANISH_IRREGULAR = re.compile(
    r".+(?:[aeií]mos|[aeáéí]is|ba[ns]?|r[áé][ns]?|ría[ns]?|[ae]ron|[ae]ndo|ste|[ae]n|ad|ed)"
)
SPANISH_WITH_PRONOUNS = re.compile(
    r"(.+?(?:r|ndo|d)|d[aei]|den|haz)(?!$)(?:me|te|se|nos|os)?(?:l[aeo]s?)?"
)
DUTCH_ENDINGS = {
    r"(.+?)(?:s|en)": Form.S,
    r"(.+?)(?:e|ere?|ste?|(?:et|t|p)?je)": Form.ING,
}
# werkt, werkte, werkten; gewerkt, opgeruimde; verdiend
DUTCH_VERB_FORMS = (r"(.+)t", r"(.+)[dt]en?", r"(.*)ge(.+?)[dt]?e?", r"((?:be|ver|ont|her).+)de?")
FORM_LEAD = 0.9
"""In Zipf. A word that leads its supposed headword by more is no form of it: KAART, KAREN."""


class Spelling(NamedTuple):
    text: str
    """As the source writes it, with capitals and accents."""
    headword: str
    form: Form


class Words(NamedTuple):
    """One language's words, folded."""

    forms: dict[str, Form]
    headwords: dict[str, set[str]]
    """What each word is a form of. A plain word is among its own."""
    doubtful: set[str]

    def lines(self) -> Iterator[str]:
        for word, form in sorted(self.forms.items()):
            yield f"{word}\t{DOUBTFUL_LEVEL if word in self.doubtful else LEVELS[0]}{form:d}"


def gather(spellings: Iterable[Spelling], language: str) -> Words:
    """Without names, abbreviations and whatever has a character that is no letter."""
    own = own_sections(language)
    forms: dict[str, Form] = {}
    headwords = defaultdict(set)
    for text, headword, form in spellings:
        word = fold(text, language)
        if text.islower() and PLAYABLE.fullmatch(word) and SOUNDED.search(word):
            forms[word] = min(form, forms.get(word, form))
            headwords[word].add(fold(headword, language))
    for word in own["omitted"]:
        forms.pop(word, None)
    words = list(forms)
    zipf = zipfs(words, language)
    english = (zipfs(words, "en") - zipf > ENGLISH_LEAD) & (zipf < SURELY_NATIVE)
    doubtful = {word for word, is_english in zip(words, english, strict=True) if is_english}
    return Words(forms, {word: headwords[word] for word in forms}, doubtful | own["names"])


def french(package: Path) -> Iterator[Spelling]:
    hunspell = _hunspell(package, "fr")
    for entry in hunspell.entries:
        parts = set(entry.data.get("po", []))
        if FRENCH_SYMBOL in entry.flags or parts & FRENCH_NON_WORDS:
            continue
        headword = entry.data.get("st", [entry.stem])[0]
        is_verb = any(re.match(r"v\d", part) for part in parts)
        for text, affixes in hunspell.forms(entry):
            if text == headword:
                yield Spelling(text, text, Form.PLAIN)
            elif not any(affix.flag.startswith("U") and affix.add for affix in affixes):
                # What is left out has a metric prefix: the rules would allow `yottawatt`.
                plural = Form.S if text.endswith(("s", "x")) else Form.ING
                yield Spelling(text, headword, Form.ED if is_verb else plural)


def spanish(package: Path) -> Iterator[Spelling]:
    hunspell = _hunspell(package, "es_ES")
    inflected = {}
    for entry in (entry for entry in hunspell.entries if entry.flags):
        for text, affixes in hunspell.forms(entry):
            # The other flags attach pronouns (`dámelo`), which Spanish word games do not allow.
            if all(affix.flag.isascii() for affix in affixes):
                forms = [SPANISH_FORMS[a.flag] for a in affixes if a.flag in SPANISH_FORMS]
                inflected[text] = Spelling(text, entry.stem, forms[-1] if forms else Form.PLAIN)
                yield inflected[text]
    bare = {entry.stem for entry in hunspell.entries if not entry.flags} - inflected.keys()
    known = {fold(text, "es") for text in [*bare, *inflected]}
    for text in bare:
        attached = SPANISH_WITH_PRONOUNS.fullmatch(fold(text, "es"))
        if not (attached and attached[1] in known):
            yield Spelling(text, text, Form.ED if SPANISH_IRREGULAR.fullmatch(text) else Form.PLAIN)


def _hunspell(package: Path, name: str) -> Hunspell:
    aff, dic = (package / f"usr/share/hunspell/{name}.{end}" for end in ("aff", "dic"))
    return Hunspell(aff.read_bytes(), dic.read_bytes(), name)


def dutch(package: Path) -> Iterator[Spelling]:
    """The source lists every form but marks none, so they are told by their endings."""
    texts = (package / "usr/share/dict/dutch").read_text().splitlines()
    words = [fold(text, "nl") for text in texts if text.islower()]
    zipf = dict(zip(words, zipfs(words, "nl").tolist(), strict=True))
    # Only a verb has a present participle: werken, werkend.
    verbs = {word for word in zipf if word.endswith("en") and f"{word}d" in zipf}
    verb_of = {stem: verb for verb in sorted(verbs) for stem in [verb, *_dutch_stems(verb[:-2])]}
    for word in zipf:
        conjugated = (re.fullmatch(pattern, word) for pattern in DUTCH_VERB_FORMS)
        stems = ["".join(match.groups()) for match in conjugated if match]
        if word in verb_of and zipf[verb_of[word]] > zipf[word]:  # WERK is chiefly a noun
            stems.append(word)
        found = {(verb_of[stem], Form.ED) for stem in stems if stem in verb_of}
        found |= {(word.rpartition("d")[0], Form.ING)} if word.endswith(("end", "ende")) else set()
        for pattern, form in DUTCH_ENDINGS.items():
            if match := re.fullmatch(pattern, word):
                before_e = word[match.end(1)] == "e"
                found |= {(s, form) for s in (_dutch_stems(match[1]) if before_e else [match[1]])}
        forms = [
            Spelling(word, base, form)
            for base, form in found
            if len(base) > 2 and zipf.get(base, -9) > zipf[word] - FORM_LEAD
        ]
        yield from forms if forms and word not in verbs else [Spelling(word, word, Form.PLAIN)]


def _dutch_stems(start: str) -> set[str]:
    """What stands before an e, as it may be spelled alone: `kat` for `katt`, `boom` for `bom`."""
    unvoiced = re.sub("v$", "f", re.sub("z$", "s", start))
    single = re.sub(r"(.)\1$", r"\1", unvoiced)
    return {start, single, re.sub(r"(?<![aeiou])([aeou])([^aeiou])$", r"\1\1\2", unvoiced)}
