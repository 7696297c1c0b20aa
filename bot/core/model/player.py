"""Whoever holds a seat, or waits for one."""

from enum import StrEnum, auto

from bot.core.chat import Address
from bot.core.model.compact import CompactModel


class Reach(StrEnum):
    """How a player's test DM fared."""

    TESTING = auto()
    FAILED = auto()
    CONFIRMED = auto()


class Player(CompactModel):
    """Every value is immutable, since `Rows` keeps them to compare with later ones."""

    account: Address | None  # None for a computer
    name: str  # as at joining, so that renaming fools nobody
    reach: Reach = Reach.TESTING
    seated_in: int = 0  # the phase, for a substitute
    misses: int = 0  # votes in a row
    last_miss: str = ""  # its stage, which an undo may run twice
    is_excused: bool = False  # on leave, so the next miss does not count
    days_excused: int = 0
    warnings: int = 0  # from a moderator
    unanswered: int = 0  # messages to the moderators since their last answer
    asked_in: int = 0  # the phase of those messages
    wants_out: bool = False
    will: str = ""
    draft: str = ""  # last words written after death, until they are confirmed
    speaks_last_in: int | None = None  # the phase in which they may still say last words
    level: int | None = None  # how well a computer plays, in a game that has levels
    for_seat: int | None = None  # of a substitute whom the moderator has named for it
