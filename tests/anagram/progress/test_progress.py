import datetime as dt
import json
from copy import deepcopy

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.anagram.playing import dealt, game_of, win
from wordtools import AnagramGame, InputError, Lexicon
from wordtools.anagram.progress import journal as journals
from wordtools.anagram.progress import study
from wordtools.anagram.progress.journal import EMPTY, Journal, Totals
from wordtools.state import records

MINUTE, DAY = 60, 86400

# What version 1 wrote. Every later release must read it as it stands.
PROGRESS_1 = (
    '{"best_streak":1,"cards":[[70563776079744,"napelt",false,1,0.212,6.4133,1800000000,18000'
    '00600]],"dailies":{"2027-01-15 ff483147":[["odwniw","window"]]},"drills":{"6 ff483147":['
    '1,1800000000]},"format":"wordtools-anagram-progress","tallies":{"2027-01-15 OXjHdhMn":[4'
    ',3,60]},"version":1}'
)


def carry(source, target, tmp_path):
    source.export_progress(tmp_path / "progress.json")
    target.import_progress(tmp_path / "progress.json")


def test_a_missed_word_comes_back_at_growing_intervals(clock):
    game = game_of("planet", mode="study")
    assert game.error.startswith("Nothing to study yet")
    game.mode = "classic"
    game.give_up()
    game.mode = "study"
    waits = []
    for _ in range(4):
        win(game)
        game.new_round()
        assert game.error.startswith("All caught up")
        waits.append(0)
        while game.error:
            clock(DAY)
            waits[-1] += 1
            game.new_round()
    assert waits == sorted(waits)
    assert (waits[0], waits[-1] >= 5) == (1, True)


def test_a_word_missed_again_waits_behind_the_others(clock):
    game = game_of("planet", "window")
    first = dealt(game, 1)[0][2]
    clock(MINUTE)
    second = dealt(game, 1)[0][2]
    clock(MINUTE)
    game.mode = "study"
    studied = []
    for _ in range(3):
        studied.append(dealt(game, 1)[0][2])
        clock(MINUTE)
    assert studied == [first, second, first]


def test_a_won_word_is_not_studied():
    game = game_of("planet")
    win(game)
    game.mode = "study"
    assert game.error.startswith("Nothing to study yet")


def test_study_asks_for_the_very_word_or_for_every_anagram_after_a_drill():
    game = game_of("stop", "pots", "tops", seed=1)
    _, hint, answers = dealt(game, 1)[0]
    game.mode = "study"
    assert (game.hint, game.slots) == (hint, [])
    game.guess(answers[0])
    game.mode = "drill"
    game.give_up()
    game.mode = "study"
    game.new_round()
    assert game.slots == [4, 4, 4]


def test_another_anagram_does_not_count_as_having_learnt_the_word():
    game = AnagramGame()
    card = study.reviewed([], "simply", "ylpmis", every=False, won=False, misses=0)
    game.add_progress("file", EMPTY.adding(cards=[card]).as_file())
    game.mode = "study"
    game.guess("limpsy")
    assert game.error == "LIMPSY is a word, but not the one to learn. Try again."
    assert (game.status, game.attempts_left, game.journal.cards) == ("playing", 5, [card])
    game.guess("simply")
    assert game.status == "won"


def test_cards_from_another_list_wait_for_that_list():
    game = game_of("qwxzt")
    game.give_up()
    own = game.lexicon
    game.param.update(mode="study", lexicon=Lexicon.default())
    assert game.error.startswith("Nothing to study yet")
    game.lexicon = own
    assert sorted(game.scramble) == sorted("qwxzt")


@pytest.mark.parametrize("mode", ["classic", "find_all", "daily", "study", "drill"])
def test_nothing_stored_holds_the_answer_even_one_in_alphabetical_order(mode):
    game = game_of("almost")
    game.give_up()
    game.mode = mode
    game.new_round()
    assert game.status == "playing"
    assert "almost" not in records.write(game.document, 0) + records.write(game.journal, 0)


def test_another_tool_can_add_racks_to_study(clock):
    game = AnagramGame(mode="study")
    assert game.add_to_study(["RETINAS", "nastier", "ab?", "aa"]) == ["retinas", "nastier"]
    assert (sorted(game.scramble), len(game.slots) > 5) == (sorted("retinas"), True)
    game.add_to_study(["retains"])
    assert game.details.cards == 1


def test_progress_counts_rounds_by_day_and_importing_twice_adds_nothing(tmp_path):
    home, school = game_of("planet"), game_of("window")
    win(home)
    dealt(school, 2)
    for _ in range(2):
        carry(school, home, tmp_path)
        carry(home, school, tmp_path)
    expected = [{"date": dt.date.today(), "played": 3, "won": 1, "points": 30}]
    assert home.progress.to_dict("records") == school.progress.to_dict("records") == expected


def test_the_daily_and_the_drill_go_on_from_imported_progress(tmp_path):
    for mode in ("daily", "drill"):
        game, later = AnagramGame(mode=mode), AnagramGame(mode=mode)
        win(game)
        game.new_round()
        dealt(game, 1)
        carry(game, later, tmp_path)
        if mode == "daily":
            assert (later.summary, later.score) == (game.summary, game.score)
            later.new_round()
        assert later.scramble == game.scramble
    later.restart()
    carry(game, later, tmp_path)
    assert later.scramble == "aeinort"


