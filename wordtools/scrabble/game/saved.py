"""A game on the board as plain text, for the address and for the browser's storage."""

from dataclasses import replace
from typing import Literal

import msgspec

from wordtools.errors import Mistake
from wordtools.lexicon import Lexicon
from wordtools.scrabble.game.entry import Entry
from wordtools.scrabble.game.scoresheet import Scoresheet
from wordtools.scrabble.records import cgp, gcg
from wordtools.scrabble.rules.languages import board_rules
from wordtools.scrabble.rules.rule_sets import RULES


class SavedGame(msgspec.Struct, frozen=True):
    rules: str
    """For a position that names no rule set."""
    position: str
    """CGP, as the player to move sees it, with any tiles that are not scored yet."""
    turns: str = ""
    """GCG."""
    mine: Literal[0, 1] | None = None
    names: tuple[str, str] | None = None


def saved(entry: Entry) -> SavedGame:
    sheet = entry.sheet
    position = replace(sheet.end.with_racks(entry.racks).position, board=entry.board)
    text = cgp.write(cgp.naming(position, sheet.rule_set))
    turns = gcg.write(sheet.record()) if sheet.turns or entry.has_new_tiles else ""
    return SavedGame(sheet.rule_set.name, text, turns, 1 if entry.mine else 0, entry.names)


def restored(game: SavedGame, lexicon: Lexicon) -> Entry:
    """Raises `Mistake`."""
    if not (named := cgp.rules_of(game.position) or RULES.get(game.rules)):
        raise Mistake(f"There is no rule set called “{game.rules[:20]}”.")
    rules = board_rules(named.name, lexicon)
    position = cgp.read(game.position, rules)
    if not game.turns:
        return replace(Entry.at(position, rules, game.mine or 0), names=game.names)
    sheet = Scoresheet.from_gcg(game.turns, rules, game.mine or 0)
    if sheet.end.position.scores != position.scores:
        raise Mistake("That game does not lead to this position.")
    racks = sheet.end.by_seat((position.rack, position.other_rack))
    # An address may not say. Then the player is the one whose tiles are known.
    likely = sheet.end.mover ^ bool(position.other_rack and not position.rack)
    mine = likely if game.mine is None else game.mine
    return Entry(sheet, position.board, racks, mine, names=game.names)
