import random
from contextlib import suppress
from dataclasses import replace

import numpy as np
import pytest
from PIL import Image, ImageDraw

from tests.reference import reference
from tests.screenshots import drawing, real
from tests.screenshots.drawing import saved
from wordtools import InputError, Lexicon
from wordtools.scrabble.rules.layouts import shuffled
from wordtools.scrabble.rules.rule_sets import RULES
from wordtools.screenshots.games import look_at, read_game
from wordtools.vision.recogniser import CLASSES, HIDDEN_NUMBER, LETTERS

BOAT = {6 + index + 7j: letter for index, letter in enumerate("BOAT")}
THE_O = 7 * 15 + 7
HIDDEN = np.eye(CLASSES[1])[HIDDEN_NUMBER]


def read(image, lexicon=None):
    return read_game(look_at(saved(image)), lexicon or Lexicon.default())


def mistakes(cases):
    """The readings that are wrong. Each must admit to some doubt."""
    readings = [(read_game(look_at(content), Lexicon.default()), right) for content, right in cases]
    wrong = [got for got, right in readings if (got.kind, got.text, got.rules) != right]
    assert all(got.doubts or got.notes for got in wrong)
    return wrong


def test_made_up_apps_in_fonts_and_colours_not_trained_on():
    shots = map(drawing.any_game, range(2000, 2013))
    assert len(mistakes((saved(shot.image), shot[1:4]) for shot in shots)) <= 1


def test_real_screenshots_as_a_chat_app_sends_them():
    folder = reference("screenshots")
    cases = (
        (real.as_a_chat_app_sends(label["path"].read_bytes()), real.expected(label))
        for label in real.labels(folder)[::2]  # the benchmark reads them all, at both sizes
        if not label["set_aside"]
    )
    assert len(mistakes(cases)) <= 1


@pytest.fixture(scope="module")
def boat():
    return drawing.board(1, tiles=BOAT, rack="RETAIN?")


@pytest.fixture(scope="module")
def scene(boat):
    return look_at(saved(boat.image))


def seen_as(scene, index, **chances):
    """The reading if the recogniser gave these chances for one square; the rest is for none."""
    letters = [chances.get(letter, 1e-6) for letter in LETTERS] + [1 - sum(chances.values())]
    board = list(scene.board)
    board[index] = replace(board[index], letters=np.array(letters), numbers=HIDDEN)
    return read_game(replace(scene, board=board), Lexicon.default())


def test_a_clear_board_has_no_doubts(boat, scene):
    reading = read_game(scene, Lexicon.default())
    assert (reading.text, reading.doubts, reading.notes) == (boat.text, [], [])


def test_the_word_list_settles_a_doubtful_cell_and_it_stays_marked(scene):
    reading = seen_as(scene, THE_O, Q=0.6, O=0.39)
    assert reading.text[THE_O] == "O"
    assert [(doubt.name, doubt.options[:2]) for doubt in reading.doubts] == [("H8", "OQ")]


def test_the_word_list_never_overrules_a_clear_cell(scene):
    assert seen_as(scene, THE_O, Q=0.95, O=0.049).text[THE_O] == "Q"


def test_two_letters_that_both_make_words_stay_in_doubt(scene):
    assert [doubt.options[:2] for doubt in seen_as(scene, THE_O, O=0.6, E=0.39).doubts] == ["OE"]


def test_a_shorter_word_does_not_confirm_a_gap(scene):
    assert [doubt.name for doubt in seen_as(scene, THE_O + 3, D=0.3).doubts] == ["K8"]


def test_a_tile_whose_letter_is_hidden_is_marked(scene):
    assert [doubt.name for doubt in seen_as(scene, THE_O + 2).doubts] == ["J8"]


def test_more_of_a_tile_than_the_set_has_is_marked():
    jazz = {6 + index + 7j: letter for index, letter in enumerate("JAZZ")}
    doubts = read(drawing.board(1, tiles=jazz, rack="RETAINS").image).doubts
    assert [(doubt.name, doubt.options[:2]) for doubt in doubts] == [("I8", "Zz"), ("J8", "Zz")]


def test_an_unknown_board_gives_its_tiles_and_says_so():
    premiums = RULES["scrabble"].premiums
    shot = drawing.board(1, premiums=premiums[2:] + premiums[:2])
    reading = read(shot.image)
    assert reading.text == shot.text
    assert "premium squares" in reading.notes[0]


def test_a_french_list_gets_french_tiles_on_scrabbles_board():
    shot = drawing.board(1, rules="french", tiles={}, rack="MAISONS")
    assert read(shot.image, Lexicon.from_words(["maison"], "fr")).rules == "french"


@pytest.mark.parametrize(("rack", "note"), [("", "No rack"), ("RETA?", "Only 5")])
def test_a_short_rack_is_remarked_on(rack, note):
    reading = read(drawing.board(1, tiles=BOAT, rack=rack).image)
    assert reading.text[225:] == rack
    assert note in reading.notes[0]


def test_a_board_in_a_corner_of_a_desktop(boat):
    desktop = Image.new("RGB", (2560, 1600), "steelblue")
    desktop.paste(boat.image, (1500, 0))
    assert read(desktop).text == boat.text


def test_a_wordle_row_that_is_only_typed_is_left_out():
    reading = read(drawing.wordle(3, guesses=["MOIST"], answer="CRANE", typed="CRANK").image)
    assert reading.text == "MOISTBBBBB"
    assert "left out" in reading.notes[0]