@given(
    st.lists(st.tuples(st.integers(0, 2), st.sampled_from(["win", "lose", "sync"])), max_size=12)
)
def test_copies_merge_to_the_same_whatever_the_order(steps):
    lexicon = Lexicon.from_words(["planet", "window"])
    games = [AnagramGame(lexicon=lexicon, mode=mode) for mode in ("classic", "drill", "drill")]
    for player, step in steps:
        game = games[player]
        if step == "sync":
            game.add_progress("file", games[player - 1].journal.as_file())
            continue
        if step == "win":
            win(game)
        game.new_round()
    forwards = backwards = EMPTY
    for game, other in zip(games, reversed(games), strict=True):
        (forwards,) = forwards.merged(game.journal, None)
        (backwards,) = backwards.merged(Journal.from_file(other.journal.as_file().decode()), None)
    assert forwards == backwards
    played = forwards.totals().played
    assert played == sum(step != "sync" for _, step in steps)


def test_past_the_limit_the_best_known_cards_are_forgotten(monkeypatch, clock):
    monkeypatch.setattr(journals, "MOST_CARDS", 2)
    game = game_of("planet", "window", "garden")
    dealt(game, 2)
    game.mode = "study"
    win(game)
    learned = game.answers
    game.mode = "classic"
    game.give_up()
    clock(30 * DAY)
    game.mode = "study"
    game.new_round()
    assert learned not in [answers for *_, answers in dealt(game, 4)]


def test_version_1_still_opens(tmp_path, clock):
    (tmp_path / "old.json").write_text(PROGRESS_1)
    game = game_of("planet", "window", seed=7)
    game.import_progress(tmp_path / "old.json")
    assert game.progress.values.tolist() == [[dt.date(2027, 1, 15), 4, 3, 60]]
    game.mode = "study"
    game.give_up()
    assert game.answers == ["planet"]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_that_an_editor_has_saved_again_still_opens(tmp_path, encoding):
    text = json.dumps(json.loads(PROGRESS_1), indent=2).replace("\n", "\r\n")
    (tmp_path / "edited.json").write_bytes(text.encode(encoding))
    game = AnagramGame()
    game.import_progress(tmp_path / "edited.json")
    assert game.progress.played.tolist() == [4]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (None, "No such file"),
        (b"", "it is empty"),
        (PROGRESS_1[:-9].encode(), "cut short or garbled"),
        (b"\x89PNG\x00\xff\xfe", "binary file"),
        (b'{"a":' * 100_000, "cut short or garbled"),
        (b"[" * 5_000_000, "over the limit of 1 MB"),
        (b'["cat"]', "not saved by the anagram game"),
        (PROGRESS_1.replace('"version":1', '"version":2').encode(), "a later version"),
        (PROGRESS_1.replace('"version":1', '"version":"1"').encode(), "“version” is missing or"),
        (PROGRESS_1.replace("2027-01-15", "2027-13-15").encode(), "malformed"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_file_is_named_with_its_cause_and_nothing_is_lost(tmp_path, content, cause):
    game = game_of("planet")
    win(game)
    if content is not None:
        (tmp_path / "bad.json").write_bytes(content)
    with pytest.raises(InputError, match=f"bad.json.*{cause}"):
        game.import_progress(tmp_path / "bad.json")
    assert game.progress.won.tolist() == [1]


def test_the_most_progress_that_is_kept_can_be_read_back():
    journal = Journal.from_file(PROGRESS_1)
    (card,) = journal.cards
    journal = journal.adding(
        tallies={f"2027-01-15 {n:08}": Totals(1000, 1000, 10**5) for n in range(6000)},
        cards=[card._replace(id=2**47 + n, letters="я" * 15) for n in range(6000)],
    )
    assert (len(journal.tallies), len(journal.cards)) == (5000, 2000)
    assert Journal.from_file(journal.as_file().decode()) == journal


def paths(value):
    if isinstance(value, dict | list):
        for key, part in value.items() if isinstance(value, dict) else enumerate(value):
            yield (key,)
            yield from ((key, *rest) for rest in paths(part))


def spoiled(text):
    """The stored text with each of its values in turn replaced by each kind of rubbish."""
    data = json.loads(text)
    for *parents, last in paths(data):
        for rubbish in (None, -1, 0, 2**33 - 1, 10**30, float("nan"), "", "é", [], {}, True):
            holder = copy = deepcopy(data)
            for key in parents:
                holder = holder[key]
            holder[last] = rubbish
            yield json.dumps(copy)


def test_spoiled_data_is_refused_or_else_plays(clock):
    lexicon = Lexicon.from_words(["planet", "window"])
    refused = 0
    for progress in spoiled(PROGRESS_1):
        game = AnagramGame(lexicon=lexicon, seed=7, date=dt.date(2027, 1, 15))
        try:
            game.add_progress("file", progress.encode())
        except InputError:
            refused += 1
            continue
        for game.mode in ("classic", "study", "daily", "drill"):
            game.new_round()
        Journal.from_file(game.journal.as_file().decode())
    assert refused > 200
