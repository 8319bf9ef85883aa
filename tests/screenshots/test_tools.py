import subprocess
import sys

import pytest

import wordtools as wt
from tests.screenshots import drawing
from tests.screenshots.drawing import saved
from wordtools.model.keeper import Keeper
from wordtools.screenshots.models.filling import Filling
from wordtools.screenshots.models.tools import FORMS
from wordtools.screenshots.reading import Doubt, Reading
from wordtools.state.store import Store

WORDS = wt.Lexicon.from_words(["boat", "boats", "beat", "at", "crane", "moist", "react"])


def read(shot):
    return wt.read_screenshot(saved(shot.image), lexicon=WORDS)


def test_a_board_comes_with_its_rules_and_plays(tmp_path):
    tiles = {6 + index + 7j: letter for index, letter in enumerate("BOaT")}
    shot = drawing.board(1, tiles=tiles, rack="SVVUUII", scores=(0, 14))
    shot.image.save(path := tmp_path / "game.webp", quality=90)
    board = wt.read_screenshot(path, lexicon=WORDS)
    assert isinstance(board, wt.ScrabbleBoard)
    assert board.rules == shot.rules
    assert "/6BOaT5/" in board.position
    assert " 0/14 " in board.position
    assert "8G BOaTS" in set(board.plays["play"])


def test_scores_that_do_not_show_are_named_in_the_warning():
    with pytest.warns(UserWarning, match="scores could not be read"):
        read(drawing.board(1, rack="SVVUUII"))


def test_several_boards_come_with_each_ones_colours():
    shot = drawing.boards(4)
    model = wt.read_screenshot(saved(shot.image))
    assert (type(model), model.boards, model.error) == (wt.WordleBoards, 4, "")
    assert FORMS["boards"].text(model) == shot.text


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
        (drawing.row, wt.WordSolver, "letters"),
        (drawing.strands, wt.Strands, "letters"),
    ],
)
@pytest.mark.filterwarnings("ignore:Letter")
def test_letters_go_to_their_tool(draw, tool, name):
    model = read(shot := draw(5))
    assert type(model) is tool
    assert (getattr(model, name), model.error) == (shot.text.lower(), "")
    assert FORMS[shot.kind].text(model) == shot.text
    assert tool is not wt.SpellingBee or model.center == shot.text[0].lower()
    assert tool is not wt.Strands or model.count == 7
    if shot.slots:
        assert model.slots == [len(slot) for slot in shot.slots]
        assert sorted(model.filled) == sorted(s.lower() for s in shot.slots if s.strip("?"))


def test_what_is_unsure_comes_as_a_warning():
    with pytest.warns(UserWarning, match="Check CRANK"):
        read(drawing.wordle(3, guesses=["CRANK"], answer="CRANE"))


def test_a_refusal_names_the_file(tmp_path):
    with pytest.raises(wt.InputError, match=r"gone\.png: No such file"):
        wt.read_screenshot(tmp_path / "gone.png")
    (tmp_path / "words.png").write_text("crane")
    with pytest.raises(wt.InputError, match=r"words\.png: This file is not a PNG"):
        wt.read_screenshot(str(tmp_path / "words.png"))


def board_reading(word, rack, scores, doubts=()):
    text = ("." * 111 + word).ljust(225, ".") + rack
    return Reading("board", text, [], doubts, (), "scrabble", 15, None, scores, True)


def test_mending_a_cell_works_the_turn_out_again_and_undo_takes_all_back():
    board, store = wt.ScrabbleBoard(lexicon=WORDS), Store(lambda _: None, print)
    store.become_ready()
    Keeper(board, store, print)
    Filling([board_reading("", "BEATSSO", (0, 0))], board, store)
    before = board.document
    doubts = [Doubt(112, "H8", None, "QE"), Doubt(226, "Rack, tile 2", None, "S?")]
    filling = Filling([board_reading("BQAT", "OSSCRAN", (12, 0), doubts)], board, store)
    filling.mend(0, doubts[0], "E")
    assert list(board.turns["play"]) == ["8G BEAT"]
    assert filling.doubts == [(0, doubts[1])]
    filling.undo()
    assert store.all(type(before)) == [board.document] == [before]

    crane, boat = (board_reading(word, "UUVVIIW", (14, 0)) for word in ("CRANE", "MOIST"))
    filling = Filling([crane, boat], board, store)
    assert len(store.all(type(before))) == 3
    filling.undo()
    assert store.all(type(before)) == [board.document] == [before]


def test_mending_keeps_what_the_player_has_done_since():
    board = wt.ScrabbleBoard(lexicon=WORDS)
    doubts = [Doubt(112, "H8", None, "OE"), Doubt(225, "Rack, tile 1", None, "S?")]
    filling = Filling([board_reading("BOAT", "SA", (0, 12), doubts)], board)
    board.rename("Club night")
    filling.mend(0, doubts[0], "E")
    filling.mend(0, doubts[1], "?")
    assert (board.state.grid.tiles[111:115], sorted(board.state.rack)) == ("BEAT", ["?", "A"])
    assert (board.document.name, filling.is_untouched) == ("Club night", False)


def test_the_last_puzzles_filters_are_set_aside_until_the_undo():
    solver = wt.WordSolver(lexicon=WORDS, letters="beat", pattern="b???", exclude=["crane"])
    filling = Filling([Reading("wheel", "NECAR", [])], solver)
    assert list(solver.results["word"]) == ["crane"]
    filling.undo()
    assert (solver.letters, solver.pattern, solver.exclude) == ("beat", "b???", ["crane"])


def test_the_same_letters_again_keep_their_found_words():
    solver = wt.WordSolver(lexicon=WORDS, letters="crane", exclude=["crane"])
    Filling([Reading("wheel", "NECAR", [])], solver)
    assert (solver.letters, solver.exclude) == ("necar", ["crane"])


def test_a_doubt_ends_when_it_is_confirmed_or_typed_over():
    solver = wt.WordSolver(lexicon=WORDS)
    doubts = [Doubt(0, "Letter 1", None, "NM"), Doubt(2, "Letter 3", None, "CG")]
    filling = Filling([Reading("wheel", "NECAR", [], doubts)], solver)
    filling.mend(0, doubts[0], "N")
    assert filling.doubts == [(0, doubts[1])]
    solver.letters = "negar"
    assert filling.doubts == []


def test_the_page_does_not_load_the_reader():
    code = "import sys, wordtools.ui.dashboard; print(*[m for m in sys.modules if 'vision.' in m])"
    assert subprocess.check_output([sys.executable, "-c", code]).split() == [
        b"wordtools.vision.limits"
    ]
