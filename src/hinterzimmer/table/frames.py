"""The one place where a table turns into what a viewer is sent."""

from functools import cached_property
from typing import Any

import msgspec
from msgspec import Raw, Struct
from msgspec.structs import replace

from hinterzimmer.game import Result, Seat
from hinterzimmer.parts import Coached, Hosted
from hinterzimmer.table import devices, lead, matches, offers, seating, standing, turns
from hinterzimmer.table.controls import Control
from hinterzimmer.table.devices import Viewer
from hinterzimmer.table.draft import Draft
from hinterzimmer.table.model import (
    Access,
    Announcement,
    AnyTable,
    Departure,
    Outing,
    Person,
    Tally,
    TurnLimit,
)

encode = msgspec.json.Encoder().encode


class SeatView(Struct, omit_defaults=True):
    seat: Seat
    name: str
    bot: str | None = None
    phoneless: bool = False
    keeper: Seat | None = None
    """On whose device a local player plays."""
    sits_out: bool = False
    late: bool = False
    """Not in the game on the table."""
    removed: bool = False
    """Out of the running game, or gone after its end."""
    resigned: bool = False
    departure: Departure | None = None
    wins: int = 0
    games: int = 0
    portrait: int | None = None


class SuccessionView(Struct):
    successor: Seat
    votes_missing: int
    at: float
    """When it takes effect at the earliest."""


class TurnView(Struct, omit_defaults=True):
    seat: Seat
    until: float
    overdue: bool = False
    nudger: Seat | None = None
    stand_in: bool = False


class TableView(Struct, omit_defaults=True):
    code: str
    game: str
    seats: list[SeatView]
    owner: Seat
    host: Seat
    host_plays: bool
    fewest: int
    most: int
    options: Any
    forecast: Any
    """What the lobby can tell about the game to come."""
    match: int
    finished: int
    hints: bool
    access: Access
    owner_in_doubt: bool = False
    circle: list[Seat] = []
    """All seats as they are in the room, clockwise, once the host has arranged them."""
    newcomers: dict[Seat, str] = {}
    """Those who were removed, and ask for these new seats."""
    succession: SuccessionView | None = None
    announcements: list[Announcement] = []
    outings: list[Outing] = []
    turn_limit: TurnLimit = 0
    turns: list[TurnView] = []
    """Whom the game is waiting for, if there is a limit."""


class Frame(Struct, omit_defaults=True):
    table: Raw
    seat: Seat | None
    controls: list[Control]
    public: Raw
    private: Any
    prompt: Any
    result: Result | None
    company: tuple[Seat, ...] = ()
    """Whom else this device carries."""


