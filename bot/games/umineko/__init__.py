"""Umineko 版杀 XXXIX in chat. `game` is the way in."""
