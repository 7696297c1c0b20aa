"""The game's own words, and the figures that no world may change."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum, auto
from random import Random

BASE_LIMIT = 10
HEALTH_PER_RBS = 10
MANA_PER_MTS = 2
GEM_WEIGHT = 2  # in PPT
SIDE_LIMIT = 4  # players on one side of a battle
OFFER_SECONDS = 300
HOUR = 3600


class Attribute(StrEnum):
    """In the order in which they are rolled."""

    PHY = auto()
    CHA = auto()
    MTS = auto()
    IMP = auto()
    RBS = auto()
    PPT = auto()


@dataclass(frozen=True, slots=True)
class Attributes:
    phy: int = 0
    cha: int = 0
    mts: int = 0
    imp: int = 0
    rbs: int = 0
    ppt: int = 0

    def __getitem__(self, attribute: Attribute) -> int:
        value: int = getattr(self, attribute)
        return value

    def plus(self, gains: Mapping[Attribute, int]) -> "Attributes":
        return Attributes(*(self[each] + gains.get(each, 0) for each in Attribute))


class Vocation(StrEnum):
    """A character class."""

    WARRIOR = auto()
    MAGE = auto()
    PRIEST = auto()
    ARCHER = auto()
    ASSASSIN = auto()


CLASS_ATTRIBUTE = {
    Vocation.WARRIOR: Attribute.PHY,
    Vocation.MAGE: Attribute.MTS,
    Vocation.PRIEST: Attribute.MTS,
    Vocation.ARCHER: Attribute.PPT,
    Vocation.ASSASSIN: Attribute.PPT,
}


class Skill(StrEnum):
    FIREBALL = auto()  # 火球术
    BIND = auto()  # 缚魂锁
    PROPHECY = auto()  # 大预言术
    BLESS = auto()  # 祝福
    SHELTER = auto()  # 庇护
    EXHORT = auto()  # 劝勉
    VOLLEY = auto()  # 连射
    AMBUSH = auto()  # 暗算
    CLEAVE = auto()  # 顺劈


@dataclass(frozen=True, slots=True)
class Teaching:
    vocation: Vocation
    mana: int
    level: int = 1
    fee: int = 0


SKILLS = {
    Skill.FIREBALL: Teaching(Vocation.MAGE, mana=2),
    Skill.BIND: Teaching(Vocation.MAGE, mana=2, level=3, fee=40),
    Skill.PROPHECY: Teaching(Vocation.MAGE, mana=4, level=4, fee=100),
    Skill.BLESS: Teaching(Vocation.PRIEST, mana=1),
    Skill.EXHORT: Teaching(Vocation.PRIEST, mana=3, level=2, fee=20),
    Skill.SHELTER: Teaching(Vocation.PRIEST, mana=3, level=4, fee=60),
    Skill.VOLLEY: Teaching(Vocation.ARCHER, mana=1),
    Skill.AMBUSH: Teaching(Vocation.ASSASSIN, mana=0),
    Skill.CLEAVE: Teaching(Vocation.WARRIOR, mana=1),
}


class Slot(StrEnum):
    WEAPON = auto()
    OFFHAND = auto()
    HELMET = auto()
    ARMOUR = auto()
    BOOTS = auto()


class Gem(StrEnum):
    COPPER = auto()  # 纯铜
    MITHRIL = auto()  # 秘银
    ADAMANT = auto()  # 精金
    SIGH = auto()  # 叹息


GEM_ARMOUR = {Gem.COPPER: 1, Gem.MITHRIL: 2, Gem.ADAMANT: 4, Gem.SIGH: 6}


class Effect(StrEnum):
    """A special effect of an item or a monster, with a strength n. Strengths add up."""

    PIERCE = auto()  # plain attacks ignore n armour
    CRITICAL = auto()  # n% of plain attacks deal double
    LEECH = auto()  # plain attacks restore n% of the health they take
    VENOM = auto()  # whoever is hit loses n health before each of its next three turns
    STUN = auto()  # n% of plain attacks bind, as 缚魂锁 does
    FURY = auto()  # plain attacks deal n% more at half health or less
    THORNS = auto()  # whoever lands a plain attack on the bearer loses n health
    DODGE = auto()  # n% of plain attacks on the bearer miss
    REGROWTH = auto()  # n health before each turn
    CLARITY = auto()  # n mana before each turn
    WARD = auto()  # begins each battle under a shield
    VIGILANCE = auto()  # begins each battle with PPT at most n below the fastest enemy's


class Temper(StrEnum):
    """How the computer plays a unit."""

    CUNNING = auto()  # goes for whoever it can put out soonest
    WILD = auto()  # picks on anyone
    PROUD = auto()  # goes for whoever has most health
    PATIENT = auto()  # winds up for a turn, then strikes double


def d6(rng: Random) -> int:
    return rng.randint(1, 6)


def happens(rng: Random, percent: float) -> bool:
    return percent > 0 and rng.random() * 100 < percent


def capacity(slot: Slot, vocation: Vocation | None) -> int:
    return 2 if slot is Slot.OFFHAND and vocation is Vocation.ASSASSIN else 1


def drop_percent(listed: float, cha: int) -> float:
    """Each point of CHA adds a tenth of the listed odds."""
    return min(100, listed * (10 + cha) / 10)
