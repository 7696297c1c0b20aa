"""What the core needs from a game besides its rules: its commands and its words."""

from collections.abc import Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from random import Random
from typing import Any, ClassVar, Protocol

from bot.core.chat import Kind
from bot.core.commands import Command
from bot.core.settings import TableSettings
from bot.core.table import StateT, Table
from bot.core.wording import Wording
from engines.events import Event
from engines.game import AnyEngine, Notation
from engines.records import Replay


@dataclass(frozen=True, slots=True)
class Stage:
    """A stretch of play under one deadline. All of it is public."""

    key: Hashable  # a new key starts a new deadline
    title: Wording
    seconds: float
    playing: tuple[int, ...]
    awaited: tuple[int, ...]  # the stage ends early once these are ready
    is_secret: bool  # played by DM: each awaited seat is briefed, and nobody learns who is ready


@dataclass(frozen=True, slots=True)
class Telling:
    """An event in words. The event's audience decides who hears it, never the game."""

    text: Wording
    kind: Kind = Kind.NOTICE
    fleeting: bool = False  # left out of the history, and unsaid when a computer caused it


@dataclass(frozen=True, slots=True)
class Choice:
    """A command as a button or, with `seats` to pick from, as a menu."""

    command: str
    label: Wording
    seats: Mapping[int, Wording] = field(default_factory=dict)
    count: int = 1


class Game(Protocol[StateT]):
    """A game played at a table. Its catalogue entries `game-<name>` and `room-<room>` name it."""

    engine: ClassVar[AnyEngine]
    names: ClassVar[tuple[str, ...]]
    commands: ClassVar[Sequence[Command]]
    rooms: ClassVar[Sequence[str]]
    settings_type: ClassVar[type[TableSettings]]
    seats: int

    @property
    def settings(self) -> TableSettings: ...

    def deal(self, rng: Random) -> Notation: ...

    def stage(self, state: StateT) -> Stage | None:
        """None once the game is over."""

    def closing_step(self) -> Notation:
        """The step that ends a stage."""

    def computer_steps(self, state: StateT, seat: int, rng: Random) -> Iterable[Notation]: ...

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

    def card(self, table: Table[StateT], seat: int) -> Wording: ...

    def unmask(self, table: Table[StateT]) -> Wording:
        """The secrets of a game that has been called off."""

    def rules(self, topic: str) -> Wording | None:
        """An overview for no topic, and None for one that is not this game's."""

    def retell(self, replay: Replay) -> Iterable[Wording]: ...


AnyGame = Game[Any]
