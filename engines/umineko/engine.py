"""Umineko behind the game interface."""

from typing import Any

from engines.chance import Chance
from engines.events import Party, Seat
from engines.game import Engine, Outcome, Refusal
from engines.umineko import claims, day, night, orders, removal, rooms
from engines.umineko.board import Setup
from engines.umineko.events import GameOver, RoleGiven
from engines.umineko.state import OVER, Order, Phase, State
from engines.umineko.steps import Do, Step, Why

_VOTE, _REMOVE, _ADVANCE = Do.VOTE, Do.REMOVE, Do.ADVANCE


class UminekoEngine(Engine[Setup, State, Step]):
    name = "umineko"
    setup_type = Setup
    state_type = State
    step_type = Step

    def begin(self, setup: Setup) -> Outcome[State]:
        state = State(setup.options, dealt=setup.roles, roles=setup.roles)
        cards = [RoleGiven(Seat(seat), seat, state.role(seat), dealt=True) for seat in state.seats]
        return Outcome(state, [*rooms.moves(None, state), *cards])

    def apply(self, state: State, step: Step, chance: Chance) -> Outcome[State]:
        if state.phase is OVER:
            raise Refusal(Why.GAME_OVER)
        do, seat = step.do, step.seat
        if do is _REMOVE:
            return _with_consequences(state, removal.remove(state, step.targets))
        if do is _ADVANCE:
            orders.require_living(state, step.targets, 0)
            is_night = state.phase is Phase.NIGHT
            outcome = night.resolve(state, chance) if is_night else day.resolve(state)
            return _with_consequences(state, outcome)

        if seat is None or not 0 < seat <= len(state.roles):
            raise Refusal(Why.NO_SUCH_SEAT, count=len(state.seats))
        if do is _VOTE:
            return day.vote(state, seat, step.targets)
        if do is Do.CLAIM and step.role:
            return claims.make(state, seat, step.role, step.targets)
        if do is Do.WITHDRAW and step.skill:
            orders.require_living(state, step.targets, 0)
            if step.skill is Do.VOTE:
                return day.unvote(state, seat)
            return orders.withdraw(state, seat, step.skill)
        return orders.give(state, Order(do, seat, step.targets))

    def summary(self, state: State) -> dict[str, Any]:
        return {
            "phase": state.phase,
            "round": state.round,
            "roles": list(state.roles),
            "alive": state.alive,
            "sacrifices": sorted(state.sacrifices),
            "lovers": sorted(state.lovers),
            "checks": [[check.night, check.target, check.shown] for check in state.checks],
            "revealed": {str(seat): colour for seat, colour in state.revealed.items()},
            "sensed": None if state.sensed is None else list(state.sensed),
            "winners": list(state.winners),
        }


def unmasked(state: State) -> GameOver:
    """All roles, for a game that has ended or been called off."""
    return GameOver(
        Party.TABLE,
        state.winners,
        state.dealt,
        state.roles,
        frozenset(state.deaths),
        state.sacrifices,
        state.lovers,
    )


def _with_consequences(before: State, outcome: Outcome[State]) -> Outcome[State]:
    """Rooms change first, so the dead hear nothing more of theirs."""
    after = outcome.state
    if after.phase is Phase.OVER:
        ending = [*rooms.new_roles(before, after), unmasked(after)]
    else:
        ending = [*rooms.new_roles(before, after), *rooms.farewells(before, after)]
    return Outcome(after, [*rooms.moves(before, after), *outcome.events, *ending])
