"""What bribes are worth: as such, for the buildings of their colour, and for missions."""

from collections import Counter
from itertools import accumulate
from math import inf

from msgspec import Struct

from hinterzimmer.games.vienna.bots import weights
from hinterzimmer.games.vienna.bots.evaluation.missions import Wants
from hinterzimmer.games.vienna.bots.evaluation.standpoint import Standpoint, ramp
from hinterzimmer.games.vienna.content.board import Places, members
from hinterzimmer.games.vienna.moves import Pay
from hinterzimmer.games.vienna.rules.figures import BRIBES_TAKEN
from hinterzimmer.games.vienna.rules.prices import Purse
from hinterzimmer.games.vienna.vocabulary import BRIBES, Bribe

TOTALS = tuple(accumulate(weights.BRIBES, initial=0.0))
"""By the number of bribes of one kind."""
MOST = len(weights.BRIBES)


class Stock(Struct, frozen=True):
    """So many bribes of one kind, with what they add to the missions on the desk."""

    count: int
    worth: float
    take: float
    """What taking bribes of this kind from the supply would add."""
    costs: tuple[float, float, float]
    """What paying none, one and two would lose; infinite if there are too few."""


Stocks = dict[Bribe, Stock]


class Bribes:
    def __init__(self, at: Standpoint, stakes: list[float], agents: Places, wants: Wants) -> None:
        self.scale = ramp(at.turns / weights.BRIBE_TURNS)
        """Bribes lose their worth as the end draws near."""
        self.wanted = wants.bribes
        self.lures = lures = dict.fromkeys(BRIBES, 0.0)
        """For each colour, the stake of its best free building."""
        if at.turns:
            for colour in BRIBES:
                best = 0.0
                for building in members(at.board.sites[colour] & ~agents):
                    if stakes[building] > best:
                        best = stakes[building]
                lures[colour] = best

    def typical(self) -> float:
        """One bribe, whatever its kind."""
        return self.scale * TOTALS[2] / 2

    def holding(self, bribe: Bribe, count: int, wanted: int = 0, each: float = 0.0) -> float:
        """So many of one kind, of which missions want some and gain `each` by them."""
        return (
            TOTALS[count if count < MOST else MOST] * self.scale
            + weights.WITHIN_REACH[count if count < 2 else 2] * self.lures[bribe]
            + weights.TIE_BREAK * count
            + each * (count if count < wanted else wanted)
        )

    def stock(self, bribe: Bribe, count: int) -> Stock:
        wanted, each = self.wanted.get(bribe, (0, 0.0))
        worth = self.holding(bribe, count, wanted, each)
        take = self.holding(bribe, count + BRIBES_TAKEN, wanted, each) - worth
        one = worth - self.holding(bribe, count - 1, wanted, each) if count >= 1 else inf
        two = worth - self.holding(bribe, count - 2, wanted, each) if count >= 2 else inf
        return Stock(count, worth, take, (0.0, one, two))

    def stocks(self, purse: Purse) -> Stocks:
        return {bribe: self.stock(bribe, count) for bribe, count in purse.items()}

    def cost(self, purse: Purse, pay: Pay) -> float:
        paid = Counter(pay.bribes)
        return sum(self.stock(bribe, purse[bribe]).costs[count] for bribe, count in paid.items())
