"""What `make lowest` runs on the lowest versions that pyproject.toml allows."""

import asyncio

import numpy as np
from PIL import Image

import wordtools as wt
from benchmarks.servers import WORDTOOLS, serving
from benchmarks.visitor import Visitor
from tests.screenshots import drawing


async def visit(host):
    for query in "tab=scrabble", "tab=wordle&wordle=frequency", "":
        (await Visitor.open(host, query)).close()
    visitor = await Visitor.open(host, "tab=solver")
    visitor.set(visitor.component("Your letters"), "value", "langaur")
    await visitor.until("angular")
    visitor.close()


def read_sixteen_bit_grey():
    shot = drawing.wheel(5)
    grey = Image.fromarray(np.asarray(shot.image.convert("L"), np.uint16) * 257)
    solver = wt.read_screenshot(drawing.saved(grey))
    assert sorted(solver.letters) == sorted(shot.text.lower())
    assert len(solver.results)


if __name__ == "__main__":
    with serving(*WORDTOOLS) as server:
        asyncio.run(visit(server.host))
    read_sixteen_bit_grey()
    print("The lowest versions serve the page and read a picture.")
