"""A room's standings, worked out afresh from its finished games."""

from collections.abc import Iterable, Mapping

from msgspec import Struct

from nightcall.records.finished import Finished
from nightcall.wording.cards import role_name, side_name
from nightcall.wording.catalogue import Wording


class Share(Struct):
    """One person's games on a side or in a role."""

    name: str
    games: int = 0
    wins: int = 0


class Standing(Struct):
    """People level on points and wins share a `rank`."""

    rank: int
    name: str
    points: int = 0
    wins: int = 0
    games: int = 0
    fouls: int = 0
    sides: dict[str, Share] = {}
    roles: dict[str, Share] = {}


def standings(
    games: Iterable[Finished], people: Mapping[int, str], language: str
) -> list[Standing]:
    """Of `people`, by id, best first. A seat counts for whoever held it at the end."""
    rows: dict[int, Standing] = {}
    for game in games:
        if game.stopped:
            continue
        book = game.record.book
        say = Wording(language, book.manner).say
        for person, result in zip(game.record.people, game.results(), strict=True):
            if person is None or person not in people:
                continue
            row = rows.setdefault(person, Standing(0, people[person]))
            row.points += result.points
            row.fouls += result.fouls
            side = row.sides.setdefault(result.side, Share(""))
            role = row.roles.setdefault(result.role, Share(""))
            side.name, role.name = (
                say(side_name(book, result.side)),
                say(role_name(book, result.role)),
            )
            for tally in (row, side, role):
                tally.games += 1
                tally.wins += result.won
    ranked = sorted(rows.values(), key=lambda r: (-r.points, -r.wins, r.fouls, r.name.casefold()))
    ranks: dict[tuple[int, int], int] = {}
    for place, row in enumerate(ranked, 1):
        row.rank = ranks.setdefault((row.points, row.wins), place)
    return ranked
