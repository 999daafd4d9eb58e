"""People: sitting down, changing devices and getting up, and who would play the next game."""

from collections.abc import Sequence
from itertools import chain, count

from msgspec.structs import replace

from hinterzimmer.game import Seat
from hinterzimmer.parts import Removable, TurnBased
from hinterzimmer.refusal import Refused
from hinterzimmer.table import devices, names
from hinterzimmer.table.draft import Draft
from hinterzimmer.table.limits import ANNOUNCEMENTS, FORMER_PEOPLE, PEOPLE
from hinterzimmer.table.model import (
    Announcement,
    AnyTable,
    Departure,
    DeviceChange,
    Person,
    SeatLost,
    Visitor,
    Way,
)
from hinterzimmer.table.refusals import NAME_OF_BOT, NAME_REMOVED, NAME_TAKEN, TABLE_FULL

WITNESSES = 2
"""How many people it takes to decide on another's seat. One rival is never enough."""


def players(draft: Draft) -> list[Seat]:
    """Who would play if a game started now."""
    maestro = draft.table.host if draft.has_maestro else None
    return [p.seat for p in draft.table.people if p.seat != maestro and not p.sits_out]


def dealt_in(draft: Draft) -> list[Seat]:
    """Who has begun the match on the table as a player."""
    match = draft.table.match
    maestro = match.host if match and draft.has_maestro else None
    return [seat for seat in match.seated if seat != maestro] if match else []


def is_playing(draft: Draft, seat: Seat) -> bool:
    """Whether this person is in a game that has not ended, alive or not."""
    match = draft.table.match
    if match is None or match.end_date is not None:
        return False
    return seat == draft.table.host or (seat in match.seated and seat not in match.removed)


def voices(table: AnyTable) -> list[Seat]:
    """Who has a say in others' seats, and in replacing the host."""
    silent, own = table.match.removed if table.match else (), devices.independent(table)
    return [p.seat for p in table.people if p.regular and p.seat in own and p.seat not in silent]


def has_free_seat(draft: Draft) -> bool:
    return len(players(draft)) < max(draft.descriptor.player_counts)


def has_room(draft: Draft) -> bool:
    return len(draft.table.people) < PEOPLE and has_free_seat(draft)


def in_order(table: AnyTable, first: list[Seat]) -> list[Seat]:
    """Everybody once, whoever has come or gone since that list was made."""
    present = [person.seat for person in table.people]
    return [seat for seat in dict.fromkeys(first + present) if seat in present]


def named(people: list[Person], name: str) -> Person | None:
    alike = (person for person in people if names.same(person.name, name))
    return min(alike, key=lambda person: person.name != name, default=None)


def free_name(table: AnyTable, typed: str, seat: Seat | None = None) -> str:
    name = names.tidy(typed)
    if other := named([person for person in table.people if person.seat != seat], name):
        raise Refused(NAME_OF_BOT if other.bot else NAME_TAKEN, name=other.name)
    return name


def removed_as(table: AnyTable, name: str) -> Person | None:
    return named([person for person in table.former if person.departure == "removed"], name)


def refuse_if_removed(table: AnyTable, typed: str) -> None:
    if earlier := removed_as(table, names.tidy(typed)):
        raise Refused(NAME_REMOVED, name=earlier.name)


def new_seat(table: AnyTable) -> Seat:
    table.next_seat += 1
    return table.next_seat - 1


def sit_down(
    draft: Draft, name: str, visitor: Visitor | None = None, seat: Seat | None = None
) -> Person:
    """Somebody who sits down under the name of one who has gone is taken to be that person."""
    table = draft.table
    name = free_name(table, name)
    if not has_room(draft):
        raise Refused(TABLE_FULL)
    person = Person(new_seat(table) if seat is None else seat, name)
    if earlier := removed_as(table, name) or named(table.former, name):
        table.former.remove(earlier)
        seats = (*earlier.earlier_seats, earlier.seat)
        person = replace(earlier, seat=person.seat, name=name, departure=None, earlier_seats=seats)
    table.people = sorted([*table.people, person], key=lambda other: other.seat)
    if visitor:
        devices.sign_in(draft, person.seat, visitor)
    return person


