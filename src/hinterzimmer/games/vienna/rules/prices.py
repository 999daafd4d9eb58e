"""What a building costs: two bribes of its colour, unless an ability says otherwise."""

from functools import lru_cache
from itertools import combinations
from operator import itemgetter

from hinterzimmer.games.vienna.content.board import Board, Places, Power, Zone, members
from hinterzimmer.games.vienna.moves import Pay
from hinterzimmer.games.vienna.rules.abilities import answers
from hinterzimmer.games.vienna.rules.figures import BUILDING_PRICE
from hinterzimmer.games.vienna.vocabulary import BRIBES, Bribe

Purse = dict[Bribe, int]


def reachable(board: Board, powers: list[Power], purse: Purse) -> Places:
    buildings = 0
    for zone in zones(board, powers):
        for _, one, other, count in zone.ways:
            if purse[one] >= count and purse[other] >= count:
                buildings |= zone.buildings
                break
    return buildings


def payments(board: Board, powers: list[Power], purse: Purse, building: int) -> list[Pay]:
    """The ways in which this purse can pay, the building's own colour first."""
    return [
        payment
        for zone in zones(board, powers)
        if zone.buildings >> building & 1
        for payment, one, other, count in zone.ways
        if purse[one] >= count and purse[other] >= count
    ]


def zones(board: Board, powers: list[Power]) -> list[Zone]:
    numbers = [power.number for power in powers if power.trigger == "pay"]
    numbers.sort()
    return divide(board, *numbers)


@lru_cache(maxsize=1024)
def divide(board: Board, *numbers: int) -> list[Zone]:
    """Part the buildings by colour, and then by whether each of these abilities helps there."""
    helpers = [board.abilities[number] for number in numbers]
    parts = [board.sites[colour] for colour in BRIBES]
    for power in helpers:
        if power.condition:
            there = board.sites[power.condition]
            parts = [half for part in parts for half in (part & there, part & ~there)]
    return [zone_of(board, helpers, part) for part in sorted(filter(None, parts), key=members)]


def zone_of(board: Board, helpers: list[Power], buildings: Places) -> Zone:
    first, *others = inside = members(buildings)
    # Asked for a single entry, `itemgetter` would return it bare.
    pick = itemgetter(*inside) if others else itemgetter(slice(first, first + 1))
    return Zone(buildings, inside, ways(board.colours[first], helping(board, helpers, first)), pick)


def helping(board: Board, powers: list[Power], building: int) -> tuple[Power, ...]:
    return tuple([power for power in powers if answers(power, "pay", board.traits[building])])


@lru_cache(maxsize=4096)
def ways(colour: Bribe, helpers: tuple[Power, ...]) -> list[tuple[Pay, Bribe, Bribe, int]]:
    discount = sum(power.amount for power in helpers if power.effect == "discount")
    price = max(1, BUILDING_PRICE - discount)
    accepted: list[tuple[Bribe, ...]] = [(colour,)] * price
    for power in helpers:
        if power.effect == "wild":
            accepted += [(power.bribe,) if power.bribe else BRIBES] * min(power.amount, price)
    mixes = {
        tuple(sorted((one, other)[:price], key=BRIBES.index))
        for chosen in combinations(accepted, price)
        for one in chosen[0]
        for other in chosen[-1]
    }
    return [
        (Pay(mix), mix[0], mix[-1], mix.count(mix[0]))
        for mix in sorted(mixes, key=lambda mix: (-mix.count(colour), mix))
    ]


def used(board: Board, powers: list[Power], building: int, payment: Pay) -> list[Power]:
    """The abilities that made this payment possible."""
    colour = board.colours[building]
    strangers = [bribe for bribe in payment.bribes if bribe != colour]
    cheaper = len(payment.bribes) < BUILDING_PRICE
    if not strangers and not cheaper:
        return []
    helpers = helping(board, powers, building)
    discounts = [power for power in helpers if power.effect == "discount"]
    wilds = [power for power in helpers if power.effect == "wild"]
    return discounts[:1] + [
        power for power in wilds if power.bribe in strangers or (strangers and not power.bribe)
    ]
