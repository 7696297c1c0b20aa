"""What the table and each seat may know, built up fact by fact."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from engines.umineko import orders
from engines.umineko.board import Role
from engines.umineko.deaths import bodies
from engines.umineko.events import Body
from engines.umineko.state import (
    LOVERS_NIGHT,
    PRAISE_NIGHT,
    Cause,
    Check,
    Colour,
    Order,
    Phase,
    State,
)
from engines.umineko.steps import Do

_ARRIVES_ON_NIGHT = {Role.ACCOMPLICE: 1, Role.WITCH: PRAISE_NIGHT}


@dataclass(frozen=True, slots=True)
class TableView:
    phase: Phase
    round: int
    alive: tuple[int, ...]
    dead: tuple[Body, ...]
    awaited: tuple[int, ...]  # who is prompted, and must be ready for the phase to end early
    votes: Mapping[int, int | None]
    candidates: tuple[int, ...]  # who may be voted for


@dataclass(frozen=True, slots=True)
class Ability:
    """A skill that a seat has tonight or on a later night."""

    skill: Do
    first_night: int
    last_night: int | None
    uses_left: int | None
    targets: int
    usable: bool  # right now


@dataclass(frozen=True, slots=True)
class Ritual:
    """What a witch knows."""

    sacrifices: frozenset[int]
    revealed: Mapping[int, Colour]
    lovers: frozenset[int]
    most_swaps: int


@dataclass(frozen=True, slots=True)
class SeatView:
    table: TableView
    seat: int
    role: Role
    alive: bool
    companions: Mapping[int, Role]
    abilities: tuple[Ability, ...]
    standing: tuple[Order, ...]
    partner: int | None
    checks: tuple[Check, ...]
    healed_last_night: tuple[int, ...]
    sensed: tuple[int, ...] | None
    ritual: Ritual | None


def table_view(state: State) -> TableView:
    alive = tuple(state.alive)
    awaited = alive
    if state.phase is Phase.NIGHT and state.round in (LOVERS_NIGHT, PRAISE_NIGHT):
        # The first witch acts from the grave, so waiting for the living alone would point at her.
        removed = {seat for seat, death in state.deaths.items() if death.cause is Cause.REMOVED}
        awaited = tuple(seat for seat in state.seats if seat not in removed)
    return TableView(
        phase=state.phase,
        round=state.round,
        alive=alive,
        dead=bodies(state, state.deaths),
        awaited=awaited,
        votes=state.votes,
        candidates=state.candidates if state.phase is Phase.RUNOFF else alive,
    )


def seat_view(state: State, seat: int) -> SeatView:
    """The dead keep what they knew, and learn nothing that their group learns later."""
    role = state.role(seat)
    checks = state.checks if role is Role.DETECTIVE else ()
    return SeatView(
        table=table_view(state),
        seat=seat,
        role=role,
        alive=seat not in state.deaths,
        companions=_companions(state, seat),
        abilities=_abilities(state, seat),
        standing=tuple(order for order in state.orders if _sees(state, seat, order)),
        partner=min(state.lovers - {seat}) if seat in state.lovers else None,
        checks=tuple(check for check in checks if state.saw_dawn(seat, check.night)),
        healed_last_night=orders.healed_last_night(state) if role is Role.DOCTOR else (),
        sensed=state.sensed if role is Role.HUNTER else None,
        ritual=_ritual(state, seat) if role is Role.WITCH else None,
    )


def _companions(state: State, seat: int) -> dict[int, Role]:
    group = state.role(seat).group
    if group is None:
        return {}

    def arrival(member: int) -> int:
        converted = state.role(member) is not state.dealt[member - 1]
        return _ARRIVES_ON_NIGHT[state.role(member)] if converted else 0

    def met(other: int) -> bool:
        night = max(arrival(seat), arrival(other))
        return state.saw_dawn(seat, night) and state.saw_dawn(other, night)

    fellows = (other for other in state.seats if other != seat and state.role(other).group is group)
    return {other: state.role(other) for other in fellows if met(other)}


def _abilities(state: State, seat: int) -> tuple[Ability, ...]:
    next_night = state.round if state.phase is Phase.NIGHT else state.round + 1
    abilities = []
    for skill, rule in orders.SKILLS.items():
        last = orders.last_night(state, skill)
        if (
            rule.role not in (None, state.role(seat))
            or (seat in state.deaths and not rule.from_grave)
            or (last is not None and last < max(next_night, rule.first_night))
        ):
            continue
        left = orders.uses_left(_at_nightfall(state), skill)
        usable = left != 0 and not orders.obstacle(state, seat, skill)
        if skill is Do.SWAP:
            usable = usable and orders.most_swaps(state) > 0
        count = orders.target_count(state, skill)
        abilities.append(Ability(skill, rule.first_night, last, left, count, usable))
    return tuple(abilities)


def _at_nightfall(state: State) -> State:
    """The doctor hears of his second use at nightfall. Sooner, it would name a dead detective."""
    earlier = {seat: death for seat, death in state.deaths.items() if death.round < state.round}
    return replace(state, deaths=earlier)


def _sees(state: State, seat: int, order: Order) -> bool:
    if orders.SKILLS[order.skill].shared:
        return seat not in state.deaths and state.role(seat).group is state.role(order.giver).group
    return order.giver == seat


def _ritual(state: State, seat: int) -> Ritual:
    # A sacrifice who drops off the list is the new witch, whom only a living first witch meets.
    sacrifices = state.sacrifices if state.saw_dawn(seat, PRAISE_NIGHT) else state.named
    most_swaps = 0 if state.resolved(PRAISE_NIGHT) else orders.most_swaps(state)
    return Ritual(sacrifices, state.revealed, state.lovers, most_swaps)
