"""What a class should not be shown: obscenities among the tiles, and touchy subjects."""

import re

from wordtools.lexicon.embedded import OFFENSIVE, ratings

SHORTEST_OBSCENITY = 3
LONGEST_OBSCENITY = 12
# Harmless in a dictionary, but not spelled out by accident in front of a class.
SNIGGERS = frozenset({"sex", "gay", "pee", "wee", "bum", "fart", "butt", "damn", "hell", "kys"})

TOUCHY_SUBJECT = re.compile(
    r"""\b(?:
    \w*sexual\w* | sex | sexy | erotic\w* | genital\w* | penis | vagina\w* | testi[cs]\w* | semen
    | sperm\w* | intercourse | copulat\w* | coitus | orgasm\w* | masturbat\w* | prostitut\w*
    | porn\w* | lewd\w* | lust\w* | lascivious\w* | promiscu\w* | seduc\w* | adulter(?:y|ous|er)
    | virgin(?:ity)? | breasts? | nipples? | buttocks? | anus | rectum | naked | nud(?:e|ity)
    | undress\w* | underpants | fec[ae]\w* | faec\w* | excrement | defecat\w* | urin\w*
    | menstru\w* | castrat\w* | circumcis\w* | abortion | contracepti\w* | rap(?:e|ed|ing|ist)
    | incest\w* | molest\w* | suicid\w* | murder\w* | tortur\w* | slave\w* | lynch\w* | genocide
    | terroris\w* | behead\w* | massacre\w* | nazi\w* | heroin | cocaine | marijuana | cannabis
    | narcotics? | opium | hallucinogen\w* | drunk\w* | obscen\w* | vulgar | derogatory
    | disparaging | slur | offensive\ (?:term|name|word) | retard\w* | subnormal | negro\w*
    | black\ (?:person|people|m[ae]n|wom[ae]n) | (?:ugly|unpleasant|unattractive)\ [\w -]*woman
    | effeminate | street\ names? | horny | kill\w* | (?:put|burn)\ to\ death | alcohol\w* | liquor
    | mental\ age | mentally | eskimo\w* | gay | slang | nightclub | uterus | excreta | heathen
    | whiske?y | midget | satan\w*
    )\b""",
    re.VERBOSE | re.IGNORECASE,
)


def is_touchy(text: str) -> bool:
    return TOUCHY_SUBJECT.search(text) is not None


def hides_obscenity(letters: str, language: str) -> bool:
    """Whether some run of the letters is obscene, in English or in the list's own language."""
    runs = {
        letters[start : start + size]
        for start in range(len(letters))
        for size in range(SHORTEST_OBSCENITY, LONGEST_OBSCENITY + 1)
        if start + size <= len(letters)
    }
    rated = ratings("en"), ratings(language)
    return bool(runs & SNIGGERS) or any(
        rating.get(run) == OFFENSIVE for run in runs for rating in rated
    )
