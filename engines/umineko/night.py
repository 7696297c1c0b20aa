"""Resolving a night. `resolve` is the nine steps of the rules, top to bottom."""

from collections.abc import Iterator

from engines.chance import Chance
from engines.events import Event, Party, Room, Seat
from engines.game import Outcome
from engines.umineko.board import Group, Role
from engines.umineko.deaths import SHIELDED, bodies, check_victory, kill, newly_dead, with_grief
from engines.umineko.events import (
    Checked,
    Dawn,
    Fate,
    LoverBound,
    SacrificesRevealed,
    Sensed,
    Strike,
)
from engines.umineko.orders import KNIVES, after_swap, uses_left
from engines.umineko.state import (
    LOVERS_NIGHT,
    PRAISE_NIGHT,
    Cause,
    Check,
    Colour,
    Order,
    Phase,
    State,
    Use,
)
from engines.umineko.steps import Do

Strikes = dict[Order, Fate]

_COLOURS: dict[Role, Colour] = {
    Role.KILLER: "black",
    Role.ACCOMPLICE: "black",
    Role.DETECTIVE: "white",
    Role.DOCTOR: "white",
}


def resolve(nightfall: State, chance: Chance) -> Outcome[State]:
    state = _set_up(nightfall, chance)
    strikes = _strikes(state)
    strikes = _saves(state, strikes)
    strikes = _limit_the_witch(state, strikes)
    strikes = _spare_the_first_victim(state, strikes)
    state, deaths = kill(state, _dying(state, strikes), _witchs_victim(state, strikes))
    state = _change_roles(state, strikes, chance)
    state = _learn(state)
    state = check_victory(state)

    events = [
        *(Strike(Party.MODERATOR, o.skill, o.targets[0], fate) for o, fate in strikes.items()),
        *deaths,
        Dawn(Party.TABLE, state.round, bodies(state, newly_dead(nightfall, state))),
        *_knowledge(state),
    ]
    return Outcome(_break_day(state), events)


def _set_up(state: State, chance: Chance) -> State:
    if order := state.standing(Do.SACRIFICE):
        return state.but(named=frozenset(order.targets))
    if state.round == 1:
        pool = [seat for seat in state.seats if seat != state.first_witch]
        return state.but(named=chance.several("sacrifices", pool, state.options.sacrifices))
    if order := state.standing(Do.LOVERS):
        return state.but(lovers=frozenset(order.targets))
    if order := state.standing(Do.SWAP):
        return state.but(named=after_swap(state, order.targets))
    return state


def _strikes(state: State) -> Strikes:
    strikes = {o: Fate.LANDED for o in (state.standing(*KNIVES), _witchs_strike(state)) if o}
    if blue := state.standing(Do.BLUE):
        hits = state.role(blue.targets[0]) is Role.WITCH
        strikes[blue] = Fate.LANDED if hits else Fate.MISSED
    if red := state.standing(Do.RED):
        backfires = red.giver in red.targets or state.role(red.targets[0]).group in SHIELDED
        strikes[red] = Fate.BACKFIRED if backfires else Fate.LANDED
    return strikes


def _saves(state: State, strikes: Strikes) -> Strikes:
    knife, witch = state.standing(*KNIVES), _witchs_strike(state)
    guard, heal = state.standing(Do.GUARD), state.standing(Do.HEAL)
    guarded: tuple[int, ...] = ()
    if guard and knife and witch and set(guard.targets) == {*knife.targets, *witch.targets}:
        guarded = guard.targets

    def saved(order: Order) -> Fate:
        if order.targets[0] in guarded:
            return Fate.GUARDED
        if heal and heal.targets == order.targets and order.skill is not Do.ABSOLUTE:
            return Fate.HEALED
        return Fate.LANDED

    return strikes | {order: saved(order) for order in _with_fate(strikes, Fate.LANDED)}


def _limit_the_witch(state: State, strikes: Strikes) -> Strikes:
    strike = _witchs_strike(state)
    if strike is None or strikes[strike] is not Fate.LANDED:
        return strikes
    group = state.role(strike.targets[0]).group
    if group is None or group not in SHIELDED:
        return strikes
    if group in state.locked_from and state.locked_from[group] <= state.round:
        return strikes | {strike: Fate.GROUP_LOCKED}
    if with_grief(state, _dying(state, strikes)).keys() >= set(state.members(group)):
        return strikes | {strike: Fate.LAST_OF_GROUP}
    return strikes


