"""The moderator takes a player out of the game, in any phase."""

from engines.events import Party
from engines.game import Outcome
from engines.umineko.deaths import bodies, check_victory, kill, newly_dead
from engines.umineko.events import OrderVoided, Removed
from engines.umineko.orders import SKILLS, audience, require_living
from engines.umineko.state import Cause, Order, State


def remove(before: State, targets: tuple[int, ...]) -> Outcome[State]:
    require_living(before, targets, 1)
    state, deaths = kill(before, {targets[0]: Cause.REMOVED})
    dead = set(newly_dead(before, state))

    def loses_giver(order: Order) -> bool:
        # Those with a group are the killers, the detectives and the witches, the first one too.
        role = SKILLS[order.skill].role
        return order.giver in dead and not (role and role.group)

    aimless = [order for order in state.orders if not dead.isdisjoint(order.targets)]
    state = state.but(
        orders=tuple(o for o in state.orders if o not in aimless and not loses_giver(o)),
        votes={voter: on for voter, on in state.votes.items() if dead.isdisjoint((voter, on))},
        candidates=tuple(seat for seat in state.candidates if seat not in dead),
    )
    events = [
        *deaths,
        Removed(Party.TABLE, targets[0], bodies(state, dead)),
        *(OrderVoided(audience(state, order), order) for order in aimless),
    ]
    return Outcome(check_victory(state), events)
