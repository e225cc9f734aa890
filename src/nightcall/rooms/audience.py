"""Everyone who is looking at a room, and the one place that sends them their views."""

from collections.abc import Callable, Collection, Iterable

import msgspec

from nightcall.rooms import private_views, public_views
from nightcall.rooms.private_views import Viewer
from nightcall.rooms.room import Room
from nightcall.rooms.sender import Venue

_encode = msgspec.json.Encoder().encode


class Connection:
    """`send` must not block. `end` closes it, with the code of a refusal that says why."""

    __slots__ = ("end", "send", "sent", "viewer")

    def __init__(
        self, viewer: Viewer, send: Callable[[bytes], None], end: Callable[[str], None]
    ) -> None:
        self.viewer = viewer
        self.send = send
        self.end = end
        self.sent: dict[bytes, object] = {}


# A section's name as it stands in a frame, what tells a change in it, and its JSON.
Section = tuple[bytes, object, bytes]
Done = tuple[Connection, str] | None


def _section(name: bytes, view: object) -> Section:
    encoded = _encode(view)
    return name, encoded, encoded


class Audience:
    def __init__(self, room: Room, venue: Venue) -> None:
        self.connections: list[Connection] = []
        self._room = room
        self._venue = venue
        self._public: list[Section] | None = None

    def online(self) -> set[str]:
        return {c.viewer.device for c in self.connections if not c.viewer.screen}

    def show_all(self, now: int, done: Done = None) -> None:
        self._public = None
        self.show(self.connections, now, done)

    def show(self, connections: Iterable[Connection], now: int, done: Done = None) -> None:
        """For when only what these connections may see has changed."""
        room, online = self._room, self.online()
        public = self._public = self._public or [
            _section(b"room", public_views.room_view(room)),
            _section(b"rules", public_views.rules_view(room)),
            _section(b"lobby", public_views.lobby_view(room)),
            _section(b"game", public_views.game_view(room)),
        ]
        shared = [*public, self._ballots(), self._clock(now)]
        for connection in connections:
            viewer = connection.viewer
            own = [
                _section(b"you", private_views.you_view(room, viewer)),
                _section(b"host", private_views.host_view(room, viewer, online)),
                _section(b"choices", private_views.choices_view(room, viewer, self._venue)),
                _section(b"console", private_views.console_view(room, viewer)),
            ]
            _send(connection, shared + own, done)

    def show_pick(self, devices: Collection[str | None], now: int, done: Done = None) -> None:
        """A pick changes the ballots, the clock, and the hands on `devices`: nothing else."""
        shared = [self._ballots(), self._clock(now)]
        for connection in self.connections:
            viewer = connection.viewer
            if viewer.device in devices:
                you = _section(b"you", private_views.you_view(self._room, viewer))
                _send(connection, [*shared, you], done)
            else:
                _send(connection, shared, done)

    def _ballots(self) -> Section:
        game = self._room.game
        return _section(b"ballots", game.knowledge.ballots if game else None)

    def _clock(self, now: int) -> Section:
        game = self._room.game
        # Time passing is no change: the device counts down by itself.
        change = (game.clock, game.paused) if game and game.clock else ()
        return b"clock", change, _encode(public_views.clock_view(self._room, self._venue, now))


def _send(connection: Connection, sections: list[Section], done: Done) -> None:
    sent, parts = connection.sent, []
    if done and done[0] is connection:
        parts.append(b'"done":%b' % _encode(done[1]))
    for name, change, encoded in sections:
        if sent.get(name) != change:
            sent[name] = change
            parts.append(b'"%b":%b' % (name, encoded))
    if parts:
        connection.send(b'{"type":"update",%b}' % b",".join(parts))
