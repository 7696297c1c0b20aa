"""A table as it is stored: who sits where, its clock, and the state of its game."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from enum import StrEnum, auto
from typing import Any, Generic, Literal, Self, TypeVar

from pydantic import BaseModel

from bot.core.chat import Address, platform_of
from bot.core.house import HouseRules
from bot.core.sheets import Drawing
from bot.core.spelling import display_name
from bot.core.wording import Text, Wording, listing
from engines.chance import Draw
from engines.records import Record

StateT = TypeVar("StateT")

LONGEST_HOLD = 14 * 24 * 3600  # after which a game that stands still is given up


class Reach(StrEnum):
    """How a player's test DM fared."""

    TESTING = auto()
    FAILED = auto()
    CONFIRMED = auto()


class Player(BaseModel):
    account: Address | None  # None for a computer
    name: str  # as at joining, so that renaming fools nobody
    reach: Reach = Reach.TESTING
    seated_in: int = 0  # the phase, for a substitute
    misses: int = 0  # votes in a row
    last_miss: str = ""  # its stage, which an undo may run twice
    wants_out: bool = False
    will: str = ""
    draft: str = ""  # last words written after death, until they are confirmed
    speaks_last_in: int | None = None  # the phase in which they may still say last words
    level: int | None = None  # of a computer in a duel


class Proposal(BaseModel):
    """In a duel, for the other side to answer."""

    kind: Literal["draw", "takeback"]
    by: int


class Window(BaseModel):
    """A private channel, thread or group that shows a room."""

    room: str
    bound_by: Address | None = None  # the moderator, if it is a ready-made group
    inside: list[int] = []  # the seats last found in it
    was_empty: bool = True  # False for a ready-made group until nobody else is seen in it
    is_blocked: bool = False  # someone else may be able to read it


class Phase(BaseModel):
    """The lobby, or one stage of the game, with all that is forgotten when it ends."""

    serial: int = 0
    opened_at: float
    length: float
    deadline: float
    reminded: bool = False
    credited_at: float = 0  # lost time has been given back up to here
    unheard: set[Address] = set()  # not known to have had the prompt; emptied once enough have
    may_miss: int = 0  # how many of those the phase can do without
    is_held: bool = False  # its deadline passed while too many had not
    follows_deadline: bool = False  # the clock ended the phase before it
    ready: set[int] = set()
    abort_votes: set[int] = set()
    notice: float | None = None  # how long before the deadline to remind, if the group has chosen
    paused_at: float | None = None
    undo_offered: int | None = None  # the journal entry that the moderator has been warned of
    computer_turns: dict[str, int] = {}  # that people have set off, by moment
    have_proposed: set[int] = set()

    @property
    def reminder_at(self) -> float:
        return self.deadline - min(self.notice or min(self.length / 5, 3600), self.length / 2)

    @property
    def wake_at(self) -> float:
        if self.paused_at is not None:
            return self.paused_at + LONGEST_HOLD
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
    windows: dict[Address, Window] = {}
    twins: dict[Address, Address] = {}  # the linked group, and people's linked accounts
    has_lost_group: bool = False
    rules: HouseRules = HouseRules()
    deputies: list[Address] = []  # moderators besides the host
    listeners: set[Address] = set()
    informed: set[Address] = set()  # unseated, and have seen secrets of this game
    former_players: set[Address] = set()  # among those; they still have a side
    substitutes: list[Player] = []
    fixed_roles: dict[int, str] = {}
    earlier_draws: dict[str, dict[str, Draw]] = {}  # to repeat, by stage
    muted: set[Address] = set()  # each a `mute_switch`
    is_open: bool = True

    # Of a duel.
    by_dm: bool = False  # the players' DMs stand in for a group
    invited: Address | None = None
    followers: set[Address] = set()  # players who get each turn by DM as well
    have_moved: set[int] = set()
    offer: Proposal | None = None
    drawing: Drawing | None = None  # as last shown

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
    def groups(self) -> tuple[Address, ...]:
        if self.by_dm:
            return tuple(self.people.values())
        return (self.group, self.twins[self.group]) if self.group in self.twins else (self.group,)

    @property
    def platforms(self) -> set[str]:
        """Those that it cannot go on without."""
        return {*map(platform_of, self.people.values())} or {platform_of(self.group)}

    @property
    def moderators(self) -> list[Address]:
        return [each for each in (self.host, *self.deputies) if self.seat_of(each) is None]

    @property
    def everyone(self) -> list[Address]:
        """The group, and each person who has a part at the table."""
        waiting = (each.account for each in self.substitutes if each.account)
        guests = (*waiting, self.invited) if self.invited else waiting
        return [self.group, self.host, *self.deputies, *self.people.values(), *guests]

    @property
    def roster(self) -> "Roster":
        return Roster.of(self.players)

    @property
    def label(self) -> str:
        """Tells it from a player's other tables."""
        return f"#{self.id} {self.group_name}".strip()

    def seat_of(self, account: Address) -> int | None:
        own = {account, *(seated for seated, twin in self.twins.items() if twin == account)}
        for seat, player in self.players.items():
            if player.account and player.account in own:
                return seat
        return None

    def is_hosted_by(self, account: Address) -> bool:
        return account in self._with_twin(self.host)

    def is_moderated_by(self, account: Address) -> bool:
        return account in self.with_twins(self.moderators)

    def accounts(self, seats: Iterable[int]) -> frozenset[Address]:
        """Every account of the people in these seats."""
        return self.with_twins(filter(None, (self.players[seat].account for seat in seats)))

    def with_twins(self, addresses: Iterable[Address]) -> frozenset[Address]:
        own = frozenset(addresses)
        return own.union(twin for address, twin in self.twins.items() if address in own)

    def adopt_twins(self, links: Mapping[Address, Address]) -> None:
        """People's are taken afresh, since whoever was away from the table may have unlinked."""
        known = self.everyone
        kept = {self.group: self.twins[self.group]} if self.group in self.twins else {}
        self.twins = kept | {address: links[address] for address in known if address in links}

    def _with_twin(self, address: Address) -> tuple[Address, Address]:
        return address, self.twins.get(address, address)


AnyTable = Table[Any]


@dataclass(frozen=True, slots=True)
class Roster:
    """Words seats by number and name."""

    names: Mapping[int, str]

    @classmethod
    def of(cls, players: Mapping[int, Player]) -> Self:
        return cls({seat: player.name for seat, player in players.items()})

    @classmethod
    def of_record(cls, record: Record) -> Self:
        """Names are optional, so a `players` key of another shape is passed over."""
        players = (record.model_extra or {}).get("players")
        names = {}
        for player in players if isinstance(players, list) else ():
            match player:
                case {"seat": int(seat), "name": str(name)}:
                    names[seat] = display_name(name)
        return cls(names)

    def seat(self, seat: int) -> Text:
        if name := self.names.get(seat):
            return Text("seat-named", number=str(seat), name=name)
        return Text("seat", number=str(seat))

    def seats(self, seats: Iterable[int]) -> Wording:
        return listing(map(self.seat, seats))


def numbers(seats: Iterable[int]) -> Wording:
    """Seats without their names, where a list would be too long for a phone."""
    return listing(Text("seat", number=str(seat)) for seat in seats)
