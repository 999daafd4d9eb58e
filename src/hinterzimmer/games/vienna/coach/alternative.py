"""The move that an advice is compared with, in every way in which it could go on."""

from collections.abc import Callable, Iterator
from functools import cached_property
from itertools import islice

from hinterzimmer.games.vienna.bots.search import Candidate, Search
from hinterzimmer.games.vienna.coach.continuation import Continuation
from hinterzimmer.games.vienna.events import AgentPlaced
from hinterzimmer.games.vienna.moves import AnyMove, Pay, Send, Visit
from hinterzimmer.games.vienna.rules import flow
from hinterzimmer.games.vienna.state import State

Figure = Callable[[Continuation], int]

MOST_CONTINUATIONS = 2000
"""Bounds the time of a hint. No figure is compared with a move that has more."""


class Alternative:
    """The move is bound only by what a hint names of it, and is free in all other choices.

    The continuations stop short of the cash box, since a deposit improves no figure but that one.
    """

    def __init__(self, search: Search, candidate: Candidate, advised: Continuation) -> None:
        self._search = search
        self.move = named(candidate.whole_move, advised.move)
        self.planned = Continuation(search, self.move, candidate.after)
        """The continuation that the search has in mind."""

    def best_below(self, limit: int, figure: Figure) -> int | None:
        """The highest figure of any continuation, or None if one may reach `limit`."""
        best = figure(self.planned)
        if best >= limit or not self._continuations:
            return None
        for each in self._continuations:
            best = max(best, figure(each))
            if best >= limit:
                return None
        return best

    def never(self, condition: Callable[[Continuation], bool]) -> bool:
        return self.best_below(1, condition) is not None

    @cached_property
    def _continuations(self) -> list[Continuation]:
        search = self._search
        first = self.move.as_listed() if isinstance(self.move, Visit) else self.move
        ends = self._ends(search.state, first, set())
        found = list(islice(ends, MOST_CONTINUATIONS + 1))
        if len(found) > MOST_CONTINUATIONS:
            return []
        return [
            Continuation(search, self.move, after) for after in found if self._is_as_named(after)
        ]

    def _ends(self, before: State, move: AnyMove, seen: set[object]) -> Iterator[State]:
        search, state = self._search, before.fork()
        state.log += before.log
        search.make(state, move)
        if not search.unfinished(state):
            yield state
            return
        player = state.players[search.place]
        if state.bill:
            # The order in which bribes are spent or agents recalled makes no difference.
            position = state.step, player.agents, *player.bribes.values()
            if position in seen:
                return
            seen.add(position)
        for each in flow.offer(search.board, state, player):
            yield from self._ends(state, each, seen)

    def _is_as_named(self, after: State) -> bool:
        if not isinstance(self.move, Visit):
            return True
        placed = next(event for event in after.log if isinstance(event, AgentPlaced))
        send, pay = Send(placed.origin, placed.guest), Pay(placed.paid)
        return self.move.send in (None, send) and self.move.pay in (None, pay)


def named(move: AnyMove, advised: AnyMove) -> AnyMove:
    """A visit is named by its building, and beside one to the same building by what differs."""
    if not isinstance(move, Visit):
        return move
    if not isinstance(advised, Visit) or advised.building != move.building:
        return move.as_listed()
    send = None if move.send == advised.send else move.send
    return Visit(move.building, send, None if move.pay == advised.pay else move.pay)
