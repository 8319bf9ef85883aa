"""A class that arrives, plays and leaves, while one light visitor types in the solver.

Name parts to run only those: arrival, games, leaving. `--baseline FOLDER` names a checkout of
another commit, whose cost of building a page is measured in turns with ours.
"""

import argparse
import asyncio
import re
import tempfile
import time
from collections.abc import Coroutine
from contextlib import ExitStack
from itertools import cycle
from statistics import median
from typing import Any
from urllib.parse import urlencode

import psutil

from benchmarks.heavy_jobs import HUGE_PHRASES, in_pieces, upload
from benchmarks.load import QUICK, Typist, compare, visitors
from benchmarks.servers import WORDTOOLS, Running, serving
from benchmarks.visitor import Visitor
from benchmarks.yardstick import reference, report
from wordtools.scrabble.records import cgp
from wordtools.scrabble.records.samples import sample_position

CLASS_LINK = "seed=4821&rounds=10"
BOARD = urlencode({"tab": "scrabble", "scrabble": "board", "cgp": cgp.write(sample_position())})
SEARCH = urlencode({"tab": "solver", "solver": "phrases", "phrase": HUGE_PHRASES[0]})
PUPILS, GAMES, LEAVERS = 30, 10, 100
SECONDS_A_MOVE = 2


async def build_seconds(server: Running, pages: int = 5) -> float:
    """The server's CPU time for one page: its HTML, its socket and its document."""
    before = server.cpu_seconds()
    async with visitors(server, pages, CLASS_LINK):
        return (server.cpu_seconds() - before) / pages


async def build_against(baseline: str) -> None:
    with ExitStack() as stack:
        pair = [stack.enter_context(serving(*WORDTOOLS, checkout=c)) for c in (None, baseline)]
        rounds = [[await build_seconds(server) for server in pair] for _ in range(6)]
    ours, theirs = (1000 * median(times) for times in zip(*rounds[1:], strict=True))
    unit = f"times the baseline's ({ours:.0f} ms against {theirs:.0f})"
    report("building a page", ours / theirs, unit, at_most=0.5)


async def arrival(server: Running, lone: Typist) -> None:
    build = median([await build_seconds(server) for _ in range(3)])
    start, waits = time.monotonic(), []
    arriving = asyncio.gather(*(Visitor.open(server.host, CLASS_LINK) for _ in range(PUPILS)))
    while not arriving.done():
        waits += await lone.type(1, period=0.1)
    report(f"{PUPILS} pages", time.monotonic() - start, "s")
    unit = f"page builds ({1000 * max(waits):.0f} ms against {1000 * build:.0f}, {len(waits)} keys)"
    report("the light visitor's worst wait", max(waits) / build, unit, at_most=3)
    for pupil in arriving.result():
        pupil.close()


async def play_the_master(host: str) -> None:
    """It passes, so that every turn is the computer's."""
    visitor = await Visitor.open(host, "tab=scrabble&scrabble=play&level=master")
    table = next(c for c in visitor.components if "turn" in c["attributes"]["data"]["attributes"])
    turn = table["attributes"]["data"]["attributes"]["turn"]
    while True:
        visitor.act(table, "exchange", f"{turn} ")
        while not (found := re.search(r'"turn","new":"([\w-]+)"', await visitor.patches.get())):
            pass
        turn = found[1]
        await asyncio.sleep(SECONDS_A_MOVE)


async def simulate(host: str) -> None:
    visitor = await Visitor.open(host, BOARD)
    for rack in cycle(["AEINRST", "DEGILOR"]):
        visitor.set(visitor.component("Your rack"), "value", rack)
        await asyncio.sleep(4)


async def send_screenshots(host: str) -> None:
    visitor = await Visitor.open(host, "tab=solver")
    largest = max(reference("screenshots").glob("*.*g"), key=lambda path: path.stat().st_size)
    while True:
        await upload(visitor, "image/png", in_pieces(largest.read_bytes()))
        await visitor.until("Undo")
        await asyncio.sleep(SECONDS_A_MOVE)


async def games(server: Running, lone: Typist) -> None:
    alone = await lone.type(90, QUICK)
    players: list[Coroutine[Any, Any, None]] = [play_the_master(server.host) for _ in range(GAMES)]
    async with asyncio.TaskGroup() as group:
        others = [simulate(server.host), send_screenshots(server.host)]
        tasks = [group.create_task(player) for player in (*players, *others)]
        await asyncio.sleep(15)  # they arrive, and the workers start
        busy = await lone.type(150, QUICK)
        for task in tasks:
            task.cancel()
    for percentile in (50, 95):
        compare("beside ten games, a simulation and screenshots", busy, alone, percentile, 2)


async def leaving(server: Running, lone: Typist) -> None:
    """Half close their pages, and half fall silent as if their network had gone."""

    def sockets() -> int:
        return sum(c.status == psutil.CONN_ESTABLISHED for c in server.process.net_connections())

    def megabytes() -> float:
        return sum(one.megabytes() for one in server.with_workers())

    queries = cycle([BOARD, SEARCH])
    opened = [await Visitor.open(server.host, next(queries)) for _ in range(LEAVERS)]
    fullest, start = megabytes(), time.monotonic()
    for index, visitor in enumerate(opened):
        visitor.close() if index % 4 < 2 else visitor.fall_silent()
    while (sockets() > 1 or server.process.children()) and time.monotonic() - start < 90:
        await lone.type(1, period=0.5)
    report("until no socket or worker is left", time.monotonic() - start, "s", at_most=30)
    before = server.cpu_seconds()
    await asyncio.sleep(3)
    report("the server's use of a core after that", (server.cpu_seconds() - before) / 3, "")
    report("memory", megabytes(), f"MB, from {fullest:.0f}")


async def main() -> None:
    parts = {part.__name__: part for part in (arrival, games, leaving)}
    parser = argparse.ArgumentParser()
    parser.add_argument("parts", nargs="*")
    parser.add_argument("--baseline")
    options = parser.parse_args()
    if options.baseline:
        await build_against(options.baseline)
    for name in options.parts or parts:
        with tempfile.TemporaryFile() as log:
            with serving(*WORDTOOLS, log=log) as server:
                async with visitors(server, 1, "tab=solver") as (visitor,):
                    lone = Typist(visitor)
                    await lone.type(10, QUICK)
                    await parts[name](server, lone)
            log.seek(0)
            logged = log.read().decode()
        report("tracebacks in the log", logged.count("Traceback"), "", at_most=0)
        print(logged[-3000:] if "Traceback" in logged else "", end="")


if __name__ == "__main__":
    asyncio.run(main())
