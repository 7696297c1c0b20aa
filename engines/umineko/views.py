"""What the table and each seat may know, built up fact by fact."""

from collections.abc import Hashable, Mapping
from dataclasses import dataclass, field

from engines.frozen import assemble, but
from engines.umineko import orders
from engines.umineko.board import ROLES_OF, Role
from engines.umineko.deaths import bodies
from engines.umineko.events import Body
from engines.umineko.history import History, history_of
from engines.umineko.state import (
    LOVERS_NIGHT,
    NIGHT,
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
_ROOM_OF = {do: rule.role.group for do, rule in orders.SKILLS.items() if rule.shared and rule.role}
_DETECTIVE, _DOCTOR, _HUNTER, _WITCH = Role.DETECTIVE, Role.DOCTOR, Role.HUNTER, Role.WITCH


@dataclass(frozen=True)
class TableView:
    phase: Phase
    round: int
    alive: tuple[int, ...]
    dead: tuple[Body, ...]
    awaited: tuple[int, ...]  # who is prompted, and must be ready for the phase to end early
    votes: Mapping[int, int | None]
    candidates: tuple[int, ...]  # who may be voted for
    history: History = field(default_factory=History)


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


@dataclass(frozen=True)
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


def wakes_the_dead(state: State) -> bool:
    """The first witch acts from the grave, so calling on the living alone would point at her."""
    return state.phase is Phase.NIGHT and state.round in (LOVERS_NIGHT, PRAISE_NIGHT)


def awaited(state: State) -> tuple[int, ...]:
    if not wakes_the_dead(state):
        return tuple(state.alive)
    removed = {seat for seat, death in state.deaths.items() if death.cause is Cause.REMOVED}
    return tuple(seat for seat in state.seats if seat not in removed)


def table_view(state: State) -> TableView:
    alive = tuple(state.alive)
    fields = {
        "phase": state.phase,
        "round": state.round,
        "alive": alive,
        "dead": bodies(state, state.deaths),
        "awaited": awaited(state),
        "votes": state.votes,
        "candidates": state.candidates if state.phase is Phase.RUNOFF else alive,
        "history": history_of(state),
    }
    return assemble(TableView, fields)


def seat_view(state: State, seat: int) -> SeatView:
    """The dead keep what they knew, and learn nothing that their group learns later."""
    return Views(state).of(state, seat)


class Views:
    """Makes seats' views of one state after another, and reuses the parts that have not changed."""

    _table: TableView

    def __init__(self, state: State) -> None:
        self._companions: dict[int, dict[int, Role]] = {}
        self._abilities: dict[Hashable, tuple[Ability, ...]] = {}
        self._state = state
        self._open_phase(state)

    def table(self, state: State) -> TableView:
        if state is not self._state:
            self._follow(state)
        return self._table

    def of(self, state: State, seat: int) -> SeatView:
        if state is not self._state:
            self._follow(state)
        view = self._by_day.get(seat)
        if view is None:
            view = self._build(state, seat)
            if state.phase is not NIGHT:
                self._by_day[seat] = view
            return view
        return view if view.table is self._table else but(view, table=self._table)

    def _follow(self, state: State) -> None:
        last, self._state = self._state, state
        # Whatever ends a phase or kills a seat makes new deaths, or else opens a runoff.
        if state.deaths is not last.deaths or state.phase is not last.phase:
            if state.roles is not last.roles:
                self._companions.clear()
            if state.options is not last.options:
                self._abilities.clear()
            self._open_phase(state)
        elif state.claims is not last.claims:
            history = but(self._table.history, claims=state.claims, notes={})
            self._table = but(self._table, votes=state.votes, history=history)
        elif state.votes is not last.votes:
            self._table = but(self._table, votes=state.votes)

    def _open_phase(self, state: State) -> None:
        self._table = table_view(state)
        self._spent: dict[Role, list[Do]] = {}
        for use in state.uses:
            self._spent.setdefault(state.role(use.order.giver), []).append(use.order.skill)
        self._by_day: dict[int, SeatView] = {}  # by day, only a view's table changes

    def _build(self, state: State, seat: int) -> SeatView:
        role, alive = state.roles[seat - 1], seat not in state.deaths
        checks: tuple[Check, ...] = ()
        healed: tuple[int, ...] = ()
        sensed = ritual = allowance = None
        if role is _DETECTIVE:
            checks = state.checks
            if not alive:
                checks = tuple(check for check in checks if state.saw_dawn(seat, check.night))
        elif role is _DOCTOR:
            healed, allowance = orders.healed_last_night(state), orders.uses_left(state, Do.HEAL)
        elif role is _HUNTER:
            sensed = state.sensed
        elif role is _WITCH:
            ritual = _ritual(state, seat)
            allowance = ritual.most_swaps

        # All that `_abilities` depends on, options aside.
        situation = role, alive, state.phase, state.round, allowance, *self._spent.get(role, ())
        abilities = self._abilities.get(situation)
        if abilities is None:
            abilities = self._abilities[situation] = _abilities(state, seat)
        companions = self._companions.get(seat)
        if companions is None:
            companions = self._companions[seat] = _companions(state, seat)
        standing = state.orders and tuple([o for o in state.orders if _sees(state, seat, o)])
        fields = {
            "table": self._table,
            "seat": seat,
            "role": role,
            "alive": alive,
            "companions": companions,
            "abilities": abilities,
            "standing": standing,
            "partner": min(state.lovers - {seat}) if seat in state.lovers else None,
            "checks": checks,
            "healed_last_night": healed,
            "sensed": sensed,
            "ritual": ritual,
        }
        return assemble(SeatView, fields)


def _companions(state: State, seat: int) -> dict[int, Role]:
    group = state.role(seat).group
    if group is None:
        return {}
    roles = ROLES_OF[group]
    arrivals = {
        member: 0 if role is state.dealt[member - 1] else _ARRIVES_ON_NIGHT[role]
        for member, role in enumerate(state.roles, 1)
        if role in roles
    }
    own = arrivals.pop(seat)

    def met(other: int) -> bool:
        night = max(own, arrivals[other])
        return state.saw_dawn(seat, night) and state.saw_dawn(other, night)

    return {
        other: state.roles[other - 1]
        for other in arrivals
        if not (own or arrivals[other]) or met(other)
    }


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
        left = orders.uses_left(state, skill)
        usable = left != 0 and not orders.obstacle(state, seat, skill)
        if skill is Do.SWAP:
            usable = usable and orders.most_swaps(state) > 0
        count = orders.target_count(state, skill)
        abilities.append(Ability(skill, rule.first_night, last, left, count, usable))
    return tuple(abilities)


def _sees(state: State, seat: int, order: Order) -> bool:
    group = _ROOM_OF.get(order.skill)
    if group is None:
        return order.giver == seat
    return state.roles[seat - 1] in ROLES_OF[group] and seat not in state.deaths


def _ritual(state: State, seat: int) -> Ritual:
    # A sacrifice who drops off the list is the new witch, whom only a living first witch meets.
    sacrifices = state.sacrifices if state.saw_dawn(seat, PRAISE_NIGHT) else state.named
    most_swaps = 0 if state.resolved(PRAISE_NIGHT) else orders.most_swaps(state)
    return Ritual(sacrifices, state.revealed, state.lovers, most_swaps)
