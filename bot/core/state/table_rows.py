"""A table as it is stored: an order rewrites the phase and the state, and not the players."""

import zlib
from functools import cache
from typing import Any, NamedTuple

from bot.core.model.party_table import PartyTable
from bot.core.model.table import BaseTable
from storage import tables
from storage.database import Write

_PROGRESS = frozenset({"phase", "state", "panels"})


class Rows(NamedTuple):
    """As they are kept in memory, to find a change and to roll one back.

    The progress is UTF-8, since one Chinese character makes a string take two bytes for each other.
    """

    body_hash: int
    packed_body: bytes  # a seventh of its size, and seldom unpacked
    progress: bytes | None

    @classmethod
    def of(cls, table: BaseTable, earlier: "Rows | None" = None) -> "Rows":
        """A body that is the same as the `earlier` one is not written out again."""
        dump = table.__pydantic_serializer__.to_json
        options = _WHOLE
        if table.is_open and table.in_play and isinstance(table, PartyTable):
            options = _in_two(type(table), getattr(table.state, "FIXED", frozenset()))
        # Their JSON takes longer than all the rest, and each of their fields is a plain value.
        players = [(seat, *vars(player).values()) for seat, player in table.players.items()]
        body_hash = hash((dump(table, **options.body_but_players), *players))
        progress = dump(table, **options.progress) if options.progress else None
        if earlier and earlier.body_hash == body_hash:
            return cls(body_hash, earlier.packed_body, progress)
        return cls(body_hash, zlib.compress(dump(table, **options.body), level=1), progress)

    @property
    def body(self) -> str:
        return zlib.decompress(self.packed_body).decode()

    @property
    def whole(self) -> str:
        return tables.whole(self.body, self.progress.decode() if self.progress else None)

    def writes(self, table: BaseTable, before: "Rows | None") -> list[Write]:
        """`before` is None if it is not known what the rows hold."""
        writes = []
        if before is None or self.body_hash != before.body_hash:
            writes.append(tables.save(table.id, table.game, self.body, is_open=table.is_open))
        if self.progress is None:
            writes += [] if table.is_open else [tables.delete_progress(table.id)]
        elif before is None or self.progress != before.progress:
            writes.append(tables.save_progress(table.id, self.progress.decode()))
        return writes


class _DumpOptions(NamedTuple):
    body: Any
    body_but_players: Any
    progress: Any


_WHOLE = _DumpOptions({}, {"exclude": {"players"}}, None)


@cache
def _in_two(model: type[BaseTable], fixed: frozenset[str]) -> _DumpOptions:
    """`fixed` are the fields of the state that go in the body."""
    if not fixed:
        body, progress = {"exclude": _PROGRESS}, {"include": _PROGRESS}
        return _DumpOptions(body, {"exclude": _PROGRESS | {"players"}}, progress)
    rest = dict.fromkeys(model.model_fields.keys() - _PROGRESS - {"players"}, True) | {
        "state": fixed
    }
    return _DumpOptions(
        {"include": rest | {"players": True}},
        {"include": rest},
        {"include": _PROGRESS, "exclude": {"state": fixed}},
    )
