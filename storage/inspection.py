"""Reads a whole database for damage, on a connection of its own. All of it blocks."""

import json
import sqlite3
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import closing, contextmanager
from itertools import groupby
from pathlib import Path
from threading import Event
from typing import Any, NamedTuple

from storage import folder, tables
from storage.damage import Finding, Harm, is_corruption, text_or_bytes
from storage.journal import Entry, Kind

Row = Mapping[str, Any]

RECENT_ENTRIES = 10_000
_STEPS_BETWEEN_LOOKS = 10_000  # of SQLite's, at whether to stop
_STORED_AS = {"TEXT": "text", "INTEGER": "integer", "REAL": "real", "BLOB": "blob"}


class Readers(NamedTuple):
    """Each reads what is stored as the bot would, and raises if it cannot."""

    tables: Mapping[str, Callable[[int, str], object]]  # by game; takes the id and the body
    journal: Callable[[int, Sequence[Entry]], object]
    rows: Mapping[str, Callable[[Row], object]]  # by SQL table
    # Or else old games' entries only have to be JSON. SQLite checks that without Python's lock.
    reads_archive: bool = True


def inspect(file: Path, readers: Readers, stop: Event | None = None) -> set[Finding]:
    """Raises `FolderError` if the file cannot be opened at all, or once `stop` is set."""
    with _opened(file, stop) as connection:
        return _damaged_pages(connection) or set(_damaged_rows(connection, readers))


def inspect_rows(file: Path, readers: Readers) -> set[Finding]:
    """For a copy whose pages have just been checked."""
    with _opened(file, None) as connection:
        return set(_damaged_rows(connection, readers))


@contextmanager
def _opened(file: Path, stop: Event | None) -> Iterator[sqlite3.Connection]:
    with (
        folder.explained(file),
        closing(sqlite3.connect(f"{file.resolve().as_uri()}?mode=ro", uri=True)) as connection,
    ):
        connection.text_factory = text_or_bytes
        connection.execute("PRAGMA cache_size = -256")  # KiB; it reads most pages only once
        if stop:
            connection.set_progress_handler(stop.is_set, _STEPS_BETWEEN_LOOKS)
        [(owner,)] = connection.execute("PRAGMA application_id")
        [(version,)] = connection.execute("PRAGMA user_version")
        folder.require_ours(file, owner, version)
        if not folder.columns_at(version) <= set(connection.execute(folder.COLUMNS)):
            raise folder.FolderError(folder.Trouble.DAMAGED, file)
        yield connection


def _damaged_pages(connection: sqlite3.Connection) -> set[Finding]:
    def is_whole(what: str) -> bool:
        try:
            return connection.execute(f"PRAGMA integrity_check({what})").fetchall() == [("ok",)]
        except sqlite3.DatabaseError as error:
            if not is_corruption(error):
                raise
            return False

    if is_whole("1"):  # the number of faults at which to stop
        return set()
    damaged = [name for name in _names(connection) if not is_whole(f"'{name}'")]
    return {Finding(Harm.PAGES, name) for name in damaged or [""]}


def _names(connection: sqlite3.Connection) -> list[str]:
    """An older version lacks some of today's SQL tables."""
    [(version,)] = connection.execute("PRAGMA user_version")
    return sorted({name for name, _ in folder.columns_at(version)})


def _damaged_rows(connection: sqlite3.Connection, readers: Readers) -> Iterator[Finding]:
    yield from _damaged_tables(connection, readers)
    yield from _damaged_journals(connection, readers)
    for name in _names(connection):
        if name not in ("tables", "progress", "journal"):
            numbers = _mistyped(connection, name)
            if read := readers.rows.get(name):
                numbers += _unreadable(connection, name, read)
            yield from (Finding(Harm.ROW, name, number) for number in numbers)


def _damaged_tables(connection: sqlite3.Connection, readers: Readers) -> Iterator[Finding]:
    """Nothing reads the body of a table that has ended."""
    has_progress = "progress" in _names(connection)
    source = f"fields FROM {tables.WITH_PROGRESS}" if has_progress else "NULL FROM tables"
    query = f"SELECT id, game, id IN (SELECT table_id FROM timers), body, {source} WHERE is_open"
    for table_id, game, has_timer, *parts in connection.execute(query):
        if game not in readers.tables:
            yield Finding(Harm.GAME, number=table_id)
        elif _fails(readers.tables[game], table_id, tables.whole(*parts)):
            yield Finding(Harm.TABLE, number=table_id)
        elif not has_timer:
            yield Finding(Harm.TIMER, number=table_id)
    gone = "SELECT table_id FROM timers WHERE table_id NOT IN (SELECT id FROM tables)"
    yield from (Finding(Harm.TABLE, number=table_id) for (table_id,) in connection.execute(gone))


def _damaged_journals(connection: sqlite3.Connection, readers: Readers) -> Iterator[Finding]:
    def read(table_id: int, rows: list[Any]) -> None:
        entries = [Entry(n, at, Kind(kind), json.loads(body)) for _, n, at, kind, body in rows]
        readers.journal(table_id, entries)

    query = "SELECT CAST(table_id AS INTEGER), id, at, kind, body FROM journal"
    if not readers.reads_archive:
        query += (
            " WHERE table_id IN (SELECT id FROM tables WHERE is_open UNION SELECT table_id"
            f" FROM journal WHERE id > (SELECT max(id) FROM journal) - {RECENT_ENTRIES}"
            " OR NOT json_valid(CAST(body AS TEXT)))"
        )
    rows = connection.execute(f"{query} ORDER BY table_id, id")
    for table_id, of_table in groupby(rows, key=lambda row: row[0]):
        if _fails(read, table_id, list(of_table)):
            yield Finding(Harm.JOURNAL, number=table_id)


def _mistyped(connection: sqlite3.Connection, name: str) -> list[int]:
    """SQLite's own check passes text in a column of numbers."""
    columns = connection.execute("SELECT name, type FROM pragma_table_info(?)", (name,))
    wrong = " OR ".join(
        f"typeof(\"{column}\") NOT IN ('null', '{_STORED_AS[kind]}')"
        for column, kind in columns
        if kind in _STORED_AS
    )
    rowid = "0" if name == "inputs" else "rowid"  # it has none
    return [n for (n,) in connection.execute(f"SELECT {rowid} FROM {name} WHERE {wrong or 0}")]


def _unreadable(
    connection: sqlite3.Connection, name: str, read: Callable[[Row], object]
) -> list[int]:
    rows = connection.execute(f"SELECT rowid, * FROM {name}")
    columns = [column for column, *_ in rows.description[1:]]
    return [n for n, *row in rows if _fails(read, dict(zip(columns, row, strict=True)))]


def _fails(read: Callable[..., object], *stored: object) -> bool:
    try:
        read(*stored)
    except Exception:  # JSON of the wrong shape can raise almost anything
        return True
    return False
