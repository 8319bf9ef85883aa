"""The move graph: a GADDAG (Gordon, 1994) in one flat array.

Each word is stored once for each of its letters: from that letter backwards to the start, then
`TURN`, then the rest. CAT gives C>AT, AC>T and TAC. So a search can begin on any square of a word.
`nodes` describes the array.
"""

import re
import threading
import weakref
from collections import OrderedDict
from collections.abc import Callable, Iterable
from copy import copy
from zlib import crc32

import numpy as np
from numpy.typing import NDArray

from wordtools.errors import Mistake
from wordtools.files import PACKAGE
from wordtools.lexicon import Lexicon
from wordtools.scrabble.movegen.nodes import (
    CHILDREN_SHIFT,
    ENDS_WORD,
    SYMBOL_COUNT,
    TURN,
    WORD_SLOT,
    Nodes,
    add_paths,
    file_words,
    find_words,
)
from wordtools.scrabble.rules.codes import MAX_LETTERS, MAX_SIZE, Tiles
from wordtools.scrabble.rules.rule_sets import MIN_WORD_LENGTH, SIZE, Rules
from wordtools.scrabble.rules.words import Block, spellings, tiled_words

MAX_NODES = 16_000_000  # a place must fit the 24 bits between the symbols and the sign
SPARE_NODES = 1 << 19  # room for the edits of about a thousand words; unused, it costs no memory
# Later paths share more nodes with earlier ones: with a share s of the paths added, a graph has at
# most about s ** GROWTH of its nodes. So a list far too large is known by its first letter.
GROWTH = 0.7
TOO_LARGE = "This word list is too large for the board. The rack finder can use it."
MAX_CHANGES = 500  # past this, building afresh is as quick as editing
MAX_TABLE_BITS = 24
GRAPHS_KEPT = 3  # for one list
SOURCES = PACKAGE / "scrabble" / "movegen", PACKAGE / "scrabble" / "rules"


class MoveGraph:
    """Get it with `move_graph`. It leaves out the words that no tiles can spell."""

    def __init__(self, lexicon: Lexicon, rules: Rules) -> None:
        def build() -> tuple[Nodes, int, NDArray[np.void]]:
            blocks = list(tiled_words(lexicon, rules, _longest(rules)))
            nodes, root = _build([words for _, words in blocks], _longest(rules))
            return _with_room(nodes, SPARE_NODES), root, _word_table(blocks)

        name = f"graph-{crc32(repr([spellings(lexicon, rules), _longest(rules)]).encode()):x}"
        self.nodes, self.root, self._words = lexicon.prebuilt(name, build, *SOURCES)
        self._roomy, self._editing = self.nodes, threading.Lock()
        self._size = self._used = len(self.nodes) - SPARE_NODES
        self._changes: tuple[Callable[[], Lexicon | None], NDArray[np.void]] | None = None

    def changed(self, lexicon: Lexicon, rules: Rules) -> "MoveGraph":
        """The graph of a list that differs from this one's by a few words.

        It is another root in the same array, with its own nodes in the spare room at the end. When
        that is full a new array is begun, and the old one goes with the last graph that uses it.
        """
        graph, longest = copy(self), _longest(rules)
        removed = _blocks_of(lexicon.removed, lexicon.base, rules, longest)
        added = _blocks_of(lexicon.added, lexicon, rules, longest)
        with self._editing:
            graph.root, new = self._edited(removed, added)
            if self._used + len(new) > len(self._roomy):
                self._roomy = _with_room(self.nodes[: self._size], len(new) + SPARE_NODES)
                self._used = self._size
                graph.root, new = self._edited(removed, added)
            self._roomy[self._used : self._used + len(new)] = new
            graph.nodes, self._used = self._roomy, self._used + len(new)
        graph._changes = weakref.ref(lexicon), _word_table(added)  # the list keeps the graph
        return graph

    def _edited(self, removed: list[Block], added: list[Block]) -> tuple[int, list[int]]:
        """The new root, and the nodes to put after those in use."""
        root, editor = self.root, _PathEditor(self._roomy[: self._used])
        for blocks, is_added in ((removed, False), (added, True)):
            for tiles in (word for _, words in blocks for word in words.tolist()):
                for pivot in range(len(tiles)):
                    after = [TURN, *tiles[pivot + 1 :]] if tiles[pivot + 1 :] else []
                    root = editor.mark(root, [*tiles[pivot::-1], *after], is_added)
        return root, editor.new

    @property
    def nbytes(self) -> int:
        return self.nodes[: self._size].nbytes + self._words.nbytes

    def word_ids(self, words: Tiles) -> NDArray[np.int32]:
        """The lexicon's id for each row of tile codes, which is a word and may end in zeros."""
        ids = find_words(self._words, words)
        if self._changes:
            lexicon, added, is_added = self._changes[0](), self._changes[1], ids < 0
            assert lexicon is not None
            ids[~is_added] = lexicon.from_base[ids[~is_added]]
            ids[is_added] = find_words(added, words[is_added])
        return ids


