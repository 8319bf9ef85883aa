"""Rule sets as they apply to a word list: the usual one, and tiles made from its own letters."""

import math
import unicodedata
from collections import Counter
from dataclasses import replace

from wordtools.lexicon import Lexicon
from wordtools.lexicon.spelling import BLANK, KEPT_LETTERS, RESPELLED
from wordtools.lexicon.tile_sets import BLANK_TILES, letter_uses, mostly_written_in, tile_counts
from wordtools.scrabble.rules.codes import MAX_LETTERS
from wordtools.scrabble.rules.rule_sets import FROM_LIST, RULES, SCRABBLE, Rules
from wordtools.scrabble.rules.tiles import as_listed
from wordtools.scrabble.rules.words import sample_of

# With these, the letters of an English list are worth about what they are in Scrabble.
POINTS_PER_HALVING, MAX_POINTS = 1.4, 10
# Unicode's order would put Є, І and Ё before А.
CYRILLIC = "АБВГҐЃДЂЕЁЄЖЗЅИІЇЙЈКЌЛЉМНЊОПРСТЋУЎФХЦЧЏШЩЪЫЬЭЮЯ"
MAX_NAMED = 20
NO_COUNTS = "The number of each tile in this game is not known, so plays are ranked by score alone."


def usual_rules(lexicon: Lexicon, game: str = SCRABBLE.name) -> str:
    """The name of the game's set in the list's language, or else of its English one.

    Scrabble's falls back on the list's own tiles, unless the list has only A to Z.
    """
    lexicon = lexicon.base
    for rules in RULES.values():
        is_wanted = (rules.game, rules.language) == (game, lexicon.language)
        if is_wanted and mostly_written_in(lexicon, _listed_letters(rules)):
            return rules.name
    fits = set(lexicon.letters.alphabet) <= _listed_letters(SCRABBLE)
    return game if fits or game != SCRABBLE.name else FROM_LIST.name


def _listed_letters(rules: Rules) -> set[str]:
    return set(as_listed(rules.letters.lower()))


def rules_for(name: str, lexicon: Lexicon) -> Rules:
    base = lexicon.base  # striking out a word must not change the tiles of a game in play
    return base.index(_own_set) if name == FROM_LIST.name else base.index(_sets)[name]


def board_rules(name: str, lexicon: Lexicon) -> Rules:
    """`rules_for`, less any tiles that the board cannot take, and able to value a leave."""
    base = lexicon.base
    if name not in (made := base.index(_board_sets)):
        rules = base.index(_own_board_set) if name == FROM_LIST.name else rules_for(name, base)
        if not (rules.counts_unknown or rules.leaves_file.exists()):
            rules = replace(rules, sample=sample_of(base, rules))
        made[name] = rules
    return made[name]


def _board_sets(_: Lexicon) -> dict[str, Rules]:
    """`board_rules` fills it as sets are asked for."""
    return {}


def set_notes(rules: Rules, lexicon: Lexicon) -> list[str]:
    """What a player should know about these tiles with this list."""
    if rules.name != FROM_LIST.name:
        return _mismatches(rules, lexicon) + [NO_COUNTS] * rules.counts_unknown
    notes = ["These tiles are not official. Counts and points follow the letters of this list."]
    if rules.left_out:
        notes.append(
            f"The board leaves out {_named(rules.left_out)}. The rack finder has every letter."
        )
    if BLANK not in rules.counts:
        notes.append("The board has no blanks, as this script has no small letters to show them.")
    return notes


def other_language(rules: Rules, lexicon: Lexicon) -> str:
    """What to say if this list cannot judge plays with these tiles. English ones suit any list."""
    fits = rules.language in ("en", lexicon.language)
    return "" if fits else f"{rules.title} needs a word list in its language ({rules.language})."


def _mismatches(rules: Rules, lexicon: Lexicon) -> list[str]:
    if mismatch := other_language(rules, lexicon):
        return [mismatch]
    lacking = set(lexicon.letters.alphabet) - _listed_letters(rules)
    if rules.language != "en":  # its players know that Spanish has no K and Italian no J
        lacking -= _listed_letters(SCRABBLE)
    if not lacking:
        return []
    named = _named("".join(sorted({*map(rules.capitals, lacking)}, key=_alphabetical)))
    return [f"{rules.title} has no tile for {named}, so some words of this list cannot be played."]


def _named(tiles: str) -> str:
    more = f" and {len(tiles) - MAX_NAMED:,} more" if len(tiles) > MAX_NAMED else ""
    return " ".join(tiles[:MAX_NAMED]) + more


def _sets(lexicon: Lexicon) -> dict[str, Rules]:
    letters = lexicon.letters.alphabet + KEPT_LETTERS.get(lexicon.language, "")
    kept = frozenset(letter for letter in letters if not letter.isascii())
    is_english = usual_rules(lexicon) == SCRABBLE.name
    return {
        name: replace(rules, kept=rules.kept | kept, implied=rules.implied and is_english)
        for name, rules in RULES.items()
    }


def _tile_uses(lexicon: Lexicon) -> Counter[str]:
    """Two letters may share a tile, as the Greek sigmas do."""
    rules, uses = lexicon.index(_sets)[FROM_LIST.name], Counter[str]()
    for letter, count in lexicon.index(letter_uses).items():
        uses[rules.capitals(letter)] += count
    return uses


def _own_set(lexicon: Lexicon) -> Rules:
    uses = _tile_uses(lexicon)
    most, counts = max(uses.values(), default=0), tile_counts(uses)
    tiles = sorted(uses, key=_alphabetical)
    points = (round(POINTS_PER_HALVING * math.log2(most / uses[tile])) for tile in tiles)
    values = [min(max(value, 1), MAX_POINTS) for value in points]
    return replace(
        lexicon.index(_sets)[FROM_LIST.name],
        language=lexicon.language,
        counts={tile: counts[tile] for tile in tiles} | {BLANK: BLANK_TILES},
        values=dict(zip(tiles, values, strict=True)) | {BLANK: 0},
    )


def _own_board_set(lexicon: Lexicon) -> Rules:
    rules = lexicon.index(_own_set)
    # A letter with no capital would pass for a blank, and the page counts in 16-bit characters.
    commonest = [
        t for t, _ in _tile_uses(lexicon).most_common() if not t.islower() and t < "\uffff"
    ]
    tiles = set(commonest[:MAX_LETTERS])
    if all(tile.isupper() for tile in tiles):
        tiles.add(BLANK)
    return replace(
        rules,
        counts={tile: count for tile, count in rules.counts.items() if tile in tiles},
        values={tile: value for tile, value in rules.values.items() if tile in tiles},
        left_out="".join(tile for tile in rules.letters if tile not in tiles),
    )


def _alphabetical(tile: str) -> tuple[int, str, str]:
    bare = unicodedata.normalize("NFD", tile.lower())[0]
    return CYRILLIC.find(tile), RESPELLED.get(bare, bare), tile
