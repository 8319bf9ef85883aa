"""The grid's editor under seeded random actions, in an empty page."""

import random

import pytest

from wordtools.ui.kit.component import script

PLAY = """([source, shape, actions]) => {
  const editor = new (new Function(`${source}; return Editor`)())(shape, [])
  const state = () => ({ guesses: editor.guesses, colouring: editor.colouring })
  const states = actions.map(([name, ...given]) => (editor[name](...given), state()))
  while (editor.past.length) editor.undo()
  return [...states, state()]
}"""


@pytest.fixture(scope="module")
def run(browser):
    page = browser.new_page()

    def play(boards, actions):
        shape = {"length": 4, "boards": boards, "size": boards + 5, "several": boards > 1}
        return page.evaluate(PLAY, [script("wordle/editor.js"), shape, actions])

    yield play
    page.close()


def random_action(rng, boards):
    row, place, board = rng.randrange(boards + 5), rng.randrange(4), rng.randrange(boards)
    return rng.choice(
        [
            *[["type", rng.choice("abc")]] * 6,
            *[["cycle", row, place, board]] * 3,
            ["enter", "".join(rng.choices("abc", k=4))],
            ["moveTo", row, place],
            ["solve", board],
            ["remove", row],
            ["erase"],
            ["undo"],
        ]
    )


@pytest.mark.parametrize("boards", [1, 2, 4])
def test_the_rows_stay_whole_and_undo_leads_back_to_an_empty_grid(run, boards):
    for seed in range(10):
        rng = random.Random(seed)
        *states, undone = run(boards, [random_action(rng, boards) for _ in range(150)])
        assert undone["guesses"] == []
        assert any(state["guesses"] for state in states)
        for state in states:
            solved = [False] * boards
            for word, shown in state["guesses"]:
                colourings = shown if boards > 1 else [shown]
                assert len(word) == 4
                assert all(len(colours) == 4 for colours in colourings if colours)
                assert boards == 1 or [colours is None for colours in colourings] == solved
                solved = [colours in (None, "GGGG") for colours in colourings]


def test_a_new_row_follows_a_correction_above_it_until_it_is_coloured(run):
    above, own = ["cycle", 0, 0, 0], ["cycle", 1, 3, 0]
    states = run(1, [["enter", "abcd"], ["enter", "aefg"], above, above, own, above])
    assert [(state["guesses"][-1][1], state["colouring"]) for state in states[1:-1]] == [
        ("BBBB", "new"),
        ("YBBB", "new"),
        ("GBBB", "new"),
        ("GBBY", "begun"),
        ("GBBY", "begun"),
    ]
