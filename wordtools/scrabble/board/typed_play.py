"""A play as a person types it: read leniently, then held to every rule."""

import re
import unicodedata
from collections import Counter
from itertools import combinations

from wordtools.errors import Mistake
from wordtools.lexicon import Lexicon
from wordtools.lexicon.spelling import BLANK
from wordtools.scrabble.board import moves
from wordtools.scrabble.board.grid import NewTiles
from wordtools.scrabble.board.moves import Move
from wordtools.scrabble.board.position import Position, splits_digraph, without
from wordtools.scrabble.rules.rule_sets import RACK_SIZE, Rules, is_listed, on_rack
from wordtools.scrabble.rules.tiles import spelled

MAX_LENGTH = 40
HOW = "Write a play as 8D WORD to go across, D8 WORD to go down, -ABC to exchange or - to pass."


def read(text: str, position: Position, rules: Rules) -> Move:
    """Raises `Mistake` if the move does not fit the board or the bag.

    Small letters are blanks only beside capitals. A letter that the rack lacks takes a blank.
    """
    if len(text) > MAX_LENGTH:
        raise Mistake(HOW)
    text = re.sub(r"[()]", "", unicodedata.normalize("NFC", text)).strip()
    if text.startswith("-") or text.lower() == "pass":
        return _exchange(text[1:] if text[0] == "-" else "", position, rules)
    if len(parts := text.split()) != 2:
        raise Mistake(HOW)
    where, word = parts
    if word.islower() or word.isupper():
        word = rules.written(rules.typed(word))
    tiles = moves.new_tiles(where, word, position.board, rules)
    ways = _with_blanks(tiles, position.rack, rules) or [tiles]
    return max((moves.place(way, position.board, rules) for way in ways), key=lambda m: m.score)


def check_words(move: Move, lexicon: Lexicon, rules: Rules) -> None:
    words = dict.fromkeys(rules.capitals(word.text) for word in move.words)
    if unlisted := [spelled(word) for word in words if not is_listed(word, lexicon)]:
        verb = "is" if len(unlisted) == 1 else "are"
        raise Mistake(f"{' and '.join(unlisted)} {verb} not in the word list.")
    for word in words:
        if splits_digraph(word, rules):
            digraph = spelled(without(rules.read(spelled(word)), word)[0])
            raise Mistake(f"{spelled(word)} needs the {digraph} tile, or a blank for it.")


def _exchange(text: str, position: Position, rules: Rules) -> Move:
    """`-3` exchanges three tiles that we are not shown. `-LL` is two, unless only LL is held."""
    tiles, apart = rules.typed(text), rules.typed(text, apart=True)
    if without(tiles, position.rack) or not without(apart, position.rack):
        tiles = apart
    is_count = re.fullmatch(f"[1-{RACK_SIZE}]", tiles)
    rules.check("" if is_count else tiles)
    count, bag = int(tiles) if is_count else len(tiles), position.bag_size(rules)
    if count and 0 < rules.max_exchanges <= position.exchanges[0]:
        raise Mistake(f"A player may exchange only {rules.max_exchanges} times in {rules.title}.")
    if count > rules.most_exchanged(bag):
        needed = max(rules.bag_to_exchange, count)
        raise Mistake(f"That exchange needs {needed} tiles in the bag, which has {bag}.")
    return Move(moves.EXCHANGE, f"-{count}") if is_count else moves.exchange(tiles)


def _with_blanks(tiles: NewTiles, rack: str, rules: Rules) -> list[NewTiles]:
    """Each way to cover what the rack lacks with its blanks."""
    held = Counter(rack)
    lacking = (Counter(map(on_rack, tiles.values())) - held).total()
    if lacking > held[BLANK]:
        return []
    ways: list[NewTiles] = [
        {**tiles, **{square: rules.smalls(tiles[square]) for square in squares}}
        for squares in combinations(tiles, lacking)
    ]
    return [way for way in ways if Counter(map(on_rack, way.values())) <= held]
