"""The kernels that build and walk the move graph, and that look up a word's id.

A node is one int64. Its low 39 bits say which symbols may follow and whether a word ends here;
its high bits say where in the array its children lie, in order of symbol. A search can thus
reject a node without a second visit to memory. Equal runs of children are stored once.
"""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from wordtools.background.kernel import kernel
from wordtools.scrabble.movegen.bits import count_bits
from wordtools.scrabble.rules.codes import LETTER_MASK, MAX_LETTERS, Tiles

Nodes = NDArray[np.int64]

TURN = MAX_LETTERS + 1
ENDS_WORD = 1 << TURN + 1
CHILDREN_SHIFT = TURN + 2
SYMBOL_COUNT = TURN + 1
PROBES = 8
MIX = 0x2545F4914F6CDD1D
WORD_SLOT = np.dtype([("check", np.int32), ("id", np.int32)])


@kernel
def add_paths(paths: Tiles, nodes: Nodes, used: int, stored: NDArray[np.int32]) -> tuple[int, int]:
    """Add sorted paths (Daciuk's method). Returns their top node and how many are in use.

    Only the nodes along the latest path are open. Each is closed when a path branches above it.
    If they run out, all are said to be in use.
    """
    symbols = np.zeros(paths.shape[1] + 1, np.int64)
    children = np.zeros((paths.shape[1] + 1, SYMBOL_COUNT), np.int64)
    depth = node = 0
    for row in range(len(paths) + 1):
        shared = 0 if row < len(paths) else -1
        while 0 <= shared < depth and paths[row, shared] == paths[row - 1, shared]:
            shared += 1
        while depth > shared:
            if used + 2 * SYMBOL_COUNT > len(nodes):
                return 0, len(nodes)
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


@kernel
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


@kernel
def follow(nodes: Nodes, node: int, symbol: int) -> int:
    """The child of `node` for this symbol, or 0, which is a node that leads nowhere."""
    if not node >> symbol & 1:
        return 0
    return nodes[(node >> CHILDREN_SHIFT) + count_bits(node & ((1 << symbol) - 1))]


@kernel
def file_words(table: Any, words: Tiles, ids: NDArray[np.int32]) -> None:
    for row in range(len(words)):
        slot, check = _word_slot(table, words, row)
        table[slot].check, table[slot].id = check, ids[row]


@kernel
def find_words(table: Any, words: Tiles) -> NDArray[np.int32]:
    """-1 for a word that the table lacks."""
    ids = np.empty(len(words), np.int32)
    for row in range(len(words)):
        entry = table[_word_slot(table, words, row)[0]]
        ids[row] = entry.id if entry.check else -1
    return ids


@kernel
def _word_slot(table: Any, words: Tiles, row: int) -> tuple[int, np.int32]:
    """Where a word is or would go in the hash table, and the 31 bits that it is known by there.

    Ids only order equal plays, so a collision, at one in a billion, does no harm.
    """
    key = 0
    for place in range(words.shape[1]):
        if words[row, place] == 0:
            break
        key = (key ^ key >> 31 ^ (words[row, place] & LETTER_MASK)) * MIX
    slot, check = (key >> 32) & (len(table) - 1), np.int32(key) | 1
    while table[slot].check != 0 and table[slot].check != check:
        slot = (slot + 1) & (len(table) - 1)
    return slot, check
