"""Moving from one phase to the next."""

from collections.abc import Mapping

from nightcall.engine import day
from nightcall.engine.counting import HandCount, count_by_hand, count_picks
from nightcall.engine.facts import ALL, Began, DrawOffered, Voted
from nightcall.engine.judging import judge
from nightcall.engine.night import check_lots, close_night, open_night
from nightcall.engine.picking import is_secret_ballot, tell_pick
from nightcall.engine.questions import Phase
from nightcall.engine.resolver import Lot
from nightcall.engine.steps import (
    Defence,
    Election,
    Judge,
    LastWord,
    Meet,
    Night,
    PutOut,
    Revenge,
    Runoff,
    Speech,
    Speeches,
    Step,
    Talk,
    Tiebreak,
    Vote,
)
from nightcall.engine.table import Opening, Table
from nightcall.errors import IllegalError

QUIET_ROUNDS_FOR_A_DRAW = 3


def advance(table: Table) -> None:
    """Plays the agenda up to the next step that waits for anyone."""
    position = table.position
    position.phase, position.asks, position.picks, position.voided = None, {}, {}, ()
    while position.ending is None:
        if not position.agenda:
            _new_round(table)
        step = position.agenda.pop(0)
        _keep_time(table, step)
        if opening := _open(table, step):
            position.step = step
            _begin(table, opening, again=False)
            return


def reopen(table: Table) -> None:
    """Puts the same phase to a changed table, keeping the picks that still stand."""
    position = table.position
    assert position.step is not None
    opening = _open(table, position.step)
    if opening is None:
        advance(table)
        return
    picks, position.picks = position.picks, {}
    voided, position.voided = position.voided, ()
    _begin(table, opening, again=True)
    for seat, asks in position.asks.items():
        for ask in asks:
            before = picks.get(seat, {}).get(ask.verb)
            kept = tuple([target for target in before or () if target in ask.targets])
            if before is not None and len(kept) >= (max(ask.fewest, 1) if before else 0):
                position.set_pick(seat, ask.verb, kept)
                table.facts += tell_pick(table, seat, ask, kept)
            elif is_secret_ballot(table, ask) and (before is not None or seat in voided):
                # Unmarking this voter would show the room whom they had voted for.
                position.voided += (seat,)
                table.tell(Voted(ALL, seat, True))


def close(table: Table, hand: HandCount | None, lots: Mapping[int, Lot]) -> None:
    position = table.position
    step, phase = position.step, position.phase
    assert phase is not None
    if lots:
        check_lots(table, lots)
    if isinstance(step, Vote | Election | Runoff):
        _close_ballot(table, step.of if isinstance(step, Runoff) else step, phase, hand)
    elif hand is not None:
        raise IllegalError("no-count", "only an election or a vote has a result")
    elif isinstance(step, Night):
        close_night(table, lots)
    elif isinstance(step, Tiebreak) and phase.speaker is not None:
        day.close_tiebreak(table, step.of, table.pick_of(phase.speaker, "pick"))
    elif isinstance(step, Revenge) and (taken := table.pick_of(step.seat, "take")):
        table.bury_by_day(taken[0], "revenge")
    advance(table)


def _close_ballot(table: Table, of: Vote | Election, phase: Phase, hand: HandCount | None) -> None:
    ask = next(iter(table.position.asks.values()))[0]
    counted = count_by_hand(table, phase, ask, hand) if hand else count_picks(table, phase, ask)
    table.tell(counted)
    if isinstance(of, Vote):
        day.close_vote(table, of, counted, len(ask.targets))
    else:
        day.close_election(table, of, counted)


def _new_round(table: Table) -> None:
    position = table.position
    if position.quiet_rounds == QUIET_ROUNDS_FOR_A_DRAW:
        table.tell(DrawOffered(ALL))
    position.quiet_rounds += 1
    position.agenda = list(table.rules.round)
    # A round with no night in it is still a new day.
    if position.daylight and not any(isinstance(step, Night) for step in position.agenda):
        position.daylight = False


def _keep_time(table: Table, step: Step) -> None:
    position = table.position
    if isinstance(step, Night | Meet):
        position.night += isinstance(step, Night)
        position.daylight, position.minister, position.nominations = False, None, ()
    elif not position.daylight and not isinstance(step, Judge):
        position.daylight = True
        position.day += 1


def _open(table: Table, step: Step) -> Opening | None:
    match step:
        case Night():
            return open_night(table)
        case Judge():
            judge(table, step.voted_out)
        case Talk():
            return Phase("talk", table.position.day), []
        case Vote() | Election():
            return day.open_vote(table, step, None)
        case PutOut():
            table.bury_by_day(step.seat, "vote")
        case Runoff():
            return day.open_vote(table, step.of, step.among)
        case Meet():
            return Phase("opening", 0), []
        case Speeches():
            day.line_up_speeches(table)
        case Speech():
            return day.open_speech(table, step.seat)
        case Defence():
            return day.open_floor(table, "defence", step.seat)
        case LastWord():
            return day.open_floor(table, "last-word", step.seat)
        case Tiebreak():
            return day.open_tiebreak(table, step.among)
        case Revenge():
            return day.open_revenge(table, step.seat)
    return None


def _begin(table: Table, opening: Opening, again: bool) -> None:
    position = table.position
    position.phase, asked = opening
    position.asks = {}
    asks = position.asks
    for fact in asked:
        for seat in fact.seats:
            asks[seat] = (*asks.get(seat, ()), fact.ask)
    table.tell(Began(ALL, position.phase, again))
    table.facts += asked
