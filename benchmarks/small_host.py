"""The heaviest ordinary inputs, one after another on one server that is set for 512 MB.

The arguments are a command that runs another under a real cap, such as
`systemd-run --user --scope -p MemoryMax=512M -p MemorySwapMax=0`.
"""

import asyncio
import io
import os
import sys
import time
from collections.abc import Iterable

from PIL import Image

from benchmarks.classroom import BOARD
from benchmarks.heavy_jobs import in_pieces, upload
from benchmarks.servers import WORDTOOLS, Running, serving
from benchmarks.visitor import Visitor
from benchmarks.yardstick import reference, report

VISITORS = 20
REFUSALS = ("too little memory", "shorter list", "went wrong", "is busy")


async def outcome(visitor: Visitor, *signs: str) -> str:
    """The first of these, or of the server's refusals, to reach the page."""
    async with asyncio.timeout(600):
        while True:
            patch = await visitor.patches.get()
            if found := next((sign for sign in (*REFUSALS, *signs) if sign in patch), ""):
                return found


async def send_picture(server: Running, picture: bytes) -> str:
    visitor = await Visitor.open(server.host, "tab=solver")
    await upload(visitor, "image/", in_pieces(picture))
    return await outcome(visitor, "Undo", "pixels", "No game")


async def letter_boxed(server: Running) -> Iterable[str]:
    visitor = await Visitor.open(server.host, "tab=solver&solver=boxed")
    visitor.set(visitor.component("twelve letters"), "value", "aei rsn tlc dpo")
    return [await outcome(visitor, "Takes")]


async def huge_pictures(server: Running) -> Iterable[str]:
    outcomes = []
    for kind, size in ("WEBP", (8160, 6120)), ("JPEG", (8160, 6120)), ("WEBP", (4032, 3024)):
        Image.new("RGB", size, "white").save(file := io.BytesIO(), kind)
        outcomes.append(await send_picture(server, file.getvalue()))
    return outcomes


async def struck_words(server: Running) -> Iterable[str]:
    outcomes = []
    for word in [
        "angular",
        "lunar",
        "gun",
        "run",
        "lung",
        "rang",
        "rung",
        "lag",
        "rag",
        "nag",
        "gal",
        "urn",
        "rug",
    ] * 2:
        visitor = await Visitor.open(server.host, "tab=solver&letters=langaur")
        visitor.act(visitor.frame, "strike", word)
        outcomes.append(await outcome(visitor, "Struck out"))
    return outcomes[:VISITORS]


async def looking_ahead(server: Running) -> Iterable[str]:
    visitors = [await Visitor.open(server.host, BOARD) for _ in range(VISITORS)]
    screenshot = max(reference("screenshots").glob("wordle*"), key=lambda path: path.stat().st_size)
    start = time.monotonic()
    read = await send_picture(server, screenshot.read_bytes())
    report(f"a screenshot behind {VISITORS} look-aheads", time.monotonic() - start, "s")
    return [read, *await asyncio.gather(*(outcome(each, "ins about") for each in visitors))]


async def main() -> None:
    os.environ["WORDTOOLS_MEGABYTES"] = "512"
    with serving(*WORDTOOLS, under=sys.argv[1:]) as server:
        for part in looking_ahead, letter_boxed, struck_words, huge_pictures:
            running, peak = asyncio.ensure_future(part(server)), 0.0
            while not (await asyncio.wait([running], timeout=0.25))[0]:
                peak = max(peak, server.fixed())
            refused = sum(each in REFUSALS for each in running.result())
            report(f"{part.__name__}, refused", refused, str(set(running.result())), at_most=0)
            report("  most memory that is not backed by files", peak, "MB", at_most=512)


if __name__ == "__main__":
    asyncio.run(main())
