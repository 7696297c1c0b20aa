"""The events of LeLu, all for the table. A `piece` is as it was just before, unless noted."""

from dataclasses import dataclass
from enum import StrEnum, auto

from engines.events import Event
from engines.lelu.pieces import Code, Piece
from engines.lelu.squares import Direction, Side, Square
from engines.lelu.state import Ending


class Means(StrEnum):
    MOVE = auto()
    PUSH = auto()
    JUDGE = auto()


class Force(StrEnum):
    PUSH = auto()
    WIND = auto()
    SWAP = auto()


@dataclass(frozen=True, slots=True)
class Banned(Event):
    side: Side
    code: Code


@dataclass(frozen=True, slots=True)
class Picked(Event):
    piece: Piece
    square: Square


@dataclass(frozen=True, slots=True)
class Revived(Event):
    """After its wait, or after a granted `Prayed`. `piece` is as it now stands."""

    piece: Piece
    square: Square


@dataclass(frozen=True, slots=True)
class Moved(Event):
    """Comes before what the move captures. In a swap it is CC's, and the ally is `Displaced`."""

    piece: Piece
    origin: Square
    target: Square


@dataclass(frozen=True, slots=True)
class Captured(Event):
    """`captor_square` is where the captor stands afterwards. A pawn has no `wait`."""

    piece: Piece
    square: Square
    means: Means
    captor: Piece
    captor_square: Square
    wait: int | None


@dataclass(frozen=True, slots=True)
class Displaced(Event):
    piece: Piece
    origin: Square
    target: Square
    force: Force


@dataclass(frozen=True, slots=True)
class Mimicked(Event):
    piece: Piece
    square: Square
    model_square: Square
    form: Code


@dataclass(frozen=True, slots=True)
class ZoneSet(Event):
    piece: Piece
    square: Square
    centre: Square


@dataclass(frozen=True, slots=True)
class WallBuilt(Event):
    piece: Piece
    square: Square
    wall: tuple[Square, ...]


@dataclass(frozen=True, slots=True)
class WindBlew(Event):
    """Each piece that it moved is then `Displaced`."""

    piece: Piece
    square: Square
    direction: Direction


@dataclass(frozen=True, slots=True)
class Prayed(Event):
    piece: Piece
    square: Square
    code: Code
    target: Square
    granted: bool


@dataclass(frozen=True, slots=True)
class Marked(Event):
    """`count` includes this mark."""

    side: Side
    square: Square
    count: int


@dataclass(frozen=True, slots=True)
class Passed(Event):
    side: Side


@dataclass(frozen=True, slots=True)
class Stopped(Event):
    side: Side


@dataclass(frozen=True, slots=True)
class Ended(Event):
    winners: tuple[Side, ...]
    ending: Ending
