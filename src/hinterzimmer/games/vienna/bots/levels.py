"""The opponents."""

from collections.abc import Callable
from random import Random

from hinterzimmer.games.vienna.bots.determinize import SeatView
from hinterzimmer.games.vienna.bots.judgement import judgement
from hinterzimmer.games.vienna.bots.network import network_for
from hinterzimmer.games.vienna.bots.planner import Planner
from hinterzimmer.games.vienna.bots.search import PLANNED_STEPS, Search
from hinterzimmer.games.vienna.content.board import Board
from hinterzimmer.games.vienna.moves import AnyMove, Buy

CARELESSNESS = 4.0
"""By about how many points `easy` misjudges a plan."""


def easy(board: Board, view: SeatView, chance: Random) -> AnyMove:
    """Plans by rules of thumb, but misjudges, and buys what takes its fancy."""
    search = Search.seen_from(board, view)
    if view.public.step in PLANNED_STEPS:
        plans = Planner(search.choices, thorough=False).plans()
        return max(plans, key=lambda plan: chance.gauss(plan[0], CARELESSNESS))[1][0]
    if view.public.step == "purchase":
        return chance.choice([move for move in view.prompt.moves if isinstance(move, Buy)])
    return search.default_move(search.state, search.player)


def normal(board: Board, view: SeatView, chance: Random) -> AnyMove:
    """Goes without the network, which would put it too close to the master."""
    return Search.seen_from(board, view).candidates()[0].move


def master(board: Board, view: SeatView, chance: Random) -> AnyMove:
    return judgement(Search.seen_from(board, view, network_for(board))).best.whole_move


LEVELS: dict[str, Callable[[Board, SeatView, Random], AnyMove]] = {
    "easy": easy,
    "normal": normal,
    "master": master,
}


def choose(board: Board, level: str, view: SeatView, chance: Random) -> AnyMove:
    if level == "random" or len(view.prompt.moves) == 1:
        return chance.choice(view.prompt.moves)
    return LEVELS[level](board, view, chance)
