import base64
import datetime as dt
import zlib

import pytest

from tests.anagram.playing import dealt, game_of, list_with_meanings
from wordtools import AnagramGame, Lexicon
from wordtools.anagram.play import class_list
from wordtools.errors import Mistake

NORTH_AMERICAN = "north-american"


def unpack(text, at_hand):
    return class_list.SharedList("link", text).words(at_hand)


def words_set(game, count):
    return [answers[0] for *_, answers in dealt(game, count)]


def test_touchy_words_that_a_teacher_chose_are_played():
    chosen = {"spade", "screw", "cracker", "asses"}
    game = game_of(*chosen)
    assert (set(words_set(game, 4)), game.held_back) == (chosen, {})


def test_words_that_are_held_back_are_named_and_offensive_ones_can_be_allowed():
    game = game_of("bitch", "puppy", "mmm", "on", "no")
    unfit = dict.fromkeys(["mmm", "no", "on"], "cannot be scrambled")
    assert game.held_back == {"bitch": "may offend", **unfit}
    assert set(words_set(game, 4)) == {"puppy"}
    game.allowed = ["Bitch"]
    assert (set(words_set(game, 4)), game.held_back) == ({"bitch", "puppy"}, unfit)


def test_a_link_that_only_names_its_list_deals_as_it_did():
    words = ["garden", "pebble", "window", "planet"]
    old_link = game_of(*words, "spade", seed=3, min_length=5)
    old_link.use_link(old_link.document.settings.list_code, "", 1)
    assert dealt(old_link, 6) == dealt(game_of(*words, seed=3, min_length=5), 6)


def test_a_list_travels_with_its_meanings_and_language_but_not_to_be_read():
    meanings = {"mañana": "tomorrow", "perro": "dog " + "and so on, " * 40, "gato": "cat"}
    teachers = list_with_meanings(meanings, "es")
    text = class_list.share(teachers).packed
    assert text.startswith("1.")
    assert not any(word in text.lower() for word in [*meanings, "tomorrow"])
    pupils = unpack(text, Lexicon.default())
    assert (list(pupils), pupils.language) == (list(teachers), "es")
    games = [AnagramGame(lexicon=lexicon, seed=5) for lexicon in (teachers, pupils)]
    assert dealt(games[0], 3) == dealt(games[1], 3)


def test_only_the_offensive_words_that_were_allowed_travel_and_are_then_played():
    text = class_list.share(
        Lexicon.from_words(["bitch", "shit", "spade"]), frozenset(["bitch"])
    ).packed
    pupils = unpack(text, Lexicon.default())
    assert (
        set(words_set(AnagramGame(shared_list=class_list.SharedList("link", text)), 2))
        == set(pupils)
        == {"bitch", "spade"}
    )


def test_a_long_list_travels_as_its_name_and_the_teachers_changes():
    region = Lexicon.default(NORTH_AMERICAN)
    assert class_list.share(region) == class_list.SharedList(NORTH_AMERICAN, "", region.edition)
    text = class_list.share(region.changed(add=["yeeted"], remove=["table"])).packed
    pupils = unpack(text, Lexicon.default().changed(remove=["chair"]))
    assert (pupils.base, pupils.removed, "yeeted" in pupils) == (region, ("table",), True)


def test_a_link_that_is_cut_anywhere_is_refused():
    text = class_list.share(Lexicon.from_words(["garden", "window"])).packed
    for end in range(1, len(text)):
        with pytest.raises(Mistake, match="cut short or damaged"):
            unpack(text[:end], Lexicon.default())


