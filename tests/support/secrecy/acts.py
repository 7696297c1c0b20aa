"""Random things for players to do in a phase, and what the engine makes of them."""

from engines.chance import Chance
from engines.umineko.board import Role
from engines.umineko.engine import UminekoEngine
from engines.umineko.steps import Do, Step
from tests.support.secrecy.entitlement import GROUP_ORDERS, room_of
from tests.support.secrecy.script import Act

ENGINE = UminekoEngine()
LATER = range(4, 9)
# Whose order it is, on which nights, with how many targets, and how often it is given.
ORDERS = {
    "knife": ("killer", range(1, 99), 1, 0.9),
    "absolute": ("killer", range(1, 99), 1, 0.2),
    "check": ("detective", range(1, 6), 1, 0.8),
    "guard": ("detective", range(1, 99), 2, 0.25),
    "heal": ("doctor", range(1, 99), 1, 0.4),
    "sacrifice": ("witch", [1], 6, 0.7),
    "lovers": ("witch", [2], 2, 0.7),
    "wrath": ("witch", [3], 1, 0.6),
    "swap": ("witch", [3], 2, 0.6),
    "curse": ("witch", LATER, 1, 0.6),
    "blue": ("hunter", [2, 3], 1, 0.4),
    "red": ("hunter", LATER, 1, 0.3),
}
FROM_THE_GRAVE = ("lovers", "wrath", "swap")
STRIKES = ("knife", "absolute", "wrath", "curse", "red")


def applied(state, act):
    """Raises the engine's `Refusal`."""
    if act.do in ("say", "will", "ready", "replace"):
        return state
    skill = Do(act.words) if act.do == "withdraw" else None
    role = Role(act.words) if act.do == "claim" else None
    step = Step(seat=act.seat, do=Do(act.do), targets=act.targets, skill=skill, role=role)
    return ENGINE.apply(state, step, Chance(None)).state


def givers(state, order):
    seats = state.seats if order in FROM_THE_GRAVE else state.alive
    return [seat for seat in seats if state.role(seat) == ORDERS[order][0]]


def secret_acts(state, rng, holdouts, aim=()):
    """Some may be against the rules. Strikes mostly fall on `aim`, if there is any."""
    acts = []
    for _ in range(3):
        seat = rng.choice([seat for seat in state.seats if room_of(state, seat)])
        place = rng.choice(["dm", "room"])
        acts.append(Act(seat, "say", words=f"psst{rng.randrange(1000)}", place=place))
    if rng.random() < 0.3:
        acts.append(Act(rng.choice(state.alive), "will", words=f"farewell{rng.randrange(1000)}"))
    if state.phase == "night":
        acts += _orders(state, rng, aim)
        others = [seat for seat in state.alive if seat not in holdouts]
        acts += [Act(seat, "ready") for seat in rng.sample(others, rng.randrange(1, 4))]
    rng.shuffle(acts)
    for order in [act for act in acts if act.do in ORDERS and rng.random() < 0.1]:
        acts.append(Act(order.seat, "withdraw", words=order.do))
    return acts


def _orders(state, rng, aim):
    for order, (_, nights, count, share) in ORDERS.items():
        if state.round in nights and rng.random() < share and (seats := givers(state, order)):
            is_aimed = aim and order in STRIKES and rng.random() < 0.8
            targets = rng.sample(aim if is_aimed else state.alive, count)
            if order == "swap":
                targets[0] = rng.choice(sorted(state.named))
            place = rng.choice(["dm", "room"]) if order in GROUP_ORDERS else "dm"
            yield Act(rng.choice(seats), order, tuple(targets), place=place)
    if state.round == 3:
        yield from (Act(seat, "praise") for seat in rng.sample(state.alive, rng.randrange(3)))


def public_acts(state, rng, holdouts, victim=None):
    """By day the count of the ready is public, so they say it in the group."""
    others = [seat for seat in state.alive if seat not in holdouts]
    acts = []
    if state.phase != "night":
        pool = state.candidates if state.phase == "runoff" else state.alive
        favourite = victim or rng.choice(pool)
        for voter in rng.sample(state.alive, rng.randrange(1, 4)):
            target = favourite if victim or rng.random() < 0.6 else rng.choice(pool)
            acts.append(Act(voter, "vote", (target,), place="group"))
        acts.append(Act(rng.choice(others), "claim", words="detective", place="group"))
        acts.append(Act(rng.choice(others), "ready", place="group"))
    if rng.random() < 0.12:
        acts.append(Act(None, "remove", (rng.choice(others),), place="group"))
    return acts
