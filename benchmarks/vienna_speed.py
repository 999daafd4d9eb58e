"""How fast Vienna plays on one core. Rivals take turns, so that both meet the same load.

    uv run python -m benchmarks.vienna_speed imagined
    uv run --with catanatron python -m benchmarks.vienna_speed random

`imagined` counts the turns in the master's play-outs, beside those of the release. Both start from
the same positions: each laying of cards in some games between `normal` bots.

`random` compares with Catanatron, a fast Python engine for Catan. Both play whole games of four,
set-up and the listing of legal moves included. A decision is one move picked from such a list.
"""

import json
import subprocess
import sys
from collections import Counter
from collections.abc import Callable, Iterator
from functools import partial
from importlib.metadata import version
from itertools import count
from os import environ
from pathlib import Path
from tempfile import TemporaryDirectory
from time import process_time

import msgspec
import typer

from benchmarks.release import RELEASE, REPOSITORY, unpack
from hinterzimmer.game import Party, dice
from hinterzimmer.games.vienna.bots.determinize import SeatView
from hinterzimmer.games.vienna.bots.match import bots_view, play_match
from hinterzimmer.games.vienna.content.loading import load_content
from hinterzimmer.games.vienna.game import Vienna
from hinterzimmer.games.vienna.options import Options
from hinterzimmer.games.vienna.rules import flow

ROUNDS = 5
SECONDS = 1.0
VIENNA = Vienna(load_content())
TABLES = {
    "Introductory, 2 players": (Options("intro"), 2),
    "Full, 2 players": (Options("full"), 2),
    "Full, 4 players": (Options("full"), 4),
    "Full with all modules, 3 players": (Options("full", True, True, True), 3),
}

app = typer.Typer(add_completion=False)


def positions(options: Options, players: int, seed: int) -> Iterator[SeatView]:
    state = VIENNA.start(options, Party(0, list(range(players))), seed, None)
    chance = dice(seed, "bots")
    while state.step != "over":
        player = flow.awaited(state)
        view = bots_view(VIENNA, state, player)
        if state.step == "cards":
            yield view
        flow.carry_out(VIENNA.board(state), state, player, VIENNA.bot("normal", view, chance))


def imagining(source: Path, code: str) -> subprocess.Popen:
    return subprocess.Popen(
        [sys.executable, "-P", Path(__file__).with_name("vienna_imagining.py"), code],
        env=environ | {"PYTHONPATH": str(source)},
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        bufsize=0,
    )


@app.command()
def imagined(games: int = 3, seed: int = 1) -> None:
    """Play-outs, against those of the release."""
    print(f"{'Imagined turns a second':34}{RELEASE:>9}{'today':>9}")
    with (
        TemporaryDirectory() as folder,
        imagining(unpack(Path(folder)), "release") as release,
        imagining(REPOSITORY / "src", "today") as today,
    ):
        for name, (options, players) in TABLES.items():
            turns, seconds = Counter(), Counter()
            for game in range(games):
                for view in positions(options, players, dice(seed, "game", game).getrandbits(63)):
                    for process in (release, today):
                        process.stdin.write(msgspec.json.encode(view) + b"\n")
                        its_turns, its_seconds = json.loads(process.stdout.readline())
                        turns[process] += its_turns
                        seconds[process] += its_seconds
            before, now = (turns[process] / seconds[process] for process in (release, today))
            print(f"{name:34}{before:9,.0f}{now:9,.0f}{now / before:6.2f} times")


def catan(seed: int) -> int:
    from catanatron import Color, Game, RandomPlayer  # installed for this comparison only

    game = Game([RandomPlayer(colour) for colour in Color], seed=seed)
    game.play()
    return len(game.state.actions)


def vienna(options: Options, seed: int) -> int:
    return play_match(VIENNA, options, ["random"] * 4, seed).decisions


@app.command()
def random() -> None:
    """Random play, against Catanatron."""
    engines: dict[str, Callable[[int], int]] = {
        f"Catanatron {version('catanatron')}": catan,
        "Vienna, introductory": partial(vienna, Options("intro")),
        "Vienna, full": partial(vienna, Options("full")),
        "Vienna, full with all modules": partial(vienna, Options("full", True, True, True)),
    }
    decisions, seconds, seeds = dict.fromkeys(engines, 0), dict.fromkeys(engines, 0.0), count(1)
    for _ in range(ROUNDS):
        for name, play in engines.items():
            began = process_time()
            while process_time() - began < SECONDS:
                decisions[name] += play(next(seeds))
            seconds[name] += process_time() - began
    rates = {name: decisions[name] / seconds[name] for name in engines}
    baseline = next(iter(rates.values()))
    for name, rate in rates.items():
        print(f"{name:32}{rate:9,.0f} decisions a second{rate / baseline:6.1f} times")


if __name__ == "__main__":
    app()
