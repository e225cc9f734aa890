"""One player's answer to a question."""

from nightcall.engine.facts import ALL, Fact, Nominated, Picked, Voted
from nightcall.engine.position import Position
from nightcall.engine.questions import Ask, Seats
from nightcall.engine.table import Table
from nightcall.errors import IllegalError


def check_pick(table: Table, seat: int, verb: str, targets: Seats | None) -> list[Fact]:
    """The facts that a legal pick would tell. Nothing changes until they are noted."""
    ask = table.ask_of(seat, verb)
    name = table.names[seat]
    if ask is None:
        if seat not in table.position.living:
            raise IllegalError("not-asked", f"{name} is out, and cannot {verb}")
        verbs = " or ".join(other.verb for other in table.position.asks.get(seat, ()))
        hint = f", only {verbs}" if verbs else ""
        raise IllegalError("not-asked", f"{name} cannot {verb} now{hint}")
    if ask.final and table.pick_of(seat, verb) is not None:
        raise IllegalError("final", f"{name} has chosen already, and that is final")
    if targets is not None:
        _check_targets(table, name, ask, targets)
    facts = tell_pick(table, seat, ask, targets)
    if ask.kind == "nominate" and targets:
        facts.append(Nominated(ALL, (*table.position.nominations, (seat, targets[0]))))
    return facts


def _check_targets(table: Table, name: str, ask: Ask, targets: Seats) -> None:
    for target in targets:
        if target not in ask.targets:
            other = table.names[target]
            why = "" if target in table.position.living else ", who is out"
            raise IllegalError("bad-target", f"{name} cannot {ask.verb} {other}{why or ' now'}")
    if len(targets) > 1 and len(set(targets)) < len(targets):
        raise IllegalError("twice", f"{name} names the same player twice")
    if not ask.fewest <= len(targets) <= ask.most:
        wanted = f"at most {ask.most}" if len(targets) > ask.most else f"at least {ask.fewest}"
        raise IllegalError("how-many", f"{name} must name {wanted}, not {len(targets)}")


def is_secret_ballot(table: Table, ask: Ask) -> bool:
    return ask.verb == "vote" and table.rules.house.ballot == "secret"


def tell_pick(table: Table, seat: int, ask: Ask, targets: Seats | None) -> list[Fact]:
    if not table.position.daylight:
        return [Picked(table.killers() if ask.team else (seat,), seat, ask.verb, targets)]
    if is_secret_ballot(table, ask):
        return [Picked((seat,), seat, ask.verb, targets), Voted(ALL, seat, targets is not None)]
    return [Picked(ALL, seat, ask.verb, targets)]


def note_pick(position: Position, facts: list[Fact]) -> None:
    for fact in facts:
        if isinstance(fact, Picked):
            position.set_pick(fact.seat, fact.verb, fact.targets)
            if fact.seat in position.voided:
                position.voided = tuple([seat for seat in position.voided if seat != fact.seat])
        elif isinstance(fact, Nominated):
            position.nominations = fact.nominations
