"""A group's house rules. What it has not set follows the configuration."""

from datetime import datetime, time, timedelta, tzinfo
from typing import Literal

from pydantic import JsonValue

from bot.core.model.compact import CompactModel
from bot.core.model.discussion import Minimum

LOBBY = "lobby"

DAILY_MINUTES = {LOBBY: 24 * 60}
DAILY_MINUTES_OTHERWISE = 60  # for a stage that has no time of day, such as a runoff
SPEECH_SECONDS = {"fast": 120, "daily": 1200}
SHORTEST_DAILY_STAGE = timedelta(hours=1)


class HouseRules(CompactModel):
    schedule: Literal["fast", "daily"] = "fast"
    minutes: dict[str, float] = {}  # by kind of stage, and for the lobby
    times: dict[str, time] = {}  # when each kind of stage ends, on the daily schedule
    timezone: str | None = None
    reminder_minutes: float | None = None
    last_words: bool = True
    mute_dead: bool = False
    autoclose: bool | None = None  # by default on the fast schedule, and not on the daily one
    shuffles_seats: bool = False
    keeps_talk: bool = True
    speaks_in_turn: bool = False
    speech_seconds: float | None = None
    talk_minutes: float = 0  # before the vote
    tied_speak: bool | None = None  # by default where everyone speaks in turn
    last_words_aloud: bool = False
    silent_nights: bool = False
    mutes_for_silence: bool = True
    ballot: Literal["open", "names", "counts"] = "open"  # the last two are shown at the close
    closes_on_majority: bool = False
    ends_early: bool = True
    minimum: Minimum | None = None
    board: dict[str, JsonValue] = {}  # the game's own affair

    @property
    def closes_when_voted(self) -> bool:
        is_on = self.schedule == "fast" if self.autoclose is None else self.autoclose
        return is_on and self.ends_early

    @property
    def has_secret_ballot(self) -> bool:
        return self.ballot != "open"

    @property
    def lets_the_tied_speak(self) -> bool:
        return self.speaks_in_turn if self.tied_speak is None else self.tied_speak

    @property
    def speech_length(self) -> float:
        return self.speech_seconds or SPEECH_SECONDS[self.schedule]

    def minutes_of(self, kind: str, configured: float) -> float:
        if self.schedule == "daily":
            configured = DAILY_MINUTES.get(kind, DAILY_MINUTES_OTHERWISE)
        return self.minutes.get(kind, configured)

    def time_of(self, kind: str, usual: time | None) -> time | None:
        return self.times.get(kind, usual) if self.schedule == "daily" else None


def next_time(now: float, at: time, zone: tzinfo | None) -> float:
    """By the wall clock, so that it holds across daylight saving."""
    earliest = now + SHORTEST_DAILY_STAGE.total_seconds()
    day = datetime.fromtimestamp(now, zone).date()
    while (moment := datetime.combine(day, at, zone).timestamp()) < earliest:
        day += timedelta(days=1)
    return moment
