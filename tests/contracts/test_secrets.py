"""Nobody is told more than the rules show them. The viewer `None` is the big screen."""

from contextlib import suppress
from itertools import zip_longest

from nightcall.engine.facts import (
    ALL,
    Counted,
    Dawned,
    Dealt,
    Ended,
    Glimpsed,
    Learned,
    Left,
    Linked,
    Picked,
    Silenced,
)
from nightcall.engine.knowledge import Knowledge
from nightcall.engine.roles import KILLER, MAFIA
from nightcall.errors import IllegalError
from tests.contracts.every import for_every_game
from tests.contracts.playing import deal, run

# The only facts that may depend on a secret. Twins part at the first that differs.
_NEWS = Dawned | Left | Counted | Learned | Glimpsed | Linked | Silenced | Ended


def _viewers(game):
    return [None, *range(len(game.table.roles))]


def _told(facts, viewer):
    return [fact for fact in facts if fact.to == ALL or viewer in fact.to]


@for_every_game(12, rulings=0.3)
def test_twins_look_the_same_until_the_rules_give_news(game, chance):
    for viewer in _viewers(game):
        for ours, theirs in _side_by_side(game, viewer, chance):
            pairs = zip_longest(_told(ours, viewer), _told(theirs, viewer))
            if parting := next((pair for pair in pairs if pair[0] != pair[1]), None):
                assert any(isinstance(fact, _NEWS) for fact in parting), (viewer, parting)
                break


def _side_by_side(game, viewer, chance):
    """Each command's facts, in the game and in a twin with other hidden roles and picks."""
    table, facts = game.again()
    twin, twin_facts = deal(table.rules, _swap_hidden_roles(table, viewer, chance))
    yield facts, twin_facts
    for command in game.commands:
        facts = run(table, command)
        if command[0] == "pick" and not _told(facts[:1], viewer):
            yield facts, _another_pick(twin, chance, *command[1:])
        elif command[0] == "close" and command[2:]:
            try:
                yield facts, run(twin, command)
            except IllegalError:
                yield facts, run(twin, ("close",))
        else:
            yield facts, run(twin, command)


def _swap_hidden_roles(table, viewer, chance):
    roles = list(table.position.roles)
    allied = viewer is not None and table.roles[viewer].side == MAFIA
    hidden = [
        seat
        for seat, role in enumerate(table.roles)
        if seat != viewer and not (allied and role.side == MAFIA)
    ]
    one, other = chance.choices(hidden, k=2)
    roles[one], roles[other] = roles[other], roles[one]
    return roles


def _another_pick(twin, chance, seat, verb, targets):
    ask = twin.ask_of(seat, verb)
    if ask and targets and len(targets) <= len(ask.targets) and chance.random() < 0.3:
        targets = tuple(chance.sample(ask.targets, len(targets)))
    with suppress(IllegalError):
        return run(twin, ("pick", seat, verb, targets))
    return []


@for_every_game(4)
def test_knowledge_needs_nothing_that_its_viewer_was_not_told(game, chance):
    for viewer in _viewers(game):
        whole, own = Knowledge(), Knowledge()
        for fact in game.facts:
            whole.learn([fact])
            if isinstance(fact, Dealt) and fact.seat != viewer:
                own.learn([Dealt(fact.to, fact.seat, "unknown")])
            else:
                own.learn(_told([fact], viewer))
            assert (own.board, own.ballots) == (whole.board, whole.ballots)
            assert own.hands.get(viewer) == whole.hands.get(viewer)


@for_every_game(25)
def test_news_reaches_only_those_it_is_for(game, chance):
    roles, house = game.table.roles, game.book.rules.house
    known = Knowledge()
    for fact in game.facts:
        known.learn([fact])
        match fact:
            case Learned() | Glimpsed():
                assert fact.to == (fact.by,)
            case Dealt() | Silenced():
                assert fact.to == (fact.seat,)
            case Linked():
                assert fact.to == fact.lovers
            case Picked() if known.board.phase.kind == "night" and fact.to != (fact.seat,):
                assert fact.to == tuple(s for s in known.board.living if KILLER in roles[s].tags)
                assert fact.verb == "kill"
            case Picked(verb="vote") if house.ballot == "secret":
                assert fact.to == (fact.seat,)
            case Left() if fact.role and house.reveal != "always":
                avenges = roles[fact.seat].revenge and fact.how not in (
                    "home",
                    "overruled",
                    "fouls",
                )
                assert avenges or (house.reveal, fact.how) == ("night", "night")
