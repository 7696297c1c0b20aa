"""Public claims. They may be lies, so a refusal never depends on a role."""

from engines.events import Party
from engines.game import Outcome, Refusal
from engines.umineko.board import Role
from engines.umineko.events import Claimed
from engines.umineko.state import Claim, Phase, State
from engines.umineko.steps import Why

CLAIMS_A_DAY = 6  # for each seat: a role and all of XXXIX's checks


def make(state: State, seat: int, role: Role, targets: tuple[int, ...]) -> Outcome[State]:
    if seat in state.deaths:
        raise Refusal(Why.GIVER_DEAD)
    if state.phase is Phase.NIGHT:
        raise Refusal(Why.CLAIM_BY_NIGHT)
    target = _checked_seat(state, seat, role, targets) if targets else None
    own = [claim for claim in state.claims if claim.seat == seat]
    if [claim.role for claim in own if claim.target == target][-1:] == [role]:
        raise Refusal(Why.CLAIM_REPEATED)
    if sum(claim.day == state.round for claim in own) >= CLAIMS_A_DAY:
        raise Refusal(Why.CLAIMS_USED_UP, count=CLAIMS_A_DAY)
    claim = Claim(state.round, seat, role, target)
    return Outcome(state.but(claims=(*state.claims, claim)), [Claimed(Party.TABLE, claim)])


def _checked_seat(state: State, seat: int, role: Role, targets: tuple[int, ...]) -> int:
    """It may be dead by now."""
    if len(targets) > 1:
        raise Refusal(Why.TARGET_COUNT, count=1)
    if targets[0] not in state.seats:
        raise Refusal(Why.NO_SUCH_SEAT, count=len(state.seats))
    if targets[0] == seat:
        raise Refusal(Why.TARGET_SELF)
    if role not in (Role.KILLER, Role.CIVILIAN):
        raise Refusal(Why.CLAIM_NOT_A_RESULT)
    return targets[0]
