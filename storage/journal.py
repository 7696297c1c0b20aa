"""What happened in each game. It is only ever appended to."""

import json
from collections.abc import AsyncIterator, Mapping
from enum import StrEnum, auto
from typing import Any, NamedTuple

from storage.database import Database, Write

_ENCODER = json.JSONEncoder(ensure_ascii=False)


class Kind(StrEnum):
    DEAL = auto()  # the setup and the players
    STEP = auto()  # a step of the rules, with its draws
    NOTE = auto()  # no matter of the rules: saying ready, an extension
    UNDO = auto()  # names the entries that no longer count
    END = auto()


class Entry(NamedTuple):
    id: int
    at: float
    kind: Kind
    body: dict[str, Any]


def append(table_id: int, at: float, kind: Kind, body: Mapping[str, object]) -> Write:
    return Write(
        "INSERT INTO journal (table_id, at, kind, body) VALUES (?, ?, ?, ?)",
        (table_id, at, kind, _ENCODER.encode(body)),
    )


async def games(database: Database) -> AsyncIterator[tuple[int, list[Entry]]]:
    """Each game's table and entries, in the order of the deals."""
    deals = "SELECT table_id FROM journal WHERE kind = ? ORDER BY id"
    for (table_id,) in await database.read(deals, Kind.DEAL):
        yield table_id, await of_table(database, table_id)


async def of_table(database: Database, table_id: int, first: int = 0) -> list[Entry]:
    query = "SELECT id, at, kind, body FROM journal WHERE table_id = ? AND id >= ? ORDER BY id"
    rows = await database.read(query, table_id, first)
    return [Entry(number, at, Kind(kind), json.loads(body)) for number, at, kind, body in rows]
