"""What a class should not be shown: obscenities among the tiles, and touchy subjects."""

import re

from wordtools.lexicon.embedded import OFFENSIVE, ratings

SHORTEST_OBSCENITY = 3
LONGEST_OBSCENITY = 12
# Harmless in a dictionary, but not spelled out by accident in front of a class.
SNIGGERS = frozenset(
    {"sex", "gay", "pee", "wee", "bum", "fart", "butt", "damn", "hell", "kys"}
    | {"ass", "tit", "poo", "crap", "boob", "pimp", "nazi"}
)

TOUCHY_SUBJECT = re.compile(
    r"""\b(?:
    # Sex and the body
    \w*sexual\w* | sex | sexy | erotic\w* | genital\w* | penis | vagina\w* | testi[cs]\w* | semen
    | sperm\w* | intercourse | copulat\w* | coitus | orgasm\w* | masturbat\w* | prostitut\w*
    | porn\w* | lewd\w* | lust\w* | lascivious\w* | promiscu\w* | seduc\w* | adulter(?:y|ous|er)
    | virgin(?:ity)? | amorous | carnal | concubines? | horny | nightclub | breasts? | bosom
    | nipples? | buttocks? | anus | rectum | uterus | naked | nud(?:e|ity) | undress\w*
    | under(?:pants|wear) | fec[ae]\w* | faec\w* | excre(?:ment|ta) | defecat\w* | urin\w*
    | menstru\w* | tampon | castrat\w* | circumcis\w* | abortion | contracepti\w*
    # Violence
    | rap(?:e|ed|ing|ist) | incest\w* | molest\w* | suicid\w* | murder\w* | kill\w* | tortur\w*
    | (?:put|burn)\ to\ death | slave\w* | lynch\w* | genocide | persecution | terroris\w*
    | behead\w* | massacre\w* | nazi\w* | sadis\w* | satan\w*
    # Drink and drugs
    | alcohol\w* | liquor | drunk\w* | whiske?y | brandy | rum | vodka | beer | cocktail | tobacco
    | heroin | cocaine | marijuana | cannabis | mescal\w* | narcotics? | opium | hallucinogen\w*
    # Names for people
    | obscen\w* | vulgar | derogatory | disparaging | slur | slang | offensive\ (?:term|name|word)
    | retard\w* | subnormal | mental\ age | mentally | insane | midget | pygmy
    | negro\w* | eskimo\w* | black\ (?:person|people|m[ae]n|wom[ae]n) | your\ god | effeminate | gay
    | (?:ugly|unpleasant|unattractive|young)\ [\w -]*woman | girlfriend | nonce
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
        rating.get(run, 0) >= OFFENSIVE for run in runs for rating in rated
    )
