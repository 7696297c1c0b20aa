"""Draws a `Sheet` as a picture to be read on a phone."""

from bot.core.painting.bars import lay_out_bars
from bot.core.painting.canvas import Canvas, height_of
from bot.core.painting.fonts import close_faces
from bot.core.painting.frame import draw_border, lay_out_footer, lay_out_header
from bot.core.painting.guide import lay_out_guide
from bot.core.painting.png import encode
from bot.core.painting.story import lay_out_story
from bot.core.painting.style import TALLEST, WIDTH
from bot.core.painting.tiles import lay_out_tiles
from bot.core.text.sheets import Sheet

__all__ = ["paint"]


def paint(sheet: Sheet[str]) -> bytes:
    """A PNG. It keeps a processor busy, so call it in a thread; several may run at once."""
    above = [
        lay_out_header(sheet.title, sheet.subtitle, sheet.emblem),
        *lay_out_tiles(sheet.tiles),
        *lay_out_bars(sheet.bars),
    ]
    below = [*lay_out_guide(sheet.guide), lay_out_footer()]
    story = lay_out_story(sheet.chapters, room=TALLEST - height_of([*above, *below]))
    blocks = [*above, *story, *below]

    canvas = Canvas(WIDTH, height_of(blocks))
    draw_border(canvas)
    top = 0
    for block in blocks:
        block.draw(canvas, top)
        top += block.height
    close_faces()
    return encode(canvas.image)
