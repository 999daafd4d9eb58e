"""One version's content, laid out for quick look-up."""

from collections.abc import Callable, Iterable, Sequence
from copy import copy
from functools import lru_cache
from itertools import pairwise, permutations, product

from msgspec import Struct, structs

from hinterzimmer.games.vienna.content.model import Ability, Card, Content, Mission
from hinterzimmer.games.vienna.moves import Pay, Visit
from hinterzimmer.games.vienna.vocabulary import (
    FLAGS,
    SITES,
    Bribe,
    Flag,
    Guest,
    RoofTile,
    Tier,
    Trait,
    Version,
)

Places = int
"""A set of buildings, one bit for each. Enclosing a square is then a single comparison."""

PILES: tuple[tuple[Flag, Tier], ...] = tuple(product(FLAGS, ("A", "B")))


def places(buildings: Iterable[int]) -> Places:
    return sum(1 << building for building in set(buildings))


@lru_cache(maxsize=4096)
def members(buildings: Places) -> tuple[int, ...]:
    found = []
    while buildings:
        lowest = buildings & -buildings
        found.append(lowest.bit_length() - 1)
        buildings ^= lowest
    return tuple(found)


class Power(Ability, frozen=True, kw_only=True):
    """An ability with its number in the box. Twins share one number."""

    number: int


class Zone(Struct, frozen=True):
    """Buildings that a player can pay for in the same ways."""

    buildings: Places
    members: tuple[int, ...]
    ways: list[tuple[Pay, Bribe, Bribe, int]]
    """Each with the two kinds that it takes, which may be the same, and how many of each."""
    pick: Callable[[list[float]], Sequence[float]]
    """Takes the zone's entries from a list that has one for each building."""


class Board:
    def __init__(self, content: Content, version: Version) -> None:
        self.full = version == "full"
        self.figures = content.figures
        self.roof_tiles: tuple[RoofTile, ...] = content.figures.roof_tiles if self.full else ()
        self.missions: tuple[Mission, ...] = content.missions if self.full else ()
        self.map = (content.full if self.full else content.intro).map
        self._lay_out_map()
        self._lay_out_cards(content)
        thresholds = content.figures.thresholds
        self.top = thresholds[-1]
        self.tile_values = [
            1 + sum(threshold <= step for threshold in thresholds) for step in range(self.top + 1)
        ]
        self.progress = [
            (step - low) / (high - low)
            for low, high in pairwise((0, *thresholds))
            for step in range(low, high)
        ] + [0.0]
        """For each step, the share of the way to the next threshold."""
        self._hoist(tuple(building.flag for building in self.buildings))

    def under(self, flags: tuple[Flag, ...]) -> "Board":
        """The same board with other flags."""
        board = copy(self)
        board._hoist(flags)
        return board

    def _hoist(self, flags: tuple[Flag, ...]) -> None:
        self.flags = flags
        self.traits: list[tuple[Trait, ...]] = []
        self.sites: dict[Trait, Places] = dict.fromkeys(SITES, 0)
        for number, (building, flag) in enumerate(zip(self.buildings, flags, strict=True)):
            traits = (building.bribe, flag, building.type)
            self.traits.append(tuple(filter(None, traits)))
            for site in self.traits[-1]:
                self.sites[site] |= 1 << number

    def _lay_out_map(self) -> None:
        self.buildings = list(self.map.buildings.values())
        numbers = {name: number for number, name in enumerate(self.map.buildings)}
        self.colours = [building.bribe for building in self.buildings]
        self.visits = [(1 << number, Visit(number)) for number in numbers.values()]
        self.everywhere = places(numbers.values())
        self.squares = tuple(
            places(map(numbers.__getitem__, each.joins)) for each in self.map.squares
        )
        self.squares_at = [
            [(square, around) for square, around in enumerate(self.squares) if around & bit]
            for bit, _ in self.visits
        ]
        self.shared_squares: list[dict[int, list[int]]] = [{} for _ in self.buildings]
        """For each building: its neighbours, each with the squares that both are joined to."""
        for square, around in enumerate(self.squares):
            for one, other in permutations(members(around), 2):
                self.shared_squares[one].setdefault(other, []).append(square)
        self.route = [numbers[name] for name in self.map.third_man]
        self.there_and_back = self.route + self.route[-2:0:-1]

    def _lay_out_cards(self, content: Content) -> None:
        self.cards: tuple[Card, ...] = content.intro.cards
        if self.full:
            self.cards += content.full.cards
        guests = content.guests if self.full else {}
        printed = dict.fromkeys(content.abilities[card.ability] for card in self.cards)
        self.abilities = [
            Power(**structs.asdict(ability), number=number)
            for number, ability in enumerate([*printed, *guests.values()])
        ]
        powers = dict(zip(printed, self.abilities, strict=False))
        self.powers = [powers[content.abilities[card.ability]] for card in self.cards]
        self.guests: dict[Guest, Power] = dict(
            zip(guests, self.abilities[len(printed) :], strict=True)
        )
