"""Following the roads."""

from dataclasses import replace

from engines.mii import quests
from engines.mii.events import Change, Reached, Travelled
from engines.mii.refusals import Refused, Why, require_free
from engines.mii.state import Character
from engines.mii.world import World


def travel(world: World, character: Character, destination: str) -> Change:
    """By the shortest way. Places passed count as reached, and cities passed as left."""
    require_free(character)
    route = world.routes(world.place_of(character).id)[destination]
    if len(route) == 1:
        raise Refused(Why.ALREADY_THERE, place=destination)
    left = [place for place in route[:-1] if world.places[place].is_city]
    reached = [
        Reached(character.id, quest.id, place)
        for quest in quests.taken(world, character)
        for place in quests.unreached(character, quest)
        if place in route
    ]
    log = dict(character.quests)
    for each in reached:
        log[each.quest] = (*log[each.quest], each.place)
    last_city = left[-1] if left else character.last_city
    moved = replace(character, place=destination, last_city=last_city, quests=log)
    ready = quests.newly_ready(world, character, moved)
    return Change(moved, (Travelled(character.id, route), *reached, *ready))
