"""Umineko 版杀 XXXIX. bot/locales/en/umineko.md has the rules; `engine` is the way in."""
