"""Today's bot against the master of release 0.2, in full games of two.

    uv run python -m benchmarks.vienna_release --games 400 --seed 2028

The release is unpacked from this repository's history and thinks in a process of its own. Both bots
get the same view of today's engine, and seats alternate.
"""

import json
import subprocess
import sys
from functools import cache, partial
from multiprocessing import get_context
from os import cpu_count, environ
from pathlib import Path
from tempfile import TemporaryDirectory

import msgspec
import typer
from rich.console import Console
from rich.progress import track

from benchmarks.release import RELEASE, unpack
from hinterzimmer.game import dice
from hinterzimmer.games.vienna.bots.match import play_match
from hinterzimmer.games.vienna.bots.report import report, seating
from hinterzimmer.games.vienna.bots.simulate import strength_table
from hinterzimmer.games.vienna.content.loading import load_content
from hinterzimmer.games.vienna.game import Vienna
from hinterzimmer.games.vienna.moves import AnyMove
from hinterzimmer.games.vienna.options import Options

ITS_MASTER = """
import json, sys
from random import Random
from time import process_time

import msgspec
from hinterzimmer.game import View
from hinterzimmer.games.vienna.game import Vienna
from hinterzimmer.games.vienna.content.loading import load_content
from hinterzimmer.games.vienna.moves import AnyMove
from hinterzimmer.games.vienna.views.model import Private, Public

game = Vienna(load_content())
for line in sys.stdin:
    seed, view = msgspec.json.decode(line, type=tuple[int, View[Public, Private, AnyMove]])
    began = process_time()
    move = game.bot("master", view, Random(seed))
    print(json.dumps([msgspec.to_builtins(move), process_time() - began]), flush=True)
"""


class WithRelease(Vienna):
    """Has one more level of bot."""

    def __init__(self, source: Path) -> None:
        super().__init__(load_content())
        self.release = subprocess.Popen(
            [sys.executable, "-P", "-c", ITS_MASTER],
            env=environ | {"PYTHONPATH": str(source)},
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            bufsize=0,
        )
        self.its_seconds = 0.0

    def bot(self, level, view, chance):
        if level != RELEASE:
            return super().bot(level, view, chance)
        self.release.stdin.write(msgspec.json.encode([chance.getrandbits(63), view]) + b"\n")
        move, seconds = json.loads(self.release.stdout.readline())
        self.its_seconds += seconds
        return msgspec.convert(move, AnyMove)


workers_game = cache(WithRelease)


def play(source: Path, bots: list[str], seed: int, number: int):
    game, seats = workers_game(source), seating(bots, number)
    game.its_seconds = 0.0
    record = play_match(game, Options("full"), seats, dice(seed, "game", number).getrandbits(63))
    record.thinking[seats.index(RELEASE)] = game.its_seconds
    record.seconds += game.its_seconds
    return record


def main(bot: str = "master", games: int = 400, seed: int = 1, jobs: int = cpu_count() or 1):
    bots = [bot, RELEASE]
    with TemporaryDirectory() as folder, get_context("spawn").Pool(jobs) as pool:
        played = pool.imap(partial(play, unpack(Path(folder)), bots, seed), range(games))
        records = list(track(played, "Playing", games, transient=True))
    Console().print(strength_table(report(bots, records)))


if __name__ == "__main__":
    typer.run(main)
