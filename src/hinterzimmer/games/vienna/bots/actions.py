"""The plans for step 3 of a turn: taking two bribes, or paying for a building."""

from math import inf

from hinterzimmer.games.vienna.bots.destinations import Destinations
from hinterzimmer.games.vienna.bots.evaluation.abilities import Abilities
from hinterzimmer.games.vienna.bots.evaluation.bribes import Stocks
from hinterzimmer.games.vienna.content.board import Power, members
from hinterzimmer.games.vienna.moves import AnyMove, TakeBribes
from hinterzimmer.games.vienna.rules import prices
from hinterzimmer.games.vienna.vocabulary import BRIBES

Moves = tuple[AnyMove, ...]
Plan = tuple[float, Moves]
"""An estimate, and the moves that lead to it. The choice about missions is made on arrival."""

TAKES = [(bribe, (TakeBribes(bribe),)) for bribe in BRIBES]


def takes(abilities: Abilities, rewards: list[Power], stocks: Stocks, floor: float) -> list[Plan]:
    """The ways to take bribes that are worth more than `floor`."""
    plans: list[Plan] = []
    for bribe, moves in TAKES:
        gain = stocks[bribe].take
        if rewards:
            gain += abilities.bonus(rewards, "take", (bribe,))
        if gain > floor:
            plans.append((gain, moves))
    return plans


class Visits:
    """The visits that one set of abilities allows: to every building, or to the best a price."""

    def __init__(self, destinations: Destinations, powers: list[Power], thorough: bool) -> None:
        self.destinations, self.powers, self.thorough = destinations, powers, thorough
        self.board, self.agents = destinations.board, destinations.agents
        self.zones = prices.zones(self.board, powers)
        self.gains = destinations.gains(powers, shown=())
        self.ceiling = max(self.gains)

    def plans(self, stocks: Stocks, floor: float) -> list[Plan]:
        """Those that are worth more than `floor`, each paid for in the cheapest way."""
        plans: list[Plan] = []
        errands = self.destinations.errands
        for zone in self.zones:
            cost, cheapest = inf, None
            for pay, one, other, count in zone.ways:
                price = stocks[one].costs[count]
                if other != one:
                    price += stocks[other].costs[1]
                if price < cost:
                    cost, cheapest = price, pay
            if cheapest is None:
                continue
            asked = zone.buildings & errands.asking_for_bribes
            if asked and (shown := errands.shown(asked, stocks, cheapest)):
                gains = self.destinations.gains(self.powers, shown)
            elif self.ceiling - cost > floor:
                gains = self.gains
            else:
                continue
            free = members(zone.buildings & ~self.agents)
            for at in free if self.thorough or not free else (max(free, key=gains.__getitem__),):
                if gains[at] - cost > floor:
                    moves = self.board.visits[at][1], self.destinations.sends[at], cheapest
                    plans.append((gains[at] - cost, moves))
        return plans
