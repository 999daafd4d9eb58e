"""The routes of a second try. Each request brings all its moves, and none stores anything."""

from collections.abc import Awaitable, Callable
from typing import Generic

from msgspec import Struct
from starlette.requests import Request
from starlette.responses import Response

from hinterzimmer.game import Move, MoveT
from hinterzimmer.refusal import Refused
from hinterzimmer.runtime import coaching, replays, second_tries
from hinterzimmer.runtime.second_tries import SecondTry
from hinterzimmer.runtime.service import TableService
from hinterzimmer.table import devices
from hinterzimmer.table.draft import Draft
from hinterzimmer.table.limits import TRY_BYTES
from hinterzimmer.table.refusals import BAD_FIELD
from hinterzimmer.web import wire
from hinterzimmer.web.rate_limits import address
from hinterzimmer.web.wire import answer


class Moves(Struct, Generic[MoveT], forbid_unknown_fields=True):
    moves: list[MoveT]


class SecondTryApi:
    def __init__(self, service: TableService) -> None:
        self.service = service

    def endpoints(self) -> dict[str, Callable[[Request], Awaitable[Response]]]:
        others = self.bot, self.judgement, self.hint, self.log
        return {"": self.view} | {f"/{each.__name__}": each for each in others}

    async def view(self, request: Request) -> Response:
        return answer((await self._resume(request, *await self._read(request))).view())

    async def bot(self, request: Request) -> Response:
        second_try = await self._resume(request, *await self._read(request))
        await second_try.let_bot_move(self.service, address(request))
        return answer(second_try.view())

    async def judgement(self, request: Request) -> Response:
        game, moves = await self._read(request)
        if not moves:
            raise Refused(BAD_FIELD, field="moves")
        second_try = await self._resume(request, game, moves[:-1])
        return answer(await second_try.judge(self.service, moves[-1], address(request)))

    async def hint(self, request: Request) -> Response:
        game, moves = await self._read(request)
        view = (await self._resume(request, game, moves)).own_view()
        planned = wire.query(request, "planned")
        return answer(await coaching.advise(self.service, game, view, planned, address(request)))

    async def log(self, request: Request) -> Response:
        second_try = await self._resume(request, *await self._read(request))
        return answer(await second_tries.log(self.service, second_try, address(request)))

    async def _read(self, request: Request) -> tuple[Draft, list[Move]]:
        """The finished game and the moves. Like the review, this is for the table's seats."""
        draft = await self.service.read(wire.code(request))
        devices.seat_of(draft, wire.key(request))
        game = await replays.finished(self.service, draft, wire.query(request, "game"))
        kind = Moves[game.version.types.move]  # type: ignore[name-defined]
        return game, (await wire.body(request, kind, TRY_BYTES)).moves

    async def _resume(self, request: Request, game: Draft, moves: list[Move]) -> SecondTry:
        position = wire.number(request.path_params["position"], "position")
        return await second_tries.resume(self.service, game, position, moves, address(request))
