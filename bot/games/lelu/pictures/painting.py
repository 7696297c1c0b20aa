"""Turns the data from `board` or `elites` into a picture."""

from collections.abc import Mapping
from io import BytesIO
from typing import Any

from PIL import Image

from bot.core.painting.canvas import Canvas
from bot.games.lelu.pictures.gallery import draw_gallery
from bot.games.lelu.pictures.panels import draw_panels
from bot.games.lelu.pictures.position import draw_position, empty_board
from bot.games.lelu.pictures.scenes import BoardScene, ElitesScene


def paint(data: Mapping[str, Any], language: str) -> bytes:
    """A PNG. It keeps a processor busy, so call it in a thread; several may run at once."""
    if data["kind"] == "elites":
        canvas = draw_gallery(ElitesScene.model_validate(data).state, language)
    else:
        canvas = _draw_board(BoardScene.model_validate(data), language)
    png = BytesIO()
    # A palette leaves a third as much to compress, and flat colours need little effort at it.
    canvas.image.quantize(method=Image.Quantize.FASTOCTREE).save(png, "PNG", compress_level=2)
    return png.getvalue()


def _draw_board(scene: BoardScene, language: str) -> Canvas:
    background = empty_board()
    canvas = Canvas(*background.size)
    canvas.image.paste(background)
    draw_position(canvas, scene, language)
    draw_panels(canvas, scene, language)
    return canvas
