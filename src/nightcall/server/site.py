"""What every route needs, and how routes answer."""

from collections import Counter
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass, field
from ipaddress import ip_address
from typing import TypeVar

import msgspec
from aiohttp import web

from nightcall.errors import IllegalError, MalformedError
from nightcall.records.store import StoreError
from nightcall.rooms.frames import Refused
from nightcall.rooms.hub import Hub, device_of
from nightcall.rooms.live import LiveRoom
from nightcall.server.callers import Network, address_of
from nightcall.server.rates import Rate

Body = TypeVar("Body")
Handler = Callable[[web.Request], Awaitable[web.StreamResponse]]
_STATUS = {
    "no-room": 404,
    "no-game": 404,
    "not-yours": 403,
    "not-host": 403,
    "server-full": 503,
    "too-fast": 429,
    "busy": 503,
}


@dataclass
class Site:
    """`public_url` is the address that the host gave, and `lan_url` the one that was found."""

    hub: Hub
    public_url: str | None = None
    lan_url: str | None = None
    proxies: Sequence[Network] = ()
    rates: dict[str, Rate] = field(default_factory=dict)
    jobs: Counter[str] = field(default_factory=Counter)

    def caller(self, request: web.Request) -> str:
        """The address that limits are counted against."""
        return address_of(request, self.proxies)

    def address_for(self, request: web.Request) -> str:
        """Where phones should go, as seen from the screen that asks."""
        if self.public_url:
            return self.public_url
        if self.lan_url and is_loopback(request.url.host):
            return self.lan_url
        return str(request.url.origin())


SITE = web.AppKey("site", Site)


def is_loopback(host: str | None) -> bool:
    try:
        return host == "localhost" or ip_address(host or "").is_loopback
    except ValueError:
        return False


async def room_of(request: web.Request) -> LiveRoom:
    return await request.app[SITE].hub.find(request.match_info["code"])


def device_in(request: web.Request) -> str | None:
    """The device whose token is in the Authorization header."""
    scheme, _, token = request.headers.get("Authorization", "").partition(" ")
    return device_of(token) if scheme == "Bearer" and token.isascii() else None


async def body_of(request: web.Request, kind: type[Body]) -> Body:
    try:
        return msgspec.json.decode(await request.read(), type=kind)
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError) as error:
        raise MalformedError(str(error)) from None


def answer(value: object, status: int = 200) -> web.Response:
    body, headers = msgspec.json.encode(value), {"Cache-Control": "no-store"}
    return web.Response(body=body, status=status, content_type="application/json", headers=headers)


@web.middleware
async def refusals(request: web.Request, handler: Handler) -> web.StreamResponse:
    try:
        return await handler(request)
    except IllegalError as error:
        return answer(Refused(error.code, str(error), error.details), _STATUS.get(error.code, 409))
    except MalformedError as error:
        return answer(Refused("malformed", str(error)), 400)
    except StoreError as error:
        return answer(Refused("not-saved", str(error)), 503)
