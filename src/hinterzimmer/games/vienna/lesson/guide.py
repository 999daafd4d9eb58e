"""The next step to a newcomer's first tile.

It starts from the position and not from a script, so it follows any detour or undo. It takes no
search, and reads nothing that its player cannot see.
"""

from collections.abc import Sequence
from itertools import permutations, starmap

from hinterzimmer.games.vienna.content.board import Board, Places, members, places
from hinterzimmer.games.vienna.moves import AnyMove, Assign, TakeBribes, Visit
from hinterzimmer.games.vienna.rules import agents
from hinterzimmer.games.vienna.rules.abilities import answers
from hinterzimmer.games.vienna.rules.figures import BUILDING_PRICE, HAND
from hinterzimmer.games.vienna.state import Player, State
from hinterzimmer.games.vienna.views.model import Guide
from hinterzimmer.games.vienna.vocabulary import Bribe


def guide(board: Board, state: State, player: Player) -> Guide | None:
    lesson = None if state.step == "over" else state.lesson
    if not lesson or lesson.seat != player.seat or any(past["squares"] for past in player.history):
        return None
    if player.mark and player.mark.squares:
        return Guide(player.mark.squares[0], 0, player.mark.building)
    way = nearest(board, state, player, lesson.route)
    if way:
        way.move = move_towards(board, state, player, way.building)
    return way


def turns_for(board: Board, buildings: Sequence[int]) -> int:
    """One for each, and one more for fetching bribes wherever a colour comes again."""
    return 2 * len(buildings) - len({board.colours[building] for building in buildings})


def pays_off(board: Board, drawer: int, bribe: Bribe) -> bool:
    power = board.powers[drawer]
    return power.effect == "points" and answers(power, "bribe", (bribe,))


def nearest(board: Board, state: State, player: Player, route: tuple[int, ...]) -> Guide | None:
    """The deal's own tile while the player keeps to its route, and otherwise the quickest."""
    held, payable = agents.present(state, player.agents), within_reach(board, state, player)

    def distance(way: Guide) -> tuple[int, ...]:
        around = board.squares[way.square]
        short = not payable >> way.building & 1
        order = route.index(way.building) if way.building in route else len(route)
        on_route = around == places(route) and not player.agents & ~around and not short
        return not on_route, turns_for(board, members(around & ~held)), short, order

    ways = [
        Guide(square, (around & ~held).bit_count(), building)
        for square, around in enumerate(board.squares)
        if state.squares[square]
        for building in members(around & ~held)
    ]
    return min(ways, key=distance, default=None)


def within_reach(board: Board, state: State, player: Player) -> Places:
    """What the player can pay for in step 3. Outside it, all is open: new cards will come."""
    if state.step == "cards":
        reach = agents.destinations(board, player)
        for colour in (board.cards[card].bribe for card in player.hand):
            if player.bribes[colour] + 1 >= BUILDING_PRICE:
                reach |= board.sites[colour]
        return reach
    if state.step == "action" and player is state.players[state.turn]:
        return agents.destinations(board, player)
    return places(range(len(board.buildings)))


def move_towards(board: Board, state: State, player: Player, building: int) -> AnyMove | None:
    colour = board.colours[building]

    def merit(laid: Assign) -> tuple[int, ...]:
        bribe, intel = board.cards[laid.bribe].bribe, board.cards[laid.intel].intel
        return bribe == colour, pays_off(board, laid.drawer, bribe), player.tiles[intel]

    if state.step == "cards":
        return max(starmap(Assign, permutations(player.hand, HAND)), key=merit)
    if state.step == "action" and player is state.players[state.turn]:
        payable = agents.destinations(board, player) >> building & 1
        return Visit(building) if payable else TakeBribes(colour)
    return None
