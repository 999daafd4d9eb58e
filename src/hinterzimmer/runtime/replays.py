"""A finished game move by move, and the coach's judgement of each."""

import asyncio
from typing import Any

from msgspec import Raw, Struct

from hinterzimmer.game import Seat
from hinterzimmer.parts import Coached
from hinterzimmer.refusal import NOT_ON_OFFER, Refused
from hinterzimmer.runtime.service import TableService
from hinterzimmer.table import matches
from hinterzimmer.table.draft import Draft, decoder
from hinterzimmer.table.frames import encode
from hinterzimmer.table.limits import STEPS_PER_ANSWER
from hinterzimmer.table.model import Snapshot
from hinterzimmer.table.refusals import NOT_OVER


class Step(Struct):
    """A move of the replay, with what everyone saw just before it."""

    seat: Seat
    move: Raw
    public: Any
    forced: bool
    """No other move was on offer."""
    by_bot: bool
    """The seat's own, or one that stood in for a person."""


async def finished(service: TableService, draft: Draft, number: int | None) -> Draft:
    """That game of the archive, or without a number the one that has just ended."""
    if not isinstance(draft.game, Coached):
        raise Refused(NOT_ON_OFFER)
    if number is None and matches.result(draft) is None:
        raise Refused(NOT_OVER)
    return await service.archive.game(draft, draft.table.finished if number is None else number)


async def replay(service: TableService, game: Draft, first: int, address: str) -> list[Step]:
    positions, steps = range(matches.running(game).length)[first : first + STEPS_PER_ANSWER], []
    async with service.coach.questions.turn(game.table.code, address):
        for snapshot in await service.archive.snapshots(game, positions):
            steps.append(step_of(game, snapshot))
            await asyncio.sleep(0)  # hundreds of views at a stretch would hold up every table
    return steps


def step_of(game: Draft, snapshot: Snapshot) -> Step:
    seat, match = snapshot.seat, game.version.read_match(snapshot.match)
    prompt = game.game.prompt(match.state, seat)
    forced = prompt is None or len(prompt.moves) == 1
    # Games stored without `by_bot` still tell the bots' seats, and who had left.
    by_bot = snapshot.by_bot or seat in match.removed or bool(game.table.person(seat).bot)
    return Step(seat, snapshot.move, Raw(encode(game.game.public(match.state))), forced, by_bot)


async def snapshot_at(service: TableService, game: Draft, position: int) -> Snapshot:
    if position >= matches.running(game).length:
        raise Refused(NOT_ON_OFFER)
    [snapshot] = await service.archive.snapshots(game, range(position, position + 1))
    return snapshot


async def judgement(
    service: TableService, game: Draft, position: int, address: str
) -> Struct | None:
    """The coach gets the mover's view of that time, and so judges by what they could know."""
    async with service.coach.reviews.turn(game.table.code, address):
        snapshot = await snapshot_at(service, game, position)
        view = game.game.view(game.version.read_match(snapshot.match).state, snapshot.seat)
        assert view is not None
        played = decoder(game.version.types.move).decode(snapshot.move)
        return await service.coach.ask(game.version, "review", view, played)
