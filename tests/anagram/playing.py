"""Playing a game from outside, as someone with a dictionary would."""

import json
from itertools import permutations
from pathlib import Path
from tempfile import TemporaryDirectory

from wordtools import AnagramGame, Lexicon
from wordtools.lexicon.subwords import subwords


def game_of(*words, **settings):
    return AnagramGame(lexicon=Lexicon.from_words(words), **settings)


def in_tab(browser, wanted="", **settings):
    """A game that is kept in a new tab of the stand-in browser."""
    game, tab = AnagramGame(**settings), browser.open_tab()
    game.use_store(tab.store)
    tab.keep(game, wanted=wanted, resumes=lambda game: False)
    browser.settle()
    return game


def list_with_meanings(meanings, language="en"):
    with TemporaryDirectory() as folder:
        path = Path(folder, "meanings.json")
        path.write_text(json.dumps(meanings))
        return Lexicon.load(path, language=language)


def outputs(game):
    names = (name for name, parameter in game.param.objects().items() if parameter.constant)
    return {name: getattr(game, name) for name in names if name not in ("name", "list_in_use")}


def words_in(game, shortest=None):
    ids = subwords(game.lexicon, game.scramble, shortest or len(game.scramble))
    return game.lexicon.words.take(ids)


def wrong_guesses(game):
    orders = dict.fromkeys(map("".join, permutations(game.scramble)))
    return (
        order for order in orders if order not in game.lexicon and order not in Lexicon.default()
    )


def win(game):
    for word in words_in(game, min(game.slots, default=None)):
        if game.status == "playing":
            game.guess(word)
    assert game.status == "won"


def dealt(game, count):
    """Scramble, hint and answers of the next rounds."""
    rounds = []
    for _ in range(count):
        game.give_up()
        rounds.append((game.scramble, game.hint, game.answers))
        game.new_round()
    return rounds
