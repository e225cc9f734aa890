"""People coming and going, and the devices that speak for them."""

from itertools import count

from nightcall.errors import IllegalError
from nightcall.rooms import commands, events
from nightcall.rooms.events import Event
from nightcall.rooms.names import check_name, name_key, parse_names
from nightcall.rooms.room import Person, Room
from nightcall.rooms.sender import Sender
from nightcall.wording.line import line

MOST_PEOPLE = 120
_BOT_NAMES = [
    "Ada",
    "Basil",
    "Cleo",
    "Dov",
    "Edie",
    "Fritz",
    "Gita",
    "Hugo",
    "Ines",
    "Jonas",
    "Kiko",
    "Lars",
    "Mina",
    "Nico",
    "Opal",
    "Pia",
]


def join(sender: Sender, command: commands.Join) -> list[Event]:
    room, device = sender.room, sender.device
    mine = [room.people[person] for person in room.people_on(device)]
    if mine and not command.friend:
        return []
    name = check_name(command.name)
    known = _called(room, name)
    if known in mine:
        return []
    if known and known.device != device:
        raise _taken(known)
    if room.locked and not sender.hosts:
        raise IllegalError("locked", "the host has locked this room")
    _must_have_room(len(room.present) + 1)
    joined = events.Joined(known.id if known else room.last_person + 1, name, device)
    return [joined] if room.host else [joined, events.Hosted(device)]


def leave(sender: Sender, command: commands.Leave) -> list[Event]:
    person = sender.person(command.person)
    own = person.device == sender.device
    if not own:
        sender.must_host()
    game = sender.room.playing
    if sender.room.shuffled or (game and game.seat_of(person.id) in game.living):
        raise IllegalError("still-playing", f"{person.name} is still playing", name=person.name)
    return depart(sender.room, person, revoked=not own)


def depart(room: Room, person: Person, revoked: bool) -> list[Event]:
    """Hosting goes to the next person with a device, where there is one."""
    gone: list[Event] = [events.Departed(person.id, revoked)]
    if person.device == room.host != room.console and room.people_on(room.host) == [person.id]:
        others = (room.people[other] for other in room.present if other != person.id)
        if heir := next((other for other in others if other.device), None):
            gone += _host(heir)
        elif not room.game:
            gone.append(events.Hosted(None))
    return gone


def rename(sender: Sender, command: commands.Rename) -> list[Event]:
    person = sender.person(command.person)
    if person.device != sender.device or sender.room.playing:
        sender.must_host()
    name = check_name(command.name)
    if (known := _called(sender.room, name)) and known is not person:
        raise _taken(known)
    renamed = events.Renamed(person.id, name)
    told = events.Noticed(line("notice-renamed", old=person.name, name=name))
    return [renamed, told] if sender.room.playing else [renamed]


def reorder(sender: Sender, command: commands.Reorder) -> list[Event]:
    """Seat order decides rulings, so a game in play keeps the order that it was dealt in."""
    sender.must_host()
    if sorted(command.people) != sorted(sender.room.present):
        raise IllegalError("stale", "the people in the room have changed")
    return [events.Reordered(list(command.people))]


def lock(sender: Sender, command: commands.Lock) -> list[Event]:
    sender.must_host_or_keep()
    return [events.Locked(command.locked)]


def give_hosting(sender: Sender, command: commands.GiveHosting) -> list[Event]:
    sender.must_host_or_keep()
    person = sender.person(command.person)
    if person.device is None:
        raise IllegalError("no-device", f"{person.name} has no phone here", name=person.name)
    # Between games the console goes with the hosting, and the last host's PIN must not bar it.
    unpinned = [events.Pinned(None)] if sender.room.pin and not sender.room.playing else []
    return [*_host(person), *unpinned]


