"""The web application, put together."""

from functools import partial

from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response
from starlette.routing import WebSocketRoute

from hinterzimmer.refusal import Refused
from hinterzimmer.storage.database import StoreError
from hinterzimmer.tables.complaints import complain
from hinterzimmer.tables.house import House
from hinterzimmer.tables.refusals import MALFORMED
from hinterzimmer.web import pages, wire
from hinterzimmer.web.api import Api
from hinterzimmer.web.doorman import Doorman
from hinterzimmer.web.invitations import Doorway
from hinterzimmer.web.live import live


def create_app(house: House, doorway: Doorway) -> Starlette:
    doorman = Doorman(house)
    return Starlette(
        routes=[
            *Api(house, doorway, doorman).routes(),
            WebSocketRoute("/api/tables/{code}/live", partial(live, house, doorman)),
            *pages.routes(),
        ],
        exception_handlers=dict.fromkeys(
            (Refused, HTTPException, StoreError, ClientDisconnect, Exception), refuse
        ),
        lifespan=lambda _: house.opened(),
    )


async def refuse(request: Request, error: Exception) -> Response:
    match error:
        case Refused():
            refused = error
        case HTTPException():
            refused = Refused(wire.WRONG_METHOD if error.status_code == 405 else wire.NO_SUCH_ROUTE)
        case StoreError():
            complain(str(error))
            refused = Refused(wire.NOT_STORED, seconds=1)
        case ClientDisconnect():
            refused = Refused(MALFORMED)
        case _:  # Starlette goes on to log it
            refused = Refused(wire.FAULT)
    return wire.refusal(refused, wire.language(request))
