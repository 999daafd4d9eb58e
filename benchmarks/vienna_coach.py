"""Checks the coach's reasons over whole games, and prints some as a player would read them.

    uv run python -m benchmarks.vienna_coach --games 50 --seed 3000 --every 4
    uv run python -m benchmarks.vienna_coach --games 4 --read de en

Each seed is one game, and the seeds go round all versions, player counts and modules. It stops at
the first reason that is not true, and at the first hinted move that gets a cost.
"""

import argparse
import subprocess
from collections import defaultdict
from functools import partial
from itertools import chain, zip_longest
from multiprocessing import get_context
from pathlib import Path
from random import Random
from statistics import fmean, quantiles
from time import process_time

import msgspec
from rich.progress import track

from hinterzimmer.games.vienna.game import Vienna
from hinterzimmer.games.vienna.moves import Decline, Fulfil
from tests.games.vienna.audit import lessons
from tests.games.vienna.suite import GAME, SETUPS

WORDING = Path(__file__).parents[1] / "client/read-coach.js"
HINTS, CARDS = 40, 20


class Timed(Vienna):
    def __init__(self) -> None:
        super().__init__(GAME.content)
        self.seconds = {"hint": [], "review": []}

    def advise(self, view, planned):
        return self._timed("hint", super().advise, view, planned)

    def review(self, view, played):
        return self._timed("review", super().review, view, played)

    def _timed(self, kind, ask, *arguments):
        began = process_time()
        advice = ask(*arguments)
        self.seconds[kind].append(process_time() - began)
        return advice


def audited(every: int, seed: int):
    """The game's hints and review cards, the costs of passing up each mission that a hint would
    fulfil, and the times."""
    game, hints, cards, passed_up = Timed(), [], [], []
    setup = list(SETUPS.values())[seed % len(SETUPS)]
    for view, box, hint, verdict in lessons(seed, setup, every, game):
        step = view.public.step
        place = f"seed {seed}, round {view.public.round}, {step}"
        hints.append({"box": box, "step": step, "place": place, "advice": hint})
        if verdict.cost:
            cards.append(hints[-1] | {"advice": verdict})
        if isinstance(hint.move, Fulfil):
            passed_up.append(game.review(view, Decline()).cost)
    return hints, cards, passed_up, game.seconds["hint"], game.seconds["review"]


def by_step(told: list[dict]) -> dict[str, list[dict]]:
    steps = defaultdict(list)
    for each in told:
        steps[each["step"]].append(each)
    return dict(sorted(steps.items()))


def spread(told: list[dict], count: int) -> list[dict]:
    """Over every kind of decision alike."""
    shuffled = [Random(0).sample(each, len(each)) for each in by_step(told).values()]
    return list(filter(None, chain(*zip_longest(*shuffled))))[:count]


def print_row(title: str, told: list[dict]) -> None:
    reasons = [each["advice"].reason for each in told]
    clear, differences = sum(r.clear for r in reasons), sum(bool(r.facts) for r in reasons)
    effects = sum(r.effect is not None for r in reasons)
    print(f"| {title} | {len(reasons)} | {clear} | {differences} | {effects} |")


def print_times(title: str, seconds: list[float]) -> None:
    mean, high = fmean(seconds), quantiles(seconds, n=100, method="inclusive")[-1]
    print(f"{title}: mean {mean:.2f} s, 99% within {high:.2f} s, longest {max(seconds):.2f} s")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--games", type=int, default=50)
    parser.add_argument("--seed", type=int, default=0, help="of the first game")
    parser.add_argument("--every", type=int, default=1, help="ask only in one of so many rounds")
    parser.add_argument("--jobs", type=int, help="processes; by default one for each core")
    parser.add_argument("--read", nargs="+", metavar="LANGUAGE", help="print a sample")
    asked = parser.parse_args()
    with get_context("spawn").Pool(asked.jobs) as pool:
        games = pool.imap(
            partial(audited, asked.every), range(asked.seed, asked.seed + asked.games)
        )
        columns = zip(*track(games, "Auditing", asked.games, transient=True), strict=True)
    hints, cards, passed_up, hint_times, review_times = ([*chain(*each)] for each in columns)
    print("| Advice | Count | Clear | With a difference | With only an effect |")
    for step, each in by_step(hints).items():
        print_row(f"hints: {step}", each)
    print_row("all hints", hints)
    print_row("review cards", cards)
    print(f"Passed-up missions named: {sum(map(bool, passed_up))} of {len(passed_up)}")
    print_times("A hint", hint_times)
    print_times("A review of one move", review_times)
    if asked.read:
        sample = msgspec.json.encode(spread(hints, HINTS) + spread(cards, CARDS))
        subprocess.run(["node", WORDING, *asked.read], input=sample, check=True)


if __name__ == "__main__":
    main()
