"""Whether a night's orders did what they are for. docs/balance.md lists the meanings."""

from collections.abc import Iterator, Sequence

from engines.events import Event
from engines.umineko.events import Checked, Fate, Strike
from engines.umineko.state import Cause, State
from engines.umineko.steps import Do

_SAVED_BY = {Fate.HEALED: Do.HEAL, Fate.GUARDED: Do.GUARD}


def skills_that_mattered(
    night: State, dawn: State, events: Sequence[Event], end: State
) -> Iterator[Do]:
    """`night` has all its orders standing, `events` resolved it, and `end` is the game's."""
    heal = night.standing(Do.HEAL)
    for event in events:
        if isinstance(event, Strike):
            if event.fate in _SAVED_BY:
                yield _SAVED_BY[event.fate]
            elif event.skill is Do.ABSOLUTE:
                if heal and event.target in heal.targets:
                    yield Do.ABSOLUTE
            elif event.fate in (Fate.LANDED, Fate.CONVERTED):
                yield event.skill
        elif isinstance(event, Checked) and event.check.shown == "killer":
            yield Do.CHECK
    if night.standing(Do.PRAISE) and night.first_witch not in night.deaths:
        yield Do.PRAISE
    if night.standing(Do.SACRIFICE) and end.sacrifices.issubset(end.deaths):
        yield Do.SACRIFICE
    if night.standing(Do.LOVERS) and any(d.cause is Cause.GRIEF for d in end.deaths.values()):
        yield Do.LOVERS
    spared, named = night.named - dawn.named, dawn.named - night.named
    if spared and len(named.intersection(end.deaths)) > len(spared.intersection(end.deaths)):
        yield Do.SWAP
