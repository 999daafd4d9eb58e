"""Compares the coach's verdicts with a reference that has a hundred times the play-outs.

    uv run python -m benchmarks.vienna_reference --games 50 --seed 3000

Each seed is one game between `normal` bots, and the seeds go round all versions, player counts and
modules. At a few decisions of each, the coach gives a hint and reviews a planted move. The
reference plays the same two plans out, with cards that it draws itself, and takes the plain mean.
"""

from functools import partial
from multiprocessing import get_context
from os import cpu_count
from random import Random
from statistics import fmean

import typer
from msgspec import Struct
from rich.progress import track

from hinterzimmer.game import Party
from hinterzimmer.games.vienna.bots.futures import ROUNDS_AHEAD, Future, hidden_missions
from hinterzimmer.games.vienna.bots.playout import Playouts
from hinterzimmer.games.vienna.coach.advice import search_of
from hinterzimmer.games.vienna.coach.verdict import HINT, Deliberation
from hinterzimmer.games.vienna.rules import flow
from tests.games.vienna.suite import GAME, SETUPS

TIMES = 100


class Sample(Struct):
    planted: bool
    told: bool
    """The hint called its lead clear, or the review gave the planted move a cost."""
    margin: float
    reference: float


def decisions(seed):
    """The views of the first seat, wherever it has a choice."""
    options, players = list(SETUPS.values())[seed % len(SETUPS)]
    state, chance = GAME.start(options, Party(0, list(range(players))), seed, None), Random(seed)
    while state.step != "over":
        view = GAME.view(state, flow.awaited(state).seat)
        move = GAME.bot("normal", view, chance)
        # A phone sends a visit with its agent and payment, so nobody asks about those.
        if view.seat == 0 and len(view.prompt.moves) > 1 and state.step not in ("agent", "payment"):
            yield view
        GAME.play(state, view.seat, move, 0)


def any_future(search, chance):
    board, state = search.board, search.state
    held = {card for player in state.players for card in (*player.drawers, *player.hand)}
    unseen = [card for card in range(len(board.cards)) if card not in held]
    hands = {
        (state.round + ahead, place): chance.sample(unseen, 4)
        for ahead in range(ROUNDS_AHEAD + 1)
        for place in range(len(state.players))
    }
    hidden = zip(hidden_missions(board, state), state.piles, strict=False)
    return Future(hands, [tuple(chance.sample(pool, len(pile))) for pool, pile in hidden])


def reference(coach, verdict, chance):
    search, gaps = coach.search, []
    playouts, last_round = Playouts(search.board, search.network), search.state.round + ROUNDS_AHEAD
    for _ in range(TIMES * max(1, verdict.gap.futures)):
        future = any_future(search, chance)
        best, other = (
            search.lead(playouts.play_on(plan.after, future, last_round))
            for plan in (coach.best, verdict.other)
        )
        gaps.append(best - other)
    return fmean(gaps)


def deliberation(view):
    return Deliberation(search_of(GAME.board_in(view.public), view))


def of_a_hint(view, chance):
    coach, reason = deliberation(view), GAME.advise(view, None).reason
    verdict = coach.against(HINT, *coach.plans_for(coach.runner_up()))
    return Sample(False, reason.clear, reason.margin, reference(coach, verdict, chance))


def of_a_planted_move(view, chance):
    coach = deliberation(view)
    move = chance.choice([each for each in view.prompt.moves if each != coach.best.move])
    verdict = coach.against(HINT, *coach.plans_for(coach.candidate(move)))
    cost = GAME.review(view, move).cost
    return Sample(True, cost > 0, cost, reference(coach, verdict, chance))


def samples(hints, planted, seed):
    views, chance = list(decisions(seed)), Random(seed)
    return [of_a_hint(view, chance) for view in chance.sample(views, hints)] + [
        of_a_planted_move(view, chance) for view in chance.sample(views, planted)
    ]


def share(title, hits):
    print(f"| {title} | {sum(hits)} of {len(hits)} | {fmean(hits or [0]):.1%} |")


def main(
    games: int = 50, seed: int = 1, hints: int = 3, planted: int = 3, jobs: int = cpu_count() or 1
):
    with get_context("spawn").Pool(jobs) as pool:
        by_game = pool.imap(partial(samples, hints, planted), range(seed, seed + games))
        taken = [each for game in track(by_game, "Judging", games, transient=True) for each in game]
    tips, moves = ([each for each in taken if each.planted == kind] for kind in (False, True))
    share("Hints called clear", [each.told for each in tips])
    share(
        "Gaps of 3 points or more called clear, the right way",
        [each.told and each.reference > 0 for each in tips if abs(each.reference) >= 3],
    )
    share(
        "Clear hints that point the wrong way", [each.reference < 0 for each in tips if each.told]
    )
    share(
        "Planted moves named, of those that cost 5 points or more",
        [each.told for each in moves if each.reference >= 5],
    )
    share("Named moves that are not worse", [each.reference <= 0 for each in moves if each.told])
    misses = [abs(each.margin - each.reference) for each in moves if each.told]
    print(f"A named move's cost is off by {fmean(misses):.1f} points on average.")


if __name__ == "__main__":
    typer.run(main)
