"""The little pictures that stand for places."""

from collections.abc import Sequence

from bot.core.painting.canvas import Canvas, Point
from bot.core.painting.style import GOLD, IVORY, Colour, mix
from bot.games.mii.atlas.land import INK, PAPER
from engines.mii.schema import PlaceKind

HERE: Colour = (204, 44, 44)

# Outlines on a badge of radius 1.
_CASTLE = [
    *((-0.62, 0.5), (-0.62, -0.2), (-0.45, -0.5), (-0.28, -0.2), (-0.28, 0), (-0.19, 0)),
    *((-0.19, -0.38), (0, -0.76), (0.19, -0.38), (0.19, 0), (0.28, 0), (0.28, -0.2)),
    *((0.45, -0.5), (0.62, -0.2), (0.62, 0.5), (0.13, 0.5), (0.13, 0.22), (-0.13, 0.22)),
    (-0.13, 0.5),
]
_HOUSE = [
    *((-0.45, 0.5), (-0.45, 0), (-0.68, 0), (0, -0.66), (0.68, 0), (0.45, 0), (0.45, 0.5)),
    *((0.14, 0.5), (0.14, 0.12), (-0.14, 0.12), (-0.14, 0.5)),
]
_SWORD = [
    *((0, -0.78), (0.16, -0.55), (0.16, 0.2), (0.42, 0.2), (0.42, 0.38), (0.1, 0.38), (0.1, 0.72)),
    *((-0.1, 0.72), (-0.1, 0.38), (-0.42, 0.38), (-0.42, 0.2), (-0.16, 0.2), (-0.16, -0.55)),
]
_CROWN = [(-0.5, 0.45), (-0.64, -0.4), (-0.28, 0), (0, -0.6), (0.28, 0), (0.64, -0.4), (0.5, 0.45)]

_BADGES: dict[PlaceKind, tuple[int, Colour, Sequence[Point], Colour]] = {
    PlaceKind.LARGE: (32, INK, _CASTLE, GOLD),
    PlaceKind.SMALL: (24, mix(INK, PAPER, 0.25), _HOUSE, IVORY),
    PlaceKind.SPAWN: (19, (78, 116, 66), _SWORD, IVORY),
    PlaceKind.LAIR: (23, (104, 28, 56), _CROWN, GOLD),
}


def draw(canvas: Canvas, kind: PlaceKind, at: Point, banner: Colour | None) -> None:
    """A city that is held takes its faction's colour."""
    radius, ground, outline, colour = _BADGES[kind]
    x, y = round(at[0]), round(at[1])
    canvas.disc((x, y), radius + 3, PAPER)
    canvas.disc((x, y), radius, banner or ground)
    canvas.polygon([(x + dx * radius, y + dy * radius) for dx, dy in outline], colour)


def halo(canvas: Canvas, at: Point, radius: int = 52) -> None:
    centre = round(at[0]), round(at[1])
    canvas.disc(centre, radius, HERE)
    canvas.disc(centre, radius - 6, mix(PAPER, HERE, 0.3))
