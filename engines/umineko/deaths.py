"""Dying, by night or by day: grief, the locks it brings, and who has won."""

from collections.abc import Iterable, Mapping
from functools import lru_cache

from engines.events import Event, Party
from engines.game import Outcome
from engines.umineko.board import ROLES_OF, Group, Role, Side
from engines.umineko.events import Body, Died, Locked
from engines.umineko.state import Cause, Death, Phase, State

# The groups that the witches cannot wipe out, and can hit only once.
SHIELDED = (Group.KILLERS, Group.DETECTIVES)

_body = lru_cache(maxsize=None, typed=True)(Body)  # as strings, the witch's side equals her role


def with_grief(state: State, dying: Mapping[int, Cause]) -> dict[int, Cause]:
    """The dying, and the lover who follows one of them."""
    if state.lovers.isdisjoint(dying):
        return dict(dying)
    return {**dict.fromkeys(state.lovers, Cause.GRIEF), **dying}


def kill(state: State, dying: Mapping[int, Cause], by_witch: int | None = None) -> Outcome[State]:
    """`by_witch` is the seat on which the witch's strike landed."""
    deaths, locked_from = dict(state.deaths), dict(state.locked_from)
    events: list[Event] = []
    for seat, cause in sorted(with_grief(state, dying).items()):
        deaths[seat] = Death(state.round, state.phase, cause)
        events.append(Died(Party.MODERATOR, seat, cause))
        group = state.role(seat).group
        locks = cause is Cause.GRIEF or seat == by_witch
        if locks and group and group in SHIELDED and group not in locked_from:
            locked_from[group] = state.round + 1
            events.append(Locked(Party.MODERATOR, group))
    return Outcome(state.but(deaths=deaths, locked_from=locked_from), events)


def newly_dead(before: State, after: State) -> list[int]:
    return sorted(after.deaths.keys() - before.deaths.keys())


def bodies(state: State, seats: Iterable[int]) -> tuple[Body, ...]:
    return tuple([_body(seat, shown(state, seat)) for seat in sorted(seats)])


def shown(state: State, seat: int) -> Role | Side | None:
    """What the seat's death shows the table."""
    if state.options.reveal == "none":
        return None
    return state.role(seat) if state.options.reveal == "role" else state.role(seat).side


def check_victory(state: State) -> State:
    """The state, ended if any side has won."""
    living = {role for seat, role in enumerate(state.roles, 1) if seat not in state.deaths}
    ritual_done = (
        bool(state.named)  # else night 1 has not been resolved
        and Role.HUNTER not in living
        and state.sacrifices.issubset(state.deaths)
    )
    won = {
        Side.BLACK: Role.DETECTIVE not in living,
        Side.WHITE: living.isdisjoint(ROLES_OF[Group.KILLERS]),
        Side.WITCH: ritual_done and Role.WITCH in living,
    }
    winners = tuple([side for side in won if won[side]])
    return state.but(phase=Phase.OVER, winners=winners) if winners else state
