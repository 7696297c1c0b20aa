"""The steps of a game as a record writes them, and the reasons for refusing one."""

from enum import StrEnum, auto
from typing import Self

from pydantic import model_validator
from pydantic_core import PydanticCustomError

from engines.game import Notation
from engines.umineko.board import Role


class Do(StrEnum):
    KNIFE = auto()
    ABSOLUTE = auto()
    CHECK = auto()
    GUARD = auto()
    HEAL = auto()
    SACRIFICE = auto()
    LOVERS = auto()
    PRAISE = auto()
    WRATH = auto()
    SWAP = auto()
    CURSE = auto()
    BLUE = auto()
    RED = auto()

    VOTE = auto()
    CLAIM = auto()
    WITHDRAW = auto()
    REMOVE = auto()
    ADVANCE = auto()


_FINAL = (Do.CLAIM, Do.WITHDRAW, Do.REMOVE, Do.ADVANCE)  # these cannot be withdrawn


class Draws(Notation):
    """Only checks the names and types of pins. Their values reach the rules through `Chance`."""

    sacrifices: tuple[int, ...] = ()
    accomplice: int = 0
    hunter: int = 0
    witch: int = 0


class Step(Notation):
    seat: int | None = None
    do: Do
    targets: tuple[int, ...] = ()
    skill: Do | None = None
    role: Role | None = None  # what a claim says of its target, or with none of its maker
    draws: Draws = Draws()

    @model_validator(mode="after")
    def _be_complete(self) -> Self:
        if self.seat is None and self.do not in (Do.REMOVE, Do.ADVANCE):
            raise PydanticCustomError("step_needs_seat", "step_needs_seat")
        if self.do is Do.WITHDRAW and self.skill in (None, *_FINAL):
            raise PydanticCustomError("step_needs_skill", "step_needs_skill")
        if self.do is Do.CLAIM and self.role is None:
            raise PydanticCustomError("step_needs_role", "step_needs_role")
        return self


class Why(StrEnum):
    # The giver cannot do this now, whatever the targets.
    GAME_OVER = auto()
    NOT_YOUR_SKILL = auto()
    GIVER_DEAD = auto()
    NOT_NIGHT = auto()
    NOT_DAY = auto()
    NOT_TONIGHT = auto()
    USED_UP = auto()
    NOTHING_STANDING = auto()

    # Other targets would do.
    NO_SUCH_SEAT = auto()
    TARGET_DEAD = auto()
    TARGET_REPEATED = auto()
    TARGET_COUNT = auto()
    TARGET_SELF = auto()
    CHECK_DETECTIVE = auto()
    HEAL_SELF = auto()
    HEAL_AGAIN = auto()
    LOVERS_BOTH_SACRIFICES = auto()
    SWAP_COUNT = auto()
    SWAP_NOT_SACRIFICE = auto()
    SWAP_ALREADY_SACRIFICE = auto()
    NOT_A_CANDIDATE = auto()

    # Of claims only.
    CLAIM_BY_NIGHT = auto()
    CLAIM_NOT_A_RESULT = auto()
    CLAIM_REPEATED = auto()
    CLAIMS_USED_UP = auto()
