"""Mistakes in a host's rule set that its shape alone does not show."""

from collections.abc import Iterator

from nightcall.engine.cast import check_cast
from nightcall.engine.effects import Inspect, Kill, Link, Peek
from nightcall.engine.roles import KILLER, MAFIA, Ability, Role
from nightcall.engine.rules import Rules
from nightcall.engine.steps import Election, Night, Speeches, Vote
from nightcall.engine.wins import DRAW, NoneLeft, Outnumber, VotedOut
from nightcall.errors import IllegalError
from nightcall.reading import suggest
from nightcall.rulesets.ruleset import ID, RuleSet


def mistakes(ruleset: RuleSet, own_wins: int) -> Iterator[str]:
    """Each as `place: what is wrong; the fix`. The first `own_wins` wins are the file's own."""
    rules = ruleset.rulebook().rules
    granted = sorted({tag for role in rules.roles.values() for tag in role.tags})
    for name, role in rules.roles.items():
        yield from _in_role(f"roles.{name}", role, granted)
    yield from _in_wins(rules, own_wins, granted)
    yield from _in_steps(rules)
    yield from _in_cast(ruleset, rules)


def _in_role(place: str, role: Role, granted: list[str]) -> Iterator[str]:
    verbs = [ability.verb for ability in role.abilities]
    teams = sum(ability.team for ability in role.abilities)
    if len(set(verbs)) < len(verbs):
        yield f"{place}: two abilities share a verb; give each its own"
    if teams > 1 or (teams and role.side != MAFIA):
        yield f'{place}: only one ability, of a role with side = "mafia", can have team = true'
    if KILLER in role.tags and not teams:
        yield f"{place}.tags: {KILLER!r} comes with an ability that has team = true; remove it"
    if not ID.fullmatch(role.side) or role.side == DRAW:
        yield f"{place}.side: {role.side!r} cannot be a side; use small Latin letters and hyphens"
    for number, ability in enumerate(role.abilities, 1):
        yield from _in_ability(f"{place}.abilities[{number}]", role, ability, granted)


def _in_ability(place: str, role: Role, ability: Ability, granted: list[str]) -> Iterator[str]:
    if not ID.fullmatch(ability.verb) or ability.verb == "vote":
        yield f"{place}.verb: {ability.verb!r} cannot be a verb; use small letters, and not 'vote'"
    if ability.does(Link) and ability.picks != "two":
        yield f'{place}: a link joins two players; add picks = "two"'
    if ability.does(Peek) != (ability.picks == "none"):
        yield f'{place}: picks = "none" goes with the peek effect, and only with it'
    if ability.team and (
        ability.picks == "two" or any(type(e) is not Kill for e in ability.effects)
    ):
        yield f"{place}: the team's ability is a kill alone; put the rest in another ability"
    if not ability.on_allies and role.side != MAFIA:
        yield f"{place}.on_allies: only the mafia side know their allies; remove it"
    for effect in ability.effects:
        if isinstance(effect, Inspect) and effect.learns == "side" and effect.tag not in granted:
            yield _ungranted(place, effect.tag, granted)


def _in_wins(rules: Rules, own: int, granted: list[str]) -> Iterator[str]:
    sides = dict.fromkeys(role.side for role in rules.roles.values())
    votes = any(isinstance(step, Vote) for step in (*rules.opening, *rules.round))
    for number, win in enumerate(rules.wins[:own], 1):
        if win.side not in sides and win.side != DRAW:
            yield f"wins[{number}].side: no role is on {win.side!r}; {suggest(win.side, sides)}"
        tags = win.tags if isinstance(win, NoneLeft) else ()
        for tag in (win.tag,) if isinstance(win, Outnumber) else tags:
            if tag not in granted:
                yield _ungranted(f"wins[{number}]", tag, granted)
    for side in sides:
        if not any(w.side == side and (votes or not isinstance(w, VotedOut)) for w in rules.wins):
            yield f'wins: the side {side!r} cannot win; add a [[wins]] with side = "{side}"'


def _ungranted(place: str, tag: str, granted: list[str]) -> str:
    return (
        f"{place}: no role has the tag {tag!r}; add it to a role's tags, or {suggest(tag, granted)}"
    )


def _in_steps(rules: Rules) -> Iterator[str]:
    if not any(isinstance(step, Night | Vote) for step in rules.round):
        yield "round: nobody can ever leave, so it never ends; add a night or a vote step"
    for part, steps in (("opening", rules.opening), ("round", rules.round)):
        today: set[type] = set()
        for number, step in enumerate(steps, 1):
            today = set() if isinstance(step, Night) else today | {type(step)}
            if isinstance(step, Vote) and step.method == "roll-call" and Speeches not in today:
                yield f"{part}[{number}]: nobody is ever nominated; put a speeches step before it"
            if isinstance(step, Vote) and step.tie == "minister" and Election not in today:
                yield f"{part}[{number}].tie: nobody is elected; put an election step before it"


def _in_cast(ruleset: RuleSet, rules: Rules) -> Iterator[str]:
    table, (fewest, most) = ruleset.cast, ruleset.players
    named = [table.filler, *(role for row in table.rows.values() for role in row)]
    for role in dict.fromkeys([*named, *([table.beyond.add] if table.beyond else [])]):
        if role not in rules.roles:
            other = suggest(role, rules.roles)
            yield f"cast: {role!r} is not dealt here; list it in adds, or {other}"
            return
    if fewest > most:
        yield "players: give the fewest first, then the most"
    for players in range(fewest, most + 1):
        try:
            check_cast(rules, ruleset.deal(players))
        except IllegalError as error:
            yield f"cast: with {players} players, {error}; change that row, or narrow players"
            return
