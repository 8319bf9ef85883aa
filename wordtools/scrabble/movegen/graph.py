"""The move graph: a GADDAG (Gordon, 1994) in one flat array.

Each word is stored once for each of its letters: from that letter backwards to the start, then
`TURN`, then the rest. CAT gives C>AT, AC>T and TAC. So a search can begin on any square of a word.

A node is one int64. Its low 39 bits say which symbols may follow and whether a word ends here;
its high bits say where in the array its children lie, in order of symbol. A search can thus
reject a node without a second visit to memory. Equal runs of children are stored once.
"""

from collections.abc import Sequence
from contextlib import suppress
from copy import copy
from typing import Any

import numpy as np
from numpy.typing import NDArray

from wordtools.background.kernel import kernel
from wordtools.errors import Mistake
from wordtools.lexicon import Lexicon
from wordtools.scrabble.movegen.bits import count_bits
from wordtools.scrabble.rules.codes import LETTER_MASK, LETTERS, MAX_LETTERS, Tiles
from wordtools.scrabble.rules.languages import board_rules
from wordtools.scrabble.rules.rule_sets import FROM_LIST, MIN_WORD_LENGTH, SCRABBLE, SIZE, Rules

Nodes = NDArray[np.int64]

TURN = MAX_LETTERS + 1
ENDS_WORD = 1 << TURN + 1
CHILDREN_SHIFT = TURN + 2
SYMBOL_COUNT = TURN + 1
PATH_LENGTH = SIZE + 1

MAX_NODES = 16_000_000  # a place must fit the 24 bits between the symbols and the sign
# Later paths share more nodes with earlier ones: with a share s of the paths added, a graph has at
# most about s ** GROWTH of its nodes. So a list far too large is known by its first letter.
GROWTH = 0.7
TOO_LARGE = "This word list is too large for the board. The rack finder can use it."
MAX_CHANGES = 500  # past this, building afresh is as quick as editing
MAX_TABLE_BITS = 24
PROBES = 8
MIX = 0x2545F4914F6CDD1D
WORD_SLOT = np.dtype([("check", np.int32), ("id", np.int32)])


class MoveGraph:
    """Get it with `move_graph`. It leaves out the words that no tiles can spell."""

    def __init__(self, lexicon: Lexicon, codes: Sequence[int] | None = None) -> None:
        """`codes` has a tile or 0 for each letter of the list; by default the official ones."""
        if codes is None:
            codes = _tile_codes(lexicon, SCRABBLE)
        self._code_of = dict(zip(lexicon.letters.alphabet, codes, strict=True))
        blocks = _playable(lexicon, np.array(codes, np.uint8))
        self.nodes, self.root = _build([words for _, words in blocks])
        self._words = np.zeros(1 << (2 * len(lexicon)).bit_length(), WORD_SLOT)
        for ids, words in blocks:
            _file_words(self._words, words, ids.astype(np.int32))

    def changed(self, lexicon: Lexicon, codes: Sequence[int]) -> "MoveGraph":
        """The graph of a list that differs from this one's by a few words, without a rebuild."""
        graph, editor = copy(self), _PathEditor(self.nodes)
        code_of = self._code_of | dict(zip(lexicon.letters.alphabet, codes, strict=True))
        graph._words = self._words.copy()
        graph._words["id"] = lexicon.from_base[self._words["id"]]
        for words, is_added in ((lexicon.removed, False), (lexicon.added, True)):
            for word in words:
                tiles = [code_of.get(letter, 0) for letter in word]
                if not (all(tiles) and MIN_WORD_LENGTH <= len(tiles) <= SIZE):
                    continue
                for pivot in range(len(tiles)):
                    after = [TURN, *tiles[pivot + 1 :]] if tiles[pivot + 1 :] else []
                    graph.root = editor.mark(graph.root, [*tiles[pivot::-1], *after], is_added)
                if is_added:
                    ids = np.array([lexicon.id_of(word)], np.int32)
                    _file_words(graph._words, np.array([tiles], np.uint8), ids)
        graph.nodes = editor.all_nodes()
        return graph

    @property
    def nbytes(self) -> int:
        return self.nodes.nbytes + self._words.nbytes

    def word_ids(self, words: Tiles) -> NDArray[np.int32]:
        """The lexicon's id for each row of tile codes, which may end in zeros."""
        return _find_words(self._words, words)


