"""A room in memory. Every change goes one way: decide, store, apply, then send."""

import asyncio
import logging
from collections.abc import Callable

import msgspec

from nightcall.engine.facts import ALL, Picked, Voted
from nightcall.errors import IllegalError, MalformedError
from nightcall.records.store import ConflictError, Store, StoreError
from nightcall.rooms import commands, deciding, events
from nightcall.rooms.audience import Audience, Connection, Done
from nightcall.rooms.events import Entry, Event
from nightcall.rooms.frames import Refused
from nightcall.rooms.room import Room
from nightcall.rooms.sender import Sender, Venue
from nightcall.rooms.timekeeper import Alarm, Timekeeper

EMPTY_SECONDS = 30
_RETRY_MS = 1000
# The log keeps what these did, and not what they held.
_UNLOGGED = (commands.SetPin, commands.Uncover, commands.Upload)

_encode = msgspec.json.Encoder().encode
decode_entry = msgspec.json.Decoder(Entry).decode
log = logging.getLogger(__name__)


class LiveRoom:
    def __init__(self, room: Room, store: Store, time: Timekeeper, venue: Venue) -> None:
        self.room = room
        self.audience = Audience(room, venue)
        self.empty_since: int | None = time.now()
        self.closed = False
        self._store = store
        self._time = time
        self._venue = venue
        self._lock = asyncio.Lock()
        self._alarm: tuple[int, Alarm] | None = None

    def connect(self, connection: Connection) -> None:
        self.audience.connections.append(connection)
        self.empty_since = None
        self._presence_changed(connection)

    def disconnect(self, connection: Connection) -> None:
        self.audience.connections.remove(connection)
        if not self.audience.connections:
            self.empty_since = self._time.now()
        self._presence_changed()

    def _presence_changed(self, *newcomers: Connection) -> None:
        room, everyone = self.room, self.audience.connections
        hosts = [c for c in everyone if c.viewer.keeper or c.viewer.hosts(room)]
        self.audience.show([*newcomers, *hosts], self._time.now())
        self._set_alarm()

    def show_seat(self, connection: Connection, seat: int | None) -> None:
        connection.viewer.show(self.room, seat)
        self.audience.show([connection], self._time.now())

    async def handle(self, connection: Connection, command: commands.Command) -> None:
        """Answers with `done` once the command is stored, or else with a refusal."""
        try:
            async with self._lock:
                await self._obey(connection, command)
        except IllegalError as error:
            connection.send(_encode(Refused(error.code, str(error), error.details, command.id)))
        except MalformedError as error:
            connection.send(_encode(Refused("malformed", str(error), id=command.id)))
        except StoreError as error:
            log.error("A move was refused: %s", error)
            connection.send(_encode(Refused("not-saved", str(error), id=command.id)))

    async def _obey(self, connection: Connection, command: commands.Command) -> None:
        viewer, room = connection.viewer, self.room
        device = "" if viewer.screen else viewer.device
        if isinstance(command, commands.DeleteRoom):
            self._sender(device).must_host()
            await self._store.delete(room.code)
            self.close("no-room")
            return
        if viewer.screen and not (viewer.keeper and isinstance(command, _KEEPERS)):
            raise IllegalError("not-host", "a big screen only shows the game")

        def decide(now: int) -> Entry | None:
            if room.has_done(viewer.device, command.id):
                return None
            decided = deciding.decide(
                Sender(room, self._venue, now, device, viewer.keeper), command
            )
            raw = msgspec.Raw(_encode(None if isinstance(command, _UNLOGGED) else command))
            return Entry(now, decided, viewer.device, command.id, raw) if decided else None

        await self._commit(decide, (connection, command.id))

    async def _commit(self, decide: Callable[[int], Entry | None], done: Done = None) -> None:
        while not self.closed:
            try:
                entry = decide(self._time.now())
            except IllegalError:
                # Another server may have stored what makes this command right.
                if self._store.shared and await self._catch_up():
                    continue
                raise
            if entry is None:
                self.audience.show(done[:1] if done else (), self._time.now(), done)
                return
            try:
                await self._store.append(self.room.code, self.room.position, _encode(entry))
            except ConflictError:
                if not await self._catch_up():
                    self.close("no-room")
                continue
            self.room.apply(entry)
            self._show(entry, done)
            self._set_alarm()
            return

    def _show(self, entry: Entry, done: Done) -> None:
        seats = _picking_seats(entry)
        if seats is None or self.room.console:
            self.audience.show_all(self._time.now(), done)
        else:
            self.audience.show_pick({self.room.holder(s) for s in seats}, self._time.now(), done)

    async def catch_up(self) -> None:
        """Reads what other servers have written."""
        async with self._lock:
            await self._catch_up()

    async def _catch_up(self) -> bool:
        entries = await self._store.read(self.room.code, self.room.position)
        for entry in map(decode_entry, entries):
            self.room.apply(entry)
            self._show(entry, None)
        self._set_alarm()
        return bool(entries)

    async def wake_after_restart(self) -> None:
        """A game that was running when its only server stopped comes back paused."""
        async with self._lock:
            if not self._store.shared:
                await self._commit(self._pause_for_restart)
            self._set_alarm()

    def _pause_for_restart(self, now: int) -> Entry | None:
        game = self.room.game
        # Not from the last entry: the time left would tell when the last secret pick was made.
        paused = game and self.running and events.Paused("restart", game.clocked_at)
        return Entry(now, [paused]) if paused else None

    @property
    def running(self) -> bool:
        """Whether the game would go on by itself."""
        game = self.room.game
        return bool(game and game.way == "screen" and not game.paused and game.stage != "over")

    def _sender(self, device: str = "") -> Sender:
        return Sender(self.room, self._venue, self._time.now(), device)

    def _abandoned_at(self) -> int | None:
        if self.empty_since is None or not self.running:
            return None
        return self.empty_since + self._venue.ms(EMPTY_SECONDS)

    def _next_due(self) -> int | None:
        times = (deciding.next_due(self.room, self._venue), self._abandoned_at())
        return min((time for time in times if time is not None), default=None)

    def _set_alarm(self, not_before: int = 0) -> None:
        due = None if self.closed else self._next_due()
        if self._alarm and self._alarm[0] != due:
            self._alarm[1].cancel()
            self._alarm = None
        if due is not None and not self._alarm:
            self._alarm = due, self._time.at(max(due, not_before), self._ring)

    async def _ring(self) -> None:
        self._alarm = None
        try:
            async with self._lock:
                await self._commit(self._when_due)
            self._set_alarm()
        except StoreError as error:
            log.error("A clock is held up: %s", error)
            self._set_alarm(not_before=self._time.now() + _RETRY_MS)

    def _when_due(self, now: int) -> Entry | None:
        due = self._next_due()
        if due is None or due > now:
            return None
        decided: list[Event]
        if due == self._abandoned_at():
            decided = [events.Paused("empty", due)]
        else:
            decided = deciding.when_due(self._sender())
        return Entry(now, decided)

    def close(self, why: str) -> None:
        self.closed = True
        self._set_alarm()
        for connection in list(self.audience.connections):
            connection.end(why)


_KEEPERS = (commands.GiveHosting, commands.Approve, commands.Pause, commands.Lock)


def _picking_seats(entry: Entry) -> set[int] | None:
    """Whose hands the entry changed, if it holds nothing but picks."""
    seats = set[int]()
    for event in entry.events:
        if isinstance(event, events.Played) and event.position is None:
            for fact in event.facts:
                if isinstance(fact, Picked):
                    seats.update((fact.seat,) if fact.to == ALL else fact.to)
                elif not isinstance(fact, Voted):
                    return None
        elif not isinstance(event, events.Clocked | events.BotsMoved):
            return None
    return seats
