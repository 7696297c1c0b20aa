"""A finished picture as the bytes that are sent."""

from io import BytesIO

from PIL import Image


def encode(image: Image.Image, palette: Image.Image | None = None) -> bytes:
    """The colours are flat, so a palette loses nothing visible and makes the upload much smaller.

    A picture that is drawn often brings its own `palette`, and is compressed for speed.
    """
    png = BytesIO()
    with_palette(image, palette).save(png, "PNG", compress_level=3 if palette else 6)
    return png.getvalue()


def with_palette(image: Image.Image, palette: Image.Image | None = None) -> Image.Image:
    if not palette:
        # Choosing one copies the picture twice, so it is chosen from a quarter of the pixels.
        half = (image.width + 1) // 2, (image.height + 1) // 2
        palette = image.resize(half, Image.Resampling.NEAREST).quantize(
            method=Image.Quantize.FASTOCTREE
        )
    return image.quantize(palette=palette, dither=Image.Dither.NONE)
