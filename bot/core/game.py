"""What the core needs from a game besides its rules: its commands and its words."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import time
from enum import Enum, auto
from random import Random
from typing import Any, ClassVar, NamedTuple, Protocol, TypeVar

from bot.core.chat import Kind
from bot.core.commands import Command
from bot.core.settings import TableSettings
from bot.core.sheets import Sheet
from bot.core.table import StateT, Table
from bot.core.wording import Text, Wording
from engines.events import Event
from engines.game import AnyEngine, Notation
from engines.records import Replay

ReadT = TypeVar("ReadT", contravariant=True)

Board = dict[str, Any]  # empty for the usual one


@dataclass(frozen=True, slots=True)
class Stage:
    """A stretch of play under one deadline. All of it is public."""

    key: str  # a new key starts a new deadline
    title: Wording
    kind: str  # one of the game's `stage_kinds`
    playing: tuple[int, ...]
    awaited: tuple[int, ...]  # the stage ends early once these are ready
    is_secret: bool  # played by DM: each awaited seat is briefed, and nobody learns who is ready
    also_briefed: tuple[int, ...] = ()  # who may act in it, though nobody waits for them
    is_sequel: bool = False  # it only settles the stage before, as a runoff does


@dataclass(frozen=True, slots=True)
class Telling:
    """An event in words. The event's audience decides who hears it, never the game."""

    text: Wording
    kind: Kind = Kind.NOTICE
    fleeting: bool = False  # left out of the history, and unsaid when a computer caused it


@dataclass(frozen=True, slots=True)
class Choice:
    """A command as a button or, with `seats` or `options` to pick from, as a menu."""

    command: str
    label: Wording
    seats: Mapping[int, Wording] = field(default_factory=dict)
    count: int = 1
    options: Mapping[str, Wording] = field(default_factory=dict)


class Moment(Enum):
    """When computer players may act. Everyone can see each of these come."""

    OPENING = auto()
    ADDRESSED = auto()  # a person has said something that they can read
    PEOPLE_DONE = auto()  # every person has done what the stage asks in public
    REMINDER = auto()
    CLOSING = auto()


class Speech(NamedTuple):
    """A computer player's line."""

    seat: int
    text: Wording
    in_room: bool = False


class Result(NamedTuple):
    """The catalogue words these as `role-…`, `side-…` and `achievement-…`."""

    role: str
    side: str
    has_won: bool
    achievements: Sequence[str]


class TableGame(Protocol[ReadT]):
    """What a party game and a duel share. The catalogue entry `game-<name>` names it."""

    engine: ClassVar[AnyEngine]
    names: ClassVar[tuple[str, ...]]
    commands: ClassVar[Sequence[Command]]
    settings_type: ClassVar[type[TableSettings]]

    @property
    def settings(self) -> TableSettings: ...

    def stage(self, state: ReadT) -> Stage | None:
        """None once the game is over."""

    def rules(self, topic: str) -> Wording | None:
        """An overview for no topic, and None for one that is not this game's."""

    def retell(self, replay: Replay) -> Iterable[Wording]: ...


class Game(TableGame[StateT], Protocol[StateT]):
    """A party game: hidden roles, a moderator, and rooms that `room-<room>` names."""

    rooms: ClassVar[Sequence[str]]
    stage_kinds: ClassVar[Mapping[str, time | None]]  # when each ends on the daily schedule

    def seats(self, board: Board) -> int: ...

    def read_board(self, words: str, board: Board) -> Board:
        """The board as the words change it. Raises `Refused` with the reason."""

    def describe_board(self, board: Board) -> Wording: ...

    def board_for(self, seats: int, board: Board) -> Board | None:
        """A fair one for that many players, with such options of `board` as suit any."""
        return None

    def estimate(self, board: Board) -> Wording:
        """How fair it is. It runs in another process."""
        return Text("no-estimate")

    def read_deal(
        self, words: str, board: Board, before: Mapping[int, str]
    ) -> tuple[dict[int, str], Wording]:
        """The roles that a moderator sets, and the same in words. Raises `Refused`."""

    def deal(self, board: Board, fixed: Mapping[int, str], rng: Random) -> Notation: ...

    def closing_step(self) -> Notation:
        """The step that ends a stage."""

    def removal_step(self, seat: int) -> Notation: ...

    def absentees(self, state: StateT) -> Collection[int] | None:
        """Who has yet to do what this stage asks of everyone in public. None if it asks nothing."""

    def computer_steps(self, state: StateT, seat: int, rng: Random) -> Iterable[Notation]: ...

    def computers_turn(
        self, table: Table[StateT], moment: Moment, rng: Random
    ) -> Iterator[Notation | Speech]:
        """Each step is taken, and `table.state` renewed, before the next is asked for."""
        stage = self.stage(table.position)
        for seat in stage.awaited if stage and moment is Moment.OPENING else ():
            if seat not in table.people:
                yield from self.computer_steps(table.position, seat, rng)

    def tell(self, table: Table[StateT], event: Event) -> Telling | None: ...

    def prompt(self, table: Table[StateT], deadline: Wording) -> Wording:
        """For the group, as a stage opens."""

    def briefing(self, table: Table[StateT], seat: int, deadline: Wording) -> Wording:
        """For one seat, as a secret stage opens."""

    def choices(self, table: Table[StateT], seat: int | None) -> Sequence[Choice]:
        """What one seat can do in private now or, for None, what can be done in the group."""

    def progress(self, table: Table[StateT]) -> Wording | None:
        """For the group: how the stage stands, if that is public."""

    def status(self, table: Table[StateT]) -> Wording:
        """For anyone."""

    def seating(self, table: Table[StateT]) -> Sheet[Wording]:
        """The status as a picture."""

    def overview(self, table: Table[StateT]) -> Wording:
        """For the moderator."""

    def explain(self, table: Table[StateT], outcome: tuple[StateT, Sequence[Event]]) -> Wording:
        """For the moderator: what a step did, and why."""

    def results(self, state: StateT) -> Mapping[int, Result]: ...

    def recap(self, replay: Replay) -> Sheet[Wording]: ...

    def card(self, table: Table[StateT], seat: int) -> Wording: ...

    def unmask(self, table: Table[StateT]) -> Wording:
        """The secrets of a game that has been called off."""


AnyTableGame = TableGame[Any]
AnyGame = Game[Any]
