"""Parties: a few players who travel and fight together behind a leader."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from engines.mii.events import Changes
from engines.mii.refusals import Refused, Why, require_open, require_two
from engines.mii.rules import OFFER_SECONDS, SIDE_LIMIT
from engines.mii.state import Character, Invitation, Party
from engines.mii.travel import travel
from engines.mii.world import World


class Regrouped(NamedTuple):
    party: Party | None  # None once it has broken up
    characters: tuple[Character, ...]  # those to save


def invite(party: Party | None, host: Character, guest: Character, now: float) -> Invitation:
    """`party` is the host's, if they have one."""
    _require_room(party, host, guest)
    return Invitation(host.id, guest.id, now + OFFER_SECONDS)


def accept(
    offer: Invitation, party: Party | None, host: Character, guest: Character, id: str, now: float
) -> Regrouped:
    """If the host has no party, one is formed with that id."""
    require_open(offer, host, guest, now)
    _require_room(party, host, guest)
    party = party or Party(id, (host.id,))
    joined = replace(party, members=(*party.members, guest.id))
    return Regrouped(joined, (replace(host, party=party.id), replace(guest, party=party.id)))


def leave(party: Party | None, members: Sequence[Character], leaver: str) -> Regrouped:
    """The next to have joined follows a leader who leaves. A party of one breaks up."""
    if party is None:
        raise Refused(Why.NO_PARTY)
    if leaver not in party.members:
        raise Refused(Why.NOT_MEMBER, who=leaver)
    rest = tuple(member for member in party.members if member != leaver)
    kept = replace(party, members=rest) if len(rest) > 1 else None
    freed = (each for each in members if kept is None or each.id == leaver)
    return Regrouped(kept, tuple(replace(each, party=None) for each in freed))


def dismiss(
    party: Party | None, members: Sequence[Character], leader: str, member: str
) -> Regrouped:
    if party and party.leader != leader:
        raise Refused(Why.NOT_LEADER)
    return leave(party, members, member)


def team(
    world: World, party: Party | None, character: Character, members: Sequence[Character]
) -> tuple[Character, ...]:
    """Who goes along: with a leader, the members who are there and free; with others, nobody."""
    if party is None or party.leader != character.id:
        return (character,)
    here = world.place_of(character)
    followers = (
        each
        for each in members
        if each.id in party.members[1:] and each.battle is None and world.place_of(each) is here
    )
    return (character, *followers)


def travel_together(world: World, team: Sequence[Character], destination: str) -> Changes:
    changes = [travel(world, each, destination) for each in team]
    events = tuple(event for change in changes for event in change.events)
    return Changes(tuple(change.character for change in changes), events)


def _require_room(party: Party | None, host: Character, guest: Character) -> None:
    require_two(host, guest)
    if guest.party is not None:
        raise Refused(Why.IN_PARTY, who=guest.id)
    if party and party.leader != host.id:
        raise Refused(Why.NOT_LEADER)
    if party and len(party.members) >= SIDE_LIMIT:
        raise Refused(Why.PARTY_FULL, need=SIDE_LIMIT)
