"""A game record as Macondo and MAGPIE take it, and what to say when they cannot."""

from dataclasses import replace

from wordtools.scrabble.board.moves import PASS
from wordtools.scrabble.records import gcg
from wordtools.scrabble.records.gcg import Event, Record

SHARED_TILES, SHARED_BOARD = ("english", "french", "german"), "CrosswordGame"


def exported(record: Record) -> str:
    """They refuse a pass with no rack, and MAGPIE the racks of both players at the end."""
    if why_ours_alone(record):
        return gcg.write(record)
    turns = [event for event in record.events if event.is_turn]
    second_moves = bool(turns) and turns[-1].player == next(iter(record.players))
    racks = ("", record.racks[1]) if second_moves else (record.racks[0], "")
    return gcg.write(replace(record, events=_with_racks_for_passes(record), racks=racks))


def why_ours_alone(record: Record) -> str:
    """Empty if other programs can load the export."""
    rules = record.rules
    if record.start:
        cause = "it starts in mid-game"
    elif rules and not (rules.ld in SHARED_TILES and rules.bdn == SHARED_BOARD):
        cause = f"they lack the tiles or the board of {rules.title}"
    elif any(event.kind == PASS and not event.rack for event in _with_racks_for_passes(record)):
        cause = "they need a rack for every pass, and one is not known"
    else:
        return ""
    return f"Other Scrabble programs cannot load this game: {cause}."


def _with_racks_for_passes(record: Record) -> list[Event]:
    """A pass leaves the rack as it was, so the player held whatever they are next seen to hold."""
    next_rack = dict(zip(record.players, record.racks, strict=False))
    events = []
    for event in reversed(record.events):
        if event.kind == PASS and not event.rack:
            event = replace(event, rack=next_rack[event.player])
        if event.is_turn or event.kind == gcg.RACK_LOSS:
            next_rack[event.player] = event.rack
        elif event.kind == gcg.RACK_GAIN:
            others = (player for player in record.players if player != event.player)
            next_rack |= dict.fromkeys(others, event.action[1:-1])
        events.append(event)
    return events[::-1]
