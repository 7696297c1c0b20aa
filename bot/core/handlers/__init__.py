"""The commands that every table has, whatever its game."""

from bot.core.handlers import guidance, lobby, moderation, seat

COMMANDS = (*lobby.COMMANDS, *seat.COMMANDS, *guidance.COMMANDS, *moderation.COMMANDS)
