"""What the bubble says of a word: its senses, where it is valid, and how to strike it out."""

from markupsafe import Markup

from wordtools.lexicon import Lexicon
from wordtools.lexicon.spelling import is_word
from wordtools.lexicon.traits import Sense
from wordtools.messages import shortened
from wordtools.ui.kit.markup import join, note, tag

MAX_MEANING = 400
INTERNATIONAL_ONLY = "International list only: North American games may refuse it."


def meaning(lexicon: Lexicon, word: str) -> Markup:
    """`word` is folded."""
    is_listed = word in lexicon
    senses = [_sense(sense, word) for sense in lexicon.senses(word)]
    if word in lexicon.removed:
        lacking = "You struck this word out."
    else:
        lacking = "No meaning on file." if is_listed else "Not in this word list."
    remark: str | None
    if word in lexicon.added:
        remark = "You added this word."
    else:
        remark = INTERNATIONAL_ONLY if lexicon.is_embedded and _is_international(word) else None
    if is_listed:
        action = tag("button", "My game refused this", class_="button chip", data_strike=word)
    else:
        action = tag("button", "My game accepts this", class_="button chip", data_accept=word)
    return join(
        tag("ol", senses) if senses else note(lacking),
        tag("p", remark, class_="meaning-remark") if remark else None,
        tag("div", action, class_="meaning-action") if is_word(word) else None,
    )


def _is_international(word: str) -> bool:
    whole = Lexicon.default()
    return (word_id := whole.id_of(word)) is not None and whole.traits.international_only[word_id]


def _sense(sense: Sense, word: str) -> Markup:
    base = None if sense.base == word else tag("i", f"{sense.base}: ")
    return tag("li", base, shortened(sense.text, MAX_MEANING))
