"""What sending an agent to each building would bring in this turn, before it is paid for."""

from math import inf
from operator import add

from hinterzimmer.games.vienna.bots.choices import Choices
from hinterzimmer.games.vienna.bots.evaluation.bribes import Stocks
from hinterzimmer.games.vienna.content.board import Places, Power, members, places
from hinterzimmer.games.vienna.moves import Pay

Shown = tuple[int, ...]
"""The missions whose bribes the player can show, as places in `Errands.goals`."""


class Errands:
    """The missions that a visit could take or fulfil."""

    def __init__(self, choices: Choices) -> None:
        self.choices, missions = choices, choices.missions
        self.offers = missions.best_offers()
        self.goals = [
            (goal, where)
            for goal in missions.goals
            if (where := missions.completing(goal.mission, choices.survey.loot))
        ]
        """Each goal with the buildings at which only its bribes could be lacking."""
        self.asking_for_bribes = 0
        """The buildings at which the payment may decide whether a mission is fulfilled."""
        for goal, where in self.goals:
            self.asking_for_bribes |= where if goal.mission.bribes else 0

    def shown(self, buildings: Places, stocks: Stocks, pay: Pay) -> Shown:
        """The missions at these buildings whose bribes are still there after this payment."""
        shown: Shown = ()
        for place, (goal, where) in enumerate(self.goals):
            if where & buildings and goal.mission.bribes:
                for bribe, count in goal.mission.bribes.items():
                    if stocks[bribe].count - pay.bribes.count(bribe) < count:
                        break
                else:
                    shown += (place,)
        return shown

    def add_to(self, gains: list[float], powers: list[Power], shown: Shown) -> None:
        """At each building, add the better of taking a mission and fulfilling those met."""
        sites, bonus = self.choices.at.board.sites, self.choices.abilities.bonus
        errands: dict[int, float] = {}
        for place, (goal, where) in enumerate(self.goals):
            if place in shown or not goal.mission.bribes:
                gain, once = goal.gain, bonus(powers, "fulfil", (goal.mission.flag,))
                for building in members(where):
                    errands[building] = errands.get(building, once) + gain
        for flag, worth in self.offers.items():
            taking = worth + bonus(powers, "accept", (flag,))
            for building in members(sites[flag]):
                if taking > errands.get(building, 0.0):
                    errands[building] = taking
        for building, gain in errands.items():
            gains[building] += gain


class Destinations:
    """The buildings as the guest finds them, or as the other agents do."""

    def __init__(self, choices: Choices, errands: Errands, guest: bool) -> None:
        self.choices, self.errands = choices, errands
        self.board, self.agents = choices.at.board, choices.at.player.agents
        worths, self.sends = choices.dispatch(guest).everywhere()
        self.bare = list(map(add, worths, choices.survey.stakes))
        """For each building, without missions and abilities."""
        for building in members(self.agents):
            self.bare[building] = -inf  # no second agent may go there
        self._known: dict[object, list[float]] = {}

    def gains(self, powers: list[Power], shown: Shown) -> list[float]:
        """For each building, with these drawers."""
        moved, arriving = 0, []
        for power in powers:
            if power.trigger in ("place", "tile"):
                arriving.append(power)
                if power.condition == "moved":
                    moved = places(
                        at for at, send in enumerate(self.sends) if send.origin is not None
                    )
        gains = self.with_missions(powers, shown)
        if not arriving:
            return gains
        return self.choices.abilities.on_arrival(gains, arriving, self.choices.survey.loot, moved)

    def with_missions(self, powers: list[Power], shown: Shown) -> list[float]:
        """Kept for the turn, since few drawers have to do with missions."""
        if not self.board.full:
            return self.bare
        key = shown, *[power.number for power in powers if power.trigger in ("accept", "fulfil")]
        if key not in self._known:
            self._known[key] = self.bare.copy()
            self.errands.add_to(self._known[key], powers, shown)
        return self._known[key]
