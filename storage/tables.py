"""Lobbies and games, each as one JSON document. A running party game's is kept in two rows."""

import json
import sqlite3
from collections.abc import AsyncIterator, Iterable
from contextlib import suppress
from typing import Any, cast

from storage.damage import is_corruption
from storage.database import Database, Write

_SAVE = (
    "INSERT INTO tables VALUES (?, ?, ?, CAST(? AS TEXT))"
    " ON CONFLICT (id) DO UPDATE SET is_open = excluded.is_open, body = excluded.body"
)
_SAVE_PROGRESS = "REPLACE INTO progress VALUES (?, CAST(? AS TEXT))"
WITH_PROGRESS = "tables LEFT JOIN progress USING (id)"


def save(table_id: int, game: str, body: str | bytes, *, is_open: bool) -> Write:
    """As UTF-8, a body waits for its commit in a third of the memory."""
    return Write(_SAVE, (table_id, game, is_open, body))


def save_progress(table_id: int, fields: bytes) -> Write:
    """The fields that its body lacks, those of its state included."""
    return Write(_SAVE_PROGRESS, (table_id, fields))


def delete_progress(table_id: int) -> Write:
    return Write("DELETE FROM progress WHERE id = ?", (table_id,))


def whole(body: str, progress: str | None) -> str:
    """A body with a phase is whole already. Any other is no table if its progress is damaged."""
    if progress is not None:
        with suppress(ValueError, TypeError, KeyError):
            if "phase" not in (table := json.loads(body)):
                fields = json.loads(progress)
                if "state" in table:
                    fields["state"] = table["state"] | fields["state"]
                return json.dumps(table | fields, ensure_ascii=False)
    return body


def saved_by(writes: Iterable[Write]) -> list[int]:
    saves = (write for write in writes if write.sql in (_SAVE, _SAVE_PROGRESS))
    return [*dict.fromkeys(cast(int, write.parameters[0]) for write in saves)]


def delete(table_id: int) -> Write:
    return Write("DELETE FROM tables WHERE id = ?", (table_id,))


async def load_open(database: Database) -> list[tuple[int, str, str]]:
    """The id, the game and the body of each table that has not ended. A released function."""
    query = f"SELECT id, game, body, fields FROM {WITH_PROGRESS} WHERE is_open ORDER BY id"
    return [
        (table_id, game, whole(*parts)) for table_id, game, *parts in await database.read(query)
    ]


async def salvage_open(
    database: Database, timed: Iterable[int]
) -> AsyncIterator[tuple[int, tuple[str, str] | None]]:
    """Each open table's id with its game and body, or None if its row is gone or damaged.

    `timed` are the tables that have a timer, which finds those that the index has lost. They come
    one by one, since the text of a thousand takes more memory than the tables do.
    """
    listed = await database.read("SELECT id FROM tables WHERE is_open")  # the index alone
    for table_id in sorted({*timed, *(table_id for (table_id,) in listed)}):
        row = await _undamaged(database, "is_open, game, body FROM tables", table_id)
        if row is None:
            yield table_id, None
        elif row[0]:
            [fields] = await _undamaged(database, "fields FROM progress", table_id) or [None]
            yield table_id, (row[1], whole(row[2], fields))


async def _undamaged(database: Database, columns: str, table_id: int) -> Any:
    """The row, or None if it is gone or on a damaged page."""
    try:
        return next(iter(await database.read(f"SELECT {columns} WHERE id = ?", table_id)), None)
    except sqlite3.DatabaseError as error:
        if not is_corruption(error):
            raise
        return None


async def with_journal(database: Database) -> list[int]:
    """In the order of their deals. No entry is read, so a damaged one hides no other game."""
    query = "SELECT table_id FROM journal GROUP BY table_id ORDER BY min(id)"
    try:
        rows = await database.read(query)
    except sqlite3.DatabaseError as error:
        if not is_corruption(error):
            raise
        rows = await database.read("SELECT id FROM tables ORDER BY id")
    return [table_id for (table_id,) in rows]
