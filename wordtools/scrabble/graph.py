"""The move graph: a GADDAG (Gordon, 1994) in one flat array.

Each word is stored once for each of its letters: from that letter backwards to the start, then
`TURN`, then the rest. CAT gives C>AT, AC>T and TAC. So a search can begin on any square of a word.

A node is one int64. Its low 32 bits say which symbols may follow and whether a word ends here;
its high bits say where in the array its children lie, in order of symbol. A search can thus
reject a node without a second visit to memory. Equal runs of children are stored once.
"""

import numpy as np
from numba import njit
from numpy.typing import NDArray

from wordtools.errors import Mistake
from wordtools.lexicon import Lexicon
from wordtools.scrabble.bits import count_bits
from wordtools.scrabble.codes import LETTERS, Tiles
from wordtools.scrabble.rules import MIN_WORD_LENGTH, SIZE

Nodes = NDArray[np.int64]

TURN = 30
ENDS_WORD = 1 << 31
CHILDREN_SHIFT = 32
SYMBOL_COUNT = TURN + 1
PATH_LENGTH = SIZE + 1

MAX_NODES = 16_000_000
MAX_TABLE_BITS = 24
PROBES = 8
MIX = 0x2545F4914F6CDD1D


class MoveGraph:
    """Build it with `lexicon.index(MoveGraph)`. It leaves out the words that no tiles can spell."""

    def __init__(self, lexicon: Lexicon) -> None:
        blocks = _playable(lexicon)
        self.nodes, self.root = _build([words for _, words in blocks])
        keys = np.concatenate([word_keys(words) for _, words in blocks])
        order = np.argsort(keys)
        self._keys = keys[order]
        self._ids = np.concatenate([ids for ids, _ in blocks])[order]

    def word_ids(self, keys: NDArray[np.int64]) -> NDArray[np.int32]:
        """The lexicon's id for each of `word_keys`. The words must be in the graph."""
        return self._ids[np.searchsorted(self._keys, keys)]


def _playable(lexicon: Lexicon) -> list[tuple[NDArray[np.integer], Tiles]]:
    """For each length, the ids and the tile codes of the words."""
    code = np.array([LETTERS.lower().find(letter) + 1 for letter in lexicon.letters.alphabet])
    blocks = []
    for length in range(MIN_WORD_LENGTH, SIZE + 1):
        block = lexicon.letters.of_length(length)
        words = code.astype(np.uint8)[block.codes]
        spelled = words.all(axis=1)
        blocks.append((block.ids[spelled], words[spelled]))
    return blocks


def _build(blocks: list[Tiles]) -> tuple[Nodes, int]:
    letters = sum(words.size for words in blocks)
    # Pages that are never written cost no memory.
    nodes = np.zeros(min(letters * PATH_LENGTH, MAX_NODES) + 2 * SYMBOL_COUNT, np.int64)
    stored = np.zeros(1 << min(letters.bit_length(), MAX_TABLE_BITS), np.int32)
    used, root = SYMBOL_COUNT, 0
    for letter in range(1, len(LETTERS) + 1):  # one at a time, to hold few paths at once
        if len(paths := _sorted_paths(blocks, letter)):
            nodes[root.bit_count()], used = _add_paths(paths, nodes, used, stored)
            root |= 1 << letter
        if used > MAX_NODES:
            raise Mistake("This word list is too large for the board. The rack finder can use it.")
    return nodes[:used].copy(), root


def _sorted_paths(blocks: list[Tiles], letter: int) -> Tiles:
    """What follows `letter` in each path that starts with it, padded with zeros."""
    parts = []
    for words in blocks:
        length = words.shape[1]
        for pivot in range(length):
            chosen = words[words[:, pivot] == letter]
            part = np.zeros((len(chosen), PATH_LENGTH), np.uint8)
            part[:, :pivot] = chosen[:, :pivot][:, ::-1]
            part[:, pivot] = TURN if pivot + 1 < length else 0
            part[:, pivot + 1 : length] = chosen[:, pivot + 1 :]
            parts.append(part)
    paths = np.concatenate(parts)
    return paths[np.lexsort(paths.view(">u8").astype(np.uint64).T[::-1])]


@njit(cache=True, nogil=True)
def _add_paths(paths: Tiles, nodes: Nodes, used: int, stored: NDArray[np.int32]) -> tuple[int, int]:
    """Add sorted paths (Daciuk's method). Returns their top node and the nodes now in use.

    Only the nodes along the latest path are open. Each is closed when a path branches above it.
    """
    symbols = np.zeros(PATH_LENGTH + 1, np.int64)
    children = np.zeros((PATH_LENGTH + 1, SYMBOL_COUNT), np.int64)
    depth = node = 0
    for row in range(len(paths) + 1):
        shared = 0 if row < len(paths) else -1
        while 0 <= shared < depth and paths[row, shared] == paths[row - 1, shared]:
            shared += 1
        while depth > shared:
            if used > MAX_NODES:
                return 0, used
            count = count_bits(symbols[depth] & ~ENDS_WORD)
            place, used = _store(children, depth, count, nodes, used, stored)
            node = place << CHILDREN_SHIFT | symbols[depth]
            symbols[depth] = 0
            depth -= 1
            if depth >= 0:
                children[depth, count_bits(symbols[depth] & ~ENDS_WORD) - 1] = node
        if row < len(paths):
            while paths[row, depth]:
                symbols[depth] |= 1 << paths[row, depth]
                depth += 1
            symbols[depth] |= ENDS_WORD
    return node, used


@njit(cache=True, nogil=True)
def _store(
    children: Nodes, depth: int, count: int, nodes: Nodes, used: int, stored: NDArray[np.int32]
) -> tuple[int, int]:
    """Where this run of children lies. A full hash table only costs some sharing."""
    if count == 0:
        return 0, used
    key = 0
    for child in range(count):
        key = (key ^ key >> 29 ^ children[depth, child]) * MIX
    key = ((key ^ key >> 32) * MIX) >> 32
    slot = 0
    for probe in range(PROBES):
        slot = (key + probe) & (len(stored) - 1)
        place = stored[slot]
        if place == 0:
            break
        same = True
        for child in range(count):
            same &= nodes[place + child] == children[depth, child]
        if same:
            return place, used
    for child in range(count):
        nodes[used + child] = children[depth, child]
    stored[slot] = used
    return used, used + count


@njit(cache=True, nogil=True)
def follow(nodes: Nodes, node: int, symbol: int) -> int:
    """The child of `node` for this symbol, or 0, which is a node that leads nowhere."""
    if not node >> symbol & 1:
        return 0
    return nodes[(node >> CHILDREN_SHIFT) + count_bits(node & ((1 << symbol) - 1))]


@njit(cache=True, nogil=True)
def word_keys(words: Tiles) -> NDArray[np.int64]:
    """A 64-bit hash of each row of letter codes. Zeros at the end make no difference."""
    keys = np.zeros(len(words), np.int64)
    for row in range(len(words)):
        for letter in words[row]:
            if letter:
                keys[row] = (keys[row] + letter) * MIX
    return keys
