"""How a table's talk is ordered, and how much each seat has said."""

from enum import StrEnum
from typing import Literal

from pydantic import BaseModel

from bot.core.model.compact import CompactModel


class Purpose(StrEnum):
    LAST_WORDS = "last-words"
    CHAIR = "chair"  # to choose the order of the speeches
    SPEECH = "speech"
    CAMPAIGN = "campaign"
    DEFENCE = "defence"  # of someone in a tie
    FREE_TALK = "free-talk"


class Turn(BaseModel):
    """A stretch of talk with its own clock, before a phase's vote or night begins."""

    purpose: Purpose
    seat: int | None  # None for everyone
    seconds: float


class Spoken(CompactModel):
    """What one seat has said in the group."""

    messages: int = 0
    characters: int = 0
    longest: int = 0
    excerpt: str = ""  # of that longest message, for the digest


class Minimum(BaseModel):
    """What each living player must say in a day."""

    count: int
    unit: Literal["messages", "characters"]

    def is_met_by(self, spoken: Spoken) -> bool:
        return bool(getattr(spoken, self.unit) >= self.count)


class Story(BaseModel):
    """What the moderator has written for the next dawn or nightfall."""

    text: str = ""
    pictures: list[str] = []  # their keys
    writer: str | None = None
