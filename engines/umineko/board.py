"""Roles, sides and groups, and the boards that can be dealt."""

from collections import Counter
from enum import StrEnum, auto
from typing import Literal, Self

from pydantic import NonNegativeInt, PositiveInt, model_validator
from pydantic_core import PydanticCustomError

from engines.enums import QuickStrEnum
from engines.game import Notation

GRAVEYARD = "graveyard"


class Side(StrEnum):
    BLACK = auto()
    WHITE = auto()
    WITCH = auto()


class Group(StrEnum):
    """Players who know each other. Each group has a room of its name."""

    KILLERS = auto()
    DETECTIVES = auto()
    WITCHES = auto()


class Role(QuickStrEnum):
    KILLER = auto()
    ACCOMPLICE = auto()
    DETECTIVE = auto()
    DOCTOR = auto()
    HUNTER = auto()
    CIVILIAN = auto()
    WITCH = auto()

    @property
    def group(self) -> Group | None:
        return GROUP_OF.get(self)

    @property
    def side(self) -> Side:
        if self.group is Group.KILLERS:
            return Side.BLACK
        return Side.WITCH if self is Role.WITCH else Side.WHITE


GROUP_OF = {
    Role.KILLER: Group.KILLERS,
    Role.ACCOMPLICE: Group.KILLERS,
    Role.DETECTIVE: Group.DETECTIVES,
    Role.WITCH: Group.WITCHES,
}
ROLES_OF = {group: {role for role in Role if role.group is group} for group in Group}

XXXIX = Counter(
    {Role.KILLER: 4, Role.DETECTIVE: 4, Role.DOCTOR: 1, Role.CIVILIAN: 8, Role.WITCH: 1}
)


class Options(Notation):
    sacrifices: PositiveInt = 6
    check_nights: NonNegativeInt = 5
    witch_last_night: NonNegativeInt = 8  # 0 for no limit
    tie: Literal["runoff", "none"] = "runoff"
    reveal: Literal["none", "side", "role"] = "none"


class Setup(Notation):
    roles: tuple[Role, ...]
    options: Options = Options()

    @model_validator(mode="after")
    def _be_playable(self) -> Self:
        count = Counter(self.roles)
        faults = {
            "board_role_not_dealt": count[Role.ACCOMPLICE] + count[Role.HUNTER] > 0,
            "board_needs_killer": count[Role.KILLER] == 0,
            "board_needs_detective": count[Role.DETECTIVE] == 0,
            "board_one_doctor": count[Role.DOCTOR] > 1,
            "board_one_witch": count[Role.WITCH] != 1,
            "board_too_many_sacrifices": self.options.sacrifices >= len(self.roles),
        }
        for fault, found in faults.items():
            if found:
                raise PydanticCustomError(fault, fault)
        return self