def ask_for_seat(sender: Sender, command: commands.AskForSeat) -> list[Event]:
    room = sender.room
    if command.person is None:
        return [events.Answered(sender.device, False)] if sender.device in room.requests else []
    person = _askable(room, sender.device, command.person)
    codes = {request.code for request in room.requests.values()}
    while (code := f"{sender.venue.chance.randrange(10_000):04}") in codes:
        pass
    return [events.Requested(sender.device, person.id, code)]


def approve(sender: Sender, command: commands.Approve) -> list[Event]:
    sender.must_host_or_keep()
    room = sender.room
    request = next((r for r in room.requests.values() if r.code == command.code.strip()), None)
    if request is None:
        raise IllegalError("no-request", "nobody is waiting with that code")
    if not command.approved:
        return [events.Answered(request.device, False)]
    person = _askable(room, request.device, request.person)
    moved: list[Event] = [
        events.Answered(request.device, True),
        events.Joined(person.id, person.name, request.device),
        events.Noticed(line("notice-new-phone", name=person.name)),
    ]
    if room.host is None or room.people_on(room.host) == [person.id]:
        moved.append(events.Hosted(request.device))
    game = room.game
    if game and game.way == "narrator" and room.people_on(game.console) == [person.id]:
        moved.append(events.Handed("narrator", request.device, done=True))
    return moved


def _askable(room: Room, device: str, wanted: int) -> Person:
    person = room.people.get(wanted)
    if person is None or person.bot:
        raise IllegalError("no-person", "that player is not in the room")
    if room.people_on(device) or room.seats_of(device) or device == room.console:
        raise IllegalError("has-seat", "this device has a seat already")
    game = room.playing
    if game and game.seen.get(device, set()) - {game.seat_of(wanted)}:
        raise IllegalError("knows-too-much", "that device has seen secrets of this game")
    return person


def list_names(sender: Sender, command: commands.ListNames) -> list[Event]:
    sender.must_host()
    sender.must_be_between_games()
    room, names = sender.room, parse_names(command.text)
    fresh = count(room.last_person + 1)
    listed, changes = [], list[Event]()
    for name in names:
        known = _called(room, name)
        listed.append(known.id if known else next(fresh))
        if known is None or known.id not in room.present:
            changes.append(events.Joined(listed[-1], name, None))
        elif known.device is None and known.name != name:
            changes.append(events.Renamed(known.id, name))
    others = [room.people[person] for person in room.present if person not in listed]
    kept = [person.id for person in others if person.device or person.bot]
    changes += [events.Departed(person.id, True) for person in others if person.id not in kept]
    _must_have_room(len(listed) + len(kept))
    return [*changes, events.Reordered(listed + kept)]


def set_bots(sender: Sender, command: commands.SetBots) -> list[Event]:
    sender.must_host()
    sender.must_be_between_games()
    room = sender.room
    bots = [person for person in room.present if room.people[person].bot]
    _must_have_room(len(room.present) - len(bots) + command.count)
    changes: list[Event] = [events.Departed(bot, True) for bot in bots[command.count :]]
    fresh = count(room.last_person + 1)
    names = (f"{name} {lap}".removesuffix(" 1") for lap in count(1) for name in _BOT_NAMES)
    while len(bots) + len(changes) < command.count:
        known = _called(room, name := next(names))
        if known is None or (known.bot and known.id not in bots):
            changes.append(events.Joined(known.id if known else next(fresh), name, None, bot=True))
    return changes


def _host(person: Person) -> list[Event]:
    return [events.Hosted(person.device), events.Noticed(line("notice-host", name=person.name))]


def _called(room: Room, name: str) -> Person | None:
    key = name_key(name)
    return next((person for person in room.people.values() if name_key(person.name) == key), None)


def _taken(person: Person) -> IllegalError:
    message = f"someone here is called {person.name} already"
    if person.bot:
        return IllegalError("name-taken", message, name=person.name)
    return IllegalError("name-taken", message, name=person.name, person=person.id)


def _must_have_room(people: int) -> None:
    if people > MOST_PEOPLE:
        raise IllegalError("room-full", f"a room holds {MOST_PEOPLE} people", count=MOST_PEOPLE)
