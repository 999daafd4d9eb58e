"""What Schilling and the things that they buy are worth, given the roof tiles still to come."""

from functools import lru_cache

from hinterzimmer.games.vienna.bots import weights
from hinterzimmer.games.vienna.bots.evaluation.standpoint import Standpoint
from hinterzimmer.games.vienna.rules import figures, roof, rounds
from hinterzimmer.games.vienna.rules.flow import ROOF_STEPS
from hinterzimmer.games.vienna.vocabulary import Item, RoofTile


class Money:
    """One player's finances. They follow from a few small figures, so positions share them."""

    def __init__(
        self,
        coins: int,
        cash_box: int,
        wages: int,
        items: tuple[Item, ...],
        ahead: tuple[RoofTile, ...],
        pending: bool,
        last_turn: bool,
    ) -> None:
        self.wages, self.items, self.ahead = wages, items, ahead
        self.pending = pending
        """Whether the first of the roof tiles ahead fires at the end of this round."""
        self.saves = "cash_box" in items
        self.capacity = max(0, figures.COINS_THAT_SCORE - cash_box)
        """How many more coins would score in the cash box."""
        self.spare_coin = spare_coin(self.saves, ahead, last_turn)
        self.purse = self.holding(coins, wages)
        self.coin = (self.holding(coins + 2, wages) - self.purse) / 2
        """What one more Schilling is worth."""
        self.wage = self.purse - self.holding(coins, wages + 1)
        """What it costs to have one more agent to pay."""
        self.mission_extra = figures.SEAL_POINTS * ("seal" in items)
        """What the seal and the cash box add to each fulfilled mission."""
        if self.saves and self.capacity:
            self.mission_extra += figures.COIN_POINTS

    def holding(self, coins: int, wages: int) -> float:
        worth = self.spare_coin * (min(coins, self.capacity) if self.saves else coins)
        if "payday" in self.ahead:
            roof_steps = self.ahead.index("payday") + 1 - self.pending
            income = roof_steps * weights.INCOME_PER_ROOF_STEP + ("sketch" in self.items)
            worth -= self.spare_coin * min(coins, wages)
            worth -= weights.UNPAID_AGENT * max(0, wages - coins - income)
        if "purchase" in self.ahead:
            worth += weights.COIN_IN_BUDGET * min(coins, 3)
        return worth + 2 * weights.TIE_BREAK * coins


shared_money = lru_cache(maxsize=1024)(Money)


def money_of(at: Standpoint) -> Money:
    state, player = at.state, at.player
    pending = state.flipped and state.step not in ROOF_STEPS
    ahead = at.board.roof_tiles[state.investigator - pending : rounds.roof_end(at.board, state)]
    wages = player.agents.bit_count() - (player.guest_at is not None)
    return shared_money(
        player.schilling, player.cash_box, wages, player.items, ahead, pending, not at.turns
    )


def spare_coin(saves: bool, ahead: tuple[RoofTile, ...], last_turn: bool) -> float:
    """The worth of a Schilling that no agent is waiting for."""
    if saves:
        return figures.COIN_POINTS if last_turn else weights.COIN_WITH_CASH_BOX
    if "purchase" in ahead:
        return weights.COIN_BEFORE_PURCHASE
    return weights.COIN if ahead else 0


def belongings(at: Standpoint, money: Money) -> float:
    """What the purse, the cash box and the items promise."""
    worth = float(figures.DESK_TILE_POINTS[roof.desk_tiles(at.player)])
    for item in money.items:
        worth += at.turns * weights.ITEM_PER_TURN[item]
    if "sketch" in money.items:
        worth += weights.SKETCH_PER_ROOF_TILE * len(money.ahead)
    if money.saves:
        to_come = min(money.capacity, weights.CASH_BOX_COINS_PER_TURN * at.turns)
        worth += figures.COIN_POINTS * (figures.COINS_THAT_SCORE - money.capacity + to_come)
    return worth + money.purse
