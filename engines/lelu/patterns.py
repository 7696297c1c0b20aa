"""Where each form moves and captures. The answers still include whatever blocks a line."""

from collections.abc import Callable, Sequence

from engines.lelu.grid import (
    AROUND,
    DIAGONAL,
    LEAPS,
    NEIGHBOURS,
    RAYS,
    STRAIGHT,
    Cell,
    Heading,
    Mask,
    mask_of,
    span,
)
from engines.lelu.pieces import Code, Piece


class _Slides(dict[Mask, Mask]):
    """The cells reached from one cell, by what blocks its rays. Each is worked out only once."""

    def __init__(self, cell: Cell, headings: Sequence[Heading], length: int) -> None:
        self._rays = [RAYS[cell][heading][:length] for heading in headings]
        self.relevant = mask_of(far for ray in self._rays for far in ray[:-1])

    def __missing__(self, blockers: Mask) -> Mask:
        reached = 0
        for ray in self._rays:
            for cell in ray:
                reached |= 1 << cell
                if blockers >> cell & 1:
                    break
        self[blockers] = reached
        return reached


def _slides(headings: Sequence[Heading], length: int) -> list[_Slides]:
    return [_Slides(cell, headings, length) for cell in range(64)]


_PAWN_HEADINGS = {
    side: ((ahead, -1), (ahead, 0), (ahead, 1), (0, -1), (0, 1))
    for side, ahead in ((1, 1), (2, -1))
}
_PAWN_STEPS = {
    side: [span(cell, headings, 1) for cell in range(64)]
    for side, headings in _PAWN_HEADINGS.items()
}
_PAWN_STRIKES = {side: _slides(headings, 2) for side, headings in _PAWN_HEADINGS.items()}
_ROOK = _slides(STRAIGHT, 7)
_BISHOP = _slides(DIAGONAL, 7)
_REAPER = _slides(AROUND, 2)
_KNIGHT = [span(cell, LEAPS, 1) for cell in range(64)]
_WITHIN = [[span(cell, AROUND, length) for length in range(8)] for cell in range(64)]

# The piece, its cell, every piece and wall, and the walls alone.
Pattern = Callable[[Piece, Cell, Mask, Mask], Mask]


def _pawn_step(piece: Piece, cell: Cell, filled: Mask, walls: Mask) -> Mask:
    return _PAWN_STEPS[piece.side][cell]


def _pawn_strike(piece: Piece, cell: Cell, filled: Mask, walls: Mask) -> Mask:
    slides = _PAWN_STRIKES[piece.side][cell]
    return slides[filled & slides.relevant]


def _king(piece: Piece, cell: Cell, filled: Mask, walls: Mask) -> Mask:
    return NEIGHBOURS[cell]


def _knight(piece: Piece, cell: Cell, filled: Mask, walls: Mask) -> Mask:
    return _KNIGHT[cell]


def _rook(piece: Piece, cell: Cell, filled: Mask, walls: Mask) -> Mask:
    slides = _ROOK[cell]
    return slides[filled & slides.relevant]


def _bishop(piece: Piece, cell: Cell, filled: Mask, walls: Mask) -> Mask:
    slides = _BISHOP[cell]
    return slides[filled & slides.relevant]


def _queen(piece: Piece, cell: Cell, filled: Mask, walls: Mask) -> Mask:
    return _rook(piece, cell, filled, walls) | _bishop(piece, cell, filled, walls)


def _challenger(piece: Piece, cell: Cell, filled: Mask, walls: Mask) -> Mask:
    return _queen(piece, cell, filled, walls) & _WITHIN[cell][min(piece.range, 7)]


def _reaper(piece: Piece, cell: Cell, filled: Mask, walls: Mask) -> Mask:
    slides = _REAPER[cell]
    return slides[filled & slides.relevant]


def _cannon(piece: Piece, cell: Cell, filled: Mask, walls: Mask) -> Mask:
    """What a rook would reach only once the first piece on each line were lifted."""
    near = _rook(piece, cell, filled, walls)
    return _rook(piece, cell, filled & ~near | walls, walls) & ~near


# Where a form may capture.
STRIKES: dict[Code, Pattern] = dict.fromkeys(Code, _king) | {
    Code.P: _pawn_strike,
    Code.CC: _rook,
    Code.PK: _knight,
    Code.NB: _bishop,
    Code.QG: _queen,
    Code.LC: _cannon,
    Code.CH: _challenger,
    Code.RP: _reaper,
}
# Where it may go without capturing.
STRIDES: dict[Code, Pattern] = STRIKES | {Code.P: _pawn_step, Code.LC: _rook, Code.RP: _king}
