"""Latency and memory under load, and whether the cost of a move stays flat.

scripts/uv run python -m benchmarks.server_load [crowd] [long] [idle]
"""

import asyncio
import gc
import os
import sys
import time
from itertools import cycle, islice
from statistics import quantiles
from tempfile import TemporaryDirectory

import psutil
import uvloop

from benchmarks.phones import DAY, SEATS, OurTable, cpu_seconds, session
from hinterzimmer.web.connections import most_connections
from tests.serving import Server

MOVES_PER_SECOND = 300
SECONDS = 20  # in which the server pings each socket once


async def open_tables(http, url, number):
    tables = []
    for _ in range(number // 10):
        tables += await asyncio.gather(*(OurTable(http, url).open() for _ in range(10)))
    return tables


async def paced(tables):
    """The latencies of moves at a steady rate, and how many were really made per second."""
    started, latencies = time.perf_counter(), []

    async def keep_pace(first, table):
        for number in range(first, SECONDS * MOVES_PER_SECOND, len(tables)):
            await asyncio.sleep(started + number / MOVES_PER_SECOND - time.perf_counter())
            latencies.append(await table.move(*next(table.script)))

    await asyncio.gather(*(keep_pace(*numbered) for numbered in enumerate(tables)))
    return latencies, len(latencies) / (time.perf_counter() - started)


async def crowd(http, url, process):
    """The same moves a second, spread over 50 tables and over 500."""
    empty, tables = process.memory_info().rss, []
    for number in 50, 500:
        fresh = await open_tables(http, url, number - len(tables))
        # So that they are not all in the same phase.
        await asyncio.gather(*(table.play(n % len(DAY)) for n, table in enumerate(fresh)))
        tables += fresh
        await report(tables, process, empty, f"{number} tables")
        print(f"{number} tables at full speed: {await flat_out(tables, process):.2f} ms a move")
    for table in tables:
        table.tasks.append(asyncio.create_task(table.keep_heartbeats()))
        await asyncio.sleep(0.001)
    await report(tables, process, empty, "500 tables with heartbeats")
    await asyncio.gather(*(table.leave() for table in tables))


async def flat_out(tables, process):
    """Milliseconds of CPU a move, with ten moves under way that visit all tables in turn."""

    async def go_round(share):
        for table in islice(cycle(share), moves // 10):
            await table.play(1)

    moves, before = 500 * len(DAY), cpu_seconds(process)
    await asyncio.gather(*(go_round(tables[first::10]) for first in range(10)))
    return 1000 * (cpu_seconds(process) - before) / moves


async def at_rest(process):
    """The share of a core that open sockets take while nobody moves, for pings and heartbeats."""
    before = cpu_seconds(process)
    await asyncio.sleep(SECONDS)
    return (cpu_seconds(process) - before) / SECONDS


async def report(tables, process, empty, title):
    resting = await at_rest(process)
    before, ours = cpu_seconds(process), time.process_time()
    latencies, rate = await paced(tables)
    busy = (cpu_seconds(process) - before) * rate / len(latencies)
    phones = (time.process_time() - ours) * rate / len(latencies)
    ms = quantiles([1000 * latency for latency in latencies], n=100)
    memory = (process.memory_info().rss - empty) / 1000 / (len(tables) * len(SEATS))
    print(
        f"{title}: {rate:.0f} moves a second, p50 {ms[49]:.0f} ms, p99 {ms[98]:.0f} ms, "
        f"{busy:.1%} of a core ({resting:.1%} at rest), so {1000 * (busy - resting) / rate:.2f} ms "
        f"a move, {memory:.0f} kB a socket; "
        f"the phones took {phones:.0%} of a core"
    )


async def long(http, url, process):
    """One game that goes on for over a thousand moves, at twenty tables."""
    tables, moves = await open_tables(http, url, 20), 4 * len(DAY)
    for first in range(0, 1001, moves):
        before = cpu_seconds(process)
        await asyncio.gather(*(table.play(moves) for table in tables))
        cost = 1000 * (cpu_seconds(process) - before) / (moves * len(tables))
        print(f"moves {first + 1} to {first + moves}: {cost:.2f} ms of CPU a move")
    await asyncio.gather(*(table.leave() for table in tables))


async def idle(http, url, process):
    """Waves of tables that are left in mid-game. Memory must not grow with their number."""
    for wave in range(1, 11):
        tables = await open_tables(http, url, 100)
        await asyncio.gather(*(table.leave() for table in tables))
        print(f"{100 * wave} idle tables: {process.memory_info().rss / 1e6:.0f} MB")


async def run(trial, server):
    async with session() as http:
        await trial(http, server.url, psutil.Process(server.process.pid))


if __name__ == "__main__":
    most_connections()  # the phones need as many open files as the server
    gc.disable()  # their pauses are not the server's
    trials = {trial.__name__: trial for trial in (crowd, long, idle)}
    for name in sys.argv[1:] or trials:
        # Linux shares out cores by session, and the phones must not use up the server's share.
        with TemporaryDirectory() as data, Server(data, start_new_session=True) as server:
            uvloop.run(run(trials[name], server))
    print(f"load average {os.getloadavg()[0]:.1f}")
