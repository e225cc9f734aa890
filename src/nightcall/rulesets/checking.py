"""Mistakes in a host's rule set that its shape alone does not show."""

from collections.abc import Collection, Iterator

from nightcall.engine.cast import FEWEST_PLAYERS, MOST_PLAYERS, check_cast
from nightcall.engine.effects import Inspect, Kill, Link, Peek, Spot
from nightcall.engine.roles import KILLER, MAFIA, Ability, Role
from nightcall.engine.rules import House, Rules
from nightcall.engine.steps import KILLERS, Election, Meet, Night, Speeches, Vote
from nightcall.engine.wins import DRAW, NoneLeft, Outnumber, VotedOut
from nightcall.errors import IllegalError, MalformedError
from nightcall.reading import as_id, suggest
from nightcall.rulesets.document import RuleFile, at, mentions
from nightcall.rulesets.rulebook import Rulebook
from nightcall.rulesets.ruleset import ID, RuleSet
from nightcall.rulesets.settings import settle

_DAY_VERBS = ("vote", "nominate", "pick", "take")
_MOST_ABILITIES = 6
_ALWAYS_SETTINGS = {*House.__struct_fields__, "call_dead_roles"} - {"fouls"}


def misplaced(own: RuleFile) -> Iterator[str]:
    """Other settings follow these, so a file may narrow one but not take it away."""
    for part, table in (("house", own.house), ("manner", own.manner)):
        for key in table:
            if key in _ALWAYS_SETTINGS:
                yield f"{part}.{key}: this is a setting; move it under [settings]"


def mistakes(ruleset: RuleSet, own: RuleFile, library: Collection[str]) -> Iterator[str]:
    """Each as `place: what is wrong; the fix`. `own` is the file without what it extends."""
    with at("settings"):
        settle(ruleset.settings, {})
    book = ruleset.rulebook()
    found = [
        *_in_rules(book.rules, own),
        *_in_names(ruleset, book, own, library),
        *_in_cast(ruleset, book.rules),
    ]
    yield from found or _under_other_settings(ruleset, own)


def _in_rules(rules: Rules, own: RuleFile) -> Iterator[str]:
    granted = sorted({tag for role in rules.roles.values() for tag in role.tags})
    for name, role in rules.roles.items():
        yield from _in_role(f"roles.{name}", role, granted)
        if role.shows_as and role.shows_as not in rules.roles:
            hint = suggest(role.shows_as, rules.roles)
            yield f"roles.{name}.shows_as: {role.shows_as!r} is not dealt here; {hint}"
    yield from _in_wins(rules, len(own.wins), granted)
    yield from _in_steps(rules)


def _under_other_settings(ruleset: RuleSet, own: RuleFile) -> Iterator[str]:
    """What a host could only run into in the lobby."""
    mentioned = set(mentions([own.roles, own.opening, own.round, own.wins, own.house, own.manner]))
    for key, setting in ruleset.settings.items():
        if key not in mentioned and key not in own.choices:
            continue
        for value in setting.values or setting.range or (True, False):
            try:
                book = ruleset.rulebook({key: value} | setting.needs.get(str(value), {}))
                mistake = next(_in_rules(book.rules, own), None)
            except MalformedError as error:
                mistake = str(error)
            if mistake:
                fix = f"leave it out of choices.{key}" if setting.values else f"do not use ${key}"
                yield f"{mistake} (if a host sets {key} = {str(value).lower()}; or {fix})"
                break


