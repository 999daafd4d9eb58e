"""A table as it is stored: its people, their devices, and the game that they are playing.

A `date` is the calendar's, and only ever shown. Every other time is the play clock's.
A `key` is the digest of a secret that some device holds.
"""

from typing import Any, Generic, Literal

from msgspec import Raw, Struct

from hinterzimmer.game import OptionsT, Seat, StateT

Access = Literal["open", "onlookers", "closed"]
"""Whom a table lets in besides its own people: anybody, only onlookers, or nobody."""
Departure = Literal["left", "removed"]
Way = Literal["approval", "own", "operator"]
"""How a seat got to another device: by others' consent, by its owner's, or by the operator's."""
PassKind = Literal["code", "link", "operator"]
"""A person has at most one of each. Only the personal link works more than once."""

TurnLimit = Literal[0, 120, 600, 86_400, 259_200]
"""In seconds: none, two or ten minutes, one or three days."""


class Pass(Struct):
    """Lets a further device in for a person, without anybody's approval."""

    key: str
    seat: Seat
    kind: PassKind
    made: float
    date: float
    along: list[str] = []
    """The codes of other tables at which the same secret is a pass."""


class Tally(Struct, frozen=True, omit_defaults=True):
    wins: int = 0
    games: int = 0

    def __add__(self, other: "Tally") -> "Tally":
        return Tally(self.wins + other.wins, self.games + other.games)


class Person(Struct, omit_defaults=True):
    seat: Seat
    name: str
    bot: str | None = None
    phoneless: bool = False
    """The Maestro's devices carry this person, who has no phone or a flat one."""
    sits_out: bool = False
    """The next game starts without this person."""
    regular: bool = False
    """This person began the latest game on a device of their own, and so has a say in others'
    seats. Being seated is not enough for that, since a stranger could sit down twice."""
    trusted: bool = False
    """The owner has acted at the table while this person was a regular. Only such people can
    confirm the owner, since a host can make regulars of made-up people."""
    departure: Departure | None = None
    """Somebody who goes during a match keeps the seat until the match is cleared away."""
    all_time: Tally | None = None
    tonight: Tally | None = None
    portrait: int | None = None
    """Which of a game's portraits they have chosen. Until then it is their seat's number."""
    earlier_seats: tuple[Seat, ...] = ()
    """Past games know somebody who has left and returned by these numbers."""


class Visitor(Struct, frozen=True):
    """A browser that asks to be let in."""

    key: str
    system: str = ""
    """Such as "iPhone", so that its owner can tell their devices apart."""
    source: str = ""
    """The same for all visitors from one network address."""


class Claim(Struct, omit_defaults=True):
    """A visitor says that they are this person, and waits for approval."""

    code: str
    seat: Seat
    visitor: Visitor
    made: float
    vouchers: list[Seat] = []
    newcomer: str | None = None
    """The name of somebody who was removed, and asks the host for a new seat."""


class DeviceChange(Struct, tag="device_change", tag_field="type", omit_defaults=True):
    date: float
    name: str
    way: Way
    approvers: list[str]
    added: bool = False
    """The person's earlier devices stay signed in."""


class HostChange(Struct, tag="host_change", tag_field="type"):
    date: float
    name: str


class BotStepsIn(Struct, tag="bot_steps_in", tag_field="type"):
    date: float
    name: str
    departure: Literal[Departure, "resigned"]


Announcement = DeviceChange | HostChange | BotStepsIn


class SeatLost(Struct, tag="seat_lost", tag_field="type"):
    date: float
    departure: Departure


class Farewell(Struct):
    """Why a device no longer carries the person who signed it in."""

    seat: Seat
    cause: DeviceChange | SeatLost


class Device(Struct, omit_defaults=True):
    people: list[Seat] = []
    """Whom it carries, its keeper first. A device that carries nobody is signed out."""
    system: str = ""
    date: int = 0
    """When it was signed in."""
    farewell: Farewell | None = None


class Succession(Struct):
    """The others want to replace a host who has gone."""

    successor: Seat
    proposed: float
    agreed: list[Seat]


