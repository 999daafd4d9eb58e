"""Which controls a seat has. Nothing else is ever carried out."""

from collections.abc import Iterator
from functools import cached_property
from typing import get_args

from hinterzimmer.game import Seat, require_listed
from hinterzimmer.parts import Configurable, TurnBased
from hinterzimmer.table import claims, controls, devices, lead, matches, seating
from hinterzimmer.table.controls import Control
from hinterzimmer.table.devices import Viewer
from hinterzimmer.table.draft import Draft
from hinterzimmer.table.model import Access, Person, Snapshot, TurnLimit

LONG_TURN_LIMITS: tuple[TurnLimit, ...] = (86_400, 259_200)


def use(draft: Draft, viewer: Viewer, control: Control, snapshot: Snapshot | None = None) -> None:
    require_listed(control, [*Offers(draft).to(viewer), *undo(draft).get(viewer[0], [])])
    if isinstance(control, controls.Undo):
        assert snapshot is not None
        matches.undo(draft, snapshot)
    else:
        control.carry_out(draft, viewer[0])


def undo(draft: Draft) -> dict[Seat, list[Control]]:
    """The one control that changes with the game's moves, by the seat that has it."""
    table, match = draft.table, draft.table.match
    if not (match and match.undo) or (seat := matches.undoer(draft)) is None:
        return {}
    if table.person(seat).departure or not matches.may_move(draft, seat):
        return {}
    name = f"{table.matches}.{table.undos}.{match.length}"
    return {seat: [controls.Undo(name, match.undo.of, match.undo.seen)]}