@pytest.mark.parametrize(
    "content",
    [
        b"[]",
        b'{"words": {"cat": ""}, "x": ' + b"[" * 200_000,
        b'{"words": {}}',
        b'{"words": {"<b>": ""}}',
        b'{"words": {"CAT": ""}}',
        b'{"words": {"cat": 1}}',
        b'{"words": {"cat": "\xff"}}',
        b'{"words": {"cat": ""}, "language": "a b"}',
        b'{"words": {"cat": "' + b"x" * class_list.MOST_BYTES + b'"}}',
    ],
    ids=lambda content: str(content[:40]),
)
def test_what_we_did_not_write_is_refused(content):
    text = "1." + base64.urlsafe_b64encode(zlib.compress(content)).decode()
    with pytest.raises(Mistake, match="damaged"):
        unpack(text, Lexicon.default())


def test_an_earlier_releases_link_keeps_the_accents_that_are_now_folded():
    content = '{"words": {"città": "", "casa": ""}, "language": "it"}'.encode()
    text = "1." + base64.urlsafe_b64encode(zlib.compress(content)).decode()
    lexicon = unpack(text, Lexicon.default())
    assert (list(lexicon), "CITTÀ" in lexicon) == (["casa", "città"], True)


def test_a_later_version_says_so():
    with pytest.raises(Mistake, match="newer wordtools"):
        unpack("2.abc", Lexicon.default())


def test_the_daily_puzzle_ignores_the_region_and_struck_out_words():
    day = dt.date(2027, 1, 1)
    expected = dealt(AnagramGame(mode="daily", date=day), 5)
    words = [answers[0] for *_, answers in expected]
    own = Lexicon.default(NORTH_AMERICAN).changed(remove=words)
    assert dealt(AnagramGame(lexicon=own, mode="daily", date=day), 5) == expected
    game = AnagramGame(lexicon=own, mode="daily", date=day)
    game.guess(words[0])
    assert game.status == "won"


@pytest.mark.parametrize("mode", ["classic", "find_all"])
def test_striking_out_other_words_leaves_the_round_in_play(mode):
    game = AnagramGame(mode=mode, seed=4)
    earlier = [max(answers, key=len) for *_, answers in dealt(game, 3)]
    game.buy_letter()
    before = game.scramble, game.revealed, game.round_number
    game.lexicon = game.lexicon.changed(remove=earlier)
    assert (game.scramble, game.revealed, game.round_number) == before
    game.restart()
    assert not set(earlier) & {word for *_, answers in dealt(game, 4) for word in answers}


def test_a_drill_rack_stays_in_play_when_an_earlier_one_is_struck_out():
    game = game_of("tone", "quiz", "jazz", mode="drill", drill_length=4)
    dealt(game, 1)
    game.buy_letter()
    game.lexicon = game.lexicon.changed(remove=["tone"])
    assert (game.scramble, game.revealed) == ("iquz", ["q"])


def test_striking_out_the_rack_just_played_skips_no_other():
    game = game_of("tone", "quiz", "jazz", mode="drill", drill_length=4)
    game.give_up()
    game.lexicon = game.lexicon.changed(remove=["tone"])
    game.new_round()
    assert game.scramble == "iquz"


def test_a_refused_guess_stays_a_miss_but_can_be_played_once_it_is_added():
    game = game_of("stop")
    game.guess("tspo")
    game.lexicon = game.lexicon.changed(add=["tspo"])
    assert (game.status, game.attempts_left) == ("playing", 4)
    game.guess("tspo")
    assert (game.status, game.score, game.progress.won.tolist()) == ("won", 16, [1])


def test_a_real_word_that_the_list_lacks_costs_no_attempt():
    game = game_of("angel")
    game.guess("angle")
    assert (game.attempts_left, game.error.startswith("ANGLE is a word, but")) == (5, True)
    game.guess("legna")
    assert game.attempts_left == 4


def test_a_retry_of_a_numbered_game_is_marked():
    marks = []
    for seed in (7, None):
        game = game_of("angel", seed=seed, rounds=1)
        game.restart()  # nothing has been played yet
        for _ in range(2):
            game.guess("angel")
            marks.append(game.summary.splitlines()[1].partition("pts")[2])
            game.restart()
    assert marks == ["", " · try 2", "", ""]
