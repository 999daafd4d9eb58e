"""The master's choice: a short race between the most promising moves. The coach goes on from it."""

from collections.abc import Callable, Iterator
from operator import attrgetter

from hinterzimmer.games.vienna.bots.planner import Moves
from hinterzimmer.games.vienna.bots.race import Race
from hinterzimmer.games.vienna.bots.search import Candidate, Search
from hinterzimmer.games.vienna.content.board import Board
from hinterzimmer.games.vienna.moves import AnyMove, Assign, Visit
from hinterzimmer.games.vienna.rules import flow
from hinterzimmer.games.vienna.state import State
from hinterzimmer.games.vienna.vocabulary import Step

BUDGETS: dict[Step, int] = {
    "cards": 280,
    "drawer": 100,
    "action": 240,
    "mission": 100,
    "purchase": 160,
}
"""In imagined turns. Any other step is decided at first sight."""
WIDTH = 20
CANDIDATES = 6
REFINED = 3
"""A plan only guesses at a building's agent; for so many of the best, each one is tried."""

worth = attrgetter("worth")


def judgement(search: Search) -> Race:
    """Judges a decision between at least two moves."""
    exact = not search.turns and search.state.step != "cards"
    race = Race(search, best_finishes(search) if exact else shortlist(search))
    race.run(BUDGETS.get(search.state.step, 0))
    return race


def shortlist(search: Search) -> list[Candidate]:
    """The best candidate for each of the most promising moves."""
    distinct = dict[object, Candidate]()
    for candidate in search.candidates(WIDTH):
        distinct.setdefault(effect(search.board, candidate.move), candidate)
    field = list(distinct.values())[:CANDIDATES]
    if len(field) == 1:
        others = [move for move in on_offer(search, search.state) if move != field[0].move]
        other = min(others, key=lambda move: effect(search.board, move) in distinct)
        field.append(search.best_after(other))
    for place, candidate in enumerate(field[:REFINED]):
        if isinstance(candidate.move, Visit):
            field[place] = search.best_after(candidate.move)
    return field


def effect(board: Board, move: AnyMove) -> object:
    """The same for two ways to lay the cards that differ in nothing that counts."""
    if not isinstance(move, Assign):
        return move
    return board.powers[move.drawer], board.cards[move.bribe].bribe, board.cards[move.intel].intel


def on_offer(search: Search, state: State) -> list[AnyMove]:
    return list(flow.offer(search.board, state, state.players[search.place]))


def best_finishes(search: Search) -> list[Candidate]:
    """In the last round a turn is worth what it scores, so every way to play it is counted."""
    finishes = (best_finish(search, move) for move in on_offer(search, search.state))
    return sorted(finishes, key=worth, reverse=True)[:CANDIDATES]


def best_finish(search: Search, move: AnyMove) -> Candidate:
    return max(map(search.candidate, every_plan(search, search.state, move)), key=worth)


def every_plan(search: Search, before: State, move: AnyMove) -> Iterator[Moves]:
    state = before.fork()
    search.make(state, move)
    if not search.unfinished(state):
        yield (move,)
        return
    for following in on_offer(search, state):
        for rest in every_plan(search, state, following):
            yield (move, *rest)


def continued(search: Search, move: AnyMove, choose: Callable[[Search], AnyMove]) -> Candidate:
    """The move, with the rest of its turn, purchase or payday as `choose` would play it."""
    state, plan = search.state.fork(), [move]
    search.make(state, move)
    while search.unfinished(state):
        plan.append(choose(Search(search.board, state.fork(), search.network)))
        search.make(state, plan[-1])
    return search.candidate(tuple(plan))
