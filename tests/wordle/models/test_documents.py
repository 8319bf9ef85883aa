"""Games and grids in the store: two tabs, reloads, and what earlier releases left."""

from datetime import date

import pytest

from tests.release.saved import SECOND, folder, saved
from tests.state.browser import Browser
from tests.state.stateful import play_at_random
from tests.wordle import oracle
from wordtools import Lexicon, WordleAssistant, WordleBoards, WordleGame
from wordtools.migrations.upgrade import upgrade_address, upgrade_storage
from wordtools.state import records
from wordtools.wordle.game.played import PlayedWordle

DAY = date(2027, 3, 1)
TEXT = "batch catch hatch latch match blimp crane moist pound shore planet shower"
SMALL = Lexicon.from_words(TEXT.split())
FIVES = [word for word in SMALL if len(word) == 5]
OLD_GAMES = "wordtools.wordle.games.v1"


@pytest.mark.parametrize("seed", range(4))
def test_games_are_never_lost_or_mixed_up(seed):
    def act(game, rng):
        match rng.choices(["guess", "hard", "daily", "boards"], [8, 1, 1, 1])[0]:
            case "guess":
                game.guess(rng.choice(FIVES))
            case "hard":
                game.hard_mode = not game.hard_mode
            case "daily":
                game.daily(DAY)
            case "boards":
                game.boards = rng.choice([1, 2])
        answers = game.document.state.answers
        for guess, shown in game.details.rows:
            assert all(
                c in (None, oracle.colour(guess, a)) for c, a in zip(shown, answers, strict=True)
            )

    def shown(game):
        return game.details, game.hard_mode, game.result, game.boards, game.date

    play_at_random(lambda: WordleGame(lexicon=SMALL), act, shown, seed=seed, deletes=False)


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("kind", [WordleAssistant, WordleBoards])
def test_grids_are_never_lost_or_mixed_up(kind, seed):
    def act(model, rng):
        guess, boards = rng.choice(FIVES), getattr(model, "boards", 0)
        shown = [oracle.colour(guess, rng.choice(FIVES)) for _ in range(boards or 1)]
        row, before = (guess, shown if boards else shown[0]), model.document
        match rng.choices(["add", "colour", "screenshot", "option"], [5, 1, 1, 2])[0]:
            case "add":
                model.edit([*model.history[:4], row], "new")
                assert model.document.id == before.id
            case "colour":
                model.edit(model.history)
            case "screenshot":
                model.history = [row]
            case "option" if boards:
                model.new_game(boards=rng.choice([2, 4]))
            case "option":
                model.param.update(hard_mode=rng.random() < 0.5, lacks=rng.choice(["", "z"]))

    def shown(model):
        inputs = [getattr(model, name) for name in model._inputs]
        return inputs, model.details.colouring, model.details.trouble, model.details.guesses

    def undo(model):
        model.edit(model.history[:-1])

    play_at_random(lambda: kind(lexicon=SMALL), act, shown, seed=seed, undo=undo)


def test_the_daily_comes_back_with_its_guesses_and_its_own_hard_mode():
    game = Browser().open_tab().keep(WordleGame(date=DAY)).model
    game.guess("xylyl")
    game.guess("fuzzy")
    game.new_game()
    game.hard_mode = True
    game.daily(DAY)
    assert (list(dict(game.history)), game.hard_mode) == (["xylyl", "fuzzy"], False)


def test_two_tabs_that_guess_at_once_spend_both_guesses():
    browser = Browser()
    games = [browser.open_tab().keep(WordleGame(date=DAY)).model for _ in range(2)]
    browser.settle()
    for game, word in zip(games, ["xylyl", "fuzzy"], strict=True):
        game.guess(word)
    browser.settle()
    assert games[0].history == games[1].history
    assert set(dict(games[0].history)) == {"xylyl", "fuzzy"}


def test_a_saved_game_records_its_answers_but_does_not_show_them(monkeypatch):
    game = WordleGame(seed=1)
    (answer,) = game.document.state.answers
    text = records.write(game.document, 0)
    assert answer not in text
    other = WordleGame(length=6)
    monkeypatch.setattr("wordtools.wordle.game.played.draw", None)
    other.open(records.read(text, PlayedWordle)[0])
    other.guess(answer)
    assert (other.status, other.seed, other.length) == ("won", 1, 5)


def test_a_game_goes_on_with_the_other_english_list_and_keeps_it():
    game, american = WordleGame(seed=1), Lexicon.default("north-american")
    game.guess("xylyl")
    game.lexicon = american
    (other := WordleGame()).open(game.document)
    assert (other.lexicon, len(other.history)) == (american, 1)


def test_a_screenshot_is_another_grid_unless_it_goes_on_from_this_one():
    keeper = Browser().open_tab().keep(model := WordleAssistant(lexicon=SMALL))
    model.edit([("catch", "BGGGG")])
    model.history = [("catch", "BGGGG"), ("batch", "BGGGG")]
    assert len(keeper.games) == 1
    model.history = [("crane", "BBBBB")]
    model.history = [("crane", "BBBYB")]  # a doubtful cell is mended
    assert [game.summary.title for game in keeper.games] == ["CRANE", "CATCH BATCH"]


@pytest.mark.parametrize("name", saved("wordle_games", SECOND))
def test_an_earlier_releases_game_goes_on_to_its_answers(name):
    case, tab = saved("wordle_games", SECOND)[name], Browser().open_tab()
    facts, settings = case["facts"], dict(case["facts"]["settings"])
    assert OLD_GAMES in upgrade_storage(case["localStorage"], tab.store)
    if "date" in settings:
        settings["date"] = date.fromisoformat(settings["date"])
    lexicon = Lexicon.load(folder(SECOND) / facts["list"]) if "list" in facts else None
    linked = WordleGame(lexicon=lexicon, edition=1, **settings | {"hard_mode": False})
    keeper = tab.keep(linked, linked=True)
    assert (list(dict(linked.history)), linked.status) == (facts["guesses"], facts["status"])
    assert linked.hard_mode == settings["hard_mode"]
    assert [game.state.answers for game in keeper.games] == [facts["answers"]]


def test_old_games_that_are_cut_short_are_set_aside():
    tab = Browser().open_tab()
    upgrade_storage({OLD_GAMES: '[{"puzzle":'}, tab.store)
    assert "Wordle games could not be read" in tab.notices[0]


def test_old_addresses():
    assert upgrade_address({"game": "7"})["game_edition"] == "1"
    assert upgrade_address({"day": "2027-01-01", "game_edition": "2"})["game_edition"] == "2"
    review = upgrade_address({"wordle": "review", "guesses": "crane", "hard": "true"})
    assert (review["review_hard"], "hard" in review) == ("true", False)
