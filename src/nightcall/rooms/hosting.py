"""What a host does to a game in play."""

from nightcall.engine import play
from nightcall.errors import IllegalError
from nightcall.rooms import commands, dealing, events, narrating, people, staging
from nightcall.rooms.events import Clock, Event
from nightcall.rooms.game import Game
from nightcall.rooms.room import Room
from nightcall.rooms.sender import Sender
from nightcall.wording.line import line

_NARRATORS_OWN = ("put-out", "put-back")


def go_on(sender: Sender, command: commands.Next) -> list[Event]:
    if sender.room.shuffled:
        return dealing.go_on(sender)
    game = sender.game()
    if game.stage == "over":
        raise IllegalError("over", "the game is over")
    if game.way != "screen":
        return narrating.go_on(sender, game, command)
    speaker = game.phase.speaker if game.phase and game.is_open(*staging.SPEAKING) else None
    if speaker is None or sender.room.holder(speaker) != sender.device:
        sender.must_host()
    if game.is_open("night"):
        raise IllegalError("night-runs", "the night always runs its full clock")
    if command.count:
        raise IllegalError("not-narrator", "votes on phones are not counted by hand")
    return [events.Marked(), *staging.go_on(sender, game)]


def extend(sender: Sender, command: commands.Extend) -> list[Event]:
    sender.must_host()
    game = sender.unfinished_game()
    clock, more = game.clock, sender.venue.ms(command.seconds)
    if clock is None or (more < 0 and game.way == "screen"):
        raise IllegalError("no-clock", "there is no clock to change")
    now = game.time(sender.now)
    ends = max(max(clock.ends, now) + more, now)
    return [
        events.Clocked(Clock(max(clock.total, ends - now), ends, max(clock.limit + more, ends)))
    ]


def pause(sender: Sender, command: commands.Pause) -> list[Event]:
    sender.must_host_or_keep()
    if command.paused == bool(sender.game().paused):
        return []
    return [events.Paused("host", sender.now) if command.paused else events.Resumed()]


def rule(sender: Sender, command: commands.Rule) -> list[Event]:
    sender.must_host()
    room, game, seat = sender.room, sender.unfinished_game(command.game), command.seat
    if command.ruling in _NARRATORS_OWN:
        narrating.must_narrate(sender, game)
    table = game.draft()
    facts = play.rule(table, command.ruling, seat)
    person = None if seat is None else room.person_at(seat)
    if command.ruling == "put-back" and person and person.device in narrating.narrators(game):
        raise IllegalError("knows-too-much", "a narrator cannot come back into the game")
    ruled = [events.Marked(), *staging.after_play(sender, game, facts, table.position)]
    # A narrator can undo a removal, so the list of names stays theirs to change.
    if (
        command.ruling == "remove"
        and person
        and person.id in room.present
        and game.way != "narrator"
    ):
        ruled += people.depart(room, person, revoked=False)
    return ruled


def vacate(sender: Sender, command: commands.Vacate) -> list[Event]:
    sender.must_host()
    room, game = sender.room, sender.unfinished_game(command.game)
    person = room.person_at(command.seat) if command.seat in game.living else None
    if person is None:
        raise IllegalError("bad-target", "only a living player's seat can be vacated")
    told = events.Noticed(line("notice-vacated", name=person.name))
    gone = people.depart(room, person, revoked=False) if person.id in room.present else []
    return [events.Seated(command.seat, None), told, *gone]


def newcomers(room: Room, game: Game) -> list[int]:
    """Those who have seen no secret of this game."""
    return [
        person
        for person in room.present
        if person not in game.sat and room.people[person].device not in game.seen
    ]


def fill_seat(sender: Sender, command: commands.FillSeat) -> list[Event]:
    sender.must_host()
    game, person = sender.unfinished_game(command.game), sender.person(command.person)
    if command.seat not in game.living or game.record.people[command.seat] is not None:
        raise IllegalError("bad-target", "that seat is not vacant")
    if person.id not in newcomers(sender.room, game) or person.device in narrating.narrators(game):
        raise IllegalError("knows-too-much", "that device has seen secrets of this game")
    told = line("notice-seated", name=person.name, old=game.record.names[command.seat])
    return [events.Seated(command.seat, person.id), events.Noticed(told)]


def turn_page(sender: Sender, command: commands.TurnPage) -> list[Event]:
    sender.must_host()
    sender.must_be_between_games()
    return [events.Paged(command.page)]
