"""Finding each label a place beside its mark, where it covers least."""

from collections.abc import Sequence

from bot.core.painting.canvas import Box, Point
from bot.games.mii.atlas.land import Road, along

Area = tuple[float, float, float, float]

_MARK = 32  # half the side of what a mark covers
_PASSES = 3
_DOT_COST = 40  # hiding a dot of a road is as bad as hiding this many square pixels of a label
_SIDES = ((0, 1), (0, -1), (1, 0), (-1, 0), (1, 1), (-1, 1), (1, -1), (-1, -1))


def place_labels(
    points: Sequence[Point], sizes: Sequence[Point], roads: Sequence[Road], within: Box
) -> list[Area]:
    marks = [(x - _MARK, y - _MARK, x + _MARK, y + _MARK) for x, y in points]
    dots = [dot for road in roads for dot in along(road)]
    placed: dict[int, Area] = {}

    def cost(area: Area) -> float:
        left, top, right, bottom = area
        hidden = sum(left < x < right and top < y < bottom for x, y in dots)
        outside = _overlap(area, area) - _overlap(area, within)
        covered = sum(_overlap(area, other) for other in (*marks, *placed.values()))
        return round(4 * (covered + outside)) + _DOT_COST * hidden

    for _ in range(_PASSES):
        for index, (point, size) in enumerate(zip(points, sizes, strict=True)):
            placed.pop(index, None)
            placed[index] = min((_beside(point, size, side) for side in _SIDES), key=cost)
    return [placed[index] for index in range(len(points))]


def _beside(point: Point, size: Point, side: tuple[int, int]) -> Area:
    (x, y), (width, height), (across, down) = point, size, side
    left = x + across * (width / 2 + (0 if down else _MARK)) - width / 2
    top = y + down * (height / 2 + _MARK) - height / 2
    return left, top, left + width, top + height


def _overlap(one: Area, other: Area) -> float:
    width = min(one[2], other[2]) - max(one[0], other[0])
    height = min(one[3], other[3]) - max(one[1], other[1])
    return max(0, width) * max(0, height)
