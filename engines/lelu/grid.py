"""The board as the rules compute with it: a cell is 0 (A1) to 63 (H8), a set of cells a mask."""

from collections.abc import Iterable, Iterator

from engines.lelu.squares import BASES, SQUARES, Direction, Square

Cell = int
Mask = int
Heading = tuple[int, int]  # rows, columns

CELLS = {square: cell for cell, square in enumerate(SQUARES)}
HEADINGS = {
    Direction.UP: (1, 0),
    Direction.DOWN: (-1, 0),
    Direction.LEFT: (0, -1),
    Direction.RIGHT: (0, 1),
}
STRAIGHT = tuple(HEADINGS.values())
DIAGONAL = ((1, 1), (1, -1), (-1, 1), (-1, -1))
AROUND = STRAIGHT + DIAGONAL
LEAPS = ((1, 2), (2, 1), (-1, 2), (-2, 1), (1, -2), (2, -1), (-1, -2), (-2, -1))


def mask_of(cells: Iterable[Cell]) -> Mask:
    return sum(1 << cell for cell in cells)


def mask_named(squares: Iterable[Square]) -> Mask:
    return mask_of(CELLS[square] for square in squares)


def cells_in(mask: Mask) -> Iterator[Cell]:
    while mask:
        lowest = mask & -mask
        yield lowest.bit_length() - 1
        mask ^= lowest


def names(cells: Iterable[Cell]) -> tuple[Square, ...]:
    return tuple(SQUARES[cell] for cell in cells)


def _ray(cell: Cell, heading: Heading) -> tuple[Cell, ...]:
    row, column = divmod(cell, 8)
    points = ((row + heading[0] * n, column + heading[1] * n) for n in range(1, 8))
    return tuple(8 * row + column for row, column in points if 0 <= row < 8 and 0 <= column < 8)


# From a cell, without it, to the edge.
RAYS = [{heading: _ray(cell, heading) for heading in AROUND + LEAPS} for cell in range(64)]
BASE = {side: mask_named(squares) for side, squares in BASES.items()}
BOTH_BASES = BASE[1] | BASE[2]


def span(cell: Cell, headings: Iterable[Heading], length: int) -> Mask:
    """Up to `length` cells in each heading, whatever stands there."""
    return mask_of(far for heading in headings for far in RAYS[cell][heading][:length])


NEIGHBOURS = [span(cell, AROUND, 1) for cell in range(64)]


def between(origin: Cell, target: Cell) -> tuple[Cell, ...]:
    """Nothing, if the two are on no common line."""
    for heading in AROUND:
        ray = RAYS[origin][heading]
        if target in ray:
            return ray[: ray.index(target)]
    return ()
