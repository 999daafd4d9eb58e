"""What the squares that still hold a tile promise, and what each building has to do with it."""

from functools import lru_cache

from msgspec import Struct

from hinterzimmer.games.vienna.bots import weights
from hinterzimmer.games.vienna.bots.evaluation.standpoint import Standpoint, ramp
from hinterzimmer.games.vienna.content.board import Places, members
from hinterzimmer.games.vienna.vocabulary import SIZES, Intel, Trait

MOST_MISSING = 3
"""A square that lacks more agents promises nothing, even after the next one."""
Siege = tuple[int, int, int, tuple[int, ...], tuple[int, ...]]
"""A square, its size, its missing agents, and its buildings with an agent and without one."""


class Survey(Struct, frozen=True):
    promise: float
    stakes: list[float]
    """For each building: what the player's agent there holds, or what one would gain there."""
    overlaps: dict[int, float]
    """For each square with an agent: what the stakes overstate if that agent moves along it."""
    loot: dict[int, list[Trait]]
    """For each building that would enclose something: each tile's kind and size."""


def survey(at: Standpoint, agents: Places, prizes: dict[Intel, float]) -> Survey:
    """`prizes` says what taking a tile of each kind is worth, besides the square's points."""
    one = weights.ONE_SHORT * ramp(at.turns / weights.SQUARE_TURNS)
    two = weights.TWO_SHORT * ramp((at.turns - 1) / weights.SQUARE_TURNS)
    shares = one, one, two, 0.0, 0.0  # of a square's prize, by the number of missing agents
    contested: set[int] = set()
    for rival in at.rivals:
        contested.update(one_short(at.board.squares, rival.agents))
    promise, stakes = 0.0, [0.0] * len(at.board.buildings)
    overlaps: dict[int, float] = {}
    loot: dict[int, list[Trait]] = {}
    for square, size, missing, held, free in sieges(at.board.squares, agents):
        if not (intel := at.state.squares[square]):
            continue
        prize = size + prizes[intel]
        hope = prize * weights.CONTESTED if square in contested else prize
        gain = prize if missing == 1 else hope * shares[missing - 1]
        if held:
            now = hope * shares[missing]
            loss = now - hope * shares[missing + 1] if len(held) > 1 else now
            promise += now
            gain -= now
            overlaps[square] = gain - loss if missing else 0.0
            for building in held:
                stakes[building] += loss
            if missing == 1:
                loot.setdefault(free[0], []).extend((intel, SIZES[size]))
        for building in free:
            stakes[building] += gain
    return Survey(promise, stakes, overlaps, loot)


@lru_cache(maxsize=1024)
def sieges(squares: tuple[Places, ...], agents: Places) -> list[Siege]:
    """How these agents stand around each square that is within their reach.

    The play-outs of a decision meet the same few sets of agents again and again.
    """
    return [
        siege(square, around, around & agents)
        for square, around in enumerate(squares)
        if (around & ~agents).bit_count() <= MOST_MISSING
    ]


@lru_cache(maxsize=2048)
def siege(square: int, around: Places, held: Places) -> Siege:
    """Cached so that the lists of `sieges` share their entries, and stay small."""
    free = members(around & ~held)
    return square, around.bit_count(), len(free), members(held), free


@lru_cache(maxsize=1024)
def one_short(squares: tuple[Places, ...], agents: Places) -> list[int]:
    """The squares that one more agent would enclose."""
    return [square for square, _, missing, _, _ in sieges(squares, agents) if missing == 1]
