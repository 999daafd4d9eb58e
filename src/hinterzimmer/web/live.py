"""The socket that tells a screen its frame, now and whenever it changes, and takes its moves."""

import asyncio
from contextlib import suppress
from functools import partial

from msgspec import Struct
from starlette.status import WS_1008_POLICY_VIOLATION, WS_1013_TRY_AGAIN_LATER
from starlette.websockets import WebSocket, WebSocketDisconnect

from hinterzimmer.game import Seat
from hinterzimmer.refusal import Language, Refused
from hinterzimmer.storage.database import StoreError
from hinterzimmer.tables.frames import encode
from hinterzimmer.tables.house import House
from hinterzimmer.tables.limits import GREETING_SECONDS
from hinterzimmer.tables.room import Room
from hinterzimmer.tables.seating import key_of
from hinterzimmer.tables.submissions import Submission, submit
from hinterzimmer.tables.watchers import Watcher
from hinterzimmer.web import wire
from hinterzimmer.web.doorman import Doorman
from hinterzimmer.web.line import Line


class Greeting(Struct):
    token: str | None
    seat: Seat | None = None
    language: Language | None = None


class Remark(Struct):
    submit: Submission | None = None


async def live(house: House, doorman: Doorman, socket: WebSocket) -> None:
    code, language, line = socket.path_params["code"], wire.language(socket), Line.beneath(socket)
    with suppress(WebSocketDisconnect, OSError):
        await socket.accept()
        try:
            async with asyncio.timeout(GREETING_SECONDS):
                greeting = wire.parse(await line.hear(), Greeting)
            language = greeting.language or language
            key = None if greeting.token is None else key_of(greeting.token)
            await doorman.admit(socket, greeting.token)
            watcher = Watcher(line, key, greeting.seat)
            with doorman.socket(socket):
                async with house.watching(code, watcher) as room:
                    await line.answer_all(partial(_answer, house, room, watcher))
        except Refused as refused:
            await socket.send_json(wire.explanation(refused, language))
            await socket.close(4000 + refused.refusal.status)
        except TimeoutError:
            await socket.close(WS_1008_POLICY_VIOLATION, "no greeting")
        except StoreError:
            await socket.close(WS_1013_TRY_AGAIN_LATER, wire.NOT_STORED.key)


async def _answer(house: House, room: Room, watcher: Watcher, heard: str | bytes) -> bytes:
    """Whatever is no move is a heartbeat. Its answer also lets all screens agree on a clock."""
    try:
        sent = wire.parse(heard, Remark).submit
    except Refused:
        sent = None
    if sent is None:
        return b'{"now":%f}' % house.clock()
    return encode({"id": sent.id, "made": await _make(room, watcher, sent)})


async def _make(room: Room, watcher: Watcher, sent: Submission) -> bool:
    """A short cut that spares a request. Why a move was not made, the HTTP route tells."""
    if watcher.key is None:
        return False
    try:
        await submit(room, watcher.key, watcher.borrowed, sent)
    except (Refused, StoreError):
        return False
    return True
