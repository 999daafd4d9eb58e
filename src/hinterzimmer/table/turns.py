"""Whom the game is waiting for, and since when: the turn limit, and when to remind somebody.

It is kept only at a table that has a limit or a subscription, and only in games in which bots
stand in. Elsewhere, that somebody is awaited may be a secret which a buzzing phone would tell.
"""

from collections.abc import Iterator

from hinterzimmer.game import Seat
from hinterzimmer.parts import TurnBased
from hinterzimmer.table import devices
from hinterzimmer.table.draft import Draft
from hinterzimmer.table.limits import UNSEEN_SECONDS
from hinterzimmer.table.model import AnyTable, Subscription, Turn

OVER = "over"
"""The name of everybody's last turn, which has no limit: to look at the result."""


def follow(draft: Draft) -> None:
    """After a change: turns begin, end and become overdue."""
    table = draft.table
    if not (table.turn_limit or table.subscriptions or table.turns):
        return
    before, table.turns = table.turns, {}
    for seat, name in _awaited(draft) if table.turn_limit or table.subscriptions else ():
        if (turn := before.get(seat)) is None or turn.name != name:
            turn = Turn(name, draft.now, remind_at=draft.now + UNSEEN_SECONDS)
        if not subscriptions_of(table, seat):
            turn.remind_at = None
        table.turns[seat] = turn
    for turn in limited(table).values():
        turn.overdue = turn.since + table.turn_limit <= draft.now


def note_move(draft: Draft, seat: Seat) -> None:
    """Whoever moves needs no reminder. Past the limit, they get the turn back and time for it."""
    if turn := draft.table.turns.get(seat):
        draft.table.turns[seat] = Turn(turn.name, draft.now if turn.overdue else turn.since)


def limited(table: AnyTable) -> dict[Seat, Turn]:
    """The turns that can become overdue."""
    return {seat: t for seat, t in table.turns.items() if table.turn_limit and t.name != OVER}


def next_overdue(table: AnyTable) -> float | None:
    running = (turn for turn in limited(table).values() if not turn.overdue)
    return min((turn.since + table.turn_limit for turn in running), default=None)


def next_reminder(table: AnyTable) -> float | None:
    if not table.subscriptions:
        return None
    return min((t.remind_at for t in table.turns.values() if t.remind_at is not None), default=None)


def subscriptions_of(table: AnyTable, seat: Seat) -> list[Subscription]:
    return [to for key, to in table.subscriptions.items() if seat in devices.people_on(table, key)]


def _awaited(draft: Draft) -> Iterator[tuple[Seat, str]]:
    """The people whose turn it is, each with that turn's name."""
    game, match = draft.game, draft.table.match
    if match is None:
        return
    for person in draft.table.people:
        if not person.bot and person.seat not in match.removed:
            asked = game.prompt(match.state, person.seat)
            if match.end_date is not None:
                yield person.seat, OVER
            elif asked and asked.awaited:
                name = game.turn(match.state) if isinstance(game, TurnBased) else asked.id
                yield person.seat, name
