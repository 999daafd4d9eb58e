"""Hints during a game."""

from msgspec import Struct

from hinterzimmer.bots.runner import AnyView
from hinterzimmer.game import Seat
from hinterzimmer.refusal import NOT_ON_OFFER, Refused
from hinterzimmer.runtime.service import TableService
from hinterzimmer.table import devices, matches
from hinterzimmer.table.draft import Draft
from hinterzimmer.table.frames import gives_hints


async def hint(
    service: TableService,
    draft: Draft,
    key: str,
    borrowed: Seat | None,
    planned: int | None,
    address: str,
) -> Struct | None:
    view = draft.game.view(matches.running(draft).state, devices.seat_of(draft, key, borrowed))
    if view is None or not gives_hints(draft):
        raise Refused(NOT_ON_OFFER)
    return await advise(service, draft, view, planned, address)


async def advise(
    service: TableService, draft: Draft, view: AnyView, planned: int | None, address: str
) -> Struct | None:
    """`planned` is the place in the prompt of a move to keep to, unless another is better."""
    if planned is not None and planned >= len(view.prompt.moves):
        raise Refused(NOT_ON_OFFER)
    move = None if planned is None else view.prompt.moves[planned]
    async with service.coach.questions.turn(draft.table.code, address):
        return await service.coach.ask(draft.version, "advise", view, move)
