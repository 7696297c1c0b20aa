"""Who is in which room, and what players are told when their place in the game changes."""

from collections.abc import Iterator

from engines.events import Event, Membership, Party, Room, Seat
from engines.umineko.board import GRAVEYARD, GROUP_OF, ROLES_OF
from engines.umineko.deaths import newly_dead
from engines.umineko.events import CompanionGained, GraveyardEntered, RoleGiven, YouDied
from engines.umineko.state import PRAISE_NIGHT, State


def members(state: State) -> dict[str, tuple[int, ...]]:
    rooms: dict[str, tuple[int, ...]] = dict.fromkeys(ROLES_OF, ())
    for seat, role in enumerate(state.roles, 1):
        if role in GROUP_OF and seat not in state.deaths:
            rooms[GROUP_OF[role]] += (seat,)
    rooms[GRAVEYARD] = _buried(state)
    return rooms


def _buried(state: State) -> tuple[int, ...]:
    # Until then the first witch acts from the grave, and the dead must not see her do it.
    return tuple(sorted(state.deaths)) if state.resolved(PRAISE_NIGHT) else ()


def moves(before: State | None, after: State) -> Iterator[Membership]:
    old = members(before) if before else {}
    for room, seats in members(after).items():
        if seats != old.get(room):
            yield Membership(Party.MODERATOR, room, seats)


def new_roles(before: State, after: State) -> Iterator[Event]:
    if after.roles == before.roles:
        return
    for seat, role in enumerate(after.roles, 1):
        if role is not before.roles[seat - 1]:
            yield RoleGiven(Seat(seat), seat, role, dealt=False)
            if role.group:
                yield CompanionGained(Room(role.group), seat, role)


def farewells(before: State, after: State) -> Iterator[Event]:
    for seat in newly_dead(before, after):
        yield YouDied(Seat(seat))
    buried = _buried(before)
    for seat in _buried(after):
        if seat not in buried:
            yield GraveyardEntered(Seat(seat))
