"""Everything that is true of a game, secrets included. Players are shown `views` instead."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum, auto
from typing import Literal

from engines.umineko.board import Group, Options, Role, Side
from engines.umineko.steps import Do

LOVERS_NIGHT = 2
PRAISE_NIGHT = 3

Colour = Literal["black", "white", "civilian"]


class Phase(StrEnum):
    NIGHT = auto()
    DAY = auto()
    RUNOFF = auto()
    OVER = auto()


class Cause(StrEnum):
    STRUCK = auto()
    DOOMED = auto()
    GRIEF = auto()
    EXECUTED = auto()
    REMOVED = auto()


@dataclass(frozen=True, slots=True)
class Order:
    skill: Do
    giver: int
    targets: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class Use:
    night: int
    order: Order


@dataclass(frozen=True, slots=True)
class Death:
    round: int
    phase: Phase
    cause: Cause


@dataclass(frozen=True, slots=True)
class Check:
    night: int
    target: int
    shown: Literal["killer", "civilian"]


@dataclass(frozen=True, slots=True)
class State:
    options: Options
    dealt: tuple[Role, ...]
    roles: tuple[Role, ...]
    phase: Phase = Phase.NIGHT
    round: int = 1
    deaths: Mapping[int, Death] = field(default_factory=dict)
    winners: tuple[Side, ...] = ()

    orders: tuple[Order, ...] = ()
    votes: Mapping[int, int | None] = field(default_factory=dict)  # None abstains
    candidates: tuple[int, ...] = ()  # of a runoff

    uses: tuple[Use, ...] = ()
    named: frozenset[int] = frozenset()  # the sacrifices as the first witch knows them
    lovers: frozenset[int] = frozenset()
    heir: int | None = None  # the witch drawn on night 3
    locked_from: Mapping[Group, int] = field(default_factory=dict)

    checks: tuple[Check, ...] = ()
    revealed: Mapping[int, Colour] = field(default_factory=dict)
    sensed: tuple[int, ...] | None = None

    @property
    def seats(self) -> range:
        return range(1, len(self.roles) + 1)

    @property
    def alive(self) -> list[int]:
        return [seat for seat in self.seats if seat not in self.deaths]

    @property
    def first_witch(self) -> int:
        return self.dealt.index(Role.WITCH) + 1

    @property
    def sacrifices(self) -> frozenset[int]:
        return self.named - {self.heir}

    def role(self, seat: int) -> Role:
        return self.roles[seat - 1]

    def living(self, role: Role) -> list[int]:
        return [seat for seat in self.alive if self.role(seat) is role]

    def members(self, group: Group) -> list[int]:
        """The group's living members."""
        return [seat for seat in self.alive if self.role(seat).group is group]

    def standing(self, *skills: Do) -> Order | None:
        return next((order for order in self.orders if order.skill in skills), None)

    def resolved(self, night: int) -> bool:
        """Whether that night is behind us. Only for a game that is not over."""
        return self.round > night or (self.round == night and self.phase is not Phase.NIGHT)

    def saw_dawn(self, seat: int, night: int) -> bool:
        """Whether the seat outlived that night, which has been resolved."""
        death = self.deaths.get(seat)
        return death is None or (death.round, death.phase is not Phase.NIGHT) > (night, False)
