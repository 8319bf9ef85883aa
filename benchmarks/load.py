"""Many visitors on one server process, on loopback. Name parts to run only those: crowd, idlers,
heavy, memory.
"""

import asyncio
import random
import sys
import time
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from itertools import cycle

import numpy as np

from benchmarks.heavy_jobs import HEAVY_JOBS
from benchmarks.servers import WORDTOOLS, Running, serving
from benchmarks.visitor import Visitor
from benchmarks.yardstick import report

RACKS = ("painter", "dialogs", "retains", "teacups", "earplug", "panther")
# What the field holds, key by key, from the third letter on: each changes the results.
TEXTS = [rack[:end] for rack in RACKS for end in range(3, len(rack) + 1)]
ALL_TABS = "letters=langaur&rack=PYTHONS&grid=crane.BYBBG"
TAB_SIGNS = {"solver": "angular", "scrabble": "PYTHON", "wordle": "Play it"}
CROWD, IDLERS, COMERS, ROUNDS = 50, 200, 100, 5
QUICK = 0.25
GONE_SECONDS = 20


class Typist:
    def __init__(self, visitor: Visitor, seed: int = 0) -> None:
        self.visitor, self.field = visitor, visitor.component("Your letters")
        self.chance = random.Random(seed)
        first = self.chance.randrange(len(TEXTS))
        self.texts = cycle(TEXTS[first:] + TEXTS[:first])

    async def type(self, keys: int, period: float) -> list[float]:
        """Latencies of one key in each period, at a random moment: people are not in step."""
        start, latencies = time.monotonic(), []
        for turn in range(keys):
            await asyncio.sleep(start + (turn + self.chance.random()) * period - time.monotonic())
            latencies.append(await self.visitor.keystroke(self.field, next(self.texts)))
        return latencies


@asynccontextmanager
async def visitors(server: Running, count: int, query: str) -> AsyncIterator[list[Visitor]]:
    opened = [await Visitor.open(server.host, query) for _ in range(count)]
    await asyncio.sleep(1)
    yield opened
    for visitor in opened:
        visitor.close()


def compare(
    what: str, busy: Sequence[float], alone: Sequence[float], percentile: int, target: float
) -> None:
    ours, base = (1000 * float(np.percentile(times, percentile)) for times in (busy, alone))
    unit = f"times a lone visitor's ({ours:.1f} ms against {base:.1f}, {len(busy)} keys)"
    report(f"{what}, percentile {percentile}", ours / base, unit, at_most=target)


async def crowd(server: Running, lone: Typist) -> None:
    alone = await lone.type(2 * len(TEXTS), period=1)
    async with visitors(server, CROWD, "tab=solver") as opened:
        typists = [Typist(visitor, seed) for seed, visitor in enumerate(opened)]
        runs = await asyncio.gather(*(typist.type(len(TEXTS), period=1) for typist in typists))
    compare(f"{CROWD} typing", [latency for run in runs for latency in run], alone, 95, 2)


async def idlers(server: Running, lone: Typist) -> None:
    async def cpu_for_a_key() -> float:
        before, keys = server.cpu_seconds(), 4 * len(TEXTS)
        await lone.type(keys, QUICK)
        return 1000 * (server.cpu_seconds() - before) / keys

    alone = await cpu_for_a_key()
    async with visitors(server, IDLERS, "tab=solver"):
        among = await cpu_for_a_key()
    unit = f"times its cost with none ({among:.1f} ms against {alone:.1f})"
    report(f"a key's CPU with {IDLERS} idle", among / alone, unit, at_most=1.5)


async def heavy(server: Running, lone: Typist) -> None:
    for name, job in HEAVY_JOBS.items():
        alone = await lone.type(3 * len(TEXTS), QUICK)
        async with job(server.host):
            busy = await lone.type(6 * len(TEXTS), QUICK)
        for percentile in (50, 95):
            compare(f"beside {name}", busy, alone, percentile, 2)
        report(f"beside {name}, the slowest key", 1000 * max(busy), "ms")
        await asyncio.sleep(GONE_SECONDS)


async def memory(server: Running, _: Typist) -> None:
    async def come_and_go(count: int) -> float:
        async with visitors(server, count, ALL_TABS) as opened:
            for visitor in opened:
                tabs = visitor.component("Tools")
                for tab, sign in TAB_SIGNS.items():
                    visitor.set(tabs, "value", tab)
                    await visitor.until(sign)
            fullest = server.megabytes()
        await asyncio.sleep(GONE_SECONDS)
        return fullest

    await come_and_go(2)
    empty = server.megabytes()
    peaks = [await come_and_go(COMERS) for _ in range(ROUNDS)]
    report("a visitor with four tabs open", (peaks[0] - empty) / COMERS, "MB", at_most=5)
    print(f"{empty:.0f} MB, then with each round's visitors:", *(f"{peak:.0f}" for peak in peaks))
    report(f"memory in round {ROUNDS}", peaks[-1] / peaks[0], "times round 1's")


async def main() -> None:
    parts = {part.__name__: part for part in (crowd, idlers, heavy, memory)}
    for name in sys.argv[1:] or parts:
        with serving(*WORDTOOLS) as server:
            async with visitors(server, 1, "tab=solver") as (visitor,):
                lone = Typist(visitor)
                await lone.type(10, QUICK)
                await parts[name](server, lone)


if __name__ == "__main__":
    asyncio.run(main())
