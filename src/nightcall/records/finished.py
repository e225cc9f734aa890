"""The one door to a room's past: games that have ended, and what each seat came away with."""

from collections.abc import Iterable

from msgspec import Struct
from msgspec.structs import replace

from nightcall.engine.facts import Ended, Fouled, Left, Returned
from nightcall.records.record import Record


class Result(Struct, frozen=True):
    """`out` is how the player left, if they did."""

    name: str
    role: str
    side: str
    won: bool
    points: int
    fouls: int
    out: str | None


class Finished(Struct, frozen=True):
    """`number` counts finished games from 1, so a deal that was thrown in leaves no gap."""

    number: int
    record: Record
    ending: Ended

    @property
    def stopped(self) -> bool:
        return self.ending.winner is None

    def copy(self) -> "Finished":
        """For another thread, since a narrator's undo cuts the facts in place."""
        record = self.record
        hunches = {night: dict(named) for night, named in record.hunches.items()}
        own = replace(record, facts=[*record.facts], names=[*record.names], hunches=hunches)
        return Finished(self.number, own, self.ending)

    def results(self) -> list[Result]:
        """In seat order."""
        book, fouls, out = self.record.book, dict[int, int](), dict[int, str]()
        for fact in self.record.facts:
            if isinstance(fact, Fouled):
                fouls[fact.seat] = fact.fouls
            elif isinstance(fact, Left):
                out[fact.seat] = fact.how
            elif isinstance(fact, Returned):
                del out[fact.seat]
        return [
            Result(
                self.record.names[seat],
                role,
                book.rules.roles[role].side,
                won := seat in self.ending.winners,
                book.manner.win_points * won,
                fouls.get(seat, 0),
                out.get(seat),
            )
            for seat, role in enumerate(self.ending.roles)
        ]


def finished(records: Iterable[Record]) -> list[Finished]:
    ended = ((record, ending) for record in records if (ending := record.ending))
    return [Finished(number, *pair) for number, pair in enumerate(ended, 1)]
