from dataclasses import replace

import pytest

from tests.reference import reference
from wordtools import Lexicon
from wordtools.errors import Mistake
from wordtools.scrabble.records import gcg
from wordtools.scrabble.records.export import exported, why_ours_alone
from wordtools.scrabble.records.replay import replay, rules_of
from wordtools.scrabble.rules.rule_sets import RULES

PLAYERS = "#player1 a A\n#player2 b B\n"
OPENING = ">a: IIKW 8H KIWI +44 44\n"


def replayed(text, words=()):
    record = gcg.read(text)
    return replay(record, rules_of(record, Lexicon.from_words(words)))


def disputed(game):
    return [step.event for step in game.steps if step.move and step.move.score != step.score]


@pytest.mark.parametrize("file", ["scrabble/games/polish_endgame", "misread-2/polish_tiles"])
def test_polish_games_replay_whether_or_not_they_name_their_tiles(file):
    game = replayed(gcg.decode(reference(f"{file}.gcg").read_bytes()))
    assert (game.rules.name, disputed(game)) == ("polish", [])


def test_one_wrong_score_does_not_change_the_rules():
    assert replayed(OPENING).rules.name == "scrabble"


@pytest.mark.parametrize(
    ("lines", "name", "region"),
    [
        ("#lexicon FRA24", "french", ""),
        ("#board-layout standard15\n#lexicon fra20", "french", ""),
        ("#lexicon NWL18", "scrabble", "north-american"),
        ("#lexicon CSW21\n#board-layout Wordfeud", "wordfeud", "international"),
    ],
)
def test_the_lexicon_names_the_tiles_and_the_region(lines, name, region):
    record = gcg.read(f"{PLAYERS}{lines}\n{OPENING}")
    assert (record.rules.name, record.region) == (name, region)
    assert gcg.read(gcg.write(record)) == record


@pytest.mark.parametrize(
    ("lines", "racks"),
    [
        ("#incomplete AEIOU?Z", ("AEIOU?Z", "")),
        (f"{OPENING}#rack1 S\n#incomplete AEIOU?Z ", ("S", "AEIOU?Z")),
        (f"{OPENING}#incomplete ", ("", "")),
    ],
)
def test_quackle_gives_the_movers_rack(lines, racks):
    assert replayed(PLAYERS + lines).end.racks == racks


def test_digraphs_and_a_layout_go_through_a_record():
    text = (
        f"{PLAYERS}#lexicon FILE2017\n>a: CEO[CH]LL 8H COCHE +20 20\n>b: LLO[RR] K8 .[RR]O +10 10"
    )
    game = replayed(text)
    assert ([step.move.text for step in game.steps], disputed(game)) == (
        ["8H CO[CH]E", "K8 E[RR]O"],
        [],
    )
    plain = game.rules.with_layout(["." * 15] * 15)
    record = replace(game.record, rules=plain)
    assert replayed(gcg.write(record)).steps[0].move.score == 10
    assert "premium squares" in why_ours_alone(record)
    with pytest.raises(Mistake, match="Line 3: This layout was written by a later"):
        gcg.read(f"{PLAYERS}#wordtools-layout 2 ...")


@pytest.mark.parametrize(
    ("name", "region", "lexicon"),
    [
        ("scrabble", None, "CSW24"),
        ("scrabble", "north-american", "NWL23"),
        ("wwf", None, "NWL23"),
        ("german", "north-american", "RD29"),
    ],
)
def test_an_export_names_a_word_list(name, region, lexicon):
    text = exported(replace(gcg.read(PLAYERS), rules=RULES[name]), region)
    assert f"\n#lexicon {lexicon}\n" in text and gcg.read(text).rules is RULES[name]


@pytest.mark.parametrize(
    ("ld", "own", "theirs"),
    [
        ("french", ">a: (KW) +20 64\n>b: KW (KW) -20 -20", [">a: (KW) +40 84"]),
        (
            "german",
            ">b: E - +0 0\n>a: S - +0 44\n" * 2 + ">a: S (S) -1 43\n>b: E (E) -1 -1",
            [">b: E - +0 0", ">a: S - +0 44"] * 2,
        ),
    ],
)
def test_an_export_ends_as_other_programs_count_and_reads_back_as_we_do(ld, own, theirs):
    record = gcg.read(f"{PLAYERS}#tile-distribution {ld}\n{OPENING}{own}")
    text = exported(record)
    assert [line for line in text.splitlines() if line[0] == ">"][1:] == theirs
    assert gcg.read(text).events == record.events and not why_ours_alone(record)


def test_an_export_seats_the_first_mover_first():
    text = exported(gcg.read(f"{PLAYERS}>b: AT 8G AT +4 4\n#rack1 E\n#rack2 S"))
    assert text.splitlines()[1:3] + text.splitlines()[-1:] == [
        "#player1 b B",
        "#player2 a A",
        "#rack2 E",
    ]


@pytest.mark.parametrize(
    ("lines", "cause"),
    [
        (">a: -3 +0 0", "rack for every exchange"),
        ("#lexicon FRA24\n" + ">a: E -E +0 0\n>b: E -E +0 0\n" * 4, "after 6 passes or exchanges"),
        ("#tile-distribution spanish", "MAGPIE cannot"),
    ],
)
def test_what_other_programs_would_refuse_is_said(lines, cause):
    assert cause in why_ours_alone(gcg.read(PLAYERS + lines))
