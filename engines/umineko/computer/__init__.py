"""Computer players. Each call is given one seat's view and a generator, and remembers nothing.

At night, call `choose`. By day, call `claims` for every seat as the day opens; later, call
`claims` again for its answers and then `choose`, with a fresh view, for its vote.
"""

from collections.abc import Callable, Iterable, Mapping
from random import Random

from engines.umineko.board import Role
from engines.umineko.computer import commoners, detectives, killers, voting, witches
from engines.umineko.computer.moves import Plan, Telling, Wishes, claim_steps, step
from engines.umineko.computer.remarks import Ground, Remark, Says, remark, remark_on
from engines.umineko.orders import KNIVES, SKILLS
from engines.umineko.state import DAY, NIGHT, OVER, RUNOFF
from engines.umineko.steps import Do, Step
from engines.umineko.views import SeatView

__all__ = ["Ground", "Remark", "Says", "choose", "claims", "proposals", "remark", "remark_on"]

_Planner = Callable[[SeatView, set[Do], Random], Iterable[Plan]]

_PLANS: Mapping[Role, _Planner] = {
    Role.KILLER: killers.plans,
    Role.ACCOMPLICE: killers.plans,
    Role.DETECTIVE: detectives.plans,
    Role.DOCTOR: commoners.doctors_plans,
    Role.HUNTER: commoners.hunters_plans,
    Role.CIVILIAN: commoners.civilians_plans,
    Role.WITCH: witches.plans,
}
# The hunter never comes out, since the witches need him dead.
_TELLINGS: Mapping[Role, Callable[[SeatView, Random], Telling]] = {
    Role.KILLER: killers.telling,
    Role.ACCOMPLICE: killers.telling,
    Role.DETECTIVE: detectives.telling,
    Role.DOCTOR: commoners.doctors_telling,
    Role.CIVILIAN: commoners.civilians_telling,
    Role.WITCH: witches.telling,
}
_WISHES: Mapping[Role, Callable[[SeatView], Wishes]] = {
    Role.KILLER: killers.wishes,
    Role.ACCOMPLICE: killers.wishes,
    Role.DETECTIVE: detectives.wishes,
    Role.WITCH: witches.wishes,
}


def choose(view: SeatView, rng: Random, *, sparing: bool = False) -> list[Step]:
    """The seat's orders or its vote, all legal. It never replaces a standing order.

    Once the seat has voted, each call is a chance to be swayed, and is empty if it is not.
    `sparing` leaves a group's single uses to the people in it.
    """
    phase = view.table.phase
    if phase is not NIGHT:
        if not view.alive or phase is OVER:
            return []
        return voting.vote(view, _WISHES.get(view.role, commoners.wishes)(view), rng)
    usable = {ability.skill for ability in view.abilities if ability.usable}
    for order in view.standing:
        usable.difference_update(KNIVES if order.skill in KNIVES else (order.skill,))
    if sparing:
        usable = {skill for skill in usable if not (SKILLS[skill].shared and SKILLS[skill].once)}
    return _orders(view, usable, rng)


def proposals(view: SeatView, rng: Random) -> list[Step]:
    """The orders that it would like its group to give tonight, whatever stands already.

    They are to be said, not applied: an accomplice proposes a knife that he may not use.
    """
    if view.table.phase is not NIGHT or not view.alive:
        return []
    usable = {a.skill for a in view.abilities if a.usable and SKILLS[a.skill].shared}
    return _orders(view, {Do.KNIFE} if view.role is Role.ACCOMPLICE else usable, rng)


def claims(view: SeatView, rng: Random) -> list[Step]:
    """What the seat claims now, all legal in this order. Mostly nothing."""
    if not view.alive or view.table.phase not in (DAY, RUNOFF):
        return []
    telling = _TELLINGS[view.role](view, rng) if view.role in _TELLINGS else None
    return claim_steps(view, telling) if telling else []


def _orders(view: SeatView, usable: set[Do], rng: Random) -> list[Step]:
    if not usable:
        return []
    plans = _PLANS[view.role](view, usable, rng)
    return [step(view.seat, skill, targets) for skill, targets in plans]
