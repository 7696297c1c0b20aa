"""The board as players name it: rows A to H, columns 1 to 8, and a base for each side."""

from enum import StrEnum, auto

Side = int  # 1 or 2
Square = str  # "B4"

SIDES = (1, 2)
ROWS = "ABCDEFGH"
COLUMNS = "12345678"
SQUARES = tuple(row + column for row in ROWS for column in COLUMNS)
BASES = {1: ("A3", "A4", "A5", "A6"), 2: ("H3", "H4", "H5", "H6")}
PAWN_ROWS = {1: "B", 2: "G"}


class Direction(StrEnum):
    UP = auto()  # towards row H
    DOWN = auto()
    LEFT = auto()  # towards column 1
    RIGHT = auto()


def other(side: Side) -> Side:
    return 3 - side
