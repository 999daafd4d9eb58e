"""The HTTP routes. docs/protocol.md describes them."""

from collections.abc import Awaitable, Callable
from typing import Any

from msgspec import Struct
from starlette.middleware import Middleware
from starlette.middleware.gzip import GZipMiddleware
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from hinterzimmer.parts import Boxed
from hinterzimmer.refusal import Refused
from hinterzimmer.runtime import coaching, replays
from hinterzimmer.runtime.service import TableService
from hinterzimmer.runtime.submissions import Submission
from hinterzimmer.runtime.whole_log import whole_log
from hinterzimmer.table import codes, devices, lead, matches, standing, texts
from hinterzimmer.table.devices import key_of, new_token
from hinterzimmer.table.draft import Draft
from hinterzimmer.table.frames import Frames
from hinterzimmer.table.limits import TEXTS_BYTES
from hinterzimmer.table.refusals import NOT_YOURS
from hinterzimmer.web import wire
from hinterzimmer.web.links import JoinLinks
from hinterzimmer.web.password import Password
from hinterzimmer.web.rate_limits import RateLimiter, address
from hinterzimmer.web.seats import SeatApi, visitor
from hinterzimmer.web.second_tries import SecondTryApi
from hinterzimmer.web.subscriptions import SubscriptionApi
from hinterzimmer.web.wire import answer


class NewTable(Struct, forbid_unknown_fields=True):
    game: str
    name: str
    options: dict[str, Any] = {}
    like: str | None = None
    """The code of a table whose options and own texts it starts with."""
    for_others: bool = False
    password: str = ""
    permit: str = ""


