"""The ground of the map. The coast is grown around the places, so any world gets one."""

from collections.abc import Sequence
from math import dist, pi, sin
from random import Random

from PIL import Image, ImageDraw, ImageFilter

from bot.core.painting.canvas import Box, Canvas, Point
from bot.core.painting.style import Colour, mix

Road = tuple[Point, Point]

PAPER: Colour = (238, 224, 188)
INK: Colour = (58, 40, 28)
_WATER: Colour = (36, 70, 92)
_SHALLOWS: Colour = (104, 156, 164)
_TRACK: Colour = (140, 96, 56)
_WOOD: Colour = (196, 198, 148)
_COARSE = 4  # the coast is worked out this much smaller
_SHORE = 120
_DOT_PITCH = 13


def draw(canvas: Canvas, sea: Box, points: Sequence[Point], roads: Sequence[Road]) -> None:
    rng = Random(0)  # the same map every time
    dots = [dot for road in roads for dot in along(road)]
    heights = _heights(canvas.image.size, [*points, *points, *dots[::4]], rng)
    canvas.rectangle(sea, _WATER)
    ripples = [(level, mix(_WATER, _SHALLOWS, level / _SHORE)) for level in (8, 30, 70)]
    shore = [(_SHORE - 8, INK), (_SHORE, mix(PAPER, _TRACK, 0.25)), (_SHORE + 36, PAPER)]
    for level, colour in (*ripples, *shore):
        edge = [min(255, max(0, (height - level) * 64)) for height in range(256)]
        canvas.image.paste(colour, sea, heights.point(edge).crop(sea))
    for _ in range(260):
        x, y = rng.randrange(sea[0], sea[2]), rng.randrange(sea[1], sea[3])
        is_inland = heights.crop((x, y, x + 1, y + 1)).tobytes()[0] > _SHORE + 100
        if is_inland and all(dist((x, y), other) > 44 for other in (*points, *dots)):
            for left, top in ((x - 11, y + 3), (x, y - 5), (x + 11, y + 5)):
                canvas.polygon([(left - 8, top + 9), (left, top - 11), (left + 8, top + 9)], _WOOD)
    for dot in dots:
        canvas.disc((round(dot[0]), round(dot[1])), 4, _TRACK)


def along(road: Road) -> list[Point]:
    """Evenly spaced, on a slight bend."""
    (x, y), (end_x, end_y) = road
    across, down, count = end_x - x, end_y - y, max(1, round(dist(*road) / _DOT_PITCH))
    bends = ((step / count, 0.06 * sin(pi * step / count)) for step in range(count))
    return [(x + across * t - down * bend, y + down * t + across * bend) for t, bend in bends]


def _heights(size: tuple[int, int], points: Sequence[Point], rng: Random) -> Image.Image:
    coarse = Image.new("L", (size[0] // _COARSE, size[1] // _COARSE))
    pen = ImageDraw.Draw(coarse)
    for x, y in points:
        for _ in range(3):
            centre = (x + rng.uniform(-44, 44)) / _COARSE, (y + rng.uniform(-44, 44)) / _COARSE
            pen.circle(centre, rng.uniform(40, 76) / _COARSE, fill=255)
    return coarse.filter(ImageFilter.GaussianBlur(4)).resize(size, Image.Resampling.BICUBIC)
