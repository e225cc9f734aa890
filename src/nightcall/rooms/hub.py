"""A server's rooms: opening them, loading them when asked for, and letting idle ones go."""

import asyncio
import hashlib
import unicodedata

import msgspec

from nightcall.errors import IllegalError
from nightcall.records.store import ConflictError, Store
from nightcall.rooms import events
from nightcall.rooms.events import Entry, Event, Way
from nightcall.rooms.live import LiveRoom, decode_entry
from nightcall.rooms.room import Room
from nightcall.rooms.sender import Venue
from nightcall.rooms.timekeeper import Timekeeper
from nightcall.rulesets.shelf import DEFAULT

# No vowels, so that no code spells a word, and nothing that reads as a digit.
CODE_LETTERS = "BCDFGHJKLMNPQRSTVWXZ"
CODE_LENGTH = 4
IDLE_MS = 10 * 60 * 1000
_CODE_TRIES = 50
# Typed on a Cyrillic keyboard, these look just like ours.
_LOOKALIKES = str.maketrans("ВСНКМРТХ", "BCHKMPTX")


def device_of(token: str) -> str:
    """All that is stored of a token."""
    return hashlib.sha256(token.encode()).hexdigest()[:32]


def read_code(typed: str) -> str:
    return "".join(unicodedata.normalize("NFKC", typed).split()).upper().translate(_LOOKALIKES)


async def load_room(store: Store, code: str) -> Room:
    entries = await store.read(code) if code.isascii() and code.isalpha() else []
    if not entries:
        raise IllegalError("no-room", "there is no room with that code")
    room = Room(code)
    for entry in entries:
        room.apply(decode_entry(entry))
    return room


class Hub:
    def __init__(self, store: Store, time: Timekeeper, venue: Venue) -> None:
        self.store = store
        self.time = time
        self.venue = venue
        self.rooms: dict[str, LiveRoom] = {}
        self._loading: dict[str, asyncio.Task[LiveRoom]] = {}

    async def open(self, device: str, way: Way = "screen") -> str:
        """A new room's code. A device that will run the game itself hosts from the start."""
        opened: list[Event] = [events.Opened(device)]
        if way != "screen":
            opened += [events.Hosted(device), events.Setup(DEFAULT, way=way)]
        entry = msgspec.json.encode(Entry(self.time.now(), opened))
        for _ in range(_CODE_TRIES):
            code = "".join(self.venue.chance.choices(CODE_LETTERS, k=CODE_LENGTH))
            try:
                await self.store.append(code, 0, entry)
            except ConflictError:
                continue
            return code
        raise IllegalError("server-full", "this server has no free room codes")

    async def find(self, typed: str) -> LiveRoom:
        code = read_code(typed)
        if (live := self.rooms.get(code)) and not live.closed:
            return live
        if code not in self._loading:
            self._loading[code] = asyncio.create_task(self._load(code))
        # One asker giving up must not stop the load for the others.
        return await asyncio.shield(self._loading[code])

    async def _load(self, code: str) -> LiveRoom:
        try:
            live = LiveRoom(await load_room(self.store, code), self.store, self.time, self.venue)
            await live.wake_after_restart()
            self.rooms[code] = live
            return live
        finally:
            del self._loading[code]

    def let_idle_rooms_go(self) -> None:
        long_ago = self.time.now() - IDLE_MS
        for code, live in list(self.rooms.items()):
            if live.closed or (live.empty_since is not None and live.empty_since < long_ago):
                self.rooms.pop(code).close("restarting")

    @property
    def busy(self) -> bool:
        """Whether anyone is in the middle of a game."""
        return any(live.room.playing and live.empty_since is None for live in self.rooms.values())

    async def close(self) -> None:
        for live in self.rooms.values():
            live.close("restarting")
        await self.store.close()
