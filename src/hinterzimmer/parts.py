"""The optional parts of a game. A game opts into one by inheriting from it, beside `Game`."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Any, ClassVar, Generic, Self

from msgspec import Struct

from hinterzimmer.game import MoveT, OptionsT, Seat, StateT, View


class Boxed(ABC, Generic[OptionsT]):
    @abstractmethod
    def box(self, options: OptionsT) -> Struct:
        """The material that is no secret and never changes, so that no frame has to carry it."""


class Writable(ABC, Generic[StateT]):
    """A table can bring texts of its own, which are secret until the game uses them."""

    texts_type: ClassVar[type[Struct]]

    @abstractmethod
    def read_texts(self, typed: dict[str, str]) -> Struct | None:
        """From what the host has typed or pasted, by kind. None if that is nothing."""

    @abstractmethod
    def preview_texts(self, typed: dict[str, str]) -> Struct:
        """How `read_texts` understands them, and what it would refuse."""

    @abstractmethod
    def with_texts(self, texts: Any) -> Self:
        """This game, as a table with these texts plays it."""

    @abstractmethod
    def show_texts(self, state: StateT | None) -> Struct:
        """For their author, with what the table's games have used of them."""


class Configurable(ABC, Generic[OptionsT, StateT]):
    """Its options reach beyond the start of a game."""

    @abstractmethod
    def live_options(self, options: OptionsT) -> set[str]:
        """The options that the host may still change during a game that has these."""

    @abstractmethod
    def set_options(self, state: StateT, options: OptionsT) -> None: ...

    @abstractmethod
    def bot_pause(self, state: StateT) -> float:
        """Seconds between two moves of bots, so that people can follow."""


class Hosted(ABC, Generic[OptionsT, StateT]):
    """The host leads it, maybe without playing, and is advised in the lobby."""

    @abstractmethod
    def host_plays(self, options: OptionsT) -> bool: ...

    @abstractmethod
    def set_host(self, state: StateT, seat: Seat) -> None:
        """The host has been replaced. A Maestro's successor is never somebody still in play."""

    @abstractmethod
    def in_play(self, state: StateT) -> list[Seat]:
        """Who could still gain by the game's secrets. The answer is public."""

    @abstractmethod
    def fit(self, options: OptionsT, players: int) -> OptionsT:
        """The options, with those filled in that follow the number of players."""

    @abstractmethod
    def suits(self, options: OptionsT, players: int) -> bool:
        """Whether the options fit this number of players."""

    @abstractmethod
    def forecast(self, options: OptionsT, players: int) -> Struct:
        """What the lobby can tell about the game to come."""


class Removable(ABC, Generic[StateT]):
    """It goes on without a player who has gone. In any other game, a bot stands in."""

    @abstractmethod
    def remove(self, state: StateT, seat: Seat, now: float) -> None: ...

    @abstractmethod
    def called_off(self, state: StateT) -> bool:
        """Whether too few are left to play, so that the table returns to its lobby."""


class Timed(ABC, Generic[StateT]):
    @abstractmethod
    def deadline(self, state: StateT) -> float | None:
        """When the game goes on by itself."""

    @abstractmethod
    def expire(self, state: StateT, now: float) -> None:
        """Go on, because the deadline has come."""

    @abstractmethod
    def pause(self, state: StateT, now: float) -> None:
        """Stop the clock until the host resumes it."""

    @abstractmethod
    def age(self, state: StateT) -> int:
        """How many steps of history the state holds, which a table puts a limit on."""


class Undone(Struct, frozen=True):
    """The move that an undo takes back."""

    of: str
    """Its type."""
    seconds_ago: float


class Undoable(ABC, Generic[StateT]):
    @abstractmethod
    def undoer(self, state: StateT) -> Seat | None:
        """The seat that may undo its own moves now. Once that changes, they are final."""

    @abstractmethod
    def rewind(self, state: StateT, earlier: StateT, undone: Undone) -> StateT:
        """The state after an undo: `earlier`, with whatever must be kept from `state`."""


class TurnBased(ABC, Generic[StateT]):
    """It is played in turns of several decisions. A bot can make them for a person, and a person
    can give up. In any other game, each decision is a turn."""

    @abstractmethod
    def turn(self, state: StateT) -> str:
        """Names the turn of those who are awaited. A limit and a reminder are for all of it."""

    @abstractmethod
    def note_mover(self, state: StateT, seat: Seat, stand_in: bool, has_choice: bool) -> None:
        """Called before each move, with whether a bot makes it for a person."""

    @abstractmethod
    def resign(self, state: StateT, seat: Seat, ends: bool) -> None:
        """Rank this seat last. Unless that `ends` the game, a bot goes on to play the seat."""

    @abstractmethod
    def resigned(self, state: StateT) -> Sequence[Seat]:
        """Who has given up. The answer is public, and no undo shortens it."""


class Discreet(ABC, Generic[StateT, MoveT]):
    @abstractmethod
    def concerned(self, state: StateT, seat: Seat, move: MoveT) -> set[Seat] | None:
        """The only seats whose views this move has changed, if nothing public did.

        No other frame is built then, and an undo needs no warning if it is the mover's alone.
        """


class Coached(ABC, Generic[OptionsT, MoveT]):
    """All its moves are kept, for a replay that the coach goes through."""

    @abstractmethod
    def gives_hints(self, options: OptionsT, alone: bool) -> bool: ...

    @abstractmethod
    def advise(self, view: View[Any, Any, MoveT], planned: MoveT | None) -> Struct | None:
        """A hint from one seat's view alone. It keeps to a planned move unless that is worse."""

    @abstractmethod
    def review(self, view: View[Any, Any, MoveT], played: MoveT) -> Struct | None:
        """Judges a move from the mover's view, and may take longer than a hint."""


class Logged(ABC, Generic[StateT]):
    """A coached game whose state holds only the end of its public log."""

    @abstractmethod
    def log(self, state: StateT) -> tuple[int, Sequence[Struct]]:
        """How many events came before the latest ones, and those."""
