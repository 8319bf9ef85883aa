"""Tidying a list's meanings, which become hints."""

import html
import re

JOINERS = "\u200c\u200d"  # Persian, Hindi and emoji are spelled with them
IPA = r"[\u0250-\u02ffæðŋθ]"
# `/ˈlæntən/`, `\\ˈlan-tərn\\`, `[ˈlæntən]`, a bare `ˈlæntən`, or `(LAN-tern)`.
SOUND = (
    rf"/[^/]{{1,60}}/|\\[^\\]{{1,60}}\\|[\[(][^\])]{{0,40}}{IPA}[^\])]{{0,40}}[\])]|\S*[ˈˌ]\S*"
    r"|\((?=\w+-)(?:[a-z]+-)*[A-Z]{2,}(?:-[a-z]+)*\)"
)
GAP = r"[\s,;:|–—-]*"
PART_OF_SPEECH = r"\(?(?:noun|verb|adjective|adverb|(?:n|v|adj|adv)(?=[.)]))\b\.?\)?"
LEAD = re.compile(rf"(?P<sounds>(?:{GAP}(?:{SOUND}))*){GAP}(?:{PART_OF_SPEECH})?{GAP}")
# Only HTML's own tags: `<cat=n>` is a cross-reference, and `give <someone> a hand` plain text.
BREAKS = "br|div|p|li|ul|ol|dl|dt|dd|hr|table|tbody|tr|td|th|h[1-6]|blockquote|section|img"
INLINE = "a|abbr|b|big|cite|code|dfn|em|font|i|mark|q|ruby|s|small|span|strong|sub|sup|tt|u|var"
ATTRIBUTES = r"(?:\s[^<>=]*+=[^<>]*+)?\s*+/?"
HTML = re.compile(
    rf"<(script|style)\b[^<>]*+>[^<]*+</\1>|<!--[^<>]*+>|</?(?:{INLINE}){ATTRIBUTES}>"
    rf"|(?P<gap></?(?:{BREAKS}){ATTRIBUTES}>)|(?P<entity>&#?\w{{1,30}};)",
    re.IGNORECASE,
)


def without_html(text: str) -> str:
    if "<" not in text and "&" not in text:
        return text
    return HTML.sub(lambda found: html.unescape(found["entity"] or " " * bool(found["gap"])), text)


def one_line(text: str) -> str:
    if not text.isprintable():
        text = "".join(c for c in text if c.isprintable() or c.isspace() or c in JOINERS)
    return " ".join(text.split())


def without_pronunciation(entry: str, meaning: str) -> str:
    """`lan·tern /ˈlæntən/ noun a lamp` gives the word away; `a lamp` is the meaning."""
    if meaning[:30].isascii() and meaning[:1].lower() not in entry[:1].lower() + "/\\[(":
        return meaning  # as most are, and this test is quick
    first, _, rest = meaning.replace(" · ", "·").partition(" ")
    spells_entry = re.sub(r"[\Wˈˌ]", "", first).lower() == entry.lower()
    lead = LEAD.match(text := rest if spells_entry else meaning)
    in_syllables = spells_entry and not first.strip(",;:.").isalpha()
    return text[lead.end() :] if lead and (lead["sounds"] or in_syllables) else meaning
