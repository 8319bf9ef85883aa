"""A game record as Macondo and MAGPIE take it, and what to say when they cannot."""

from dataclasses import replace
from itertools import groupby

from wordtools.scrabble.board.moves import EXCHANGE, PASS, PLACE
from wordtools.scrabble.records import cgp, gcg
from wordtools.scrabble.records.gcg import Event, Record
from wordtools.scrabble.rules.lexicon_names import name_for
from wordtools.scrabble.rules.rule_sets import SCRABBLE, Rules

KNOWN_TO_BOTH = ("scrabble", "french", "german", "catalan", "dutch", "polish")
KNOWN_TO_MACONDO = ("spanish", "super")
THEIR_ENDING = SCRABBLE.ending  # in every language


def exported(record: Record, region: str | None = None) -> str:
    """The text of a GCG file. `region` is that of the word list in use, if it has one.

    They refuse a file that names no word list, a pass with no rack, a first turn by player 2, an
    ending that is not English Scrabble's, and the racks of both players at the end.
    """
    rules = record.rules or SCRABBLE
    lexicon = record.lexicon or name_for(rules.language, region or rules.region)
    record = replace(record, lexicon=lexicon)
    if _why_both_refuse(record, rules):
        return gcg.write(record)
    events = _with_racks_for_passes(record)
    players, racks = record.players, record.racks
    if events and events[0].player != next(iter(players)):
        players, racks = dict(reversed(players.items())), racks[::-1]
    theirs = _ended_their_way(events, rules)
    record = replace(record, players=players, events=theirs)
    racks = ("", racks[1]) if record.mover else (racks[0], "")
    own_ending = [event for event in events if event.counts_tiles_left and theirs != events]
    return gcg.write(replace(record, racks=racks), own_ending)


def why_ours_alone(record: Record) -> str:
    """Empty if other programs can load the export."""
    rules = record.rules or SCRABBLE
    if cause := _why_both_refuse(record, rules):
        return f"Other Scrabble programs cannot load this game: {cause}."
    if rules.name in KNOWN_TO_MACONDO:
        return f"Macondo has {rules.title}, but MAGPIE cannot load this game."
    return ""


def _why_both_refuse(record: Record, rules: Rules) -> str:
    events = _with_racks_for_passes(record)
    turns = [event for event in events if event.is_turn]
    if record.layout or rules.layout:
        return "they lack its premium squares"
    if record.start:
        return "it starts in mid-game"
    if record.gaps:
        return "some of its turns are not known"
    if rules.name not in (*KNOWN_TO_BOTH, *KNOWN_TO_MACONDO):
        return f"they lack the tiles or the board of {rules.title}"
    for kind in (PASS, EXCHANGE):
        if any(turn.kind == kind and not turn.rack for turn in turns):
            return f"they need a rack for every {kind}, and one is not known"
    if max(_scoreless_runs(turns[:-1])) >= THEIR_ENDING.scoreless_turns:
        return f"they end a game after {THEIR_ENDING.scoreless_turns} passes or exchanges in a row"
    return ""


def _scoreless_runs(turns: list[Event]) -> list[int]:
    """The length of each run of passes and exchanges, with 0 for plays and for the start."""
    runs = groupby(turns, lambda turn: turn.kind != PLACE)
    return [0, *(len([*run]) * is_scoreless for is_scoreless, run in runs)]


def _ended_their_way(events: list[Event], rules: Rules) -> list[Event]:
    """The finisher gains double and the other loses nothing, which comes to the same lead.

    A game that fewer passes ended than they need is, to them, unfinished.
    """
    turns = [event for event in events if event.is_turn]
    if _scoreless_runs(turns)[-1] == THEIR_ENDING.scoreless_turns:
        return events

    def doubled(gain: Event) -> Event:
        left = cgp.rack_tiles(gain.action[1:-1], rules)
        score = THEIR_ENDING.finisher_gains * rules.points(left)
        return replace(gain, score=score, total=gain.total - gain.score + score)

    kept = (event for event in events if event.kind != gcg.RACK_LOSS)
    return [doubled(event) if event.kind == gcg.RACK_GAIN else event for event in kept]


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
