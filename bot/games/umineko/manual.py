"""Keeps this import path working. The code is in `bot.core.manual`."""

from bot.core.manual import passages

__all__ = ["passages"]
