"""The pawn and the twelve elites."""

from dataclasses import dataclass
from enum import StrEnum

from engines.lelu.squares import Side, Square

FULL_AGILITY = 4
VERDICT_COST = 4


class Code(StrEnum):
    P = "P"
    CC = "CC"
    PK = "PK"
    NB = "NB"
    QG = "QG"
    LC = "LC"
    CH = "CH"
    DF = "DF"
    SS = "SS"
    PR = "PR"
    WM = "WM"
    RP = "RP"
    JG = "JG"


ELITES = tuple(code for code in Code if code is not Code.P)


@dataclass(frozen=True, slots=True)
class Piece:
    """`form` is what it moves and acts as: its `code`, unless it is an NB that has mimicked."""

    side: Side
    code: Code
    form: Code
    agility: int = 0  # NB only
    judgement: int = 0  # in JG's form only
    taken: int = 0  # in CH's form only, since no other piece has a use for its count
    falls: int = 0  # the times this elite has been captured
    zone: Square | None = None  # the centre
    wall: tuple[Square, ...] = ()  # from its first square

    @property
    def range(self) -> int:
        """How far it slides in CH's form."""
        return max(1, 2 * self.taken)
