"""What every table stores: who sits where, its clock, and the state of its game."""

from abc import abstractmethod
from collections.abc import Iterable, Mapping
from typing import Any, ClassVar, Generic

from typing_extensions import TypeVar

from bot.core.chat import Address, Kind, platform_of
from bot.core.commands import TableKind
from bot.core.model.compact import CompactModel
from bot.core.model.discussion import Turn
from bot.core.model.house_rules import HouseRules
from bot.core.model.player import Player
from bot.core.model.roster import Roster
from bot.core.text.wording import Text, Translated, Wording

StateT = TypeVar("StateT", default=Any)

LONGEST_HOLD = 14 * 24 * 3600  # after which a game that stands still is given up


class Phase(CompactModel):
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
    began_at: float = 0  # unlike `opened_at`, no pause or outage moves it
    follows_moderator: bool = False  # a moderator ended the phase before it, or went back to it
    has_moves: bool = False  # a person has voted or given an order in it
    closes_at: float | None = None  # before the deadline, since everyone has voted or is ready
    holders: set[int] = set()  # seats that have asked for it not to
    is_warned: bool = False  # that everyone is ready and nobody has voted
    hinted: set[int] = set()  # seats that were told that a line of theirs was no vote
    ready: set[int] = set()
    abort_votes: set[int] = set()
    notice: float | None = None  # how long before the deadline to remind, if the group has chosen
    paused_at: float | None = None
    undo_offered: int | None = None  # a released field, which nothing reads
    computer_turns: dict[str, int] = {}  # that people have set off, by moment
    have_proposed: set[int] = set()  # seats, each of which may make one offer in a phase
    turns: list[Turn] = []  # while any is left, the clock is that of the first
    is_withheld: bool = False  # it has ended, and the clock is that of the moderator's release
    is_reopened: bool = False  # by an undo
    clock: int = 0  # how many it has had before this one
    began_with_story: bool = False
    takes_bare_ready: bool = False

    def restart(self, now: float, deadline: float) -> None:
        """A new clock within the same phase."""
        self.opened_at, self.length, self.deadline = now, deadline - now, deadline
        self.reminded, self.is_held, self.closes_at = False, False, None
        self.clock += 1
        if self.paused_at is not None:
            self.paused_at = now

    @property
    def speaker(self) -> int | None:
        return self.turns[0].seat if self.turns else None

    @property
    def is_under_way(self) -> bool:
        """Its vote or its night has begun, and has not ended."""
        return not (self.turns or self.is_withheld)

    @property
    def reminder_at(self) -> float:
        return self.deadline - min(self.notice or min(self.length / 5, 3600), self.length / 2)

    @property
    def wake_at(self) -> float:
        if self.paused_at is not None:
            return self.paused_at + LONGEST_HOLD
        usual = self.reminder_at if self.is_under_way and not self.reminded else self.deadline
        return min(usual, self.closes_at or usual)


