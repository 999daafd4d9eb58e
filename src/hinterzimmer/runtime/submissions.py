"""A move or a control as a device sends it, and making it exactly once."""

from contextlib import suppress
from functools import cache
from typing import Annotated, Any, get_args

import msgspec
from msgspec import Meta, Struct

from hinterzimmer.game import AnyGame, Move, Seat
from hinterzimmer.refusal import NOT_ON_OFFER, Refused
from hinterzimmer.runtime.live_table import LiveTable, Repeated
from hinterzimmer.table import controls, devices, matches, offers, seating, turns
from hinterzimmer.table.draft import Draft, read_history
from hinterzimmer.table.limits import MOVE_ID_LENGTH
from hinterzimmer.table.model import AnyTable, SeatLost, Snapshot
from hinterzimmer.table.refusals import BAD_FIELD, bad_field

PLAYING = (controls.Undo, controls.ComeBack)
"""The controls that count as attending to one's turn."""


class Submission(Struct, forbid_unknown_fields=True):
    id: Annotated[str, Meta(min_length=1, max_length=MOVE_ID_LENGTH)]
    move: dict[str, Any]
    prompt: str | None = None


async def submit(live: LiveTable, key: str, borrowed: Seat | None, sent: Submission) -> None:
    async def make(draft: Draft) -> None:
        table, draft.device = draft.table, key
        if (gone := _given_up(table, key, borrowed)) is not None:
            draft.receipt = gone, sent.id  # this may be the very move that gave the seat up
        viewer = devices.viewer(draft, key, borrowed)
        seat, move = viewer[0], _read_move(draft.game, sent.move)
        draft.receipt = seat, sent.id
        if isinstance(move, controls.Control):
            if borrowed is None and (farewell := table.devices[key].farewell):
                draft.receipt = farewell.seat, sent.id  # or a repeated leave would unseat the next
            snapshot = await _undo_target(live, draft) if isinstance(move, controls.Undo) else None
            offers.use(draft, viewer, move, snapshot)
        elif matches.may_move(draft, seat):
            matches.play(draft, seat, sent.prompt, move)
        else:
            raise Refused(NOT_ON_OFFER)
        if isinstance(move, controls.Prepare):  # a sign of life could show in others' frames
            return
        if isinstance(move, PLAYING) or not isinstance(move, controls.Control):
            turns.note_move(draft, seat)
        for carried in devices.people_on(table, key):
            seating.note_sign_of_life(table, carried)

    with suppress(Repeated):
        await live.change(make)


def _given_up(table: AnyTable, key: str, borrowed: Seat | None) -> Seat | None:
    """The seat that this request speaks for, if its person has left the table."""
    if (device := table.devices.get(key)) is None:
        return None
    if borrowed is not None:
        return None if any(person.seat == borrowed for person in table.people) else borrowed
    farewell = device.farewell
    return farewell.seat if farewell and isinstance(farewell.cause, SeatLost) else None


async def _undo_target(live: LiveTable, draft: Draft) -> Snapshot | None:
    if (undo := matches.running(draft).undo) is None:
        return None
    found = await live.store.snapshots(live.code, range(undo.position, undo.position + 1))
    snapshot: Snapshot = read_history(found.get(undo.position, b""), Snapshot)
    return snapshot


def _read_move(game: AnyGame, sent: dict[str, Any]) -> Move:
    if not isinstance(name := sent.get("type"), str):
        raise Refused(BAD_FIELD, field="type")
    if (kind := _move_kinds(type(game)).get(name)) is None:
        raise Refused(NOT_ON_OFFER)
    try:
        return msgspec.convert(sent, kind)
    except msgspec.ValidationError as error:
        raise bad_field(error) from error


@cache
def _move_kinds(rules: type[AnyGame]) -> dict[str, type[Move]]:
    kinds = get_args(controls.Control | rules.descriptor.types.move)
    return {kind.__struct_config__.tag: kind for kind in kinds}
