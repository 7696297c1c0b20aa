"""Detectives: they check whom they suspect, and one at a time comes out with what they found."""

from collections.abc import Iterator
from random import Random

from engines.umineko.board import Role
from engines.umineko.computer.moves import Plan, Telling, Wishes, best, strangers
from engines.umineko.computer.reading import Knowledge, Reading, read_knowing
from engines.umineko.computer.stories import stories_of
from engines.umineko.computer.voting import is_cornered
from engines.umineko.state import PRAISE_NIGHT
from engines.umineko.steps import Do
from engines.umineko.views import SeatView


def plans(view: SeatView, usable: set[Do], rng: Random) -> Iterator[Plan]:
    reading, others = reading_of(view), strangers(view)
    checked = {check.target for check in view.checks}
    exposed = [seat for seat in _living_detectives(view) if seat in reading.stories.detectives]
    unknown = {seat: reading.suspicion[seat] for seat in others if seat not in checked}
    if Do.CHECK in usable and unknown:
        yield Do.CHECK, (best(unknown, rng),)
    # The guard needs both the knife's target and the witch's, who avoids killers.
    if Do.GUARD in usable and exposed and others and view.table.round > PRAISE_NIGHT:
        cursed = best({seat: 1 - reading.suspicion[seat] for seat in others}, rng)
        yield Do.GUARD, (rng.choice(exposed), cursed)
    # Praise puts a seat on the hunter's list, where he may mistake it for the witch.
    if Do.PRAISE in usable and view.seat in exposed and rng.random() < 0.5:
        yield Do.PRAISE, ()


def telling(view: SeatView, rng: Random) -> Telling:
    stories = stories_of(view.table.history)
    if view.seat not in stories.detectives and not _should_come_out(view, rng):
        return {}
    # Naming the cleared would show the killers where no detective sits, but hiding them would
    # let an impostor's checks pass for the missing ones.
    is_contested = any(s != view.seat and s not in view.companions for s in stories.detectives)
    told: dict[int | None, Role] = {None: Role.DETECTIVE}
    for check in view.checks:
        if check.shown == "killer" or is_contested:
            told[check.target] = Role(check.shown)
    return told


def wishes(view: SeatView) -> Wishes:
    blame = reading_of(view).blame
    return {s: blame[s] ** 1.5 for s in view.table.candidates if s not in view.companions}


def reading_of(view: SeatView) -> Reading:
    group = frozenset((view.seat, *view.companions))
    killers = frozenset([check.target for check in view.checks if check.shown == "killer"])
    cleared = [check.target for check in view.checks if check.shown == "civilian"]
    return read_knowing(view.table.history, Knowledge(killers, group.union(cleared), group))


def _should_come_out(view: SeatView, rng: Random) -> bool:
    if is_cornered(view):
        return True
    stories, alive = stories_of(view.table.history), view.table.alive
    group = _living_detectives(view)
    if view.seat in stories.accusers:
        return True
    # Each who comes out is the next to be knifed, and the last one's death loses the game.
    if len(group) == 1 or any(seat in stories.detectives for seat in group):
        return False
    has_news = any(
        check.shown == "killer" and check.target in alive and check.target not in stories.accusers
        for check in view.checks
    )
    has_impostor = any(seat in alive and seat not in group for seat in stories.detectives)
    return (has_news or has_impostor) and rng.random() < 0.6


def _living_detectives(view: SeatView) -> list[int]:
    return [seat for seat in view.table.alive if seat == view.seat or seat in view.companions]
