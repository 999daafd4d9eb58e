"""Who has won how often at a table: tonight, and ever."""

from collections import Counter

from msgspec import Struct

from hinterzimmer.game import Result, Seat
from hinterzimmer.table import seating
from hinterzimmer.table.draft import Draft
from hinterzimmer.table.limits import EVENING_SECONDS
from hinterzimmer.table.model import AnyTable, Person, Tally


class Rank(Struct):
    name: str
    wins: int
    games: int


class Standing(Struct):
    tonight: list[Rank]
    all_time: list[Rank]


def earned(draft: Draft, result: Result | None) -> dict[Seat, Tally]:
    """By the match on the table. It is added to the records only when it is cleared away, since
    its end can be undone until then."""
    match = draft.table.match
    if match is None or result is None:
        return {}
    counted = {*seating.dealt_in(draft)} - {*match.removed, *result.uncounted} | {*result.resigned}
    return {seat: Tally(int(seat in result.winners), 1) for seat in counted}


def record(draft: Draft, result: Result | None) -> None:
    for seat, tally in earned(draft, result).items():
        person = draft.table.person(seat)
        person.all_time = tally + (person.all_time or Tally())
        person.tonight = tally + (person.tonight or Tally())


def note_end(draft: Draft) -> None:
    """A game that ends long after the last one begins a new evening."""
    table = draft.table
    if not _is_same_evening(draft):
        for person in table.people + table.former:
            person.tonight = None
    table.last_end_date = draft.date


def view(draft: Draft, result: Result | None) -> Standing:
    everybody, just_now = draft.table.people + draft.table.former, earned(draft, result)
    name = names_by_seat(draft.table)

    def ranks(records: list[tuple[Person, Tally | None]]) -> list[Rank]:
        totals = [(p.seat, (t or Tally()) + just_now.get(p.seat, Tally())) for p, t in records]
        ranked = [Rank(name[seat], own.wins, own.games) for seat, own in totals if own.games]
        return sorted(ranked, key=lambda rank: (-rank.wins, rank.games))

    return Standing(
        tonight=ranks([(p, p.tonight) for p in everybody]) if _is_same_evening(draft) else [],
        all_time=ranks([(p, p.all_time) for p in everybody]),
    )


def names_by_seat(table: AnyTable) -> dict[Seat, str]:
    """Today's names, under every seat that a person has had. Somebody who has gone gets a number
    if another has taken their name since, so that the two records stay apart."""
    found: dict[Seat, str] = {}
    bearers = Counter[str]()
    for person in table.people + table.former:
        bearers[person.name] += 1
        number = f" ({bearers[person.name]})" if bearers[person.name] > 1 else ""
        found |= dict.fromkeys((*person.earlier_seats, person.seat), person.name + number)
    return found


def _is_same_evening(draft: Draft) -> bool:
    return draft.date - draft.table.last_end_date < EVENING_SECONDS
