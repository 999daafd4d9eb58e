"""What self-play has taught the bots: by how much the rules of thumb misjudge a position."""

from functools import cache, cached_property
from math import dist, hypot, tanh
from operator import attrgetter
from pathlib import Path

import msgspec
from msgspec import Struct, structs

from hinterzimmer.games.vienna.content.board import Board
from hinterzimmer.games.vienna.content.loading import load_content
from hinterzimmer.games.vienna.vocabulary import Version

FILE = Path(__file__).with_name("networks.json")
TRUST_ELSEWHERE = 0.5
"""The networks learnt from our content. On an owner's, half a correction plays better than all."""

Row = tuple[tuple[float, ...], float]
"""Weights as a vector, and the square of its length."""


class Unit(Struct, frozen=True):
    weights: list[float]
    bias: float
    points: float


class Network(Struct, frozen=True, omit_defaults=True, dict=True):
    """A weight for each feature, and one hidden layer beside them."""

    weights: list[float]
    units: list[Unit]
    trust: float = 1

    def correction(self, features: list[float]) -> float:
        direct, *hidden = dot_products(self.rows, tuple(features))
        for unit, product in zip(self.units, hidden, strict=True):
            direct += unit.points * tanh(product + unit.bias)
        return self.trust * direct

    @cached_property
    def rows(self) -> list[Row]:
        rows = self.weights, *[unit.weights for unit in self.units]
        return [(tuple(row), hypot(*row) ** 2) for row in rows]


def dot_products(rows: list[Row], vector: tuple[float, ...]) -> list[float]:
    """By the law of cosines: `dist` loops in C, and `math.sumprod` needs Python 3.12."""
    square = hypot(*vector) ** 2
    return [(rows_square + square - dist(row, vector) ** 2) / 2 for row, rows_square in rows]


UNTRAINED = Network([], [])
"""Leaves the rules of thumb as they are."""


@cache
def trained() -> dict[Version, Network]:
    return msgspec.json.decode(FILE.read_bytes(), type=dict[Version, Network])


material = attrgetter("squares", "colours", "powers", "missions", "figures")


@cache
def our_material(version: Version) -> object:
    return material(Board(load_content(), version))


def network_for(board: Board) -> Network:
    version: Version = "full" if board.full else "intro"
    ours = material(board) == our_material(version)
    return structs.replace(trained()[version], trust=1 if ours else TRUST_ELSEWHERE)