class Frames:
    """The frames of one revision. What all viewers share is built and encoded once."""

    _table: Raw
    _public: Raw
    _basis: tuple[object, ...]

    def __init__(self, draft: Draft, before: "Frames | None" = None) -> None:
        self.draft, match = draft, draft.table.match
        self._result, self._basis = matches.result(draft), _basis(draft)
        self._controls: dict[Viewer, list[Control]] = {}
        self._undo = offers.undo(draft)
        self._built: dict[Viewer, bytes] = {}
        self.concerned: set[Seat] | None = None
        """The only seats whose frames may differ from those `before`, if that is known."""
        self.same_people = before is not None and before._basis == self._basis
        if before and self.same_people:
            self.concerned, self._table = draft.concerned, before._table
            self._controls = before._controls
        else:
            self._table = Raw(encode(self._table_view()))
        if before and self.concerned:
            self._public = before._public
        else:
            self._public = Raw(encode(draft.game.public(match.state) if match else None))

    def seen_with(self, key: str | None, borrowed: Seat | None = None) -> bytes:
        return self.of(devices.viewer(self.draft, key, borrowed))

    def of(self, viewer: Viewer = ()) -> bytes:
        if viewer not in self._built:
            self._built[viewer] = encode(self._frame(viewer))
        return self._built[viewer]

    def _frame(self, viewer: Viewer) -> Frame:
        draft, match, seat = self.draft, self.draft.table.match, viewer[0] if viewer else None
        private = prompt = None
        if match and seat is not None:
            private = draft.game.private(match.state, seat)
            prompt = matches.prompt(draft, seat) if matches.may_move(draft, seat) else None
        offered, result = self._controls_of(viewer) if viewer else [], self._result
        return Frame(self._table, seat, offered, self._public, private, prompt, result, viewer[1:])

    def _controls_of(self, viewer: Viewer) -> list[Control]:
        if viewer not in self._controls:
            self._controls[viewer] = self._offers.to(viewer)
        return self._controls[viewer] + self._undo.get(viewer[0], [])

    @cached_property
    def _offers(self) -> offers.Offers:
        return offers.Offers(self.draft)

    def _table_view(self) -> TableView:
        table, game = self.draft.table, self.draft.game
        earned, forecast = standing.earned(self.draft, self._result), None
        options = matches.options(self.draft)
        if isinstance(game, Hosted) and not table.match:
            forecast = game.forecast(options, len(seating.players(self.draft)))
        keepers = devices.keepers(table)
        return TableView(
            code=table.code,
            game=game.descriptor.name,
            seats=[_seat_view(self.draft, p, keepers, earned.get(p.seat)) for p in table.people],
            owner=table.owner,
            host=table.host,
            host_plays=not self.draft.has_maestro,
            fewest=min(game.descriptor.player_counts),
            most=max(game.descriptor.player_counts),
            options=options,
            forecast=forecast,
            match=table.matches,
            finished=table.finished,
            hints=gives_hints(self.draft),
            access=table.access,
            owner_in_doubt=table.owner_in_doubt,
            circle=seating.in_order(table, table.circle) if table.circle else [],
            newcomers={claim.seat: claim.newcomer for claim in table.claims if claim.newcomer},
            succession=_succession_view(self.draft),
            announcements=table.announcements,
            outings=table.outings,
            turn_limit=table.turn_limit,
            turns=_turn_views(table),
        )


def _basis(draft: Draft) -> tuple[object, ...]:
    """All that the table's view and the controls rest on, apart from undo. Few moves change it."""
    table, match = replace(draft.table, match=None, bots_at=None, written_at=0), draft.table.match
    return table, match and (match.removed, match.end_date), lead.in_play(draft)


def _seat_view(
    draft: Draft, person: Person, keepers: dict[Seat, Seat], earned: Tally | None
) -> SeatView:
    seat, name, bot, phoneless = person.seat, person.name, person.bot, person.phoneless
    view = SeatView(seat, name, bot, phoneless, keepers.get(seat), person.sits_out)
    view.portrait = person.portrait
    for tally in filter(None, (person.all_time, earned)):
        view.wins, view.games = view.wins + tally.wins, view.games + tally.games
    if match := draft.table.match:
        view.resigned = person.seat in seating.resigned(draft)
        view.late, view.departure = person.seat not in match.seated, person.departure
        view.removed = person.seat in match.removed or person.departure is not None
    return view


def _turn_views(table: AnyTable) -> list[TurnView]:
    return [
        TurnView(seat, turn.since + table.turn_limit, turn.overdue, turn.nudger, turn.stand_in)
        for seat, turn in turns.limited(table).items()
    ]


def _succession_view(draft: Draft) -> SuccessionView | None:
    if (proposal := draft.table.succession) is None:
        return None
    missing, at = lead.votes_missing(draft, proposal), lead.earliest(draft, proposal)
    return SuccessionView(proposal.successor, missing, at)


def gives_hints(draft: Draft) -> bool:
    game, table, match = draft.game, draft.table, draft.table.match
    if not isinstance(game, Coached):
        return False
    seats = match.seated if match else seating.players(draft)
    return game.gives_hints(table.options, alone=sum(not table.person(s).bot for s in seats) == 1)