def _spare_the_first_victim(state: State, strikes: Strikes) -> Strikes:
    knife = state.standing(*KNIVES)
    if state.round > 1 or knife is None or strikes[knife] is not Fate.LANDED:
        return strikes
    if state.role(knife.targets[0]) is Role.CIVILIAN:
        return strikes | {knife: Fate.CONVERTED}
    return strikes


def _dying(state: State, strikes: Strikes) -> dict[int, Cause]:
    dying = {order.targets[0]: Cause.STRUCK for order in _with_fate(strikes, Fate.LANDED)}
    dying |= {order.giver: Cause.DOOMED for order in _with_fate(strikes, Fate.BACKFIRED)}
    if _praisers(state) and state.first_witch not in state.deaths:
        dying[state.first_witch] = Cause.DOOMED
    return dying


def _change_roles(state: State, strikes: Strikes, chance: Chance) -> State:
    if state.round == 1:
        if converted := _with_fate(strikes, Fate.CONVERTED):
            accomplice: int | None = converted[0].targets[0]
        else:
            accomplice = chance.one("accomplice", state.living(Role.CIVILIAN))
        state = _recast(state, accomplice, Role.ACCOMPLICE)
        return _recast(state, chance.one("hunter", state.living(Role.CIVILIAN)), Role.HUNTER)
    if state.round == PRAISE_NIGHT:
        civilians = set(state.living(Role.CIVILIAN))
        unbound = civilians - state.lovers - state.sacrifices
        heir = chance.one("witch", unbound & _praisers(state) or unbound or civilians)
        return _recast(state, heir, Role.WITCH).but(heir=heir)
    return state


def _learn(state: State) -> State:
    if order := state.standing(Do.CHECK):
        is_killer = state.role(order.targets[0]).group is Group.KILLERS
        check = Check(state.round, order.targets[0], "killer" if is_killer else "civilian")
        state = state.but(checks=(*state.checks, check))
    if state.round == 1:
        revealed = {s: _COLOURS.get(state.role(s), "civilian") for s in sorted(state.named)}
        state = state.but(revealed=revealed)
    if state.round == PRAISE_NIGHT and state.living(Role.HUNTER):
        tainted = {*state.living(Role.WITCH), *_praisers(state), *state.sacrifices}
        state = state.but(sensed=tuple(seat for seat in state.alive if seat in tainted))
    return state


def _knowledge(state: State) -> Iterator[Event]:
    if state.standing(Do.CHECK):
        yield Checked(Room(Group.DETECTIVES), state.checks[-1])
    if state.round == 1:
        yield SacrificesRevealed(Seat(state.first_witch), state.revealed)
    if state.round == LOVERS_NIGHT and state.lovers:
        one, other = sorted(state.lovers)
        yield LoverBound(Seat(one), one, other)
        yield LoverBound(Seat(other), other, one)
    if state.round == PRAISE_NIGHT and state.sensed is not None:
        yield Sensed(Seat(state.living(Role.HUNTER)[0]), state.sensed)


def _break_day(state: State) -> State:
    spent = [Use(state.round, o) for o in state.orders if uses_left(state, o.skill) is not None]
    phase = Phase.OVER if state.winners else Phase.DAY
    return state.but(phase=phase, orders=(), uses=(*state.uses, *spent))


def _praisers(state: State) -> set[int]:
    return {order.giver for order in state.orders if order.skill is Do.PRAISE}


def _witchs_strike(state: State) -> Order | None:
    return None if _praisers(state) else state.standing(Do.CURSE, Do.WRATH)


def _witchs_victim(state: State, strikes: Strikes) -> int | None:
    strike = _witchs_strike(state)
    return strike.targets[0] if strike and strikes[strike] is Fate.LANDED else None


def _with_fate(strikes: Strikes, fate: Fate) -> list[Order]:
    return [order for order in strikes if strikes[order] is fate]


def _recast(state: State, seat: int | None, role: Role) -> State:
    roles = tuple([role if other == seat else old for other, old in enumerate(state.roles, 1)])
    return state.but(roles=roles)
