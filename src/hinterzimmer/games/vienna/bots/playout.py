"""Playing on from a position, for everybody, by rules of thumb."""

from hinterzimmer.games.vienna.bots.futures import Future
from hinterzimmer.games.vienna.bots.network import Network
from hinterzimmer.games.vienna.bots.planner import Moves
from hinterzimmer.games.vienna.bots.search import Search, default_payment
from hinterzimmer.games.vienna.content.board import Board
from hinterzimmer.games.vienna.moves import AnyMove, Pay, Send, Visit
from hinterzimmer.games.vienna.rules import flow, missions, roof
from hinterzimmer.games.vienna.rules.figures import PRICES
from hinterzimmer.games.vienna.state import State


class Playouts:
    """The play-outs of one decision, which share what they find out about purchases."""

    def __init__(self, board: Board, network: Network) -> None:
        self.board, self.network = board, network
        self._purchases: dict[object, AnyMove] = {}

    def play_on(self, start: State, future: Future, last_round: int) -> State:
        """The position once everybody has had their turn in that round, or the game is over."""
        state = start.fork()
        state.piles = future.piles.copy()
        while state.step != "over" and not (state.round == last_round and all_have_moved(state)):
            if state.step == "end":
                end_turn(self.board, state)
            elif state.step == "cards":
                state.players[state.turn].hand = future.hand(state)
                search = Search(self.board, state, self.network)
                search.follow(state, shortened(search.best_plan()))
            elif state.step == "purchase":
                self._buy(state)
            else:
                Search(self.board, state, self.network).follow(state, ())
        return state

    def _buy(self, state: State) -> None:
        """Weighing a purchase takes as long as several turns, so the same purse buys the same."""
        board, player = self.board, state.players[state.turn]
        funds = player.schilling, min(roof.spendable_bribes(player), max(PRICES.values()))
        key = state.turn, state.investigator, funds, *[each.items for each in state.players]
        if key not in self._purchases:
            self._purchases[key] = Search(board, state, self.network).candidates()[0].move
        flow.carry_out(board, state, player, self._purchases[key])
        while state.step == "price":
            move = default_payment(state, player, flow.offer(board, state, player))
            flow.carry_out(board, state, player, move)


def shortened(plan: Moves) -> Moves:
    """A visit as one move, which spares the rules the listing of agents and payments."""
    if isinstance(pay := plan[-1], Pay):
        visit, send = plan[-3:-1]
        assert isinstance(visit, Visit)
        assert isinstance(send, Send)
        return *plan[:-3], Visit(visit.building, send, pay)
    return plan


def all_have_moved(state: State) -> bool:
    return state.step == "end" and (state.turn + 1) % len(state.players) == state.first


def end_turn(board: Board, state: State) -> None:
    """Everybody lays their cards only as their turn comes, which saves planning it twice."""
    missions.turn_up(state)
    if state.pass_on():
        state.step = "cards"
    else:
        roof.resolve(board, state)
