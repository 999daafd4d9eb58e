"""How the final scoring came about."""

from itertools import pairwise

from hinterzimmer.games.vienna.content.board import Board
from hinterzimmer.games.vienna.rules import figures, scoring
from hinterzimmer.games.vienna.rules.roof import desk_tiles
from hinterzimmer.games.vienna.state import Player, State
from hinterzimmer.games.vienna.views.model import Term, Tie
from hinterzimmer.games.vienna.vocabulary import Category, Prize


def working(board: Board, state: State, player: Player) -> dict[Category, list[Term]]:
    tiles = [
        Term(count, board.tile_values[state.markers[intel]], intel)
        for intel, count in player.tiles.items()
        if count
    ]
    if not board.full:
        return {"tiles": tiles, "sets": [Term(scoring.sets(player), figures.SET_POINTS)]}
    return {
        "tiles": tiles,
        "cash_box": [Term(scoring.coins(player), figures.COIN_POINTS)],
        "desk_tiles": [Term(desk_tiles(player))],
        "majority": [Term(player.agents.bit_count())],
    }


def ties(board: Board, state: State) -> list[Tie]:
    by_agents = sorted(
        state.players if board.full else [],
        key=lambda player: scoring.presence(board, state, player),
        reverse=True,
    )
    found = [
        _tie(board, state, "majority", ahead, behind)
        for ahead, behind in pairwise(by_agents)
        if ahead.agents.bit_count() == behind.agents.bit_count()
    ]
    winner, second, *_ = scoring.ranking(board, state)
    if scoring.decided_by(board, state, winner, second):
        found.append(_tie(board, state, "victory", winner, second))
    return found


def _tie(board: Board, state: State, over: Prize, ahead: Player, behind: Player) -> Tie:
    ours, theirs = (scoring.tie_breaks(board, state, player) for player in (ahead, behind))
    rule = scoring.first_difference(board, state, ahead, behind)
    return Tie(over, ahead.seat, behind.seat, rule, (ours[rule], theirs[rule]))
