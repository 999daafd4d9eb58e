"""What tiles, sets of tiles and a marker's steps are worth."""

from functools import lru_cache

from msgspec import Struct

from hinterzimmer.games.vienna.bots import weights
from hinterzimmer.games.vienna.bots.evaluation.standpoint import Standpoint, ramp
from hinterzimmer.games.vienna.rules.figures import SET_POINTS
from hinterzimmer.games.vienna.vocabulary import INTEL, Intel

TOP_VALUE = 6.0
"""Of a tile whose marker has passed every threshold."""


class Tiles:
    def __init__(self, at: Standpoint) -> None:
        self.at, state, turns = at, at.state, at.turns
        others_follow = state.players[state.first - 1] is not at.player
        self.foresight = ramp(turns / 2 + 0.25 * others_follow)
        rise = turns * weights.RISE_PER_TURN * len(state.players)
        earnings = turns * weights.TILE_PER_TURN
        self.worths: dict[Intel, float] = {}
        """One tile of each kind: its final value, and the marker points that it will earn."""
        for intel, step in state.markers.items():
            value = self.value_at(step) + rise
            self.worths[intel] = (value if value < TOP_VALUE else TOP_VALUE) + earnings

    def value_at(self, step: int) -> float:
        """A tile's value, with credit for the way to the next threshold."""
        board = self.at.board
        return board.tile_values[step] + self.foresight * board.progress[step]

    def advancing(self, intel: Intel, steps: int) -> float:
        """The marker's points, and the rise in value of the player's tiles less the rivals'."""
        at = self.at
        step, own, theirs = at.state.markers[intel], at.player.tiles[intel], 0
        for rival in at.rivals:
            theirs += rival.tiles[intel]
        rise = self.value_at(min(at.board.top, step + steps)) - self.value_at(step)
        return own * steps + rise * (own - weights.RIVALS_TILES * theirs / len(at.rivals))


class Sets(Struct, frozen=True):
    promise: float
    """The complete sets and those that are begun."""
    gains: dict[Intel, float]
    """What one more tile of a kind would add to the promise."""


NO_SETS = Sets(0.0, {})


def sets(at: Standpoint) -> Sets:
    """Sets score in the introductory game only."""
    return NO_SETS if at.board.full else sets_of(tuple(at.player.tiles.items()), at.turns)


@lru_cache(maxsize=512)
def sets_of(tiles: tuple[tuple[Intel, int], ...], turns: float) -> Sets:
    promise, gains = 0.0, {}
    for layer in range(max(count for _, count in tiles) + 1):
        missing = sum(count <= layer for _, count in tiles)
        now = set_short_of(missing, turns)
        promise += now if missing < len(INTEL) else 0
        for intel, count in tiles:
            if count == layer:
                gains[intel] = set_short_of(missing - 1, turns) - now
    return Sets(promise, gains)


def set_short_of(kinds: int, turns: float) -> float:
    if not kinds:
        return SET_POINTS
    return SET_POINTS * weights.SET_CHANCE**kinds * ramp(turns / (kinds * weights.SET_TURNS))
