"""The moves that concern the table rather than the game: what each of them does."""

from typing import Annotated, Any

import msgspec
from msgspec.structs import replace

from hinterzimmer.game import Move, Seat
from hinterzimmer.parts import Configurable
from hinterzimmer.refusal import NOT_ON_OFFER, Refused
from hinterzimmer.table import claims, codes, devices, lead, matches, seating
from hinterzimmer.table.draft import Draft
from hinterzimmer.table.limits import OUTINGS, PEOPLE, PORTRAITS
from hinterzimmer.table.model import Access, DeviceChange, Outing, TurnLimit, Visitor
from hinterzimmer.table.refusals import OPTION_FIXED, PROMPT_PAST

BLANKS = {"name": "", "code": "", "game": "", "portrait": 0, "seats": [], "options": {}}


class About(Move, frozen=True):
    """A control that concerns one person."""

    seat: Seat


class FilledIn(Move, frozen=True):
    """A control that is listed with blanks, for the sender to fill in."""

    def as_listed(self) -> Move:
        return replace(self, **{key: BLANKS[key] for key in BLANKS if hasattr(self, key)})


class Start(Move, frozen=True, omit_defaults=True):
    lesson: bool = False

    def as_listed(self) -> Move:
        return Start()

    def carry_out(self, draft: Draft, by: Seat) -> None:
        matches.start(draft, self.lesson)


class Rematch(Move, frozen=True):
    def carry_out(self, draft: Draft, by: Seat) -> None:
        matches.return_to_lobby(draft)


class Abandon(Rematch, frozen=True):
    """Breaks a game off. It names the match, so that a late tap cannot end the next one."""

    match: int


class Resign(Move, frozen=True, omit_defaults=True):
    """Gives up. The sender may name the match, so that a late tap cannot lose the next one."""

    match: int | None = None

    def as_listed(self) -> Move:
        return Resign()

    def carry_out(self, draft: Draft, by: Seat) -> None:
        if self.match not in (None, draft.table.matches):
            raise Refused(PROMPT_PAST)
        matches.resign(draft, by)


class Prepare(Move, frozen=True):
    """Notes part or all of a move, for a bot to keep to if it has to answer this prompt."""

    prompt: str
    fields: dict[str, int]

    def as_listed(self) -> Move:
        return Prepare("", {})

    def carry_out(self, draft: Draft, by: Seat) -> None:
        if not any(move.has(self.fields) for move in matches.asked(draft, by, self.prompt).moves):
            raise Refused(NOT_ON_OFFER)
        matches.running(draft).prepared[by] = self.prompt, self.fields


class AddBot(Move, frozen=True):
    level: str

    def carry_out(self, draft: Draft, by: Seat) -> None:
        seating.seat_bot(draft, self.level)


class AddGuest(FilledIn, frozen=True):
    """Seats somebody who has no phone."""

    name: str

    def carry_out(self, draft: Draft, by: Seat) -> None:
        seating.sit_down(draft, self.name).phoneless = True


class AddLocal(FilledIn, frozen=True):
    """Seats somebody who takes turns with the sender at one device."""

    name: str

    def carry_out(self, draft: Draft, by: Seat) -> None:
        if by != draft.table.host:
            seating.refuse_if_removed(draft.table, self.name)
        seating.sit_down(draft, self.name, Visitor(draft.device))


class Lend(About, frozen=True):
    """Lets somebody whose battery is flat play on the host's phone."""

    def carry_out(self, draft: Draft, by: Seat) -> None:
        draft.table.person(self.seat).phoneless = True


class SitOut(About, frozen=True):
    def carry_out(self, draft: Draft, by: Seat) -> None:
        draft.table.person(self.seat).sits_out = True


class SitIn(About, frozen=True):
    def carry_out(self, draft: Draft, by: Seat) -> None:
        draft.table.person(self.seat).sits_out = False


class Invite(FilledIn, frozen=True):
    """Asks these people over to another table."""

    code: str
    game: Annotated[str, msgspec.Meta(pattern=r"^\w{0,30}$")]
    seats: Annotated[list[Seat], msgspec.Meta(max_length=PEOPLE)]

    def carry_out(self, draft: Draft, by: Seat) -> None:
        table = draft.table
        outing = Outing(codes.read(self.code), self.game, by, sorted({*self.seats}), draft.date)
        others = [old for old in table.outings if old.by != by and old.code != outing.code]
        table.outings = [*others, outing][-OUTINGS:]


class Stay(Move, frozen=True):
    code: str

    def carry_out(self, draft: Draft, by: Seat) -> None:
        next(one for one in draft.table.outings if one.code == self.code).seats.remove(by)


class Follow(Stay, frozen=True):
    """Says that the sender has gone over to that table, and sits out at this one."""

    def carry_out(self, draft: Draft, by: Seat) -> None:
        super().carry_out(draft, by)
        draft.table.person(by).sits_out = True


class SignOutOthers(Move, frozen=True):
    def carry_out(self, draft: Draft, by: Seat) -> None:
        cause = DeviceChange(draft.date, draft.table.person(by).name, "own", [])
        devices.sign_out(draft.table, by, cause, keep=draft.device)
        devices.end_passes(draft.table, by)  # a lost device may have saved the link


class Rename(About, FilledIn, frozen=True):
    name: str

    def carry_out(self, draft: Draft, by: Seat) -> None:
        seating.rename(draft.table, self.seat, self.name)


