"""Giving up, which is our addition to the rules."""

from hinterzimmer.game import Seat
from hinterzimmer.games.vienna.events import Resigned
from hinterzimmer.games.vienna.state import State


def resign(state: State, seat: Seat) -> None:
    state.resigned += (seat,)
    state.log.append(Resigned(seat))


def break_off(state: State) -> None:
    """End the game at any step. It is scored as it stands, and cards in play are put away."""
    for player in state.players:
        player.history += (player.points.copy(),)
        player.hand, player.laid = (), None
    state.visiting = state.sending = state.bill = None
    state.step, state.broken_off, state.flipped = "over", True, False
