"""A simple computer player. It is given its seat's view and nothing else."""

from collections import Counter
from random import Random

from engines.umineko.board import Role
from engines.umineko.state import Phase
from engines.umineko.steps import Do, Step
from engines.umineko.views import Ability, SeatView

# How often a skill is used when it can be. A group's single uses are left to its people.
_EAGERNESS = {
    Do.ABSOLUTE: 0.0,
    Do.GUARD: 0.0,
    Do.SWAP: 0.0,
    Do.HEAL: 0.4,
    Do.BLUE: 0.5,
    Do.RED: 0.3,
    Do.PRAISE: 0.15,
}


def choose(view: SeatView, rng: Random) -> list[Step]:
    """The seat's steps for this phase, all legal. It never replaces a standing order."""
    if view.table.phase is not Phase.NIGHT:
        return [_vote(view, rng)] if view.alive else []
    taken = {Do.KNIFE if order.skill is Do.ABSOLUTE else order.skill for order in view.standing}
    steps = []
    for ability in view.abilities:
        if not ability.usable or ability.skill in taken:
            continue
        if rng.random() < _EAGERNESS.get(ability.skill, 1.0):
            pool = _pool(view, ability)
            if len(pool) >= ability.targets:
                targets = tuple(sorted(rng.sample(pool, ability.targets)))
                steps.append(Step(seat=view.seat, do=ability.skill, targets=targets))
    return steps


def _pool(view: SeatView, ability: Ability) -> list[int]:
    others = _strangers(view, view.table.alive)
    match ability.skill:
        case Do.CHECK:
            return [seat for seat in others if all(seat != check.target for check in view.checks)]
        case Do.HEAL:
            return [seat for seat in others if seat not in view.healed_last_night]
        case Do.LOVERS if view.ritual:
            return [seat for seat in others if seat not in view.ritual.sacrifices]
    return _prey(view, others) or others


def _vote(view: SeatView, rng: Random) -> Step:
    others = _strangers(view, view.table.candidates)
    suspects = _prey(view, others) or others
    if not suspects:
        return Step(seat=view.seat, do=Do.VOTE)
    # Leaning towards those who already have votes makes for fewer ties.
    tally = Counter(view.table.votes.values())
    [target] = rng.choices(suspects, [1 + 4 * tally[seat] for seat in suspects])
    return Step(seat=view.seat, do=Do.VOTE, targets=(target,))


def _strangers(view: SeatView, seats: tuple[int, ...]) -> list[int]:
    return [seat for seat in seats if seat not in (view.seat, view.partner, *view.companions)]


def _prey(view: SeatView, seats: list[int]) -> list[int]:
    """Those whom the seat has a reason to want dead."""
    wanted = {check.target for check in view.checks if check.shown == "killer"}
    if view.ritual:
        wanted |= view.ritual.sacrifices
    if view.role is Role.HUNTER:
        wanted.update(view.sensed or ())
    return [seat for seat in seats if seat in wanted]
