"""The material that never changes."""

from hinterzimmer.game import FALLBACK_LANGUAGE, Text
from hinterzimmer.games.vienna.content.board import Board, Power, members
from hinterzimmer.games.vienna.content.map_checks import scale
from hinterzimmer.games.vienna.content.model import Map, Mission, Point
from hinterzimmer.games.vienna.options import Options
from hinterzimmer.games.vienna.rules import figures
from hinterzimmer.games.vienna.rules.abilities import STEPS
from hinterzimmer.games.vienna.views.model import (
    AbilityFace,
    Box,
    BuildingFace,
    CardFace,
    MapFace,
    MissionFace,
    SquareFace,
)
from hinterzimmer.games.vienna.vocabulary import SITES


def box(board: Board, options: Options) -> Box:
    return Box(
        version=options.version,
        map=map_face(board, options),
        abilities=[ability_face(power) for power in board.abilities],
        cards=[
            CardFace(card.bribe, card.intel, power.number)
            for card, power in zip(board.cards, board.powers, strict=True)
        ],
        missions=[mission_face(mission) for mission in board.missions],
        guests={guest: power.number for guest, power in board.guests.items() if options.guests},
        thresholds=list(board.figures.thresholds),
        roof_ends=dict(enumerate(board.figures.roof_ends, start=2)),
        roof_tiles=list(board.roof_tiles),
        prices=figures.PRICES,
        extra_agents=board.figures.extra_agents,
        set_points=figures.SET_POINTS,
        seal_points=figures.SEAL_POINTS,
        coin_points=figures.COIN_POINTS,
        coins_that_score=figures.COINS_THAT_SCORE,
        desk_tile_points=list(figures.DESK_TILE_POINTS),
        majority={len(points): list(points) for points in board.figures.majority},
    )


def map_face(board: Board, options: Options) -> MapFace:
    factor = scale(board.map)

    def drawn(at: Point) -> Point:
        return round(at[0] * factor, 1), round(at[1] * factor, 1)

    return MapFace(
        width=round(board.map.width * factor),
        height=round(board.map.height * factor),
        buildings=[
            BuildingFace(key, as_text(each.name, board.map), drawn(each.at), each.bribe, each.type)
            for key, each in board.map.buildings.items()
        ],
        squares=[
            SquareFace(drawn(square.at), list(members(around)))
            for square, around in zip(board.map.squares, board.squares, strict=True)
        ],
        ring=list(map(drawn, board.map.ring)),
        canal=list(map(drawn, board.map.canal)),
        monument=drawn(board.map.monument) if board.map.monument else None,
        third_man=board.route if options.third_man else [],
    )


def as_text(name: str | Text, plan: Map) -> Text:
    """A plain name holds in every language that its map speaks."""
    texts = [each.name for each in plan.buildings.values() if isinstance(each.name, dict)]
    languages = sorted({FALLBACK_LANGUAGE}.union(*texts))
    return dict.fromkeys(languages, name) if isinstance(name, str) else name


MOST_OF_USE = {"discount": figures.BUILDING_PRICE - 1, "wild": figures.BUILDING_PRICE}
"""A card promises no more than a building's price lets it keep."""


def ability_face(power: Power) -> AbilityFace:
    about_buildings = power.trigger in ("pay", "place", "accept", "fulfil")
    return AbilityFace(
        step=STEPS[power.trigger],
        trigger=power.trigger,
        condition=power.condition,
        effect=power.effect,
        amount=min(power.amount, MOST_OF_USE.get(power.effect, power.amount)),
        bribe=power.bribe,
        intel=power.intel,
        concerns=[site for site in SITES if about_buildings and site == power.condition],
    )


def mission_face(mission: Mission) -> MissionFace:
    return MissionFace(
        tier=mission.tier,
        flag=mission.flag,
        bribes=mission.bribes,
        tiles=mission.tiles,
        agents=mission.agents,
        points=mission.points,
        schilling=mission.schilling,
        advance=figures.ADVANCES[mission.tier],
        concerns=[mission.flag, *mission.agents],
    )
