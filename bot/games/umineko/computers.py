"""When computer players act and speak. Each decides from its own seat's view.

They act only at moments that are public, all at once, so their timing says nothing of a role.
"""

from collections.abc import Iterator, Sequence
from random import Random

from bot.core.game import Moment, Speech
from bot.core.table import Roster, Table
from bot.core.wording import Text, Wording, lines
from bot.games.umineko.terms import order_text
from engines.umineko import computer
from engines.umineko.board import Role
from engines.umineko.computer import Remark, Says
from engines.umineko.orders import SKILLS
from engines.umineko.state import Phase, State
from engines.umineko.steps import Step
from engines.umineko.views import SeatView, seat_view, table_view

SPEAKERS = {Moment.OPENING: 3, Moment.ADDRESSED: 2, Moment.PEOPLE_DONE: 2, Moment.REMINDER: 2}
VARIANTS = 3  # of each sentence in the catalogue


def turn(table: Table[State], moment: Moment, rng: Random) -> Iterator[Step | Speech]:
    view = table_view(table.position)
    seats = [seat for seat in view.awaited if seat not in table.people]
    rng.shuffle(seats)
    if view.phase is not Phase.NIGHT:
        yield from _day(table, seats, moment, rng)
    elif moment is Moment.OPENING:
        yield from _night(table, seats, rng)
    elif moment is Moment.CLOSING:
        # Those that took over a seat tonight. A person may have chosen to leave a skill unused.
        for seat in (s for s in seats if table.players[s].seated_in == table.phase.serial):
            own = _view(table, seat)
            steps = computer.choose(own, rng)
            yield from (s for s in steps if not (SKILLS[s.do].shared and _people_with(table, own)))


def _night(table: Table[State], seats: Sequence[int], rng: Random) -> Iterator[Step | Speech]:
    """A group's orders go in before anyone can type, so a person's always replace them."""
    have_spoken: set[Role] = set()  # one of each decides for all
    for seat in seats:
        view = _view(table, seat)
        people = _people_with(table, view)
        can_give_them = any(view.companions[each] is view.role for each in people)
        steps = computer.choose(view, rng, sparing=can_give_them)
        if view.role in have_spoken:
            yield from (step for step in steps if not SKILLS[step.do].shared)
            continue
        yield from steps
        have_spoken.update([view.role] if view.alive else [])
        shared = [step for step in steps if SKILLS[step.do].shared]
        if people and (ideas := shared or _advice(view, rng)):
            said = (_proposal(view, idea, table.roster, rng) for idea in ideas)
            yield Speech(seat, lines(*said, Text("talk-overrule") if can_give_them else None), True)


def _day(
    table: Table[State], seats: Sequence[int], moment: Moment, rng: Random
) -> Iterator[Step | Speech]:
    """They vote after the people, who could otherwise only join a majority."""
    has_voted = any(seat in table.position.votes for seat in seats)
    if moment is Moment.CLOSING:
        seats = [seat for seat in seats if seat not in table.position.votes]
    for seat in seats:
        yield from computer.claims(_view(table, seat), rng)
        if has_voted or moment not in (Moment.OPENING, Moment.ADDRESSED):
            yield from computer.choose(_view(table, seat), rng)
    if table.people.keys() & table.position.alive:
        for seat in seats[: SPEAKERS.get(moment, 0)]:
            if remark := computer.remark(_view(table, seat), rng):
                yield Speech(seat, _worded(remark, rng))


def _view(table: Table[State], seat: int) -> SeatView:
    return seat_view(table.position, seat)


def _people_with(table: Table[State], view: SeatView) -> list[int]:
    """In the seat's room."""
    living = view.table.alive if view.alive else ()
    return [seat for seat in view.companions if seat in table.people and seat in living]


def _advice(view: SeatView, rng: Random) -> list[Step]:
    """Of one who may give none of the group's orders."""
    has_a_say = any(ability.usable and SKILLS[ability.skill].shared for ability in view.abilities)
    return [] if has_a_say or view.standing else computer.proposals(view, rng)


def _proposal(view: SeatView, step: Step, roster: Roster, rng: Random) -> Wording:
    order, why = order_text(step.do, step.targets, roster), computer.remark_on(view, step)
    reason = _reason(why, "plot", rng)
    return Text("talk-order", order=order, reason=reason, variant=rng.randrange(VARIANTS))


def _worded(remark: Remark, rng: Random) -> Wording:
    tone = {Says.TRUSTS: "for", Says.DEFENDS: "self"}.get(remark.says, "against")
    return Text(
        f"talk-{remark.says}",
        seat=_number(remark.about),
        reason=_reason(remark, tone, rng),
        variant=rng.randrange(VARIANTS),
    )


def _reason(remark: Remark, tone: str, rng: Random) -> Wording:
    return Text(
        f"reason-{tone}",
        ground=remark.ground.replace("_", "-"),
        other=_number(remark.other or 0),
        variant=rng.randrange(VARIANTS),
    )


def _number(seat: int) -> Text:
    return Text("seat", number=str(seat))