def test_five_grey_guesses_are_no_letter_grid():
    shot = drawing.wordle(3, guesses=["TREAT", "STARE", "CRANE", "LEAST", "SCALE"], answer="JUMPY")
    assert read(shot.image).text == shot.text


@pytest.mark.parametrize(
    "shares",
    [(0, 0, 0.9, 1), (0, 0.3, 1, 1), (0, 0, 1, 0.45), (0.25, 0.25, 0.85, 0.6)],
    ids=["right", "top", "bottom", "zoomed"],
)
def test_part_of_a_board_is_refused(boat, shares):
    part = boat.image.crop(tuple(np.multiply(shares, boat.image.size * 2)))
    with pytest.raises(InputError, match="zoomed in, cut off"):
        read(part.resize((720, 720 * part.height // part.width)))


@pytest.mark.parametrize("rules", ["wwf-fast", "super", "swedish", "spanish", "wordfeud-dutch"])
def test_the_squares_name_the_game_and_the_points_its_language(rules):
    tiles = RULES[rules].read({"swedish": "ÅSKBY", "spanish": "CHORRO"}.get(rules, "JUNK"))
    start = complex(middle := RULES[rules].size // 2, middle)
    laid = {start + index: tile for index, tile in enumerate(tiles)}
    shot = drawing.board(3, rules=rules, tiles=laid, rack="BIGYZEM", labels=drawing.LABELS[0])
    reading = read(shot.image)
    assert (reading.rules, reading.text, reading.layout) == (rules, shot.text, None)


def test_a_random_board_gives_its_own_layout():
    premiums = shuffled(RULES["wordfeud"].board, random.Random(0))
    shot = drawing.board(1, rules="wordfeud", premiums=premiums, tiles={}, labels=drawing.LABELS[1])
    assert read(shot.image).layout == premiums


def test_tiles_that_are_only_laid_go_back_on_the_rack():
    laid = [7 + 8j, 7 + 9j]
    tiles = BOAT | dict(zip(laid, "AK", strict=True))
    shot = drawing.board(1, tiles=tiles, laid=laid, rack="RETIN", scores=(0, 12))
    reading = read(shot.image)
    assert (reading.text, reading.scores) == (shot.text, (0, 12))
    assert "AK was laid but not played" in reading.notes[0]


def test_the_bag_is_checked_against_the_board():
    scene = look_at(saved(drawing.board(1, tiles=BOAT, rack="RETAINS", scores=(0, 12)).image))
    assert read_game(scene, Lexicon.default()).notes == []
    assert "a tile too many or too few" in seen_as(scene, THE_O + 2).notes[0]


def test_a_wordle_with_no_colours_is_marked():
    shot = drawing.wordle(3, guesses=["REACT"], answer="CRANE")
    reading = read(shot.image.convert("L"))
    assert "no colours" in reading.notes[0]
    assert [doubt.text_index for doubt in reading.doubts] == [5, 6, 7, 8, 9]


def test_a_cropped_letter_grid_is_no_wordle():
    image = drawing.grid(5).image
    with suppress(InputError):
        assert read(image.crop((0, 0, image.width, 0.9 * image.width))).kind != "wordle"


def test_a_photo_is_straightened_whichever_way_it_lies():
    shot = drawing.photo(0, turns=1)
    scene = look_at(saved(shot.image, "JPEG"))
    assert np.abs(np.subtract(scene.corners, shot.corners)).max() < 0.005
    assert read_game(scene, Lexicon.default()).text == shot.text


def test_a_steep_photo_is_not_read_along_its_diagonals():
    shot = drawing.photo(3013)
    corners = look_at(saved(shot.image, "JPEG", quality=92)).corners
    assert np.abs(np.subtract(corners, shot.corners)).max() < 0.005


def test_corners_that_hold_no_board_are_refused(boat):
    with pytest.raises(InputError, match="No board fits"):
        look_at(saved(boat.image), [(0.1, 0.1), (0.5, 0.5), (0.9, 0.9), (0.3, 0.3)])


def squared_paper(squares):
    image = Image.new("RGB", (800, 800), "white")
    for line in range(20, 21 + 30 * squares, 30):
        ImageDraw.Draw(image).line((line, 20, line, 20 + 30 * squares), "grey")
        ImageDraw.Draw(image).line((20, line, 20 + 30 * squares, line), "grey")
    return image


@pytest.mark.parametrize(
    ("image", "cause"),
    [
        (lambda: drawing.Screen(0).image, "No game"),
        (lambda: Image.new("RGB", (40, 3000)), "No game"),
        (
            lambda: Image.fromarray(np.random.default_rng(0).integers(0, 255, (400, 400), "u1")),
            "No",
        ),
        (lambda: drawing.wordle(3, guesses=[], answer="CRANE").image, "with a guess in it"),
        (lambda: drawing.board(2).image.rotate(180), "too unclear"),
        (lambda: squared_paper(15), "No game"),
        (lambda: squared_paper(25), "more squares"),
    ],
    ids=["text", "sliver", "noise", "keyboard", "upside down", "bare grid", "large grid"],
)
def test_a_picture_with_no_game_is_refused(image, cause):
    with pytest.raises(InputError, match=cause):
        read(image())


def test_a_list_in_another_script_is_refused(scene):
    with pytest.raises(InputError, match="Only Latin letters"):
        read_game(scene, Lexicon.from_words(["слово"], "ru"))
