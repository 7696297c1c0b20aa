"""Characters, units and dice for Mii's tests."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from random import Random

import pytest

from bot.games.mii.content import load_world
from engines.mii import bag
from engines.mii.battle_state import Side, Unit
from engines.mii.refusals import Refused, Why
from engines.mii.rules import Attributes
from engines.mii.schema import Words
from engines.mii.state import Character

WORLD = load_world()
FOURS = Attributes(4, 4, 4, 4, 4, 4)
CHAMPION = {"level": 10, "base": Attributes(10, 4, 4, 4, 10, 10)}


class Dice(Random):
    """Every d6 shows `face`. Chances are drawn from `draws`, and then all fail."""

    def __init__(self, face=3, draws=()):
        super().__init__(0)
        self.face, self.draws = face, list(draws)

    def randint(self, a, b):
        return self.face

    def random(self):
        return self.draws.pop(0) if self.draws else 0.999

    def choice(self, seq):
        return seq[0]


def hero(id="ann", carrying=None, **changes) -> Character:
    character = replace(Character(id, id, FOURS, FOURS, "bellford", "bellford"), **changes)
    return bag.add(character, stacks=bag.plain(carrying or {}))


def player(id="ann", *skills, phy=4, mts=5, ppt=5, **changes) -> Unit:
    """Level 3, with 200 health."""
    values = Attributes(phy, 1, mts, 1, 20, ppt)
    unit = Unit(Side.ATTACKERS, Words(zh=id, en=id), 3, values, 0, 200, 2 * mts, skills, {}, id)
    return replace(unit, **changes)


def monster(*skills, ppt=4, **changes) -> Unit:
    traits = {"side": Side.DEFENDERS, "character": None, "automatic": True, "monster": "vole"}
    return player("vole", *skills, ppt=ppt, **traits | changes)


@contextmanager
def refused(why: Why, **facts) -> Iterator[None]:
    with pytest.raises(Refused) as caught:
        yield
    assert caught.value.why is why
    assert {name: getattr(caught.value, name) for name in facts} == facts
