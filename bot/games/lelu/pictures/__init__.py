"""LeLu's pictures, as plain data that can wait in the outbox. `painting` draws them.

Importing this does not load Pillow.
"""

from bot.games.lelu.pictures.scenes import board, elites

__all__ = ["board", "elites"]