class BaseTable(CompactModel, Generic[StateT]):
    """`PartyTable` and `DuelTable` add their own fields, and answer the abstract questions."""

    kind: ClassVar[TableKind]
    shares_groups: ClassVar[bool]  # a group may have many such tables at once
    needs_group: ClassVar[bool]  # or else it takes a group's commands by DM too
    not_started: ClassVar[Text]  # the refusal of a command that needs a running game

    id: int
    game: str
    group: Address
    group_name: str
    host: Address
    phase: Phase
    players: dict[int, Player] = {}
    state: StateT | None = None  # None until the deal
    twins: dict[Address, Address] = {}  # the linked group, and people's linked accounts
    rules: HouseRules = HouseRules()
    is_open: bool = True
    paused_by_closure: bool = False  # and not by a person, so the pause ends with the closure
    own_names: dict[str, dict[str, str]] = {}  # each by language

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
        """Where its announcements go."""
        return (self.group, self.twins[self.group]) if self.group in self.twins else (self.group,)

    @property
    def shared_groups(self) -> tuple[Address, ...]:
        """Those of its `groups` that are not somebody's DMs."""
        return self.groups

    @property
    def moderators(self) -> list[Address]:
        return [self.host] if self.seat_of(self.host) is None else []

    @property
    def organisers(self) -> list[Address]:
        """The people to tell by DM when something is wrong with the table's chat."""
        return [*self.people.values()] or [self.host]

    @property
    def everyone(self) -> list[Address]:
        """The group, and each person who has a part at the table."""
        return [self.group, self.host, *self.people.values()]

    @property
    def addresses(self) -> frozenset[Address]:
        """Every chat and person by which the table can be found."""
        return self.with_twins(self.everyone)

    @property
    def has_secrets(self) -> bool:
        return False

    @property
    def wake_at(self) -> float:
        return self.phase.wake_at

    @property
    def takes_strangers_by_dm(self) -> bool:
        """Whether anyone who knows its number may address it by DM."""
        return False

    @property
    def announces_outages(self) -> bool:
        return True

    @property
    def description(self) -> str:
        """How a list of several games' tables names it."""
        return self.group_name

    @property
    def platforms(self) -> set[str]:
        """Those that it cannot go on without."""
        return {*map(platform_of, self.people.values())} or {platform_of(self.group)}

    @property
    def roster(self) -> Roster:
        return Roster.of(self.players)

    @property
    def label(self) -> str:
        """Tells it from a player's other tables."""
        return f"#{self.id} {self.group_name}".strip()

    def named(self, key: str) -> Wording:
        """An entry of the catalogue, such as `room-…`, or the table's own name for it."""
        return Translated(self.own_names[key]) if key in self.own_names else Text(key)

    @property
    def title(self) -> Wording:
        return self.named(f"game-{self.game}")

    def seat_of(self, account: Address) -> int | None:
        own = {account}
        if self.twins:
            own.update(seated for seated, twin in self.twins.items() if twin == account)
        for seat, player in self.players.items():
            if player.account in own:
                return seat
        return None

    def is_hosted_by(self, account: Address) -> bool:
        return account in self.with_twins([self.host])

    def is_moderated_by(self, account: Address) -> bool:
        return account in self.with_twins(self.moderators)

    def accounts(self, seats: Iterable[int]) -> frozenset[Address]:
        """Every account of the people in these seats."""
        return self.with_twins(filter(None, (self.players[seat].account for seat in seats)))

    def with_twins(self, addresses: Iterable[Address]) -> frozenset[Address]:
        own = frozenset(addresses)
        return own.union([twin for address, twin in self.twins.items() if address in own])

    def adopt_twins(self, links: Mapping[Address, Address]) -> None:
        """People's are taken afresh, since whoever was away from the table may have unlinked."""
        known = self.everyone
        kept = {self.group: self.twins[self.group]} if self.group in self.twins else {}
        self.twins = kept | {address: links[address] for address in known if address in links}

    def has_played(self, account: Address) -> bool:
        return self.seat_of(account) is not None

    def may_play(self, account: Address) -> bool:
        """False if a player's command from them is refused before anything else is checked."""
        return True

    def room_shown_in(self, address: Address) -> str | None:
        return None

    def recorded_player(self, seat: int) -> dict[str, object]:
        """The seat's entry in the game's record."""
        player = self.players[seat]
        linked = {"linked": self.twins[player.account]} if player.account in self.twins else {}
        return {"seat": seat, "name": player.name, "account": player.account, **linked}

    @abstractmethod
    def concerns(self, account: Address) -> bool:
        """Whether a command from this member of its group may be meant for it."""

    @abstractmethod
    def for_group(self, wording: Wording) -> Wording:
        """An announcement, marked so that the group can tell which table it is from."""

    @abstractmethod
    def for_busy_reader(self, wording: Wording, kind: Kind) -> Wording:
        """A private message, marked for someone who is at other tables too."""
