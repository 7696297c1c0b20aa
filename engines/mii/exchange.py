"""Money and items passing between players, wherever they are."""

from engines.mii import bag, quests
from engines.mii.events import Changes
from engines.mii.refusals import (
    MAX_MONEY,
    Refused,
    Why,
    known_item,
    require_amount,
    require_free,
    require_open,
    require_two,
)
from engines.mii.rules import OFFER_SECONDS
from engines.mii.state import Character, Goods, Trade
from engines.mii.world import World


def give(world: World, giver: Character, recipient: Character, goods: Goods) -> Changes:
    require_two(giver, recipient)
    require_free(giver)
    _require_tradable(world, goods)
    poorer = bag.remove(giver, goods.money, goods.stacks)
    richer = bag.add(recipient, goods.money, goods.stacks)
    return Changes((poorer, richer), tuple(quests.newly_ready(world, recipient, richer)))


def propose(
    world: World, sender: Character, recipient: Character, gives: Goods, wants: Goods, now: float
) -> Trade:
    """The sender must have their side now, and both must when it is accepted."""
    give(world, sender, recipient, gives)
    _require_tradable(world, wants)
    return Trade(sender.id, recipient.id, now + OFFER_SECONDS, gives, wants)


def accept(
    world: World, trade: Trade, sender: Character, recipient: Character, now: float
) -> Changes:
    """Returns the sender, then the recipient. Neither may pay with what the other hands over."""
    require_open(trade, sender, recipient, now)
    require_free(sender, recipient)
    gives, wants = trade.gives, trade.wants
    _require_tradable(world, gives)
    _require_tradable(world, wants)
    one = bag.add(bag.remove(sender, gives.money, gives.stacks), wants.money, wants.stacks)
    other = bag.add(bag.remove(recipient, wants.money, wants.stacks), gives.money, gives.stacks)
    ready = quests.newly_ready(world, sender, one) + quests.newly_ready(world, recipient, other)
    return Changes((one, other), tuple(ready))


def _require_tradable(world: World, goods: Goods) -> None:
    if goods.money or not goods.stacks:
        require_amount(goods.money, MAX_MONEY)
    for stack in goods.stacks:
        require_amount(stack.count)
        if known_item(world, stack.piece.item).bound:
            raise Refused(Why.BOUND, item=stack.piece.item)
