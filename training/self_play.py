"""Games of the bots against themselves, on the real rules, recorded for learning."""

from functools import cache
from itertools import pairwise
from random import Random

import numpy as np
from msgspec import Struct
from numpy.typing import NDArray

from hinterzimmer.game import Party, dice
from hinterzimmer.games.vienna.bots.evaluation.standpoint import turns_left
from hinterzimmer.games.vienna.bots.features import features
from hinterzimmer.games.vienna.bots.network import Network
from hinterzimmer.games.vienna.bots.outlook import Outlook
from hinterzimmer.games.vienna.bots.playout import all_have_moved, end_turn
from hinterzimmer.games.vienna.bots.search import Candidate, Search
from hinterzimmer.games.vienna.content.loading import load_content
from hinterzimmer.games.vienna.game import Vienna
from hinterzimmer.games.vienna.options import Options
from hinterzimmer.games.vienna.rules import scoring
from hinterzimmer.games.vienna.state import State
from hinterzimmer.games.vienna.vocabulary import Version

Array = NDArray[np.float32]

PLAYER_COUNTS = (2, 2, 2, 2, 2, 3, 4)
MODULES = 0.15
"""The share of games with each."""
WIDTH = 4
TURN_NOISE, PURCHASE_NOISE, WHIMS = 1.0, 3.0, 0.1
"""Choices are blurred by so many points, and a share of purchases is blind: the network can only
learn what a thing is worth if somebody tries it."""


class Duel(Struct):
    """Two players of one game, after each round but the last."""

    features: Array
    """By round, player and feature."""
    estimates: Array
    """The first player's lead by rules of thumb."""
    regrets: Array
    """What the lead would have gained in the next round, had neither tried anything out."""
    result: float


@cache
def vienna() -> Vienna:
    return Vienna(load_content())


def play(version: Version, network: Network, seed: int) -> list[Duel]:
    chance = dice(seed, "self-play")
    third_man, guests, shuffled_flags = (chance.random() < MODULES for _ in range(3))
    options = Options(version, third_man, guests, shuffled_flags)
    seats = list(range(chance.choice(PLAYER_COUNTS)))
    state = vienna().start(options, Party(0, seats), seed, None)
    board = vienna().board(state)
    figures, estimates, regrets = [], [], [[0.0] * len(seats)]
    while state.step != "over":
        if state.step != "end":
            regrets[-1][state.turn] += decide(Search(board, state, network), state, chance)
            continue
        if all_have_moved(state) and (turns := turns_left(board, state)):
            outlooks = [Outlook(board, state, player, turns) for player in state.players]
            figures.append([features(each) for each in outlooks])
            estimates.append([each.estimate for each in outlooks])
            regrets.append([0.0] * len(seats))
        end_turn(board, state)
    scores = [scoring.total(board, state, player) for player in state.players]
    x, e, r = (np.array(each, np.float32) for each in (figures, estimates, regrets[1:]))
    return [
        Duel(x[:, [a, b]], e[:, a] - e[:, b], r[:, a] - r[:, b], scores[a] - scores[b])
        for a, b in pairwise(seats)
    ]


def decide(search: Search, state: State, chance: Random) -> float:
    """Makes a turn, a purchase or a payday, and returns the points given up by trying things."""
    if state.step not in ("cards", "purchase"):
        search.follow(state, ())
        return 0
    candidates = search.candidates(WIDTH)
    chosen = explore(candidates, state.step == "purchase", chance)
    search.follow(state, chosen.plan)
    return candidates[0].worth - chosen.worth


def explore(candidates: list[Candidate], buying: bool, chance: Random) -> Candidate:
    if buying and chance.random() < WHIMS:
        return chance.choice(candidates)
    noise = PURCHASE_NOISE if buying else TURN_NOISE
    return max(candidates, key=lambda candidate: chance.gauss(candidate.worth, noise))
