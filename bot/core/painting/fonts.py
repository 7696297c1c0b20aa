"""The one typeface: which characters it has and how wide they are."""

import threading
from functools import lru_cache

from noto_cjk_sans_otc import FONT_PATH  # type: ignore[import-untyped, unused-ignore]
from PIL import ImageFont

_SIMPLIFIED_CHINESE = 2
_NEVER_A_CHARACTER = "\U0010ffff"


def font(size: int) -> ImageFont.FreeTypeFont:
    return _face(size, threading.get_ident())


@lru_cache(maxsize=4)  # each holds several MiB, and opens in under a millisecond
def _face(size: int, thread: int) -> ImageFont.FreeTypeFont:
    """A FreeType face must not be shared between threads."""
    # The basic layout is in every build of Pillow, and with it widths simply add up.
    return ImageFont.truetype(
        str(FONT_PATH), size, index=_SIMPLIFIED_CHINESE, layout_engine=ImageFont.Layout.BASIC
    )


def close_faces() -> None:
    """After a sheet, since the next may be hours away. A face that is in use stays open."""
    _face.cache_clear()


def has_glyph(character: str) -> bool:
    """Pillow does not expose the character map, so compare with the box drawn for a gap in it."""
    return _imprint(character) != _imprint(_NEVER_A_CHARACTER)


def measure(text: str, size: int) -> float:
    return sum(_advance(character, size) for character in text)


@lru_cache(maxsize=8192)
def _imprint(character: str) -> bytes:
    return bytes(font(20).getmask(character))


@lru_cache(maxsize=32768)
def _advance(character: str, size: int) -> float:
    return font(size).getlength(character)
