"""What a position is worth, in hundredths of a pawn. The game is a race, so nearness counts."""

from functools import cache, lru_cache

from engines.lelu.grid import BASE, Mask, cells_in
from engines.lelu.patterns import STRIDES, STRIKES
from engines.lelu.pieces import Code, Piece
from engines.lelu.position import Position
from engines.lelu.squares import Side

WIN = 100_000
PAWN = 100
MARKS = (0, 300, 750, WIN)

# An elite comes back, so this is what its form is worth while on the board.
FORMS = {
    Code.P: 40,
    Code.CC: 200,
    Code.PK: 200,
    Code.NB: 170,
    Code.QG: 400,
    Code.LC: 180,
    Code.CH: 130,
    Code.DF: 190,
    Code.SS: 100,
    Code.PR: 110,
    Code.WM: 110,
    Code.RP: 260,
    Code.JG: 150,
}
_FALL = 45  # each capture lengthens the next wait
_WAIT = 25
_JUDGEMENT = 22
_RANGE = 35
_AGILITY = 6
_SHELTERED = 8
_CAN_MARK = (70, 110, 260)  # by the marks already made
_NEARNESS = (0, 90, 48, 26, 13, 5, 0, 0)  # by the steps to an unmarked square
_URGENCY = (1.0, 1.25, 1.7)
_TEMPO = 15

_PAWN = Code.P


def evaluate(position: Position) -> int:
    """For the side to move, between turns."""
    side = position.side
    if position.ending:
        return 0 if not position.winners else WIN if side in position.winners else -WIN
    return _worth(position, side) - _worth(position, 3 - side) + _TEMPO


def _worth(position: Position, side: Side) -> int:
    marks, held, walls = position.marks[side], position.held, position.walls
    count, filled = marks.bit_count(), held[1] | held[2] | walls
    goals, near = BASE[3 - side] & ~marks, nearness(side, marks)
    worth, pawns = MARKS[count], held[side]
    for cell, piece in position.elites.items():
        if piece.side == side:
            pawns ^= 1 << cell
            worth += FORMS[piece.form] + near[cell] + _stored(piece)
            strike, stride = STRIKES[piece.form], STRIDES[piece.form]
            reach = strike(piece, cell, filled, walls)
            if stride is not strike:
                reach = reach & filled | stride(piece, cell, filled, walls) & ~filled
            reach &= ~(held[side] | walls)
            worth += reach.bit_count()
            if reach & goals:
                worth += _CAN_MARK[count]
            if piece.zone:
                worth += shelter(side, marks, held[side] & ~position.exposed(side))
    for captive in position.captives:
        piece = captive.piece
        if piece.side == side:
            worth += _stored(piece) + FORMS[piece.form] * 3 // (4 + 2 * captive.wait)
    return worth + _pawns(side, marks, pawns)


def _stored(piece: Piece) -> int:
    worth = _AGILITY * piece.agility + _JUDGEMENT * piece.judgement - _FALL * piece.falls
    return worth + _RANGE * min(piece.taken, 3) if piece.taken else worth


@lru_cache(maxsize=1 << 12)
def shelter(side: Side, marks: Mask, safe: Mask) -> int:
    """What it is worth that the pieces on `safe` are protected."""
    near = nearness(side, marks)
    return sum(_SHELTERED + near[cell] // 2 for cell in cells_in(safe))


@cache
def nearness(side: Side, marks: Mask) -> list[int]:
    """For each cell, the worth of standing so close to the side's next mark."""
    goals = [divmod(cell, 8) for cell in cells_in(BASE[3 - side] & ~marks)]
    steps = (
        min(max(abs(cell // 8 - row), abs(cell % 8 - column), 1) for row, column in goals)
        for cell in range(64)
    )
    return [round(_NEARNESS[count] * _URGENCY[marks.bit_count()]) for count in steps]


@lru_cache(maxsize=1 << 14)
def _pawns(side: Side, marks: Mask, pawns: Mask) -> int:
    near = nearness(side, marks)
    return sum(PAWN + near[cell] for cell in cells_in(pawns))


def spoils(piece: Piece) -> int:
    """Roughly what capturing the piece gains."""
    return PAWN if piece.code is _PAWN else FORMS[piece.form] // 2 + _FALL + _WAIT
