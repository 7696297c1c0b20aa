"""A table as it is stored: an order rewrites the phase and the state, and not the players."""

import zlib
from typing import Any, NamedTuple

from bot.core.model.party_table import PartyTable
from bot.core.model.table import BaseTable
from storage import tables
from storage.database import Write

_PROGRESS = {"phase", "state", "panels"}
_APART = {*_PROGRESS, "players"}
_NO_FIELDS: Any = frozenset()


class Rows(NamedTuple):
    """As they are kept in memory, to find a change and to roll one back.

    The progress is UTF-8, since one Chinese character makes a string take two bytes for each other.
    """

    body_key: tuple[object, ...]  # differs whenever the body does, and is quicker to make
    packed_body: bytes  # a seventh of its size, and seldom unpacked
    progress: bytes | None

    @classmethod
    def of(cls, table: BaseTable, earlier: "Rows | None" = None) -> "Rows":
        """A body that is the same as the `earlier` one is not written out again."""
        dump = table.__pydantic_serializer__.to_json
        progress, fixed = None, getattr(table.state, "FIXED", _NO_FIELDS)
        if table.is_open and table.in_play and isinstance(table, PartyTable):
            progress = dump(table, include=_PROGRESS, exclude={"state": fixed} if fixed else None)
        # The players and the edition are most of the JSON, so their values stand for them.
        # The rest is hashed as UTF-8: as strings, "no" and "潮" have the same hash.
        key: list[object] = [hash(dump(table, exclude=_APART if progress else {"players"}))]
        key += [getattr(table.state, name) for name in fixed]
        key += table.players
        for player in table.players.values():
            key += vars(player).values()
        if earlier and earlier.body_key == tuple(key):
            return cls(earlier.body_key, earlier.packed_body, progress)
        body = dump(table, include=_in_body(type(table), fixed) if progress else None)
        return cls(tuple(key), zlib.compress(body, level=1), progress)

    @property
    def body(self) -> bytes:
        return zlib.decompress(self.packed_body)

    @property
    def whole(self) -> str:
        return tables.whole(self.body.decode(), self.progress.decode() if self.progress else None)

    def writes(self, table: BaseTable, before: "Rows | None") -> list[Write]:
        """`before` is None if it is not known what the rows hold."""
        writes = []
        if before is None or self.body_key != before.body_key:
            writes.append(tables.save(table.id, table.game, self.body, is_open=table.is_open))
        if self.progress is None:
            writes += [] if table.is_open else [tables.delete_progress(table.id)]
        elif before is None or self.progress != before.progress:
            writes.append(tables.save_progress(table.id, self.progress))
        return writes


def _in_body(model: type[BaseTable], fixed: frozenset[str]) -> Any:
    """`fixed` are the fields of the state that are stored there."""
    fields: dict[str, object] = dict.fromkeys(model.model_fields.keys() - _PROGRESS, True)
    return fields | {"state": fixed} if fixed else fields
