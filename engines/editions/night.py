"""Resolving a night. `resolve` reads as the numbered steps of docs/editions.md do."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field

from engines.chance import Chance
from engines.editions import deaths, orders, tags
from engines.editions.events import (
    Bound,
    Converted,
    Learned,
    Marked,
    Resolved,
    Result,
    RoleGiven,
    RulingResolved,
    Signalled,
)
from engines.editions.reading import RULING
from engines.editions.schema import Effect, Skill
from engines.editions.state import Finding, Order, Ruling, Signal, State, Use
from engines.events import Event, Party, Seat
from engines.game import Outcome

_RULED_EFFECTS: dict[str, Effect] = {
    "kill": "kill",
    "doom": "doom",
    "save": "protect",
    "convert": "convert",
}


@dataclass(eq=False)
class _Act:
    """An order, or an automatic skill, as tonight has changed it."""

    key: str
    skill: Skill
    giver: int | None
    named: tuple[int, ...]
    reached: tuple[int, ...]
    failure: tuple[Result, str | None] | None = None  # of the whole of it, and by which skill
    results: dict[int, tuple[Result, str | None]] = field(default_factory=dict)  # by seat reached
    shown: dict[int, str] = field(default_factory=dict)  # by seat named
    is_spent: bool = True
    ruling: Ruling | None = None  # that it stands for


def resolve(state: State, chance: Chance) -> Outcome[State]:
    """Up to the findings. The deaths are not announced, and victory is not checked."""
    night = _Night(state, chance)
    night.block()
    night.switch()
    night.mark()
    night.leave_to_the_moderator()
    night.strike()
    night.protect()
    night.spare_rooms()
    night.recruit_and_count_lives()
    night.die()
    night.revive()
    night.convert()
    night.find()
    return night.outcome()


def with_ruled_mark(state: State, ruling: Ruling) -> State:
    seats = state.marks.get(ruling.name, frozenset())
    change = seats.union if ruling.verb == "mark" else seats.difference
    return state.but(marks={**state.marks, ruling.name: change(ruling.targets)})


def pass_on_marks(state: State, seat: int) -> State:
    """To a seat that has just become a role that `inherits`."""
    rules, elder = state.rules, state.role(seat).inherits
    if elder not in rules.roles:
        return state
    made = {rules.skills[key].mark for key in rules.skills_of(elder)}
    # Not those that others give too, as all who praise do.
    made -= {rules.skills[k].mark for r in rules.roles if r != elder for k in rules.skills_of(r)}
    marks = {mark: seats for mark, seats in state.marks.items() if mark in made}
    return state.but(
        inherited={**state.inherited, seat: marks},
        inherited_on={**state.inherited_on, seat: state.round},
    )


class _Night:
    def __init__(self, state: State, chance: Chance) -> None:
        self.state, self.rules, self.chance = state, state.rules, chance
        self.events: list[Event] = []
        self.acts = [
            _Act(o.skill, self.rules.skills[o.skill], o.giver, o.targets, o.targets)
            for o in sorted((*state.orders, *self._drawn_orders()), key=lambda order: order.giver)
        ]
        self.ruled = [_act_of(ruling) for ruling in state.rulings]
        self.strikes: list[tuple[_Act, int]] = []
        self.doomed: dict[int, list[str]] = defaultdict(list)
        self.recruited: dict[int, str] = {}
        self.stunned: set[int] = set()
        self.changed: set[int] = set()  # in role

    def block(self) -> None:
        for ruling in self._rulings("block"):
            for act in self.acts:
                if act.giver in ruling.targets:
                    act.failure = Result.BLOCKED, RULING
        for block in self._turn_of("block"):
            if block.skill.total:
                self.stunned.update(block.reached)
            for act in self.acts:
                if act.giver and act.skill.effect != "block" and self._is_blocked(act, block):
                    act.failure = Result.BLOCKED, block.key
                    act.is_spent = act.is_spent and not block.skill.total

    def switch(self) -> None:
        for switch in self._turn_of("switch"):
            if len(switch.reached) == 2:
                other = dict(zip(switch.reached, reversed(switch.reached), strict=True))
                for act in self.acts:
                    if act.giver and act.skill.effect != "switch":
                        act.reached = tuple(other.get(seat, seat) for seat in act.reached)

    def mark(self) -> None:
        for act in self._turn_of("mark", "bind", "move"):
            skill, seats = act.skill, act.reached
            assert skill.mark
            self.state = orders.with_marks(self.state, act.key, act.giver, seats)
            marked = seats[1::2] if skill.effect == "move" else seats or (act.giver,)
            if skill.announced and any(marked):
                self.events.append(
                    Marked(Party.TABLE, skill.mark, tuple(sorted(filter(None, marked))))
                )
            if skill.effect == "bind" and len(seats) > 1:
                self.state = self.state.but(ties=(*self.state.ties, frozenset(seats)))
                for seat in sorted(seats):
                    self.events.append(
                        Bound(Seat(seat), skill.mark, tuple(sorted({*seats} - {seat})))
                    )
        for ruling in self._rulings("mark", "unmark"):
            self.state = with_ruled_mark(self.state, ruling)
            if ruling.verb == "mark" and self.rules.announces(ruling.name):
                self.events.append(Marked(Party.TABLE, ruling.name, ruling.targets))

    def leave_to_the_moderator(self) -> None:
        """Before the deaths, on which the rulings bear."""
        for act in self._turn_of("manual"):
            act.results = dict.fromkeys(act.reached or (0,), (Result.MANUAL, None))

    def strike(self) -> None:
        for act in self._turn_of("kill", "doom"):
            for target in act.reached:
                result = deaths.aim(self.state, act.key, act.giver, target)
                act.results[target] = result, None
                if result is Result.BACKFIRED and act.giver:
                    self.doomed[act.giver].append(act.key)
                elif result is Result.WORKED and act.skill.effect == "doom":
                    self.doomed[target].append(act.key)
                elif result is Result.WORKED:
                    self.strikes.append((act, target))

    def protect(self) -> None:
        protections = list(self._turn_of("protect"))
        for act in protections:
            self._cancel_against(act)
        for act in protections:
            is_in_time = self._is_struck_as_it_needs(act)
            for target in act.reached:
                if target in act.results:
                    continue
                lifted = [
                    s for s, at in self.strikes if at == target and is_in_time and _stops(act, s)
                ]
                for strike in lifted:
                    self._void(strike, target, Result.STOPPED, act.key)
                act.results[target] = Result.WORKED if lifted else Result.NOT_NEEDED, None
            if act.skill.kills_on_repeat and act.giver:
                self._doom_those_named_again(act, act.giver)

    def spare_rooms(self) -> None:
        self._note_drags()
        for act, target in [each for each in self.strikes if each[0].skill.spares]:
            if (room := self.state.role(target).room) not in act.skill.spares:
                continue
            assert room
            members = {seat for seat in self.state.alive if self.state.role(seat).room == room}
            if self.state.locked_from.get(room, self.state.round + 1) <= self.state.round:
                self._void(act, target, Result.ROOM_LOCKED)
            elif members <= deaths.with_followers(self.state, self._causes()).keys():
                self._void(act, target, Result.ROOM_SPARED)

    def recruit_and_count_lives(self) -> None:
        for act, target in list(self.strikes):
            if act.skill.recruits and self._recruits(act, target):
                self._void(act, target, Result.RECRUITED)
                self.recruited.setdefault(target, act.skill.recruits.to)
        survivors = {target for _, target in self.strikes if self._has_a_spare_life(target)}
        for act, target in [each for each in self.strikes if each[1] in survivors]:
            self._void(act, target, Result.COST_A_LIFE)
        if survivors:
            lost = self.state.lives_lost
            self.state = self.state.but(
                lives_lost={**lost, **{s: lost.get(s, 0) + 1 for s in survivors}}
            )

    def die(self) -> None:
        self.state, events = deaths.kill(self.state, self._causes(), at_night=True)
        self.events += events
        for seat, role in self.recruited.items():
            if self.state.is_alive(seat):
                self._turn_into(seat, role)

    def revive(self) -> None:
        if seats := [ruling.targets[0] for ruling in self._rulings("revive")]:
            self.state, events = deaths.revive(self.state, seats)
            self.events += events

    def convert(self) -> None:
        for act in self._turn_of("convert"):
            skill = act.skill
            assert skill.to
            for target in act.reached:
                if target in act.results:  # cancelled by a protection
                    continue
                fits = skill.only is None or target in tags.select(
                    self.state, skill.only, act.giver
                )
                if not (fits and self.state.is_alive(target)):
                    act.results[target] = Result.MISSED, None
                    continue
                self._turn_into(target, skill.to)
                cleared = {
                    m: self.state.marks[m] - {target} for m in skill.clears if m in self.state.marks
                }
                self.state = self.state.but(marks={**self.state.marks, **cleared})

    def find(self) -> None:
        plain = list(self._turn_of(None))
        findings, signals = [], []
        for key, skill in self.rules.skills.items():
            for act in self.acts if skill.finds else ():
                if act.key == key and not act.failure:
                    findings.append(self._finding(act))
            if (
                skill.when == "auto"
                and skill.announced
                and not skill.effect
                and skill.works_in(self.state.round)
            ):
                # With no living holder it is off, and not missing, which would show the death.
                is_on = any(act.key == key and act.reached for act in plain)
                signals.append(Signal(self.state.round, key, is_on))
        for seat in self.changed:
            self.state = pass_on_marks(self.state, seat)
        self.events += [
            RoleGiven(Seat(seat), seat, is_dealt=False) for seat in sorted(self.changed)
        ]
        self.events += [Learned(Seat(seat), each) for each in findings for seat in each.to]
        self.events += [Signalled(Party.TABLE, signal) for signal in signals]
        state = self.state
        self.state = state.but(
            findings=(*state.findings, *findings), signals=(*state.signals, *signals)
        )

    def outcome(self) -> Outcome[State]:
        state, skills = self.state, self.rules.skills
        uses = (
            Use(state.round, Order(a.key, a.giver, a.named), a.is_spent)
            for a in self.acts
            if a.giver
        )
        state = state.but(
            orders=(),
            uses=(*state.uses, *uses),
            drags=tuple(drag for drag in state.drags if skills[drag.skill].drags == "always"),
            stunned=frozenset(self.stunned),
            executed=None,
            dawns=state.dawns + 1,
        )
        accounts = (each for act in (*self.acts, *self.ruled) for each in _account_of(act))
        return Outcome(state, [*accounts, *self.events])

    def _rulings(self, *verbs: str) -> list[Ruling]:
        return [ruling for ruling in self.state.rulings if ruling.verb in verbs]

    def _drawn_orders(self) -> Iterator[Order]:
        state, given = self.state, {self.rules.slot_of(order.skill) for order in self.state.orders}
        for key, skill in self.rules.skills.items():
            is_due = skill.random and skill.is_ordered_by_night and skill.works_in(state.round)
            if not is_due or self.rules.slot_of(key) in given:
                continue
            # One who was removed tonight still counts, as XXXIX's witch does.
            dead = [
                seat
                for seat in orders.holders(state, key, with_the_dead=True)
                if seat in state.deaths
                and (skill.from_grave or state.deaths[seat].round == state.round)
            ]
            for giver in (orders.holders(state, key) or dead)[:1]:
                if orders.uses_left(state, giver, key) != 0:
                    pool = set(state.seats) - orders.barred(state, giver, key).keys()
                    drawn = self.chance.seats(key, pool, min(skill.targets, len(pool)))
                    yield Order(key, giver, drawn)

    def _turn_of(self, *effects: Effect | None) -> Iterator[_Act]:
        """Those that work, in the file's order. Each sees what those before it have done."""
        by_effect = self.rules.by_effect
        keys = [key for effect in effects for key in by_effect.get(effect, ())]
        for key in sorted(keys, key=[*self.rules.skills].index) if effects[1:] else keys:
            skill = self.rules.skills[key]
            if skill.when == "auto":
                yield from self._automatic(key, skill)
                continue
            for act in self.acts:
                if act.key == key and not act.failure:
                    if skill.if_ and not tags.holds(self.state, skill.if_, act.giver):
                        act.failure = Result.CONDITION_FAILED, None
                    else:
                        yield act
        yield from (act for act in self.ruled if act.skill.effect and act.skill.effect in effects)

    def _automatic(self, key: str, skill: Skill) -> Iterator[_Act]:
        state = self.state
        if not skill.works_in(state.round):
            return
        holders = orders.holders(state, key)
        if not (holders or skill.from_grave) or (skill.if_ and not tags.holds(state, skill.if_)):
            return
        if skill.draw:
            pool = next(
                filter(None, (tags.select(state, each, None, holders) for each in skill.draw)), ()
            )
            targets = self.chance.seats(key, pool, min(1, len(pool)))
        else:
            targets = (
                ()
                if skill.who is None
                else tuple(sorted(tags.select(state, skill.who, None, holders)))
            )
        self.acts.append(act := _Act(key, skill, None, targets, targets))
        yield act

    def _is_blocked(self, act: _Act, block: _Act) -> bool:
        stops_all = block.skill.total and act.skill.shared
        shares = stops_all and any(
            orders.holds(self.state, seat, act.key) for seat in block.reached
        )
        return shares or act.giver in block.reached

    def _cancel_against(self, protection: _Act) -> None:
        for other in self.acts:
            if (
                other is not protection
                and other.key in protection.skill.cancels
                and not other.failure
            ):
                for seat in {*other.reached} & {*protection.reached}:
                    protection.results[seat] = Result.CANCELLED, other.key
                    self._void(other, seat, Result.CANCELLED, protection.key)

    def _is_struck_as_it_needs(self, protection: _Act) -> bool:
        if not protection.skill.struck_by:
            return True
        first, second = (
            {
                seat
                for act in self.acts
                if act.key in keys and not act.failure
                for seat in act.reached
            }
            for keys in protection.skill.struck_by
        )
        seats = protection.reached
        return any(
            one != other and one in first and other in second for one in seats for other in seats
        )

    def _doom_those_named_again(self, act: _Act, giver: int) -> None:
        uses = orders.past_uses(self.state, giver, act.key)
        last = (use for use in uses if use.round == self.state.round - 1 and use.is_spent)
        before = {seat for use in last for seat in use.order.targets}
        for named, reached in zip(act.named, act.reached, strict=True):
            if named in before and act.key not in self.state.role(reached).immune:
                self.doomed[reached].append(act.key)
                act.results[reached] = Result.KILLED_ON_REPEAT, None

    def _note_drags(self) -> None:
        dragging = (act for act in self.acts if act.skill.drags and not act.failure)
        if drags := tuple(Order(act.key, act.giver, act.reached) for act in dragging if act.giver):
            self.state = self.state.but(drags=drags)

    def _void(self, act: _Act, target: int, result: Result, by: str | None = None) -> None:
        self.strikes = [each for each in self.strikes if each != (act, target)]
        act.results[target] = result, by

    def _recruits(self, act: _Act, target: int) -> bool:
        recruits = act.skill.recruits
        if not recruits or (recruits.last and self.state.round > recruits.last):
            return False
        return target in tags.select(self.state, recruits.who, act.giver)

    def _has_a_spare_life(self, seat: int) -> bool:
        role = self.state.role(seat)
        if role.lives - self.state.lives_lost.get(seat, 0) <= 1:
            return False
        strikes = (act.key for act, target in self.strikes if target == seat)
        return role.lives_against is None or set(strikes) <= set(role.lives_against)

    def _causes(self) -> dict[int, list[str]]:
        """Of those who would die as things stand."""
        causes = {seat: list(keys) for seat, keys in self.doomed.items()}
        for act, target in self.strikes:
            if not (self._recruits(act, target) or self._has_a_spare_life(target)):
                causes.setdefault(target, []).append(act.key)
        return causes

    def _turn_into(self, seat: int, role: str) -> None:
        roles = self.state.roles
        if roles[seat - 1] != role:
            self.events.append(Converted(Party.MODERATOR, seat, roles[seat - 1], role))
            self.state = self.state.but(roles=(*roles[: seat - 1], role, *roles[seat:]))
            self.changed.add(seat)

    def _finding(self, act: _Act) -> Finding:
        state, skill = self.state, act.skill
        for named, reached in zip(act.named, act.reached, strict=True):
            labels = (
                label for text, label in skill.shows if tags.fits(state, reached, text, act.giver)
            )
            act.shown[named] = next(labels, state.roles[reached - 1])
        to = (
            [act.giver]
            if act.giver and not skill.shared
            else orders.holders(state, act.key, with_the_dead=skill.from_grave)
        )
        return Finding(state.round, act.key, tuple(to), act.shown)


def _stops(protection: _Act, strike: _Act) -> bool:
    stops = protection.skill.stops
    return (stops is None or strike.key in stops) and protection.key not in strike.skill.pierces


def _act_of(ruling: Ruling) -> _Act:
    """As a skill with no giver, so that nothing blocks or switches it."""
    to = ruling.name if ruling.verb == "convert" else None
    skill = Skill.model_validate({"effect": _RULED_EFFECTS.get(ruling.verb), "to": to})
    return _Act(RULING, skill, None, ruling.targets, ruling.targets, ruling=ruling)


def _account_of(act: _Act) -> Iterator[Event]:
    if act.ruling:
        result, by = act.results.get(act.reached[0], (Result.WORKED, None))
        yield RulingResolved(Party.MODERATOR, act.ruling, result, by)
        return
    pairs: list[tuple[int | None, int | None]] = [*zip(act.named, act.reached, strict=True)]
    for named, reached in pairs or [(None, None)] * bool(act.giver or act.skill.effect == "manual"):
        result, by = act.failure or act.results.get(reached or 0, (Result.WORKED, None))
        yield Resolved(
            Party.MODERATOR,
            act.key,
            act.giver,
            named,
            reached,
            result,
            by,
            act.shown.get(named or 0),
        )
