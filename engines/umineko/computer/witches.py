"""Witches: they name those who will die anyway, and curse whom nobody else will kill."""

from collections.abc import Iterator
from random import Random

from engines.umineko.board import Role
from engines.umineko.computer.moves import Plan, Telling, Wishes, best, draw, strangers
from engines.umineko.computer.reading import Knowledge, Reading, read, read_knowing
from engines.umineko.computer.voting import is_pressed
from engines.umineko.steps import Do
from engines.umineko.views import Ritual, SeatView

_WORTH_A_SWAP = 0.1
_BLUFF = 0.2  # at each chance to speak


def plans(view: SeatView, usable: set[Do], rng: Random) -> Iterator[Plan]:
    """She never praises, which would doom her and spoil her wrath."""
    ritual, others = view.ritual, strangers(view)
    if not ritual or not others:
        return
    if Do.SACRIFICE in usable:
        count = next(a.targets for a in view.abilities if a.skill is Do.SACRIFICE)
        if count <= len(others):
            yield Do.SACRIFICE, tuple(sorted(rng.sample(others, count)))
        return
    reading = _reading_of(view, ritual)
    doom = {seat: _doom(reading, seat) for seat in others}
    exposure = {seat: _exposure(reading, ritual, seat) for seat in others}
    sacrifices = ritual.sacrifices
    if Do.LOVERS in usable:
        # The sacrifice hardest to curse follows the bystander likeliest to die.
        tough = {s: 2.1 - doom[s] - exposure[s] for s in others if s in sacrifices}
        frail = {s: doom[s] for s in others if s not in sacrifices}
        if tough and frail:
            yield Do.LOVERS, (best(tough, rng), best(frail, rng))
    if Do.SWAP in usable:
        ease = {
            s: doom[s] + (1 - doom[s]) * exposure[s] * 0.7 + 0.01 * rng.random() for s in others
        }
        if swaps := _swaps(ritual, ease):
            yield Do.SWAP, swaps
            sacrifices = sacrifices.difference(swaps[::2]).union(swaps[1::2])
    for strike in (Do.WRATH, Do.CURSE):
        if strike in usable:
            prey = _prey(view, reading, ritual, sacrifices)
            yield (
                strike,
                (draw({s: (prey[s] * exposure[s] * (1 - doom[s])) ** 3 for s in prey}, rng),),
            )


def telling(view: SeatView, rng: Random) -> Telling:
    return {None: Role.DOCTOR} if rng.random() < _BLUFF and is_pressed(view) else {}


def wishes(view: SeatView) -> Wishes:
    """As a civilian would vote, but leaning hard towards those whom she needs dead."""
    assert view.ritual
    reading = read(view.table.history)
    prey = _prey(view, reading, view.ritual, view.ritual.sacrifices)
    return {s: reading.blame[s] ** 0.5 * prey[s] ** 2 for s in view.table.candidates if s in prey}


def _reading_of(view: SeatView, ritual: Ritual) -> Reading:
    black = frozenset(seat for seat, colour in ritual.revealed.items() if colour == "black")
    innocents = frozenset((view.seat, *view.companions, *ritual.revealed)) - black
    return read_knowing(view.table.history, Knowledge(black, innocents))


def _doom(reading: Reading, seat: int) -> float:
    """The chance that the knife or the vote takes the seat soon."""
    if seat in reading.stories.accusers:
        return 0.8
    return max(0.25, 0.85 * reading.credit.get(seat, 0.0))


def _exposure(reading: Reading, ritual: Ritual, seat: int) -> float:
    """The chance that a curse would land, as killers and detectives may be out of her reach."""
    if colour := ritual.revealed.get(seat):
        return 1.0 if colour == "civilian" else 0.45
    if seat in reading.credit:
        return 0.45
    return 1.0 if seat in reading.stories.vouchers else 0.85 - 0.4 * reading.suspicion[seat]


def _swaps(ritual: Ritual, ease: dict[int, float]) -> tuple[int, ...]:
    ranked = sorted(ease, key=ease.__getitem__)
    old = [seat for seat in ranked if seat in ritual.sacrifices and seat not in ritual.lovers]
    new = [s for s in reversed(ranked) if s not in ritual.sacrifices and s not in ritual.lovers]
    pairs = [(a, b) for a, b in zip(old, new, strict=False) if ease[b] - ease[a] > _WORTH_A_SWAP]
    return tuple(seat for pair in pairs[: ritual.most_swaps] for seat in pair)


def _prey(
    view: SeatView, reading: Reading, ritual: Ritual, sacrifices: frozenset[int]
) -> dict[int, float]:
    """How much each living stranger's death is worth: a sacrifice's, or perhaps the hunter's."""
    worth = {}
    for seat in strangers(view):
        story = reading.stories.told.get(seat)
        if seat in sacrifices or (story and story.role is Role.HUNTER):
            worth[seat] = 1.0
        elif seat in reading.credit or ritual.revealed.get(seat, "civilian") != "civilian":
            worth[seat] = 0.02  # the death of either group's last ends the game too soon
        else:
            worth[seat] = 0.02 + 0.2 * (1 - reading.suspicion[seat])
    if ritual.lovers <= worth.keys():
        worth |= dict.fromkeys(ritual.lovers, sum(worth[seat] for seat in ritual.lovers))
    elif not ritual.lovers.isdisjoint((view.seat, *view.companions)):
        worth |= dict.fromkeys(ritual.lovers & worth.keys(), 0.001)
    return worth
