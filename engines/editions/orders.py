"""Who may give which order, on whom. Every refusal rests on what its giver may know."""

from collections.abc import Iterator, Sequence

from engines.editions import tags
from engines.editions.events import OrderGiven, OrderWithdrawn, RulingWanted
from engines.editions.reading import REMOVAL
from engines.editions.state import NIGHTLY, Order, Phase, State, Use
from engines.editions.steps import Why
from engines.events import Audience, Event, Party, Room, Seat
from engines.game import Outcome, Refusal

_STAGE_OF = {"night": Phase.NIGHT, "late": Phase.LATE, "day": Phase.DAY, "death": Phase.FAREWELL}


def holds(state: State, seat: int, key: str) -> bool:
    role = state.role(seat)
    return key in role.skills or (key in role.gains and tags.holds(state, role.gains[key], seat))


def holders(state: State, key: str, *, with_the_dead: bool = False) -> list[int]:
    return [s for s in (state.seats if with_the_dead else state.alive) if holds(state, s, key)]


def obstacle(state: State, seat: int, key: str) -> Why | None:
    """Why the seat cannot give that skill now, whatever its targets."""
    skill = state.rules.skills.get(key)
    if skill and not (skill.from_grave or state.is_alive(seat) or seat in state.parting):
        return Why.GIVER_DEAD  # whatever they held, since the graveyard may read the refusal
    if skill is None or skill.when == "auto" or not holds(state, seat, key):
        return Why.NOT_YOUR_SKILL
    if skill.when == "death":
        if state.phase is not Phase.FAREWELL or seat not in state.parting:
            return Why.NOT_NOW if state.is_alive(seat) else Why.GIVER_DEAD
        death = state.deaths[seat]
        is_stunned = death.at_night and seat in state.stunned
        if is_stunned or any(cause in (*skill.not_after, REMOVAL) for cause in death.causes):
            return Why.NOT_AFTER_THIS_DEATH
    elif not (state.is_alive(seat) or skill.from_grave):
        return Why.GIVER_DEAD
    elif state.phase is not _STAGE_OF[skill.when] and not skill.interrupts(state.phase):
        return Why.NOT_NOW
    if not skill.works_in(state.round):
        return Why.NOT_THIS_ROUND
    return Why.USED_UP if uses_left(state, seat, key) == 0 else None


def uses_left(state: State, seat: int, key: str) -> int | None:
    skill = state.rules.skills[key]
    if skill.uses is None:
        return None
    extra = False
    if skill.extra_use:
        # Any sooner, a night skill's extra use would show which of a round's dead had brought it.
        counted = _before_this_rounds_deaths(state) if skill.is_ordered_by_night else state
        extra = tags.holds(counted, skill.extra_use, seat)
    return max(0, skill.uses + extra - sum(use.is_spent for use in past_uses(state, seat, key)))


def _before_this_rounds_deaths(state: State) -> State:
    return state.but(deaths={s: d for s, d in state.deaths.items() if d.round < state.round})


def past_uses(state: State, seat: int, key: str) -> list[Use]:
    is_shared = state.rules.skills[key].shared
    return [u for u in state.uses if u.order.skill == key and (is_shared or u.order.giver == seat)]


def seen_by(state: State, key: str) -> tuple[int, ...]:
    """The seats that a skill with `sees` is shown."""
    watched = state.rules.skills[key].sees
    aimed = (o for o in state.orders if o.skill == watched and not is_stunned(state, o))
    return tuple(sorted({seat for order in aimed for seat in order.targets}))


def is_stunned(state: State, order: Order) -> bool:
    """Whether a total block has been ordered on its giver, or on anyone who shares it."""
    skills = state.rules.skills
    stopped = {seat for each in state.rulings if each.verb == "block" for seat in each.targets}
    blocks = (o for o in state.orders if skills[o.skill].total and o.giver not in stopped)
    stunned = [seat for each in blocks for seat in each.targets]
    if skills[order.skill].shared and any(holds(state, seat, order.skill) for seat in stunned):
        return True
    return order.giver in stunned


def barred(state: State, seat: int, key: str) -> dict[int, Why]:
    """Every seat that the order may not name, with the first reason."""
    skill, found = state.rules.skills[key], dict[int, Why]()
    allowed = tags.select(state, skill.target, seat)
    for other in state.seats:
        if other not in allowed:
            why = Why.TARGET_SELF if other == seat else Why.TARGET_BARRED
            found[other] = why if state.is_alive(other) else Why.TARGET_DEAD
    if skill.sees:
        for other in set(state.seats).difference(seen_by(state, key)):
            found.setdefault(other, Why.NOT_THE_ONE_SEEN)
    if skill.self_until is not None and state.round > skill.self_until:
        found.setdefault(seat, Why.TARGET_SELF)
    for use in past_uses(state, seat, key) if skill.once_per_seat or not skill.repeat else ():
        if skill.once_per_seat or use.round == state.round - 1:
            why = Why.NAMED_BEFORE if skill.once_per_seat else Why.NAMED_LAST_NIGHT
            for other in use.order.targets:
                found.setdefault(other, why)
    return found


