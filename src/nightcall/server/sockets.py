"""A device's WebSocket: its hello, then its commands, with frames going the other way."""

import asyncio
from collections import deque
from contextlib import suppress

import msgspec
from aiohttp import WSCloseCode, WSMessage, WSMsgType, web

from nightcall.errors import IllegalError
from nightcall.records.store import StoreError
from nightcall.rooms.audience import Connection
from nightcall.rooms.frames import FromDevice, Hello, Ping, Pong, Refused, Show
from nightcall.rooms.hub import device_of
from nightcall.rooms.live import LiveRoom
from nightcall.rooms.private_views import Viewer
from nightcall.server.site import SITE, is_loopback, room_of

routes = web.RouteTableDef()

LARGEST_MESSAGE = 128 * 1024
# Past this a message is not even read to its end, and the socket is closed.
_LARGEST_READ = 4 * 1024 * 1024
_HELLO_SECONDS = 10
_HEARTBEAT_SECONDS = 20
_MOST_FRAMES_WAITING = 256
_FAREWELLS = {"no-room": "there is no room with that code", "restarting": "the server is stopping"}

_decode = msgspec.json.Decoder(FromDevice).decode
_encode = msgspec.json.Encoder().encode


class _WithId(msgspec.Struct):
    id: str


class Outbox:
    """Queues frames, so that a room never waits for a socket."""

    def __init__(self, socket: web.WebSocketResponse) -> None:
        self._socket = socket
        self._frames: deque[bytes | None] = deque()
        self._writer: asyncio.Task[None] | None = None

    def send(self, frame: bytes | None) -> None:
        """None closes the socket."""
        if len(self._frames) >= _MOST_FRAMES_WAITING:
            self._frames.clear()
            frame = None
        self._frames.append(frame)
        self._writer = self._writer or asyncio.create_task(self._write())

    def end(self, code: str, message: str = "") -> None:
        self.send(_encode(Refused(code, message or _FAREWELLS[code])))
        self.send(None)

    async def drain(self) -> None:
        if self._writer:
            await self._writer

    async def _write(self) -> None:
        with suppress(ConnectionError):
            while self._frames:
                if (frame := self._frames.popleft()) is None:
                    await self._socket.close(code=WSCloseCode.GOING_AWAY)
                else:
                    await self._socket.send_frame(frame, WSMsgType.TEXT)
        self._writer = None


@routes.get("/api/rooms/{code}/socket")
async def connect(request: web.Request) -> web.WebSocketResponse:
    # Compression would let a frame's length tell of its content, and costs more than it saves.
    socket = web.WebSocketResponse(
        heartbeat=_HEARTBEAT_SECONDS, max_msg_size=_LARGEST_READ, compress=False
    )
    await socket.prepare(request)
    outbox = Outbox(socket)
    try:
        hello = _read(await socket.receive(_HELLO_SECONDS))
        if not isinstance(hello, Hello):
            why = f": {hello.message}" if isinstance(hello, Refused) else ""
            raise IllegalError("malformed", f"the first message is a hello with a token{why}")
        live = await room_of(request)
    except TimeoutError:
        outbox.end("malformed", "no hello came")
    except IllegalError as error:
        outbox.end(error.code, str(error))
    except StoreError as error:
        outbox.end("not-saved", str(error))
    else:
        device = device_of(hello.token)
        viewer = Viewer(device, hello.screen, hello.screen and _keeps(request, live, device))
        await _serve(socket, live, Connection(viewer, outbox.send, outbox.end))
    await outbox.drain()
    return socket


async def _serve(socket: web.WebSocketResponse, live: LiveRoom, connection: Connection) -> None:
    live.connect(connection)
    try:
        async for received in socket:
            match message := _read(received):
                case Ping():
                    connection.send(_encode(Pong()))
                case Show():
                    live.show_seat(connection, message.seat)
                case Hello():
                    connection.send(_encode(Refused("malformed", "hello comes only once")))
                case Refused():
                    connection.send(_encode(message))
                case _:
                    # A command that is being stored is finished, even if its sender has gone.
                    await asyncio.shield(live.handle(connection, message))
    finally:
        live.disconnect(connection)


def _read(received: WSMessage) -> FromDevice | Refused:
    if received.type not in (WSMsgType.TEXT, WSMsgType.BINARY):
        return Refused("malformed", "the message could not be read")
    if len(received.data) > LARGEST_MESSAGE:
        return Refused("too-large", f"a message is at most {LARGEST_MESSAGE // 1024} KB")
    try:
        message: FromDevice = _decode(received.data)
    except (ValueError, RecursionError) as error:
        refused = Refused("malformed", str(error)[:200])
        with suppress(ValueError, RecursionError):
            refused.id = msgspec.json.decode(received.data, type=_WithId).id[:64]
        return refused
    return message


def _keeps(request: web.Request, live: LiveRoom, device: str) -> bool:
    """Whether this is the server's own machine. Behind a proxy, everyone seems to be."""
    if any(header in request.headers for header in ("Forwarded", "X-Forwarded-For", "X-Real-IP")):
        return False
    if request.app[SITE].public_url and device != live.room.opener:
        return False
    own = request.transport.get_extra_info("sockname") if request.transport else None
    return is_loopback(request.remote) or bool(own and own[0] == request.remote)
