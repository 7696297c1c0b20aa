"""What every role's reasoning ends in, and how that becomes steps."""

from collections.abc import Mapping
from functools import lru_cache
from random import Random

from engines.umineko.board import Role
from engines.umineko.claims import CLAIMS_A_DAY
from engines.umineko.steps import Do, Step
from engines.umineko.views import SeatView

Plan = tuple[Do, tuple[int, ...]]  # a night order and its targets
Telling = Mapping[int | None, Role]  # what to be on record with: by checked seat, None for oneself
Wishes = dict[int, float]  # how much the seat wants each candidate executed


@lru_cache(maxsize=4096)
def step(seat: int, do: Do, targets: tuple[int, ...], role: Role | None = None) -> Step:
    return Step(seat=seat, do=do, targets=targets, role=role)


def claim_steps(view: SeatView, telling: Telling) -> list[Step]:
    """What it has not said yet, as far as today's allowance goes."""
    own = [claim for claim in view.table.history.claims if claim.seat == view.seat]
    said = {claim.target: claim.role for claim in own}
    allowed = CLAIMS_A_DAY - sum(claim.day == view.table.round for claim in own)
    return [
        step(view.seat, Do.CLAIM, (target,) if target else (), role)
        for target, role in telling.items()
        if said.get(target) is not role
    ][:allowed]


def draw(weights: Mapping[int, float], rng: Random) -> int:
    """One seat, in proportion to its weight. There must be at least one."""
    left = rng.random() * sum(weights.values())
    for seat, weight in weights.items():
        left -= weight
        if left < 0:
            return seat
    return rng.choice(list(weights))


def best(scores: Mapping[int, float], rng: Random) -> int:
    """The seat with the highest score, near ties falling by chance."""
    return max([(score * (1 + 0.2 * rng.random()), seat) for seat, score in scores.items()])[1]


def group_of(view: SeatView) -> frozenset[int]:
    """With the seat itself and the dead."""
    return frozenset((view.seat, *view.companions))


def strangers(view: SeatView) -> list[int]:
    """The living outside the seat's group."""
    return [seat for seat in view.table.alive if seat != view.seat and seat not in view.companions]
