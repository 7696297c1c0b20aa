"""Everything that lasts from one input to the next."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from random import Random
from typing import NamedTuple

from bot.core.chat import Address, platform_of
from bot.core.commands import Command
from bot.core.delivery.courier import Courier
from bot.core.delivery.turns import Traffic
from bot.core.delivery.windows import RoomHost, Windows
from bot.core.interfaces.duel import AnyDuel
from bot.core.interfaces.game import AnyTableGame
from bot.core.interfaces.party import AnyGame
from bot.core.interfaces.world import World
from bot.core.model.party_table import PartyTable
from bot.core.model.table import BaseTable
from bot.core.parsing.parser import Parsed, Parser, parser_of
from bot.core.settings import Settings
from bot.core.state.downloads import Downloads
from bot.core.state.notes import CLIENT_LANGUAGE, Notes
from bot.core.state.open_tables import Tables
from bot.core.state.process_pool import ProcessPool
from bot.core.state.recent import LastCommand, Question, ReviewPlace
from bot.core.text.wording import Text, Wording
from storage.database import Database

BUSY_FOR = 900  # seconds after a phase's start and before its end


class LinkCode(NamedTuple):
    address: Address
    is_person: bool
    expires_at: float


@dataclass(frozen=True)
class Services:
    settings: Settings
    games: Mapping[str, AnyGame]
    commands: Sequence[Command]
    parser: Parser
    database: Database
    tables: Tables
    languages: dict[Address, str]
    links: dict[Address, Address]
    link_codes: dict[str, LinkCode]  # a restart forgets them, and a new one is asked for
    advised: set[str]
    called_up_at: dict[Address, float]  # by group
    windows: Windows
    couriers: dict[str, Courier]  # by platform
    hosts: dict[str, RoomHost]
    table_ids: Iterator[int]
    letter_ids: Iterator[int]
    now: Callable[[], float]
    rng: Random
    duels: Mapping[str, AnyDuel] = field(default_factory=dict)
    worlds: Mapping[str, World] = field(default_factory=dict)
    process_pool: ProcessPool = field(default_factory=ProcessPool)
    notes: Notes = field(default_factory=Notes)
    downloads: Downloads = field(default_factory=Downloads)
    questions: dict[Address, Question] = field(default_factory=dict)  # by sender
    # By sender and then by chat, the newest last.
    last_commands: dict[Address, dict[Address, LastCommand]] = field(default_factory=dict)
    # By person: their tables and rooms when they were told that a plain DM has nowhere to go.
    told_of_rooms: dict[Address, tuple[object, float]] = field(default_factory=dict)
    review_places: dict[Address, ReviewPlace] = field(default_factory=dict)  # by reader
    pictures_sent: dict[Address, tuple[int, float]] = field(default_factory=dict)  # and since when
    told_of_pictures_at: dict[str, float] = field(default_factory=dict)  # by person, chat and cause
    told_of_old_at: dict[Address, float] = field(default_factory=dict)  # by chat
    deaf: set[str] = field(default_factory=set)  # platforms on which the bot cannot read talk

    @cached_property
    def table_games(self) -> Mapping[str, AnyTableGame]:
        return {**self.games, **self.duels}

    @cached_property
    def all_games(self) -> Mapping[str, AnyTableGame | World]:
        return {**self.table_games, **self.worlds}

    @cached_property
    def _owners(self) -> Mapping[Command, str]:
        return {c: name for name, game in self.all_games.items() for c in game.commands}

    @cached_property
    def overhearable(self) -> Sequence[Command]:
        return [command for command in self.commands if command.heard]

    @cached_property
    def file_commands(self) -> Sequence[Command]:
        return [command for command in self.commands if command.knows_its_file]

    def party_tables_at(self, address: Address) -> list[PartyTable]:
        return self.tables.of_kind_at(address, PartyTable)

    def plays_a_party_game(self, account: Address) -> bool:
        return any(t.in_play and t.seat_of(account) for t in self.party_tables_at(account))

    def takes(self, table: BaseTable, command: Command) -> bool:
        """Whether the command means anything in that table's game."""
        if command.described:
            return command in self.words_at(table)
        if command in self._owners:
            return self._owners[command] == table.game
        return command.applies_to(table.kind)

    def words_at(self, table: BaseTable) -> Sequence[Command]:
        return self.table_games[table.game].words_at(table)

    def moves_at(self, table: BaseTable) -> Sequence[Command]:
        """Its game's own commands, with the table's."""
        return *self.words_at(table), *self.table_games[table.game].commands

    def parser_at(self, table: BaseTable) -> Parser:
        """For finding a move inside a longer text."""
        return parser_of(tuple(words)) if (words := self.words_at(table)) else self.parser

    def reading_at(
        self, table: BaseTable, text: str, parsed: Parsed, mentions: tuple[Address, ...]
    ) -> Parsed | None:
        """The line in the table's own words, unless `parsed` has found a longer name in it."""
        if not (words := self.words_at(table)):
            return None
        own = parser_of(tuple(words)).parse(text, mentions)
        if own.command is None:
            is_free = parsed.command is None or not self.takes(table, parsed.command)
            return own.otherwise if is_free else None
        is_longer = parsed.command is None or len(own.words) <= len(parsed.words)
        return own if is_longer or not self.takes(table, parsed.command or own.command) else None

    def name_in_results(self, kind: str, key: str) -> Wording:
        names = (game.name_in_results(kind, key) for game in self.games.values())
        return next(filter(None, names), None) or Text(f"{kind}-{key}")

    def is_of_a_party_game(self, command: Command) -> bool:
        return self._owners.get(command) in self.games

    def duel_of(self, command: Command) -> AnyDuel | None:
        return self.duels.get(self._owners.get(command, ""))

    def is_of_a_world(self, command: Command | None) -> bool:
        return command is not None and self._owners.get(command) in self.worlds

    def with_twin(self, address: Address) -> tuple[Address, Address]:
        """The address and the one linked to it, or itself again."""
        return address, self.links.get(address, address)

    def is_operator(self, account: Address) -> bool:
        return any(each in self.settings.admins for each in self.with_twin(account))

    def is_rich(self, address: Address) -> bool:
        courier = self.couriers.get(platform_of(address))
        return courier is not None and courier.traits.is_rich

    def keeps_panels(self, chat: Address) -> bool:
        courier = self.couriers.get(platform_of(chat))
        return courier is not None and courier.traits.keeps_panels

    def reacts_in(self, group: Address) -> bool:
        courier = self.couriers.get(platform_of(group))
        return courier is not None and courier.reacts_in(group)

    def traffic(self) -> Traffic:
        """By the clocks alone, which everyone can see."""
        now, traffic = self.now(), Traffic.NONE
        for table in filter(None, map(self.tables.get, self.tables)):
            if table.has_secrets:
                phase, traffic = table.phase, Traffic.QUIET
                is_near_an_end = min(now - phase.opened_at, phase.deadline - now) < BUSY_FOR
                if is_near_an_end and phase.paused_at is None:
                    return Traffic.BUSY
        return traffic

    def language_of(self, *addresses: Address | None) -> str:
        """The choice of the first of them who has made one, or else the first one's client's."""
        for address in addresses:
            if address in self.languages:
                return self.languages[address]
        reader = (addresses and addresses[0]) or ""
        return str(self.notes.about(CLIENT_LANGUAGE).get(reader, self.settings.language))
