import random
from collections import Counter

import pytest
from msgspec.structs import replace

from wordtools import Lexicon, ScrabbleBoard, ScrabbleMatch, ScrabbleReview
from wordtools.scrabble.game.match import COMPUTER, Moved, Resumed
from wordtools.scrabble.models import match as match_model
from wordtools.scrabble.rules.rule_sets import RULES, on_rack
from wordtools.state import records


def best_play(match):
    return ScrabbleBoard(position=match.position).plays.play[0]


def rack_of(match):
    return match.position.split()[1].split("/")[0]


def reloaded(match):
    again = ScrabbleMatch()
    again.open(records.read(records.write(match.document, 0), type(match.document))[0])
    return again


def shown(match):
    return match.position, match.scores, match.status, match.level, match.to_gcg()


@pytest.mark.parametrize("rules", ["scrabble", "wwf", "crossplay"])
def test_a_whole_game_of_random_actions_keeps_its_tiles_its_score_and_its_secret(rules):
    chance, match = random.Random(rules), ScrabbleMatch("expert", rules=rules, seed=3)
    for _ in range(200):
        before, action = shown(match), chance.choice(["play"] * 4 + ["swap", "slip", "reload"])
        if action == "play":
            match.play(best_play(match))
            assert not match.error
        elif action == "swap":
            match.play("-" + rack_of(match)[:2])
        elif action == "slip":
            match.play(chance.choice(["8A ZZZZZZZZ", "nonsense", "-3", "-QQ"]))
            assert match.error and shown(match) == before
        else:
            match = reloaded(match)
            assert shown(match) == before
        game = match.document.state.game
        tiles = [*map(on_rack, game.position.board.tiles), *game.bag, *"".join(game.racks)]
        assert Counter(tiles) == Counter(game.rules.counts)
        if match.status != "playing":
            break
        assert match.position.split()[1].endswith("/")
        record = match.document.state.record()
        assert record.racks[COMPUTER] == ""
        assert all(
            rack == move.used for _, rack, move in match.document.state.known_sheet.turns[1::2]
        )
    mine, theirs = match.scores
    assert match.status == ("won" if mine > theirs else "lost" if mine < theirs else "drawn")
    assert shown(reloaded(match)) == shown(match)
    assert (
        tuple(ScrabbleReview(gcg=match.to_gcg(), look_ahead=False).final_scores.values())
        == match.scores
    )
    match.play("-")
    assert match.error == "The game is over."


def test_a_seed_gives_the_same_game_and_a_new_level_or_list_keeps_it():
    first, second = ScrabbleMatch("beginner", seed=1), ScrabbleMatch("beginner", seed=1)
    for match in first, second:
        match.play(best_play(match))
    assert shown(first) == shown(second) and first.scores[1] > 0
    first.param.update(level="master", lexicon=Lexicon.default("north-american"))
    assert first.position == second.position
    first.rules = "wwf"
    assert first.scores == (0, 0)


def test_the_computer_is_not_shown_the_players_rack(monkeypatch):
    positions, choose = [], match_model.choose

    def spy(*arguments, **options):
        positions.append(arguments[-1])
        return choose(*arguments, **options)

    monkeypatch.setattr(match_model, "choose", spy)
    ScrabbleMatch(seed=1).play("-")
    assert [(len(position.rack), position.other_rack) for position in positions] == [(7, "")]


def test_a_word_that_the_list_lacks_is_refused():
    match = ScrabbleMatch(seed=1)
    match.play(f"8H {rack_of(match)}")
    assert "not in the word list" in match.error and match.scores == (0, 0)


def test_a_saved_game_whose_tiles_do_not_add_up_is_refused():
    match = ScrabbleMatch(seed=1)
    before = shown(match)
    with pytest.raises(ValueError, match="add up"):
        match.open(replace(match.document, events=(Resumed((), ("ZZZZZZZ", "")),)))
    assert shown(match) == before


def test_a_reload_deals_nothing_again_so_review_judges_the_computer():
    match, unbroken = ScrabbleMatch("expert"), ScrabbleMatch()
    unbroken.open(match.document)
    for _ in range(3):
        match = reloaded(match)
        for each in match, unbroken:
            each.play("-")
    assert match.document.state == unbroken.document.state
    assert [len(turn.rack) for turn in match.document.state.sheet.turns] == [7] * 6


def test_the_player_is_warned_of_the_end():
    match = ScrabbleMatch(lexicon=Lexicon.from_words(["zzzz"]), rules="french", seed=1)
    assert not (match.state.warning or match.state.pass_ends_game)
    match.open(replace(match.document, events=(Moved("-"),) * 4))
    assert match.state.warning == "If you both pass, the game ends."
    passes = (Moved("-" + match.state.rack[0]), *(Moved("-"),) * 5)
    match.open(replace(match.document, events=passes))
    assert match.state.warning == "A pass now ends the game." and not match.state.swap_ends_game

    match, warnings = ScrabbleMatch("expert", rules="crossplay", seed=3), []
    while match.status == "playing":
        warnings.append(match.state.warning)
        match.play(best_play(match))
    assert warnings[-1] == "This is your last turn." and warnings.count(warnings[-1]) == 1


def test_a_random_board_stays_with_its_game():
    match = ScrabbleMatch(rules="wordfeud", random_board=True)
    premiums, usual = match.state.grid.premiums, "".join(RULES["wordfeud"].premiums)
    assert premiums != usual and sorted(premiums) == sorted(usual)
    match.play(best_play(match))
    again = reloaded(match)
    assert (again.state.grid.premiums, again.random_board) == (premiums, True)
    assert (
        not ScrabbleReview(gcg=match.to_gcg(), look_ahead=False)
        .turns["remark"]
        .str.contains("gives")
        .any()
    )
