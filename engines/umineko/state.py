"""Everything that is true of a game, secrets included. Players are shown `views` instead."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum, auto
from typing import Literal

from engines import frozen
from engines.umineko.board import ROLES_OF, Group, Options, Role, Side
from engines.umineko.steps import Do

LOVERS_NIGHT = 2
PRAISE_NIGHT = 3

Colour = Literal["black", "white", "civilian"]


class Phase(StrEnum):
    NIGHT = auto()
    DAY = auto()
    RUNOFF = auto()
    OVER = auto()


# For the paths that a simulation treads most: Python 3.11 is slow to look up an enum's member.
NIGHT, DAY, RUNOFF, OVER = Phase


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
class Claim:
    """Said in public, true or not: "I am `role`", or "a check showed `target` as `role`"."""

    day: int
    seat: int
    role: Role
    target: int | None = None


@dataclass(frozen=True, slots=True)
class Ballot:
    """The votes as a day or a runoff closed."""

    day: int
    votes: Mapping[int, int | None]


@dataclass(frozen=True)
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

    # No rule reads these. They are what the table remembers.
    claims: tuple[Claim, ...] = ()
    ballots: tuple[Ballot, ...] = ()

    but = frozen.but

    @property
    def seats(self) -> range:
        return range(1, len(self.roles) + 1)

    @property
    def alive(self) -> list[int]:
        deaths = self.deaths
        return [seat for seat in self.seats if seat not in deaths]

    @property
    def first_witch(self) -> int:
        return self.dealt.index(Role.WITCH) + 1

    @property
    def sacrifices(self) -> frozenset[int]:
        return self.named - {self.heir}

    def role(self, seat: int) -> Role:
        return self.roles[seat - 1]

    def living(self, role: Role) -> list[int]:
        return [s for s, has in enumerate(self.roles, 1) if has is role and s not in self.deaths]

    def members(self, group: Group) -> list[int]:
        """The group's living members."""
        roles = ROLES_OF[group]
        return [s for s, has in enumerate(self.roles, 1) if has in roles and s not in self.deaths]

    def standing(self, *skills: Do) -> Order | None:
        for order in self.orders:
            if order.skill in skills:
                return order
        return None

    def resolved(self, night: int) -> bool:
        """Whether that night is behind us. Only for a game that is not over."""
        return self.round > night or (self.round == night and self.phase is not Phase.NIGHT)

    def saw_dawn(self, seat: int, night: int) -> bool:
        """Whether the seat outlived that night, which has been resolved."""
        death = self.deaths.get(seat)
        return death is None or (death.round, death.phase is not Phase.NIGHT) > (night, False)
