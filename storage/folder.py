"""Opening a data folder: its lock, its database and the migrations."""

import os
import sqlite3
import sys
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, closing, contextmanager, suppress
from enum import StrEnum, auto
from functools import cache
from importlib.resources import files
from pathlib import Path

from filelock import FileLock, Timeout

from storage.damage import is_corruption
from storage.database import Database

DATABASE_NAME = "nekobako.sqlite3"
LOCK_NAME = "nekobako.lock"
SERVED_NAME = "nekobako.served"  # an empty file, made once the folder has a database
BACKUP_NAMES = "*-????????T??????Z.sqlite3"
COLUMNS = (
    "SELECT owner.name, part.name"
    " FROM sqlite_master AS owner, pragma_table_info(owner.name) AS part"
    " WHERE owner.type = 'table' AND owner.name != 'sqlite_sequence'"
)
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
    LIVE = auto()
    LOST = auto()  # missing or blank, in a folder that has served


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
        require_not_lost(folder)
        # SQLite would let everyone read it, and a folder that the operator made may too.
        with explained(file), suppress(FileExistsError):
            file.touch(mode=0o600, exist_ok=False)
        async with _connected(file) as database:
            with explained(file):
                version = await _version(database, file)
                await database.read("PRAGMA journal_mode = WAL")
                await database.read("PRAGMA synchronous = FULL")
                # In pages, so that a burst at a thousand tables seldom waits for a checkpoint.
                await database.read("PRAGMA wal_autocheckpoint = 4096")
                for number, script in enumerate(MIGRATIONS[version:], version + 1):
                    await database.executescript(
                        f"BEGIN; {script}; PRAGMA application_id = {APPLICATION_ID};"
                        f"PRAGMA user_version = {number}; COMMIT;"
                    )
            mark_served(folder)
            database.watch_files()
            yield database


@asynccontextmanager
async def reading(folder: Path) -> AsyncIterator[Database | None]:
    """The database, beside a serving process or not. None if nothing was ever stored."""
    file = folder / DATABASE_NAME
    require_not_lost(folder)
    with explained(file):
        exists = file.exists()
    if not exists:
        yield None
        return
    async with _connected(file, read_only=True) as database:
        with explained(file):
            version = await _version(database, file)
        yield database if version else None


async def verify(folder: Path) -> None:
    """Reads every page, since damage shows only when its page is needed."""
    file = folder / DATABASE_NAME
    async with reading(folder) as database:
        with explained(file):
            if database and await database.read("PRAGMA integrity_check(1)") != [("ok",)]:
                raise FolderError(Trouble.DAMAGED, file)


def require_not_lost(folder: Path) -> None:
    """Before any connection, since SQLite deletes the WAL of an empty file."""
    file = folder / DATABASE_NAME
    with explained(file):
        if not (file.exists() and file.stat().st_size) and _has_served(folder):
            raise FolderError(Trouble.LOST, file)


def mark_served(folder: Path) -> None:
    with suppress(OSError):  # a full disk must not stop a start
        (folder / SERVED_NAME).touch(exist_ok=False)
        hand_over(folder / SERVED_NAME)


def _has_served(folder: Path) -> bool:
    """Earlier versions left no mark. A first start that is killed leaves none of these."""
    file, wal = folder / DATABASE_NAME, folder / f"{DATABASE_NAME}-wal"
    has_only_wal = (
        wal.exists() and wal.stat().st_size and not (file.exists() and file.stat().st_size)
    )
    return bool(
        (folder / SERVED_NAME).exists() or has_only_wal or any(folder.glob(f"*/{BACKUP_NAMES}"))
    )


@cache
def columns_at(version: int) -> frozenset[tuple[str, str]]:
    """Each SQL table and column that a database of that version has."""
    with closing(sqlite3.connect(":memory:")) as model:
        model.executescript(";".join(MIGRATIONS[:version]))
        return frozenset(model.execute(COLUMNS))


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
    lock = FileLock(folder / LOCK_NAME, timeout=0.2)
    with explained(folder):
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        try:
            lock.acquire()
        except Timeout:
            raise FolderError(Trouble.BUSY, folder) from None
    try:
        hand_over(folder / LOCK_NAME)
        yield
    finally:
        lock.release()


def hand_over(path: Path) -> None:
    """Gives what `sudo` made to its folder's owner, or the service would be shut out."""
    if sys.platform != "win32" and os.geteuid() == 0:
        with suppress(OSError):  # not every file system has owners
            owner = path.parent.stat()
            if path.lstat().st_uid == 0:
                os.chown(path, owner.st_uid, owner.st_gid, follow_symlinks=False)


def make_for_owner(folder: Path) -> None:
    """Makes what is missing of it, for whoever owns the nearest folder that exists."""
    for each in (*reversed(folder.parents), folder):
        if not each.is_dir():
            each.mkdir(mode=0o700, exist_ok=True)
            hand_over(each)


@asynccontextmanager
async def _connected(file: Path, *, read_only: bool = False) -> AsyncIterator[Database]:
    database = Database(file, read_only=read_only)
    with explained(file):
        await database
    try:
        with damage_explained(file):
            yield database
    finally:
        await database.close()


async def _version(database: Database, file: Path) -> int:
    [(owner,)] = await database.read("PRAGMA application_id")
    [(version,)] = await database.read("PRAGMA user_version")
    is_blank = not (owner or version or await database.read("SELECT 1 FROM sqlite_master"))
    if not is_blank:
        require_ours(file, owner, version)
        if not columns_at(version) <= set(await database.read(COLUMNS)):
            raise FolderError(Trouble.DAMAGED, file)
    elif _has_served(file.parent):
        raise FolderError(Trouble.LOST, file)
    return int(version)


def require_ours(file: Path, application_id: int, version: int) -> None:
    if application_id != APPLICATION_ID:
        raise _unrecognised(file)
    if version > len(MIGRATIONS):
        raise FolderError(Trouble.NEWER, file)


def _unrecognised(file: Path) -> FolderError:
    was_ours = file.name == DATABASE_NAME and _has_served(file.parent)
    return FolderError(Trouble.DAMAGED if was_ours else Trouble.FOREIGN, file)


@contextmanager
def damage_explained(file: Path) -> Iterator[None]:
    try:
        yield
    except sqlite3.DatabaseError as error:
        if not is_corruption(error):
            raise
        if error.sqlite_errorcode == sqlite3.SQLITE_NOTADB:
            raise _unrecognised(file) from error
        raise FolderError(Trouble.DAMAGED, file) from error


@contextmanager
def explained(path: Path) -> Iterator[None]:
    try:
        with damage_explained(path):
            yield
    except UnicodeDecodeError as error:  # SQLite's complaint quotes a garbled schema
        raise FolderError(Trouble.DAMAGED, path) from error
    except (OSError, sqlite3.Error) as error:
        detail = getattr(error, "strerror", None) or str(error)
        raise FolderError(Trouble.UNUSABLE, path, detail) from error
