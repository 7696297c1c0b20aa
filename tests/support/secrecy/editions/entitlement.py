"""What the rules let an observer know. It must not use `views`, which is under test."""

from engines.editions import tags
from engines.editions.state import ELECTING, NIGHTLY, Phase

PUBLIC_ACTS = ("vote", "run", "claim", "remove", "advance")


def facts(state, seat):
    """At this moment. An observer knows these for every moment so far. Outsiders have no seat."""
    return _public(state), seat and _private(state, seat)


def witnesses(state, act, seat):
    if is_public(state, act) or (seat and act.seat == seat):
        return True
    if not seat:
        return False
    if act.do == "say":
        return room_of(state, seat) == room_of(state, act.seat)
    key = act.words if act.do == "withdraw" else act.do
    return key in state.rules.skills and _hears_of(state, seat, key, act.seat)


def is_public(state, act):
    skill = state.rules.skills.get(act.do)
    return act.do in PUBLIC_ACTS or act.words == "run" or bool(skill and skill.when == "day")


def room_of(state, seat):
    """The night's dead keep their rooms until they are announced."""
    if seat in state.alive:
        return state.role(seat).room
    return "graveyard" if seat in state.rooms["graveyard"] else None


def _public(state):
    rules = state.rules
    announced = {skill.mark for skill in rules.skills.values() if skill.announced}
    shown = {
        "none": lambda seat: None,
        "side": lambda seat: state.role(seat).side,
        "role": lambda seat: state.roles[seat - 1],
    }[rules.day.reveal]
    return (
        (state.phase, state.round, state.sheriff, state.candidates, state.votes, state.parting),
        {seat: shown(seat) for seat in state.dead},
        {mark: seats for mark, seats in state.marks.items() if mark in announced and seats},
        (state.shown_roles, state.deeds, state.signals),
    )


def _private(state, seat):
    role, skills = state.role(seat), state.rules.skills
    own = [key for key in state.rules.skills_of(state.roles[seat - 1]) if _holds(state, seat, key)]
    elders = state.rules.skills_of(role.inherits) if role.inherits else ()
    heard = (f for f in state.findings if seat in f.to or f.skill in elders)
    as_dealt = state.but(roles=state.dealt, deaths={}, marks={})
    return (
        state.roles[seat - 1],
        own,
        _roommates(state, seat),
        role.knows and tags.select(as_dealt, role.knows, seat),
        [tie for tie in state.ties if seat in tie],
        [o for o in state.orders if o.giver == seat or _hears_of(state, seat, o.skill, o.giver)],
        [
            use
            for use in state.uses
            if use.order.giver == seat and not skills[use.order.skill].shared
        ],
        # One with no target says nothing, unless that its hearer has lived through the night.
        [(f.night, f.skill, f.shows) for f in heard if f.shows],
        state.inherited.get(seat),
        [_about_skill(state, seat, key) for key in own],
    )


def _roommates(state, seat):
    room = state.role(seat).room
    if not room or seat not in state.alive or state.phase in ELECTING:  # rooms change after it
        return None
    return {s: state.roles[s - 1] for s in state.alive if state.role(s).room == room}


def _holds(state, seat, key):
    role = state.role(seat)
    return key in role.skills or (key in role.gains and tags.holds(state, role.gains[key], seat))


def _hears_of(state, seat, key, giver):
    skill, room = state.rules.skills[key], state.role(giver).room
    if not skill.shared or state.phase not in NIGHTLY or seat not in state.alive:
        return False
    return _holds(state, seat, key) or bool(room and room == state.role(seat).room)


def _about_skill(state, seat, key):
    """What a holder must be told in order to use it."""
    skill = state.rules.skills[key]
    if skill.when == "death":
        if seat not in state.parting:
            return None
        death = state.deaths[seat]
        is_stunned = death.at_night and seat in state.stunned
        return is_stunned or not {*death.causes}.isdisjoint(skill.not_after)
    if seat not in state.alive:
        return None
    uses = [
        u for u in state.uses if u.order.skill == key and (skill.shared or u.order.giver == seat)
    ]
    left = skill.uses and skill.uses - sum(use.is_spent for use in uses)
    if skill.extra_use:
        deaths = state.deaths
        if skill.when in NIGHTLY:  # they learn of it at nightfall
            deaths = {each: death for each, death in deaths.items() if death.round != state.round}
        left += tags.holds(state.but(deaths=deaths), skill.extra_use, seat)
    sees = skill.sees and state.phase is Phase.LATE and left != 0
    return left, sees and _aimed_at(state, skill.sees)


def _aimed_at(state, key):
    """A total block on any holder leaves nothing to see."""
    blocked = (s for o in state.orders if state.rules.skills[o.skill].total for s in o.targets)
    if any(_holds(state, seat, key) for seat in blocked):
        return []
    return [order.targets for order in state.orders if order.skill == key]
