"""Gifts, and what needs the other player's consent: duels, trades and invitations."""

import re

from bot.core.commands import Refused
from bot.core.wording import Text, Wording, duration, lines
from bot.games.mii import battles, reading, steps, terms
from bot.games.mii.visit import Visit, command, example, item_named
from engines.mii import duels, exchange, parties
from engines.mii.refusals import MAX_MONEY
from engines.mii.state import Challenge, Character, Goods, Invitation, Offer, Stack, Trade

ALARM = "offer"

_MONEY = ("金币", "金", "钱", "块", "coins", "coin", "gold", "money")
_MONEY_AFTER = re.compile(f"(.+?) ?(?:{'|'.join(_MONEY)})")
_AND = re.compile(r" ?(?:、|,(?![0-9]{3})) ?")
_FOR = re.compile(" ?换 ?| for ")
_MOST_KINDS = 8


def _goods(visit: Visit, words: str, owner: Character) -> Goods:
    """A bare number is money here, never a place in a list."""
    money, stacks, held = 0, [], [stack.piece for stack in owner.bag]
    parts = _AND.split(words)
    if not all(parts) or len(parts) > _MOST_KINDS:
        raise example(visit.call)
    for part in parts:
        priced = _MONEY_AFTER.fullmatch(part)
        name, count = visit.item_and_amount(part)
        if reading.is_amount(figure := priced[1] if priced else part):
            money += reading.amount(figure, MAX_MONEY)
        elif name in _MONEY and count:
            money += reading.amount(count, MAX_MONEY)
        else:
            piece = item_named(visit.world, name, held, Text("mii-not-in-bag"))
            stacks.append(Stack(piece, reading.amount(count)))
    return Goods(money, tuple(stacks))


async def give(visit: Visit) -> None:
    other, words = await visit.other()
    goods = _goods(visit, words, visit.me)
    both, events = exchange.give(visit.world, visit.me, other, goods)
    visit.store.save(*both)
    what = terms.goods(visit.world, goods)
    given = Text("mii-given", sender=visit.me.name, recipient=other.name, goods=what)
    visit.reply(given, *visit.realm.narrate(events, named=True), also=[other.id])


async def trade(visit: Visit) -> None:
    other, words = await visit.other()
    sides = _FOR.split(words)
    if len(sides) != 2:
        raise example(visit.call)
    gives, wants = _goods(visit, sides[0], visit.me), _goods(visit, sides[1], other)
    await propose(visit, exchange.propose(visit.world, visit.me, other, gives, wants, visit.now))


async def challenge(visit: Visit) -> None:
    await propose(visit, duels.challenge(visit.me, (await visit.other())[0], visit.now))


async def propose(visit: Visit, offer: Offer) -> None:
    id = await visit.store.new_id("mii_offers")
    visit.store.save_offer(id, offer)
    visit.realm.set_alarm(f"{ALARM}:{id}", offer.expires)
    yes, no = steps.typed("accept", id), steps.typed("decline", id)
    name = visit.store.loaded[offer.recipient].name
    reason = Text("mii-to-answer", name=name, time=duration(offer.expires - visit.now))
    visit.realm.tell(
        [offer.sender, offer.recipient],
        await _described(visit, offer),
        step=steps.Step(yes, reason),
        choices=[
            *steps.buttons(yes, Text("mii-button-accept")),
            *steps.buttons(no, Text("mii-button-decline")),
        ],
    )


async def _described(visit: Visit, offer: Offer) -> Wording:
    sender, recipient = await visit.store.characters([offer.sender, offer.recipient])
    if isinstance(offer, Trade):
        gives, wants = (terms.goods(visit.world, side) for side in (offer.gives, offer.wants))
        return Text(
            "mii-offer-trade",
            sender=sender.name,
            recipient=recipient.name,
            gives=gives,
            wants=wants,
        )
    key = "mii-offer-duel" if isinstance(offer, Challenge) else "mii-offer-party"
    return Text(key, sender=terms.title(sender), recipient=recipient.name)


async def _take_up(visit: Visit, verb: str) -> Offer:
    """Removes the offer that they mean. Its sender may decline it, which withdraws it."""
    me, id = visit.me.id, visit.words.removeprefix("#")
    number = id if id.isdecimal() else None
    found = await visit.store.offers(me, number)
    offers = {
        id: offer
        for id, offer in found.items()
        if me == offer.recipient or (verb == "decline" and me == offer.sender)
    }
    if not offers:
        raise Refused(lines(Text("mii-no-offer"), visit.realm.advice(me).wording))
    [(id, offer), *others] = offers.items()
    # A trade is accepted by its number, or its terms could be changed at the last moment.
    if others or (not number and verb == "accept" and isinstance(offer, Trade)):
        entries = [
            terms.spaced(
                await _described(visit, each), Text("mii-quoted", line=steps.typed(verb, n))
            )
            for n, each in offers.items()
        ]
        raise Refused(lines(Text("mii-which-offer"), *entries))
    visit.store.delete("mii_offers", id)
    visit.realm.clear_alarm(f"{ALARM}:{id}")
    return offer


async def accept(visit: Visit) -> None:
    world, store, me, now = visit.world, visit.store, visit.me, visit.now
    offer = await _take_up(visit, "accept")
    sender = await store.character(offer.sender)
    match offer:
        case Challenge():
            id = await store.new_id("mii_battles")
            opening = duels.accept(world, offer, sender, me, id, now, visit.rng)
            await battles.begin(visit.realm, opening)
        case Trade():
            both, events = exchange.accept(world, offer, sender, me, now)
            store.save(*both)
            done = terms.sentences(Text("mii-traded"), await _described(visit, offer))
            visit.reply(done, *visit.realm.narrate(events, named=True), also=[sender.id])
        case Invitation():
            old, id = await store.party(sender.party), await store.new_id("mii_parties")
            party, members = parties.accept(offer, old, sender, me, id, now)
            assert party
            store.save_party(party)
            store.save(*members)
            place = terms.said(world.place_of(sender).name)
            joined = Text("mii-party-joined", name=me.name, leader=sender.name, place=place)
            visit.reply(joined, also=[sender.id])


async def decline(visit: Visit) -> None:
    offer = await _take_up(visit, "decline")
    declined = Text("mii-declined", name=visit.me.name, offer=await _described(visit, offer))
    visit.reply(declined, also=[offer.sender, offer.recipient])


COMMANDS = (
    command(challenge, "玩家 决斗", "player duel", "决斗", "挑战", "pk", "duel"),
    command(give, "玩家 赠送", "player give", "给", "送", "赠送", "give"),
    command(trade, "玩家 交易", "player trade", "交易", "trade"),
    command(accept, "玩家 同意", "player accept", "同意", "接受", "accept"),
    command(decline, "玩家 拒绝", "player decline", "拒绝", "decline"),
)
