"""What a narrator says and does at each call of a night."""

from msgspec import Struct

from nightcall.engine.calls import Call
from nightcall.engine.cast import Cast
from nightcall.engine.effects import Inspect, Peek, Silence, Spot, Watch
from nightcall.engine.roles import KILLER, MAFIA, TOWN, Ability
from nightcall.engine.steps import KILLERS
from nightcall.rulesets.rulebook import Rulebook
from nightcall.wording.cards import role_name
from nightcall.wording.line import Line, Text, line


class Prompt(Struct, frozen=True):
    """Lines to `say` aloud, and things to `do` in silence."""

    say: list[Line]
    do: list[Line] = []


def nightfall(book: Rulebook) -> Prompt:
    masks = "-masks" if book.manner.masks else ""
    return Prompt([line(f"call-nightfall{masks}")], [line(f"do-nightfall{masks}")])


def daybreak(book: Rulebook) -> Line:
    return line("call-daybreak-masks" if book.manner.masks else "call-daybreak")


def called(book: Rulebook, call: Call) -> Text:
    if call.who == KILLERS:
        return book.words.sides.get(MAFIA) or line("call-killers")
    role = role_name(book, call.who)
    return line("call-nth", role=role, number=call.nth + 1) if call.of > 1 else role


def wake(book: Rulebook, call: Call) -> Line:
    return line("call-wake-team" if call.who == KILLERS else "call-wake", who=called(book, call))


def sleep(book: Rulebook, call: Call) -> Line:
    return line("call-sleep-team" if call.who == KILLERS else "call-sleep", who=called(book, call))


def question(book: Rulebook, call: Call, role: str, ability: Ability) -> Prompt:
    if ability.does(Spot):
        return Prompt([], [line("do-spot")])
    if ability.does(Peek):
        return Prompt([line("call-peek", who=role_name(book, role))], [line("do-peek")])
    who = called(book, call)
    if ability.team:
        return Prompt([line("call-team", who=who)], [line(f"do-{book.rules.house.kill_rule}")])
    optional = [line("do-once")] if ability.when == "once" else []
    return Prompt([line(f"call-{ability.effects[0].kind}", who=who)], optional)


def answering(ability: Ability) -> Prompt:
    """How an ability's answer is given without a word."""
    for effect in ability.effects:
        match effect:
            case Inspect():
                return Prompt([], [line(f"do-answer-{effect.learns}")])
            case Watch():
                return Prompt([], [line("do-answer-visitors")])
            case Silence():
                return Prompt([line("call-silenced")], [line("do-touch")])
    return Prompt([])


def lovers() -> Prompt:
    return Prompt([line("call-lovers"), line("call-lovers-sleep")], [line("do-lovers")])


def meeting(book: Rulebook, cast: Cast, everyone: bool = False) -> list[tuple[Prompt, list[str]]]:
    """The opening night: each call, and the roles that it shows to the narrator.

    With `everyone`, all but the plainest role are woken, for a narrator who has not seen the cards.
    """
    roles = book.rules.roles
    side = [name for name in cast if roles[name].side == MAFIA]
    team = Call(KILLERS, ())
    say = [line("call-meet", who=called(book, team))]
    say += [
        line("call-wake", who=role_name(book, name))
        for name in side
        if KILLER not in roles[name].tags
    ]
    commonest = max(
        side, key=lambda name: (not roles[name].unique, KILLER in roles[name].tags, cast[name])
    )
    say += [
        line("call-raise-hand", who=role_name(book, name)) for name in side if name != commonest
    ]
    calls = [(Prompt([*say, line("call-all-sleep")]), side)]
    for name in dict.fromkeys((*book.manner.wake_to_meet, *(cast if everyone else ()))):
        if (
            name in cast
            and name not in side
            and (name in book.manner.wake_to_meet or _special(book, name))
        ):
            calls += [
                (_introduction(book, Call(name, (), nth, cast[name])), [name])
                for nth in range(cast[name])
            ]
    return calls


def _special(book: Rulebook, name: str) -> bool:
    role = book.rules.roles[name]
    return bool(role.abilities or role.revenge or role.tags or role.side != TOWN)


def _introduction(book: Rulebook, call: Call) -> Prompt:
    apart = [line("do-apart")] if call.of > 1 else []
    return Prompt([wake(book, call), sleep(book, call)], [line("do-note-who"), *apart])
