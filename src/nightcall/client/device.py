"""One device's connection. Like a phone, it reconnects and repeats what went unanswered."""

import asyncio
import secrets
from collections.abc import Callable
from itertools import count

import aiohttp
import msgspec
from msgspec import UNSET

from nightcall.errors import IllegalError, NightcallError
from nightcall.rooms.commands import Command
from nightcall.rooms.frames import Hello, Refused, ToDevice, Update

PATIENCE_SECONDS = 60
_RETRY_SECONDS = 0.2

_decode = msgspec.json.Decoder(ToDevice).decode


class Device:
    """`view` holds the latest of each section. Keep `run` going for as long as it is used."""

    def __init__(self, session: aiohttp.ClientSession, room_url: str, screen: bool = False) -> None:
        self.view = Update()
        self._session = session
        self._url = f"{room_url}/socket"
        self._hello = Hello(secrets.token_urlsafe(24), screen)
        self._socket: aiohttp.ClientWebSocketResponse | None = None
        self._unanswered: dict[str, tuple[Command, asyncio.Future[Refused | None]]] = {}
        self._ids = count(1)
        self._changed = asyncio.Event()

    def new_id(self) -> str:
        return str(next(self._ids))

    async def until(self, holds: Callable[[Update], object]) -> Update:
        while self.view.room is UNSET or not holds(self.view):
            self._changed.clear()
            await self._changed.wait()
        return self.view

    async def send(self, command: Command) -> None:
        """Returns once the command is stored, or raises its refusal."""
        while True:
            answered: asyncio.Future[Refused | None] = asyncio.get_running_loop().create_future()
            self._unanswered[command.id] = command, answered
            await self._write(command)
            refused = await answered
            if refused is None:
                return
            if refused.code != "not-saved":
                raise IllegalError(refused.code, refused.message, **refused.details)
            await asyncio.sleep(_RETRY_SECONDS)

    async def run(self) -> None:
        loop = asyncio.get_running_loop()
        heard = loop.time()
        while loop.time() - heard < PATIENCE_SECONDS:
            try:
                async with self._session.ws_connect(self._url, heartbeat=10) as self._socket:
                    for message in (self._hello, *(c for c, _ in self._unanswered.values())):
                        await self._write(message)
                    async for frame in self._socket:
                        if frame.type == aiohttp.WSMsgType.TEXT:
                            self._receive(_decode(frame.data))
                    heard = loop.time()
            except (aiohttp.ClientError, OSError):
                pass
            self._socket = None
            await asyncio.sleep(_RETRY_SECONDS)
        raise NightcallError(f"the server has not answered for {PATIENCE_SECONDS} s")

    async def _write(self, message: Command | Hello) -> None:
        try:
            if self._socket:
                await self._socket.send_frame(msgspec.json.encode(message), aiohttp.WSMsgType.TEXT)
        except ConnectionError:
            pass  # It goes again on reconnecting.

    def _receive(self, frame: ToDevice) -> None:
        if isinstance(frame, Update):
            for section in frame.__struct_fields__:
                if (value := getattr(frame, section)) is not UNSET:
                    setattr(self.view, section, value)
            self._settle(frame.done or None, None)
            self._changed.set()
        elif isinstance(frame, Refused):
            if frame.code == "no-room":
                raise NightcallError(frame.message)
            self._settle(frame.id, frame)

    def _settle(self, command_id: str | None, refused: Refused | None) -> None:
        if (waiting := self._unanswered.pop(command_id or "", None)) and not waiting[1].done():
            waiting[1].set_result(refused)
