"""What abilities are worth: as drawers for the turns to come, and when they fire."""

from collections.abc import Sequence

from hinterzimmer.games.vienna.bots import weights
from hinterzimmer.games.vienna.bots.evaluation.bribes import Bribes
from hinterzimmer.games.vienna.bots.evaluation.money import Money
from hinterzimmer.games.vienna.bots.evaluation.standpoint import Standpoint
from hinterzimmer.games.vienna.bots.evaluation.tiles import Tiles
from hinterzimmer.games.vienna.content.board import Places, Power, members
from hinterzimmer.games.vienna.vocabulary import FLAGS, SIZES, Intel, Trait, Trigger

RATES: dict[Trait | None, float] = {
    None: weights.NO_CONDITION,
    **dict.fromkeys(FLAGS, weights.FLAG_CONDITION),
    **dict.fromkeys((*SIZES.values(), "moved", "shared", "threshold"), weights.COMMON_CONDITION),
}
"""How often a condition is met, against one that is one of five."""


class Abilities:
    def __init__(self, at: Standpoint, tiles: Tiles, money: Money, bribes: Bribes) -> None:
        self.at, self.tiles, self.money, self.bribes = at, tiles, money, bribes
        self.drawer_life = weights.DRAWER_TURNS * at.turns / (1 + at.turns * weights.DRAWER_WEAR)

    # As drawers

    def drawer(self, power: Power) -> float:
        each = weights.EFFECTS[power.effect]
        if power.effect in ("points_per_tile", "step"):
            each += self._tiles_concerned(power)
        rate = weights.FREQUENCY[power.trigger] * RATES.get(power.condition, 1.0)
        return rate * each * power.amount * self.drawer_life

    def _tiles_concerned(self, power: Power) -> float:
        if power.trigger != "advance":
            return weights.TILES_AT_ONCE
        for intel, count in self.at.player.tiles.items():
            if intel == power.condition:
                return count
        return sum(self.at.player.tiles.values()) / 4

    def drawers(self, worths: list[float]) -> float:
        """A full desk loses a drawer before the next action, so the weakest does not count."""
        return sum(worths) - (min(worths) if len(worths) == self.at.player.places else 0)

    # When they fire

    def bonus(
        self,
        powers: Sequence[Power],
        trigger: Trigger,
        traits: Sequence[Trait],
        tiles: int = 0,
        marker: Intel | None = None,
    ) -> float:
        """What `rules.abilities.fire` would bring with the same arguments."""
        worth = 0.0
        for power in powers:
            if power.trigger == trigger and (not power.condition or power.condition in traits):
                worth += self.effect(power, tiles, marker)
        return worth

    def effect(self, power: Power, tiles: int = 0, marker: Intel | None = None) -> float:
        match power.effect:
            case "points":
                return power.amount
            case "points_per_tile":
                return power.amount * tiles
            case "schilling":
                return power.amount * self.money.coin
            case "bribe":
                return power.amount * self.bribes.typical()
            case "step" if power.intel:
                return self.tiles.advancing(power.intel, power.amount)
            case "step" if marker:
                advancing = self.tiles.advancing
                return advancing(marker, power.amount + 1) - advancing(marker, 1)
        return 0

    def reporting(self, powers: Sequence[Power], intel: Intel) -> float:
        """What the abilities add when this marker takes its step at the end of the turn."""
        at = self.at
        reaches = at.state.markers[intel] + 1 in at.board.figures.thresholds
        traits: tuple[Trait, ...] = (intel, "threshold") if reaches else (intel,)
        return self.bonus(powers, "advance", traits, at.player.tiles[intel], intel)

    def on_arrival(
        self,
        gains: list[float],
        powers: Sequence[Power],
        loot: dict[int, list[Trait]],
        moved: Places,
    ) -> list[float]:
        """The gain at each building, with what placing an agent and taking its tiles set off.

        `moved` are the buildings that the agent would reach from another, not from the supply.
        """
        gains = gains.copy()
        for power in powers:
            if power.trigger == "place":
                worth = self.effect(power)
                for building in members(moved if power.condition == "moved" else self.where(power)):
                    gains[building] += worth
            elif power.trigger == "tile":
                for building, tiles in loot.items():
                    if not power.condition or power.condition in tiles:
                        gains[building] += self.effect(power, len(tiles) // 2)
        return gains

    def where(self, power: Power) -> Places:
        """The buildings that meet the condition of an ability about placing or paying."""
        board = self.at.board
        if power.condition != "shared":
            return board.sites[power.condition] if power.condition else board.everywhere
        crowded = 0
        for rival in self.at.rivals:
            crowded |= rival.agents
        return crowded
