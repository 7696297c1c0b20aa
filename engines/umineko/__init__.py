"""Umineko 版杀 XXXIX. docs/umineko.md has the rules; `engine` is the way in."""
