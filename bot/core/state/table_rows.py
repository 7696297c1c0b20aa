"""A table as it is stored: an order rewrites the phase and the state, and not the players."""

import zlib
from typing import Any, NamedTuple

from bot.core.model.party_table import PartyTable
from bot.core.model.table import BaseTable
from storage import tables
from storage.database import Write

_PROGRESS = {"phase", "state", "panels"}


class Rows(NamedTuple):
    """As they are kept in memory, to find a change and to roll one back.

    The progress is UTF-8, since one Chinese character makes a string take two bytes for each other.
    """

    body_hash: int
    packed_body: bytes  # a seventh of its size, and seldom unpacked
    progress: bytes | None

    @classmethod
    def of(cls, table: BaseTable, earlier: "Rows | None" = None) -> "Rows":
        """A body that is the same as the `earlier` one is not packed again."""
        dump = table.__pydantic_serializer__.to_json
        fixed: Any = getattr(table.state, "FIXED", frozenset())
        if table.is_open and table.in_play and isinstance(table, PartyTable):
            progress = dump(table, include=_PROGRESS, exclude={"state": fixed} if fixed else None)
            # An edition is long, and a string keeps its hash.
            rest = dump(table, exclude=_PROGRESS), *[getattr(table.state, name) for name in fixed]
        else:
            progress, rest = None, (dump(table),)
        body_hash = hash(rest)  # of the JSON: as strings, "no" and "潮" have the same hash
        if earlier and earlier.body_hash == body_hash:
            return cls(body_hash, earlier.packed_body, progress)
        body = dump(table, include=_in_body(type(table), fixed)) if progress and fixed else rest[0]
        return cls(body_hash, zlib.compress(body, level=1), progress)

    @property
    def body(self) -> bytes:
        return zlib.decompress(self.packed_body)

    @property
    def whole(self) -> str:
        return tables.whole(self.body.decode(), self.progress.decode() if self.progress else None)

    def writes(self, table: BaseTable, before: "Rows | None") -> list[Write]:
        """`before` is None if it is not known what the rows hold."""
        writes = []
        if before is None or self.body_hash != before.body_hash:
            writes.append(tables.save(table.id, table.game, self.body, is_open=table.is_open))
        if self.progress is None:
            writes += [] if table.is_open else [tables.delete_progress(table.id)]
        elif before is None or self.progress != before.progress:
            writes.append(tables.save_progress(table.id, self.progress))
        return writes


def _in_body(model: type[BaseTable], fixed: frozenset[str]) -> Any:
    """`fixed` are the fields of the state that are stored there."""
    return dict.fromkeys(model.model_fields.keys() - _PROGRESS, True) | {"state": fixed}
