"""From whom a seat wants executed to the vote that it casts."""

from random import Random

from engines.umineko.computer.moves import Wishes, draw, step
from engines.umineko.computer.reading import read
from engines.umineko.computer.stories import stories_of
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
    credit, own = read(view.table.history).credit, wishes.copy()
    for voter, target in votes.items():
        if target in own and voter != view.seat:
            pull = _FOLLOWING + 4 * credit[voter] if voter in credit else _FOLLOWING
            wishes[target] += own[target] * pull

    standing = votes.get(view.seat)
    if standing not in wishes:
        return [step(view.seat, _VOTE, (draw(wishes, rng),))]
    wishes[standing] *= _STUBBORNNESS
    rival = draw(wishes, rng)
    return [step(view.seat, _VOTE, (rival,))] if wishes[rival] > wishes[standing] else []


def is_pressed(view: SeatView) -> bool:
    """Whether the seat has been called a killer, or the vote is going against it."""
    table = view.table
    if table.history.claims and view.seat in stories_of(table.history).accusers:
        return True
    if table.phase is RUNOFF:
        return view.seat in table.candidates
    if view.seat not in table.votes.values():
        return False
    targets = list(table.votes.values())
    against = targets.count(view.seat)
    return against >= max(2, len(table.alive) // 5) and all(
        targets.count(other) <= against for other in set(targets) if other
    )