class Caretaker(Struct):
    """What a host who took over alone must leave in place, until the owner leads."""

    match: int
    seats: list[Seat]


class Outing(Struct):
    """Somebody asks these people over to another table."""

    code: str
    game: str
    by: Seat
    seats: list[Seat]
    """Who has not answered yet."""
    date: float


class Turn(Struct, omit_defaults=True):
    """The game is waiting for a person."""

    name: str
    since: float
    overdue: bool = False
    nudger: Seat | None = None
    stand_in: bool = False
    """A bot makes this one turn."""
    remind_at: float | None = None
    attempts: int = 0
    """How often the reminder was handed to a push service."""


class Subscription(Struct, frozen=True):
    """Where a device takes push messages, and the keys that only it can read them with."""

    endpoint: str
    p256dh: str
    auth: str
    language: str
    contact: str
    """This server's address, which push services want to be told."""


class UndoPoint(Struct):
    position: int
    of: str
    seen: bool


class Match(Struct, Generic[StateT]):
    """One game at the table, from its start to the rematch."""

    state: StateT
    seated: list[Seat]
    """Its players, and the Maestro who started it. Everybody else watches."""
    host: Seat = 0
    """Who started it."""
    seed: int = 0
    """For the bots."""
    start_date: float = 0
    end_date: float | None = None
    removed: list[Seat] = []
    """Who went before the end, or gave up a game that went on."""
    length: int = 0
    """How many snapshots lie before this one."""
    latest: dict[Seat, int] = {}
    """The position of each seat's last snapshot, which a change of mind replaces."""
    undo: UndoPoint | None = None
    """The snapshot it points to holds the point before, so the chain costs no space here."""
    prepared: dict[Seat, tuple[str, dict[str, int]]] = {}
    """A prompt's id, and the fields of a move that the seat has chosen but not made. Secret."""


class Snapshot(Struct):
    """A move, with the match as it stood before."""

    seat: Seat
    move: Raw
    match: Raw
    by_bot: bool = False
    at: float | None = None
    """When the move was made, by the play clock. Formats 1 and 2 did not note it."""


class Table(Struct, Generic[OptionsT, StateT], omit_defaults=True):
    code: str
    options: OptionsT
    owner: Seat = 0
    owner_in_doubt: bool = False
    """The owner's seat changed devices on what may be one host's word, which wins no table."""
    host: Seat = 0
    for_others: bool = False
    """The host has opened the table for others, of whom the first to arrive will lead."""
    caretaker: Caretaker | None = None
    people: list[Person] = []
    former: list[Person] = []
    """Who has gone, kept for the day that they sit down again."""
    devices: dict[str, Device] = {}
    """By the key of the token that each holds."""
    passes: list[Pass] = []
    next_seat: Seat = 0
    circle: list[Seat] = []
    """How the host says that people really sit, clockwise. Later arrivals follow them."""
    access: Access = "open"
    claims: list[Claim] = []
    asks_approval: bool = True
    succession: Succession | None = None
    announcements: list[Announcement] = []
    outings: list[Outing] = []
    content: str | None = None
    """The digest of the content that the match started with. A lobby uses what is installed."""
    texts: str | None = None
    """The digest of its own texts. They are stored beside it, so that no move rewrites them."""
    insiders: list[Seat] = []
    """Who may have read them."""
    match: Match[StateT] | None = None
    matches: int = 0
    """How many were started."""
    finished: int = 0
    """How many came to their end, and are in the archive."""
    last_end_date: float = 0
    undos: int = 0
    previous: StateT | None = None
    bots_at: float | None = None
    """When the next bot may move, while the game waits for one."""
    turn_limit: TurnLimit = 0
    turns: dict[Seat, Turn] = {}
    subscriptions: dict[str, Subscription] = {}
    """By the device's key."""
    written_at: float = 0

    def person(self, seat: Seat) -> Person:
        return next(person for person in self.people if person.seat == seat)


AnyTable = Table[Any, Any]
