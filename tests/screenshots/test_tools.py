import subprocess
import sys

import pytest

import wordtools as wt
from tests.screenshots import drawing
from tests.screenshots.drawing import saved
from wordtools.screenshots.models.tools import FORMS, Filling
from wordtools.screenshots.reading import Doubt, Reading

WORDS = wt.Lexicon.from_words(["boat", "boats", "beat", "at", "crane", "moist", "react"])
BOARD = ("." * 111 + "BOAT").ljust(225, ".")


def read(shot):
    return wt.read_screenshot(saved(shot.image), lexicon=WORDS)


def test_a_board_comes_with_its_rules_and_plays(tmp_path):
    tiles = {6 + index + 7j: letter for index, letter in enumerate("BOaT")}
    shot = drawing.board(1, tiles=tiles, rack="SVVUUII")
    shot.image.save(path := tmp_path / "game.webp", quality=90)
    board = wt.read_screenshot(path, lexicon=WORDS)
    assert isinstance(board, wt.ScrabbleBoard)
    assert board.rules == shot.rules
    assert "/6BOaT5/" in board.position
    assert "8G BOaTS" in set(board.plays["play"])


def test_a_wordle_comes_with_its_candidates():
    wordle = read(drawing.wordle(3, guesses=["MOIST", "REACT"], answer="CRANE"))
    assert wordle.history == [("moist", "BBBBB"), ("react", "YYGYB")]
    assert list(wordle.candidates["word"]) == ["crane"]


@pytest.mark.parametrize(
    ("draw", "tool", "name"),
    [
        (drawing.wheel, wt.WordSolver, "letters"),
        (drawing.hive, wt.SpellingBee, "letters"),
        (drawing.box, wt.LetterBoxed, "sides"),
        (drawing.grid, wt.LetterGrid, "letters"),
    ],
)
@pytest.mark.filterwarnings("ignore:Letter")
def test_letters_go_to_their_tool(draw, tool, name):
    model = read(shot := draw(5))
    assert type(model) is tool
    assert (getattr(model, name), model.error) == (shot.text.lower(), "")
    assert FORMS[shot.kind].text(model) == shot.text
    assert tool is not wt.SpellingBee or model.center == shot.text[0].lower()


def test_what_is_unsure_comes_as_a_warning():
    with pytest.warns(UserWarning, match="Check CRANK"):
        read(drawing.wordle(3, guesses=["CRANK"], answer="CRANE"))


def test_a_refusal_names_the_file(tmp_path):
    with pytest.raises(wt.InputError, match=r"gone\.png: No such file"):
        wt.read_screenshot(tmp_path / "gone.png")
    (tmp_path / "words.png").write_text("crane")
    with pytest.raises(wt.InputError, match=r"words\.png: This file is not a PNG"):
        wt.read_screenshot(str(tmp_path / "words.png"))


def test_one_undo_brings_back_a_scored_game_after_any_mending():
    board = wt.ScrabbleBoard(lexicon=WORDS, position="15/" * 14 + "15 CRANESS/ 0/0 0")
    board.play("8H CRANE")
    before = board.position, board.rules, board.to_gcg()
    doubts = [Doubt(112, "H8", None, "OE"), Doubt(225, "Rack, tile 1", None, "S?")]
    filling = Filling(Reading("board", BOARD + "S", [], doubts, rules="wwf", size=15), board)
    filling.mend(112, "E")
    assert filling.doubts == doubts[1:]
    filling.mend(225, "?")
    assert (FORMS["board"].text(board), board.rules) == (BOARD.replace("O", "E") + "?", "wwf")
    filling.undo()
    assert (board.position, board.rules, board.to_gcg()) == before


def test_the_last_puzzles_filters_are_set_aside_until_the_undo():
    solver = wt.WordSolver(lexicon=WORDS, letters="beat", pattern="b???", exclude=["crane"])
    filling = Filling(Reading("wheel", "NECAR", []), solver)
    assert list(solver.results["word"]) == ["crane"]
    filling.undo()
    assert (solver.letters, solver.pattern, solver.exclude) == ("beat", "b???", ["crane"])


def test_the_same_letters_again_keep_their_found_words():
    solver = wt.WordSolver(lexicon=WORDS, letters="crane", exclude=["crane"])
    Filling(Reading("wheel", "NECAR", []), solver)
    assert (solver.letters, solver.exclude) == ("necar", ["crane"])


def test_a_doubt_ends_when_it_is_confirmed_or_typed_over():
    solver = wt.WordSolver(lexicon=WORDS)
    doubts = [Doubt(0, "Letter 1", None, "NM"), Doubt(2, "Letter 3", None, "CG")]
    filling = Filling(Reading("wheel", "NECAR", [], doubts), solver)
    filling.mend(0, "N")
    assert filling.doubts == doubts[1:]
    solver.letters = "negar"
    assert filling.doubts == []


def test_the_page_does_not_load_the_reader():
    code = "import sys, wordtools.ui.dashboard; print(*[m for m in sys.modules if 'vision.' in m])"
    assert subprocess.check_output([sys.executable, "-c", code]).split() == [
        b"wordtools.vision.limits"
    ]
