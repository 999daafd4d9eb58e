"""A player's position between two turns: what it promises, and what the next turn could bring."""

from math import inf

from hinterzimmer.games.vienna.bots.choices import Choices
from hinterzimmer.games.vienna.bots.evaluation.agents import crew
from hinterzimmer.games.vienna.bots.evaluation.money import belongings
from hinterzimmer.games.vienna.content.board import Board, members
from hinterzimmer.games.vienna.rules import figures, prices, rounds, scoring
from hinterzimmer.games.vienna.rules.abilities import at_work
from hinterzimmer.games.vienna.state import Player, State
from hinterzimmer.games.vienna.vocabulary import BRIBES, Flag

BRIBE_POINTS = 1.5
"""What it is worth to pay one bribe less."""


class Outlook:
    """The player's final score, by rules of thumb."""

    def __init__(self, board: Board, state: State, player: Player, turns: float) -> None:
        ahead = state.step != "cards"
        walks = state.third_man is not None
        third_man = rounds.third_man_in(board, state.round + ahead) if walks else None
        self.choices = choices = Choices(board, state, player, turns, third_man)
        self.starts_next_round = state.players[(state.first + ahead) % len(state.players)] is player
        self.powers = at_work(board, player)
        self.drawer_worths = [choices.abilities.drawer(power) for power in self.powers]
        sets = 0 if board.full else figures.SET_POINTS * scoring.sets(player)
        tiles = hoped = 0.0
        for intel, count in player.tiles.items():
            tiles += count * board.tile_values[state.markers[intel]]
            hoped += count * choices.tiles.worths[intel]
        self.promises = [
            choices.sets.promise - sets,
            choices.survey.promise,
            choices.abilities.drawers(self.drawer_worths),
            crew(choices.at, player.agents.bit_count()),
            hoped - tiles,
            sum([choices.bribes.holding(bribe, count) for bribe, count in player.bribes.items()]),
            sum([goal.hope for goal in choices.missions.goals]),
            belongings(choices.at, choices.money) if board.full else 0,
        ]
        """What each part of the position will add to the points that are certain."""
        self.estimate = sum(player.points.values()) + sets + tiles + sum(self.promises)

    def offers(self) -> dict[Flag, float]:
        """For each flag with a mission to take, what the player would gain by it."""
        bonus = self.choices.abilities.bonus
        return {
            flag: max(0.0, worth + bonus(self.powers, "accept", (flag,)))
            for flag, worth in self.choices.missions.best_offers().items()
        }

    def gains(self, offers: dict[Flag, float]) -> list[float]:
        """For each building, about what an agent would gain there in the next turn."""
        choices, board, player = self.choices, self.choices.at.board, self.choices.at.player
        loot, moved = choices.survey.loot, 0 if player.supply else board.everywhere
        gains = choices.abilities.on_arrival(choices.survey.stakes, self.powers, loot, moved)
        for flag, worth in offers.items():
            for building in members(board.sites[flag]):
                gains[building] += worth
        for goal in choices.missions.goals:
            mission = goal.mission
            short = max(
                [0] + [count - player.bribes[kind] for kind, count in mission.bribes.items()]
            )
            if short <= 1 and (where := choices.missions.completing(mission, loot)):
                gain = goal.gain + choices.abilities.bonus(self.powers, "fulfil", (mission.flag,))
                for building in members(where):
                    gains[building] += gain / 2 if short else gain
        for building in members(player.agents):
            gains[building] = -inf  # no second agent may go there
        return gains

    def within_reach(self, gains: list[float]) -> tuple[list[float], list[float]]:
        """The best gain at each price that can be paid, and with one more bribe of each kind."""
        board, player = self.choices.at.board, self.choices.at.player
        purse, paid, one_short = player.bribes, [], dict.fromkeys(BRIBES, 0.0)
        for zone in prices.zones(board, at_work(board, player, guest=True)):
            gain = max(zone.pick(gains)) if zone.buildings & ~player.agents else 0.0
            gain += BRIBE_POINTS * (figures.BUILDING_PRICE + 1 - len(zone.ways[0][0].bribes))
            affordable = False
            for _, one, other, count in zone.ways:
                kind, lacking = one, count - purse[one] if count > purse[one] else 0
                if one != other and not purse[other]:
                    kind, lacking = other, lacking + 1
                if not lacking:
                    affordable = True
                elif lacking == 1 and gain > one_short[kind]:
                    one_short[kind] = gain
            if affordable:
                paid.append(gain)
        return paid, list(one_short.values())
