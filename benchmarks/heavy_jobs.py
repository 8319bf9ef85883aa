"""Visitors who keep the server at heavy work for as long as a `with` block lasts."""

import asyncio
import base64
from collections.abc import AsyncIterator, Callable, Coroutine
from contextlib import AbstractAsyncContextManager, asynccontextmanager
from functools import partial

from benchmarks.visitor import Visitor
from benchmarks.yardstick import enable_words, reference

PIECE_BYTES = 96 * 1024  # as in assets/kit/pieces.js
HUGE_PHRASES = ("the internationalisation of sense", "a considerable transformation set")
UPLOAD_BYTES = 30_000_000

Work = Callable[[Visitor, asyncio.Event], Coroutine[None, None, None]]


async def upload(visitor: Visitor, drop: str, pieces: list[str]) -> None:
    zone = visitor.component(drop)
    visitor.act(zone, "begin")
    visitor.act(zone, "file", "words.txt")
    for piece in pieces:
        visitor.act(zone, "piece", piece)
        await visitor.until("taken")
    visitor.act(zone, "end")


def in_pieces(content: bytes) -> list[str]:
    starts = range(0, len(content), PIECE_BYTES)
    return [base64.b64encode(content[start : start + PIECE_BYTES]).decode() for start in starts]


async def prove(visitor: Visitor, begun: asyncio.Event) -> None:
    title = "Answer list and proof"
    visitor.act(visitor.component(title), "toggle", title)
    await visitor.until("Choose an answer list")
    answers = reference("wordle/answers-2315.txt").read_bytes()
    await upload(visitor, "Choose an answer list", in_pieces(answers))
    await visitor.until("Stop")
    begun.set()
    while True:
        await visitor.until("<progress")


async def search(visitor: Visitor, begun: asyncio.Event) -> None:
    field = visitor.component("A name or phrase")
    while True:
        for phrase in HUGE_PHRASES:
            visitor.set(field, "value", phrase)
            await visitor.until("<progress")
            begun.set()
            await visitor.until("Download CSV")


async def load_list(visitor: Visitor, begun: asyncio.Event) -> None:
    words = (f"{word}{a}{b}\n" for a in "abcd" for b in "abcd" for word in enable_words())
    pieces = in_pieces("".join(words).encode()[:UPLOAD_BYTES])
    visitor.act(visitor.component("Word list: "), "toggle")
    await visitor.until("Choose word lists")
    begun.set()
    while True:
        await upload(visitor, "Choose word lists", pieces)
        await visitor.until("Indexing")
        await visitor.until("ReactiveESM")  # the tabs, built again on the new list


@asynccontextmanager
async def working(work: Work, query: str, host: str) -> AsyncIterator[None]:
    visitor, begun = await Visitor.open(host, query), asyncio.Event()
    async with asyncio.TaskGroup() as group:
        task = group.create_task(work(visitor, begun))
        await begun.wait()
        yield
        task.cancel()
    visitor.close()


HEAVY_JOBS: dict[str, Callable[[str], AbstractAsyncContextManager[None]]] = {
    "a proof": partial(working, prove, "tab=wordle"),
    "a huge phrase search": partial(working, search, "tab=solver&solver=phrases&phrase_words=none"),
    "30 MB uploads": partial(working, load_list, ""),
}
