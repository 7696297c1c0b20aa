"""What the rules entitle an observer to know, restated from their text.

It reads only what is true (roles, deaths, sacrifices, lovers and orders). It must never use the
engine's views, events or rooms, since those are what is being checked.
"""

from dataclasses import dataclass, field, replace

ROOMS = {
    "killer": "killers",
    "accomplice": "killers",
    "detective": "detectives",
    "witch": "witches",
}
SIDES = {"killer": "black", "accomplice": "black", "witch": "witch"}
COLOURS = {"killer": "black", "accomplice": "black", "detective": "white", "doctor": "white"}
GROUP_ORDERS = ("knife", "absolute", "check", "guard", "curse")


def room_of(state, seat):
    """The dead leave their rooms, and the graveyard opens after night 3."""
    if seat not in state.deaths:
        return ROOMS.get(state.role(seat))
    return "graveyard" if (state.round, state.phase != "night") > (3, False) else None


def company(state, seat):
    room = room_of(state, seat)
    if room in (None, "graveyard"):
        return room
    return {other: state.role(other) for other in state.seats if room_of(state, other) == room}


def ritual(state):
    return state.named, state.lovers


def colours(state):
    return {seat: COLOURS.get(state.role(seat), "civilian") for seat in state.named}


@dataclass(frozen=True)
class Mind:
    """What one observer has been entitled to so far. With no seat, that is what is public."""

    seat: int | None
    facts: tuple = ()
    wills: dict = field(default_factory=dict)  # everyone's, for when they are read out
    first_colours: dict = field(default_factory=dict)

    def dealt(self, state):
        return self._with([state.role(self.seat), company(state, self.seat)] if self.seat else [])

    def witnesses(self, state, act):
        if act.place == "group" or act.seat in (None, self.seat):
            return True
        skill = act.words if act.do == "withdraw" else act.do
        if not self.seat or skill not in (*GROUP_ORDERS, "say"):
            return False
        room = room_of(state, self.seat)
        return room is not None and room == room_of(state, act.seat)

    def after_act(self, before, act, after):
        mind = self._with([act] if self.witnesses(before, act) else [])
        if act.do == "will":
            mind = replace(mind, wills=self.wills | {act.seat: act.words})
        if act.do == "remove":
            mind = mind._with(self._deaths(before, after))
        return mind

    def after_phase(self, before, after):
        mind = self._with([after.phase, after.round, *self._deaths(before, after)])
        if before.phase == "night" and before.round == 1:
            mind = replace(mind, first_colours=colours(after))
        if self.seat and before.phase == "night":
            return mind._with(mind._dawn(before, after))
        if self.seat and after.phase == "night":
            return mind._with(mind._nightfall(after))
        return mind

    def unseated(self):
        return replace(self, seat=None)

    def _with(self, facts):
        return replace(self, facts=(*self.facts, *facts))

    def _deaths(self, before, after):
        for seat in sorted(after.deaths.keys() - before.deaths.keys()):
            role = after.role(seat)
            shown = {"none": None, "role": role, "side": SIDES.get(role, "white")}
            yield "died", seat, shown[after.options.reveal], self.wills.get(seat)

    def _dawn(self, before, after):
        """Step 8 of resolving a night."""
        seat, night = self.seat, before.round
        role, lives = after.role(seat), seat not in after.deaths
        orders = {order.skill: order.targets for order in before.orders}
        yield role, company(after, seat)
        if role == "detective" and lives and "check" in orders:
            yield "check", ROOMS.get(after.role(orders["check"][0])) == "killers"
        if night == 1 and role == "witch":
            yield "colours", self.first_colours
        if night == 2 and seat in after.lovers:
            yield "lovers", after.lovers
        if night == 3 and role == "hunter" and lives:
            witches = {s for s in after.seats if after.role(s) == "witch"}
            praised = {order.giver for order in before.orders if order.skill == "praise"}
            yield "list", (witches | praised | after.named) - after.deaths.keys()
        if role == "witch" and before.role(seat) != "witch":
            yield "ritual", ritual(after), self.first_colours

    def _nightfall(self, state):
        if state.role(self.seat) == "doctor" and self.seat not in state.deaths:
            yield "second heal", sum(state.role(s) == "detective" for s in state.alive) <= 2
