"""Getting health and mana back, outside battle."""

from collections.abc import Sequence
from dataclasses import replace

from engines.mii import bag
from engines.mii.events import Change, Changes, Restored
from engines.mii.parties import travel_together
from engines.mii.refusals import (
    Refused,
    Why,
    known_item,
    nearest_city,
    require_amount,
    require_free,
)
from engines.mii.sheet import sheet
from engines.mii.state import Character, Piece, Stack
from engines.mii.world import World


def rest(world: World, team: Sequence[Character]) -> Changes:
    """Full recovery, free. From the wild they first walk to the nearest city, hurt or not."""
    require_free(*team)
    city = nearest_city(world, team[0]) or world.home_of(team[0])
    if city is not world.place_of(team[0]):
        team, events = travel_together(world, team, city.id)
    elif any(each.wounds or each.mana_spent for each in team):
        events = ()
    else:
        raise Refused(Why.UNHURT)
    for each in team:
        if each.wounds or each.mana_spent:
            was = sheet(world, each)
            events += (Restored(each.id, was.max_health - was.health, was.max_mana - was.mana),)
    return Changes(tuple(replace(each, wounds=0, mana_spent=0) for each in team), events)


def use(world: World, character: Character, item: str, count: int = 1) -> Change:
    """Takes up to that many of a remedy: no more than do any good."""
    require_amount(count)
    require_free(character)
    remedy = known_item(world, item)
    if not remedy.remedy:
        raise Refused(Why.NOT_REMEDY, item=item)
    before = sheet(world, character)
    hurt, drained = before.max_health - before.health, before.max_mana - before.mana
    useful = max(_doses(hurt, remedy.health), _doses(drained, remedy.mana))
    if not useful:
        raise Refused(Why.UNHURT, item=item)
    count = min(count, useful)
    paid, events = bag.pay(character, stacks=(Stack(Piece(item), count),))
    health, mana = min(hurt, remedy.health * count), min(drained, remedy.mana * count)
    better = replace(paid, wounds=hurt - health, mana_spent=drained - mana)
    return Change(better, (*events, Restored(character.id, health, mana)))


def _doses(missing: int, each: int) -> int:
    return -(-missing // each) if each else 0
