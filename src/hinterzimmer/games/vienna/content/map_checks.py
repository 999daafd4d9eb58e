"""What a well-formed map can still get wrong, and the scale at which its pieces fit."""

import re
from collections import Counter
from itertools import combinations
from math import ceil, dist
from typing import NamedTuple

from hinterzimmer.game import FALLBACK_LANGUAGE, Text
from hinterzimmer.games.vienna.content.mistakes import Address, Mistakes, instead, quoted
from hinterzimmer.games.vienna.content.model import Map, Point

FACADE, TILE = 80, 36
"""How wide they are drawn."""
SHEET = 1200, 900
"""The size of map that those widths suit."""


class Piece(NamedTuple):
    address: Address
    name: str
    at: Point
    radius: int


def in_map(plan: Map, needs_types: bool) -> Mistakes:
    yield from in_layout(plan)
    yield from in_paths(plan)
    for key, building in plan.buildings.items():
        if needs_types and not building.type:
            yield ("buildings", key), "on the full game's map a building needs a `type`"
        for cause in in_name(building.name):
            yield ("buildings", key, "name"), cause


def pieces(plan: Map) -> list[Piece]:
    buildings = [
        Piece(("buildings", key), f"the building {quoted(key)}", building.at, FACADE // 2)
        for key, building in plan.buildings.items()
    ]
    squares = [
        Piece(("squares", index), f"the square at {point(square.at)}", square.at, TILE // 2)
        for index, square in enumerate(plan.squares)
    ]
    return buildings + squares


def fit(plan: Map) -> float:
    return min(SHEET[0] / plan.width, SHEET[1] / plan.height)


def margin(plan: Map, at: Point) -> float:
    return min(*at, plan.width - at[0], plan.height - at[1])


def scale(plan: Map) -> float:
    """What brings a map to the sheet's size, but shrinks it only until two pieces touch."""
    rooms = [(piece.radius, margin(plan, piece.at)) for piece in pieces(plan)]
    rooms += [(a.radius + b.radius, dist(a.at, b.at)) for a, b in combinations(pieces(plan), 2)]
    return max(fit(plan), *(needed / max(needed, given) for needed, given in rooms))


def point(at: Point) -> str:
    return f"[{at[0]:g}, {at[1]:g}]"


def in_layout(plan: Map) -> Mistakes:
    monument = [Piece(("monument",), "the monument", plan.monument, 0)] if plan.monument else []
    size = f"the map of {plan.width} by {plan.height}"
    enlarged = max(1, fit(plan))
    for address, name, at, radius in pieces(plan) + monument:
        if margin(plan, at) < 0:
            yield address, f"{name} lies outside {size}"
        elif margin(plan, at) < (room := radius / enlarged):
            advice = f"keep it {ceil(room)} from there"
            yield address, f"{name} is cut off by the edge of {size}; {advice}"
    for one, other in combinations(pieces(plan), 2):
        if dist(one.at, other.at) < (room := (one.radius + other.radius) / enlarged):
            yield (
                other.address,
                f"{other.name} overlaps {one.name}; keep them at least {ceil(room)} apart",
            )


def in_paths(plan: Map) -> Mistakes:
    yield from in_walk(plan.third_man, plan, ("third_man",))
    first: dict[frozenset[str], int] = {}
    for index, square in enumerate(plan.squares):
        yield from in_walk(square.joins, plan, ("squares", index, "joins"))
        if (twin := first.setdefault(frozenset(square.joins), index)) != index:
            where = point(plan.squares[twin].at)
            yield ("squares", index), f"an earlier square, at {where}, joins the same buildings"
    joined = {key for square in plan.squares for key in square.joins}
    for key in plan.buildings:
        if key not in joined:
            yield ("buildings", key), f"no square is joined to the building {quoted(key)}"


def in_walk(keys: tuple[str, ...], plan: Map, address: Address) -> Mistakes:
    for key, times in Counter(keys).items():
        if key not in plan.buildings:
            yield address, f"there is no building {quoted(key)}{instead(key, plan.buildings)}"
        if times > 1:
            yield address, f"the building {quoted(key)} is named twice"


def in_name(name: str | Text) -> list[str]:
    text = {FALLBACK_LANGUAGE: name} if isinstance(name, str) else name
    causes = [
        f"there is no language {quoted(language)}; use its two letters, such as de"
        for language in text
        if not re.fullmatch("[a-z]{2}", language)
    ]
    if FALLBACK_LANGUAGE not in text:
        causes.append(f"a name in several languages needs `{FALLBACK_LANGUAGE}` among them")
    if not all(re.search(r"[^\s\u200b-\u200f\u2060\ufeff]", each) for each in text.values()):
        causes.append("the building's name is empty")
    return causes
