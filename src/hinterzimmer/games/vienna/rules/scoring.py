"""The final scoring."""

from hinterzimmer.games.vienna.content.board import Board
from hinterzimmer.games.vienna.rules import figures
from hinterzimmer.games.vienna.rules.roof import desk_tiles
from hinterzimmer.games.vienna.state import Player, State
from hinterzimmer.games.vienna.vocabulary import Category, TieBreak


def final_points(board: Board, state: State, player: Player) -> dict[Category, int]:
    tiles = sum(
        count * board.tile_values[state.markers[intel]] for intel, count in player.tiles.items()
    )
    if not board.full:
        return {"tiles": tiles, "sets": figures.SET_POINTS * sets(player)}
    return {
        "tiles": tiles,
        "cash_box": figures.COIN_POINTS * coins(player),
        "desk_tiles": figures.DESK_TILE_POINTS[desk_tiles(player)],
        "majority": majority(board, state, player),
    }


def sets(player: Player) -> int:
    return min(player.tiles.values())


def coins(player: Player) -> int:
    return min(player.cash_box, figures.COINS_THAT_SCORE)


def presence(board: Board, state: State, player: Player) -> tuple[int, ...]:
    return player.agents.bit_count(), *tie_breaks(board, state, player).values()


def majority(board: Board, state: State, player: Player) -> int:
    mine = presence(board, state, player)
    ahead = sum(presence(board, state, rival) > mine for rival in state.players)
    return board.figures.majority[len(state.players) - 2][ahead]


def tie_breaks(board: Board, state: State, player: Player) -> dict[TieBreak, int]:
    """In the order in which they decide; more is better."""
    bribes = sum(player.bribes.values())
    lateness = (state.players.index(player) - state.first) % len(state.players)
    if board.full:
        return {"schilling": player.schilling, "bribes": bribes, "turn_order": lateness}
    return {"bribes": bribes, "agents": player.agents.bit_count(), "turn_order": lateness}


def total(board: Board, state: State, player: Player) -> int:
    return sum(player.points.values()) + sum(final_points(board, state, player).values())


def ranking(board: Board, state: State) -> list[Player]:
    """The winner first. Those who gave up come last, and the earliest of them at the very end."""
    playing = sorted(
        (player for player in state.players if player.seat not in state.resigned),
        key=lambda player: (
            total(board, state, player),
            *tie_breaks(board, state, player).values(),
        ),
        reverse=True,
    )
    return playing + [p for seat in state.resigned[::-1] for p in state.players if p.seat == seat]


def decided_by(board: Board, state: State, winner: Player, second: Player) -> TieBreak | None:
    if second.seat in state.resigned or total(board, state, winner) > total(board, state, second):
        return None
    return first_difference(board, state, winner, second)


def first_difference(board: Board, state: State, one: Player, other: Player) -> TieBreak:
    ours, theirs = tie_breaks(board, state, one), tie_breaks(board, state, other)
    return next(rule for rule in ours if ours[rule] != theirs[rule])
