"""CPU per move, beside the last release playing the same moves.

    scripts/uv run python -m benchmarks.server_release [ROUNDS]

The release is unpacked from this repository's history, and runs on today's Python and libraries.
"""

import asyncio
import os
import sys
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import psutil

from benchmarks import server_cpu, server_vienna
from benchmarks.phones import OurTable, session
from benchmarks.release import unpack
from tests.serving import SEEDED, Server


def released(folder):
    """The command that runs it. It gets an empty stand-in for what only its push messages need."""
    source = unpack(folder)
    (source / "http_ece.py").touch()
    first = f"import sys; sys.path.insert(0, {str(source)!r})"
    return [sys.executable, "-c", first + SEEDED]


async def mafia(http, server, at_once):
    return await server_cpu.cost(http, OurTable, server.process.pid, server.url, at_once)


async def vienna(http, server, at_once):
    process = psutil.Process(server.process.pid)
    return await server_vienna.cost_of_a_move(http, server.url, process, at_once)


async def compare(today, release, rounds):
    trials = (mafia, 1), (mafia, server_cpu.TABLES), (vienna, 1), (vienna, server_vienna.TABLES)
    async with session() as http:
        for game, at_once in trials:
            pairs = [
                (await game(http, today, at_once), await game(http, release, at_once))
                for _ in range(rounds)
            ]
            now, then = map(median, zip(*pairs, strict=True))
            ratios = [ours / theirs for ours, theirs in pairs]
            print(
                f"{game.__name__}, {at_once:2} at once: {now:.2f} ms a move, the release "
                f"{then:.2f} ms; {median(ratios):.2f} times as much "
                f"({min(ratios):.2f} to {max(ratios):.2f})"
            )


if __name__ == "__main__":
    with (
        TemporaryDirectory() as scratch,
        Server(Path(scratch, "today")) as today,
        Server(Path(scratch, "then"), command=released(Path(scratch))) as release,
    ):
        asyncio.run(compare(today, release, rounds=int(sys.argv[1]) if sys.argv[1:] else 9))
    print(f"load average {os.getloadavg()[0]:.1f}")
