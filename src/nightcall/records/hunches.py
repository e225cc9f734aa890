"""Scoring the suspects that players named at night."""

from msgspec import Struct

from nightcall.engine.facts import Dawned, Dealt
from nightcall.engine.roles import MAFIA, TOWN
from nightcall.records.record import Record


class Guess(Struct, frozen=True):
    night: int
    by: int
    suspect: int
    right: bool


def guesses(record: Record) -> list[Guess]:
    """A hunch is right if its suspect is not of the town.

    The mafia side know the answer, so theirs do not count. Nor does a night that never ended.
    """
    roles = record.book.rules.roles
    sides = {fact.seat: roles[fact.role].side for fact in record.facts if isinstance(fact, Dealt)}
    return [
        Guess(dawn.night, seat, suspect, sides[suspect] != TOWN)
        for dawn in record.facts
        if isinstance(dawn, Dawned)
        for seat, suspect in sorted(record.hunches.get(dawn.night, {}).items())
        if sides[seat] != MAFIA
    ]