def seat_bot(draft: Draft, level: str) -> None:
    table = draft.table
    candidates = chain(draft.descriptor.bot_names, (f"Bot {number}" for number in count(1)))
    name = next(name for name in candidates if not named(table.people + table.former, name))
    sit_down(draft, name).bot = level


def rename(table: AnyTable, seat: Seat, typed: str) -> None:
    table.person(seat).name = free_name(table, typed, seat)
    refuse_if_removed(table, typed)


def change_device(
    draft: Draft,
    seat: Seat,
    visitor: Visitor,
    way: Way,
    approvers: Sequence[Seat] = (),
    keep: bool = False,
) -> None:
    """Sign a device in for this person and, unless told to `keep` them, all others out."""
    table, person = draft.table, draft.table.person(seat)
    news = DeviceChange(
        draft.date, person.name, way, [table.person(one).name for one in approvers], keep
    )
    announce(table, news)
    if not keep:
        devices.sign_out(table, seat, news, keep=visitor.key)
    devices.sign_in(draft, seat, visitor)
    table.claims = [claim for claim in table.claims if claim.seat != seat]
    table.passes = [p for p in table.passes if (p.seat, p.kind) != (seat, "code")]
    if way != "own":  # whoever held the seat may have been an impostor, and have saved a link
        devices.end_passes(table, seat)
        in_doubt = way == "approval" and sum(table.person(s).trusted for s in approvers) < WITNESSES
        person.trusted &= not in_doubt
        if seat == table.owner:
            table.owner_in_doubt = in_doubt
    note_sign_of_life(table, seat)
    if person.departure == "left" or table.host in approvers:
        come_back(draft, seat)


def note_sign_of_life(table: AnyTable, seat: Seat) -> None:
    """One of this person's devices has acted, so it is not flat and they have not gone."""
    table.person(seat).phoneless = False
    if seat == table.host:
        table.succession = None
    if seat == table.owner and not table.owner_in_doubt:
        for person in table.people:
            person.trusted |= person.regular


def get_up(draft: Draft, seat: Seat, departure: Departure) -> None:
    table, person = draft.table, draft.table.person(seat)
    devices.sign_out(table, seat, SeatLost(draft.date, departure))
    table.people.remove(person)
    table.claims = [claim for claim in table.claims if claim.seat != seat]
    table.passes = [pass_ for pass_ in table.passes if pass_.seat != seat]
    if seat == table.owner:
        table.owner = table.host
    if not person.bot and (person.all_time or departure == "removed"):
        record = replace(person, departure=departure, phoneless=False, sits_out=False)
        record.regular = record.trusted = False
        record.portrait = seat if person.portrait is None else person.portrait
        table.former = [*table.former, record][-FORMER_PEOPLE:]


def come_back(draft: Draft, seat: Seat) -> None:
    """They stay for the next match, and play on in this one if a bot has only stood in."""
    match, person = draft.table.match, draft.table.person(seat)
    person.departure = None
    if match and seat in may_return(draft):
        match.removed.remove(seat)
        person.sits_out &= not has_free_seat(draft)


def resigned(draft: Draft) -> Sequence[Seat]:
    game, match = draft.game, draft.table.match
    return game.resigned(match.state) if match and isinstance(game, TurnBased) else ()


def may_return(draft: Draft) -> list[Seat]:
    """Who can take their seat back from a bot. Giving up is final."""
    match = draft.table.match
    if match is None or match.end_date is not None or not bots_stand_in(draft):
        return []
    return [seat for seat in match.removed if seat not in resigned(draft)]


def bots_stand_in(draft: Draft) -> bool:
    return not isinstance(draft.game, Removable)


def announce(table: AnyTable, news: Announcement) -> None:
    table.announcements = [*table.announcements, news][-ANNOUNCEMENTS:]
