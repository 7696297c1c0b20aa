"""Dying, by night or by day: grief, the locks it brings, and who has won."""

from collections.abc import Iterable, Mapping
from dataclasses import replace

from engines.events import Event, Party
from engines.game import Outcome
from engines.umineko.board import Group, Role, Side
from engines.umineko.events import Body, Died, Locked
from engines.umineko.state import Cause, Death, Phase, State

# The groups that the witches cannot wipe out, and can hit only once.
SHIELDED = (Group.KILLERS, Group.DETECTIVES)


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
    return Outcome(replace(state, deaths=deaths, locked_from=locked_from), events)


def newly_dead(before: State, after: State) -> list[int]:
    return sorted(after.deaths.keys() - before.deaths.keys())


def bodies(state: State, seats: Iterable[int]) -> tuple[Body, ...]:
    def shown(role: Role) -> Role | Side | None:
        return {"none": None, "side": role.side, "role": role}[state.options.reveal]

    return tuple(Body(seat, shown(state.role(seat))) for seat in sorted(seats))


def check_victory(state: State) -> State:
    """The state, ended if any side has won."""
    ritual_done = (
        bool(state.named)  # else night 1 has not been resolved
        and state.sacrifices.issubset(state.deaths)
        and not state.living(Role.HUNTER)
    )
    won = {
        Side.BLACK: not state.members(Group.DETECTIVES),
        Side.WHITE: not state.members(Group.KILLERS),
        Side.WITCH: ritual_done and bool(state.members(Group.WITCHES)),
    }
    winners = tuple(side for side in Side if won[side])
    return replace(state, phase=Phase.OVER, winners=winners) if winners else state