def check(state: State, order: Order) -> None:
    """Raises `Refusal` unless the order may be given."""
    if why := obstacle(state, order.giver, order.skill):
        raise Refusal(why)
    skill, targets = state.rules.skills[order.skill], order.targets
    if skill.effect == "move":
        if not targets or len(targets) % 2:
            raise Refusal(Why.NEEDS_PAIRS)
    elif len(targets) != skill.targets:
        raise Refusal(Why.TARGET_COUNT, count=skill.targets)
    reasons = barred(state, order.giver, order.skill)
    for index, target in enumerate(targets):
        if target not in state.seats:
            raise Refusal(Why.NO_SUCH_SEAT, seat=target)
        if target in targets[:index]:
            raise Refusal(Why.TARGET_REPEATED, seat=target)
        if target in reasons:
            raise Refusal(reasons[target], seat=target)
    if skill.effect == "move":
        _check_move(state, order)
    if skill.keeps and not tags.holds(
        with_marks(state, order.skill, order.giver, targets), skill.keeps, order.giver
    ):
        raise Refusal(Why.BREAKS_ITS_RULE)


def with_marks(state: State, key: str, giver: int | None, targets: Sequence[int]) -> State:
    """Once that skill has given or moved its mark."""
    skill = state.rules.skills[key]
    if not skill.mark or skill.effect not in ("mark", "bind", "move"):
        return state
    marked = state.marks.get(skill.mark, frozenset())
    if skill.effect == "move":
        marked = marked.difference(targets[::2]).union(targets[1::2])
    else:
        marked = marked.union(targets or filter(None, [giver]))
    return state.but(marks={**state.marks, skill.mark: marked})


def give(state: State, order: Order) -> Outcome[State]:
    check(state, order)
    old = standing(state, order.giver, order.skill)
    state = state.but(orders=(*(each for each in state.orders if each is not old), order))
    receipts = (OrderGiven(each, order, old) for each in audiences(state, order))
    return Outcome(state, [*receipts, *for_the_moderator(state, order)])


def for_the_moderator(state: State, order: Order) -> list[Event]:
    """A night's manual orders wait for its end, when blocks and switches are known."""
    skill = state.rules.skills[order.skill]
    is_wanted = skill.effect == "manual" and skill.when in ("day", "death")
    return [RulingWanted(Party.MODERATOR, order)] if is_wanted else []


def withdraw(state: State, seat: int, key: str) -> Outcome[State]:
    if why := obstacle(state, seat, key):
        raise Refusal(why)
    if (old := standing(state, seat, key)) is None:
        raise Refusal(Why.NOTHING_STANDING)
    state = state.but(orders=tuple(each for each in state.orders if each is not old))
    hearers = audiences(state, Order(old.skill, seat))
    return Outcome(state, [OrderWithdrawn(each, seat, old) for each in hearers])


def standing(state: State, seat: int, key: str) -> Order | None:
    """In that skill's slot."""
    rules = state.rules
    slot, is_shared = rules.slot_of(key), rules.skills[key].shared
    for order in state.orders:
        if rules.slot_of(order.skill) == slot and (is_shared or order.giver == seat):
            return order
    return None


def audiences(state: State, order: Order) -> Iterator[Audience]:
    """A shared order is known in its giver's room, and to any who share it outside that."""
    rules = state.rules
    if not (rules.skills[order.skill].shared and state.phase in NIGHTLY):
        yield Seat(order.giver)
        return
    slot = rules.slot_of(order.skill)
    mates = (key for key in rules.skills if rules.slot_of(key) == slot)
    sharers = {seat for key in mates for seat in holders(state, key)}
    if state.is_alive(order.giver) or rules.skills[order.skill].from_grave:
        sharers.add(order.giver)
    if room := state.role(order.giver).room:
        yield Room(room)
        sharers.difference_update(state.rooms[room])
    yield from map(Seat, sorted(sharers))


def _check_move(state: State, order: Order) -> None:
    skill = state.rules.skills[order.skill]
    marked = state.marks.get(skill.mark or "", frozenset())
    olds, news = order.targets[::2], order.targets[1::2]
    if unmarked := [seat for seat in olds if seat not in marked]:
        raise Refusal(Why.NOT_MARKED, seat=unmarked[0])
    if taken := [seat for seat in news if seat in marked]:
        raise Refusal(Why.ALREADY_MARKED, seat=taken[0])
    if len(marked.intersection(state.alive).difference(olds)) < skill.leave:
        raise Refusal(Why.MOVES_TOO_MANY, count=skill.leave)
