"""The plans for step 3 of a turn: taking two bribes, or paying for a building."""

from math import inf

from hinterzimmer.games.vienna.bots.destinations import Destinations
from hinterzimmer.games.vienna.bots.evaluation.abilities import Abilities
from hinterzimmer.games.vienna.bots.evaluation.bribes import Stocks
from hinterzimmer.games.vienna.content.board import Power, Zone
from hinterzimmer.games.vienna.moves import AnyMove, Pay, TakeBribes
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
    """The visits that one set of abilities allows: to every building, or to each zone's best."""

    def __init__(self, destinations: Destinations, powers: list[Power], thorough: bool) -> None:
        self.destinations, self.powers, self.thorough = destinations, powers, thorough
        self.gains = gains = destinations.gains(powers, shown=())
        asking = destinations.errands.asking_for_bribes
        self.ceilings = [
            (zone, inf if zone.buildings & asking else max(zone.pick(gains)))
            for zone in prices.zones(destinations.board, powers)
        ]
        """Each zone with the most that it can bring, unless a mission there depends on bribes."""

    def plans(self, stocks: Stocks, floor: float) -> list[Plan]:
        """The visits that are worth more than `floor`, each paid for in the cheapest way."""
        plans: list[Plan] = []
        for zone, ceiling in self.ceilings:
            if ceiling > floor:
                cost, cheapest = inf, None
                for pay, one, other, count in zone.ways:
                    price = stocks[one].costs[count]
                    if other != one:
                        price += stocks[other].costs[1]
                    if price < cost:
                        cost, cheapest = price, pay
                if cheapest and ceiling - cost > floor:
                    plans += self.paying(zone, stocks, cheapest, cost, floor)
        return plans

    def paying(self, zone: Zone, stocks: Stocks, pay: Pay, cost: float, floor: float) -> list[Plan]:
        """The visits to one zone that are worth more than `floor` after this payment."""
        destinations, gains = self.destinations, self.gains
        asked = zone.buildings & destinations.errands.asking_for_bribes
        if asked and (shown := destinations.errands.shown(asked, stocks, pay)):
            gains = destinations.gains(self.powers, shown)
        buildings = zone.members
        if not self.thorough:
            in_zone = zone.pick(gains)
            buildings = (buildings[in_zone.index(max(in_zone))],)
        plans: list[Plan] = []
        for at in buildings:
            if gains[at] - cost > floor:
                moves = destinations.board.visits[at][1], destinations.sends[at], pay
                plans.append((gains[at] - cost, moves))
        return plans
