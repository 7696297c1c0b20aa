"""What a world is written in. Each entry is a TOML table such as `[items.wooden_sword]`."""

from enum import StrEnum, auto
from typing import Annotated

from pydantic import BaseModel, ConfigDict, Field, StrictBool, StringConstraints

from engines.mii.rules import Attribute, Effect, Gem, Skill, Slot, Temper

Line = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=400)]
Whole = Annotated[int, Field(strict=True, ge=0, le=1_000_000)]
Count = Annotated[int, Field(strict=True, ge=1, le=999)]
Bonus = Annotated[int, Field(strict=True, ge=-99, le=99)]
Coordinate = Annotated[int, Field(strict=True, ge=0, le=100)]
Hours = Annotated[float, Field(strict=True, ge=0, le=10_000)]
Band = Annotated[tuple[str, ...], Field(min_length=1, max_length=6)]


class Content(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")


class Words(Content):
    zh: Line
    en: Line

    def said(self, language: str) -> str:
        return self.zh if language.startswith("zh") else self.en


class Entry(Content):
    id: str  # the table's own key
    name: Words
    text: Words | None = None


class Item(Entry):
    """Gear if it has a slot, a gem, a remedy if it restores something, or else loot."""

    price: Whole = 0  # shops ask this and pay half; at 0 they do neither
    level: Count = 1  # needed to wear it
    slot: Slot | None = None
    bonus: dict[Attribute, Bonus] = {}
    armour: Whole = 0
    effects: dict[Effect, Count] = {}
    gem: Gem | None = None
    health: Whole = 0
    mana: Whole = 0
    bound: StrictBool = False  # never passes to another player
    precious: StrictBool = False  # sold only by name

    @property
    def remedy(self) -> bool:
        return bool(self.health or self.mana)

    @property
    def resale(self) -> int:
        return self.price // 2

    @property
    def honed(self) -> Attribute | None:
        """What each upgrade raises by one: its largest bonus, or None for armour."""
        best = max(self.bonus, key=self.bonus.__getitem__, default=None)
        if best is None:
            return Attribute.PHY if self.slot is Slot.WEAPON else None
        return None if self.slot is Slot.ARMOUR or self.armour > self.bonus[best] else best


class Monster(Entry):
    level: Count
    phy: Count
    rbs: Count
    ppt: Count
    mts: Count = 1
    armour: Whole = 0
    temper: Temper = Temper.WILD
    skills: tuple[Skill, ...] = ()
    effects: dict[Effect, Count] = {}
    epic: StrictBool = False
    money: Whole = 0
    drops: dict[str, Annotated[float, Field(strict=True, gt=0, le=100)]] = {}  # percent


class PlaceKind(StrEnum):
    LARGE = auto()
    SMALL = auto()
    SPAWN = auto()
    LAIR = auto()


class Service(StrEnum):
    """Every city also buys, sells and gives recovery."""

    CLASSES = auto()
    SKILLS = auto()
    SMITH = auto()  # upgrades and gems
    RETRAIN = auto()


_LARGE_CITY_SERVICES = frozenset({Service.CLASSES, Service.SKILLS, Service.SMITH})


class Place(Entry):
    kind: PlaceKind
    x: Coordinate  # from the west
    y: Coordinate  # from the north
    level: Count = 1  # whom it suits; nobody is kept out
    roads: tuple[str, ...] = ()  # two-way, so either end may list one
    goods: tuple[str, ...] = ()
    services: tuple[Service, ...] = ()  # beyond those of its kind
    guards: Annotated[tuple[str, ...], Field(max_length=6)] = ()
    encounters: tuple[Band, ...] = ()  # each as likely as the next
    away_hours: Hours = 20  # of a lair's epic enemy, once beaten

    @property
    def is_city(self) -> bool:
        return self.kind in (PlaceKind.LARGE, PlaceKind.SMALL)

    def offers(self, service: Service) -> bool:
        usual = self.kind is PlaceKind.LARGE and service in _LARGE_CITY_SERVICES
        return usual or service in self.services


class Giver(Entry):
    city: str


class Quest(Entry):
    """`text` is what the giver says on offering it, and `thanks` on taking it back."""

    giver: str
    receiver: str | None = None  # if it is handed in to someone else
    thanks: Words | None = None
    main: StrictBool = False
    level: Count = 1
    after: tuple[str, ...] = ()
    collect: dict[str, Count] = {}
    reach: tuple[str, ...] = ()
    lair: str | None = None  # whose epic enemy appears to those on the quest
    repeat_hours: Hours | None = None  # None: once only
    experience: Whole = 0
    money: Whole = 0
    items: dict[str, Count] = {}


class Upgrade(Content):
    percent: Whole  # of the item's price
    items: dict[str, Count] = {}


class Settings(Content):
    start: str
    money: Whole = 0
    kit: dict[str, Count] = {}
    levels: tuple[Whole, ...]  # experience from each level to the next; this sets the top level
    upgrades: tuple[Upgrade, ...] = ()  # to +1, +2 and so on
    retrain_fee: Whole = 0  # per level
    weekly_reward: Whole = 0