class Api:
    def __init__(
        self, service: TableService, links: JoinLinks, limiter: RateLimiter, password: Password
    ) -> None:
        self.service, self.links, self.limiter, self.password = service, links, limiter, password

    def routes(self) -> list[Route]:
        packed = [Middleware(GZipMiddleware, compresslevel=1)]
        posted: dict[str, Any] = {"methods": ["POST"], "middleware": packed}
        push, seats = SubscriptionApi(self.service, self.links), SeatApi(self.service, self.links)
        return [
            self.at_table("/moves", self.move, methods=["POST"]),
            Route("/api/tables", self.open_table, methods=["POST"]),
            self.at_table("", self.frame),
            self.at_table("", self.delete, methods=["DELETE"]),
            self.at_table("/seats", seats.take, methods=["POST"]),
            self.at_table("/claim", seats.claim),
            self.at_table("/claim", seats.withdraw_claim, methods=["DELETE"]),
            self.at_table("/link", seats.renew_link, methods=["POST"]),
            self.at_table("/passes", seats.issue_pass, methods=["POST"]),
            self.at_table("/pass", seats.pass_),
            self.at_table("/devices", seats.devices),
            self.at_table("/absent", seats.absent),
            self.at_table("/push", push.state),
            self.at_table("/push", push.subscribe, methods=["PUT"]),
            self.at_table("/push", push.unsubscribe, methods=["DELETE"]),
            self.at_table("/games", self.games),
            self.at_table("/games/{number}", self.finished_game),
            self.at_table("/standing", self.standing),
            self.at_table("/records", self.records),
            self.at_table("/invitations", self.invitations),
            self.at_table("/box", self.box),
            self.at_table("/log", self.log, middleware=packed),
            self.at_table("/texts", self.texts),
            self.at_table("/texts", self.write_texts, methods=["PUT"]),
            self.at_table("/texts/preview", self.preview_texts, methods=["POST"]),
            self.at_table("/hint", self.hint),
            self.at_table("/replay", self.replay, middleware=packed),
            self.at_table("/replay/{position}", self.judgement),
            *(
                self.at_table("/replay/{position}/try" + path, endpoint, **posted)
                for path, endpoint in SecondTryApi(self.service).endpoints().items()
            ),
            Route("/healthz", self.health),
        ]

    def at_table(
        self, path: str, endpoint: Callable[[Request], Awaitable[Response]], **options: Any
    ) -> Route:
        """Any answer tells whether the table exists, so all its routes lead past the limiter."""

        async def guarded(request: Request) -> Response:
            await self.limiter.admit(request, wire.token(request))
            return await endpoint(request)

        return Route("/api/tables/{code}" + path, guarded, **options)

    async def open_table(self, request: Request) -> Response:
        wish, token = await wire.body(request, NewTable), new_token()
        permit = await self.password.require(request, wish.password, wish.permit)
        self.limiter.allow_opening(request)
        options, own = await self._template(request, wish)
        draft = await self.service.open_table(
            wish.game,
            wish.name,
            options | wish.options,
            visitor(request, key_of(token)),
            own,
            wish.for_others,
        )
        code, seat = draft.table.code, draft.table.host
        self.limiter.remember(request, code)
        link = self.links.urls(request, f"/t/{code}")[0]
        opened = {"code": code, "seat": seat, "token": token, "join_url": link}
        return answer(opened | {"permit": permit} if permit else opened, 201)

    async def _template(self, request: Request, wish: NewTable) -> tuple[dict[str, Any], bytes]:
        if wish.like is None:
            return {}, b""
        code = codes.read(wish.like)
        await self.limiter.admit(request, wire.token(request), code)
        return await self.service.template(code, wish.game, wire.key(request))

    async def frame(self, request: Request) -> Response:
        key, borrowed = wire.optional_key(request), wire.query(request, "seat")
        code = wire.code(request)
        if wire.query(request, "glance"):
            return self._timed(await self.service.glance(code, key))
        return self._timed(await self.service.frame(code, key, borrowed, address(request)))

    async def move(self, request: Request) -> Response:
        key, borrowed = wire.key(request), wire.query(request, "seat")
        code, sent = wire.code(request), await wire.body(request, Submission)
        return self._timed(await self.service.submit(code, key, borrowed, sent, address(request)))

    def _timed(self, frame: bytes) -> Response:
        response = answer(frame)
        response.headers["x-now"] = f"{self.service.clock.now():.3f}"
        return response

    async def delete(self, request: Request) -> Response:
        draft = await self.service.read(wire.code(request))
        if not lead.owns(draft.table, devices.seat_of(draft, wire.key(request))):
            raise Refused(NOT_YOURS)
        await self.service.delete(draft.table.code)
        return answer({})

    async def invitations(self, request: Request) -> Response:
        return answer(self.links.invitations(request, (await self._read(request)).table.code))

    async def games(self, request: Request) -> Response:
        draft, before = await self._read(request), wire.query(request, "before")
        return answer(await self.service.archive.games(draft, before))

    async def finished_game(self, request: Request) -> Response:
        draft, number = (
            await self._read(request),
            wire.number(request.path_params["number"], "number"),
        )
        return answer(Frames(await self.service.archive.game(draft, number)).of())

    async def standing(self, request: Request) -> Response:
        draft = await self._read(request)
        return answer(standing.view(draft, matches.result(draft)))

    async def records(self, request: Request) -> Response:
        return answer(await self.service.archive.records(await self._read(request)))

    async def box(self, request: Request) -> Response:
        draft = await self._read_game(request)
        game = draft.game
        return answer(game.box(draft.table.options) if isinstance(game, Boxed) else None)

    async def log(self, request: Request) -> Response:
        draft = await self._read_game(request)
        async with self.service.log_requests.turn(draft.table.code, address(request)):
            return answer(await whole_log(self.service, draft))

    async def texts(self, request: Request) -> Response:
        draft = await self.service.read(wire.code(request))
        return answer(texts.view(draft, devices.seat_of(draft, wire.key(request))))

    async def write_texts(self, request: Request) -> Response:
        key, typed = wire.key(request), await wire.body(request, dict[str, str], TEXTS_BYTES)
        written = await self.service.change(
            wire.code(request), lambda d: texts.write(d, devices.seat_of(d, key), typed)
        )
        return answer(written)

    async def preview_texts(self, request: Request) -> Response:
        key, typed = wire.key(request), await wire.body(request, dict[str, str], TEXTS_BYTES)
        draft = await self.service.read(wire.code(request))
        return answer(texts.preview(draft, devices.seat_of(draft, key), typed))

    async def hint(self, request: Request) -> Response:
        draft = await self.service.read(wire.code(request))
        key, borrowed = wire.key(request), wire.query(request, "seat")
        planned, asker = wire.query(request, "planned"), address(request)
        return answer(await coaching.hint(self.service, draft, key, borrowed, planned, asker))

    async def replay(self, request: Request) -> Response:
        draft = await self._read(request)
        game = await replays.finished(self.service, draft, wire.query(request, "game"))
        first = wire.query(request, "from") or 0
        return answer(await replays.replay(self.service, game, first, address(request)))

    async def judgement(self, request: Request) -> Response:
        position, draft = (
            wire.number(request.path_params["position"], "position"),
            await self._read(request),
        )
        game = await replays.finished(self.service, draft, wire.query(request, "game"))
        devices.seat_of(draft, wire.key(request))
        return answer(await replays.judgement(self.service, game, position, address(request)))

    async def health(self, request: Request) -> Response:
        await self.service.store.ping()
        if stalled := self.service.supervisor.stalled():
            return answer({"ok": False, "stalled": stalled}, 503)
        return answer({"ok": True})

    async def _read(self, request: Request) -> Draft:
        """The table, for whoever may look at it."""
        draft = await self.service.read(wire.code(request))
        devices.require_access(draft, wire.optional_key(request))
        return draft

    async def _read_game(self, request: Request) -> Draft:
        """The same, as it stood at the end of the game that the query names, if it names one."""
        draft, number = await self._read(request), wire.query(request, "game")
        return draft if number is None else await self.service.archive.game(draft, number)
