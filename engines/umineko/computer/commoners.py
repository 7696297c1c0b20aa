"""Civilians, the doctor and the hunter: White's seats that have no group."""

from collections.abc import Iterator
from random import Random

from engines.umineko.board import Role
from engines.umineko.computer.moves import Plan, Telling, Wishes, best, draw, strangers
from engines.umineko.computer.reading import Knowledge, Reading, read, read_knowing
from engines.umineko.computer.stories import stories_of
from engines.umineko.computer.voting import is_pressed
from engines.umineko.steps import Do
from engines.umineko.views import SeatView

_ONE_OF_A_KIND = (Role.DOCTOR, Role.HUNTER)  # who know a second claimant for a liar
_PRAISE = 0.25
_DECOY = 0.07  # at each chance to speak
_FEW_ENOUGH = 5  # suspects on the hunter's list for the red key to be worth its risk


def civilians_plans(view: SeatView, usable: set[Do], rng: Random) -> Iterator[Plan]:
    # Praise stops the wrath and kills a witch, but every praiser blurs the hunter's list.
    if Do.PRAISE in usable and rng.random() < _PRAISE:
        yield Do.PRAISE, ()


def doctors_plans(view: SeatView, usable: set[Do], rng: Random) -> Iterator[Plan]:
    history = view.table.history
    is_late = 2 * len(view.table.alive) < history.seats  # when a use that is kept is lost
    if Do.HEAL not in usable or not (history.claims or is_late):
        return
    reading = _reading_of(view)
    patients = [seat for seat in strangers(view) if seat not in view.healed_last_night]
    hunted = {s: reading.credit[s] for s in patients if reading.credit.get(s, 0) > 0.25}
    if hunted:
        yield Do.HEAL, (best(hunted, rng),)
    elif patients and is_late:
        yield Do.HEAL, (best({seat: 1 - reading.suspicion[seat] for seat in patients}, rng),)


def hunters_plans(view: SeatView, usable: set[Do], rng: Random) -> Iterator[Plan]:
    if usable.isdisjoint((Do.BLUE, Do.RED)):
        return
    reading = _reading_of(view)
    # The red key dooms him if it meets a killer or a detective.
    witchlike = {
        seat: (1 - reading.suspicion[seat]) * (20 if _owns_up(reading, seat) else 1)
        for seat in strangers(view)
        if seat not in reading.credit and seat != view.partner
    }
    # Praise may kill her on night 3 anyway, and a miss costs nothing.
    if Do.BLUE in usable and witchlike:
        yield Do.BLUE, (draw(witchlike, rng),)
    listed = {s: witchlike[s] for s in view.sensed or () if witchlike.get(s, 0) > 0.6}
    if Do.RED in usable and listed and (len(listed) <= _FEW_ENOUGH or max(listed.values()) > 1):
        yield Do.RED, (best(listed, rng),)


def civilians_telling(view: SeatView, rng: Random) -> Telling:
    """To draw a knife, it may pass for the colleague of a lone, believed detective."""
    if not view.table.history.claims or rng.random() >= _DECOY:
        return {}
    stories = stories_of(view.table.history)
    living = [seat for seat in stories.detectives if seat in view.table.alive]
    if len(living) != 1 or view.seat in stories.told:
        return {}
    checks = stories.detectives[living[0]].checks
    if view.seat in checks or _reading_of(view).credit[living[0]] < 0.6:
        return {}
    told: dict[int | None, Role] = {None: Role.DETECTIVE}
    return told | {seat: Role.KILLER if checks[seat] else Role.CIVILIAN for seat in checks}


def doctors_telling(view: SeatView, rng: Random) -> Telling:
    return {None: Role.DOCTOR} if is_pressed(view) else {}


def wishes(view: SeatView) -> Wishes:
    reading = _reading_of(view)
    blame = reading.blame
    wanted = {seat: blame[seat] for seat in view.table.candidates}
    for seat in view.sensed or ():
        if seat in wanted:
            wanted[seat] *= 1.5
    if view.role in _ONE_OF_A_KIND:
        for seat, story in reading.stories.told.items():
            if story.role is view.role and seat in wanted:
                wanted[seat] += 0.4
    return wanted


def _reading_of(view: SeatView) -> Reading:
    """The table's, unless the seat has been called a killer and so knows of a lie."""
    history = view.table.history
    reading = read(history)
    if view.seat in reading.stories.accusers:
        return read_knowing(history, Knowledge(innocents=frozenset((view.seat,))))
    return reading


def _owns_up(reading: Reading, seat: int) -> bool:
    story = reading.stories.told.get(seat)
    return story is not None and story.role is Role.WITCH
