"""Finds the best of some candidates by play-outs, and spends those where two are close."""

from math import fsum, sqrt

from msgspec import Struct, msgpack

from hinterzimmer.games.vienna.bots.futures import ROUNDS_AHEAD, Future, futures
from hinterzimmer.games.vienna.bots.playout import Playouts, all_have_moved
from hinterzimmer.games.vienna.bots.search import Candidate, Search
from hinterzimmer.games.vienna.rules import roof

FIRST_IMPRESSION = 2
"""How many play-outs a candidate's worth at first sight counts as."""
USUAL_SPREAD = 5.0
"""By how many points the gap between two moves differs from future to future, until it is known."""
TRIFLE = 1.0
"""A gap of fewer points is not worth a play-out, or a word."""
SURE = 3.0
"""In standard errors: the race is over when every rival is this far from winning it."""


class Gap(Struct, frozen=True):
    """By how much one move leads another."""

    points: float
    error: float
    """The standard error, which is 0 where the outcome is certain."""
    futures: int


class Race:
    """Effort is counted in imagined turns and not in seconds, so that a position repeats."""

    def __init__(self, search: Search, field: list[Candidate]) -> None:
        self.search, self.field = search, field
        self.best = max(field, key=lambda candidate: candidate.worth)
        self.spent = 0.0
        self._playouts = Playouts(search.board, search.network)
        self._dealer = futures(search.board, search.state)
        self._futures: list[Future] = []
        self._leads: dict[bytes, list[float]] = {}
        self._certain = is_certain(search, field[0])

    @property
    def rivals(self) -> list[Candidate]:
        return [candidate for candidate in self.field if candidate is not self.best]

    def run(self, budget: float) -> None:
        """Plays out the best and whichever rival is most likely to beat it, again and again."""
        while self.spent < budget and not self._certain:
            safety, rival = min(map(self._safety, self.rivals), key=lambda pair: pair[0])
            if safety > SURE:
                return
            self.play_both(self.best, rival)
            if self.gap(self.best, rival).points < 0:
                self.best = rival

    def _safety(self, rival: Candidate) -> tuple[float, Candidate]:
        gap = self.gap(self.best, rival)
        return (gap.points + TRIFLE) / gap.error, rival

    def gap(self, one: Candidate, other: Candidate) -> Gap:
        """Over the futures that both have met."""
        if self._certain:
            return Gap(one.worth - other.worth, 0, 0)
        gaps = [a - b for a, b in zip(self._leads_of(one), self._leads_of(other), strict=False)]
        weight = FIRST_IMPRESSION + len(gaps)
        mean = (FIRST_IMPRESSION * (one.worth - other.worth) + fsum(gaps)) / weight
        squares = FIRST_IMPRESSION * USUAL_SPREAD**2 + fsum([(each - mean) ** 2 for each in gaps])
        return Gap(mean, sqrt(squares) / weight, len(gaps))

    def play_both(self, one: Candidate, other: Candidate) -> None:
        """Adds one future to those that both have met."""
        met = min(len(self._leads_of(one)), len(self._leads_of(other)))
        if met == len(self._futures):
            self._futures.append(next(self._dealer))
        for candidate in (one, other):
            if len(leads := self._leads_of(candidate)) == met:
                leads.append(self._play_out(candidate, self._futures[met]))

    def _play_out(self, candidate: Candidate, future: Future) -> float:
        search, last_round = self.search, self.search.state.round + ROUNDS_AHEAD
        end = self._playouts.play_on(candidate.after, future, last_round)
        # The rest of this round and the closing evaluation take about as long as another round.
        self.spent += (end.round - search.state.round + 1) * len(end.players)
        return search.lead(end)

    def _leads_of(self, candidate: Candidate) -> list[float]:
        """Two plans that do the same share their play-outs."""
        return self._leads.setdefault(msgpack.encode(candidate.after.log), [])


def is_certain(search: Search, candidate: Candidate) -> bool:
    """Whether play-outs have nothing to add: nobody moves after this turn, or it is about coins
    that score the same whenever they go into the cash box."""
    if search.turns:
        return search.state.step == "end"
    return all_have_moved(candidate.after) and not roof.due(search.board, candidate.after)
