"""What a player does to a `ScrabbleBoard`, slips included."""

from wordtools.scrabble.board.grid import read_coordinate
from wordtools.scrabble.board.position import Position
from wordtools.scrabble.equity.ranking import Ranking


def type_word(board, play):
    """A tile at a time, as the grid sends them. A dot clears its square."""
    where, word = play.split()
    start, down = read_coordinate(where)
    for offset, tile in enumerate(word):
        tiles = board.document.state.board.with_tiles({start.step(down, offset): tile})
        board.type_tiles("".join(tiles.rows))


def act_on_board(board, rng):
    """It may raise `Mistake`."""
    entry = board.document.state

    def good_move():
        position = entry.position
        unseen = sorted(position.unseen(entry.rules).elements())
        rack = position.rack or "".join(rng.sample(unseen, min(7, len(unseen))))
        ranking = Ranking(board.lexicon, entry.rules, Position(position.board, rack))
        return ranking.move(ranking.rows("score")[0])

    def type_a_word():
        if (move := good_move()).tiles:
            type_word(board, move.text)

    def mistype():
        square = rng.choice(entry.board.squares() or [entry.board.centre])
        type_word(board, f"{square} {rng.choice('AEe.')}")

    def correct():
        unscored = board.state.unscored
        board.correct(unscored and unscored.forgetful_turn)

    actions = {
        lambda: board.make(good_move().text): 8,
        type_a_word: 5,
        lambda: board.end_turn(rng.choice([None, None, 0, 1])): 6,
        lambda: board.draw(rng): 6,
        lambda: board.make(rng.choice(["-", "-2"])): 2,
        lambda: board.choose_rules(rng.choice(["scrabble", "wwf", "crossplay"])): 1,
        lambda: board.mark_square(rng.randrange(225), rng.choice("dDq")): 0.5,
        lambda: board.give_score(rng.randrange(2), rng.randrange(300)): 0.7,
        mistype: 1.5,
        board.undo: 2,
        board.show_other_rack: 1,
        correct: 0.7,
    }
    rng.choices(list(actions), list(actions.values()))[0]()
