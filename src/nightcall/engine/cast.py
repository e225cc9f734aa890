"""Which casts may be dealt."""

from collections.abc import Mapping

from nightcall.engine.effects import Bind, Kill, Link
from nightcall.engine.roles import KILLER, MAFIA
from nightcall.engine.rules import Rules
from nightcall.engine.steps import Night, Vote
from nightcall.engine.wins import LastStanding, NoneLeft, Outnumber
from nightcall.errors import IllegalError

FEWEST_PLAYERS = 3
MOST_PLAYERS = 100

Cast = Mapping[str, int]


def check_cast(rules: Rules, cast: Cast) -> None:
    players = mafia = killers = 0
    for name, count in cast.items():
        role = rules.roles.get(name)
        if role is None:
            known = ", ".join(rules.roles)
            raise IllegalError("cast-role", f"these rules have no role {name!r}, only: {known}")
        if count < 0:
            raise IllegalError("cast-role", f"the count of {name} cannot be {count}")
        if role.unique and count > 1:
            raise IllegalError("cast-unique", f"a cast has at most one {name}", role=name)
        players += count
        mafia += count * (role.side == MAFIA)
        killers += count * (KILLER in role.tags)
    if not FEWEST_PLAYERS <= players <= MOST_PLAYERS:
        raise IllegalError(
            "cast-size",
            f"a game takes {FEWEST_PLAYERS} to {MOST_PLAYERS} players, not {players}",
            fewest=FEWEST_PLAYERS,
            most=MOST_PLAYERS,
        )
    if not killers:
        raise IllegalError("cast-no-killer", "the mafia side needs at least one killer")
    if 2 * mafia >= players:
        raise IllegalError(
            "cast-not-minority",
            f"the mafia side must start as a minority, but is {mafia} of {players}",
        )


def could_end_before_a_vote(rules: Rules, cast: Cast) -> bool:
    """Whether the worst first night could decide the game."""
    first = next(s for s in (*rules.opening, *rules.round) if isinstance(s, Night | Vote))
    if isinstance(first, Vote) or not rules.house.first_night_kill:
        return False
    roles = [rules.roles[name] for name, count in cast.items() for _ in range(count)]
    solo = [ability for role in roles for ability in role.abilities if not ability.team]
    # The team's own victim is never one of them; any other death can be anybody's.
    strays = sum(ability.does(Kill, Link, Bind) for ability in solo)
    left = len(roles) - strays - 1
    for win in rules.wins:
        side = sum(role.side == win.side for role in roles)
        match win:
            case Outnumber() if 2 * side >= left + (win.at == "majority") and side:
                return True
            case LastStanding() if side and left <= win.among:
                return True
            case NoneLeft() if (
                sum(bool(set(role.tags) & set(win.tags)) for role in roles) <= strays
            ):
                return True
    return False