class _PathEditor:
    """Nodes are shared between words, so a path is changed by copying it to the array's end."""

    def __init__(self, nodes: Nodes) -> None:
        self._old, self._new = nodes, list[int]()

    def mark(self, node: int, path: list[int], ends_word: bool) -> int:
        """A node like `node`, from which `path` is a word or is not. 0 if it leads to none."""
        symbols, first = node & (ENDS_WORD - 1), node >> CHILDREN_SHIFT
        if not path:
            return node | ENDS_WORD if ends_word else node & ~ENDS_WORD if symbols else 0
        is_old = first < len(self._old)
        source, first = (self._old, first) if is_old else (self._new, first - len(self._old))
        children = [*map(int, source[first : first + symbols.bit_count()])]
        bit = 1 << path[0]
        index = (symbols & (bit - 1)).bit_count()
        if child := self.mark(children.pop(index) if symbols & bit else 0, path[1:], ends_word):
            children.insert(index, child)
        flags = (symbols | bit if child else symbols & ~bit) | node & ENDS_WORD
        self._new += children
        first = len(self._old) + len(self._new) - len(children)
        if first + len(children) > MAX_NODES:
            raise Mistake(TOO_LARGE)
        return first << CHILDREN_SHIFT | flags if flags else 0

    def all_nodes(self) -> Nodes:
        return np.concatenate([self._old, np.array(self._new, np.int64)])


def move_graph(lexicon: Lexicon, rules: Rules) -> MoveGraph:
    graph = lexicon.index(_official_graph if rules.is_official else _graph_of_own_tiles)
    if graph is None:
        raise Mistake(TOO_LARGE)
    return graph


def _official_graph(lexicon: Lexicon) -> MoveGraph | None:
    return _graph_or_none(lexicon, SCRABBLE)


def _graph_of_own_tiles(lexicon: Lexicon) -> MoveGraph | None:
    return _graph_or_none(lexicon, board_rules(FROM_LIST.name, lexicon))


def _graph_or_none(lexicon: Lexicon, rules: Rules) -> MoveGraph | None:
    """None for a list that is too large, so that the list's index remembers that too."""
    changes = len(lexicon.added) + len(lexicon.removed)
    with suppress(Mistake):
        if 0 < changes <= min(MAX_CHANGES, len(lexicon.base) // 2):  # the word table has room
            return move_graph(lexicon.base, rules).changed(lexicon, _tile_codes(lexicon, rules))
        if rules.is_official:
            return lexicon.index(MoveGraph)
        return MoveGraph(lexicon, _tile_codes(lexicon, rules))
    return None


def _tile_codes(lexicon: Lexicon, rules: Rules) -> list[int]:
    """A tile or 0 for each letter of the list."""
    if rules.is_official:
        return [LETTERS.lower().find(letter) + 1 for letter in lexicon.letters.alphabet]
    return [rules.letters.find(tile) + 1 for tile in rules.capitals(lexicon.letters.alphabet)]


def _playable(lexicon: Lexicon, code: Tiles) -> list[tuple[NDArray[np.integer], Tiles]]:
    """For each length, the ids and the tile codes of the words."""
    blocks = []
    for length in range(MIN_WORD_LENGTH, SIZE + 1):
        block = lexicon.letters.of_length(length)
        words = code[block.codes]
        spelled = words.all(axis=1)
        blocks.append((block.ids[spelled], words[spelled]))
    return blocks


def _build(blocks: list[Tiles]) -> tuple[Nodes, int]:
    letters = sum(words.size for words in blocks)
    # Pages that are never written cost no memory.
    nodes = np.zeros(min(letters * PATH_LENGTH + 3 * SYMBOL_COUNT, MAX_NODES), np.int64)
    stored = np.zeros(1 << min(letters.bit_length(), MAX_TABLE_BITS), np.int32)
    used, root, done = SYMBOL_COUNT, 0, 0
    for letter in range(1, MAX_LETTERS + 1):  # one at a time, to hold few paths at once
        if len(paths := _sorted_paths(blocks, letter)):
            nodes[root.bit_count()], used = _add_paths(paths, nodes, used, stored)
            root |= 1 << letter
            done += len(paths)
            if used == len(nodes) or used > MAX_NODES * (done / letters) ** GROWTH:
                raise Mistake(TOO_LARGE)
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


@kernel
def _add_paths(paths: Tiles, nodes: Nodes, used: int, stored: NDArray[np.int32]) -> tuple[int, int]:
    """Add sorted paths (Daciuk's method). Returns their top node and how many are in use.

    Only the nodes along the latest path are open. Each is closed when a path branches above it.
    If they run out, all are said to be in use.
    """
    symbols = np.zeros(PATH_LENGTH + 1, np.int64)
    children = np.zeros((PATH_LENGTH + 1, SYMBOL_COUNT), np.int64)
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
def _file_words(table: Any, words: Tiles, ids: NDArray[np.int32]) -> None:
    for row in range(len(words)):
        slot, check = _word_slot(table, words, row)
        table[slot].check, table[slot].id = check, ids[row]


@kernel
def _find_words(table: Any, words: Tiles) -> NDArray[np.int32]:
    ids = np.empty(len(words), np.int32)
    for row in range(len(words)):
        ids[row] = table[_word_slot(table, words, row)[0]].id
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
