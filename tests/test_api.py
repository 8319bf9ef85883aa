"""The public surface is a promise: it is all documented, and it only ever grows."""

import re
import subprocess
import sys
from pathlib import Path

import pytest

import wordtools as wt
from wordtools.registry import DECLARATIONS

MANUAL = (Path(__file__).parents[1] / "docs/api.md").read_text()
PROMISED = {
    wt.AnagramGame: "mode difficulty min_length max_length seed rounds time_limit drill_length "
    "date guess shuffle give_up new_round restart export_progress import_progress scramble hint "
    "attempts_left status answers found slots message score streak round_number finished summary "
    "progress find_all_tiles find_all_difficulty allowed held_back buy_letter revealed",
    wt.WordSolver: "letters pattern starts_with ends_with contains min_length max_length "
    "means names use_all_letters exclude sort results",
    wt.SpellingBee: "letters center results grid",
    wt.PhraseAnagrams: "phrase max_words lengths include exclude time_limit count complete results",
    wt.LetterGrid: "letters scoring results",
    wt.LetterBoxed: "sides played results",
    wt.ScrabbleRack: "letters rules draw results",
    wt.ScrabbleBoard: "position rules order word length square my_play play undo clear to_gcg "
    "analyse "
    "plays verdict unseen warnings",
    wt.ScrabbleMatch: "level rules seed play new_game to_gcg position scores status",
    wt.ScrabbleReview: "load gcg rules turn final_scores turns",
    wt.WordleFrequency: "length unique_letters letter_counts position_counts results",
    wt.WordleAssistant: "history hard_mode length answers pattern has lacks untried_only solve "
    "review candidates suggestions warning",
    wt.WordleBoards: "history boards length answers candidates suggestions",
    wt.WordleGame: "length boards hard_mode seed date edition guess new_game history status "
    "answers result",
    wt.WordleComparison: "openers strategies answers length hard_mode results",
}
MODELS = [tool.model for tool in DECLARATIONS if tool.is_public]
models = pytest.mark.parametrize("model", MODELS, ids=lambda model: model.__name__)


def test_the_packages_names():
    others = {"InputError", "Lexicon", "dashboard", "read_screenshot", "view", "wordle_colours"}
    assert set(wt.__all__) == others | {model.__name__ for model in MODELS}
    assert set(PROMISED) <= set(MODELS)


@models
def test_a_model_keeps_what_was_promised_and_the_manual_has_all_that_it_offers(model):
    public = set(dir(model)) - {"lexicon", "error", "param"}
    assert public >= set(PROMISED.get(model, "").split())
    section = MANUAL.partition(f"## {model.__name__}\n")[2].partition("\n## ")[0]
    assert public - set(re.findall(r"[`.(](\w+)", section)) == set()


@models
def test_every_model_has_a_view(model):
    lexicon = wt.Lexicon.from_words(["stop", "pots", "crane", "react"])
    assert wt.view(model(lexicon=lexicon)).get_root().references()


def test_a_view_needs_a_model():
    with pytest.raises(TypeError, match="takes a model"):
        wt.view("langaur")


def test_importing_loads_neither_panel_nor_numba():
    code = "from wordtools import *; import sys; print(*{'panel', 'numba'} & sys.modules.keys())"
    assert subprocess.check_output([sys.executable, "-c", code]).strip() == b""