def _in_names(
    ruleset: RuleSet, book: Rulebook, own: RuleFile, library: Collection[str]
) -> Iterator[str]:
    rules = book.rules
    for part, keys in (("settings", own.settings), ("choices", own.choices)):
        for key in keys:
            if key not in ruleset.settings:
                yield f"{part}.{key}: no role or step here uses this setting; remove it"
    sides = dict.fromkeys(role.side for role in rules.roles.values())
    for side in own.sides:
        if side not in sides:
            yield f"sides.{side}: no role is on that side; {suggest(side, sides)}"
    woken = {"manner.wake_to_meet": book.manner.wake_to_meet}
    for part, steps in (("opening", rules.opening), ("round", rules.round)):
        for number, step in enumerate(steps, 1):
            if isinstance(step, Night):
                woken[f"{part}[{number}].calls"] = tuple(w for w in step.calls if w != KILLERS)
    for place, names in woken.items():
        for name in names:
            if name not in rules.roles and name not in library:
                yield f"{place}: no role {name!r}; {suggest(name, [KILLERS, *rules.roles])}"
    shown: dict[str, str] = {}
    for role, name in book.words.roles.items():
        other = shown.setdefault(as_id(name), role)
        if other == role and as_id(name) in rules.roles.keys() - book.words.roles.keys():
            other = as_id(name)
        if other != role:
            yield f"roles.{role}.name: {other!r} goes by that name too; choose another"


def _in_role(place: str, role: Role, granted: list[str]) -> Iterator[str]:
    verbs = [ability.verb for ability in role.abilities]
    teams = sum(ability.team for ability in role.abilities)
    if len(verbs) > _MOST_ABILITIES:
        yield f"{place}.abilities: a role has at most {_MOST_ABILITIES}; remove some"
        return
    for tag in role.tags:
        if not ID.fullmatch(tag) or tag.startswith("not-"):
            yield f"{place}.tags: {tag!r} cannot be a tag; use Latin letters, with no 'not-' first"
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
    if not ID.fullmatch(ability.verb) or ability.verb in _DAY_VERBS:
        taken = ", ".join(_DAY_VERBS)
        yield f"{place}.verb: {ability.verb!r} cannot be a verb; use Latin letters, and not {taken}"
    if len({effect.kind for effect in ability.effects}) < len(ability.effects):
        yield f"{place}.effects: an effect is listed twice; keep one"
    if ability.does(Spot) and KILLER not in role.tags:
        yield f"{place}: only a killer is awake to spot anyone; remove it"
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
            today = set() if isinstance(step, Night | Meet) else today | {type(step)}
            if isinstance(step, Meet) and (part, number) != ("opening", 1):
                yield f"{part}[{number}]: the sides meet once; make it the first step of opening"
            if isinstance(step, Vote) and step.method == "roll-call" and Speeches not in today:
                yield f"{part}[{number}]: nobody is ever nominated; put a speeches step before it"
            if isinstance(step, Vote) and step.tie == "minister" and Election not in today:
                yield f"{part}[{number}].tie: nobody is elected; put an election step before it"
    yield from _in_days(rules)


def _in_days(rules: Rules) -> Iterator[str]:
    """A day can run on from the opening into a round, or from one round into the next."""
    opening, each = (
        [(f"{part}[{number}]", step) for number, step in enumerate(steps, 1)]
        for part, steps in (("opening", rules.opening), ("round", rules.round))
    )
    nights = any(isinstance(step, Night) for step in rules.round)
    for steps in [opening + each + each] if nights else [opening, each]:
        spoken = False
        for place, step in steps:
            if spoken and isinstance(step, Speeches):
                yield f"{place}: that day has had its speeches; remove it, or put a night before"
                return
            spoken = isinstance(step, Speeches) or (spoken and not isinstance(step, Night))


def _in_cast(ruleset: RuleSet, rules: Rules) -> Iterator[str]:
    table, (fewest, most) = ruleset.cast, ruleset.players
    named = [table.filler, *(role for row in table.rows.values() for role in row)]
    for role in dict.fromkeys([*named, *([table.beyond.add] if table.beyond else [])]):
        if role not in rules.roles:
            other = suggest(role, rules.roles)
            yield f"cast: {role!r} is not dealt here; list it in adds, or {other}"
            return
    for count in table.rows:
        if not FEWEST_PLAYERS <= count <= MOST_PLAYERS:
            yield f"cast.from.{count}: use a head count from {FEWEST_PLAYERS} to {MOST_PLAYERS}"
    if fewest > most:
        yield "players: give the fewest first, then the most"
    for players in range(fewest, most + 1):
        try:
            check_cast(rules, ruleset.deal(players))
        except IllegalError as error:
            yield f"cast: with {players} players, {error}; change that row, or narrow players"
            return
