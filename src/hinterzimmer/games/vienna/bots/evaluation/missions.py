"""What missions are worth, and what those on the desk add to bribes, tiles and buildings."""

from functools import lru_cache

from msgspec import Struct

from hinterzimmer.games.vienna.bots import weights
from hinterzimmer.games.vienna.bots.evaluation.money import Money
from hinterzimmer.games.vienna.bots.evaluation.standpoint import Standpoint, ramp
from hinterzimmer.games.vienna.content.board import Board, Places
from hinterzimmer.games.vienna.content.model import Mission
from hinterzimmer.games.vienna.rules.figures import ADVANCES
from hinterzimmer.games.vienna.state import Player
from hinterzimmer.games.vienna.vocabulary import Bribe, Flag, Intel, Trait


class Goal(Struct, frozen=True):
    """A mission on a player's desk."""

    mission: Mission
    reward: float
    effort: float
    chance: float
    hope: float
    """The reward at that chance, less the worth of the place that the mission takes up."""

    @property
    def gain(self) -> float:
        """What fulfilling the mission adds to the hope."""
        return self.reward - self.hope


class Wants(Struct, frozen=True):
    """What the goals add to the worth of the things that they ask for."""

    bribes: dict[Bribe, tuple[int, float]]
    """How many of a kind are wanted, and what each of these gains."""
    tiles: list[tuple[Intel, float]]
    sites: list[tuple[Places, float]]


class Missions:
    def __init__(self, at: Standpoint, money: Money) -> None:
        self.at, self.money = at, money
        self.desk_place = weights.DESK_PLACE * ramp(at.turns / 4)
        self.goals = [self.goal(number, at.player) for number in at.player.missions]

    def goal(self, number: int, player: Player) -> Goal:
        """The player is passed anew, since a mission is chosen after the agent has arrived."""
        board, money = self.at.board, self.money
        mission = board.missions[number]
        reward = mission.points + mission.schilling * money.coin + money.mission_extra
        effort = effort_for(board, player, mission)
        chance = chance_of(effort, self.at.turns)
        return Goal(mission, reward, effort, chance, reward * chance - self.desk_place)

    def taking(self, goal: Goal) -> float:
        return ADVANCES[goal.mission.tier] * self.money.coin + goal.hope

    def best_offers(self) -> dict[Flag, float]:
        """For each flag, what taking the better of its missions is worth."""
        player = self.at.player
        best: dict[Flag, float] = {}
        if len(player.missions) < player.places:
            for top in self.at.state.offers:
                if top is not None:
                    goal = self.goal(top, player)
                    flag, worth = goal.mission.flag, self.taking(goal)
                    if flag not in best or worth > best[flag]:
                        best[flag] = worth
        return best

    def wants(self) -> Wants:
        player, wants = self.at.player, Wants({}, [], [])
        for goal in self.goals:
            for bribe, count in goal.mission.bribes.items():
                most, each = wants.bribes.get(bribe, (0, 0.0))
                each += self.slope(goal, weights.EFFORT_PER_BRIBE, player.bribes[bribe] < count)
                wants.bribes[bribe] = max(most, count), each
            for intel, count in goal.mission.tiles.items():
                if player.tiles[intel] < count:
                    wants.tiles.append((intel, self.slope(goal, weights.EFFORT_PER_TILE, True)))
            for site, count in goal.mission.agents.items():
                buildings = self.at.board.sites[site]
                held = buildings & player.agents
                if held.bit_count() < count:
                    free = buildings & ~held
                    wants.sites.append((free, self.slope(goal, weights.EFFORT_PER_AGENT, True)))
                if 0 < held.bit_count() <= count:
                    wants.sites.append((held, self.slope(goal, weights.EFFORT_PER_AGENT, False)))
        return wants

    def slope(self, goal: Goal, unit: float, lacking: bool) -> float:
        """What the goal gains by a thing that is lacking, or loses with a thing that is there."""
        effort = goal.effort - unit if lacking else goal.effort + unit
        return goal.reward * abs(chance_of(effort, self.at.turns) - goal.chance)

    def completing(self, mission: Mission, loot: dict[int, list[Trait]]) -> Places:
        """The buildings at which one more agent meets the mission's need for tiles and agents."""
        sites, player = self.at.board.sites, self.at.player
        where = sites[mission.flag]
        for site, count in mission.agents.items():
            short = count - (sites[site] & player.agents).bit_count()
            if short > 0:
                where &= sites[site] if short == 1 else 0
        for intel, count in mission.tiles.items():
            if (short := count - player.tiles[intel]) > 0:
                where &= sum([1 << at for at, tiles in loot.items() if tiles.count(intel) >= short])
        return where


def effort_for(board: Board, player: Player, mission: Mission) -> float:
    """All that the player still lacks for the mission, on one scale."""
    effort = 0.0
    for bribe, count in mission.bribes.items():
        if (short := count - player.bribes[bribe]) > 0:
            effort += weights.EFFORT_PER_BRIBE * short
    for intel, count in mission.tiles.items():
        if (short := count - player.tiles[intel]) > 0:
            effort += weights.EFFORT_PER_TILE * short
    for site, count in mission.agents.items():
        if (short := count - (player.agents & board.sites[site]).bit_count()) > 0:
            effort += weights.EFFORT_PER_AGENT * short
    return effort


@lru_cache(maxsize=1024)
def chance_of(effort: float, turns: float) -> float:
    in_time = ramp((turns - effort * weights.TURNS_PER_EFFORT) / weights.MISSION_TURNS)
    at_all: float = weights.MISSION_CHANCE * weights.CHANCE_PER_EFFORT**effort
    return at_all * in_time
