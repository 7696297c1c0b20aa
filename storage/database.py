"""One SQLite connection, on which many inputs share a durable commit."""

import sqlite3
from collections.abc import Iterable
from pathlib import Path
from typing import Any, NamedTuple, cast

import aiosqlite

Unavailable = sqlite3.OperationalError  # locked, full or failing, whatever is written
LONGEST_WAIT_FOR_LOCK = 1  # second; every table waits with it


class Write(NamedTuple):
    sql: str
    parameters: tuple[object, ...]


class Database(aiosqlite.Connection):
    """Writes are staged, then run in one trip to the database's thread.

    A trip costs more than the statement it carries, and an input makes a dozen statements.
    """

    def __init__(self, file: Path, *, read_only: bool = False) -> None:
        uri = f"{file.resolve().as_uri()}?mode={'ro' if read_only else 'rwc'}"
        patience = 5 if read_only else LONGEST_WAIT_FOR_LOCK
        super().__init__(lambda: sqlite3.connect(uri, patience, uri=True, isolation_level=None), 64)
        self._staged: list[Write] = []
        self._written = 0  # how many of the staged writes the open transaction already holds
        self._failure: Unavailable | None = None  # of the staged writes, which are not tried again
        self.last_commit_failed = False
        self.failed_commits = 0

    def stage(self, writes: Iterable[Write]) -> None:
        self._staged.extend(writes)

    async def read(self, sql: str, *parameters: object) -> list[Any]:
        """The rows of a query, which sees the staged writes."""
        return await self._trip(sql, parameters)

    async def commit(self) -> None:
        """Keep all of the staged writes, or raise and keep none."""
        if self._staged:
            try:
                await self._trip("COMMIT", ())
            except Exception as error:
                self.last_commit_failed = isinstance(error, Unavailable)
                self.failed_commits += self.last_commit_failed
                raise
            else:
                self.last_commit_failed = False
            finally:
                self._staged, self._written, self._failure = [], 0, None

    async def next_id(self, table: str) -> int:
        """An id that the table has never held, so that writes can name rows before they run."""
        rows = await self.read("SELECT seq FROM sqlite_sequence WHERE name = ?", table)
        return int(rows[0][0]) + 1 if rows else 1

    async def _trip(self, sql: str, parameters: tuple[object, ...]) -> list[Any]:
        if self._failure:  # else each read before the commit would wait for the lock anew
            raise self._failure
        writes = self._staged[self._written :]

        def run() -> list[Any]:
            connection = self._conn
            try:
                if writes and not connection.in_transaction:
                    connection.execute("BEGIN IMMEDIATE")
                for write in writes:
                    connection.execute(*write)
                self._written += len(writes)
                return connection.execute(sql, parameters).fetchall()
            except BaseException as error:
                if self._written < len(self._staged) and isinstance(error, Unavailable):
                    self._failure = error
                self._written = 0
                connection.rollback()
                raise

        return cast(list[Any], await self._execute(run))  # type: ignore[no-untyped-call]
