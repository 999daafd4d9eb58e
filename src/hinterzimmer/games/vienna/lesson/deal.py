"""The lesson's opening. It is worked out from the content, so an owner's box has one too."""

from collections.abc import Callable
from itertools import permutations
from math import dist

from hinterzimmer.game import Party, dice
from hinterzimmer.games.vienna.content.board import Board, members, places
from hinterzimmer.games.vienna.lesson.guide import pays_off, turns_for
from hinterzimmer.games.vienna.options import Options
from hinterzimmer.games.vienna.rules import missions
from hinterzimmer.games.vienna.rules.figures import HAND
from hinterzimmer.games.vienna.rules.rounds import draw
from hinterzimmer.games.vienna.rules.setup import set_up
from hinterzimmer.games.vienna.state import Lesson, Player, State
from hinterzimmer.games.vienna.vocabulary import Bribe

FIXED_SEED = 1950

Route = tuple[int, ...]


def set_up_lesson(board: Board, options: Options, party: Party, seed: int) -> State:
    """The tiles, the missions and the newcomer's first hands are fixed. Other cards are not."""
    state = set_up(board, options, party.players, FIXED_SEED)
    [pupil] = [player for player in state.players if player.seat not in party.bots]
    route = best_route(board, state, pupil)
    state.seed, state.lesson = seed, Lesson(pupil.seat, route)
    # The newcomer opens the route's last round, so no rival has enough agents to take the tile.
    state.first = state.turn = (state.players.index(pupil) + 1 - len(route)) % len(state.players)
    for mission in missions_on(board, pupil, route)[:1]:
        hand_over(state, pupil, mission)
    stack_deck(board, state, pupil, route)
    for player in state.players:
        player.hand = draw(state, HAND)
    return state


def best_route(board: Board, state: State, pupil: Player) -> Route:
    """The quickest to a tile: if possible with a mission, for a new kind, and near the centre."""
    on_cards = {card.bribe for card in board.cards}

    def rank(square: int, route: Route) -> tuple[float, ...]:
        tile = state.squares[square]
        assert tile
        return (
            turns_for(board, route) + sum(board.colours[each] not in on_cards for each in route),
            -len(route),  # a turn that is spent on bribes lets a rival catch up
            not missions_on(board, pupil, route),
            pupil.tiles[tile],
            dist(board.map.squares[square].at, (board.map.width / 2, board.map.height / 2)),
        )

    routes = [
        (square, route)
        for square, around in enumerate(board.squares)
        for route in permutations(members(around))
    ]
    return min(routes, key=lambda each: rank(*each))[1]


def missions_on(board: Board, pupil: Player, route: Route) -> list[int]:
    """The start missions that could be fulfilled at the route's end, and no sooner."""
    walker = pupil.fork()
    walker.agents = places(route)
    walker.bribes = dict.fromkeys(walker.bribes, 0)
    walker.missions = tuple(n for n, each in enumerate(board.missions) if each.tier == "start")
    *earlier, flag = (board.flags[building] for building in route)
    return [] if flag in earlier else missions.fulfillable(board, walker, flag)


def hand_over(state: State, pupil: Player, mission: int) -> None:
    for player in state.players:
        if mission in player.missions:
            player.missions = pupil.missions
    pupil.missions = (mission,)


def stack_deck(board: Board, state: State, pupil: Player, route: Route) -> None:
    cards = list(range(len(board.cards)))
    hands = [take_hand(board, pupil, board.colours[building], cards) for building in route]
    dice(state.seed, "lesson").shuffle(cards)
    drawn: list[int] = []
    for hand in hands:
        for player in state.players:
            drawn = (hand if player is pupil else cards[:HAND]) + drawn
            cards = cards if player is pupil else cards[HAND:]
    state.deck, state.discard = cards + drawn, []


def take_hand(board: Board, pupil: Player, colour: Bribe, cards: list[int]) -> list[int]:
    """A card with this bribe, a drawer that rewards it, and the marker of the newcomer's tile."""
    hand: list[int] = []

    def take(suits: Callable[[int], bool]) -> None:
        # Cards with different triggers are easier to tell apart.
        triggers = {board.powers[card].trigger for card in hand}
        hand.append(max(cards, key=lambda n: (suits(n), board.powers[n].trigger not in triggers)))
        cards.remove(hand[-1])

    take(lambda card: pays_off(board, card, colour))
    take(lambda card: board.cards[card].bribe == colour)
    take(lambda card: pupil.tiles[board.cards[card].intel] > 0)
    return hand
