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

    def added_to(self, bare: list[float], powers: list[Power], shown: Shown) -> list[float]:
        """Each building's gain, with the better of taking a mission and fulfilling those met."""
        sites, bonus = self.choices.at.board.sites, self.choices.abilities.bonus
        gains = bare.copy()
        for flag, taking in self.offers.items():
            if powers:
                taking += bonus(powers, "accept", (flag,))
            if taking > 0:
                for building in members(sites[flag]):
                    gains[building] += taking
        fulfilling: dict[int, float] = {}
        for place, (goal, where) in enumerate(self.goals):
            if place in shown or not goal.mission.bribes:
                gain, once = goal.gain, bonus(powers, "fulfil", (goal.mission.flag,))
                for building in members(where):
                    fulfilling[building] = fulfilling.get(building, once) + gain
        for building, gain in fulfilling.items():
            if bare[building] + gain > gains[building]:
                gains[building] = bare[building] + gain
        return gains


class Destinations:
    """The buildings as the guest finds them, or as the other agents do."""

    def __init__(self, choices: Choices, errands: Errands, guest: bool) -> None:
        self.choices, self.errands = choices, errands
        self.board = choices.at.board
        worths, self.sends = choices.dispatch(guest).everywhere()
        self.bare = list(map(add, worths, choices.survey.stakes))
        """The gain at each building, without missions and abilities."""
        for building in members(choices.at.player.agents):
            self.bare[building] = -inf  # no second agent may go there
        self._known: dict[object, list[float]] = {}

    def gains(self, powers: list[Power], shown: Shown) -> list[float]:
        """The gain at each building, with these abilities and these missions' bribes shown."""
        moved, arriving, on_missions = 0, [], []
        for power in powers:
            if power.trigger in ("accept", "fulfil"):
                on_missions.append(power)
            elif power.trigger in ("place", "tile"):
                arriving.append(power)
                if power.condition == "moved":
                    moved = self.reached_from_the_map()
        gains = self.with_missions(on_missions, shown)
        if not arriving:
            return gains
        return self.choices.abilities.on_arrival(gains, arriving, self.choices.survey.loot, moved)

    def reached_from_the_map(self) -> Places:
        return places(at for at, send in enumerate(self.sends) if send.origin is not None)

    def with_missions(self, powers: list[Power], shown: Shown) -> list[float]:
        """The gains with the errands. They are cached, since few drawers bear on missions."""
        if not self.board.full:
            return self.bare
        key = shown, *[power.number for power in powers]
        if key not in self._known:
            self._known[key] = self.errands.added_to(self.bare, powers, shown)
        return self._known[key]
