"""Whose position is judged, and how much time is left to make something of it."""

from msgspec import Struct

from hinterzimmer.games.vienna.content.board import Board
from hinterzimmer.games.vienna.rules import rounds
from hinterzimmer.games.vienna.state import Player, State


class Standpoint(Struct, frozen=True):
    board: Board
    state: State
    player: Player
    rivals: list[Player]
    turns: float
    """The player's turns after this round."""


def turns_left(board: Board, state: State) -> float:
    """The rounds after this one: counted if the end is in sight, else estimated from the tracks."""
    if last := rounds.final_round(board, state):
        return last - state.round
    roof_steps = rounds.roof_end(board, state) - state.investigator
    spacing = board.top / len(board.figures.thresholds)
    head_start = sum([board.progress[step] for step in state.markers.values()]) - 5 / 3
    marker_steps = max(roof_steps, spacing * (roof_steps - head_start))
    return 0.5 + 0.5 * state.flipped + 0.53 * roof_steps + 0.67 * marker_steps / len(state.players)


def ramp(share: float) -> float:
    """The share, kept between nothing and all."""
    return 0.0 if share < 0.0 else 1.0 if share > 1.0 else share
