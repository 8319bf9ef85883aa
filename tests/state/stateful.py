"""The property that every kind of game has, whatever its player does in however many tabs."""

import random

from tests.state.browser import Browser


def play_at_random(new_model, act, shown, *, seed, steps=60, undo=None, deletes=True):
    """`act(model, rng)` makes a move, and `shown(model)` is what the player sees of the game.

    Moves, `undo(model)`, reloads, new games, names and deletions are mixed in two tabs.
    """
    rng, browser, deleted, latest = random.Random(seed), Browser(), set(), {}

    def open_tab(wanted=""):
        tab = browser.open_tab()
        return tab, tab.keep(new_model(), wanted=wanted)

    tabs = [open_tab()]
    browser.settle()
    tabs.append(open_tab())
    for _ in range(steps):
        browser.settle()
        place = rng.randrange(2)
        (tab, keeper), (_, other) = tabs[place], tabs[1 - place]
        model, before, others_id = keeper.model, keeper.model.document, other.model.document.id
        choice = rng.choices(
            ["act", "undo", "reload", "new", "name", "open", "delete"], [9] + [1] * 6
        )
        match choice[0]:
            case "act":
                act(model, rng)
            case "undo" if undo:
                undo(model)
            case "reload" if keeper.game_id:
                seen = shown(model)
                tab.close()
                tab, keeper = tabs[place] = open_tab(keeper.game_id)
                assert (keeper.model.document, shown(keeper.model)) == (before, seen)
            case "new":
                model.new_game()
            case "name":
                model.rename(f"Game {rng.randrange(99)}")
            case "open":
                assert keeper.open(rng.choice(keeper.games).id)
            case "delete" if deletes:
                deleted.add(doomed := rng.choice(keeper.games).id)
                keeper.delete(doomed)
        latest[keeper.model.document.id] = keeper.model.document
        browser.settle()

        assert other.model.document.id == others_id or others_id in deleted
        if other.model.document.id == keeper.model.document.id:
            assert shown(other.model) == shown(keeper.model)
        kept = browser.open_tab()
        for game_id, game in latest.items():
            if game_id in deleted:
                assert kept.store.get(type(game), game_id) is None
            elif not game.is_blank:
                assert kept.store.get(type(game), game_id) == game
        kept.close()
    assert any(game.events for game in latest.values())
