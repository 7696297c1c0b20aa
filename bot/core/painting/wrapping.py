"""Fits text to a width, by breaking, shrinking or shortening it."""

import unicodedata
from collections.abc import Iterator

from bot.core.painting.fonts import measure

_CLOSERS = "，。、；：！？）］｝】》〉」』”’…～·%,.;:!?)]}"
_OPENERS = "（［｛【《〈「『“‘([{"


def wrap(text: str, size: int, width: float) -> list[str]:
    rows: list[str] = []
    row = ""
    for word in _words(text):
        # Only a word wider than a whole row is broken in the middle.
        for piece in [word] if measure(word.rstrip(), size) <= width else list(word):
            if row and measure((row + piece).rstrip(), size) > width:
                rows.append(row.rstrip())
                row = ""
            row = (row + piece).lstrip()
    return [*rows, row.rstrip()] if row else rows


def ellipsise(text: str, size: int, width: float) -> str:
    if measure(text, size) <= width:
        return text
    room = width - measure("…", size)
    kept = ""
    for character in text:
        room -= measure(character, size)
        if room < 0:
            break
        kept += character
    return kept.rstrip() + "…"


def largest_size(text: str, sizes: tuple[int, ...], width: float) -> int:
    """The first of the sizes at which the text fits on one row, or else the last."""
    return next((size for size in sizes if measure(text, size) <= width), sizes[-1])


def _words(text: str) -> Iterator[str]:
    """The stretches that stay together, each with the spaces that follow it."""
    start = 0
    for index in range(1, len(text)):
        if _may_break(text[index - 1], text[index]):
            yield text[start:index]
            start = index
    yield text[start:]


def _may_break(before: str, after: str) -> bool:
    if after == " " or after in _CLOSERS or before in _OPENERS:
        return False
    if before.isdigit():
        return False  # a number keeps its counter, as in 5号
    return before == " " or _is_wide(before) or _is_wide(after)


def _is_wide(character: str) -> bool:
    return unicodedata.east_asian_width(character) in "WF"
