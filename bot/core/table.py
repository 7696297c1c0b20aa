"""A table as it is stored: who sits where, its clock, and the state of its game."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from enum import StrEnum, auto
from typing import Any, Generic, Self, TypeVar

from pydantic import BaseModel

from bot.core.chat import Address
from bot.core.wording import Text, Wording, listing

StateT = TypeVar("StateT")


class Reach(StrEnum):
    """How a player's test DM fared."""

    TESTING = auto()
    FAILED = auto()
    CONFIRMED = auto()


class Player(BaseModel):
    account: Address | None  # None for a computer
    name: str  # as at joining, so that renaming fools nobody
    reach: Reach = Reach.TESTING


class Phase(BaseModel):
    """The lobby, or one stage of the game, with all that is forgotten when it ends."""

    serial: int = 0
    opened_at: float
    length: float
    deadline: float
    reminded: bool = False
    unheard: set[Address] = set()  # not known to have had the prompt; emptied once enough have
    may_miss: int = 0  # how many of those the phase can do without
    is_held: bool = False  # its deadline passed while too many had not
    follows_deadline: bool = False  # the clock ended the phase before it
    ready: set[int] = set()
    abort_votes: set[int] = set()

    @property
    def reminder_at(self) -> float:
        return self.deadline - self.length / 5

    @property
    def wake_at(self) -> float:
        return self.deadline if self.reminded else self.reminder_at


class Table(BaseModel, Generic[StateT]):
    id: int
    game: str
    group: Address
    group_name: str
    host: Address
    phase: Phase
    players: dict[int, Player] = {}
    start_wanted: bool = False  # deal as soon as every test DM has arrived
    state: StateT | None = None  # None until the deal
    rooms: dict[str, tuple[int, ...]] = {}
    is_open: bool = True

    @property
    def in_play(self) -> bool:
        return self.state is not None

    @property
    def position(self) -> StateT:
        """The state of a game that has been dealt."""
        assert self.state is not None
        return self.state

    @property
    def people(self) -> dict[int, Address]:
        """The seats that are not a computer's."""
        return {seat: p.account for seat, p in sorted(self.players.items()) if p.account}

    @property
    def moderator(self) -> Address | None:
        return self.host if self.seat_of(self.host) is None else None

    @property
    def roster(self) -> "Roster":
        return Roster.of(self.players)

    @property
    def label(self) -> str:
        """Tells it from a player's other tables."""
        return f"#{self.id} {self.group_name}".strip()

    def seat_of(self, account: Address) -> int | None:
        return next((seat for seat, p in self.players.items() if p.account == account), None)


AnyTable = Table[Any]


@dataclass(frozen=True, slots=True)
class Roster:
    """Words seats by number and name."""

    names: Mapping[int, str]

    @classmethod
    def of(cls, players: Mapping[int, Player]) -> Self:
        return cls({seat: player.name for seat, player in players.items()})

    def seat(self, seat: int) -> Text:
        if name := self.names.get(seat):
            return Text("seat-named", number=str(seat), name=name)
        return Text("seat", number=str(seat))

    def seats(self, seats: Iterable[int]) -> Wording:
        return listing(map(self.seat, seats))


def numbers(seats: Iterable[int]) -> Wording:
    """Seats without their names, where a list would be too long for a phone."""
    return listing(Text("seat", number=str(seat)) for seat in seats)
