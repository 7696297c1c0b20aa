"""The commands that the core brings to the games."""

from bot.core.duels import commands as duel
from bot.core.handlers import (
    archive,
    attendance,
    balance,
    desk,
    guidance,
    house_rules,
    linking,
    lobby,
    moderation,
    operator,
    places,
    seat,
    staff,
    undo,
)

# In the order of the help.
_MODULES = (
    lobby,
    seat,
    attendance,
    duel,
    guidance,
    house_rules,
    balance,
    archive,
    moderation,
    desk,
    undo,
    staff,
    places,
    linking,
    operator,
)

COMMANDS = tuple(command for module in _MODULES for command in module.COMMANDS)
