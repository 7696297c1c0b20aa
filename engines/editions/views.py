"""What the table and each seat may know, built up fact by fact."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from engines.editions import deaths, orders, tags, voting
from engines.editions.events import Body
from engines.editions.reading import REMOVAL
from engines.editions.schema import Edition
from engines.editions.selectors import SPARED
from engines.editions.state import (
    NIGHTLY,
    Ballot,
    Claim,
    Deed,
    Finding,
    Order,
    Phase,
    Signal,
    State,
    Use,
)
from engines.events import Room, Seat


class Grave(NamedTuple):
    body: Body
    round: int
    at_night: bool


@dataclass(frozen=True)
class TableView:
    rules: Edition  # as far as it is in play
    board: tuple[str, ...]  # the roles that were dealt, in no seat's order
    phase: Phase
    round: int
    dawns: int
    alive: tuple[int, ...]
    graves: tuple[Grave, ...]
    awaited: tuple[int, ...]  # who must be ready for the stage to end early
    parting: tuple[int, ...]
    voters: tuple[int, ...]
    candidates: tuple[int, ...]  # who may be voted for, or who runs for sheriff
    votes: Mapping[int, int | None]
    have_run: frozenset[int]
    sheriff: int | None
    silenced: tuple[int, ...]
    marks: Mapping[str, frozenset[int]]  # the announced ones
    shown_roles: Mapping[int, str]  # of those whom the vote spared
    claims: tuple[Claim, ...]
    ballots: tuple[Ballot, ...]
    deeds: tuple[Deed, ...]
    signals: tuple[Signal, ...]


class Ability(NamedTuple):
    """A skill that the seat can give now, or may later."""

    skill: str
    is_usable: bool  # right now
    uses_left: int | None
    options: tuple[int, ...]  # whom it may name now
    seen: tuple[int, ...] | None  # with `sees`, while it is usable


@dataclass(frozen=True)
class SeatView:
    table: TableView
    seat: int
    role: str
    is_alive: bool  # as the table knows
    companions: Mapping[int, str]  # met in a room, with their roles
    known: tuple[int, ...]  # through the role's `knows`, as dealt
    partners: tuple[int, ...]  # tied to it
    abilities: tuple[Ability, ...]
    standing: tuple[Order, ...]
    past: tuple[Use, ...]  # its own orders, and those that it shared
    findings: tuple[Finding, ...]
    marked: Mapping[str, frozenset[int]]  # by the role that it inherits from
    heir: int | None  # whom it has named for the badge


def table_view(state: State) -> TableView:
    rules = state.rules
    public = {SPARED, *(skill.mark for skill in rules.skills.values() if skill.announced)}
    no_speech = rules.day.no_speech
    graves = (
        Grave(body, death.round, death.at_night)
        for body in deaths.bodies(state, state.dead)
        for death in [state.deaths[body.seat]]
    )
    return TableView(
        rules=rules,
        board=tuple(sorted(state.dealt)),
        phase=state.phase,
        round=state.round,
        dawns=state.dawns,
        alive=state.alive,
        graves=tuple(graves),
        awaited=awaited(state),
        parting=state.parting,
        voters=voting.voters(state),
        candidates=voting.candidates(state),
        votes=state.votes,
        have_run=state.have_run,
        sheriff=state.sheriff,
        silenced=() if no_speech is None else tuple(sorted(tags.select(state, no_speech))),
        marks={mark: seats for mark, seats in state.marks.items() if mark in public},
        shown_roles=dict(state.shown_roles),
        claims=state.claims,
        ballots=state.ballots,
        deeds=state.deeds,
        signals=state.signals,
    )


def awaited(state: State) -> tuple[int, ...]:
    """The dead too if any of them could act, since calling on one alone would point at them."""
    if state.phase is Phase.FAREWELL:
        return state.parting
    if state.phase is Phase.ELECTION and len(state.candidates) < 2:
        return ()  # no vote could change it
    if not wakes_the_dead(state):
        return state.alive
    return tuple(
        s for s in state.seats if state.is_alive(s) or REMOVAL not in state.deaths[s].causes
    )


def wakes_the_dead(state: State) -> bool:
    return state.phase in NIGHTLY and any(
        skill.from_grave and skill.when == state.phase and skill.works_in(state.round)
        for skill in state.rules.skills.values()
    )


def seat_view(state: State, seat: int, table: TableView | None = None) -> SeatView:
    """Pass the `table` view of the same state, to save making it for each seat."""
    role = state.role(seat)
    as_dealt = state.but(roles=state.dealt, marks={}, deaths={}) if role.knows else state
    met = state.met.get(seat, {})
    uses = [use for use in state.uses if use.order.giver == seat or use.order.giver in met]
    return SeatView(
        table=table or table_view(state),
        seat=seat,
        role=state.roles[seat - 1],
        is_alive=state.is_alive(seat),
        companions=met,
        known=tuple(sorted(tags.select(as_dealt, role.knows, seat) - {seat})) if role.knows else (),
        partners=_partners(state, seat) if state.ties else (),
        abilities=_abilities(state, seat) if role.skills or role.gains else (),
        standing=tuple([order for order in state.orders if _knows_of(state, seat, order)]),
        past=tuple([_as_known(state, use) for use in uses if _took_part(state, seat, use)]),
        findings=_findings(state, seat),
        marked=dict(state.inherited.get(seat, {})),
        heir=state.heir if state.sheriff == seat else None,
    )


def _partners(state: State, seat: int) -> tuple[int, ...]:
    return tuple(sorted({each for tie in state.ties if seat in tie for each in tie} - {seat}))


def _abilities(state: State, seat: int) -> tuple[Ability, ...]:
    next_night = state.round + (state.phase not in NIGHTLY)
    rules, found = state.rules, []
    for key in rules.skills_of(state.roles[seat - 1]):
        skill = rules.skills[key]
        if skill.when == "auto" or not orders.holds(state, seat, key):
            continue
        is_usable = orders.obstacle(state, seat, key) is None
        soonest = next_night if skill.is_ordered_by_night else state.round
        may_yet = (state.is_alive(seat) or skill.from_grave) and not 0 < skill.last < soonest
        if is_usable or may_yet:
            options: tuple[int, ...] = ()
            if is_usable and skill.targets:
                barred = orders.barred(state, seat, key)
                options = tuple([each for each in state.seats if each not in barred])
            seen = orders.seen_by(state, key) if is_usable and skill.sees else None
            found.append(Ability(key, is_usable, orders.uses_left(state, seat, key), options, seen))
    return tuple(found)


def _findings(state: State, seat: int) -> tuple[Finding, ...]:
    rules = state.rules
    elder = rules.roles[state.roles[seat - 1]].inherits
    inherited = rules.skills_of(elder) if elder in rules.roles else []
    until = state.inherited_on.get(seat, 0)
    told = [
        f for f in state.findings if seat in f.to or (f.skill in inherited and f.night <= until)
    ]
    withheld = state.withheld if told else ()
    return tuple([finding for finding in told if finding not in withheld])


def _as_known(state: State, use: Use) -> Use:
    """Only a count of uses shows that an order was blocked."""
    is_plain = use.is_spent or state.rules.skills[use.order.skill].uses is not None
    return use if is_plain else Use(use.round, use.order)


def _knows_of(state: State, seat: int, order: Order) -> bool:
    if order.giver == seat:
        return state.is_alive(seat) or not state.rules.skills[order.skill].shared
    hearers = orders.audiences(state, order)
    return any(
        each == Seat(seat) or (isinstance(each, Room) and seat in state.rooms[each.name])
        for each in hearers
    )


def _took_part(state: State, seat: int, use: Use) -> bool:
    if use.order.giver == seat:
        return True
    death, skill = state.deaths.get(seat), state.rules.skills[use.order.skill]
    was_there = state.roles[seat - 1] == state.dealt[seat - 1] and (
        not death
        or use.round < death.round
        or (use.round == death.round and REMOVAL not in death.causes)
    )
    return skill.shared and was_there and use.order.giver in state.met.get(seat, ())
