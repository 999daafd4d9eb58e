"""The one interface between a game and a table.

A game is pure: it does no I/O while it plays, and reads no clock or global random source. Its
state is plain data, seed included. What players see is built field by field, from types that
contain no state type, so a secret is shown only where somebody added it.
"""

import re
from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from functools import cache
from random import Random
from typing import Any, ClassVar, Generic, TypeVar, final

from msgspec import Struct
from msgspec.structs import asdict

from hinterzimmer.refusal import CATALOGUES, NOT_ON_OFFER, Refused

Seat = int

ContentT = TypeVar("ContentT")
OptionsT = TypeVar("OptionsT")
StateT = TypeVar("StateT")
MoveT = TypeVar("MoveT", bound="Move")
PublicT = TypeVar("PublicT")
PrivateT = TypeVar("PrivateT")


Text = dict[str, str]
"""Words by language. Each phone shows its own, or else the fallback, which every text has."""
FALLBACK_LANGUAGE = "en"


def typed_text(words: str) -> Text:
    """What somebody has typed reads the same in every language."""
    return dict.fromkeys(sorted(CATALOGUES), words)


@cache
def snake_case(name: str) -> str:
    return re.sub(r"(?<!^)(?=[A-Z])", "_", name).lower()


class Move(Struct, frozen=True, tag_field="type", tag=snake_case, forbid_unknown_fields=True):
    """Something a seat can do. `class EndTurn(Move)` travels as `{"type": "end_turn"}`."""

    def as_listed(self) -> "Move":
        """This move as a prompt lists it: with what the mover fills in left blank."""
        return self

    def has(self, fields: Mapping[str, object]) -> bool:
        return fields.items() <= asdict(self).items()


def require_listed(move: Move, listed: Sequence[Move]) -> None:
    if move.as_listed() not in listed:
        raise Refused(NOT_ON_OFFER)


class Prompt(Struct, Generic[MoveT]):
    """What one seat may do now."""

    id: str
    """Names the decision. It stays while others act on it, and changes once it is past."""
    moves: Sequence[MoveT]
    awaited: bool
    """False if the game can go on without this seat, which may only change its mind."""


class Result(Struct, omit_defaults=True):
    winners: list[Seat]
    scores: dict[Seat, int] | None = None
    resigned: tuple[Seat, ...] = ()
    """Who gave up, the earliest first. They have lost, whatever their scores."""
    broken_off: bool = False
    """Giving up ended the game early, so its scores set no record."""
    lesson: bool = False
    """Its opening was arranged, so its scores set no record."""
    uncounted: tuple[Seat, ...] = ()
    """People in whose records the game does not count, because a bot played it for them."""


class Party(Struct):
    """Who starts a game, and when. The host is among the players only if the host plays."""

    host: Seat
    players: list[Seat]
    since: float = 0
    insiders: list[Seat] = []
    """Who may have read the table's own texts."""
    bots: tuple[Seat, ...] = ()
    lesson: bool = False
    """The only person among the players asks to be taught. A game may have no lesson to give."""


class View(Struct, Generic[PublicT, PrivateT, MoveT]):
    """All that a seat knows when it has to decide, and so all that a bot gets."""

    seat: Seat
    public: PublicT
    private: PrivateT
    prompt: Prompt[MoveT]


class Types(Struct, frozen=True):
    """A game's data types, for decoding and for deriving the client's types."""

    content: Any
    options: Any
    state: Any
    move: Any
    shown: tuple[Any, ...]
    """Everything that a client may receive: views, box, forecast, advice."""


def dice(seed: int, *occasion: object) -> Random:
    """Chance for one occasion. What is drawn on one never shifts or betrays another."""
    return Random(repr((seed, *occasion)))


class Descriptor(Struct, frozen=True):
    """What a table knows of a game without asking it."""

    name: str
    types: Types
    player_counts: range
    bot_levels: tuple[str, ...]
    """From weak to strong. The middle one stands in for a player who has gone."""
    bot_names: tuple[str, ...] = ()
    slow_bots: bool = False
    """Whether they think for so long that they need a worker process."""
    shares_devices: bool = False
    """Whether people can take turns at one device. It then shows whom the game is waiting for."""


class ContentError(Exception):
    """A content file cannot be used. Its text is one sentence for the file's owner."""


class Game(ABC, Generic[ContentT, OptionsT, StateT, MoveT]):
    """The rules of a game, with the content that it is played with. See parts.py for more."""

    descriptor: ClassVar[Descriptor]

    def __init__(self, content: ContentT) -> None:
        self.content = content

    @abstractmethod
    def start(self, options: OptionsT, party: Party, seed: int, previous: StateT | None) -> StateT:
        """Set a game up. `previous` is how the table's last game ended."""

    @abstractmethod
    def prompt(self, state: StateT, seat: Seat) -> Prompt[MoveT] | None: ...

    @abstractmethod
    def apply(self, state: StateT, seat: Seat, move: MoveT, now: float) -> None:
        """Carry out a listed move in place. It may refuse what was filled in, before any change."""

    @abstractmethod
    def public(self, state: StateT) -> Struct: ...

    @abstractmethod
    def private(self, state: StateT, seat: Seat) -> Struct | None:
        """None for a seat that only watches."""

    @abstractmethod
    def result(self, state: StateT) -> Result | None: ...

    @abstractmethod
    def bot(self, level: str, view: View[Any, Any, MoveT], chance: Random) -> MoveT:
        """The move of a bot that the game is waiting for."""

    @final
    def play(self, state: StateT, seat: Seat, move: MoveT, now: float) -> None:
        """Carry out a move if it is on offer, and refuse it otherwise."""
        require_listed(move, offered.moves if (offered := self.prompt(state, seat)) else ())
        self.apply(state, seat, move, now)

    @final
    def view(self, state: StateT, seat: Seat) -> View[Any, Any, MoveT] | None:
        prompt = self.prompt(state, seat)
        return View(seat, self.public(state), self.private(state, seat), prompt) if prompt else None


AnyGame = Game[Any, Any, Any, Any]
