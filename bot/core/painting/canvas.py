"""A surface with smooth shapes and text, and the blocks that are stacked on it."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from math import ceil, floor
from typing import Literal

from PIL import Image, ImageDraw

from bot.core.painting.fonts import font
from bot.core.painting.style import GROUND, Colour

Point = tuple[float, float]
Box = tuple[int, int, int, int]  # left, top, right, bottom; the last two just outside

# Pillow's shapes have jagged edges, so each is drawn this much larger and then reduced.
_OVERSAMPLING = 4


class Canvas:
    def __init__(self, width: int, height: int) -> None:
        self.image = Image.new("RGB", (width, height), GROUND)
        self._draw = ImageDraw.Draw(self.image)

    def text(
        self, at: Point, text: str, size: int, colour: Colour, align: Literal["l", "m", "r"] = "l"
    ) -> None:
        """`at` is level with the middle of a Chinese character."""
        self._draw.text(_baseline(at, size), text, fill=colour, font=font(size), anchor=f"{align}s")

    def bold_text(self, centre: Point, text: str, size: int, colour: Colour) -> None:
        """The typeface has one weight, so its outline is stroked."""
        at = _baseline(centre, size)
        self._draw.text(at, text, colour, font(size), anchor="ms", stroke_width=size / 80)

    def rectangle(self, box: Box, colour: Colour) -> None:
        self.image.paste(colour, box)

    def polygon(self, points: Sequence[Point], colour: Colour) -> None:
        xs, ys = [x for x, _ in points], [y for _, y in points]
        left, top = floor(min(xs)), floor(min(ys))
        size = (ceil(max(xs)) - left + 1) * _OVERSAMPLING, (ceil(max(ys)) - top + 1) * _OVERSAMPLING
        mask = Image.new("L", size)
        enlarged = [((x - left) * _OVERSAMPLING, (y - top) * _OVERSAMPLING) for x, y in points]
        ImageDraw.Draw(mask).polygon(enlarged, fill=255)
        self.image.paste(colour, (left, top), mask.reduce(_OVERSAMPLING))

    def disc(self, centre: tuple[int, int], radius: int, colour: Colour) -> None:
        mask = Image.new("L", (2 * radius * _OVERSAMPLING,) * 2)
        ImageDraw.Draw(mask).ellipse((0, 0, mask.width - 1, mask.height - 1), fill=255)
        corner = centre[0] - radius, centre[1] - radius
        self.image.paste(colour, corner, mask.reduce(_OVERSAMPLING))

    def rounded(self, box: Box, radius: int, colour: Colour) -> None:
        """The mask is only as tall as the corners, since that of a whole panel takes 20 MiB."""
        left, top, right, bottom = box
        if left >= right or top >= bottom:
            return
        mask = _rounded_mask(right - left, min(bottom - top, 2 * radius + 2), radius)
        upper = mask.height // 2
        lower = mask.height - upper
        self.image.paste(colour, (left, top), mask.crop((0, 0, mask.width, upper)))
        self.image.paste(colour, (left, top + upper, right, bottom - lower))
        self.image.paste(colour, (left, bottom - lower), mask.crop((0, upper, *mask.size)))

    def card(self, box: Box, fill: Colour, edge: Colour) -> None:
        left, top, right, bottom = box
        self.rounded(box, 16, edge)
        self.rounded((left + 2, top + 2, right - 2, bottom - 2), 14, fill)


@lru_cache(maxsize=32)  # panels and tiles come back in the same sizes
def _rounded_mask(width: int, height: int, radius: int) -> Image.Image:
    mask = Image.new("L", (width * _OVERSAMPLING, height * _OVERSAMPLING))
    whole = 0, 0, mask.width - 1, mask.height - 1
    ImageDraw.Draw(mask).rounded_rectangle(whole, radius * _OVERSAMPLING, fill=255)
    return mask.reduce(_OVERSAMPLING)


def _baseline(at: Point, size: int) -> tuple[int, int]:
    return round(at[0]), round(at[1] + size * 0.38)


@dataclass(frozen=True)
class Block:
    """A strip of the page. It is measured first, since the canvas must know its height."""

    height: int
    draw: Callable[[Canvas, int], None]  # given the y of its top


def space(height: int) -> Block:
    return Block(height, lambda canvas, top: None)


def height_of(blocks: Iterable[Block]) -> int:
    return sum(block.height for block in blocks)
