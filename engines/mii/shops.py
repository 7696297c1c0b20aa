"""Buying and selling. Every city pays the same, and less than any asks."""

import math
from collections import Counter
from dataclasses import replace

from engines.mii import bag, quests
from engines.mii.appraisal import improvement
from engines.mii.events import Change, Stowed
from engines.mii.refusals import Refused, Why, known_item, require_amount, require_city
from engines.mii.state import Character, Piece, Stack
from engines.mii.world import World


def buy(world: World, character: Character, item: str, count: int = 1) -> Change:
    require_amount(count)
    price = known_item(world, item).price
    if item not in require_city(world, character).goods:
        seller = next((place.id for place in world.sellers.get(item, ())), None)
        raise Refused(Why.NOT_SOLD_HERE, item=item, place=seller)
    paid, spent = bag.pay(character, price * count)
    served, gained = bag.gain(paid, stacks=(Stack(Piece(item), count),))
    return Change(served, spent + gained)


def sell(world: World, character: Character, piece: Piece, count: int = 1) -> Change:
    """From the bag. Upgrades add nothing to the price, and a gem comes out first."""
    require_amount(count)
    require_city(world, character)
    if not known_item(world, piece.item).resale:
        raise Refused(Why.UNSELLABLE, item=piece.item)
    if piece.gem is None:
        return _sell(world, character, (Stack(piece, count),))
    bare, gem = Stack(replace(piece, gem=None), count), Stack(Piece(piece.gem), count)
    parted = bag.add(bag.remove(character, stacks=[Stack(piece, count)]), stacks=[bare, gem])
    sold, events = _sell(world, parted, (bare,))
    return Change(sold, (*events, Stowed(character.id, gem.piece)))


def spare(world: World, character: Character) -> tuple[Stack, ...]:
    """What `sell_all` would sell: loot that no quest in hand wants, and gear they have outgrown.

    Gems, remedies, precious items and anything that a smith has worked on are left out, and so
    is as much as the quests on offer need.
    """
    wanted = {item for quest in quests.taken(world, character) for item in quest.collect}
    kept: Counter[str] = Counter()
    for quest in quests.available(world, character, math.inf):  # with those soon offered again
        kept.update(quest.collect)
    return tuple(
        Stack(stack.piece, stack.count - kept[item.id])
        for stack in character.bag
        if (item := world.items.get(stack.piece.item))
        and item.resale
        and stack.count > kept[item.id]
        and stack.piece == Piece(item.id)
        and not (item.gem or item.remedy or item.precious or item.id in wanted)
        and improvement(world, character, stack.piece) <= 0
    )


def sell_all(world: World, character: Character) -> Change:
    require_city(world, character)
    if not (stacks := spare(world, character)):
        raise Refused(Why.NOTHING_TO_SELL)
    return _sell(world, character, stacks)


def proceeds(world: World, stacks: tuple[Stack, ...]) -> int:
    return sum(world.items[stack.piece.item].resale * stack.count for stack in stacks)


def _sell(world: World, character: Character, stacks: tuple[Stack, ...]) -> Change:
    lighter, spent = bag.pay(character, stacks=stacks)
    richer, gained = bag.gain(lighter, proceeds(world, stacks))
    return Change(richer, spent + gained)