class SetPortrait(About, FilledIn, frozen=True):
    portrait: Annotated[int, msgspec.Meta(ge=0, lt=PORTRAITS)]

    def carry_out(self, draft: Draft, by: Seat) -> None:
        draft.table.person(self.seat).portrait = self.portrait


class Arrange(FilledIn, frozen=True):
    """Says in which order people sit in the room. No seat's number changes."""

    seats: list[Seat]

    def carry_out(self, draft: Draft, by: Seat) -> None:
        draft.table.circle = seating.in_order(draft.table, self.seats)


class Remove(About, frozen=True):
    def carry_out(self, draft: Draft, by: Seat) -> None:
        table = draft.table
        table.outings = [outing for outing in table.outings if outing.by != self.seat]
        own = not table.match and self.seat in devices.people_on(table, draft.device)
        matches.remove(draft, self.seat, self, "left" if own else "removed")


class Leave(Move, frozen=True):
    def carry_out(self, draft: Draft, by: Seat) -> None:
        matches.remove(draft, by, self, "left")


class Restore(About, frozen=True):
    """Gives a seat back from the bot that stood in."""

    def carry_out(self, draft: Draft, by: Seat) -> None:
        seating.come_back(draft, self.seat)


class ComeBack(Move, frozen=True):
    """From somebody who had left, or whose battery was flat. Any move ends the latter."""

    def carry_out(self, draft: Draft, by: Seat) -> None:
        seating.come_back(draft, by)


class HandOver(About, frozen=True):
    def carry_out(self, draft: Draft, by: Seat) -> None:
        lead.make_host(draft, self.seat)


class TakeLead(Move, frozen=True):
    def carry_out(self, draft: Draft, by: Seat) -> None:
        seating.come_back(draft, by)
        lead.make_host(draft, by)


class GiveTable(About, frozen=True):
    def carry_out(self, draft: Draft, by: Seat) -> None:
        draft.table.owner = self.seat


class ReplaceHost(About, frozen=True):
    """Proposes this seat in the place of a host who has gone, or agrees to that."""

    def carry_out(self, draft: Draft, by: Seat) -> None:
        lead.agree(draft, by, self.seat)


class KeepHost(Move, frozen=True):
    def carry_out(self, draft: Draft, by: Seat) -> None:
        draft.table.succession = None


class SetAccess(Move, frozen=True):
    access: Access

    def carry_out(self, draft: Draft, by: Seat) -> None:
        draft.table.access = self.access


class SetOptions(FilledIn, frozen=True):
    options: dict[str, Any]

    def carry_out(self, draft: Draft, by: Seat) -> None:
        table, game, earlier = draft.table, draft.game, matches.options(draft)
        before = msgspec.structs.asdict(earlier)
        table.options = draft.version.read_options(before | self.options)
        if table.match and isinstance(game, Configurable):
            changed = {key for key, value in before.items() if getattr(table.options, key) != value}
            if changed - game.live_options(earlier):
                raise Refused(OPTION_FIXED)
            game.set_options(table.match.state, table.options)


class SetApproval(Move, frozen=True):
    required: bool

    def carry_out(self, draft: Draft, by: Seat) -> None:
        draft.table.asks_approval = self.required


class SetTurnLimit(Move, frozen=True):
    seconds: TurnLimit

    def carry_out(self, draft: Draft, by: Seat) -> None:
        draft.table.turn_limit = self.seconds


class Nudge(About, frozen=True):
    def carry_out(self, draft: Draft, by: Seat) -> None:
        turn = draft.table.turns[self.seat]
        turn.nudger, turn.remind_at, turn.attempts = by, draft.now, 0


class StandIn(About, frozen=True):
    """Lets a bot make this seat's overdue turn."""

    def carry_out(self, draft: Draft, by: Seat) -> None:
        turn = draft.table.turns[self.seat]
        turn.stand_in, turn.remind_at = True, None


class Seen(About, frozen=True):
    """From a screen that is showing this seat its turn, so that no push message need tell it."""

    def carry_out(self, draft: Draft, by: Seat) -> None:
        draft.table.turns[self.seat].remind_at = None


class Approve(About, frozen=True):
    claim: str

    def carry_out(self, draft: Draft, by: Seat) -> None:
        claims.approve(draft, next(c for c in draft.table.claims if c.code == self.claim), by)


class Deny(Approve, frozen=True):
    def carry_out(self, draft: Draft, by: Seat) -> None:
        draft.table.claims = [claim for claim in draft.table.claims if claim.code != self.claim]


class DenyAll(Move, frozen=True):
    def carry_out(self, draft: Draft, by: Seat) -> None:
        denied = claims.answerable_by(draft, devices.viewer(draft, draft.device, by))
        draft.table.claims = [claim for claim in draft.table.claims if claim not in denied]


class Undo(Move, frozen=True):
    """The one control that needs more than the table: the snapshot that it returns to."""

    move: str
    of: str
    """The type of the move that it takes back."""
    seen: bool
    """Whether that move has shown on somebody else's screen."""


Joining = AddBot | AddGuest | AddLocal | Rename | SetPortrait | Arrange
Going = SitOut | SitIn | Invite | Stay | Follow | Remove | Leave | Restore | ComeBack
OfDevices = Approve | Deny | DenyAll | SetAccess | SetApproval | Lend | SignOutOthers
OfLead = HandOver | TakeLead | GiveTable | ReplaceHost | KeepHost
OfMatch = Start | Rematch | Abandon | Resign | SetOptions | SetTurnLimit
OfTurns = Nudge | StandIn | Seen | Prepare | Undo
Control = Joining | Going | OfDevices | OfLead | OfMatch | OfTurns
