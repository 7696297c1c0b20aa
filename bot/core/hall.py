"""Everything that lasts from one input to the next."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from random import Random

from bot.core.chat import Address
from bot.core.commands import Command
from bot.core.courier import Courier
from bot.core.game import AnyGame
from bot.core.settings import Settings
from bot.core.tables import Tables
from storage.database import Database


@dataclass(frozen=True)
class Hall:
    settings: Settings
    games: Mapping[str, AnyGame]
    commands: Sequence[Command]
    database: Database
    tables: Tables
    languages: dict[Address, str]
    couriers: dict[str, Courier]  # by platform
    table_ids: Iterator[int]
    letter_ids: Iterator[int]
    now: Callable[[], float]
    rng: Random

    def language_of(self, *addresses: Address | None) -> str:
        """The choice of the first of them who has made one."""
        choices = (self.languages[address] for address in addresses if address in self.languages)
        return next(choices, self.settings.language)
