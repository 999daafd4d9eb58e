"""Searching a whole turn: every choice of cards, drawer, bribe and building, by estimate.

The parts of a turn hardly touch each other, so each is estimated once and a plan is their sum.
"""

from collections.abc import Iterator
from math import inf
from operator import itemgetter

from msgspec import Struct

from hinterzimmer.games.vienna.bots.actions import Moves, Plan, Visits, takes
from hinterzimmer.games.vienna.bots.choices import Choices
from hinterzimmer.games.vienna.bots.destinations import Destinations, Errands
from hinterzimmer.games.vienna.bots.evaluation.bribes import Stocks
from hinterzimmer.games.vienna.content.board import Power
from hinterzimmer.games.vienna.moves import Assign, ReplaceDrawer
from hinterzimmer.games.vienna.rules import turn
from hinterzimmer.games.vienna.rules.abilities import answers, at_work
from hinterzimmer.games.vienna.vocabulary import Bribe, Trigger

__all__ = ["Moves", "Plan", "Planner", "estimate"]

estimate = itemgetter(0)
ROUNDING = 1e-9
"""Estimates this close are a tie, which the order of a sum must not decide."""
Income = tuple[float, Stocks]
"""What step 2 brings, and the bribes that the player has afterwards."""


class Desk(Struct, frozen=True):
    """The drawers after step 1."""

    worth: float
    moves: Moves
    """The drawer to give up, if the rules ask for one."""
    powers: dict[Trigger, list[Power]]
    visits: list[Visits]
    """Those of the agents, and those of the guest."""


class Opening(Struct, frozen=True):
    """A way to lay the cards, with steps 1, 2 and 4 accounted for."""

    worth: float
    moves: Moves
    desk: Desk
    stocks: Stocks

    def then(self, action: Plan) -> Plan:
        return self.worth + action[0], self.moves + action[1]


class Planner:
    """Plans from the step `cards`, `drawer` or `action` on."""

    def __init__(self, choices: Choices, thorough: bool) -> None:
        """A planner that is not thorough tries one drawer to give up, and one building a zone."""
        self.choices, self.thorough = choices, thorough
        self.board, self.state, self.player = choices.at.board, choices.at.state, choices.at.player
        self.stocks = choices.bribes.stocks(self.player.bribes)
        errands = Errands(choices)
        self.senders: list[tuple[Destinations, list[Power]]] = [
            (Destinations(choices, errands, guest=False), [])
        ]
        """The agents and the guest, each with the abilities that they bring along."""
        if guest := self.player.guest:
            with_guest = Destinations(choices, errands, guest=True), [self.board.guests[guest]]
            self.senders.append(with_guest)

    def plans(self) -> list[Plan]:
        return [each.then(action) for each in self.openings() for action in self.actions(each)]

    def best(self) -> Plan:
        """The first of the best `plans`, found without putting together those that lose."""
        best: Plan = -inf, ()
        for opening in self.openings():
            floor = best[0] + ROUNDING - opening.worth
            for action in self.actions(opening, floor):
                if action[0] > floor:
                    best, floor = opening.then(action), action[0] + ROUNDING
        return best

    def actions(self, opening: Opening, floor: float = -inf) -> list[Plan]:
        rewards = opening.desk.powers.get("take", [])
        plans = takes(self.choices.abilities, rewards, opening.stocks, floor)
        for visits in opening.desk.visits:
            plans += visits.plans(opening.stocks, floor)
        return plans

    def openings(self) -> Iterator[Opening]:
        """For each drawer and each card on slot 2, the best of the other cards goes on slot 4."""
        board, player, choices = self.board, self.player, self.choices
        if self.state.step == "action":
            yield Opening(0.0, (), self.desk(0.0, (), at_work(board, player)), self.stocks)
            return
        cards, laid = board.cards, player.laid if self.state.step == "drawer" else None
        hand = (laid.drawer, laid.bribe, laid.intel) if laid else player.hand
        worths = {
            card: choices.abilities.drawer(board.powers[card]) for card in player.drawers + hand
        }
        steps = {card: choices.tiles.advancing(cards[card].intel, 1) for card in hand}
        incomes = {card: self.receiving((0.0, self.stocks), cards[card].bribe, 1) for card in hand}
        for drawer in hand[:1] if laid else hand:
            rest = [card for card in hand if card != drawer]
            for desk in self.desks(drawer, worths):
                reports = self.reports(desk, rest, steps)
                best, second, *_ = sorted(rest, key=reports.__getitem__, reverse=True)
                for bribe in rest[:1] if laid else rest:
                    intel = second if bribe == best else best
                    income, stocks = self.rewarded(desk, cards[bribe].bribe, incomes[bribe])
                    moves = desk.moves if laid else (Assign(drawer, bribe, intel), *desk.moves)
                    yield Opening(desk.worth + reports[intel] + income, moves, desk, stocks)

    # Step 1

    def desks(self, card: int, worths: dict[int, float]) -> Iterator[Desk]:
        """The sets of drawers that this card can leave."""
        board, drawers = self.board, self.player.drawers
        twin = turn.twin_of(board, self.player, card)
        asked = twin is None and len(drawers) == self.player.places
        leavers = sorted(drawers, key=worths.__getitem__) if asked else [twin]
        for leaver in leavers if self.thorough else leavers[:1]:
            kept = [*drawers, card]
            if leaver is not None:
                kept.remove(leaver)
            moves = (ReplaceDrawer(leaver),) if asked and leaver is not None else ()
            worth = self.choices.abilities.drawers([worths[each] for each in kept])
            yield self.desk(worth, moves, [board.powers[each] for each in kept])

    def desk(self, worth: float, moves: Moves, powers: list[Power]) -> Desk:
        by_trigger: dict[Trigger, list[Power]] = {}
        for power in powers:
            by_trigger.setdefault(power.trigger, []).append(power)
        visits = [Visits(sender, powers + own, self.thorough) for sender, own in self.senders]
        return Desk(worth, moves, by_trigger, visits)

    # Step 2

    def receiving(self, income: Income, bribe: Bribe, amount: int) -> Income:
        worth, stocks = income
        stock = self.choices.bribes.stock(bribe, stocks[bribe].count + amount)
        return worth + (stock.worth - stocks[bribe].worth), {**stocks, bribe: stock}

    def rewarded(self, desk: Desk, bribe: Bribe, income: Income) -> Income:
        """The income from a card's bribe, with what the drawers add to it."""
        for power in desk.powers.get("bribe", ()):
            if not answers(power, "bribe", (bribe,)):
                continue
            if power.bribe:
                income = self.receiving(income, power.bribe, power.amount)
            else:
                income = income[0] + self.choices.abilities.effect(power), income[1]
        return income

    # Step 4

    def reports(self, desk: Desk, cards: list[int], steps: dict[int, float]) -> dict[int, float]:
        """What each card brings on slot 4: its marker's step, and what the drawers add to it."""
        if "advance" not in desk.powers:
            return steps
        powers, reporting = desk.powers["advance"], self.choices.abilities.reporting
        return {
            card: steps[card] + reporting(powers, self.board.cards[card].intel) for card in cards
        }
