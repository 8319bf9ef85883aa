"""The tiles on a board and on its rack: letters, blanks, and what is doubtful about them."""

from collections.abc import Iterator, Mapping, Sequence
from functools import partial

import numpy as np

from wordtools.lexicon import Lexicon
from wordtools.lexicon.spelling import BLANK
from wordtools.scrabble.board.grid import Board, Square
from wordtools.scrabble.board.position import Position
from wordtools.scrabble.rules.rule_sets import is_listed, on_rack, word_id
from wordtools.screenshots.reading import (
    CLEAR,
    NOTHING,
    Chances,
    letter_chances,
    likeliest,
    options,
    ranked,
    settled,
)
from wordtools.screenshots.rule_set import SAME_COLOUR, Game
from wordtools.vision.cells import Cell, colour_gap
from wordtools.vision.recogniser import HIDDEN_NUMBER, IN_DISC, MAX_NUMBER, NO_NUMBER

STRANGE_COLOUR = 60
BLANK_ODDS = 0.25
"""Blanks are rarer in a game than among the patches that the recogniser learnt from."""
LIKELY_BLANK = 6
LIKE_ZERO = (6, 8, 9)
WRONG_POINTS = 0.1
"""How much less likely a letter is when the tile shows another's points."""


class Tiles:
    """A board as it is being read. `doubtful` has the options for each square that is unsure."""

    def __init__(self, seen: Mapping[Square, Cell], game: Game, lexicon: Lexicon) -> None:
        self.seen, self.rules, self._game = seen, game.rules, game
        # The words of another language would only mislead.
        self._lexicon = lexicon if self.rules.language in (lexicon.language, "en") else None
        self.doubtful: dict[Square, str] = {}
        chances = {
            square: self.chances(cell)
            for square, cell in seen.items()
            if cell.confidence > 1 - CLEAR
        }
        letters = {square: likeliest(each) for square, each in chances.items()}
        self.board = Board.empty(self.rules.size).with_tiles(letters)
        for square, each in chances.items():
            self._settle(square, each)

    def chances(self, cell: Cell) -> Chances:
        """For each letter of the set and for none, in the light of the points shown."""
        chances = letter_chances(cell, self.rules.letters, may_be_empty=True)
        weights = {key: chance for key, chance in chances.items() if key in self.rules.counts}
        if self._game.has_its_tiles and (scoring := cell.numbers[1 : MAX_NUMBER + 1].sum()) > 0.5:
            for tile in weights:
                points = cell.numbers[min(self.rules.values[tile], MAX_NUMBER)]
                weights[tile] *= WRONG_POINTS + points + 1 - scoring
        lettered = 1 - chances[NOTHING]
        weights = {tile: chance * lettered for tile, chance in ranked(weights).items()}
        return ranked(weights | {NOTHING: chances[NOTHING]})

    def is_foreign(self, cell: Cell) -> bool:
        """Whether it plainly shows a letter that the set lacks."""
        letter = likeliest(letter_chances(cell, self.rules.letters))
        return bool(cell.letter) and letter not in self.rules.counts

    def _settle(self, square: Square, chances: Chances) -> None:
        weighed, in_doubt = settled(chances, partial(self._words_with, square))
        best, is_alone = likeliest(weighed), not self._has_neighbour(square)
        if square == self.board.centre and is_alone:
            best, in_doubt = NOTHING, False  # an app's logo, as no play is of one letter
        self.board = self.board.with_tiles({square: best})
        if in_doubt or (best != NOTHING and (is_alone or self.is_foreign(self.seen[square]))):
            self.doubtful[square] = options(best, list(weighed)[:2], NOTHING, chances)

    def _has_neighbour(self, square: Square) -> bool:
        return any(self.board[other] for other in _around(square))

    def _words_with(self, square: Square, tile: str) -> Iterator[bool]:
        board = self.board.with_tiles({square: tile})
        if tile != NOTHING and not self._has_neighbour(square):
            yield False
        for down in (False, True) if self._lexicon else ():
            starts = [square] if tile != NOTHING else [square.step(down, way) for way in (-1, 1)]
            for start in starts:
                if (
                    self._lexicon
                    and board[start]
                    and len(run := board.run_through(start, down)) > 1
                ):
                    yield is_listed(board.spell(run), self._lexicon)

    def _covered(self) -> list[Square]:
        """Squares beside a tile with no letter, yet a tile's colour or no free square's."""
        empty = [square for square in self.seen if not self.board[square]]
        beside = [square for square in empty if self._has_neighbour(square)]

        def gaps(others: Sequence[Square]) -> np.ndarray:
            ours, theirs = (
                np.array([self.seen[square].colour for square in squares]).reshape(-1, 3)
                for squares in (beside, others)
            )
            return colour_gap(ours[:, None], theirs).min(axis=1, initial=255)

        free = gaps([square for square in empty if square not in beside])
        is_covered = free > gaps(self.board.squares()).clip(SAME_COLOUR, STRANGE_COLOUR)
        return [
            square
            for square, hidden in zip(beside, is_covered, strict=True)
            if hidden and self.seen[square].premiums[1:].max() < CLEAR
        ]

    def mark_covered(self) -> None:
        for square in self._covered():
            letters = [tile for tile in self.chances(self.seen[square]) if tile != NOTHING]
            fitting = [tile for tile in letters if all(self._words_with(square, tile))]
            self.doubtful.setdefault(square, options(NOTHING, fitting, letters))

    def find_bare_blanks(self, odds: Mapping[Square, float]) -> None:
        """A real blank shows no letter, so it is given one that makes words, and is marked.

        `odds` say how much each square has the colour of a tile.
        """
        usual = sorted(self.rules.letters, key=lambda tile: -self.rules.counts[tile])
        for square in sorted(odds, key=lambda square: -odds[square]):
            if self.board[square] or odds[square] < 0.1 or not self._has_neighbour(square):
                continue
            chances = self.chances(self.seen[square])
            is_bare = self.seen[square].confidence < 0.2 and BLANK in self.rules.counts
            letters = usual if is_bare else [tile for tile in chances if tile != NOTHING]
            fitting = [tile for tile in letters if all(self._words_with(square, tile))]
            if is_bare:
                fitting.sort(key=partial(self._rarity, square))
            is_needed = square == self.board.centre or not all(self._words_with(square, NOTHING))
            is_needed |= self._would_join(square, islands(self.board))
            chance = odds[square] * (10 if is_needed else 1) * (1 if fitting else 0.3)
            tiles = "".join(fitting or letters)
            tiles = self.rules.smalls(tiles) if is_bare else tiles
            if chance > LIKELY_BLANK:
                self.board = self.board.with_tiles({square: tiles[0]})
                self.doubtful[square] = options(tiles[:2], NOTHING)
            elif chance > 1:
                self.doubtful.setdefault(square, options(NOTHING, tiles))

    def _rarity(self, square: Square, tile: str) -> int:
        """That of the words which the tile would make. A list has its commonest words first."""
        board = self.board.with_tiles({square: tile})
        words = (board.spell(board.run_through(square, down)) for down in (False, True))
        return sum(word_id(word, self._lexicon) or 0 for word in words) if self._lexicon else 0

    def shows_points(self) -> bool:
        squares = self.board.squares()
        return sum(self.seen[square].has_number for square in squares) >= len(squares) / 2

    def find_blanks(self) -> None:
        """A played blank is in a disc, or shows a 0 or no points where other tiles show theirs."""
        shows_points = self.shows_points()
        for square in self.board.squares():
            letter, numbers = self.board[square], self.seen[square].numbers
            chance = self._blank_chance(letter, numbers) if shows_points else numbers[IN_DISC]
            blank, unsure = self.rules.smalls(letter), 1 - CLEAR < chance < CLEAR
            tile, other = (blank, letter) if chance > 0.5 else (letter, blank)
            self.board = self.board.with_tiles({square: tile})
            if square in self.doubtful or unsure:
                rest = self.doubtful.get(square, "")[1:]
                rest = self.rules.smalls(rest) if tile == blank else rest
                self.doubtful[square] = options(tile, other if unsure else "", rest)

    def _blank_chance(self, letter: str, numbers: np.ndarray) -> float:
        scoring = numbers[1 : MAX_NUMBER + 1].sum()
        if self._game.has_its_tiles:  # a 6 on a tile worth 1 is likelier a blurred 0
            points = min(self.rules.values[letter], MAX_NUMBER)
            scoring = 0.9 * numbers[points] + 0.1 * scoring
            scoring += 0.05 * numbers[0] * (points in LIKE_ZERO)
        hidden = numbers[HIDDEN_NUMBER]
        pointless = (
            BLANK_ODDS * (numbers[0] + numbers[NO_NUMBER]) + numbers[IN_DISC] + 0.03 * hidden
        )
        return float(pointless / (pointless + scoring + hidden))

    def mark_surplus(self, rack: str) -> None:
        """Where the set has too few of a tile, one that was read is wrong, or is a blank."""
        surplus = Position(self.board, rack).surplus(self.rules)
        for square in self.board.squares():
            if surplus[on_rack(tile := self.board[square])]:
                other = tile.swapcase() if BLANK in self.rules.counts else ""
                choices = options(tile, other, self.chances(self.seen[square]))
                self.doubtful.setdefault(square, choices)

    def mark_gaps(self) -> None:
        """All tiles are joined, so a square that would join two groups may hold one."""
        groups = islands(self.board)
        for square in self.seen if len(groups) > 1 else ():
            if not self.board[square] and self._would_join(square, groups):
                self.doubtful.setdefault(square, options(NOTHING, self.chances(self.seen[square])))

    def _would_join(self, square: Square, groups: Sequence[set[Square]]) -> bool:
        return sum(bool(_around(square) & group) for group in groups) > 1


def _around(square: Square) -> set[Square]:
    return {square.step(down, way) for down in (False, True) for way in (-1, 1)}


def islands(board: Board) -> list[set[Square]]:
    """The groups of tiles that touch."""
    left, groups = set(board.squares()), []
    while left:
        group = [left.pop()]
        for square in group:
            around = left & _around(square)
            group += around
            left -= around
        groups.append(set(group))
    return groups
