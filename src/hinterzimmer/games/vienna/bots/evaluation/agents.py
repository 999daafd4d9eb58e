"""What agents on the map are worth, and which of them is best sent to a building."""

from math import inf

from hinterzimmer.games.vienna.bots import weights
from hinterzimmer.games.vienna.bots.evaluation.money import Money
from hinterzimmer.games.vienna.bots.evaluation.squares import Survey
from hinterzimmer.games.vienna.bots.evaluation.standpoint import Standpoint, ramp
from hinterzimmer.games.vienna.moves import Send
from hinterzimmer.games.vienna.rules.agents import sending
from hinterzimmer.games.vienna.rules.roof import wage_earners


def crew(at: Standpoint, agents: int) -> float:
    """So many agents on the map, with their chance of the majority."""
    worth = weights.AGENT_PER_TURN * agents * min(at.turns, 5)
    if at.board.full:
        stake = at.board.figures.majority[len(at.rivals) - 1][0] / len(at.rivals)
        doubt = 1 + weights.MAJORITY_DOUBT * at.turns
        for rival in at.rivals:
            richer = 0.25 if at.player.schilling > rival.schilling else -0.25
            worth += stake * ramp(0.5 + (agents - rival.agents.bit_count() + richer) / doubt)
    return worth


def newcomer(at: Standpoint) -> float:
    """One more agent on the map."""
    placed = at.player.agents.bit_count()
    return crew(at, placed + 1) - crew(at, placed)


class Dispatch:
    """Which agent is best sent to a building: the guest, or one of the others."""

    def __init__(self, at: Standpoint, survey: Survey, money: Money, guest: bool) -> None:
        self.board, self.survey, self.guest, player = at.board, survey, guest, at.player
        if guest:
            self.idlest_first = [] if player.guest_at is None else [player.guest_at]
            self.from_supply = newcomer(at) if player.guest_at is None else -inf
        else:
            self.idlest_first = sorted(wage_earners(player), key=survey.stakes.__getitem__)
            self.from_supply = newcomer(at) - money.wage if player.supply else -inf

    def to(self, building: int) -> tuple[float, Send]:
        """What sending the best agent is worth, besides the building's stake, and that agent."""
        return self._best(self.board.shared_squares[building])

    def everywhere(self) -> tuple[list[float], list[Send]]:
        """The same for all buildings. Only the idlest agent's neighbours differ from the rest."""
        worth, send = self._best(shared_squares={})
        worths, sends = [worth] * len(self.board.buildings), [send] * len(self.board.buildings)
        if send.origin is not None:
            for neighbour in self.board.shared_squares[send.origin]:
                worths[neighbour], sends[neighbour] = self.to(neighbour)
        return worths, sends

    def _best(self, shared_squares: dict[int, list[int]]) -> tuple[float, Send]:
        best, chosen = self.from_supply, None
        for origin in self.idlest_first:
            worth = -self.survey.stakes[origin]
            if worth <= best:
                break
            for square in shared_squares.get(origin, ()):
                worth -= self.survey.overlaps.get(square, 0.0)
            if worth > best:
                best, chosen = worth, origin
        return best, sending(chosen, self.guest)
