"""Results come back as chat apps and mail leave them."""

import html
import quopri
import random
import re
import textwrap

import pytest

from tests.anagram.playing import game_of, win, words_in, wrong_guesses
from wordtools.anagram.teaching.results import game_key, read_results

TITLE = "classic · easy · 4 to 7 letters · game 482913"
ZOE = f"""wordtools anagram · {TITLE}
Name: Zoë O’Neil
2/4 solved · 45 pts · try 2
1. ✅
2. 💡❌✅
3. ❌❌❌❌❌
4. ❌➖"""
SHORTCODES = {"✅": "white_check_mark", "❌": "x", "➖": "heavy_minus_sign", "💡": "bulb"}

MANGLINGS = {
    "untouched": lambda text: text,
    "iPhone chat": lambda text: f"\u200e[12/03/2026, 10:15:02] Mum: {text}\n[12/03/2026] Me: ✅",
    "Android chat": lambda text: f"12/03/2026, 10:15 - Mum: {text}\n12/03/2026, 10:16 - Me: ok",
    "one line": lambda text: " ".join(text.split()),
    "spreadsheet cell": lambda text: f'12/03/2026\t"{text}"\tClass 4',
    "quoted twice": lambda text: "On Monday, Zoë wrote:\n" + textwrap.indent(text, "> > "),
    "wrapped and quoted": lambda text: textwrap.indent(textwrap.fill(text, 22), "> "),
    "blank lines": lambda text: text.replace("\n", "\r\n\r\n"),
    "shortcodes": lambda text: re.sub("[✅❌➖💡]", lambda m: f":{SHORTCODES[m[0]]}: ", text),
    "emoji style": lambda text: re.sub("([✅❌➖])", "\\1\ufe0f", text),
    "list numbers dropped": lambda text: re.sub(r"(?m)^\d\. ", "", text),
    "bullets": lambda text: re.sub(r"(?m)^\d\. ", "  • ", text),
    "Markdown": lambda text: text.replace(". ", "\\. ").replace("Name:", "**Name:**"),
    "no-break spaces": lambda text: text.replace(" ", "\xa0"),
    "read as Windows-1252": lambda text: text.encode().decode("sloppy-windows-1252"),
    "quoted-printable": lambda text: quopri.encodestring(text.encode()).decode(),
    "HTML": lambda text: (
        html.escape(text).encode("ascii", "xmlcharrefreplace").decode().replace("\n", "<br>")
    ),
}


@pytest.mark.parametrize("how", MANGLINGS)
def test_a_mangled_result_reads_as_the_clean_one(how):
    (result,), repeated, incomplete = read_results(MANGLINGS[how](ZOE))
    assert result[:6] == (game_key(TITLE), "Zoë O’Neil", 2, 2, 4, 45)
    assert [marks.signs for marks in result.rounds] == ["✅", "💡❌✅", "❌" * 5, "❌➖"]
    assert (repeated, incomplete) == ([], 0)


@pytest.mark.parametrize("seed", range(6))
def test_what_the_game_writes_is_read_back(seed):
    chance, mode = random.Random(seed), ("classic", "find_all")[seed % 2]
    game = game_of("planet", "plan", "garden", "red", mode=mode, seed=seed, rounds=12)
    for _ in range(12):
        for guess, _ in zip(wrong_guesses(game), range(chance.randrange(6)), strict=False):
            game.guess(guess)
        chance.choice([game.buy_letter, lambda: game.guess(words_in(game, 3)[0])])()
        if game.status == "playing" and chance.random() < 0.5:
            win(game)
        game.new_round()
    for mangle in MANGLINGS.values():
        (result,) = read_results(mangle(game.summary)).results
        read = [f"{marks.signs} {marks.found}".strip() for marks in result.rounds]
        assert read == [row.partition(". ")[2] for row in game.summary.splitlines()[2:]]
        assert result.points == game.score


@pytest.mark.parametrize(
    "text",
    [ZOE.encode("ascii", "replace").decode(), ZOE[:-6], ZOE.replace("2. 💡❌✅", "2. 💡❌")],
    ids=["question marks", "cut short", "a mark lost"],
)
def test_marks_that_do_not_add_up_are_not_shown(text):
    (result,) = read_results(text).results
    assert (result.game, result.points, result.rounds) == (game_key(TITLE), 45, ())


def test_a_quoted_or_half_way_copy_counts_once_but_another_try_or_namesake_stays():
    half = ZOE.replace("2/4", "2/2").partition("\n3.")[0]
    first_try, namesake = ZOE.replace(" · try 2", ""), ZOE.replace("45 pts", "40 pts")
    results, repeated, _ = read_results("\n".join([half, ZOE, ZOE, first_try, namesake]))
    assert [(each.attempt, each.points) for each in results] == [(1, 45), (2, 45), (2, 40)]
    assert len(repeated) == 2


def test_without_a_name_the_sender_stands_in_and_strangers_are_not_merged():
    bare = ZOE.replace("Name: Zoë O’Neil\n", "")
    text = f"{bare}\n{bare}\n[10:15, 3/12/26] Ben K: {bare}\n3/12/26, 9:05 PM - Al: {bare}"
    assert [result.name for result in read_results(text).results] == ["Al", "Ben K", "", ""]


def test_a_result_without_its_title_or_totals_is_counted_as_incomplete():
    title, _, rest = ZOE.partition("\n")
    assert read_results(f"{ZOE}\n{rest}").incomplete == 1
    assert read_results(f"{title}\n{ZOE}").incomplete == 1
