"""Everything that is true of a duel. Nothing in it is secret."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum, auto

from engines.lelu.pieces import ELITES, Code, Piece
from engines.lelu.squares import Side, Square

BANS = 6
MARKS_TO_WIN = 3
TURN_LIMIT = 100


class Phase(StrEnum):
    BAN = auto()
    PICK = auto()
    PLAY = auto()
    OVER = auto()


class Ending(StrEnum):
    MARKS = auto()
    TURN_LIMIT = auto()
    RESIGN = auto()
    TIMEOUT = auto()
    AGREED_DRAW = auto()


@dataclass(frozen=True, slots=True)
class Captive:
    """A captured elite, which is due back after `wait` more turns of its side."""

    piece: Piece
    wait: int


@dataclass(frozen=True, slots=True)
class Continuation:
    """The turn goes on with the piece on `square`, whose form is LC, RP or JG."""

    square: Square
    marked: bool = False  # this turn has made its one mark
    prey: Piece | None = None  # whose pattern RP may borrow
    verdicts: int = 0  # how many more pieces JG may destroy


@dataclass(frozen=True, slots=True)
class State:
    """`turns` counts the turns each side has ended. `marks` are under the side that made them."""

    phase: Phase = Phase.BAN
    to_move: Side | None = 1
    turns: Mapping[Side, int] = field(default_factory=lambda: {1: 0, 2: 0})
    banned: tuple[Code, ...] = ()
    pieces: Mapping[Square, Piece] = field(default_factory=dict)
    marks: Mapping[Side, tuple[Square, ...]] = field(default_factory=lambda: {1: (), 2: ()})
    captives: tuple[Captive, ...] = ()
    pawns_off: Mapping[Side, int] = field(default_factory=lambda: {1: 0, 2: 0})
    continuation: Continuation | None = None
    winners: tuple[Side, ...] = ()
    ending: Ending | None = None

    @property
    def pool(self) -> list[Code]:
        """The elites that are neither banned nor in the game."""
        gone = {*self.banned, *(piece.code for piece in self.pieces.values())}
        gone.update(captive.piece.code for captive in self.captives)
        return [code for code in ELITES if code not in gone]

    @property
    def walls(self) -> list[Square]:
        return sorted(square for piece in self.pieces.values() for square in piece.wall)

    def zones(self, side: Side) -> list[Square]:
        """The centres, once per zone."""
        return sorted(p.zone for p in self.pieces.values() if p.zone and p.side == side)

    def waiting(self, side: Side) -> dict[Code, int]:
        """The side's captured elites and their waits."""
        return {c.piece.code: c.wait for c in self.captives if c.piece.side == side}
