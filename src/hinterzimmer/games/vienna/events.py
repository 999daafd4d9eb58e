"""What the log tells. All of it is public, and each phone words it in its own language."""

from msgspec import Struct

from hinterzimmer.game import Seat, snake_case
from hinterzimmer.games.vienna.vocabulary import Bribe, Intel, Item, RoofTile


class Event(Struct, frozen=True, gc=False, tag_field="type", tag=snake_case):
    pass


class Deed(Event, frozen=True, kw_only=True, omit_defaults=True):
    """An event of one seat's play."""

    by_bot: bool = False
    """A bot was standing in for the seat's person."""


class RoundBegan(Event, frozen=True):
    round: int
    final: bool


class DrawerAdded(Deed, frozen=True):
    """Step 1, and so the beginning of a turn."""

    seat: Seat
    card: int
    replaced: int | None


class BribeReceived(Deed, frozen=True):
    """Step 2."""

    seat: Seat
    bribe: Bribe


class BribesTaken(Deed, frozen=True):
    """Step 3: two of a kind."""

    seat: Seat
    bribe: Bribe


class AgentPlaced(Deed, frozen=True):
    seat: Seat
    building: int
    origin: int | None
    guest: bool
    paid: tuple[Bribe, ...]


class TileTaken(Deed, frozen=True):
    seat: Seat
    square: int
    intel: Intel
    points: int


class AbilityFired(Deed, frozen=True):
    """`amount` is how much of its effect it gave. A marker step follows as its own event."""

    seat: Seat
    ability: int
    amount: int


class MissionTaken(Deed, frozen=True):
    seat: Seat
    mission: int
    schilling: int


class MissionFulfilled(Deed, frozen=True):
    seat: Seat
    mission: int
    points: int
    schilling: int
    seal: int
    """Points on top of `points`."""
    cash_box: int
    """Schilling from the bank, on top of `schilling`."""


class MarkerAdvanced(Deed, frozen=True):
    """It scores one point for each of the player's tiles of that kind."""

    seat: Seat
    intel: Intel
    points: int
    moved: bool
    """False if it was at the top already."""
    value: int | None
    """What such a tile is worth now, if the marker reached a threshold."""


class InvestigatorMoved(Event, frozen=True):
    step: int


class Deposited(Deed, frozen=True):
    seat: Seat
    schilling: int


class RoofTileFired(Event, frozen=True):
    tile: RoofTile


class Bought(Deed, frozen=True):
    seat: Seat
    item: Item | None
    """None if the player bought nothing."""
    schilling: int
    bribes: tuple[Bribe, ...]


class WagesPaid(Deed, frozen=True):
    seat: Seat
    schilling: int
    bribes: tuple[Bribe, ...]


class GuestPaid(Deed, frozen=True):
    """One chocolate."""

    seat: Seat


class AgentRecalled(Deed, frozen=True):
    seat: Seat
    building: int
    guest: bool


class ThirdManMoved(Event, frozen=True):
    building: int


class Resigned(Event, frozen=True):
    seat: Seat


AnyEvent = (
    RoundBegan
    | DrawerAdded
    | BribeReceived
    | BribesTaken
    | AgentPlaced
    | TileTaken
    | AbilityFired
    | MissionTaken
    | MissionFulfilled
    | MarkerAdvanced
    | InvestigatorMoved
    | Deposited
    | RoofTileFired
    | Bought
    | WagesPaid
    | GuestPaid
    | AgentRecalled
    | ThirdManMoved
    | Resigned
)
