import random
from itertools import pairwise, product

import pytest

from tests.reference import reference
from wordtools import LetterGrid, Lexicon
from wordtools.solver.grids.tiles import read_grid


def every_walk(rows, longest):
    """All that can be spelt on the grid, found with no word list."""
    cells = {(r, c): t for r, row in enumerate(rows) for c, t in enumerate(row) if t != "."}

    def extend(path, text):
        yield text
        for down, across in product((-1, 0, 1), repeat=2):
            cell = path[-1][0] + down, path[-1][1] + across
            if cell in cells and cell not in path and len(text) < longest:
                yield from extend([*path, cell], text + cells[cell])

    return {text for cell in cells for text in extend([cell], cells[cell])}


@pytest.mark.parametrize("seed", range(25))
def test_the_words_are_those_that_some_walk_spells(seed):
    rng = random.Random(seed)
    height, width = rng.choice([(2, 8), (8, 2), (3, 3), (3, 4), (8, 1), (4, 3)])
    typed = " ".join(
        "".join(rng.choices(["a", "b", "u", "qu", "."], [4, 3, 2, 1, 1], k=width))
        for _ in range(height)
    )
    words = {"".join(w) for n in (2, 3, 4, 5) for w in product("abqu", repeat=n)}
    rows = read_grid(typed, "en").rows
    results = LetterGrid(typed, lexicon=sorted(words)).results
    assert set(results.word) == {word for word in every_walk(rows, 5) & words if len(word) > 2}
    for word, path in zip(results.word, results.path, strict=True):
        assert "".join(rows[row][column] for row, column in path) == word
        assert len(set(path)) == len(path)
        assert all(max(abs(a[0] - b[0]), abs(a[1] - b[1])) == 1 for a, b in pairwise(path))


def test_a_path_does_not_wrap_around_the_edge_of_a_full_grid():
    grid = "xxxxxxca txxxxxxx " + "xxxxxxxx " * 4 + "xxxxxxdx xxxxxxog"
    assert LetterGrid(grid, lexicon=["cat", "dog"]).results.word.tolist() == ["dog"]


def test_the_best_known_boggle_grid():
    enable = Lexicon.load(reference("lists/enable.txt"))
    results = LetterGrid("pers latg sine ters", lexicon=enable).results
    assert (len(results), results.points.sum()) == (1044, 3623)
    assert results.points.is_monotonic_decreasing


@pytest.mark.parametrize(
    "scoring, points",
    [
        ("boggle", [11, 11, 5, 3, 2, 1, 1]),
        ("big-boggle", [11, 11, 5, 3, 2, 1]),
        ("word-hunt", [2600, 2200, 1800, 1400, 800, 400, 100]),
    ],
)
def test_points(scoring, points):
    words = ["abcdefghi"[:length] for length in range(2, 10)]
    assert (
        LetterGrid("abc fed ghi", scoring=scoring, lexicon=words).results.points.tolist() == points
    )


@pytest.mark.parametrize(
    "typed, rows",
    [
        ("AB/cd\n", "a,b c,d"),
        ("quite abcd", "qu,i,t,e a,b,c,d"),
        ("quit abcd", "q,u,i,t a,b,c,d"),
        ("abcdefghi", "a,b,c d,e,f g,h,i"),
        ("a b c d e f g h qu", "a,b,c d,e,f g,h,qu"),
        ("quabcdefgh", "qu,a,b c,d,e f,g,h"),
        ("quabcdefg", "q,u,a b,c,d e,f,g"),
        ("quabcdefghijklmn", "q,u,a,b c,d,e,f g,h,i,j k,l,m,n"),
        ("…a b-é_", ".,.,.,a b,.,e,."),
    ],
)
def test_grids_as_people_type_them(typed, rows):
    assert " ".join(map(",".join, read_grid(typed, "en").rows)) == rows


@pytest.mark.parametrize(
    "typed, cause",
    [
        ("abc de fgh", "Row 2 has 2 tiles, and row 1 has 3"),
        ("abcdefghij", "Row 3 has 2 tiles"),
        ("ab c7", "“7” is not a letter"),
        ("ab " * 9, "9 rows; the most is 8"),
        ("abcdefghi abcdefghi", "9 tiles; the most is 8"),
        ("a" * 65, "65 tiles"),
    ],
)
def test_a_mistyped_grid_names_the_cause(typed, cause):
    model = LetterGrid(typed)
    assert cause in model.error
    assert model.results.empty
