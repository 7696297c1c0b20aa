"""The open tables, held in memory and found by group or by person."""

from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple, TypeVar, cast

from pydantic import TypeAdapter

from bot.core.chat import Address
from bot.core.interfaces.duel import Duel
from bot.core.interfaces.game import AnyTableGame
from bot.core.model.duel_table import DuelTable
from bot.core.model.party_table import PartyTable
from bot.core.model.table import BaseTable
from bot.core.state.table_rows import Rows

TableT = TypeVar("TableT", bound=BaseTable)


class _Saved(NamedTuple):
    rows: Rows
    addresses: tuple[Address, ...]
    timer: tuple[str, float]


class Tables:
    """Each table is changed in place; its last saved form is what an undo returns to."""

    def __init__(self, games: Mapping[str, AnyTableGame]) -> None:
        self.models: dict[str, type[BaseTable]] = {
            name: _model(game) for name, game in games.items()
        }
        self.readers = {name: TypeAdapter(model) for name, model in self.models.items()}
        # Not saved since the start. An earlier version may have divided their rows otherwise.
        self.as_found: set[int] = set()
        self._live: dict[int, BaseTable] = {}
        self._saved: dict[int, _Saved] = {}
        self._by_address: dict[Address, tuple[int, ...]] = {}  # sorted; smaller than sets

    def __iter__(self) -> Iterator[int]:
        return iter(self._live)

    def __len__(self) -> int:
        return len(self._live)

    def get(self, table_id: int) -> BaseTable | None:
        return self._live.get(table_id)

    def at(self, address: Address) -> list[int]:
        """The tables in a group or window, or those that a person hosts or sits at."""
        return [*self._by_address.get(address, ())]

    def open_at(self, address: Address) -> list[BaseTable]:
        """The same tables, to read. `Transaction.tables_at` gives them to change."""
        return [self._live[table_id] for table_id in self._by_address.get(address, ())]

    def of_kind_at(self, address: Address, kind: type[TableT]) -> list[TableT]:
        return [table for table in self.open_at(address) if isinstance(table, kind)]

    def saved_body(self, table_id: int) -> str | None:
        rows = self.saved_rows(table_id)
        return rows.whole if rows else None

    def saved_rows(self, table_id: int) -> Rows | None:
        return self._saved[table_id].rows if table_id in self._saved else None

    def timer(self, table_id: int) -> tuple[str, float] | None:
        """The platform whose clock wakes it, and when."""
        return self._saved[table_id].timer if table_id in self._saved else None

    def load(self, game: str, body: str) -> BaseTable:
        table = self.readers[game].validate_json(body)
        self.keep_rows(table, Rows.of(table, self.saved_rows(table.id)))
        return table

    def keep(self, table: BaseTable, body: str) -> None:
        """One that has been read from the database."""
        self.keep_rows(table, rows := Rows.of(table))
        if rows.progress is not None:
            self.as_found.add(table.id)

    def keep_rows(self, table: BaseTable, rows: Rows) -> None:
        before = self._saved.get(table.id)
        if before and before.rows.body_key == rows.body_key:  # so the same people are at it
            saved = _Saved(rows, before.addresses, (before.timer[0], table.wake_at))
        else:
            saved = _Saved(rows, tuple(table.addresses), (min(table.platforms), table.wake_at))
            self._index(table.id, saved.addresses)
        self._live[table.id], self._saved[table.id] = table, saved

    def drop(self, table_id: int) -> None:
        self._index(table_id, ())
        self._live.pop(table_id, None)
        self._saved.pop(table_id, None)

    def _index(self, table_id: int, addresses: tuple[Address, ...]) -> None:
        before = self._saved[table_id].addresses if table_id in self._saved else ()
        for address in {*addresses} ^ {*before}:
            if found := {*self._by_address.pop(address, ())} ^ {table_id}:
                self._by_address[address] = tuple(sorted(found))


def _model(game: AnyTableGame) -> type[BaseTable]:
    generic: Any = DuelTable if isinstance(game, Duel) else PartyTable
    return cast(type[BaseTable], generic[game.engine.state_type])
