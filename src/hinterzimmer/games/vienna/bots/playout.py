"""Playing on from a position, for everybody, by rules of thumb."""

from hinterzimmer.games.vienna.bots.futures import Future
from hinterzimmer.games.vienna.bots.network import Network
from hinterzimmer.games.vienna.bots.planner import Moves
from hinterzimmer.games.vienna.bots.search import Search
from hinterzimmer.games.vienna.content.board import Board
from hinterzimmer.games.vienna.rules import missions, roof
from hinterzimmer.games.vienna.rules.figures import PRICES
from hinterzimmer.games.vienna.state import State


class Playouts:
    """Of one decision."""

    def __init__(self, board: Board, network: Network) -> None:
        self.board, self.network = board, network
        self._purchases: dict[object, Moves] = {}

    def play_on(self, start: State, future: Future, last_round: int) -> State:
        """The position once everybody has had their turn in that round, or the game is over."""
        state = start.fork()
        state.piles = future.piles.copy()
        while state.step != "over" and not (state.round == last_round and all_have_moved(state)):
            if state.step == "end":
                end_turn(self.board, state)
                continue
            if state.step == "cards":
                state.players[state.turn].hand = future.hand(state)
            search = Search(self.board, state, self.network)
            if state.step == "cards":
                search.follow(state, search.best_plan())
            else:
                search.follow(state, self._purchase(search) if state.step == "purchase" else ())
        return state

    def _purchase(self, search: Search) -> Moves:
        """Weighing one takes as long as several turns, and the same purse will buy the same."""
        player, state = search.player, search.state
        funds = player.schilling, min(roof.spendable_bribes(player), max(PRICES.values()))
        key = state.turn, state.investigator, funds, *[each.items for each in state.players]
        if key not in self._purchases:
            self._purchases[key] = search.candidates()[0].plan
        return self._purchases[key]


def all_have_moved(state: State) -> bool:
    return state.step == "end" and (state.turn + 1) % len(state.players) == state.first


def end_turn(board: Board, state: State) -> None:
    """Everybody lays their cards only as their turn comes, which saves planning it twice."""
    missions.turn_up(state)
    if state.pass_on():
        state.step = "cards"
    else:
        roof.resolve(board, state)