class Offers:
    """All other controls. What every seat's list rests on is worked out once."""

    def __init__(self, draft: Draft) -> None:
        self.draft, self.table = draft, draft.table
        self.independent = devices.independent(draft.table)
        self.signed_in = [seat for device in self.table.devices.values() for seat in device.people]
        match = draft.table.match if draft.table.match and not matches.result(draft) else None
        self.has_stand_ins = match is not None and seating.bots_stand_in(draft)
        self.stood_in_for = seating.may_return(draft)
        self.in_play = {*seating.dealt_in(draft)} - {*match.removed} if match else set()

    @cached_property
    def proposals(self) -> dict[Seat, list[Seat]]:
        return lead.proposals(self.draft, self.independent)

    def to(self, viewer: Viewer) -> list[Control]:
        seat, table = viewer[0], self.table
        person = table.person(seat)
        listed = [*self._returning(person), *self._lead(seat)]
        if not person.departure:
            listed += [*self._own(seat), *self._between_games(viewer)]
        if table.claims:
            listed += self._answers(viewer)
        if table.turns:
            listed += self._turns(viewer)
        if seat == table.host:
            listed += self._hosting_a_match() if table.match else self._hosting_the_lobby()
            listed += self._hosting()
        return listed

    def _returning(self, person: Person) -> Iterator[Control]:
        own_devices, here = self.signed_in.count(person.seat), not person.departure
        away = person.seat in self.stood_in_for or (person.phoneless and own_devices > 0)
        if person.departure == "left" or (here and away):
            yield controls.ComeBack()
        if own_devices > 1 and not person.phoneless:
            yield controls.SignOutOthers()

    def _own(self, seat: Seat) -> Iterator[Control]:
        table, match = self.table, self.table.match
        seated = match is not None and seat in match.seated
        if not seated:
            yield controls.Rename(seat, "")
        if match is None:
            yield controls.SetPortrait(seat, 0)
        if isinstance(self.draft.game, TurnBased) and seat in self.in_play:
            yield from (controls.Resign(), controls.Prepare("", {}))
        if seat == table.host:
            if self.has_stand_ins and seat in self.in_play:
                yield controls.Leave()
        elif seated or seat != table.owner or lead.owns(table, seat):  # it hands the table on
            yield controls.Leave()

    def _lead(self, seat: Seat) -> Iterator[Control]:
        table, proposal = self.table, self.table.succession
        if proposal is None:
            yield from map(controls.ReplaceHost, self.proposals.get(seat, []))
        elif seat in (electors := lead.electors(table)) or seat in (table.host, proposal.successor):
            if seat in electors and seat not in proposal.agreed:
                yield controls.ReplaceHost(proposal.successor)
            yield controls.KeepHost()
        if lead.may_take_back(self.draft, seat):
            yield controls.TakeLead()
        if table.match is None and lead.owns(table, seat):
            yield from map(controls.GiveTable, sorted(self.independent - {seat}))

    def _between_games(self, viewer: Viewer) -> Iterator[Control]:
        draft, table, seat = self.draft, self.table, viewer[0]
        if seating.is_playing(draft, seat):
            return
        for other in table.people if seat == table.host else map(table.person, viewer):
            yield from self._sitting(other)
        if seat in self.independent:
            yield controls.Invite("", "", [])
        for outing in table.outings:
            if seat in outing.seats:
                yield controls.Follow(outing.code)
                yield controls.Stay(outing.code)
        if draft.descriptor.shares_devices and not table.match:
            yield from self._sharing(viewer)

    def _sitting(self, person: Person) -> Iterator[Control]:
        if person.departure or (person.seat == self.table.host and self.draft.has_maestro):
            return
        if not person.sits_out:
            yield controls.SitOut(person.seat)
        elif seating.has_free_seat(self.draft):
            yield controls.SitIn(person.seat)

    def _sharing(self, viewer: Viewer) -> Iterator[Control]:
        table, (seat, *company) = self.table, viewer
        welcome = seat == table.host or table.access == "open"
        if welcome and seat in self.independent and seating.has_room(self.draft):
            yield controls.AddLocal("")
        for local in [] if seat == table.host else company:  # a host has these for everybody
            yield controls.Rename(local, "")
            yield controls.SetPortrait(local, 0)
            if local not in (table.owner, table.host):
                yield controls.Remove(local)

    def _answers(self, viewer: Viewer) -> Iterator[Control]:
        waiting = claims.answerable_by(self.draft, viewer)
        for claim in waiting:
            yield controls.Approve(claim.seat, claim.code)
            yield controls.Deny(claim.seat, claim.code)
        if len(waiting) > 1:
            yield controls.DenyAll()

    def _turns(self, viewer: Viewer) -> Iterator[Control]:
        seat, match = viewer[0], matches.running(self.draft)
        plays = seat in match.seated and seat not in match.removed
        for awaited, turn in self.table.turns.items():
            if turn.remind_at is not None and awaited in viewer:
                yield controls.Seen(awaited)
            if awaited != seat and plays and turn.overdue and not turn.stand_in:
                if turn.nudger is None:
                    yield controls.Nudge(awaited)
                yield controls.StandIn(awaited)

    def _hosting(self) -> Iterator[Control]:
        table = self.table
        yield controls.Arrange([])
        yield from (controls.SetAccess(one) for one in get_args(Access) if one != table.access)
        if not table.match or self.draft.has_maestro:
            yield controls.SetApproval(not table.asks_approval)

    def _hosting_the_lobby(self) -> Iterator[Control]:
        draft, table = self.draft, self.table
        if matches.can_start(draft):
            yield controls.Start()
        yield controls.SetOptions({})
        if seating.bots_stand_in(draft):
            yield from map(controls.SetTurnLimit, get_args(TurnLimit))
        if seating.has_room(draft):
            yield from map(controls.AddBot, draft.descriptor.bot_levels)
            if draft.has_maestro:
                yield controls.AddGuest("")
        for seat in (person.seat for person in table.people if person.seat != table.host):
            yield controls.Rename(seat, "")
            if not lead.keeps_seat(table, seat):
                yield controls.Remove(seat)
            if seat in self.independent:
                yield controls.HandOver(seat)
            else:
                yield controls.SetPortrait(seat, 0)

    def _hosting_a_match(self) -> Iterator[Control]:
        draft, table, match = self.draft, self.table, matches.running(self.draft)
        over, lends = matches.result(draft) is not None, draft.has_maestro
        breaks_off = lead.may_break_off(table)
        if over or breaks_off:
            yield controls.Rematch() if over else controls.Abandon(table.matches)
        if isinstance(draft.game, Configurable):
            yield controls.SetOptions({})
        if self.has_stand_ins and not (breaks_off or table.turn_limit):  # or the game is stuck
            yield from map(controls.SetTurnLimit, LONG_TURN_LIMITS)
        for person in table.people:
            seat = person.seat
            if seat in self.stood_in_for:
                yield controls.Restore(seat)
            if person.departure or seat == table.host:
                continue
            if breaks_off if seat in self.in_play else not lead.keeps_seat(table, seat):
                yield controls.Remove(seat)
            if lends and seat not in match.removed and seat in self.independent:
                yield controls.Lend(seat)
