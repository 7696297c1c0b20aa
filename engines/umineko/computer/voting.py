"""From whom a seat wants executed to the vote that it casts."""

from random import Random

from engines.umineko.computer.moves import Wishes, draw, step
from engines.umineko.computer.reading import read
from engines.umineko.state import RUNOFF
from engines.umineko.steps import Do, Step
from engines.umineko.views import SeatView

_FOLLOWING = 0.6  # how much one more vote on a seat draws others to it
_STUBBORNNESS = 5.0
_VOTE = Do.VOTE


def vote(view: SeatView, wishes: Wishes, rng: Random) -> list[Step]:
    """Drawn rather than the best, so that neither a group nor a table votes as one."""
    votes = view.table.votes
    wishes.pop(view.seat, None)
    if not wishes:
        return [] if view.seat in votes else [step(view.seat, _VOTE, ())]
    if view.partner in wishes:
        wishes[view.partner] *= 0.05

    # A lone vote is wasted, and a believed detective's is worth following.
    credit = read(view.table.history).credit
    backing: dict[int, float] = {}
    for voter, target in votes.items():
        if target in wishes and voter != view.seat:
            backing[target] = backing.get(target, 1.0) + _FOLLOWING + 4 * credit.get(voter, 0.0)
    for seat, pull in backing.items():
        wishes[seat] *= pull

    standing = votes.get(view.seat)
    if standing not in wishes:
        return [step(view.seat, _VOTE, (draw(wishes, rng),))]
    wishes[standing] *= _STUBBORNNESS
    target = draw(wishes, rng)
    return [step(view.seat, _VOTE, (target,))] if wishes[target] > wishes[standing] else []


def is_cornered(view: SeatView) -> bool:
    """Whether the vote is going against the seat."""
    table = view.table
    if table.phase is RUNOFF:
        return view.seat in table.candidates
    if view.seat not in table.votes.values():
        return False
    targets = list(table.votes.values())
    against = targets.count(view.seat)
    return against >= max(2, len(table.alive) // 5) and all(
        targets.count(other) <= against for other in set(targets) if other
    )
