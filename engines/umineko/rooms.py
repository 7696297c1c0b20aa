"""Who is in which room, and what players are told when their place in the game changes."""

from collections.abc import Iterator

from engines.events import Event, Membership, Party, Room, Seat
from engines.umineko.board import GRAVEYARD, Group
from engines.umineko.deaths import newly_dead
from engines.umineko.events import CompanionGained, GraveyardEntered, RoleGiven, YouDied
from engines.umineko.state import PRAISE_NIGHT, State


def members(state: State) -> dict[str, tuple[int, ...]]:
    rooms: dict[str, tuple[int, ...]] = {group: tuple(state.members(group)) for group in Group}
    # Until then the first witch acts from the grave, and the dead must not see her do it.
    rooms[GRAVEYARD] = tuple(sorted(state.deaths)) if state.resolved(PRAISE_NIGHT) else ()
    return rooms


def moves(before: State | None, after: State) -> Iterator[Membership]:
    old = members(before) if before else {}
    for room, seats in members(after).items():
        if seats != old.get(room):
            yield Membership(Party.MODERATOR, room, seats)


def new_roles(before: State, after: State) -> Iterator[Event]:
    for seat in after.seats:
        if (role := after.role(seat)) is not before.role(seat):
            yield RoleGiven(Seat(seat), seat, role, dealt=False)
            if role.group:
                yield CompanionGained(Room(role.group), seat, role)


def farewells(before: State, after: State) -> Iterator[Event]:
    for seat in newly_dead(before, after):
        yield YouDied(Seat(seat))
    buried = members(before)[GRAVEYARD]
    for seat in members(after)[GRAVEYARD]:
        if seat not in buried:
            yield GraveyardEntered(Seat(seat))
