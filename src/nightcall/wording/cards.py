"""What a role is called, wants and can do, worded from the live rules."""

from collections.abc import Iterator

from msgspec import Struct

from nightcall.engine.cast import Cast
from nightcall.engine.effects import Block, Effect, Inspect, Kill, Link, Peek, Protect
from nightcall.engine.roles import KILLER, LEADER, MAFIA, TOWN, Ability, Role
from nightcall.engine.wins import LastStanding, NoneLeft, Outnumber, Win
from nightcall.rulesets.rulebook import Rulebook
from nightcall.wording.catalogue import has
from nightcall.wording.line import Line, Text, line


class Card(Struct, frozen=True):
    name: Text
    side: str
    side_name: Text
    goal: Line
    powers: list[Text]
    # The verbs that can be used only once a game.
    once: list[str] = []


def role_name(book: Rulebook, role: str) -> Text:
    return book.words.roles.get(role) or _name("role", role)


def side_name(book: Rulebook, side: str) -> Text:
    if side in book.words.sides:
        return book.words.sides[side]
    return _name("side", side) if side in (TOWN, MAFIA) else role_name(book, side)


def tag_name(book: Rulebook, tag: str) -> Text:
    """What a check looks for."""
    return role_name(book, tag) if tag != MAFIA else book.words.sides.get(tag) or line("tag-mafia")


def rules_title(name: str, own: str | None) -> Text:
    return own or _name("rules", name)


def _name(kind: str, name: str) -> Text:
    return line(f"{kind}-{name}") if has(f"{kind}-{name}") else name.replace("-", " ").title()


def in_play(book: Rulebook, cast: Cast | None) -> dict[str, Role]:
    """The roles of this cast, or with no cast all that could be dealt."""
    return {name: role for name, role in book.rules.roles.items() if not cast or cast.get(name)}


def card(book: Rulebook, name: str, cast: Cast | None = None) -> Card:
    """Given the starting cast, the goal names only roles that are in it."""
    role = book.rules.roles[name]
    win = next(win for win in book.rules.wins if win.side == role.side)
    powers: list[Text] = [book.words.notes[name]] if name in book.words.notes else []
    for ability in role.abilities:
        powers += _powers(book, ability)
    if role.revenge:
        powers.append(line("power-revenge"))
    if LEADER in role.tags and book.rules.house.kill_rule == "leader":
        powers.append(line("power-leader"))
    if role.side == MAFIA and KILLER not in role.tags and not role.abilities:
        powers.append(line("power-sleeper"))
    if role.side == MAFIA and MAFIA not in role.tags:
        powers.append(line("power-unseen"))
    if role.shows_as:
        powers.append(line("power-shows-as", role=role_name(book, role.shows_as)))
    side = side_name(book, role.side)
    powers = powers or [line("power-none" if role.side == TOWN else "power-none-alone")]
    once = [ability.verb for ability in role.abilities if ability.when == "once"]
    return Card(role_name(book, name), role.side, side, goal(book, win, cast), powers, once)


def goal(book: Rulebook, win: Win, cast: Cast | None = None) -> Line:
    side = side_name(book, win.side)
    match win:
        case NoneLeft():
            sought = {n: r for n, r in in_play(book, cast).items() if set(r.tags) & set(win.tags)}
            only_mafia = all(role.side == MAFIA for role in sought.values())
            if only_mafia and win.side == TOWN and MAFIA not in book.words.sides:
                return line("goal-town")
            return line("goal-none-left", roles=[role_name(book, name) for name in sought])
        case Outnumber():
            return line(f"goal-{win.at}", side=side)
        case LastStanding():
            return line("goal-last-standing", count=win.among)
    return line(f"goal-{win.reason}")


def _powers(book: Rulebook, ability: Ability) -> Iterator[Line]:
    if ability.team:
        yield line("power-team")
        if ability.picks == "several":
            yield line("power-several")
        yield line(f"power-team-{book.rules.house.kill_rule}")
        return
    first, *rest = ability.effects
    yield line(f"power-{ability.when}", does=_does(book, first))
    for effect in rest:
        yield line("power-also", does=_does(book, effect))
    for effect in ability.effects:
        yield from _fine_print(ability, effect)
    if ability.picks == "several":
        yield line("power-several")
    if ability.picks == "two" and not ability.does(Link):
        yield line("power-two")
    if ability.on_self != "never" or (ability.does(Protect) and not ability.does(Block)):
        yield line(f"power-self-{ability.on_self}")
    if not ability.repeat:
        yield line("power-no-repeat")


def _does(book: Rulebook, effect: Effect) -> Line:
    if isinstance(effect, Inspect):
        return line(f"does-inspect-{effect.learns}", tag=tag_name(book, effect.tag))
    return line(f"does-{effect.kind}")


def _fine_print(ability: Ability, effect: Effect) -> Iterator[Line]:
    match effect:
        case Peek():
            yield line("power-peek-risk", count=effect.caught_one_in)
        case Block() if ability.on_allies:
            yield line(f"power-block-{effect.stops}")
        case Protect(announced=True):
            yield line("power-announced")
        case Kill(signed=True):
            yield line("power-signed")
