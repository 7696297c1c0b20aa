"""How an elite moves, on five squares by five. An offset is a complex number."""

from enum import StrEnum, auto
from functools import cache

from bot.core.painting.canvas import Canvas
from bot.core.painting.style import GOLD
from bot.games.lelu.pictures import tokens
from bot.games.lelu.pictures.sprites import Sprite, cut_out, stamp
from bot.games.lelu.pictures.style import DARK_SQUARE, GREEN, LIGHT_SQUARE, LIVERIES, SOOT
from engines.lelu.pieces import Code

_CELL = 30
SIZE = 5 * _CELL

_STRAIGHT = (1, -1, 1j, -1j)
_DIAGONAL = (1 + 1j, 1 - 1j, -1 + 1j, -1 - 1j)
_AROUND = _STRAIGHT + _DIAGONAL
_JUMPS = tuple(way * jump for way in _STRAIGHT for jump in (2 + 1j, 2 - 1j))


class Sign(StrEnum):
    STEP = auto()
    SLIDE = auto()
    CAPTURE = auto()


@cache
def diagram(code: Code) -> Sprite:
    def draw(canvas: Canvas) -> None:
        for row in range(5):
            for column in range(5):
                box = column * _CELL, row * _CELL, (column + 1) * _CELL, (row + 1) * _CELL
                canvas.rectangle(box, DARK_SQUARE if (row + column) % 2 else LIGHT_SQUARE)
        middle = SIZE // 2, SIZE // 2
        for offset, sign in _signs(code).items():
            _draw_sign(canvas, sign, complex(*middle) + offset * _CELL, offset / abs(offset))
        canvas.disc(middle, 13, SOOT)
        canvas.disc(middle, 10, GOLD)
        if code is Code.LC:  # the piece that it fires over
            canvas.disc((middle[0], middle[1] - _CELL), 10, SOOT)

    return cut_out(SIZE, SIZE, draw)


@cache
def sample(sign: Sign) -> Sprite:
    def draw(canvas: Canvas) -> None:
        canvas.rectangle((0, 0, _CELL, _CELL), LIGHT_SQUARE)
        _draw_sign(canvas, sign, complex(_CELL, _CELL) / 2, 1)

    return cut_out(_CELL, _CELL, draw)


def _signs(code: Code) -> dict[complex, Sign]:
    match code:
        case Code.CC:
            return _rays(_STRAIGHT, Sign.SLIDE)
        case Code.NB:
            return _rays(_DIAGONAL, Sign.SLIDE)
        case Code.QG:
            return _rays(_AROUND, Sign.SLIDE)
        case Code.RP:
            return _rays(_AROUND, Sign.CAPTURE)
        case Code.LC:
            return _rays(_STRAIGHT, Sign.SLIDE) | {-2j: Sign.CAPTURE}
    return dict.fromkeys(_JUMPS if code is Code.PK else _AROUND, Sign.STEP)


def _rays(ways: tuple[complex, ...], end: Sign) -> dict[complex, Sign]:
    return dict.fromkeys(ways, Sign.STEP) | {2 * way: end for way in ways}


def _draw_sign(canvas: Canvas, sign: Sign, at: complex, heading: complex) -> None:
    centre = round(at.real), round(at.imag)
    match sign:
        case Sign.STEP:
            canvas.disc(centre, 7, GREEN)
        case Sign.SLIDE:
            corners = [at + heading * corner for corner in (12, -9 + 11j, -4, -9 - 11j)]
            canvas.polygon([(corner.real, corner.imag) for corner in corners], GREEN)
        case Sign.CAPTURE:
            stamp(canvas, tokens.cross(18, LIVERIES[1].face), centre)
