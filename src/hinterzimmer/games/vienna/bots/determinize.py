"""A state that fits one seat's view, with everything hidden left blank or made up."""

from hinterzimmer.game import Seat, View
from hinterzimmer.games.vienna.content.board import Board, places
from hinterzimmer.games.vienna.moves import AnyMove
from hinterzimmer.games.vienna.options import Options
from hinterzimmer.games.vienna.state import Player, State
from hinterzimmer.games.vienna.views.model import Desk, Private, Public
from hinterzimmer.games.vienna.vocabulary import SOURCES

SeatView = View[Public, Private, AnyMove]

CARDS_AHEAD = 64
"""More than the rules deal while a bot looks ahead. A play-out replaces them with its guesses."""


def determinize(board: Board, seat: Seat, public: Public, private: Private) -> State:
    """It is this seat's turn in it, in the card phase too."""
    seats = [desk.seat for desk in public.desks]
    state = State(
        options=Options(public.version, third_man=public.third_man is not None),
        seed=0,
        players=[player_at(desk) for desk in public.desks],
        flags=tuple(public.flags),
        squares=public.squares.copy(),
        markers={intel: track.position for intel, track in public.tracks.items()},
        deck=list(range(min(CARDS_AHEAD, len(board.cards)))),
        discard=[],
        offers=[pile.top for pile in public.piles],
        piles=[(0,) * pile.hidden for pile in public.piles],
        first=seats.index(public.first),
        turn=seats.index(seat),
        log=[],
        round=public.round,
        final_round=public.final_round,
        step=public.step,
        investigator=public.roof.investigator,
        flipped=public.roof.flipped,
        third_man=public.third_man,
        visiting=public.visiting,
        sending=public.sending,
        bill=public.bill,
    )
    state.players[state.turn].hand = tuple(private.hand)
    state.players[state.turn].laid = private.laid
    return state


def player_at(desk: Desk) -> Player:
    return Player(
        seat=desk.seat,
        points=dict.fromkeys(SOURCES, 0) | {"squares": desk.score},
        bribes=desk.bribes.copy(),
        tiles=desk.tiles.copy(),
        supply=desk.supply,
        agents=places(desk.agents),
        guest=desk.guest,
        guest_at=desk.guest_at,
        drawers=tuple(desk.drawers),
        schilling=desk.schilling,
        missions=tuple(desk.missions),
        items=tuple(desk.items),
        cash_box=desk.cash_box,
    )
