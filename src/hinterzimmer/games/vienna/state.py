"""Everything about a game in progress, secrets included."""

from msgspec import Struct
from msgspec.structs import replace

from hinterzimmer.game import Seat
from hinterzimmer.games.vienna.content.board import Places
from hinterzimmer.games.vienna.events import AnyEvent
from hinterzimmer.games.vienna.moves import Assign, Send
from hinterzimmer.games.vienna.options import Options
from hinterzimmer.games.vienna.rules.figures import DESK_PLACES
from hinterzimmer.games.vienna.views.model import Bill, Mark
from hinterzimmer.games.vienna.vocabulary import Bribe, Flag, Guest, Intel, Item, Source, Step


class Player(Struct):
    seat: Seat
    points: dict[Source, int]
    bribes: dict[Bribe, int]
    tiles: dict[Intel, int]
    supply: int
    """Agents off the map, without the guest."""
    agents: Places = 0
    """The guest's building too."""
    guest: Guest | None = None
    guest_at: int | None = None
    hand: tuple[int, ...] = ()
    laid: Assign | None = None
    drawers: tuple[int, ...] = ()
    schilling: int = 0
    missions: tuple[int, ...] = ()
    fulfilled: tuple[int, ...] = ()
    items: tuple[Item, ...] = ()
    cash_box: int = 0
    mark: Mark | None = None
    history: tuple[dict[Source, int], ...] = ()
    """The points at the end of each round."""

    @property
    def places(self) -> int:
        return DESK_PLACES + ("side_table" in self.items)

    def fork(self) -> "Player":
        twin = replace(self)
        twin.points = self.points.copy()
        twin.bribes = self.bribes.copy()
        twin.tiles = self.tiles.copy()
        return twin


class Credit(Struct, frozen=True):
    """Who has played a seat: its person, or a bot that stood in."""

    own_choices: int
    bot_choices: int = 0
    stand_in: bool = False
    """A bot made the seat's latest move."""


class Lesson(Struct, frozen=True):
    """A game whose opening was laid out for a newcomer."""

    seat: Seat
    route: tuple[int, ...]
    """The buildings around the tile that the deal leads to, one for each round."""


class State(Struct):
    options: Options
    seed: int
    players: list[Player]
    flags: tuple[Flag, ...]
    squares: list[Intel | None]
    markers: dict[Intel, int]
    deck: list[int]
    discard: list[int]
    offers: list[int | None]
    """The face-up mission of each pile."""
    piles: list[tuple[int, ...]]
    first: int
    """The start player, like `turn` as a place in `players`."""
    turn: int
    log: list[AnyEvent]
    log_start: int = 0
    decisions: int = 0
    """Counts public moves only."""
    round: int = 0
    final_round: int | None = None
    step: Step = "cards"
    investigator: int = 0
    flipped: bool = False
    third_man: int | None = None
    visiting: int | None = None
    sending: Send | None = None
    bill: Bill | None = None
    resigned: tuple[Seat, ...] = ()
    """Who has given up, the earliest first."""
    broken_off: bool = False
    credits: dict[Seat, Credit] = {}
    lesson: Lesson | None = None

    def player(self, seat: Seat) -> Player | None:
        return next((player for player in self.players if player.seat == seat), None)

    def pass_on(self) -> bool:
        """Give the turn to the next player, and say whether they have yet to have it."""
        self.turn = (self.turn + 1) % len(self.players)
        return self.turn != self.first

    def fork(self) -> "State":
        """A copy to try moves on, with an empty log."""
        twin = replace(self)
        twin.players = [player.fork() for player in self.players]
        twin.squares = self.squares.copy()
        twin.markers = self.markers.copy()
        twin.deck = self.deck.copy()
        twin.discard = self.discard.copy()
        twin.offers = self.offers.copy()
        twin.piles = self.piles.copy()
        twin.log = []
        return twin
