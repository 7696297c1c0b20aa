"""Money and items appear and vanish only by the rules, whatever several players do."""

from collections import Counter
from contextlib import suppress
from random import Random

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, rule
from pydantic import TypeAdapter

from engines.mii import exchange, gear, growth, shops
from engines.mii.advice import next_step
from engines.mii.events import Gained, Spent
from engines.mii.refusals import Refused
from engines.mii.rules import Vocation
from engines.mii.state import Character, Goods, Piece, Stack
from engines.mii.travel import travel
from tests.engines.mii.cast import WORLD, hero
from tests.engines.mii.player import follow

MONEY = "money"
IDS = ("ann", "bob", "cat")
STORED = TypeAdapter(Character)

people = st.sampled_from(IDS)
amounts = st.sampled_from([1, 1, 1, 2, 3, 0, -1, 10**12])
picks = st.integers(0, 30)


def tally(money, stacks):
    found = Counter({MONEY: money})
    for stack in stacks:
        for item in filter(None, (stack.piece.item, stack.piece.gem)):
            found[item] += stack.count
    return found


def resale(holdings):
    return sum(n if item == MONEY else n * WORLD.items[item].resale for item, n in holdings.items())


class Economy(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.rng = Random(0)
        kit = {"tunic": 2, "copper": 1, "pot_lid": 2, "star_iron": 3}
        self.people = {id: hero(id, carrying=kit, money=400) for id in IDS}
        for id in IDS:
            self.people[id] = gear.equip(WORLD, self.people[id], Piece("tunic")).character
        self.ledger = self.holdings()
        self.trade = None

    def holdings(self):
        return sum(
            (
                tally(c.money, [*c.bag, *(Stack(w.piece) for w in c.worn)])
                for c in self.people.values()
            ),
            Counter(),
        )

    def owned(self, who, pick):
        pieces = [each.piece for each in (*self.people[who].bag, *self.people[who].worn)]
        return pieces[pick % len(pieces)] if pieces else Piece("bun")

    def record(self, outcome):
        changed, events = outcome
        self.people |= {c.id: c for c in (changed if isinstance(changed, tuple) else [changed])}
        for event in events:
            if isinstance(event, Gained):
                self.ledger.update(tally(event.money, event.stacks))
            elif isinstance(event, Spent):
                self.ledger.subtract(tally(event.money, event.stacks))

    def deal(self, action, who, *arguments):
        """Anything but a fight or a quest, and so never a way to get richer."""
        before = resale(self.holdings())
        with suppress(Refused):
            self.record(action(WORLD, self.people[who], *arguments))
        assert resale(self.holdings()) <= before

    @rule(who=people, steps=st.integers(1, 6))
    def follow_hints(self, who, steps):
        for _ in range(steps):  # a hint that is refused fails the test
            character = self.people[who]
            self.record(follow(WORLD, character, next_step(WORLD, character, 0), 0, self.rng))

    @rule(who=people, item=st.sampled_from(WORLD.places["bellford"].goods), count=amounts)
    def buy(self, who, item, count):
        self.deal(shops.buy, who, item, count)

    @rule(who=people, pick=picks, count=amounts)
    def sell(self, who, pick, count):
        self.deal(shops.sell, who, self.owned(who, pick), count)

    @rule(who=people, pick=picks, action=st.sampled_from([gear.equip, gear.upgrade]))
    def handle_gear(self, who, pick, action):
        self.deal(action, who, self.owned(who, pick))

    @rule(who=people, gem=st.sampled_from(["copper", None]))
    def set_gem(self, who, gem):
        self.deal(gear.set_gem, who, gem)

    @rule(who=people, action=st.sampled_from([shops.sell_all, growth.start_over]))
    def clear_out(self, who, action):
        self.deal(action, who)

    @rule(who=people, vocation=st.sampled_from(Vocation))
    def change_class_at_home(self, who, vocation):
        self.deal(travel, who, "bellford")
        self.deal(growth.choose_class, who, vocation)

    @rule(who=people, to=people, pick=picks, count=amounts, money=amounts)
    def give(self, who, to, pick, count, money):
        goods = Goods(money, (Stack(self.owned(who, pick), count),))
        self.deal(exchange.give, who, self.people[to], goods)

    @rule(who=people, to=people, pick=picks, money=amounts)
    def accept_the_last_trade_and_offer_another(self, who, to, pick, money):
        if trade := self.trade:
            pair = self.people[trade.sender], self.people[trade.recipient]
            with suppress(Refused):
                self.record(exchange.accept(WORLD, trade, *pair, 0))
        goods = Goods(stacks=(Stack(self.owned(who, pick)),))
        with suppress(Refused):
            pair = self.people[who], self.people[to]
            self.trade = exchange.propose(WORLD, *pair, goods, Goods(money), 0)

    @invariant()
    def the_books_balance(self):
        assert self.holdings() == self.ledger
        for character in self.people.values():
            assert character.money >= 0
            assert all(stack.count > 0 for stack in character.bag)
            assert STORED.validate_json(STORED.dump_json(character)) == character


TestEconomy = Economy.TestCase
TestEconomy.settings = settings(
    max_examples=25, stateful_step_count=40, derandomize=True, deadline=None, database=None
)
