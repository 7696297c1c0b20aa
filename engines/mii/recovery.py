"""Getting health and mana back, outside battle."""

from dataclasses import replace

from engines.mii import bag
from engines.mii.events import Change, Restored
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
from engines.mii.travel import travel
from engines.mii.world import World


def rest(world: World, character: Character) -> Change:
    """Full recovery, free. Someone in the wild first walks to the nearest city."""
    require_free(character)
    if not (character.wounds or character.mana_spent):
        raise Refused(Why.UNHURT)
    city = nearest_city(world, character) or world.home_of(character)
    there = city is world.place_of(character)
    arrived, events = Change(character) if there else travel(world, character, city.id)
    before = sheet(world, arrived)
    gains = Restored(character.id, before.max_health - before.health, before.max_mana - before.mana)
    return Change(replace(arrived, wounds=0, mana_spent=0), (*events, gains))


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
        raise Refused(Why.UNHURT)
    count = min(count, useful)
    paid, events = bag.pay(character, stacks=(Stack(Piece(item), count),))
    health, mana = min(hurt, remedy.health * count), min(drained, remedy.mana * count)
    better = replace(paid, wounds=hurt - health, mana_spent=drained - mana)
    return Change(better, (*events, Restored(character.id, health, mana)))


def _doses(missing: int, each: int) -> int:
    return -(-missing // each) if each else 0