class _PathEditor:
    """Nodes are shared between words, so a path is changed by copying it to the array's end."""

    def __init__(self, nodes: Nodes) -> None:
        self._old, self.new = nodes, list[int]()

    def mark(self, node: int, path: list[int], ends_word: bool) -> int:
        """A node like `node`, from which `path` is a word or is not. 0 if it leads to none."""
        symbols, first = node & (ENDS_WORD - 1), node >> CHILDREN_SHIFT
        if not path:
            return node | ENDS_WORD if ends_word else node & ~ENDS_WORD if symbols else 0
        is_old = first < len(self._old)
        source, first = (self._old, first) if is_old else (self.new, first - len(self._old))
        children = [*map(int, source[first : first + symbols.bit_count()])]
        bit = 1 << path[0]
        index = (symbols & (bit - 1)).bit_count()
        if child := self.mark(children.pop(index) if symbols & bit else 0, path[1:], ends_word):
            children.insert(index, child)
        flags = (symbols | bit if child else symbols & ~bit) | node & ENDS_WORD
        self.new += children
        first = len(self._old) + len(self.new) - len(children)
        if first + len(children) > MAX_NODES:
            raise Mistake(TOO_LARGE)
        return first << CHILDREN_SHIFT | flags if flags else 0


class _Graphs:
    """A list's latest graphs. Sets that spell its words with the same codes share one."""

    def __init__(self, _: Lexicon) -> None:
        self.building = threading.Lock()
        self.kept = OrderedDict[object, MoveGraph | None]()
        """None for a list that is too large, so that this is remembered too."""


def move_graph(lexicon: Lexicon, rules: Rules) -> MoveGraph:
    graphs, key = lexicon.index(_Graphs), (spellings(lexicon, rules), _longest(rules))
    if (graph := graphs.kept.get(key)) is None:
        with graphs.building:
            if key not in graphs.kept:
                graphs.kept[key] = _graph_or_none(lexicon, rules)
            graph = graphs.kept[key]
            if len(graphs.kept) > GRAPHS_KEPT:
                graphs.kept.popitem(last=False)
    if graph is None:
        raise Mistake(TOO_LARGE)
    return graph


def _graph_or_none(lexicon: Lexicon, rules: Rules) -> MoveGraph | None:
    try:
        if 0 < len(lexicon.added) + len(lexicon.removed) <= MAX_CHANGES:
            return move_graph(lexicon.base, rules).changed(lexicon, rules)
        return MoveGraph(lexicon, rules)
    except Mistake:
        return None


def _longest(rules: Rules) -> int:
    """Smaller boards share the usual one's graph, which need not hold the longest words."""
    return SIZE if rules.size <= SIZE else MAX_SIZE


def _blocks_of(words: Iterable[str], lexicon: Lexicon, rules: Rules, longest: int) -> list[Block]:
    """As `tiled_words`, for a few of the list's words, each in a block of its own."""
    code_of = dict(spellings(lexicon, rules))
    tile = re.compile("|".join([*code_of, "."]))
    spelt = ((word, [code_of.get(part, 0) for part in tile.findall(word)]) for word in words)
    return [
        (np.array([lexicon.id_of(word)]), np.array([codes], np.uint8))
        for word, codes in spelt
        if all(codes) and MIN_WORD_LENGTH <= len(codes) <= longest
    ]


def _with_room(nodes: Nodes, room: int) -> Nodes:
    roomy = np.zeros(len(nodes) + room, np.int64)
    roomy[: len(nodes)] = nodes
    return roomy


def _word_table(blocks: list[Block]) -> NDArray[np.void]:
    table = np.zeros(1 << (2 * sum(len(ids) for ids, _ in blocks)).bit_length(), WORD_SLOT)
    for ids, words in blocks:
        file_words(table, words, ids.astype(np.int32))
    return table


def _build(blocks: list[Tiles], longest: int) -> tuple[Nodes, int]:
    width = (longest // 8 + 1) * 8  # of a path, which is sorted eight symbols at a time
    letters = sum(words.size for words in blocks)
    # Pages that are never written cost no memory.
    nodes = np.zeros(min(letters * width + 3 * SYMBOL_COUNT, MAX_NODES), np.int64)
    stored = np.zeros(1 << min(letters.bit_length(), MAX_TABLE_BITS), np.int32)
    used, root, done = SYMBOL_COUNT, 0, 0
    for letter in range(1, MAX_LETTERS + 1):  # one at a time, to hold few paths at once
        if len(paths := _sorted_paths(blocks, letter, width)):
            nodes[root.bit_count()], used = add_paths(paths, nodes, used, stored)
            root |= 1 << letter
            done += len(paths)
            if used == len(nodes) or used > MAX_NODES * (done / letters) ** GROWTH:
                raise Mistake(TOO_LARGE)
    return nodes[:used], root


def _sorted_paths(blocks: list[Tiles], letter: int, width: int) -> Tiles:
    """What follows `letter` in each path that starts with it, padded with zeros."""
    parts = [np.zeros((0, width), np.uint8)]
    for words in blocks:
        length = words.shape[1]
        for pivot in range(length):
            chosen = words[words[:, pivot] == letter]
            part = np.zeros((len(chosen), width), np.uint8)
            part[:, :pivot] = chosen[:, :pivot][:, ::-1]
            part[:, pivot] = TURN if pivot + 1 < length else 0
            part[:, pivot + 1 : length] = chosen[:, pivot + 1 :]
            parts.append(part)
    paths = np.concatenate(parts)
    return paths[np.lexsort(paths.view(">u8").astype(np.uint64).T[::-1])]
