"""Opening a data folder: its lock, its database and the migrations."""

import sqlite3
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager
from enum import StrEnum, auto
from importlib.resources import files
from pathlib import Path

from filelock import FileLock, Timeout

from storage.database import Database

DATABASE_NAME = "nekobako.sqlite3"
APPLICATION_ID = int.from_bytes(b"neko")
MIGRATIONS = [
    script.read_text("utf-8")
    for script in sorted((files("storage") / "migrations").iterdir(), key=lambda file: file.name)
    if script.name.endswith(".sql")
]


class Trouble(StrEnum):
    BUSY = auto()
    FOREIGN = auto()
    NEWER = auto()
    UNUSABLE = auto()
    MISSING = auto()
    TAKEN = auto()
    DAMAGED = auto()


class FolderError(Exception):
    def __init__(self, trouble: Trouble, path: Path, detail: str = "") -> None:
        super().__init__(trouble, path, detail)
        self.trouble = trouble
        self.path = path
        self.detail = detail


@asynccontextmanager
async def serving(folder: Path) -> AsyncIterator[Database]:
    """The database, migrated, for the one process that may write to it."""
    file = folder / DATABASE_NAME
    with locked(folder):
        async with _connected(file) as database:
            with explained(file):
                version = await _version(database, file)
                await database.read("PRAGMA journal_mode = WAL")
                await database.read("PRAGMA synchronous = FULL")
                # Room for a thousand running tables, in KiB and in pages.
                await database.read("PRAGMA cache_size = -16384")
                await database.read("PRAGMA wal_autocheckpoint = 4096")
                for number, script in enumerate(MIGRATIONS[version:], version + 1):
                    await database.executescript(
                        f"BEGIN; {script}; PRAGMA application_id = {APPLICATION_ID};"
                        f"PRAGMA user_version = {number}; COMMIT;"
                    )
            yield database


@asynccontextmanager
async def reading(folder: Path) -> AsyncIterator[Database | None]:
    """The database, beside a serving process or not. None if nothing was ever stored."""
    file = folder / DATABASE_NAME
    with explained(file):
        exists = file.exists()
    if not exists:
        yield None
        return
    async with _connected(file, read_only=True) as database:
        with explained(file):
            version = await _version(database, file)
        yield database if version else None


def is_served(folder: Path) -> bool:
    """Whether another process holds the folder now."""
    if not folder.exists():
        return False
    try:
        with locked(folder):
            return False
    except FolderError as error:
        if error.trouble is not Trouble.BUSY:
            raise
        return True


@contextmanager
def locked(folder: Path) -> Iterator[None]:
    # The system drops the lock with its process, so a kill leaves nothing to clean up.
    lock = FileLock(folder / "nekobako.lock", timeout=0.2)
    with explained(folder):
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        try:
            lock.acquire()
        except Timeout:
            raise FolderError(Trouble.BUSY, folder) from None
    try:
        yield
    finally:
        lock.release()


@asynccontextmanager
async def _connected(file: Path, *, read_only: bool = False) -> AsyncIterator[Database]:
    database = Database(file, read_only=read_only)
    with explained(file):
        await database
    try:
        yield database
    finally:
        await database.close()


async def _version(database: Database, file: Path) -> int:
    [(owner,)] = await database.read("PRAGMA application_id")
    [(version,)] = await database.read("PRAGMA user_version")
    is_blank = not (owner or version or await database.read("SELECT 1 FROM sqlite_master"))
    if not is_blank:
        require_ours(file, owner, version)
    return int(version)


def require_ours(file: Path, application_id: int, version: int) -> None:
    if application_id != APPLICATION_ID:
        raise FolderError(Trouble.FOREIGN, file)
    if version > len(MIGRATIONS):
        raise FolderError(Trouble.NEWER, file)


@contextmanager
def explained(path: Path) -> Iterator[None]:
    try:
        yield
    except (OSError, sqlite3.Error) as error:
        if getattr(error, "sqlite_errorcode", None) == sqlite3.SQLITE_NOTADB:
            raise FolderError(Trouble.FOREIGN, path) from error
        detail = getattr(error, "strerror", None) or str(error)
        raise FolderError(Trouble.UNUSABLE, path, detail) from error
