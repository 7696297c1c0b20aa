"""The commands that every table has, whatever its game."""

from bot.core.handlers import guidance, linking, lobby, moderation, places, seat

COMMANDS = (
    *lobby.COMMANDS,
    *seat.COMMANDS,
    *guidance.COMMANDS,
    *moderation.COMMANDS,
    *places.COMMANDS,
    *linking.COMMANDS,
)
