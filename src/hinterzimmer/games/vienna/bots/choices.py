"""The rules of thumb, put together for one player in one position."""

from hinterzimmer.games.vienna.bots.evaluation.abilities import Abilities
from hinterzimmer.games.vienna.bots.evaluation.agents import Dispatch
from hinterzimmer.games.vienna.bots.evaluation.bribes import Bribes
from hinterzimmer.games.vienna.bots.evaluation.missions import Missions
from hinterzimmer.games.vienna.bots.evaluation.money import money_of
from hinterzimmer.games.vienna.bots.evaluation.squares import Survey, survey
from hinterzimmer.games.vienna.bots.evaluation.standpoint import Standpoint
from hinterzimmer.games.vienna.bots.evaluation.tiles import Tiles, sets
from hinterzimmer.games.vienna.content.board import Board, members
from hinterzimmer.games.vienna.state import Player, State


class Choices:
    """What each single choice in a turn is worth, without playing it.

    The parts build on each other: money prices missions, missions and sets raise the prizes on
    the squares, and the squares say which bribes are worth having.
    """

    def __init__(
        self, board: Board, state: State, player: Player, turns: float, third_man: int | None
    ) -> None:
        rivals = [rival for rival in state.players if rival is not player]
        self.at = at = Standpoint(board, state, player, rivals, turns)
        self.tiles, self.sets, self.money = Tiles(at), sets(at), money_of(at)
        self.missions = Missions(at, self.money)
        wants = self.missions.wants()

        prizes = self.tiles.worths.copy()
        for intel, gain in (*self.sets.gains.items(), *wants.tiles):
            prizes[intel] += gain
        present = player.agents if third_man is None else player.agents | 1 << third_man
        squares = survey(at, present, prizes)
        self.bribes = Bribes(at, squares.stakes, present, wants)
        self.abilities = Abilities(at, self.tiles, self.money, self.bribes)

        stakes = squares.stakes.copy()
        for building in members(present & ~player.agents):
            stakes[building] = 0.0  # the Third Man encloses there already
        for buildings, gain in wants.sites:
            for building in members(buildings):
                stakes[building] += gain
        self.survey = Survey(squares.promise, stakes, squares.overlaps, squares.loot)
        """Its stakes include what the missions want of each building."""

    def dispatch(self, guest: bool) -> Dispatch:
        return Dispatch(self.at, self.survey, self.money, guest)
