"""Opening and finding rooms over HTTP."""

import io

import segno
from aiohttp import web
from msgspec import Struct

from nightcall.rooms.events import Way
from nightcall.rooms.frames import Token
from nightcall.rooms.hub import device_of
from nightcall.rooms.public_views import book_and_cast
from nightcall.server.site import SITE, answer, body_of, room_of

routes = web.RouteTableDef()


class NewRoom(Struct, forbid_unknown_fields=True):
    token: Token
    way: Way = "screen"


class RoomAddress(Struct):
    code: str
    join_url: str


def _address(request: web.Request, code: str) -> RoomAddress:
    return RoomAddress(code, f"{request.app[SITE].address_for(request)}/{code}")


@routes.get("/healthz")
async def health(request: web.Request) -> web.Response:
    return web.Response(text="ok\n")


@routes.post("/api/rooms")
async def open_room(request: web.Request) -> web.Response:
    wanted = await body_of(request, NewRoom)
    code = await request.app[SITE].hub.open(device_of(wanted.token), wanted.way)
    return answer(_address(request, code), 201)


@routes.get("/api/rooms/{code}")
async def find_room(request: web.Request) -> web.Response:
    return answer(_address(request, (await room_of(request)).room.code))


@routes.get("/api/rooms/{code}/qr.svg")
async def qr(request: web.Request) -> web.Response:
    url, picture = _address(request, (await room_of(request)).room.code).join_url, io.BytesIO()
    segno.make_qr(url).save(
        picture, "svg", border=3, dark="#14101f", light="#f6ecd9", omitsize=True
    )
    return web.Response(body=picture.getvalue(), content_type="image/svg+xml")


@routes.get("/api/rooms/{code}/rules")
async def rules(request: web.Request) -> web.Response:
    """The rules as data, for programs that play."""
    return answer(book_and_cast((await room_of(request)).room)[0].rules)
