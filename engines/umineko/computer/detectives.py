"""Detectives: they check whom they suspect, and one at a time comes out with what they found."""

from collections.abc import Iterator
from random import Random

from engines.umineko.board import Role
from engines.umineko.computer.moves import Plan, Telling, Wishes, best, group_of, strangers
from engines.umineko.computer.reading import Knowledge, Reading, read_knowing
from engines.umineko.computer.stories import stories_of
from engines.umineko.computer.voting import is_pressed
from engines.umineko.history import History, noted
from engines.umineko.state import PRAISE_NIGHT
from engines.umineko.steps import Do
from engines.umineko.views import SeatView


def plans(view: SeatView, usable: set[Do], rng: Random) -> Iterator[Plan]:
    reading, others = _reading_of(view), strangers(view)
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
    is_contested = bool(_impostors(view))
    told: dict[int | None, Role] = {None: Role.DETECTIVE}
    for check in view.checks:
        if check.shown == "killer" or is_contested:
            told[check.target] = Role(check.shown)
    return told


def wishes(view: SeatView) -> Wishes:
    blame = _reading_of(view).blame
    return {s: blame[s] ** 1.5 for s in view.table.candidates if s not in view.companions}


def _reading_of(view: SeatView) -> Reading:
    found = [(check.target, check.shown) for check in view.checks]
    return _groups_reading(view.table.history, group_of(view), tuple(found))


@noted
def _groups_reading(
    history: History, group: frozenset[int], found: tuple[tuple[int, str], ...]
) -> Reading:
    killers = frozenset([seat for seat, shown in found if shown == "killer"])
    return read_knowing(history, Knowledge(killers, group.union(dict(found)) - killers, group))


def _should_come_out(view: SeatView, rng: Random) -> bool:
    if is_pressed(view):
        return True
    stories, alive = stories_of(view.table.history), view.table.alive
    unsaid = [
        c.target for c in view.checks if c.shown == "killer" and c.target not in stories.accusers
    ]
    if not unsaid and not stories.detectives:
        return False
    # Each who comes out is the next to be knifed, and the last one's death loses the game.
    group = _living_detectives(view)
    if len(group) == 1 or not stories.detectives.keys().isdisjoint(group):
        return False
    return not {*unsaid, *_impostors(view)}.isdisjoint(alive) and rng.random() < 0.6


def _impostors(view: SeatView) -> list[int]:
    """Those who claim a check that was not made. Merely posing as a detective draws the knife."""
    found = {check.target: check.shown == "killer" for check in view.checks}
    stories = stories_of(view.table.history).detectives
    return [
        seat
        for seat, story in stories.items()
        if seat != view.seat
        and seat not in view.companions
        and story.checks.items() - found.items()
    ]


def _living_detectives(view: SeatView) -> list[int]:
    return [seat for seat in view.table.alive if seat == view.seat or seat in view.companions]
